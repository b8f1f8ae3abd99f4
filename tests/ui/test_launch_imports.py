"""The menu shows before the rest of the game is imported, and the rest follows while it is idle."""

import json
import os
import subprocess
import sys

from tests.support.launching import AT_FIRST_FRAME, ROOT

# Import these inside the function that needs them, in window.py, launch.py, the menu and the kit.
LATER = ("game.rules", "game.ai", "game.ui.board", "game.ui.tools", "game.engine.table")
SCENES = ("game.ui.menus.", "game.ui.table.", "game.ui.battle.", "game.ui.editor.")
LIBRARIES = ("reportlab", "PIL", "pytmx", "shapely", "typer", "pygame_gui")
ENTRIES = ("learn", "skirmish", "new_battle", "campaign", "duel", "gm_table", "characters")


def printed_by(script):
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return json.loads(
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment, timeout=100)
    )


def test_the_menu_is_drawn_before_any_rule_set_or_other_scene_is_imported():
    modules = printed_by(
        AT_FIRST_FRAME.format("import json; print(json.dumps(list(sys.modules))); sys.exit()")
    )
    assert [name for name in modules if name.startswith(LATER + LIBRARIES)] == []
    scenes = {name.removeprefix("game.ui.") for name in modules if name.startswith(SCENES)}
    assert scenes == {"menus.menu", "menus.backdrop", "menus.title_picture"}


def test_by_the_time_the_window_waits_no_entry_of_the_menu_has_a_scene_left_to_import():
    script = f"""
import json, sys
from game.cli import main
import pygame
from game.ui import launch
from game.ui.window import Window

def doze(seconds):
    window, before = Window(surface := pygame.display.get_surface()), set(sys.modules)
    for id in {ENTRIES!r}:
        window.show_menu()
        window.frame(surface, [], 0)
        next(spot for spot in window.canvas.hotspots if spot.id == id).click()
    print(json.dumps(sorted(set(sys.modules) - before)))
    sys.exit()

launch._wait_for_events, sys.argv = doze, ["inchwise"]
main()
"""
    assert [name for name in printed_by(script) if name.startswith(SCENES)] == []

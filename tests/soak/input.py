"""One seed, one sitting at the window: an opening, and then random clicks and keys."""

import random
from collections import deque
from contextlib import redirect_stdout
from functools import cache
from io import StringIO

import pygame

from game.cli.check import check
from game.model.components import TABLE, BluffSeed
from game.play.savage.progress import read_progress
from game.ui.battle.replay import ReplayScene
from game.ui.battle.scene import BattleScene
from game.ui.characters.builder.editor import Editor
from game.ui.characters.builder.parts import Tab
from game.ui.dialogs.box import Message
from game.ui.kit import palette
from game.ui.screen import Screen
from game.ui.table.scene import TableScene
from game.ui.table.tool import Tool
from game.ui.window import Window
from tests.soak.desk import desk_for, game_modules
from tests.soak.fumbling import Fumbler
from tests.soak.openings import lay_out, open_up
from tests.support.invariants import assert_sound, components
from tests.ui.filling import Filler

CLICKS_AND_KEYS = 200  # in a sitting
_COUNTED = ("press", "click", "drag", "key", "type")
# At half size the layout is the same, for a quarter of the pixels.
_SIZES = (*[(640, 360)] * 18, (1280, 720), (1000, 800))


def _name(kind):
    return f"{kind.__module__.split('.')[2]}.{kind.__name__}"


@cache
def _everything():
    """Each screen, tool and page of an editor, so that one that is never reached shows as 0."""
    game_modules()

    def leaves(kind):
        below = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
        return [leaf for each in below for leaf in leaves(each)] or [_name(kind)]

    return {"screens": leaves(Screen), "tools": leaves(Tool), "pages": leaves(Tab)}


def _note_place(window, tally):
    top = window.top
    if isinstance(top, BattleScene):
        view = (
            "curtain" if top.hot_seat.curtained else "bout" if top.bout.on_show else top.battle.table.rules.id
        )
        tally["battle views"][view] += 1
    if isinstance(top, TableScene) and top.toolbar.in_hand:
        tally["tools"][_name(type(top.toolbar.in_hand))] += 1
    if isinstance(top, Editor):
        tally["pages"].update(_name(type(leaf)) for leaf in top.tabs() if leaf.title == top._title)
    if isinstance(top, Message):
        tally["messages"][top.title] += 1
    tally["screens"][_name(type(top))] += 1


def _assert_in_step(player):
    """Returns whether there was a table at rest to compare."""
    window, scene = player.window, player.scene
    assert player.surface.get_clip() == player.surface.get_rect(), "a clip was left on the window"
    assert any(spot.click for spot in window.canvas.hotspots), "nothing can be clicked"
    if not isinstance(scene, TableScene) or scene.animator.busy or isinstance(scene, ReplayScene):
        return False
    shown, real = (components(table.world) for table in (scene.animator.truth, scene.battle.table))
    for each in (shown, real):
        each[TABLE].pop(BluffSeed, None)  # the computer's own seed, which no event brings
    assert shown == real, "the screen is out of step with the battle"
    if isinstance(scene, BattleScene):
        assert_sound(scene.battle)
    return True


def _assert_files_open(home, tally):
    """Whatever the game wrote, it can read."""
    for file in sorted(home.rglob("*")):
        assert file.suffix != ".part", f"{file.name} was left behind"
        assert not file.match("reports/*"), f"an error was caught:\n{file.read_text()}"
        if file.suffix == ".json" and file.is_relative_to(home / "saves" / "campaigns"):
            read_progress(file)
        elif file.suffix in (".toml", ".json") and file.name != "moved-maps.json":
            with redirect_stdout(StringIO()):
                check(file)
        if file.is_file():
            tally["files written"][f"{file.parent.name}/*{file.suffix}"] += 1


def _fumble(player, fumbler, desk, tally, inputs):
    last = deque(maxlen=8)
    try:
        while inputs:
            way = fumbler.next_way()
            if counted := way.__name__ in _COUNTED:
                _note_place(player.window, tally)
                inputs -= 1
            tally["clicks and keys" if counted else "other input"][way.__name__] += 1
            last.append(f"on {_name(type(player.window.top))}: {way.__name__}")
            last[-1] += f" {way()}"
            if desk.faults:
                raise desk.faults[0]
            if not player.window.running:
                player.window = Window(player.surface)
                player.send()
            tally["checks"]["tables compared"] += _assert_in_step(player)
    except BaseException as error:
        error.add_note("The last input:\n  " + "\n  ".join(last))
        raise


def sitting(seed, tally, inputs=CLICKS_AND_KEYS):
    for heading, names in _everything().items():
        tally[heading].update(dict.fromkeys(names, 0))
    rng = random.Random(seed)
    with desk_for(seed) as desk:
        player = Filler(rng.choice(_SIZES), None)
        assert pygame.display.get_driver() == "dummy"
        try:
            fumbler = Fumbler(player, rng, lay_out(desk.folder))
            player.window.settings.speed = rng.choice((0, 1, 1, 4))
            open_up(player, seed)
            _fumble(player, fumbler, desk, tally, inputs)
        finally:
            player.window.quit()
            palette.use(False)
        _assert_files_open(desk.home, tally)
        if desk.faults:
            raise desk.faults[0]

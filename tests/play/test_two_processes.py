"""Real processes that write to one user's folder at the same moment."""

import subprocess
import sys

from game.play.saves import saves
from game.play.saves.save_paths import saves_folder, unfinished_folder
from game.play.saves.unfinished import unfinished_battles
from game.play.user.settings import load_settings
from tests.play.formats import start
from tests.support.launching import ROOT

_WINDOW = """
import sys
from game.engine.events import Said
from game.play.saves import saves
from game.play.saves.autosave import BattleAutosave
from game.play.saves.save_paths import saves_folder, unfinished_folder
from game.play.user.settings import Settings, store_settings
from game.play.saves.unfinished import Source

name, source = sys.argv[1], Source.of(unfinished_folder() / "Shared.json")
autosave = BattleAutosave(battle := saves.load(source.path), source)
print(flush=True)
input()
for number in range(10):
    battle.table.emit(Said(f"{name} {number}"))
    autosave.keep(played=True)
    store_settings(Settings(prompts={name: {str(number): "never"}}), Settings())
    saves.write_new(saves_folder(), "Same", ".txt", b"")
autosave.finish()
assert autosave.trouble is None
"""


def test_every_process_keeps_its_moves_its_settings_and_its_files():
    saves.save(start(1), unfinished_folder() / "Shared.json")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    windows = [subprocess.Popen([sys.executable, "-c", _WINDOW, name], **pipes) for name in "ab"]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
        window.stdin.flush()
    for window in windows:
        window.communicate(timeout=100)
    assert [window.returncode for window in windows] == [0, 0]
    assert sorted(saves.load(path).table.events[-1].text for path in unfinished_battles()) == ["a 9", "b 9"]
    assert [len(policies) for policies in load_settings().prompts.values()] == [10, 10]
    assert len(list(saves_folder().glob("Same*.txt"))) == 20

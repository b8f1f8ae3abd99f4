"""The autosave, however the disk or the process fails."""

import os
import random
import subprocess
import sys
import threading
import time

import msgspec
import pytest

from game.ai.levels import LEVELS
from game.content.reading.errors import BadFileError
from game.play.saves import packing, saves
from game.play.saves.autosave import BattleAutosave, wait_for_writes
from game.play.saves.save_paths import saves_folder
from game.play.saves.unfinished import unfinished_battles
from game.play.user import storage
from tests.play.formats import finish, start
from tests.support.disks import autosaved, contents, full_disk
from tests.support.launching import ROOT


def step(battle):
    battle.submit(LEVELS["rush"](battle))


def kept(battle):
    autosave = BattleAutosave(battle)
    autosave.keep(played=True)
    autosave.finish()
    return autosave


def plainly(battle):
    """By msgspec alone."""
    pieces, stack, rng, events = battle.checkpoint()
    parts = (battle.table.setup, f"{rng:016x}", pieces, battle.start, stack, events.copy(), battle.pins)
    return msgspec.json.encode(saves.layout()(*parts))


def test_packing_again_gives_the_same_as_encoding_afresh_even_after_going_back(monkeypatch):
    monkeypatch.setattr(packing, "_BLOCK", 7)
    battle, packer, luck, moments = start(5), packing.Packer(), random.Random(1), []
    while battle.pending:
        moments.append(battle.checkpoint())
        if len(moments) in (9, 15, 22):
            battle.restore(luck.choice(moments)._replace(rng=luck.getrandbits(64)))
        step(battle)
        assert b"".join(packer.pack(battle)) == plainly(battle)
    assert len(moments) > 22


def test_packing_again_encodes_only_what_has_changed(monkeypatch):
    monkeypatch.setattr(packing, "_BLOCK", 7)
    battle, packer, encoded = finish(start(5)), packing.Packer(), []
    packer.pack(battle)
    monkeypatch.setattr(packing, "encode", lambda value: encoded.append(value) or b"[]")
    packer.pack(battle)
    events = battle.table.events
    assert list(filter(None, encoded)) in ([], [events[len(events) // 7 * 7 :]])


def test_a_slow_disk_holds_up_no_move_and_gets_the_newest(monkeypatch):
    autosave, ready, written = kept(battle := start(5)), threading.Event(), []
    replace = storage._replace
    monkeypatch.setattr(storage, "_replace", lambda *args: written.append(ready.wait(20)) or replace(*args))
    for _ in range(6):
        step(battle)
        autosave.keep()
    ready.set()
    autosave.finish()
    assert written in ([True] * 2, [True] * 4)  # its own file and autosave.json, once or twice
    assert autosaved() == saves.encode(battle)


def test_a_new_battle_on_a_full_disk_leaves_the_last_one_to_continue_until_there_is_room():
    kept(old := start(1))
    before = contents(saves_folder())
    with full_disk():
        autosave = kept(new := start(2))
    assert "No space left" in str(autosave.trouble)
    assert contents(saves_folder()) == before
    autosave.finish()
    assert autosave.trouble is None
    assert {path.read_bytes() for path in unfinished_battles()} == {saves.encode(new), saves.encode(old)}


def test_a_fault_on_the_writers_thread_is_not_swallowed(monkeypatch):
    monkeypatch.setattr(saves, "with_checksum", lambda _: 1 / 0)
    autosave = BattleAutosave(start(1))
    autosave.keep()
    wait_for_writes()
    with pytest.raises(ZeroDivisionError):
        _ = autosave.trouble


def test_a_write_that_the_system_cuts_short_leaves_the_old_save(tmp_path):
    resource = pytest.importorskip("resource")
    saves.save(start(1), path := tmp_path / "a.json")
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(BadFileError, match="cannot be written"):
            saves.save(start(2), path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == before


def test_a_write_tidies_old_drafts_but_no_fresh_one_and_nothing_else(tmp_path):
    stray, fresh, other = (tmp_path / name for name in (f".{'a' * 16}.part", f".{'b' * 16}.part", ".my.part"))
    for path in (stray, fresh, other):
        path.touch()
    for path in (stray, other):
        os.utime(path, (0, time.time() - 100))
    storage.write_atomically(tmp_path / "a.json", b"1")
    assert (stray.exists(), fresh.exists(), other.exists()) == (False, True, True)


# Each child dies before one more of the lines that storing a new battle's autosave runs.
_DYING = """
import os, signal, sys, threading
import filelock
from itertools import count
from game.play.saves import autosave, saves, unfinished
from game.play.user import guarded_file, storage
from game.play.saves.save_paths import autosave_path
from tests.play.formats import start

old, new = start(1), start(2)
for last in count():
    os.environ["INCHWISE_HOME"] = f"{sys.argv[1]}/{last}"
    saves.save(old, autosave_path())
    if not (child := os.fork()):
        lines = count()
        def trace(frame, *_):
            if frame.f_code.co_filename in (guarded_file.__file__, storage.__file__, unfinished.__file__):
                if next(lines) == last:
                    os.kill(os.getpid(), signal.SIGKILL)
                return trace
        threading.settrace(trace)
        keeper = autosave.BattleAutosave(new)
        keeper.keep(played=True)
        keeper.finish()
        os._exit(0)
    if not os.waitpid(child, 0)[1]:
        break
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_killed_at_any_line_there_is_a_battle_to_continue_and_the_one_before_is_whole(tmp_path):
    subprocess.run([sys.executable, "-c", _DYING, tmp_path], cwd=ROOT, check=True, timeout=100)
    old, new = (saves.encode(start(seed)) for seed in (1, 2))
    outcomes = {
        frozenset(saves.encode(saves.load(path)) for path in folder.glob("saves/**/*.json"))
        for folder in tmp_path.iterdir()
    }
    assert outcomes == {frozenset({old}), frozenset({old, new})}

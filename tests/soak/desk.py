"""Where random input happens: a temporary home and folder that it cannot leave, and a clock of its own."""

import importlib
import itertools
import multiprocessing.process
import os
import pkgutil
import random
import secrets
import sys
import tempfile
import threading
import time
import warnings
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

import game
from game.play.simulation.worker_pool import WorkerPool

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Python's audit events, and how many of their arguments are paths that they change.
_CHANGES = dict.fromkeys(
    ("mkdir", "remove", "rmdir", "truncate", "chmod", "chown", "utime", "shutil.rmtree"), 1
)
_CHANGES |= dict.fromkeys(("rename", "link", "symlink"), 2)
_PROGRAMS = {"subprocess.Popen", "webbrowser.open"}
_PROGRAMS |= {
    f"os.{way}" for way in ("system", "exec", "fork", "forkpty", "spawn", "posix_spawn", "startfile")
}
_SIMULATED = 2  # battles in a run


class Desk:
    in_use = None

    def __init__(self, root):
        self.root, self.faults = root, []
        self.home, self.folder = root / "home", root / "work"

    def refuse(self, what):
        """It is noted too, since the game would only show it as a message."""
        self.faults.append(error := PermissionError(13, f"the soak does not allow {what}"))
        raise error

    def watch(self, event, args):
        if event in _PROGRAMS:
            self.refuse(event)
        elif event in ("os.listdir", "os.scandir") and _real(args[0]) in self.root.parents:
            raise PermissionError(13, "Permission denied")  # so a file chooser stays among known files
        changed = bool(args[2] & _WRITING) if event == "open" else _CHANGES.get(event.removeprefix("os."), 0)
        for path in filter(None, map(_real, args[:changed])):
            if not path.is_relative_to(self.root) and path != _real(os.devnull):
                self.refuse(f"{event} of {path}")


def _real(path):
    return None if path is None or isinstance(path, int) else Path(os.path.realpath(os.fsdecode(path)))


@cache
def game_modules():
    found = (each.name for each in pkgutil.walk_packages(game.__path__, "game."))
    return [importlib.import_module(name) for name in found]


@cache
def _prepare():
    """An audit hook cannot be removed, so there is one for all desks."""
    with warnings.catch_warnings(action="ignore"):
        pygame.font.get_fonts()  # pygame runs fc-list for them, once
    sys.addaudithook(lambda event, args: Desk.in_use and Desk.in_use.watch(event, args))


def _simulate_here(patch):
    """The simulator's box is fed a few short battles from this process."""
    collect = WorkerPool.collect

    def play_one(run, wait=0):
        if run.tally.battles < _SIMULATED:
            number, seed = next(run._waiting)
            setup = run._encounter.setup
            sides = tuple(replace(side, controller="rush") for side in setup.sides)
            setup = replace(setup, sides=sides, options=replace(setup.options, max_rounds=1))
            run._played[number] = run._encounter._replace(setup=setup).play(setup.lay_board(), seed)
        collect(run)

    patch.setattr(WorkerPool, "_feed", lambda run: None)
    patch.setattr(WorkerPool, "collect", play_one)


def _repeatable(patch, seed):
    """Time passes by a millisecond each time that it is asked for, and fresh seeds follow from this one."""
    ticks = itertools.count(1_000_000)
    clocks = dict.fromkeys(("monotonic", "perf_counter", "thread_time"), lambda: next(ticks) / 1000)
    for module in game_modules():
        if getattr(module, "time", None) is time:
            patch.setattr(module, "time", SimpleNamespace(**vars(time) | clocks))
    patch.setattr(pygame.time, "get_ticks", lambda: next(ticks))
    patch.setattr(secrets, "randbelow", random.Random(seed).randrange)


@contextmanager
def desk_for(seed):
    _prepare()
    with tempfile.TemporaryDirectory(prefix="soak") as root, pytest.MonkeyPatch.context() as patch:
        desk = Desk(Path(root).resolve())
        desk.folder.mkdir()
        patch.chdir(desk.folder)
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(desk.folder))
        patch.setenv("INCHWISE_HOME", str(desk.home))
        for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            patch.setenv(name, "dummy")
        patch.setattr(os, "fsync", lambda _: None)  # the folder is thrown away
        patch.setattr(tempfile, "tempdir", root)
        patch.setattr(sys, "dont_write_bytecode", True)
        patch.setattr(threading, "excepthook", lambda raised: desk.faults.append(raised.exc_value))
        # It raises no audit event.
        patch.setattr(multiprocessing.process.BaseProcess, "start", lambda _: desk.refuse("a new process"))
        _simulate_here(patch)
        _repeatable(patch, seed)
        Desk.in_use = desk
        try:
            yield desk
        finally:
            Desk.in_use = None

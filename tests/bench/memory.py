"""The process's resident memory, with the window drawing."""

import gc
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psutil
import pygame

from game.ai import rush
from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import shipped_scenarios
from game.play.saves import saves
from tests.bench.big_scene import motion, sit_down, write_scene
from tests.bench.measure import Row

ROUNDS, WARM = 200, 50
_ENDLESS = """format = 1
map = "%s"
options = { max_rounds = 999 }
figure = [%s]"""
_TIRELESS = '{ side = "%s", at = [%d, %d], character = { name = "Tireless", toughness = 199 } }'


def megabytes():
    return psutil.Process().memory_info().rss / 1e6


def answer(player):
    """The simplest computer's choice, made as a person's, with the window drawn as it plays out."""
    scene = player.scene
    if scene.hot_seat.curtained:
        scene.hot_seat.open_curtain()
    elif scene.animator.bout.held:
        scene.animator.go_on()
    else:
        scene.answer(rush.answer(player.battle))
    player.settle()


def tour(file, answers):
    """The most taken while it is zoomed through every stop, in three places, and then played."""
    player, most = sit_down(file), 0
    view = player.scene.camera.view
    for across in (0.2, 0.5, 0.8):
        pointer = motion((view.left + across * view.width, view.centery))
        for notch in [1] * 22 + [-1] * 22:
            player.send(pointer, pygame.Event(pygame.MOUSEWHEEL, x=0, y=notch))
            player.send(seconds=60)  # time enough to paint it sharp
            most = max(most, megabytes())
    for _ in range(answers):
        if player.battle.pending and not player.dialog:
            answer(player)
    return max(most, megabytes())


def largest():
    with tempfile.TemporaryDirectory() as folder:
        return tour(write_scene(Path(folder), 500, 500, props=False), 10)


def creep():
    """Two figures that cannot be hurt fight on. Gives the memory and the save's size, early and late."""
    figures = (_TIRELESS % (side, x, 8) for side, x in (("blue", 11), ("red", 15)))
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "endless.toml").write_text(
            _ENDLESS % ((MAPS / "village.tmx").as_posix(), ", ".join(figures)), encoding="utf-8"
        )
        player, marks = sit_down(file, (1280, 720)), []
    for until in (WARM, ROUNDS):
        while player.battle.table.clock.round < until:
            answer(player)
        gc.collect()
        marks.append((megabytes(), len(saves.encode(player.battle)) / 1e6))
    return marks


def alone(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(work, *arguments).result()


def rows():
    most, name = max((alone(tour, file, 20), file.stem) for file in shipped_scenarios())
    yield Row("memory: the hungriest shipped scenario", most, 300, unit=" MB", detail=name)
    yield Row("memory: 500×500 with 500 figures", alone(largest), 1000, unit=" MB")
    (early, _), (late, record) = alone(creep)
    detail = f"{early:.0f} MB, then {late:.0f}; the battle's record takes {record:.1f} as a save"
    yield Row(
        f"memory: growth from round {WARM} to {ROUNDS}", 100 * (late / early - 1), 5, unit="%", detail=detail
    )

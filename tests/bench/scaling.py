"""From 50×50 with 20 figures to ten times the area and the figures."""

import random
import tempfile
from pathlib import Path

from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table
from game.play.saves import saves
from game.rules.tactics.systems.position import base_of
from game.ui.board.ground.mat import Mat, find_mat
from tests.bench.big_scene import TICK, look_at, motion, sit_down, write_scene
from tests.bench.measure import Row, side_by_side

SIZES = ((50, 20), (158, 200))


def frame(player):
    """All is drawn again, but the pointer is on the same spot."""
    event = motion(player.scene.camera.view.center)
    return lambda: player.window.frame(player.surface, [event], TICK)


def hover(player):
    """Over the cells round the figure whose turn it is, each with its path, or its foe's odds."""
    (x, y), luck = player.where(player.battle.pending.who), random.Random(1)
    events = [motion(player.cell(x + luck.randint(-4, 4), y + luck.randint(-4, 4))) for _ in range(40)]
    return lambda: [player.window.frame(player.surface, [event], TICK) for event in events]


def give_the_turn_to(player, character):
    while not player.battle.pending.who.startswith(character) or player.battle.pending.options:
        pending = player.battle.pending
        player.scene.answer(pending.decline if pending.options else player.scene.aiming.menu("end")[0].action)
        player.settle()
    look_at(player, base_of(player.battle.table, player.battle.pending.who).centre)


def open_it(file):
    scenario = open_scenario(file)
    table = lay_table(scenario)
    Mat(table.setup, table.board, scenario.map)


def compared(what, works, most, each=1, **how):
    small, large = (taken / each for taken in side_by_side(*works, **how))
    return Row(
        f"ten times the size: {what}", large / small, most, detail=f"{large:.1f} ms against {small:.1f}"
    )


def rows():
    with tempfile.TemporaryDirectory() as folder:
        files = [write_scene(Path(folder), *size) for size in SIZES]
        players = [sit_down(file) for file in files]
        for player in players:
            player.surface = player.surface.copy()  # there is one display
            give_the_turn_to(player, "ranger")
        yield compared("a frame", map(frame, players), 2, number=10)
        yield compared("a hover", map(hover, players), 2, each=40, rounds=3)
        kept = {player.battle: file.with_suffix(".json") for player, file in zip(players, files, strict=True)}
        yield compared(
            "opening the scenario", [lambda file=file: open_it(file) for file in files], 10, rounds=3
        )
        yield compared("saving", [lambda pair=pair: saves.save(*pair) for pair in kept.items()], 10)
        loads = [lambda file=file: find_mat(saves.load(file).table) for file in kept.values()]
        yield compared("loading the save", loads, 10, rounds=3)

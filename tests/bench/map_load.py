"""A 200×200 map of four layers made ready to play, against pytmx's own load_pygame of the same file."""

import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import pygame
from pytmx.util_pygame import load_pygame

from game.content.reading.bundled import MAPS
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table
from game.ui.board.ground.mat import Mat
from tests.bench.measure import Row

SIDE = 200


def layers():
    """Varied ground, 100 ponds, 400 thickets and 100 rooms of two doorways each."""
    random = np.random.default_rng(7)
    ground = random.integers(1, 17, (SIDE, SIDE))
    water, brush, walls = np.zeros((3, SIDE, SIDE), int)
    for grid, count, most in ((water, 100, 9), (brush, 400, 4)):
        for _ in range(count):
            (x, y), (width, height) = random.integers(0, SIDE, 2), random.integers(1, most, 2)
            grid[y : y + height, x : x + width] = random.integers(17, 33)
    for x, y in np.ndindex(10, 10):
        width, height = random.integers(6, 16, 2)
        room = walls[20 * y + 2 :, 20 * x + 2 :][:height, :width]
        room[:] = random.integers(33, 49, room.shape)
        room[1:-1, 1:-1] = room[0, 2] = room[3, -1] = 0
    return {"Ground": ground, "Water": water, "Brush": brush, "Walls": walls}


def write(path):
    size = f'width="{SIDE}" height="{SIDE}"'
    tileset = (MAPS / "tilesets" / "village-ground.png").as_posix()
    body = "".join(
        f'<layer name="{name}" {size}><data encoding="csv">{",".join(map(str, grid.flat))}</data></layer>'
        for name, grid in layers().items()
    )
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="96" tileheight="96">'
        '<tileset firstgid="1" name="ground" tilewidth="96" tileheight="96" tilecount="288" columns="16">'
        f'<image source="{tileset}" width="1536" height="1728"/></tileset>{body}</map>',
        encoding="utf-8",
    )


def ready(path):
    """Read, with terrain traced, the board's indexes built and the images decoded."""
    scenario = open_scenario(path)
    table = lay_table(scenario)
    Mat(table.setup, table.board, scenario.map)
    return table


def timed(work, path):
    start = time.process_time()
    work(path)
    return (time.process_time() - start) * 1000


def rows():
    pygame.display.set_mode((1, 1))
    with tempfile.TemporaryDirectory() as folder:
        write(path := Path(folder) / "large.tmx")
        terrain = ready(path).setup.terrain
        runs = [(timed(ready, path), timed(load_pygame, str(path))) for _ in range(15)]
    ours, theirs = map(median, zip(*runs, strict=True))
    detail = f"{ours:.0f} ms with {len(terrain)} pieces of terrain; load_pygame {theirs:.0f} ms"
    yield Row("a 200×200 map made ready", ours / theirs, most=2, detail=detail)

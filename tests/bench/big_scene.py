"""A battlefield of any size for the benchmarks: the shipped village, with all its layers, over and over."""

import random
import xml.etree.ElementTree as ET
from copy import deepcopy
from itertools import product

import numpy as np
import pygame

from game.content.reading.bundled import MAPS
from game.core.grid.geometry import Base
from game.play.battle.opening import open_scenario
from tests.ui.player import Player

SCREEN = (1920, 1080)
PPI = 48
TICK = 1 / 60
WALLS = ("wall", "window", "door")
_CAST = (
    "trooper",
    "knight",
    "orc",
    "ranger",
    "skeleton",
    "void_marine",
    "pikeman",
    "goblin",
    "mage",
    "wolf",
)


def write_map(path, side, props=True):
    root = ET.parse(MAPS / "village.tmx").getroot()
    width, height, tile = (int(root.get(name)) for name in ("width", "height", "tilewidth"))
    across, down = -(-side // width), -(-side // height)
    for tileset in root.iter("tileset"):
        tileset.set("source", (MAPS / tileset.get("source")).as_posix())
    for layer in root.findall("layer"):
        data = layer.find("data")
        gids = np.array(data.text.split(","), np.int64).reshape(height, width)
        data.text = ",".join(map(str, np.tile(gids, (down, across))[:side, :side].ravel().tolist()))
        if not props and layer.get("name").startswith("Props"):
            root.remove(layer)
    for sized in (root, *root.iter("layer")):
        sized.attrib.update(width=str(side), height=str(side))
    terrain, deployment = root.findall("objectgroup")
    root.remove(deployment)
    pieces, terrain[:] = [each for each in terrain if props or each.get("type") in WALLS], []
    for column, row, piece in product(range(across), range(down), pieces):
        x, y = float(piece.get("x")) + column * width * tile, float(piece.get("y")) + row * height * tile
        if max(x, y) < (side - 3) * tile:
            terrain.append(copy := deepcopy(piece))
            copy.attrib.update(id=str(len(terrain)), x=str(x), y=str(y))
    ET.ElementTree(root).write(path)


def write_scene(folder, side, figures, props=True, fog=False):
    """The figures stand in mixed squads of ten, evenly over the map. Returns the scenario's file."""
    write_map(tiled := folder / f"field{side}.tmx", side, props)
    board, luck, taken = open_scenario(tiled).board, random.Random(1), []
    squads = figures // len(_CAST)
    across = int(np.ceil(squads**0.5))
    lines = ['format = 1\nname = "The long valley"', f'map = "{tiled.name}"']
    lines += [f"options = {{ max_rounds = 999, fog = {str(fog).lower()} }}"]
    lines += [f'[[side]]\nid = "{name}"\ncontroller = "person"' for name in ("blue", "red")]
    for squad, (number, character) in product(range(squads), enumerate(_CAST)):
        middle = [int((place + 0.5) * side / across) for place in divmod(squad, across)]
        cells = iter(lambda middle=middle: tuple(at + luck.randint(-6, 6) for at in middle), None)
        taken.append(next(cell for cell in cells if cell not in taken and board.fits(Base(cell))))
        colour = "red" if number % 2 else "blue"
        lines.append(f'[[figure]]\nside = "{colour}"\nat = {list(taken[-1])}\ncharacter = "{character}"')
    (file := tiled.with_suffix(".toml")).write_text("\n".join(lines), encoding="utf-8")
    return file


def sit_down(file, size=SCREEN):
    """At the first turn of that scenario, with every side played by a person."""
    player, scenario = Player(size), open_scenario(file)
    player.window.start(scenario, {side.id: "person" for side in scenario.setup.sides})
    player.settle()
    while player.scene.hot_seat.curtained or player.battle.pending.options:
        if player.scene.hot_seat.curtained:
            player.scene.hot_seat.open_curtain()
        else:
            player.scene.answer(player.battle.pending.decline)
        player.settle()
    return player


def look_at(player, point):
    player.scene.camera.ppi = PPI
    player.scene.camera.centre_on(point)
    player.send(motion(player.scene.camera.view.center))
    for _ in range(200):
        player.send(seconds=TICK)


def motion(pixel):
    return pygame.Event(pygame.MOUSEMOTION, pos=tuple(map(round, pixel)), rel=(0, 0), buttons=(0, 0, 0))

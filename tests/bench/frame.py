"""Frames of the real window on a large battlefield, against the least that pygame could draw."""

import math
import random
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import pygame

from game.content.reading.bundled import MAPS
from game.rules.tactics.systems.position import base_of
from game.ui.kit import art
from tests.bench.big_scene import PPI, SCREEN, TICK, WALLS, look_at, motion, sit_down, write_scene
from tests.bench.measure import Row

FRAMES = 600
_KEYS = (pygame.K_d, pygame.K_s, pygame.K_a, pygame.K_w)


def bare_blits(surface):
    """A layer of ground tiles, an overlay and 200 tokens, all made beforehand in the screen's own format."""
    luck, sheet = random.Random(1), pygame.image.load(MAPS / "tilesets" / "village-ground.png").convert()
    tiles = [pygame.transform.smoothscale(sheet.subsurface(96 * n, 0, 96, 96), (PPI, PPI)) for n in range(12)]
    blits = [(luck.choice(tiles), (x, y)) for y in range(0, SCREEN[1], PPI) for x in range(0, SCREEN[0], PPI)]
    overlay, token = pygame.Surface(SCREEN, pygame.SRCALPHA), art.miniature("knight", PPI).convert_alpha()
    overlay.fill("#20408060")
    blits.append((overlay, (0, 0)))
    blits += [(token, [luck.randrange(extent - PPI) for extent in SCREEN]) for _ in range(200)]
    return lambda: surface.fblits(blits)


def circling(player, frame):
    """The pointer never rests."""
    (x, y), angle = player.scene.camera.view.center, frame / 20
    return motion((x + 300 * math.cos(angle), y + 200 * math.sin(angle)))


def panning(player):
    """A key is always down, and takes the view round a square of ground that it has not yet seen."""
    for frame in range(FRAMES):
        leg, step = divmod(frame, FRAMES // 4)
        keys = [(pygame.KEYUP, _KEYS[leg - 1]), (pygame.KEYDOWN, _KEYS[leg])] * (step == 0)
        yield [
            *(pygame.Event(kind, key=key, mod=0, unicode="") for kind, key in keys),
            circling(player, frame),
        ]
    yield [pygame.Event(pygame.KEYUP, key=_KEYS[-1], mod=0)]


def zooming(player):
    """Fifteen notches a second, out to the whole map and in as far as it goes."""
    camera, way = player.scene.camera, -1
    for frame in range(FRAMES):
        way = 1 if camera.shows_all else -1 if camera.ppi >= 192 else way
        yield [circling(player, frame), *[pygame.Event(pygame.MOUSEWHEEL, x=0, y=way)] * (frame % 4 == 0)]


def take_aim(player):
    """With the Template tool, whose odds are worked out wherever it is held."""
    player.press("tool:template")
    look_at(player, base_of(player.battle.table, "trooper_7").centre)
    assert player.scene.toolbar.in_hand.held.preview.area_odds.scatter.miss


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def race(what, player, script, most):
    bare, ours, theirs = bare_blits(player.surface.copy()), [], []
    camera, tool, views, aims = player.scene.camera, player.scene.toolbar.in_hand.held, set(), []
    for events in script(player):
        ours.append(timed(player.window.frame, player.surface, events, TICK))
        theirs.append(timed(bare))
        views.add((camera.origin, camera.ppi))
        aims.append(tool.preview and tool.preview.template)
    fresh = sum(bool(aim) and aim != before for before, aim in pairwise(aims))
    assert min(len(views), fresh) > FRAMES / 10, "the view or the template has hardly moved"
    slow, yardstick = (quantiles(times, n=20)[-1] for times in (ours, theirs))
    detail = f"{slow:.1f} ms against {yardstick:.1f}; median {median(ours):.1f}, worst {max(ours):.0f}"
    detail += f"; new odds in {fresh / FRAMES:.0%} of frames"
    return Row(what, slow / yardstick, most, detail=detail)


def rows():
    with tempfile.TemporaryDirectory() as folder:
        player = sit_down(write_scene(Path(folder), 200, 200))
        assert (
            sum(piece.segments for piece in player.battle.table.setup.terrain if piece.kind in WALLS) >= 3000
        )
        take_aim(player)
        yield race("a frame while panning and aiming, 95th percentile", player, panning, 2.5)
        yield race("a frame while zooming and aiming, 95th percentile", player, zooming, 4)

"""Where a bout is fought: a lit ring, before the map's own ground or a painted terrace."""

import math
import random
from functools import lru_cache

import pygame

from game.core.grid.geometry import Point
from game.core.terrain import Light
from game.engine.table import Table
from game.ui.board.camera import Camera
from game.ui.board.ground.mat import Mat
from game.ui.kit import art
from game.ui.kit.art import mixed
from game.ui.kit.vector_batch import rasterise

RING = (0.5, 0.775, 0.315, 0.195)  # its centre and its radii, as shares of the stage
_INCHES_ACROSS = 9
# The top of the sky, its foot, the sun or moon, and the stone.
_SKIES: dict[Light, tuple[str, str, str, str]] = {
    "day": ("#35608f", "#f6d29a", "#fff4d0", "#b39b78"),
    "dim": ("#2a2248", "#ee8a52", "#ffd9a0", "#94766a"),
    "dark": ("#0c1028", "#3c4c84", "#e4ecff", "#5f6884"),
    "pitch": ("#05060e", "#1b1d36", "#2c3050", "#403f52"),
}


def _fade(name: str, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{n / (len(colours) - 1)}" stop-color="{c}"/>' for n, c in enumerate(colours)
    )
    return f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'


def _polygon(points: list[Point], paint: str) -> str:
    return f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" {paint}/>'


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{fill}"/>'


def _oval(size: Point, share: float, paint: str, down: float = 0) -> str:
    (width, height), (x, y, across, deep) = size, RING
    place = f'cx="{x * width}" cy="{(y + down) * height}"'
    return f'<ellipse {place} rx="{across * width * share}" ry="{deep * height * share}" {paint}/>'


def _on_ring(size: Point, turn: float, share: float) -> Point:
    x, y, across, deep = RING
    angle = turn * math.tau
    return (x + across * share * math.cos(angle)) * size[0], (y + deep * share * math.sin(angle)) * size[1]


def _sky(width: int, height: int, light: Light) -> str:
    (top, foot, sun, _), chance = _SKIES[light], random.Random(4)
    body = _fade("sky", top, mixed(top, foot, 0.45), foot) + _box(0, 0, width, height * 0.6, "url(#sky)")
    for _ in range(0 if light == "day" else 130):
        x, y, size = chance.random() * width, chance.random() ** 2 * height * 0.36, chance.uniform(1, 3)
        body += f'<circle cx="{x}" cy="{y}" r="{size * height / 900}" fill="#fff" opacity="{size / 5}"/>'
    disc = f'cx="{width / 2}" cy="{height * 0.36}" fill="{sun}"'
    body += "".join(f'<circle {disc} r="{height * (0.14 + n * 0.012)}" opacity=".016"/>' for n in range(34))
    body += f'<circle {disc} r="{height * 0.125}"/>'
    for far, (base, rise) in enumerate(((0.47, 0.3), (0.52, 0.22), (0.57, 0.14))):
        steps = 22 + 8 * far
        ridge = [
            (
                width * n / steps,
                height * (base - rise * chance.uniform(0.35, 1) * (0.15 + abs(2 * n / steps - 1))),
            )
            for n in range(steps + 1)
        ]
        colour = mixed(mixed(foot, top, 0.45 + 0.2 * far), "#0c0a14", 0.16 * far)
        body += _fade(f"hill{far}", colour, mixed(colour, foot, 0.5), foot)
        body += _polygon([*ridge, (width, height), (0, height)], f'fill="url(#hill{far})"')
    return body


def _balustrade(width: int, height: int, stone: str) -> str:
    dark, lit, unit = mixed(stone, "#120c18", 0.66), mixed(stone, "#120c18", 0.3), height / 100
    body = _fade("floor", mixed(stone, "#120c18", 0.5), mixed(stone, "#120c18", 0.82))
    body += _box(0, 61 * unit, width, height, "url(#floor)")
    for n in range(-40, 41):
        x = width / 2 + n * 4.6 * unit
        body += f'<ellipse cx="{x}" cy="{58 * unit}" rx="{1.15 * unit}" ry="{2.3 * unit}" fill="{dark}"/>'
        body += _box(x - 0.55 * unit, 53 * unit, 1.1 * unit, 8 * unit, dark)
        if n % 8 == 4:
            body += _box(x - 2 * unit, 49.5 * unit, 4 * unit, 12 * unit, dark)
            body += f'<circle cx="{x}" cy="{48 * unit}" r="{1.9 * unit}" fill="{dark}"/>'
        if n % 4 == 0:
            joint = [(x, 61 * unit), (width / 2 + (x - width / 2) * 2.6, height)]
            body += _polygon(joint, 'stroke="#000" stroke-opacity=".14"')
    body += "".join(_box(0, down * unit, width, 1, mixed(dark, "#000000", 0.2)) for down in (66, 74, 85))
    rails = ((52, 1.8, dark), (52, 0.4, lit), (60, 2, dark))
    return body + "".join(_box(0, y * unit, width, thick * unit, fill) for y, thick, fill in rails)


def _dais(size: Point, stone: str) -> str:
    body = "".join(_oval(size, 1 + n * 0.012, 'opacity=".07"', 0.035) for n in range(9))
    body += _oval(size, 1, f'fill="{mixed(stone, "#120c18", 0.68)}" stroke="#120e0c"', 0.028)
    return body + _oval(
        size, 1, f'fill="{mixed(stone, "#120c18", 0.2)}" stroke="{mixed(stone, "#fff6d8", 0.3)}"'
    )


def _paving(size: Point, stone: str) -> str:
    body, chance = "", random.Random(2)
    for inner, outer, count in ((0.76, 0.95, 30), (0.56, 0.76, 22), (0.34, 0.56, 14)):
        for n in range(count):
            turns = [(n + inner + part / 4) / count for part in range(5)]
            slab = [_on_ring(size, t, inner) for t in turns] + [_on_ring(size, t, outer) for t in turns[::-1]]
            fill = mixed(stone, "#120c18", chance.uniform(0, 0.13) + (outer - 0.56) * 0.4)
            body += _polygon(slab, f'fill="{fill}" stroke="#120c18" stroke-opacity=".3"')
    star = [_on_ring(size, n / 16, (0.31, 0.09, 0.2, 0.09)[n % 4]) for n in range(16)]
    body += _oval(size, 0.34, f'fill="{mixed(stone, "#120c18", 0.28)}" stroke="#e9bb55" stroke-opacity=".6"')
    return body + _polygon(star, 'fill="#e9bb55" fill-opacity=".5"')


def _lit(picture: pygame.Surface) -> pygame.Surface:
    rim = f'fill="none" stroke="#e9bb55" stroke-opacity=".75" stroke-width="{picture.height / 220}"'
    picture.blit(rasterise(_oval(picture.size, 0.95, rim), *picture.size))
    picture.blit(art.lamp(*picture.size, 200))
    return picture


@lru_cache(maxsize=4)
def terrace(size: tuple[int, int], light: Light) -> pygame.Surface:
    stone, picture = _SKIES[light][3], pygame.Surface(size)
    body = _sky(*size, light) + _balustrade(*size, stone) + _dais(size, stone) + _paving(size, stone)
    picture.blit(rasterise(body, *size))
    return _lit(picture)


def _close_up(mat: Mat, table: Table, at: Point, size: tuple[int, int], ppi: int) -> pygame.Surface:
    picture = pygame.Surface(size)
    camera = Camera(table.setup.size, picture.get_rect(), ppi)
    camera.centre_on(at)
    mat.draw(picture, camera, table.board)
    return picture


def map_backdrop(size: tuple[int, int], mat: Mat, table: Table, at: Point) -> pygame.Surface:
    """A backdrop made from the map: the ground at that point as the floor, and the rest blurred."""
    far = _close_up(mat, table, at, (size[0] // 4, size[1] // 4), max(4, size[0] // 64))
    picture = pygame.transform.smoothscale(pygame.transform.gaussian_blur(far, max(2, size[0] // 500)), size)
    picture.fill("#8c8288", special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(rasterise(_dais(size, "#7a6448"), *size))
    left, top = _on_ring(size, 0.5, 0.95)[0], _on_ring(size, 0.75, 0.95)[1]
    right, foot = _on_ring(size, 0, 0.95)[0], _on_ring(size, 0.25, 0.95)[1]
    box = pygame.Rect(left, top, right - left + 1, foot - top + 1)
    ppi = box.width // _INCHES_ACROSS
    floor = rasterise(_oval(size, 0.95, 'fill="#fff"'), *box.size, *box.topleft)
    ground = pygame.transform.smoothscale(_close_up(mat, table, at, (box.width, 4 * ppi), ppi), box.size)
    floor.blit(ground, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(floor, box)
    return _lit(picture)

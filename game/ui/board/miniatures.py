"""Miniatures on their bases, with Wound pips and condition badges."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.core.geometry import Point
from game.engine.ruleset import Status
from game.engine.table import Table
from game.model.components import Figure, Out, Position
from game.ui.board.camera import Camera
from game.ui.kit import art, palette

# The art is drawn in a square of 200, for a base of radius 76 centred at (100, 122).
_ART_PER_BASE, _ART_LIFT = 200 / 152, 0.11
_BASE = 0.9  # of its cells


class Pose(NamedTuple):
    """Where a miniature is shown while it moves."""

    centre: Point
    mirrored: bool


def figure_at(table: Table, point: Point) -> str | None:
    """The standing come before the fallen."""
    found = [
        who
        for who, position in table.world.each(Position)
        if math.dist(point, position.base.centre) <= position.base.radius * 1.12 and _on_map(table, who)
    ]
    return min(found, key=lambda who: table.world.find(who, Out) is not None, default=None)


def _on_map(table: Table, who: str) -> bool:
    out = table.world.find(who, Out)
    return out is None or out.on_map


def draw_miniatures(surface: pygame.Surface, camera: Camera, table: Table, poses: Mapping[str, Pose]) -> None:
    shown = []
    for who, position in table.world.each(Position):
        pose = poses.get(who) or Pose(position.base.centre, position.cell[0] * 2 > table.setup.size[0])
        at, size = camera.pixel(pose.centre), position.footprint * camera.ppi
        if _on_map(table, who) and camera.view.inflate(2 * size, 2 * size).collidepoint(at):
            standing = table.world.find(who, Out) is None
            shown.append((standing, at[1], who, at, size, pose.mirrored, table.rules.status(table, who)))
    shown.sort()
    for standing, _, who, at, size, mirrored, status in shown:
        figure, diameter = table.world.get(who, Figure), round(size * _BASE)
        height = round(diameter * _ART_PER_BASE)
        if standing:
            _centre(surface, art.base(palette.livery(table.setup, figure.side), diameter), at)
        if standing and not status.lying:
            _centre(
                surface,
                art.miniature(figure.miniature, height, mirrored),
                (at[0], at[1] - height * _ART_LIFT),
            )
        else:
            _centre(surface, art.fallen(figure.miniature, round(height * 0.8), grey=not standing), at)
    if camera.ppi >= 14:
        for standing, _, _, at, size, _, status in shown:
            _draw_status(surface, status, at, size / 2, round(11 + camera.ppi * 0.11), standing)


def _draw_status(
    surface: pygame.Surface, status: Status, at: Point, radius: float, size: int, standing: bool
) -> None:
    x, y = at
    for number, badge in enumerate(status.badges):
        spot = (x + radius * 0.85 - number // 3 * size * 0.9, y - radius * 0.75 + number % 3 * size * 0.9)
        _centre(surface, art.icon(badge.icon, size), spot)
    if not standing:
        return
    if status.hero:
        _centre(surface, art.icon("wild_card", round(size * 0.9)), (x - radius * 0.75, y + radius * 0.6))
    pip, count = round(size * 0.85), status.wounds.filled
    for number in range(count):
        spot = (x + (number - (count - 1) / 2) * pip * 0.62 + radius * 0.15, y + radius * 0.8)
        _centre(surface, art.icon(status.wounds.icon, pip), spot)


def _centre(surface: pygame.Surface, image: pygame.Surface, at: Point) -> None:
    surface.blit(image, (round(at[0] - image.width / 2), round(at[1] - image.height / 2)))

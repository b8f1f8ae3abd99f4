"""Miniatures on their bases, with their wounds or hit points, and condition badges."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.core.geometry import Point
from game.engine.ruleset import Status
from game.engine.table import Table
from game.model.components import Figure, Out, Position
from game.rules.tactics.knowledge import Trace
from game.rules.tactics.position import mount_of, rider_of
from game.ui.board import gauges
from game.ui.board.camera import Camera
from game.ui.kit import art, palette
from game.ui.kit.lettering import outlined

# The art is drawn in a square of 200, for a base of radius 76 centred at (100, 122).
_ART_PER_BASE, _ART_LIFT = 200 / 152, 0.11
_BASE = 0.9  # of its cells
_RIDER, _SADDLE = 0.56, 0.27  # its size and its height, against its mount's cells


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
    return min(
        found,
        key=lambda who: (table.world.find(who, Out) is not None, _covered(table, who, point)),
        default=None,
    )


def _covered(table: Table, who: str, point: Point) -> bool:
    """Of a rider and its mount, the rider is the upper half."""
    upper = point[1] < table.world.get(who, Position).base.centre[1]
    return bool(rider_of(table, who) if upper else mount_of(table, who))


def _on_map(table: Table, who: str) -> bool:
    out = table.world.find(who, Out)
    return out is None or out.on_map


class _Shown(NamedTuple):
    standing: bool
    depth: float
    riding: bool
    who: str
    at: Point
    size: float
    mirrored: bool
    status: Status


def draw_miniatures(surface: pygame.Surface, camera: Camera, table: Table, poses: Mapping[str, Pose]) -> None:
    shown = []
    for who, position in table.world.each(Position):
        pose = poses.get(who) or Pose(position.base.centre, position.cell[0] * 2 > table.setup.size[0])
        at, size = camera.pixel(pose.centre), float(position.footprint * camera.ppi)
        if _on_map(table, who) and camera.view.inflate(2 * size, 2 * size).collidepoint(at):
            depth, riding = at[1], mount_of(table, who) is not None
            if riding:
                at, size = (at[0], at[1] - size * _SADDLE), size * _RIDER
            standing, status = table.world.find(who, Out) is None, table.rules.status(table, who)
            shown.append(_Shown(standing, depth, riding, who, at, size, pose.mirrored, status))
    shown.sort()
    for one in shown:
        _draw_miniature(surface, table, one)
    if camera.ppi >= 14:
        for one in shown:
            _draw_status(
                surface, one.status, one.at, one.size / 2, round(11 + camera.ppi * 0.11), one.standing
            )


def _draw_miniature(surface: pygame.Surface, table: Table, one: _Shown) -> None:
    figure, diameter = table.world.get(one.who, Figure), round(one.size * _BASE)
    (x, y), height = one.at, round(diameter * _ART_PER_BASE)
    if one.standing and not one.riding:
        _centre(surface, art.base(palette.livery(table.setup, figure.side), diameter), one.at)
    if one.standing and not one.status.lying:
        picture, y = art.miniature(figure.miniature, height, one.mirrored), y - height * _ART_LIFT
    else:
        picture = art.fallen(figure.miniature, round(height * 0.8), grey=not one.standing)
    if one.status.faint:
        picture = picture.copy()
        picture.set_alpha(120)
    _centre(surface, picture, (x, y))
    if table.world.find(one.who, Trace) is not None:
        _centre(surface, outlined("?", max(8, round(diameter * 0.7)), palette.TEXT), one.at)


def _draw_status(
    surface: pygame.Surface, status: Status, at: Point, radius: float, size: int, standing: bool
) -> None:
    x, y = at
    room = 2 if radius < 1.6 * size else 4  # more would hide the miniature; the panel lists them all
    for number, badge in enumerate(status.badges[:room]):
        _centre(
            surface, art.icon(badge.icon, size), (x + radius * 0.85, y - radius * 0.75 + number * size * 0.9)
        )
    if more := len(status.badges[room:]):
        _centre(
            surface,
            outlined(f"+{more}", round(size * 0.7), palette.TEXT),
            (x + radius * 0.85, y - radius * 0.75 + room * size * 0.87),
        )
    if not standing:
        return
    if status.gauge:
        gauges.draw_gauge(surface, status.gauge, at, radius)
    if status.ladder:
        gauges.draw_ladder(surface, status.ladder, at, radius, size)
    if status.hero:
        _centre(
            surface,
            art.icon("wild_card", round(size * 0.9)),
            (x - radius * 0.75, y + radius * (0.4 if status.gauge else 0.6)),
        )
    if status.wounds is None:
        return
    pip, count = round(size * 0.85), status.wounds.filled
    for number in range(count):
        spot = (x + (number - (count - 1) / 2) * pip * 0.62 + radius * 0.15, y + radius * 0.8)
        _centre(surface, art.icon(status.wounds.icon, pip), spot)


def _centre(surface: pygame.Surface, image: pygame.Surface, at: Point) -> None:
    surface.blit(image, (round(at[0] - image.width / 2), round(at[1] - image.height / 2)))

"""Miniatures on their bases, with their wounds or hit points, and condition badges."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame

from game.core.grid.geometry import Point
from game.engine.ruleset import Status, rules_of
from game.engine.table import Table
from game.engine.table_cache import while_unchanged
from game.model.components import Figure, Out, Position
from game.rules.tactics.fog.knowledge import Trace
from game.rules.tactics.systems.position import base_of, mount_of, rider_of
from game.ui.board import gauges
from game.ui.board.camera import Camera
from game.ui.kit import art, palette
from game.ui.kit.fonts import outlined

# The art is drawn in a square of 200, for a base of radius 76 centred at (100, 122).
_ART_PER_BASE, _ART_LIFT = 200 / 152, 0.11
_BASE = 0.9  # of its cells
_RIDER, _SADDLE = 0.56, 0.27  # its size and its height, against its mount's cells


class Pose(NamedTuple):
    """Where a miniature is shown while it moves."""

    centre: Point
    mirrored: bool


@while_unchanged
def _boxes(table: Table) -> tuple[list[str], list[pygame.Rect]]:
    present = {who: at for who, at in table.world.each(Position) if _on_map(table, who)}
    return list(present), [pygame.Rect(at.cell, (at.footprint, at.footprint)) for at in present.values()]


def figures_within(table: Table, cells: pygame.Rect) -> list[str]:
    """The figures on the map, standing or fallen, with any part of their base on those cells."""
    names, boxes = _boxes(table)
    return [names[number] for number in cells.collidelistall(boxes)]


def figure_at(table: Table, point: Point) -> str | None:
    """The figure at a point. Standing figures come before fallen ones."""
    near = (
        (who, base_of(table, who)) for who in figures_within(table, pygame.Rect(point, (1, 1)).inflate(6, 6))
    )
    found = [who for who, base in near if math.dist(point, base.centre) <= base.radius * 1.12]
    return min(
        found,
        key=lambda who: (table.world.find(who, Out) is not None, _covered(table, who, point)),
        default=None,
    )


def _covered(table: Table, who: str, point: Point) -> bool:
    """The area that a click hits. A rider has the upper half of a base, and its mount the lower."""
    upper = point[1] < table.world.get(who, Position).base.centre[1]
    return bool(rider_of(table, who) if upper else mount_of(table, who))


def _on_map(table: Table, who: str) -> bool:
    out = table.world.find(who, Out)
    return out is None or out.on_map


class _Look(NamedTuple):
    """Everything that a miniature's picture depends on, except the zoom and its facing."""

    standing: bool
    riding: bool
    miniature: str
    side: str
    footprint: int
    traced: bool
    status: Status


@while_unchanged
def _looks(table: Table) -> dict[str, _Look]:
    """A cache of each figure's look, filled in as figures come into view."""
    return {}


def _look(table: Table, who: str) -> _Look:
    figure, find = table.world.get(who, Figure), table.world.find
    return _Look(
        find(who, Out) is None,
        mount_of(table, who) is not None,
        figure.miniature,
        figure.side,
        base_of(table, who).footprint,
        find(who, Trace) is not None,
        rules_of(table).status(table, who),
    )


def draw_miniatures(surface: pygame.Surface, camera: Camera, table: Table, poses: Mapping[str, Pose]) -> None:
    shown, looks, ppi, (left, top) = [], _looks(table), camera.ppi, camera.origin
    for who in _in_view(camera, table, poses):
        look = looks.get(who) or looks.setdefault(who, _look(table, who))
        (x, y), mirrored = poses.get(who) or _at_rest(table, who)
        shown.append((look.standing, y, look.riding, who, left + x * ppi, mirrored, look))
    shown.sort()
    liveries = {side.id: palette.livery(table.setup, side.id) for side in table.setup.sides}
    pictures: dict[object, list[tuple[pygame.Surface, float]]] = {}
    blits, badged = [], []
    for standing, depth, riding, _, x, mirrored, look in shown:
        y, size = top + depth * ppi, float(look.footprint * ppi)
        if riding:
            y, size = y - size * _SADDLE, size * _RIDER
        if (key := (look[:-1], look.status.lying, look.status.faint, mirrored)) not in pictures:
            pictures[key] = list(_pictures(look, liveries[look.side], round(size * _BASE), mirrored))
        for picture, lift in pictures[key]:
            blits.append((picture, (round(x - picture.width / 2), round(y - lift - picture.height / 2))))
        badged.append((look.status, (x, y), size / 2, standing))
    surface.fblits(blits)
    for status, at, radius, standing in badged if ppi >= 14 else ():
        _draw_status(surface, status, at, radius, round(11 + ppi * 0.11), standing)


def _in_view(camera: Camera, table: Table, poses: Mapping[str, Pose]) -> list[str]:
    """A figure in mid-move may be shown far from where it stands, so each is tried by its pose."""
    (left, top), (right, bottom) = camera.point(camera.view.topleft), camera.point(camera.view.bottomright)
    found = []
    for who, box in zip(*_boxes(table), strict=True):
        (x, y), reach = pose.centre if (pose := poses.get(who)) else base_of(table, who).centre, box.width
        if left - reach <= x < right + reach and top - reach <= y < bottom + reach:
            found.append(who)
    return found


def _at_rest(table: Table, who: str) -> Pose:
    base = base_of(table, who)
    return Pose(base.centre, base.cell[0] * 2 > table.setup.size[0])


def _pictures(
    look: _Look, livery: palette.Livery, diameter: int, mirrored: bool
) -> Iterator[tuple[pygame.Surface, float]]:
    """A miniature's pictures from the lowest up, each with its height above the figure's centre."""
    height, lift = round(diameter * _ART_PER_BASE), 0.0
    if look.standing and not look.riding:
        yield art.base(livery, diameter), 0
    if look.standing and not look.status.lying:
        picture, lift = art.miniature(look.miniature, height, mirrored), height * _ART_LIFT
    else:
        picture = art.fallen(look.miniature, round(height * 0.8), grey=not look.standing)
    if look.status.faint:
        picture = picture.copy()
        picture.set_alpha(120)
    yield picture, lift
    if look.traced:
        yield outlined("?", max(8, round(diameter * 0.7)), palette.TEXT), 0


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

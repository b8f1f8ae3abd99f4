"""The cell cursor: the keyboard's place on a map, and the figures and doors that it can jump to."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at, centre_of
from game.model.components import Position
from game.rules.tactics.systems.position import base_of, fighters, mount_of, rider_of, side_of
from game.ui.board.ground.marks import door_leaves

if TYPE_CHECKING:
    from game.ui.keyboard.stops import Direction, Pixel
    from game.ui.table.scene import TableScene

_STRIDE, _NUDGE = 5, 0.25  # inches, with Ctrl and with Shift
_DOORS_WITHIN = 2.5


class Cursor:
    """It reads only the table as shown, so it cannot find what is hidden."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.point: Point = (0.5, 0.5)
        self._turn: object = None

    @property
    def pixel(self) -> Pixel:
        x, y = self._scene.camera.pixel(self.point)
        return round(x), round(y)

    @property
    def box(self) -> FRect:
        side = max(14, self._scene.camera.ppi)
        return FRect(0, 0, side, side).move_to(center=self.pixel)

    @property
    def is_dragging(self) -> bool:
        return self._scene.toolbar.is_dragging

    @property
    def _actor(self) -> str | None:
        shown = self._scene.animator.shown
        who = shown.clock.acting
        return who if who and shown.world.find(who, Position) else None

    def follow(self) -> bool:
        """Returns whether a new turn has taken it to the figure acting. It never leaves the view."""
        scene, camera = self._scene, self._scene.camera
        turn = (scene.viewer, scene.animator.shown.clock.round, self._actor)
        new, self._turn = turn != self._turn, turn
        if new:
            self.point = self._home()
        if not camera.view.collidepoint(self.pixel):
            inside = self.box.clamp(camera.view.inflate(-camera.ppi, -camera.ppi))
            self.point = self._on_mat(centre_of(cell_at(camera.point(inside.center))))
        return new

    def step(self, direction: Direction, mod: int) -> None:
        if mod & pygame.KMOD_SHIFT:
            (x, y), far = self.point, _NUDGE
        else:
            (x, y), far = centre_of(cell_at(self.point)), _STRIDE if mod & pygame.KMOD_CTRL else 1
        self._go((x + direction[0] * far, y + direction[1] * far))

    def jump(self, key: int, backwards: bool) -> None:
        """N goes round the foes and B round the friends and the doors at hand, nearest first. C goes home."""
        home = self._home()
        places = [] if key == pygame.K_c else self._foes() if key == pygame.K_n else self._friends_and_doors()
        places = sorted(set(places), key=lambda place: (math.dist(place, home), place), reverse=backwards)
        following = places.index(self.point) + 1 if self.point in places else 0
        self._go(places[following % len(places)] if places else home)

    def zoom(self, notches: int) -> None:
        self._scene.camera.zoom(notches, self.pixel)

    def finish(self, event: pygame.Event) -> bool:
        """Returns whether the tool in hand had a use for Enter, such as ending a wall."""
        return self._scene.toolbar.take(event, self.point)

    def _go(self, point: Point) -> None:
        self.point = self._on_mat(point)
        self._scene.camera.reveal(self.point)

    def _on_mat(self, point: Point) -> Point:
        (x, y), (width, height) = point, self._scene.camera.size
        return (x if 0 <= x < width else 0.5 if x < 0 else width - 0.5), (
            y if 0 <= y < height else 0.5 if y < 0 else height - 0.5
        )

    def _home(self) -> Point:
        camera = self._scene.camera
        middle = self._on_mat(centre_of(cell_at(camera.point(camera.view.center))))
        return self._on(self._actor) if self._actor else middle

    def _on(self, who: str) -> Point:
        """A rider is the upper half of its base, and its mount the lower."""
        shown = self._scene.animator.shown
        x, y = base_of(shown, who).centre
        return x, y + _NUDGE * (bool(rider_of(shown, who)) - bool(mount_of(shown, who)))

    def _others(self, friends: bool) -> list[Point]:
        """With nobody acting, as on the GM's table, everyone counts."""
        shown, actor = self._scene.animator.shown, self._actor
        return [
            self._on(who)
            for who in fighters(shown)
            if who != actor and (not actor or (side_of(shown, who) == side_of(shown, actor)) == friends)
        ]

    def _foes(self) -> list[Point]:
        return self._others(friends=False)

    def _friends_and_doors(self) -> list[Point]:
        animator, home = self._scene.animator, self._home()
        board, places = animator.shown.board, self._others(friends=True)
        for door in board.doors:
            leaves = door_leaves(board.terrain[door], door in board.open_doors)
            middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in leaves]
            x, y = min(middles, key=lambda middle: math.dist(middle, home))
            sides = [self._on_mat((x + by, y + by)) for by in (-0.5, 0.5)]
            charted = animator.explored is None or any(animator.explored[cell_at(side)] for side in sides)
            if charted and math.dist((x, y), home) <= _DOORS_WITHIN:
                places.append(self._on_mat((x, y)))
        return places

"""The cell cursor: the keyboard's place on a map, and the figures and doors that it can jump to."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at, centre_of
from game.model.components import Position
from game.rules.tactics.systems.position import base_of, fighters, mount_of, rider_of, side_of
from game.ui.board.camera import Camera
from game.ui.board.ground.marks import door_leaves
from game.ui.table.animator import Animator

_STRIDE, _NUDGE = 5, 0.25  # inches, with Ctrl and with Shift
_DOORS_WITHIN = 2.5


class Cursor:
    """Reads only the table as shown, so it cannot find hidden figures."""

    def __init__(
        self,
        camera: Camera,
        animator: Callable[[], Animator],
        is_dragging: Callable[[], bool],
        offer_key: Callable[[pygame.Event, Point], bool],
    ) -> None:
        """`is_dragging` and `offer_key` ask the tool in hand."""
        self._camera, self._animator = camera, animator
        self.is_dragging, self._offer_key = is_dragging, offer_key
        self.point: Point = (0.5, 0.5)
        self._turn: object = None

    @property
    def pixel(self) -> tuple[int, int]:
        x, y = self._camera.pixel(self.point)
        return round(x), round(y)

    @property
    def box(self) -> FRect:
        side = max(14, self._camera.ppi)
        return FRect(0, 0, side, side).move_to(center=self.pixel)

    @property
    def _actor(self) -> str | None:
        shown = self._animator().shown
        who = shown.clock.acting
        return who if who and shown.world.find(who, Position) else None

    def follow(self) -> bool:
        """Keeps the cursor in view. Returns whether a new turn has moved it to the acting figure."""
        animator, camera = self._animator(), self._camera
        turn = (animator.side, animator.shown.clock.round, self._actor)
        new, self._turn = turn != self._turn, turn
        if new:
            self.point = self._home()
        if not camera.view.collidepoint(self.pixel):
            inside = self.box.clamp(camera.view.inflate(-camera.ppi, -camera.ppi))
            self.point = self._on_mat(centre_of(cell_at(camera.point(inside.center))))
        return new

    def step(self, direction: tuple[int, int], mod: int) -> None:
        if mod & pygame.KMOD_SHIFT:
            (x, y), far = self.point, _NUDGE
        else:
            (x, y), far = centre_of(cell_at(self.point)), _STRIDE if mod & pygame.KMOD_CTRL else 1
        self._go((x + direction[0] * far, y + direction[1] * far))

    def jump(self, key: int, backwards: bool) -> None:
        """N cycles through foes, and B through friends and nearby doors. C goes to the acting figure."""
        home = self._home()
        places = [] if key == pygame.K_c else self._foes() if key == pygame.K_n else self._friends_and_doors()
        places = sorted(set(places), key=lambda place: (math.dist(place, home), place), reverse=backwards)
        following = places.index(self.point) + 1 if self.point in places else 0
        self._go(places[following % len(places)] if places else home)

    def zoom(self, notches: int) -> None:
        self._camera.zoom(notches, self.pixel)

    def finish(self, event: pygame.Event) -> bool:
        """Returns whether the tool in hand had a use for Enter, such as ending a wall."""
        return self._offer_key(event, self.point)

    def _go(self, point: Point) -> None:
        self.point = self._on_mat(point)
        self._camera.reveal(self.point)

    def _on_mat(self, point: Point) -> Point:
        (x, y), (width, height) = point, self._camera.size
        return (x if 0 <= x < width else 0.5 if x < 0 else width - 0.5), (
            y if 0 <= y < height else 0.5 if y < 0 else height - 0.5
        )

    def _home(self) -> Point:
        camera = self._camera
        middle = self._on_mat(centre_of(cell_at(camera.point(camera.view.center))))
        return self._on(self._actor) if self._actor else middle

    def _on(self, who: str) -> Point:
        """A rider is the upper half of its base, and its mount the lower."""
        shown = self._animator().shown
        x, y = base_of(shown, who).centre
        return x, y + _NUDGE * (bool(rider_of(shown, who)) - bool(mount_of(shown, who)))

    def _others(self, friends: bool) -> list[Point]:
        """With nobody acting, as on the GM's table, everyone counts."""
        shown, actor = self._animator().shown, self._actor
        return [
            self._on(who)
            for who in fighters(shown)
            if who != actor and (not actor or (side_of(shown, who) == side_of(shown, actor)) == friends)
        ]

    def _foes(self) -> list[Point]:
        return self._others(friends=False)

    def _friends_and_doors(self) -> list[Point]:
        animator, home = self._animator(), self._home()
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

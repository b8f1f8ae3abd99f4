"""What the players' screen shows: the table as one side knows it, a step behind the main window."""

import copy
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at
from game.engine.battle import Battle
from game.engine.table import Table
from game.model.components import Out
from game.model.missions import DUE, Due
from game.model.pins import PinnedTemplate
from game.rules.tactics.fog.memory import KnownTerrain
from game.rules.tactics.systems.position import base_of, fighters, side_of
from game.ui.battle.bout import screen as bout
from game.ui.board import effect_drawing
from game.ui.board.camera import Camera
from game.ui.board.ground.mat import Mat
from game.ui.board.view import draw_board
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.menus.backdrop import tabletop
from game.ui.panels import track
from game.ui.panels.dice import draw_dice
from game.ui.table.animator import Animator
from game.ui.tools.template_pins import pins_from, show_pins
from game.ui.tv.seen_ground import Shown, after_edits, from_log

_BOUT_FOOT = 66
_MARGIN = 3  # inches kept in view round whoever is acting


class TvFeed(NamedTuple):
    """What a scene gives the players' screen to draw from."""

    animator: Animator  # the main window's
    mat: Mat
    battle: Battle
    pins: Sequence[PinnedTemplate]
    reinforcements: Mapping[str, int]  # on the GM's map but not yet arrived, each with its round
    reveals: bool  # the GM has lifted the fog
    shown: dict[str, Shown]  # the terrain shown so far, by side; the picture adds to it


class TvPicture:
    def __init__(self, feed: TvFeed, side: str | None, fog: bool) -> None:
        leader, mat = feed.animator, feed.mat
        self.source = (leader, mat, side, fog)
        self._feed, self._side, self._leader, self._truth = feed, side, leader, leader.truth
        # The two may know of different walls, and a mat keeps the patches of one board.
        self._mat = copy.copy(mat)
        self._mat.tracing = False
        self._bout = bout.BoutScreen()
        self.pins: Sequence[PinnedTemplate] = ()
        self.animator = Animator(self._table(), side, fog, True, self._seen(side) if side and fog else None)
        self._followed = len(leader.truth.events)
        shown = self.animator.shown
        self.size = shown.setup.size
        ours = [base_of(shown, who).centre for who in fighters(shown) if side_of(shown, who) == side]
        self.opening: Point = ours[0] if ours else (self.size[0] / 2, self.size[1] / 2)

    def _table(self) -> Table:
        """The main window's table, with the reinforcements taken off the map."""
        table = self._leader.truth.fork()
        table.events = self._leader.truth.events
        for who, arrives in self._feed.reinforcements.items():
            table.world.put(who, Due(arrives))
            table.world.put(who, Out(DUE, on_map=False))
        return table

    def _seen(self, side: str) -> KnownTerrain | None:
        table, shown = self._leader.truth, self._feed.shown.get(side)
        if not self._feed.battle.table.clock.round:
            return after_edits(shown, table) if shown else None
        if table.options.fog:  # the battle remembers for itself
            return None
        return from_log(self._feed.battle, table, side)

    def update(self, seconds: float, instant: bool) -> bool:
        """Returns whether anything changed."""
        animator, truth = self.animator, self._leader.truth
        news, rewound = truth.events[self._followed :], truth is not self._truth
        animator.catch_up(self._table()) if rewound else animator.play(news)
        self._truth, self._followed = truth, len(truth.events)
        moving = rewound or animator.busy or bool(animator.effects)
        moving |= self._mat.animate(seconds)
        animator.update(seconds)
        if instant or (len(news) > 1 and animator.busy and not self._leader.busy):  # the GM skipped ahead
            animator.skip()
        if self._side and (terrain := animator.knowledge.terrain):
            self._feed.shown[self._side] = Shown(truth.setup.terrain, terrain)
        return moving

    def follow(self, camera: Camera) -> None:
        focus, self.animator.focus = self.animator.focus, None
        inner = camera.view.inflate([-min(2 * _MARGIN * camera.ppi, side // 2) for side in camera.view.size])
        if focus and not camera.shows_all and not inner.collidepoint(camera.pixel(focus)):
            camera.centre_on(focus)

    def _charted(self, point: Point) -> bool:
        explored = self.animator.explored
        return explored is None or (self.animator.shown.board.contains(point) and explored[cell_at(point)])

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        animator, surface, shown = self.animator, canvas.surface, self.animator.shown
        if bout.is_on(animator):
            places = bout.regions(canvas.rect, _BOUT_FOOT)
            self._bout.draw(canvas, places, animator, self._mat)
            bout.draw_words(canvas, places.tray.union(places.log), bout.sentence(animator.bout.view))
            return
        surface.blit(tabletop(*surface.size))
        over = effect_drawing.overlay_of(animator, camera)
        over.ringed = {shown.clock.acting: palette.GOLD} if shown.clock.acting else {}
        show_pins(over, shown, [pin for pin in pins_from(self.pins) if pin.on_tv and self._charted(pin.head)])
        draw_board(surface, camera, self._mat, shown, over, canvas.px(13))
        effect_drawing.draw_flights(surface, camera, animator, canvas.px(16))
        strip = FRect(0, 0, canvas.rect.width, track.HEIGHT)
        if shown.clock.round:
            canvas.fill(strip, palette.PANEL + "e6")
            track.draw_track(canvas, strip, animator, lambda who: None)
        if animator.roll and animator.effects.progress("dice linger") < 1:
            draw_dice(canvas, canvas.rect, shown, animator.roll, animator.effects.progress("dice"), True)


def draw_idle(canvas: Canvas) -> None:
    canvas.surface.blit(tabletop(*canvas.surface.size))
    canvas.icon("emblem", canvas.rect.center, 160)


def draw_ruler(canvas: Canvas, ppi: int) -> None:
    """Draws an inch ruler in raw pixels, to be held against a real one."""
    surface = canvas.surface
    inches = max(1, min(12, surface.width // ppi - 2))
    box = pygame.Rect(0, 0, inches * ppi, canvas.px(70)).move_to(center=surface.get_rect().center)
    plate = canvas.points(box).inflate(48, 0)
    canvas.plate(plate, palette.PAPER, palette.NIGHT)
    for quarter in range(4 * inches + 1):
        x, length = box.left + quarter * ppi // 4, (24, 9, 15, 9)[quarter % 4]
        surface.fill(palette.NIGHT, (x, box.top, 1, canvas.px(length)))
        if quarter % 4 == 0:
            canvas.text(
                str(quarter // 4), (x / canvas.scale, plate.top + 35), 13, palette.NIGHT, True, "center"
            )
    words = "Nudge until this matches a real ruler"
    canvas.text(
        words, (plate.centerx, plate.bottom - 13), 12, palette.EDGE, anchor="center", room=plate.width
    )

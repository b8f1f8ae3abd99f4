"""Lays out a bout: the steps above, the stage, and below it a sentence, the choice and the log."""

from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.contracts.bouts import BoutView
from game.engine.events import Line
from game.engine.ruleset import only_bouts, round_word
from game.rules.tactics.systems.position import base_of
from game.ui.battle.bout import backdrop
from game.ui.battle.bout.cards import draw_card
from game.ui.battle.bout.phases import EXPLAINED, draw_phases, phase_of
from game.ui.battle.bout.rolls import draw_rolls
from game.ui.battle.bout.stage import Corner, corners_of, draw_ring
from game.ui.board.ground.mat import Mat
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.panels import track
from game.ui.panels.log import unbroken
from game.ui.table.animator import Animator

_LOG, _FOOT = 320, 218


class Regions(NamedTuple):
    top: FRect
    stage: FRect
    tray: FRect
    log: FRect


def regions(area: FRect, foot: float = _FOOT) -> Regions:
    top = area.move_to(height=track.HEIGHT)
    stage = FRect(top.bottomleft, (area.width, area.height - top.height - foot))
    tray = FRect(stage.bottomleft, (area.width - _LOG, foot))
    return Regions(top, stage, tray, FRect(tray.topright, (_LOG, foot)))


def is_on(animator: Animator) -> bool:
    return animator.bout.view is not None or only_bouts(animator.shown)


class BoutScreen:
    """What a battle, a replay and the players' screen all draw of a bout."""

    def __init__(self) -> None:
        self._backdrop: tuple[object, pygame.Surface] | None = None

    def draw(
        self, canvas: Canvas, places: Regions, animator: Animator, mat: Mat, asked: str | None = None
    ) -> None:
        table, effects, view = animator.shown, animator.effects, animator.bout.view
        corners = corners_of(table, view, places.stage)
        with canvas.clipped(places.stage):
            box = canvas.pixels(places.stage)
            canvas.surface.blit(self._background(box.size, animator, mat, corners), box)
            draw_ring(canvas, places.stage, table, corners, effects, asked)
            for corner in corners:
                draw_card(canvas, table, view, corner, effects)
            draw_rolls(canvas, places.stage, table, corners, animator.bout.rolls, effects)
        for strip in (places.top, places.tray.union(places.log)):
            canvas.fill(strip, palette.PANEL)
        for y in (places.stage.top - 1, places.stage.bottom):
            canvas.fill(FRect(places.stage.left, y, places.stage.width, 1), "#6b5a45")
        count = round_word(table).upper()
        canvas.text(count, (places.top.left + 36, places.top.top + 16), 10, palette.MUTED, True, "center")
        number = str(max(1, table.clock.round))
        canvas.text(number, (places.top.left + 36, places.top.top + 37), 22, palette.GOLD, True, "center")
        strip = FRect(places.top.left + 76, places.top.top + 11, min(900, places.top.width - 500), 34)
        draw_phases(canvas, strip, view)

    def _background(
        self, size: tuple[int, int], animator: Animator, mat: Mat, corners: list[Corner]
    ) -> pygame.Surface:
        table = animator.shown
        # Under fog, a close-up would show ground that nobody has seen.
        if mat.map is None or animator.explored is not None or not corners:
            return backdrop.terrace(size, table.setup.light)
        xs, ys = zip(*(base_of(table, corner.who).centre for corner in corners), strict=True)
        at = (sum(xs) / len(xs), sum(ys) / len(ys))
        if self._backdrop is None or self._backdrop[0] != (size, at, mat):
            self._backdrop = (size, at, mat), backdrop.map_backdrop(size, mat, table, at)
        return self._backdrop[1]


def sentence(view: BoutView | None) -> str:
    return (view.ending or EXPLAINED[phase_of(view)]) if view else "The fighters draw breath."


def draw_words(
    canvas: Canvas, tray: FRect, headline: str, note: str = "", colour: str = palette.GOLD
) -> FRect:
    """Draws a headline and a note, and returns the room below them."""
    inner = tray.inflate(-40, 0)
    size = next((it for it in (18, 16, 14) if canvas.width(headline, it, True) <= inner.width), 13)
    canvas.fill(FRect(tray.left, tray.top + 12, 5, 42), colour)
    canvas.text(headline, (inner.left, tray.top + (22 if note else 33)), size, bold=True, room=inner.width)
    canvas.text(note, (inner.left, tray.top + 45), 13, palette.MUTED, room=inner.width)
    return FRect(inner.left, tray.top + 62, inner.width, tray.height - 70)


def draw_news(canvas: Canvas, box: FRect, news: list[Line]) -> None:
    """Draws the latest lines of the log, in larger type."""
    for number, line in enumerate(news[-max(1, int(box.height // 24)) :]):
        y = box.top + 12 + 24 * number
        end = canvas.text(line.text, (box.left, y), 15, palette.TONES[line.tone], room=box.width).right + 12
        if box.right - end > 120:
            canvas.text(unbroken(line.detail), (end, y + 1), 12, palette.FAINT, room=box.right - end)

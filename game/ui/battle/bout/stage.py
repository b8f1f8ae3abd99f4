"""The ring: the fighters face to face, their tokens, and who is engaged by whom."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.engine.contracts.bouts import BoutView, FighterView
from game.engine.ruleset import only_bouts
from game.engine.table import Table
from game.model.components import Figure
from game.rules.tactics.systems.position import base_of, in_fight
from game.ui.battle.bout.tokens import draw_stacks, token
from game.ui.battle.bout.tracker import Callout, Flight, Pile
from game.ui.board.effects import Effects, along, eased
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import outlined, shortened
from game.ui.kit.palette import Livery
from game.ui.kit.vector_batch import VectorBatch, faded

CARD = 226  # the width of the cards at either edge
_FEET = 0.81  # down a miniature's square
_MOST_IN_FLIGHT = 10
# For each number on a side: how far out from the middle, how far down, and how tall, in shares of the stage.
_STANCES = {
    1: ((0.150, 0.79, 0.70),),
    2: ((0.115, 0.70, 0.50), (0.215, 0.84, 0.56)),
    3: ((0.080, 0.675, 0.39), (0.262, 0.72, 0.40), (0.172, 0.85, 0.42)),
}


class Corner(NamedTuple):
    """One fighter's place on the stage."""

    who: str
    fighter: FighterView | None  # None while it takes no part
    way: int  # -1 at the left, 1 at the right
    feet: Point
    size: float
    colour: str
    card: FRect

    def pile(self, pile: Pile, stage: FRect) -> Point:
        (x, y), inwards = self.feet, -self.way * self.size
        if pile == "bank":
            return stage.centerx, stage.top + stage.height * 0.5
        if pile == "bid":
            return x + inwards * 0.43, y - self.size * 0.02
        return x - inwards * 0.02, y + self.size * 0.155

    @property
    def token_width(self) -> float:
        return 10 + self.size * 0.09


def corners_of(table: Table, view: BoutView | None, stage: FRect) -> list[Corner]:
    """The first side stands where the map has it, and everyone else opposite."""
    fighters = {fighter.who: fighter for fighter in view.fighters} if view else {}
    everyone = [who for who, _ in table.world.each(Figure) if who in fighters or only_bouts(table)]
    first = next((side for side in table.setup.sides if any(table.side(w) == side for w in everyone)), None)
    camps = [[who for who in everyone if (table.side(who) == first) == ours] for ours in (True, False)]
    camps.sort(key=lambda camp: sum(base_of(table, who).centre[0] for who in camp) / max(1, len(camp)))
    corners = []
    for camp, way in zip(camps, (-1, 1), strict=True):
        height = min(300, (stage.height - 16) / max(1, len(camp)))
        top = stage.centery - height * len(camp) / 2
        left = stage.left + 10 if way < 0 else stage.right - 10 - CARD
        for number, (who, (out, down, tall)) in enumerate(zip(camp, stances(len(camp)), strict=True)):
            feet = (stage.centerx + way * out * stage.width, stage.top + down * stage.height)
            colour = palette.livery(table.setup, table.side(who).id).colour
            card = FRect(left, top + number * height + 3, CARD, height - 6)
            size = tall * min(stage.height, stage.width * 0.38)
            corners.append(Corner(who, fighters.get(who), way, feet, size, colour, card))
    return corners


def stances(count: int) -> tuple[tuple[float, float, float], ...]:
    rows = max(2, -(-count // 2))
    return _STANCES.get(count) or tuple(
        (
            0.1 + 0.13 * (n % 2) + 0.025 * (n // 2 % 2),
            0.66 + 0.21 * (n // 2) / (rows - 1),
            0.46 - 0.04 * min(rows, 5),
        )
        for n in range(count)
    )


def draw_ring(
    canvas: Canvas, stage: FRect, table: Table, corners: list[Corner], effects: Effects, asked: str | None
) -> None:
    _draw_engagements(canvas, corners)
    for corner in sorted(corners, key=lambda each: each.feet[1]):
        _draw_fighter(canvas, table, corner, effects, corner.who == asked)
    for corner in corners:
        _draw_tokens(canvas, stage, corner, effects)
    places = {corner.who: corner for corner in corners}
    for corner in corners:
        if sum(other.way == corner.way for other in corners) > 1 and in_fight(table, corner.who):
            name = outlined(
                shortened(table.name(corner.who), canvas.px(110), canvas.px(12), True),
                canvas.px(12),
                palette.TEXT,
            )
            canvas.image(name, (corner.feet[0], corner.feet[1] - corner.size * 0.76))
    for row, (shout, done) in enumerate(effects.each(Callout)):
        if at := places.get(shout.who):
            word = outlined(shout.line.flash, canvas.px(30), palette.TONES[shout.line.tone]).copy()
            word.set_alpha(round(255 * min(1, 4 - 4 * done)))
            canvas.image(word, (at.feet[0], at.feet[1] - at.size * (0.22 + 0.16 * done) + 32 * row))


def _draw_engagements(canvas: Canvas, corners: list[Corner]) -> None:
    ink, places = VectorBatch(), {corner.who: corner for corner in corners}
    for corner in corners:
        if by := places.get((corner.fighter and corner.fighter.engaged_by) or ""):
            ends = [(canvas.px(it.feet[0]), canvas.px(it.feet[1] + 4 * by.way)) for it in (by, corner)]
            ink.line(ends, "#120e0c70", canvas.px(6))
            ink.line(ends, by.colour, canvas.px(3), canvas.px(9))
    ink.onto(canvas.surface)


def draw_stand(canvas: Canvas, livery: Livery, feet: Point, size: float) -> None:
    """A miniature's base, seen from the side."""
    base = art.base(livery, canvas.px(size * 0.56))
    canvas.image(pygame.transform.smoothscale(base, (base.width, base.height * 0.34)), feet)


def draw_upright(canvas: Canvas, look: str, feet: Point, size: float, way: int) -> None:
    canvas.image(art.miniature(look, canvas.px(size), way > 0), (feet[0], feet[1] - size * (_FEET - 0.5)))


def _draw_fighter(canvas: Canvas, table: Table, corner: Corner, effects: Effects, asked: bool) -> None:
    who, size, (x, y) = corner.who, corner.size, corner.feet
    look, livery = table.world.get(who, Figure).miniature, palette.livery(table.setup, table.side(who).id)
    x += corner.way * 90 * (1 - eased(effects.progress("bout")))
    draw_stand(canvas, livery, (x, y), size)
    if asked:
        halo, reach = VectorBatch(), canvas.px(size * 0.35)
        turns = (math.tau * n / 48 for n in range(48))
        oval = [
            (canvas.px(x) + reach * math.cos(t), canvas.px(y) + reach * 0.34 * math.sin(t)) for t in turns
        ]
        halo.shapes([oval], None, palette.GOLD, canvas.px(3))
        halo.onto(canvas.surface)
    if not in_fight(table, who):
        body = art.fallen(look, canvas.px(size * 0.8), True)
        canvas.image(pygame.transform.flip(body, corner.way > 0, False), (x, y - size * 0.1))
        return
    x -= corner.way * size * 0.22 * math.sin(math.pi * effects.progress(("lunge", who))) ** 2
    blows = [done for it, done in effects.each(Callout) if it.who == who and it.line.tone in ("harm", "bad")]
    reeling = max((1 - 3 * done for done in blows if done < 1 / 3), default=0)
    x += corner.way * size * 0.05 * reeling * math.sin(14 * reeling)
    draw_upright(canvas, look, (x, y), size, corner.way)
    if reeling:
        cut, (ax, ay), reach = (
            VectorBatch(),
            (canvas.px(x), canvas.px(y - size * 0.35)),
            canvas.px(size * 0.4),
        )
        blade = [
            (ax - reach, ay - reach * 0.7),
            (ax + reach * 0.1, ay - reach * 0.08),
            (ax + reach, ay + reach * 0.7),
        ]
        cut.shapes(
            [[*blade, (ax, ay + reach * 0.02)]], faded("#fff6d8", reeling), faded(palette.HARM, reeling), 2
        )
        cut.onto(canvas.surface, keep=False)


def _draw_tokens(canvas: Canvas, stage: FRect, corner: Corner, effects: Effects) -> None:
    if corner.fighter is None:
        return
    flights = [(flight, done) for flight, done in effects.each(Flight) if flight.who == corner.who]
    heaps: tuple[tuple[Pile, int | None], ...] = (
        ("bid", corner.fighter.bid or None),
        ("pool", corner.fighter.pool),
    )
    for pile, count in heaps:
        if count is not None:
            landed = max(0, count - sum(flight.count for flight, _ in flights if flight.goal == pile))
            draw_stacks(
                canvas, corner.pile(pile, stage), landed, corner.colour, corner.token_width, pile.title()
            )
    for flight, done in flights:
        count, way = min(flight.count, _MOST_IN_FLIGHT), (flight.source, flight.goal)
        for number in range(count):
            share = eased(done * 1.5 - 0.5 * number / count)
            x, y = along(tuple(corner.pile(pile, stage) for pile in way), share)
            picture = token(corner.colour, canvas.px(corner.token_width)).copy()
            there = 1 - share if flight.goal == "bank" else share if flight.source == "bank" else 1
            picture.set_alpha(round(255 * min(1, 3 * there)))
            canvas.image(picture, (x, y - 46 * math.sin(math.pi * share) - 5 * (number % 5)))

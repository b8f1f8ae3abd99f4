"""Draws a Preview: the modifiers one by one, and the exact odds."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.core.dice.notation import signed
from game.engine.previews import Chance, Preview, percent
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas

WIDTH = 272
_PAD, _MOST_CHANCES = 12, 5
_WIDEST_TEXT, _MOST_LINES = 380, 20
_AROUND = ((1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1))


def measure(canvas: Canvas, preview: Preview, room: float, titled: bool = True) -> float:
    with canvas.clipped(FRect()):
        return draw_body(canvas, preview, FRect(0, 0, room, 0), titled)


def covered(spot: FRect, things: Sequence[FRect]) -> float:
    """The total area of `things` that `spot` covers."""
    return sum(math.prod(spot.clip(things[number]).size) for number in spot.collidelistall(things))


def draw_clear_of(
    canvas: Canvas,
    preview: Preview,
    subject: FRect,
    within: FRect,
    spare: Sequence[FRect] = (),
    leash: float = 4,
) -> None:
    """Draws the card near `subject`, where it covers the least of that and of the `spare` rectangles.

    `leash` is the cost of each point of distance from the subject, counted as covered area.
    """
    width = WIDTH
    if not (preview.modifiers or preview.rows or preview.roll or preview.chances[1:]):
        words = [
            canvas.width(preview.subtitle, 13),
            *(canvas.width(text, 13) + 20 for text in preview.warnings),
        ]
        words += [canvas.width(chance.label, 13) + 64 for chance in preview.chances]
        width = min(WIDTH, round(max(canvas.width(preview.title, 15, True), *words) + 2 * _PAD + 4))
    card = FRect(0, 0, width, measure(canvas, preview, width - 2 * _PAD) + 2 * _PAD - 4)
    spots = [
        card.move_to(
            centerx=subject.centerx + across * ((subject.width + card.width) / 2 + gap),
            centery=subject.centery + down * ((subject.height + card.height) / 2 + gap),
        ).clamp(within.inflate(-8, -8))
        for gap in (8, 50, 100)
        for across, down in _AROUND
    ]
    # A tall card may fit nowhere close by.
    edges = within.inflate(-8, -8)
    across_view = range(round(edges.left), round(edges.right - card.width), 60)
    spots += [
        card.move_to(left=x, top=y) for x in across_view for y in (edges.top, edges.bottom - card.height)
    ]

    def hides(spot: FRect) -> float:
        return round(
            covered(spot, spare)
            + leash / 2 * covered(spot, [subject])
            + leash * math.dist(spot.center, subject.center)
        )

    card = min(spots, key=hides)
    canvas.plate(card, "#181411", "#6b5a45")
    draw_body(canvas, preview, card.inflate(-2 * _PAD, 4 - 2 * _PAD))


def draw_full_text(canvas: Canvas, text: str, subject: FRect) -> None:
    """Shows all of a text that was cut short, in a tip."""
    room = min(_WIDEST_TEXT, canvas.width(text, 13) + 2)
    height = len(canvas.wrap(text, room, 13)[:_MOST_LINES]) * 13 * LEADING
    card = FRect(subject.left - _PAD, subject.bottom + 6, room + 2 * _PAD, height + _PAD)
    if card.bottom > canvas.rect.bottom:
        card.bottom = subject.top - 6
    card.clamp_ip(canvas.rect.inflate(-8, -8))
    canvas.plate(card, "#181411", "#6b5a45")
    canvas.paragraph(text, (card.left + _PAD, card.top + _PAD / 2), room, 13, most=_MOST_LINES)


def draw_body(canvas: Canvas, preview: Preview, box: FRect, titled: bool = True) -> float:
    """Draws the contents of a card, and returns their height."""
    y = box.top

    def row(label: str, value: str, colour: str) -> None:
        nonlocal y
        taken = canvas.text(label, (box.left, y + 9), 13, palette.MUTED, room=box.width - 30).width
        if canvas.width(value, 13, True) > box.width - taken - 8:
            y += 17
        canvas.text(value, (box.right, y + 9), 13, colour, True, "midright", box.width)
        y += 18

    def rule() -> None:
        nonlocal y
        canvas.fill(FRect(box.left, y + 4, box.width, 1), palette.EDGE)
        y += 9

    if titled:
        canvas.text(preview.title, (box.left, y + 10), 15, palette.TEXT, True, room=box.width)
        y += 21
    if preview.subtitle:
        y += canvas.paragraph(preview.subtitle, (box.left, y), box.width, 13, palette.MUTED, 8)
    if (preview.modifiers or preview.roll) and y > box.top:
        rule()
    for modifier in preview.modifiers:
        row(
            modifier.source,
            signed(modifier.value) * bool(modifier.value),
            palette.GOOD if modifier.value > 0 else palette.BAD,
        )
    if preview.roll:
        y += canvas.paragraph(preview.roll, (box.left, y), box.width, 12)
    if preview.chances:
        y += 3 + _draw_chances(canvas, preview.chances, FRect(box.left, y + 3, box.width, 0))
    if preview.outcomes:
        y += _draw_outcomes(canvas, preview.outcomes, FRect(box.left, y, box.width, 0))
    if preview.rows and y > box.top:
        rule()
    for label, value, tone in preview.rows:
        row(label, value, palette.TONES[tone])
    for warning in preview.warnings:
        canvas.icon("warning", (box.left + 7, y + 13), 14)
        y += 4 + canvas.paragraph(warning, (box.left + 20, y + 4), box.width - 20, 13, palette.BAD, 6)
    return y - box.top


def _draw_chances(canvas: Canvas, chances: tuple[Chance, ...], box: FRect) -> float:
    """Draws the first chance large, and the rest after it. Returns the height taken."""
    x, y = box.left, box.top + 14
    for number, chance in enumerate(chances[:_MOST_CHANCES]):
        size, figure = 15 if number else 22, percent(chance.chance)
        if x + canvas.width(figure, size, True) + canvas.width(chance.label, 13) + 5 > box.right:
            x, y = box.left, y + 22
        x = canvas.text(figure, (x, y), size, palette.TONES[chance.tone], True).right + 5
        x = canvas.text(chance.label, (x, y + 1), 13).right + 16
    if more := len(chances[_MOST_CHANCES:]):
        y += 20
        canvas.text(f"and {more} more", (box.left, y), 12, palette.MUTED)
    return y + 15 - box.top


def _draw_outcomes(canvas: Canvas, outcomes: tuple[Chance, ...], box: FRect) -> float:
    possible = [outcome for outcome in outcomes if outcome.chance > 1e-12]
    x = box.left
    for number, outcome in enumerate(possible):
        colour = palette.TONES[outcome.tone]
        bar = FRect(x, box.top + 2, box.width * outcome.chance, 9)
        canvas.fill(bar, palette.EDGE if outcome.tone == "quiet" else colour)
        x = bar.right
        middle = box.left + box.width * (number + 0.5) / len(possible)
        canvas.text(percent(outcome.chance), (middle, box.top + 23), 14, colour, True, "center")
        canvas.text(outcome.label, (middle, box.top + 38), 11, palette.MUTED, anchor="center")
    return 46

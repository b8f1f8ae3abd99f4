"""A prompt: the question, the odds of saying yes, and the options."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.grid.geometry import Point
from game.engine.battle import Battle
from game.engine.decisions import Answer, Choose
from game.engine.ruleset import rules_of
from game.model.components import Figure
from game.ui.kit import art, odds_card, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns, grid

_WIDTH, _PAD, _STACKED = 360, 16, 6
_PLACES = ("midbottom", "bottomright", "bottomleft", "midright", "midleft")  # the top is for the dice


def place_prompt(box: FRect, view: FRect, spare: Sequence[FRect]) -> FRect:
    """Moves a prompt to the edge of the view where it covers the least of `spare`."""
    spots = [box.move_to(**{edge: getattr(view.inflate(-56, -24), edge)}) for edge in _PLACES]
    return min(spots, key=lambda spot: odds_card.covered(spot, spare))


def draw_prompt(
    canvas: Canvas,
    view: FRect,
    battle: Battle,
    spare: Sequence[FRect],
    answer: Callable[[Answer], None],
    stop_asking: Callable[[bool], None],
) -> None:
    decision, table = battle.pending, battle.table
    assert decision
    kind = rules_of(table).prompts.get(decision.kind)
    preview, room = battle.preview(decision.accept), _WIDTH - 2 * _PAD
    question = max(46, len(canvas.wrap(decision.text, room - 56, 14)[:5]) * 19 + 18)
    odds = odds_card.measure(canvas, preview, room, titled=False) + 10 if preview else 0
    options = decision.options[:1] + decision.options[1:][-9:]
    widest = max(canvas.width(option.label, 12, True) for option in options)
    across = 1 if widest > room / 2 - 14 and len(options) <= _STACKED else min(2, len(options))
    height = question + odds + math.ceil(len(options) / across) * 42 + 2 * _PAD + (24 if kind else -6)
    box = place_prompt(FRect(0, 0, _WIDTH, height), view, spare)
    colour = palette.livery(table.setup, decision.side).colour
    canvas.plate(box, "#1c1714f7", colour)
    canvas.hotspot(box, "prompt")
    left, y = box.left + _PAD, box.top + _PAD
    canvas.image(
        art.miniature(table.world.get(decision.who, Figure).miniature, canvas.px(50)), (left + 22, y + 22)
    )
    canvas.text(
        table.setup.side(decision.side).name.upper(), (left + 56, y + 4), 10, colour, True, room=room - 56
    )
    canvas.paragraph(decision.text, (left + 56, y + 13), room - 56, 14, most=5)
    y += question + 6
    if preview:
        odds_card.draw_body(canvas, preview, FRect(left, y, room, 0), titled=False)
    y += odds
    spots = (spot for row in grid(FRect(left, y, room, 0), 1, 36, 6) for spot in columns(row, across, 8))
    for number, (spot, option) in enumerate(zip(spots, options, strict=False)):
        click = partial(answer, Choose(option.key))
        tip = partial(battle.preview, Choose(option.key)) if number else None
        canvas.button(
            spot,
            option.label,
            click,
            tip,
            "plain" if number else "primary",
            size=12,
            id=f"option:{option.key}",
        )
    if kind:
        draw_stop_asking(canvas, (box.right - _PAD, box.bottom - 32), kind, stop_asking)


def draw_stop_asking(
    canvas: Canvas, top_right: Point, kind: str, stop_asking: Callable[[bool], None]
) -> None:
    right, top = top_right
    hint = "Gives this answer for this side from now on. You can change that in Settings."
    for number, word in enumerate(("Always", "Never")):
        spot, tip = FRect(right - 124 + number * 64, top, 60, 22), say(f"{kind}: {word.lower()}", hint)
        canvas.button(
            spot, word, partial(stop_asking, not number), tip, size=11, id="never" if number else "always"
        )
    canvas.text("Stop asking:", (right - 132, top + 11), 11, palette.FAINT, anchor="midright")

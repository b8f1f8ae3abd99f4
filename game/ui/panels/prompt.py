"""A prompt: the question, the odds of saying yes, and the options."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.grid.geometry import Point
from game.engine.battle import Battle
from game.engine.decisions import Answer, Choose
from game.model.components import Figure
from game.ui.kit import art, odds_card, palette
from game.ui.kit.canvas import Canvas, say

_WIDTH, _PAD, _STACKED = 360, 16, 6
_PLACES = ("midbottom", "bottomright", "bottomleft", "midright", "midleft")  # the top is for the dice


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
    kind = table.rules.prompts.get(decision.kind)
    preview, room = battle.preview(decision.accept), _WIDTH - 2 * _PAD
    question = max(46, len(canvas.wrap(decision.text, room - 56, 14)[:5]) * 19 + 18)
    odds = odds_card.measure(canvas, preview, room, titled=False) + 10 if preview else 0
    options = decision.options[:1] + decision.options[1:][-9:]
    widest = max(canvas.width(option.label, 12, True) for option in options)
    columns = 1 if widest > room / 2 - 14 and len(options) <= _STACKED else min(2, len(options))
    rows = -(-len(options) // columns)
    box = FRect(0, 0, _WIDTH, question + odds + rows * 42 + 2 * _PAD + (24 if kind else -6))
    inside = view.inflate(-56, -24)
    spots = [box.move_to(**{edge: getattr(inside, edge)}) for edge in _PLACES]
    box = min(spots, key=lambda spot: odds_card.covered(spot, spare))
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
    width = (room + 8) / columns
    for number, option in enumerate(options):
        spot = FRect(left + number % columns * width, y + number // columns * 42, width - 8, 36)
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
    hint = "Answer so from now on for this side. Settings can change it back."
    for number, word in enumerate(("Always", "Never")):
        spot, tip = FRect(right - 124 + number * 64, top, 60, 22), say(f"{kind}: {word.lower()}", hint)
        canvas.button(
            spot, word, partial(stop_asking, not number), tip, size=11, id="never" if number else "always"
        )
    canvas.text("Stop asking:", (right - 132, top + 11), 11, palette.FAINT, anchor="midright")

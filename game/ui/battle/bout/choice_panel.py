"""The choice that a bout waits on: each option with its exact odds."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from pygame import FRect

from game.engine.battle import Battle
from game.engine.contracts.bouts import BID
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.previews import Preview, percent
from game.ui.kit import art, odds_card, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns, grid

_BIDS_ON_A_PAGE, _WIDEST_BID, _LEGEND = 16, 88, 120
_MOST_CARDS, _WIDEST_CARD, _TWO_COLUMNS = 4, 560, 400
_NO_HIT = "This fighter can land no hit, so the lower figure is its danger. "


class ChoicePanel:
    """The options of one decision, with their odds cached."""

    def __init__(self, battle: Battle, decision: Decision, answer: Callable[[Answer], None]) -> None:
        self.decision, self._answer = decision, answer
        self._preview = cache(lambda option: battle.preview(Choose(option.key)))
        self._refusal = cache(lambda option: battle.check(Choose(option.key)))
        self._page = 0

    def choose(self, number: int) -> None:
        """Takes the bid of that size, or else the option in that place, counting from 1."""
        options = self.decision.options
        keyed = [option for option in options if option.key == str(number)]
        for option in keyed if self.decision.kind == BID else options[number - 1 : number]:
            if click := self._click(option):
                click()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        options = self.decision.options
        if self.decision.kind == BID:
            self._draw_bids(canvas, box)
        elif len(options) <= _MOST_CARDS:
            row = box.move_to(width=min(box.width, len(options) * _WIDEST_CARD))
            for spot, option in zip(columns(row, len(options), 10), options, strict=True):
                self._draw_card(canvas, spot, option)
        else:
            rows = -(-len(options) // _MOST_CARDS)
            height = min(44, box.height / rows)
            spots = (spot for row in grid(box, 1, height - 5, 5) for spot in columns(row, _MOST_CARDS, 8))
            for option, spot in zip(options, spots, strict=False):
                canvas.button(
                    spot,
                    option.label,
                    self._click(option),
                    partial(self._tip, option),
                    size=13,
                    id=f"option:{option.key}",
                )

    def _click(self, option: Option) -> Callable[[], None] | None:
        return None if self._refusal(option) else partial(self._answer, Choose(option.key))

    def _tip(self, option: Option) -> Preview | None:
        refusal = self._refusal(option)
        return say(option.label, refusal=refusal.reason)() if refusal else self._preview(option)

    def _draw_card(self, canvas: Canvas, box: FRect, option: Option) -> None:
        if preview := self._tip(option):
            canvas.plate(box, palette.NIGHT, palette.RAISED)
            body = FRect(box.left + 12, box.top + 38, box.width - 24, box.height - 39)
            parts = [preview]
            if preview.outcomes and body.width > _TWO_COLUMNS:
                odds = Preview("", chances=preview.chances, outcomes=preview.outcomes)
                parts = [odds, replace(preview, chances=(), outcomes=())]
            for spot, part in zip(columns(body, len(parts), 18), parts, strict=True):
                if (gist := _shortened(canvas, part, spot)) != part:
                    canvas.hotspot(box, tip=partial(self._tip, option))
                with canvas.clipped(spot):
                    odds_card.draw_body(canvas, gist, spot, titled=False)
        canvas.button(
            box.move_to(height=34),
            option.label,
            self._click(option),
            None,
            "primary",
            id=f"option:{option.key}",
        )

    def _draw_bids(self, canvas: Canvas, box: FRect) -> None:
        options = self.decision.options[::-1]
        pages, page = (
            -(-len(options) // _BIDS_ON_A_PAGE),
            options[self._page * _BIDS_ON_A_PAGE :][:_BIDS_ON_A_PAGE],
        )
        chart = FRect(
            box.left + _LEGEND, box.top, min(box.width - _LEGEND, len(page) * _WIDEST_BID), box.height
        )
        if pages > 1:
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            label = "Fewer…" if self._page == pages - 1 else "More…"
            canvas.button(
                FRect(box.left, box.bottom - 28, _LEGEND - 12, 28), label, turn, size=12, id="more_bids"
            )
        # A Shaken fighter cannot hit, so it is shown its chance of being hit instead.
        shown = (self._preview(option) for option in page)
        danger = int(not any(it.chances[0].chance for it in shown if it and it.chances))
        for spot, option in zip(columns(chart, len(page), 5), page, strict=True):
            self._draw_bid(canvas, spot, option, danger)
        if (first := self._preview(page[0])) is None:
            return
        canvas.text("Wins the exchange", (box.left, box.top + 13), 12, palette.GOOD, room=_LEGEND - 4)
        for number, outcome in enumerate(reversed(first.outcomes)):
            y = box.top + 39 + 18 * number
            canvas.plate(FRect(box.left, y - 6, 12, 12), _tone_colour(outcome.tone), palette.EDGE)
            canvas.text(outcome.label, (box.left + 18, y), 12, palette.MUTED)
        for chance in first.chances[danger : danger + 1]:
            canvas.text(
                chance.label, (box.left, box.bottom - 41), 12, _chance_colour(danger), room=_LEGEND - 4
            )
        why = _NO_HIT * bool(danger and first.chances)
        caveat = f"{why}{first.subtitle} Point at a bid for more.".strip()
        canvas.hotspot(
            FRect(box.topleft, (_LEGEND - 4, box.height - 30)), tip=say("The odds of each bid", caveat)
        )
        if (room := box.right - chart.right - 20) > 130:
            canvas.paragraph(caveat, (chart.right + 20, box.top + 4), min(room, 260), 12, palette.MUTED, 8)

    def _draw_bid(self, canvas: Canvas, box: FRect, option: Option, danger: int) -> None:
        hot, preview = canvas.hovering(box), self._preview(option) or Preview("")
        canvas.plate(box, palette.RAISED if hot else palette.NIGHT, palette.GOLD if hot else palette.RAISED)
        bar = FRect(box.left + 8, box.top + 25, box.width - 16, box.height - (77 if preview.chances else 60))
        y = bar.bottom
        for outcome in preview.outcomes:
            y -= bar.height * outcome.chance
            if outcome.chance * bar.height > 0.3:
                canvas.fill(
                    FRect(bar.left, y, bar.width, bar.height * outcome.chance), _tone_colour(outcome.tone)
                )
        for odds, y, colour in (
            (preview.outcomes, box.top + 13, palette.GOOD),
            (preview.chances[danger:], box.bottom - 41, _chance_colour(danger)),
        ):
            if odds:
                canvas.text(percent(odds[0].chance), (box.centerx, y), 14, colour, True, "center")
        id = f"option:{option.key}"
        label, foot = f"Bid {option.key}", FRect(box.left, box.bottom - 30, box.width, 30)
        canvas.button(
            foot, label if box.width > 60 else option.key, self._click(option), None, "primary", id=id
        )
        canvas.hotspot(box, id, self._click(option), tip=partial(self._tip, option), label=label)


def _chance_colour(danger: int) -> str:
    return palette.HARM if danger else palette.GOLD


def _tone_colour(tone: str) -> str:
    if tone == "good":
        return palette.GOOD
    return art.mixed(palette.NIGHT, palette.HARM, 0.45) if tone in ("bad", "harm") else palette.FAINT


def _shortened(canvas: Canvas, preview: Preview, body: FRect) -> Preview:
    """The preview cut down to fit, keeping the odds longest."""
    bare = replace(preview, modifiers=(), roll="")
    shorter = [preview, replace(preview, roll=""), bare, replace(bare, subtitle="")]
    shorter += [replace(shorter[-1], rows=bare.rows[:count]) for count in reversed(range(len(bare.rows)))]
    fitting = (it for it in shorter if odds_card.measure(canvas, it, body.width, titled=False) <= body.height)
    return next(fitting, replace(shorter[-1], chances=bare.chances[:1]))

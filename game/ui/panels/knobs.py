"""The choices that go with the weapon in hand, or with whatever is being aimed."""

from functools import partial

from pygame import FRect

from game.engine.actions import Knob
from game.ui.choices import Choices
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say

_HEADING, _ROW, _LIST_ROW, _LIST_ROWS = 22, 29, 26, 14


class KnobPanel:
    def __init__(self) -> None:
        self.open: str | None = None  # the knob whose values are listed
        self._anchor = FRect()

    def height(self, choices: Choices | None) -> float:
        offer = choices.active if choices else None
        if not (choices and offer and offer.knobs) or (offer.refusal and not choices.armed):
            return 0
        return _HEADING + _ROW * -(-len(offer.knobs) // 2) + 4

    def draw(self, canvas: Canvas, box: FRect, choices: Choices) -> None:
        offer = choices.active
        assert offer
        canvas.fill(FRect(box.topleft, (box.width, 1)), palette.EDGE)
        canvas.text(offer.label, (box.left + 12, box.top + 12), 12, palette.GOLD, True, room=box.width - 24)
        width = (box.width - 12) / 2
        for number, knob in enumerate(offer.knobs):
            alone = number == len(offer.knobs) - 1 and number % 2 == 0
            spot = FRect(
                box.left + 8 + number % 2 * width,
                box.top + _HEADING + number // 2 * _ROW,
                width * (1 + alone) - 4,
                _ROW - 4,
            )
            value = offer.tuning[knob.key]
            label, tip = f"{knob.label}: {value}", say(f"{knob.label}: {value}", knob.hint)
            click = partial(self._turn, choices, knob, value)
            canvas.button(
                spot, label, click, None if self.open else tip, chosen=value != knob.values[0], size=11
            )
            self._anchor = spot if self.open == knob.key else self._anchor

    def draw_list(self, canvas: Canvas, choices: Choices) -> None:
        offer = choices.active
        knob = next((knob for knob in offer.knobs if knob.key == self.open), None) if offer else None
        if offer is None or knob is None:
            return
        rows = min(len(knob.values), _LIST_ROWS)
        box = FRect(0, 0, 150 * -(-len(knob.values) // rows) + 8, rows * _LIST_ROW + 8)
        box.bottomright = (self._anchor.right, self._anchor.top - 4)
        canvas.hotspot(canvas.rect, "outside the list", partial(setattr, self, "open", None))
        canvas.plate(box, "#1c1714", "#6b5a45")
        for number, value in enumerate(knob.values):
            spot = FRect(
                box.left + 4 + number // rows * 150, box.top + 4 + number % rows * _LIST_ROW, 150, _LIST_ROW
            )
            chosen = value == offer.tuning[knob.key]
            canvas.button(
                spot, value, partial(self._set, choices, knob, value), style="row", chosen=chosen, size=13
            )

    def _turn(self, choices: Choices, knob: Knob, value: str) -> None:
        """Two values are toggled; more are listed."""
        if len(knob.values) == 2:
            choices.tune(knob.key, knob.values[value == knob.values[0]])
        else:
            self.open = knob.key

    def _set(self, choices: Choices, knob: Knob, value: str) -> None:
        self.open = None
        choices.tune(knob.key, value)

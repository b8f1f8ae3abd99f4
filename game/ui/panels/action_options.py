"""The choices that go with the weapon in hand, or with whatever is being aimed."""

from functools import partial

from pygame import FRect

from game.engine.actions import ActionOption
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.table.choices import Choices

_HEADING, _ROW, _LIST_ROW, _LIST_ROWS = 22, 29, 26, 14
_LIST_WIDTH = 280


class ActionOptionsPanel:
    def __init__(self) -> None:
        self.open: str | None = None  # the option whose values are listed
        self._anchor = FRect()

    def height(self, choices: Choices | None) -> float:
        offer = choices.active if choices else None
        if not (choices and offer and offer.options) or (offer.refusal and not choices.armed):
            return 0
        return _HEADING + _ROW * -(-len(offer.options) // 2) + 4

    def draw(self, canvas: Canvas, box: FRect, choices: Choices) -> None:
        offer = choices.active
        assert offer
        canvas.fill(FRect(box.topleft, (box.width, 1)), palette.EDGE)
        room, y = box.width - 24, box.top + 12
        room -= canvas.text(offer.label, (box.left + 12, y), 12, palette.GOLD, True, room=room).width + 12
        if offer.menu == "power":  # its cost follows the choices
            cost = offer.hint if canvas.width(offer.hint, 11) <= room else offer.hint.split(" · ")[-1]
            canvas.text(cost, (box.right - 12, y), 11, palette.MUTED, False, "midright", room)
        rows = Rows(box.inflate(-16, 0).move(0, _HEADING), gap=4)
        for first in range(0, len(offer.options), 2):
            pair = offer.options[first : first + 2]
            for spot, option in zip(columns(rows.take(_ROW - 4), len(pair)), pair, strict=True):
                self._draw_option(canvas, spot, choices, option, offer.tuning[option.key])

    def _draw_option(
        self, canvas: Canvas, spot: FRect, choices: Choices, option: ActionOption, value: str
    ) -> None:
        """Two values are toggled; more are listed."""
        label, listed = f"{option.label}: {value}", len(option.values) > 2
        other = option.values[value == option.values[0]]
        refusal = "" if listed else _refusal(choices, option, other)
        click = (
            partial(setattr, self, "open", option.key) if listed else partial(choices.tune, option.key, other)
        )
        hint = option.hint or f"Choose from: {' · '.join(option.values)}"
        canvas.button(
            spot,
            label,
            None if refusal else click,
            None if self.open else say(label, hint, refusal),
            chosen=value != option.values[0],
            size=11,
            opens=listed and canvas.width(label, 11, True) < spot.width - 26,
            id=f"setting:{option.key}",
        )
        self._anchor = spot if self.open == option.key else self._anchor

    def draw_list(self, canvas: Canvas, choices: Choices) -> None:
        offer = choices.active
        option = (
            next((option for option in offer.options if option.key == self.open), None) if offer else None
        )
        if offer is None or option is None:
            return
        across = max(1 + (len(option.values) > 5), -(-len(option.values) // _LIST_ROWS))
        rows, width = -(-len(option.values) // across), max(_LIST_WIDTH / across, 140)
        room = width * across - 20
        heading = 30 + (len(canvas.wrap(option.hint, room, 12)) * 12 * LEADING + 4 if option.hint else 0)
        box = FRect(0, 0, width * across + 8, heading + rows * _LIST_ROW + 4)
        box.bottomright = (canvas.rect.right - 6, self._anchor.top - 4)
        canvas.hotspot(canvas.rect, "outside_list", partial(setattr, self, "open", None), role="veil")
        canvas.plate(box, "#1c1714", "#6b5a45")
        canvas.hotspot(box)
        canvas.text(option.label, (box.left + 14, box.top + 16), 13, palette.GOLD, True, room=room)
        canvas.paragraph(option.hint, (box.left + 14, box.top + 27), room, 12, palette.MUTED)
        for number, value in enumerate(option.values):
            column, row = divmod(number, rows)
            spot = FRect(box.left + 4 + column * width, box.top + heading + row * _LIST_ROW, width, _LIST_ROW)
            refusal = _refusal(choices, option, value)
            click = None if refusal else partial(self._set, choices, option, value)
            tip = say(f"{option.label}: {value}", refusal=refusal) if refusal else None
            canvas.button(
                spot, value, click, tip, "row", value == offer.tuning[option.key], 13, id=f"value:{value}"
            )

    def _set(self, choices: Choices, option: ActionOption, value: str) -> None:
        self.open = None
        choices.tune(option.key, value)


def _refusal(choices: Choices, option: ActionOption, value: str) -> str:
    """Why this value would spoil an offer that can be taken as it is."""
    assert choices.active
    refusal = None if choices.active.refusal else choices.tried(option.key, value).refusal
    return refusal.reason if refusal else ""

"""Small controls that many panels use."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Style, say
from game.ui.kit.layout import Rows, columns

T = TypeVar("T")


def heading(canvas: Canvas, row: FRect, text: str) -> None:
    canvas.text(text.upper(), row.midleft, 11, palette.GOLD, True, room=row.width)


def panel_rows(box: FRect) -> Rows:
    """Rows inside a sidebar panel's margins."""
    return Rows(box.inflate(-24, -16), gap=5)


def button(
    canvas: Canvas,
    spot: FRect,
    label: str,
    click: Callable[[], object] | None,
    hint: str = "",
    why_not: str = "",
    chosen: bool = False,
    size: float = 12,
    style: Style = "plain",
    *,
    id: str,
) -> None:
    """A button whose tip is `hint`. With a `why_not` it is disabled, and its tip says that too."""
    tip = say(label, hint, why_not) if hint or why_not else None
    canvas.button(spot, label, None if why_not else click, tip, style, chosen, size, id=id)


def _columns_for(canvas: Canvas, row: FRect, labels: Sequence[str], size: float) -> list[FRect]:
    """Equal columns, unless a label would not fit: then each is sized to its label."""
    spots, needs = columns(row, len(labels)), [canvas.width(label, size, True) + 11 for label in labels]
    spare = sum(spot.width for spot in spots) - sum(needs)
    if spare >= 0 and max(needs) > spots[0].width:
        left = row.left
        for spot, need in zip(spots, needs, strict=True):
            spot.left, spot.width = left, need + spare / len(spots)
            left = spot.right + 4
    return spots


def one_of(
    canvas: Canvas,
    row: FRect,
    choices: Sequence[tuple[str, T]],
    chosen: T,
    choose: Callable[[T], object],
    hint: str = "",
    size: float = 12,
    *,
    id: str,
) -> None:
    """A row of buttons, one of them chosen. Each has the id "<id>:<value>"."""
    for spot, (label, value) in zip(
        _columns_for(canvas, row, [label for label, _ in choices], size), choices, strict=True
    ):
        click = partial(choose, value)
        button(canvas, spot, label, click, hint, chosen=value == chosen, size=size, id=f"{id}:{value}")


def switch(
    canvas: Canvas,
    row: FRect,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    hint: str = "",
    *,
    id: str,
) -> None:
    track = FRect(row.left, row.centery - 8, 30, 16)
    canvas.plate(track, "#54431f" if on else palette.NIGHT, palette.GOLD if on else palette.EDGE)
    knob, colour = (
        FRect(track.left + (16 if on else 2), track.top + 2, 12, 12),
        palette.TONES["gold" if on else "quiet"],
    )
    canvas.plate(knob, colour, colour)
    canvas.text(label, (track.right + 8, row.centery), 13, room=row.width - 38)
    canvas.hotspot(row, id, partial(change, not on), tip=say(label, hint) if hint else None, label=label)


def stepper(
    canvas: Canvas,
    row: FRect,
    label: str,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    shown: str = "",
    *,
    id: str,
) -> None:
    """A number between two buttons, whose ids are "<id>:less" and "<id>:more"."""
    name, less, number, more = columns(row, [None, row.height, 40, row.height])
    canvas.text(label, name.midleft, 13, room=name.width)
    canvas.text(shown or str(value), number.center, 14, bold=True, anchor="center", room=46)
    for spot, sign, step, way, limit in ((less, "−", -1, "less", "least"), (more, "+", 1, "more", "most")):
        wanted = value + step * allowed.step
        click = partial(change, wanted) if wanted in allowed else None
        tip = None if click else say(label, refusal=f"That is the {limit} it can be.")
        canvas.button(spot, sign, click, tip, id=f"{id}:{way}")


class Scroller:
    """The scroll position of a list of equal rows."""

    def __init__(self) -> None:
        self.first = 0

    def rows(
        self, canvas: Canvas, box: FRect, items: Sequence[T], height: float
    ) -> Iterator[tuple[FRect, T]]:
        fitting = max(1, int(box.height // height))
        last = max(0, len(items) - fitting)
        self.first = max(0, min(self.first, last))
        canvas.hotspot(box, scroll=self._scroll)
        if last:
            track = FRect(box.right - 6, box.top, 6, fitting * height)
            length = max(20, track.height * fitting / len(items))
            thumb = FRect(track.left, track.top + (track.height - length) * self.first / last, 6, length)
            canvas.fill(track, palette.NIGHT)
            canvas.fill(thumb, palette.FAINT)
            bar = Rows(track.inflate(6, 0))
            above = bar.take(thumb.centery - track.top)
            canvas.hotspot(above, "page_up", partial(self._scroll, fitting), role="pointer only")
            canvas.hotspot(bar.rest, "page_down", partial(self._scroll, -fitting), role="pointer only")
        for number, item in enumerate(items[self.first : self.first + fitting]):
            yield FRect(box.left, box.top + number * height, box.width - 10 * bool(last), height), item

    def cells(
        self, canvas: Canvas, box: FRect, items: Sequence[T], across: int, height: float, gap: float = 4
    ) -> Iterator[tuple[FRect, T]]:
        """Like `rows`, with several items on each row. `height` includes the gap."""
        lines = [items[first : first + across] for first in range(0, len(items), across)]
        for row, line in self.rows(canvas, box, lines, height):
            yield from zip(columns(row.inflate(0, -gap), across, gap), line, strict=False)

    def _scroll(self, notches: int) -> None:
        self.first -= notches

"""The Saga editor's page of weapons, armour and items."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.play.saga.draft import Blank, SagaDraft
from game.play.saga.equipment import CATEGORIES, GearForm, holdings, offers
from game.play.savage.training import Choice
from game.ui.characters.builder.parts import SPLIT, ChoiceList, OwnedList, Tab, choice_button, titled
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import heading, one_of
from game.ui.screen import Host

_ADJUST = "Adjust"
_NOTHING = "Nothing yet. Take something from the right; Adjust then changes its name and numbers."


class Gear(Tab[SagaDraft]):
    title = "Gear"

    def __init__(self, host: Host, draft: SagaDraft) -> None:
        super().__init__(host, draft)
        self._has, self._offers, self._category = (
            OwnedList(),
            ChoiceList("Search the library"),
            next(iter(CATEGORIES)),
        )

    def status(self) -> tuple[str, bool]:
        return f"{len(self.draft.seen(holdings))} carried", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), carried = map(Rows, columns(box, SPLIT, 20)), self.draft.seen(holdings)
        adjusting = self._category == _ADJUST
        titled(
            canvas, left.take(20, 6), "Carried", "click one to adjust it" * (adjusting and len(carried) > 1)
        )
        self._has.draw(canvas, left.rest, carried, _NOTHING, len(carried) * adjusting)
        tabs = [(each, each) for each in (*CATEGORIES, _ADJUST)]
        one_of(
            canvas,
            right.take(28, 10 if adjusting else 6),
            tabs,
            self._category,
            self._turn_to,
            size=13,
            id="tab",
        )
        if not adjusting:
            self._offers.draw(canvas, right.rest, self.draft.seen(offers, self._category))
        elif carried:
            self._draw_form(canvas, Rows(right.rest, gap=6), GearForm(self.draft, self._has.picked))
        else:
            canvas.text("It carries nothing to adjust.", right.rest.move(10, 22).topleft, 13, palette.MUTED)

    def _turn_to(self, shelf: str) -> None:
        self._category = shelf
        self._offers.find("")

    def _draw_form(self, canvas: Canvas, rows: Rows, form: GearForm) -> None:
        name, *numbers = form.blanks()
        self._draw_blanks(canvas, rows.take(48), [name], 1)
        self._draw_blanks(canvas, rows.take(108 if form.weapon else 54), numbers, 3)
        if form.kinds() and not form.weapon:
            heading(canvas, rows.take(20, 2), "Weight")
        _draw_choices(canvas, rows.take(30), form.kinds())
        if not form.weapon:
            return
        _draw_choices(canvas, rows.take(30, 14), form.flags())
        heading(canvas, rows.take(20, 2), "Persistent condition")
        self._draw_blanks(canvas, rows.take(48, 8), form.affliction(), 3)
        _draw_choices(canvas, rows.take(30), form.defenses())
        first = form.in_hand()
        choice_button(canvas, rows.take_last(34), first._replace(take=self._holding(first)), id="in_hand")

    def _holding(self, choice: Choice) -> Callable[[], None]:
        def take() -> None:
            choice.take()
            self._has.picked = 0

        return take

    def _draw_blanks(self, canvas: Canvas, box: FRect, blanks: Sequence[Blank], across: int) -> None:
        rows = Rows(box, gap=6)
        cells = (cell for _ in blanks[::across] for cell in columns(rows.take(48), across, 8))
        for cell, blank in zip(cells, blanks, strict=False):
            canvas.text(blank.label, (cell.left + 2, cell.top + 8), 12, palette.MUTED)
            self.checked(canvas, Rows(cell).take_last(30), *blank, id=f"field:{blank.label}")


def _draw_choices(canvas: Canvas, row: FRect, choices: Sequence[tuple[Choice, bool]]) -> None:
    for spot, (choice, chosen) in zip(columns(row, len(choices) or 1), choices, strict=False):
        choice_button(canvas, spot, choice, chosen)

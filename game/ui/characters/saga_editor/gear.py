"""The Saga editor's page of weapons, armour and items."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.play.saga.outfit import SHELVES, GearForm, holdings, offers
from game.play.saga.workshop import Blank, SagaWorkshop
from game.play.savage.training import Choice
from game.ui.characters.builder.parts import Holdings, Offers, Tab, band, below, halves, offer_button, titled
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.kit.widgets import heading, one_of
from game.ui.screen import Host

_ADJUST = "Adjust"
_NOTHING = "Nothing yet. Take something from the right; Adjust then changes its name and figures."


class Gear(Tab[SagaWorkshop]):
    title = "Gear"

    def __init__(self, host: Host, shop: SagaWorkshop) -> None:
        super().__init__(host, shop)
        self._has, self._offers, self._shelf = Holdings(), Offers("Search the library"), next(iter(SHELVES))

    def status(self) -> tuple[str, bool]:
        return f"{len(self.shop.seen(holdings))} carried", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), rows = halves(box), self.shop.seen(holdings)
        adjusting = self._shelf == _ADJUST
        titled(canvas, band(left, 0, 20), "Carried", "click one to adjust it" * (adjusting and len(rows) > 1))
        self._has.draw(canvas, below(left, 26), rows, _NOTHING, len(rows) * adjusting)
        tabs = [(each, each) for each in (*SHELVES, _ADJUST)]
        one_of(canvas, band(right, 0, 28), tabs, self._shelf, self._turn_to, size=13)
        if not adjusting:
            self._offers.draw(canvas, below(right, 34), self.shop.seen(offers, self._shelf))
        elif rows:
            self._draw_form(canvas, below(right, 38), GearForm(self.shop, self._has.picked))
        else:
            canvas.text("It carries nothing to adjust.", (right.left + 10, right.top + 60), 13, palette.MUTED)

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self._offers.find("")

    def _draw_form(self, canvas: Canvas, box: FRect, form: GearForm) -> None:
        name, *numbers = form.blanks()
        self._draw_blanks(canvas, band(box, 0, 48), [name], 1)
        self._draw_blanks(canvas, band(box, 54, 48), numbers, 3)
        _draw_choices(canvas, band(box, 168 if form.weapon else 114, 30), form.kinds())
        if not form.weapon:
            return
        _draw_choices(canvas, band(box, 204, 30), form.flags())
        heading(canvas, band(box, 248, 20), "Persistent condition")
        self._draw_blanks(canvas, band(box, 270, 48), form.affliction(), 3)
        _draw_choices(canvas, band(box, 326, 30), form.defenses())
        first = form.in_hand()
        offer_button(
            canvas, below(box, box.height - 34), first.label, first._replace(take=self._holding(first))
        )

    def _holding(self, choice: Choice) -> Callable[[], None]:
        def take() -> None:
            choice.take()
            self._has.picked = 0

        return take

    def _draw_blanks(self, canvas: Canvas, row: FRect, blanks: Sequence[Blank], across: int) -> None:
        for number, blank in enumerate(blanks):
            cell = columns(row.move(0, 54 * (number // across)), across, 8)[number % across]
            canvas.text(blank.label, (cell.left + 2, cell.top + 8), 12, palette.MUTED)
            self.checked(canvas, below(cell, 18), *blank)


def _draw_choices(canvas: Canvas, row: FRect, choices: Sequence[tuple[Choice, bool]]) -> None:
    for spot, (choice, chosen) in zip(columns(row, len(choices) or 1), choices, strict=False):
        offer_button(canvas, spot, choice.label, choice, chosen=chosen)

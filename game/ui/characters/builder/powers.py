"""The page for powers, with their Trappings and Limitations."""

from functools import partial

from pygame import FRect

from game.play.savage.building import arcana
from game.play.savage.training import TRAPPINGS, Choice
from game.ui.characters.builder.features import ListTab
from game.ui.characters.builder.parts import SPLIT, choice_button, titled, tone
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Columns, Rows, columns
from game.ui.kit.widgets import heading


class Powers(ListTab):
    title, prompt = "Powers", "Search the powers"

    def status(self) -> tuple[str, bool]:
        if self.draft.build and any(self.draft.budgets["powers"]):
            return self.left("powers")
        return f"{len(self.draft.character.powers)} known" if self.draft.character.powers else "None", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft = map(Rows, columns(box, SPLIT, 20)), self.draft
        known = draft.seen(arcana.powers)
        titled(canvas, left.take(20, 4), "Its powers", arcana.casting(draft))
        none = "Powers come with an Arcane Background, which is an Edge."
        none = "Take powers from the list." if arcana.casting(draft) or not draft.build else none
        details = left.take_last(178, 8) if known else None
        self.owned.draw(canvas, left.rest, known, none, len(known))
        if details:
            self._draw_details(canvas, Rows(details), self.owned.picked)
        spare = draft.budgets["powers"].left if draft.build else 0
        titled(canvas, right.take(20, 4), "Take a power", self.status()[0] * bool(draft.build), tone(spare))
        self.offers.draw(canvas, right.rest, draft.seen(arcana.power_offers))

    def _draw_details(self, canvas: Canvas, rows: Rows, place: int) -> None:
        """The picked power's name, Trapping and Limitation."""
        power, change = self.draft.character.powers[place], partial(arcana.set_power_text, self.draft, place)
        name, trapping = map(Rows, columns(rows.take(52, 6), 2, 8))
        heading(canvas, name.take(20, 2), "Its name")
        heading(canvas, trapping.take(20, 2), "Trapping")
        self.checked(canvas, name.rest, "Power's name", power.name, partial(change, "name"), id="name")
        trap, limit = partial(change, "trapping"), partial(change, "limitation")
        self.checked(canvas, trapping.rest, "Trapping", power.trapping, trap, "any word", id="trapping")
        spots, widths = (
            Columns(rows.take(26, 10), gap=3),
            [canvas.width(word, 11, True) for word in TRAPPINGS],
        )
        margin = (spots.rest.width + 3 - sum(widths)) / len(widths) - 3
        for word, width in zip(TRAPPINGS, widths, strict=True):
            spot, on = spots.take(width + margin), power.trapping == word
            canvas.button(
                spot, word, partial(trap, "" if on else word), chosen=on, size=11, id=f"trapping:{word}"
            )
        titled(canvas, rows.take(20, 2), "Limitation", "a point cheaper, down to 1")
        usual = arcana.limitations_for(power)
        for spot, (label, word) in zip(columns(rows.take(26, 6), len(usual)), usual.items(), strict=True):
            choice = Choice(label, "", arcana.limitation_lack(power, word), partial(limit, word))
            choice_button(canvas, spot, choice, power.limitation == word, id=f"limitation:{word}")
        hint = "or your own, such as “strength only”"
        self.checked(canvas, rows.take(30), "Limitation", power.limitation, limit, hint, id="limitation")

"""The Saga editor's pages, but for the gear."""

from functools import partial

from pygame import FRect

from game.play.saga.workshop import KINDS, SIZES, SagaWorkshop
from game.ui.characters.builder.identity import Identity
from game.ui.characters.builder.parts import Holdings, Offers, Tab, band, below, halves, offer_button, titled
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.kit.widgets import heading, one_of, stepper, switch
from game.ui.screen import Host

_SIZE = "Large covers 2×2 squares and adds 5 to the threshold; Huge, 3×3 and 10."
_OUTRIGHT = (
    "For creatures, robots and objects, or hit points that you rolled. A number typed here replaces the "
    "derived one, whatever the level, scores and armour. Empty a box to have it derived again."
)


class Concept(Identity[SagaWorkshop]):
    def miniatures(self) -> tuple[str, ...]:
        return self.shop.miniatures()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop, now = halves(box), self.shop, self.shop.state
        self.draw_name(canvas, left)
        heading(canvas, band(left, 70, 20), "Class and level")
        spots = (*columns(band(left, 94, 30), 3), *columns(band(left, 128, 30), 3))
        for spot, choice in zip(spots, shop.classes(), strict=True):
            offer_button(canvas, spot, choice.label, choice, chosen=choice.label == now.calling.title())
        stepper(canvas, band(left, 166, 28), *shop.level()[:4])
        heading(canvas, band(left, 204, 20), "Size and kind")
        for down, key, words, hint in ((228, "size", SIZES, _SIZE), (262, "kind", KINDS, "")):
            choices = [(word.title(), word) for word in words]
            one_of(canvas, band(left, down, 30), choices, getattr(now, key), partial(shop.set, key), hint)
        heading(canvas, band(left, 304, 20), "Notes")
        self.draw_note_fields(canvas, below(left, 328))
        self.draw_looks(canvas, right)


class Abilities(Tab[SagaWorkshop]):
    title = "Abilities"

    def status(self) -> tuple[str, bool]:
        return f"{len(self.shop.state.trained)} trained", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        left, right = halves(box)
        titled(canvas, band(left, 0, 20), "Ability scores")
        for number, dial in enumerate(self.shop.scores()):
            row, modifier = band(left, 26 + 76 * number, 70), self.shop.sheet.scores[number][2]
            canvas.plate(row, palette.NIGHT, palette.RAISED)
            inner = row.inflate(-24, -18)
            stepper(canvas, band(inner, 0, 30), *dial[:4])
            canvas.text(dial.detail, (inner.left, inner.bottom - 8), 12, palette.MUTED)
            canvas.text(
                f"modifier {modifier}",
                (inner.right - 54, inner.bottom - 8),
                12,
                palette.GOLD,
                anchor="center",
            )
        titled(canvas, band(right, 0, 20), "Trained skills", "training adds 5")
        for number, skill in enumerate(self.shop.skills()):
            row = band(right, 26 + 32.4 * number, 29)
            canvas.plate(row, palette.NIGHT, palette.RAISED)
            switch(canvas, row.inflate(-20, 0), *skill[:4])
            colour = palette.GOLD if skill.on else palette.MUTED
            canvas.text(skill.note, (row.right - 12, row.centery), 14, colour, skill.on, "midright")


class Talents(Tab[SagaWorkshop]):
    title = "Talents"

    def __init__(self, host: Host, shop: SagaWorkshop) -> None:
        super().__init__(host, shop)
        self._has, self._offers = Holdings(), Offers("Search feats and talents")

    def status(self) -> tuple[str, bool]:
        return f"{len(self.shop.state.talents)} taken", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        left, right = halves(box)
        titled(canvas, band(left, 0, 20), "Its feats and talents")
        self._has.draw(
            canvas, below(left, 26), self.shop.talents(), "None yet. Click one at the right to take it."
        )
        self._offers.draw(canvas, right, self.shop.talent_offers())


class Figures(Tab[SagaWorkshop]):
    title = "Numbers"

    def status(self) -> tuple[str, bool]:
        given = sum(bool(blank.text) for blank in self.shop.seen(SagaWorkshop.figures))
        return f"{given} given" if given else "All derived", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        titled(canvas, band(box, 0, 20), "Given outright")
        canvas.paragraph(_OUTRIGHT, (box.left, box.top + 26), box.width, 13, palette.MUTED)
        for number, blank in enumerate(self.shop.seen(SagaWorkshop.figures)):
            row = columns(band(box, 80 + 62 * (number % 5), 54), 2, 20)[number // 5]
            canvas.plate(row, palette.RAISED, palette.GOLD if blank.text else palette.RAISED)
            canvas.text(blank.label, (row.left + 14, row.centery - 9), 14, bold=True)
            canvas.text(f"Derived: {blank.hint}", (row.left + 14, row.centery + 11), 12, palette.MUTED)
            self.checked(canvas, FRect(row.right - 134, row.top + 11, 120, 32), *blank)

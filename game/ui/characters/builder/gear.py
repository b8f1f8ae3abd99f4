"""The page for gear, and the dialog in which a GM types an attack."""

from functools import partial

from pygame import FRect

from game.content.savage.builds import MOST_DOLLARS
from game.play.savage.building import equipment, summary
from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.equipment import CATEGORIES, SHAPES, AttackForm
from game.play.savage.building.traits import whole
from game.ui.characters.builder.features import ListTab, draw_purchase
from game.ui.characters.builder.parts import SPLIT, choice_button, titled, tone
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import heading, one_of, switch
from game.ui.screen import Host

_MOST_POUNDS = 100_000
_FIELDS = (
    (
        ("name", "Name", "Name"),
        ("damage", "Damage", "Str+d6"),
        ("range", "Range", "12/24/48"),
        ("damage_type", "Damage type", "fire"),
    ),
    (
        ("ap", "AP", "AP"),
        ("reach", "Reach", "Reach"),
        ("rof", "Rate of Fire", "RoF"),
        ("shots", "Shots", "Shots"),
        ("uses", "Uses", "Uses"),
        ("fixed_damage", "In a bout", "Damage"),
    ),
)
_SWITCHES = {"natural": "Natural", "two_handed": "Two hands", "evadable": "Can be evaded", "stun": "Stuns"}


class Gear(ListTab):
    title, prompt = "Gear", "Search all the gear"
    _category = CATEGORIES[0]

    def status(self) -> tuple[str, bool]:
        return summary.funds_text(self.draft) if self.draft.build else "and attacks", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft = map(Rows, columns(box, SPLIT, 20)), self.draft
        funds = draft.budgets["funds"].left if draft.build else 0
        titled(canvas, left.take(20, 4), "Its gear", self.status()[0] * bool(draft.build), tone(funds))
        foot, none = Rows(left.take_last(158, 6)), "It fights with its fists until it has a weapon."
        self.owned.draw(canvas, left.rest, draft.seen(equipment.gear), none, len(draft.kit.weapons))
        self._draw_hands(canvas, foot.take(28, 8))
        self._draw_load(canvas, Rows(foot.take(80, 10)))
        if draft.build:
            draw_purchase(canvas, foot.rest, draft, "funds")
        else:
            add = partial(self._type, None)
            canvas.button(foot.rest, "Add a natural attack or a weapon…", add, size=13, id="add_attack")
        tabs, shelf = (
            [(each, each) for each in CATEGORIES],
            "" if self.offers.search.strip() else self._category,
        )
        one_of(canvas, right.take(28, 6), tabs, shelf, self._turn_to, size=13, id="category")
        self.offers.draw(canvas, right.rest, draft.seen(equipment.gear_offers, shelf))

    def _turn_to(self, shelf: str) -> None:
        self._category = shelf
        self.offers.find("")

    def _type(self, place: int | None) -> None:
        self.host.open(AttackDialog(self.host, self.draft, place))

    def _draw_hands(self, canvas: Canvas, row: FRect) -> None:
        if not self.draft.kit.weapons:
            return
        place, spots = self.owned.picked, columns(row, 2 if self.draft.build else 3)
        for spot, (choice, chosen) in zip(spots, equipment.hands(self.draft, place), strict=False):
            choice_button(canvas, spot, choice, chosen)
        if not self.draft.build:
            canvas.button(spots[-1], "Edit…", partial(self._type, place), size=12, id="edit_attack")

    def _draw_load(self, canvas: Canvas, rows: Rows) -> None:
        draft, (load, limit) = self.draft, equipment.carried(self.draft)
        colour = palette.BAD if load > limit else palette.MUTED
        titled(canvas, rows.take(20, 5), "Load", f"{load:g} of {limit} lb · at most {4 * limit}", colour)
        canvas.fill(bar := rows.take(8, 13), palette.NIGHT)
        if load:
            filled = bar.move_to(width=bar.width * min(1, load / limit))
            canvas.fill(filled, palette.BAD if load > limit else palette.GOOD)
        words, pounds, dollars = columns(rows.take(30), 3, 6)
        canvas.text("Other gear", words.midleft, 13)
        weight, change = (
            f"{draft.kit.load:g}" * bool(draft.kit.load),
            partial(self._other, "load", _MOST_POUNDS),
        )
        self.checked(canvas, pounds, "Weight in lb", weight, change, id="weight")
        if draft.build:
            cost, change = str(draft.build.other_gear or ""), partial(self._other, "other_gear", MOST_DOLLARS)
            self.checked(canvas, dollars, "Cost in $", cost, change, id="cost")

    def _other(self, key: str, most: int, text: str) -> None:
        self.draft.set(key, whole(text.strip() or "0", 0, most), typed=True)


class AttackDialog(Dialog):
    def __init__(self, host: Host, draft: SavageDraft, place: int | None) -> None:
        super().__init__(host)
        self._form = AttackForm(draft, place)
        self._as_opened = dict(self._form.table)

    @property
    def unkept(self) -> str:
        return "The attack that you are typing is not kept yet." * (self._form.table != self._as_opened)

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, "An attack", 620, 326)
        rows, table, trouble = Rows(inner, gap=2), self._form.table, self._form.trouble
        setter = partial(partial, table.__setitem__)
        for fields in _FIELDS:
            cells = map(Rows, columns(rows.take(52, 10), len(fields), 8))
            for cell, (key, title, hint) in zip(cells, fields, strict=True):
                heading(canvas, cell.take(20, 2), title)
                field = Field(hint, str(table.get(key, "")), setter(key), self._keep, id=key)
                canvas.field(cell.rest, field, 13)
        heading(canvas, rows.take(20), "Rolls")
        skills = [(skill.title(), skill) for skill in ("fighting", "shooting", "athletics")]
        one_of(canvas, rows.take(28, 10), skills, table["skill"], setter("skill"), id="skill")
        heading(canvas, rows.take(20), "Template")
        shapes: list[tuple[str, str]] = [("None", ""), *((shape.title(), shape) for shape in SHAPES)]
        one_of(
            canvas, rows.take(28, 16), shapes, table.get("template", ""), setter("template"), id="template"
        )
        for spot, (key, label) in zip(columns(rows.take(26, 12), 4), _SWITCHES.items(), strict=True):
            switch(canvas, spot, label, table.get(key, False), setter(key), id=key)
        canvas.paragraph(trouble, rows.rest.topleft, inner.width, 13, palette.BAD, 2)
        keep = ("keep", "Keep", self._keep)
        self.buttons(canvas, inner, keep, ("cancel", "Cancel", self.host.close), why_not=trouble)

    def _keep(self) -> None:
        if not self._form.trouble:
            self._form.keep()
            self.host.close()

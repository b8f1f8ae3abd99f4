"""The page for gear, and the dialog in which a GM types an attack."""

from functools import partial

from pygame import FRect

from game.content.savage.builds import MOST_DOLLARS
from game.play.savage.building import outfit, summary
from game.play.savage.building.outfit import SHAPES, SHELVES, AttackForm
from game.play.savage.building.traits import whole
from game.play.savage.building.workshop import Workshop
from game.ui.characters.builder.features import Listing, draw_purchase
from game.ui.characters.builder.parts import band, below, halves, offer_button, titled, tone
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import heading, one_of, switch
from game.ui.screen import Host

_FOOT, _MOST_POUNDS = 164, 100_000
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


class Gear(Listing):
    title, prompt = "Gear", "Search all the gear"
    _shelf = SHELVES[0]

    def status(self) -> tuple[str, bool]:
        return summary.means(self.shop) if self.shop.build else "and attacks", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop = halves(box), self.shop
        funds = shop.budgets["funds"].left if shop.build else 0
        titled(canvas, band(left, 0, 20), "Its gear", self.status()[0] * bool(shop.build), tone(funds))
        none = "It fights with its fists until it has a weapon."
        self.holdings.draw(
            canvas, below(left, 24, _FOOT), shop.seen(outfit.gear), none, len(shop.kit.weapons)
        )
        foot = below(left, left.height - _FOOT + 6)
        self._draw_hands(canvas, band(foot, 0, 28))
        self._draw_load(canvas, band(foot, 36, 80))
        if shop.build:
            draw_purchase(canvas, band(foot, 126, 32), shop, "funds")
        else:
            canvas.button(
                band(foot, 126, 32), "Add a natural attack or a weapon…", partial(self._type, None), size=13
            )
        shelf = "" if self.offers.search.strip() else self._shelf
        one_of(canvas, band(right, 0, 28), [(each, each) for each in SHELVES], shelf, self._turn_to, size=13)
        self.offers.draw(canvas, below(right, 34), shop.seen(outfit.gear_offers, shelf))

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self.offers.find("")

    def _type(self, place: int | None) -> None:
        self.host.open(AttackDialog(self.host, self.shop, place))

    def _draw_hands(self, canvas: Canvas, row: FRect) -> None:
        if not self.shop.kit.weapons:
            return
        place, spots = self.holdings.picked, columns(row, 2 if self.shop.build else 3)
        for spot, (choice, chosen) in zip(spots, outfit.hands(self.shop, place), strict=False):
            offer_button(canvas, spot, choice.label, choice, chosen=chosen)
        if not self.shop.build:
            canvas.button(spots[-1], "Edit…", partial(self._type, place), size=12)

    def _draw_load(self, canvas: Canvas, box: FRect) -> None:
        shop, (load, limit) = self.shop, outfit.carried(self.shop)
        colour = palette.BAD if load > limit else palette.MUTED
        titled(canvas, band(box, 0, 20), "Load", f"{load:g} of {limit} lb · at most {4 * limit}", colour)
        bar = band(box, 25, 8)
        canvas.fill(bar, palette.NIGHT)
        if load:
            share = min(1, load / limit)
            canvas.fill(
                FRect(bar.topleft, (bar.width * share, 8)), palette.BAD if load > limit else palette.GOOD
            )
        words, pounds, dollars = columns(band(box, 46, 30), 3, 6)
        canvas.text("Other gear", words.midleft, 13)
        weight = f"{shop.kit.load:g}" * bool(shop.kit.load)
        self.checked(canvas, pounds, "Weight in lb", weight, partial(self._other, "load", _MOST_POUNDS))
        if shop.build:
            cost = str(shop.build.other_gear or "")
            self.checked(canvas, dollars, "Cost in $", cost, partial(self._other, "other_gear", MOST_DOLLARS))

    def _other(self, key: str, most: int, text: str) -> None:
        self.shop.set(key, whole(text.strip() or "0", 0, most), typed=True)


class AttackDialog(Dialog):
    def __init__(self, host: Host, shop: Workshop, place: int | None) -> None:
        super().__init__(host)
        self._form = AttackForm(shop, place)
        self._as_opened = dict(self._form.table)

    @property
    def unkept(self) -> str:
        return "The attack that you are typing is not kept yet." * (self._form.table != self._as_opened)

    def draw(self, canvas: Canvas) -> None:
        inner, table, trouble = (
            self.frame(canvas, "An attack", 620, 326),
            self._form.table,
            self._form.trouble,
        )
        for line, fields in enumerate(_FIELDS):
            for spot, (key, title, hint) in zip(
                columns(band(inner, 62 * line, 20), len(fields), 8), fields, strict=True
            ):
                heading(canvas, spot, title)
                field = Field(hint, str(table.get(key, "")), partial(table.__setitem__, key), self._keep)
                canvas.field(band(spot, 22, 30), field, 13)
        heading(canvas, band(inner, 124, 20), "Rolls")
        skills = [(skill.title(), skill) for skill in ("fighting", "shooting", "athletics")]
        one_of(canvas, band(inner, 146, 28), skills, table["skill"], partial(table.__setitem__, "skill"))
        heading(canvas, band(inner, 184, 20), "Template")
        shapes: list[tuple[str, str]] = [("None", ""), *((shape.title(), shape) for shape in SHAPES)]
        one_of(
            canvas,
            band(inner, 206, 28),
            shapes,
            table.get("template", ""),
            partial(table.__setitem__, "template"),
        )
        for spot, (key, label) in zip(columns(band(inner, 250, 26), 4), _SWITCHES.items(), strict=True):
            switch(canvas, spot, label, table.get(key, False), partial(table.__setitem__, key))
        canvas.paragraph(trouble, (inner.left, inner.top + 288), inner.width, 13, palette.BAD, 2)
        self.buttons(canvas, inner, ("Keep", None if trouble else self._keep), ("Cancel", self.host.close))
        if trouble:
            canvas.hotspot(
                FRect(inner.right - 100, inner.bottom + 14, 100, 36), "Keep", tip=say("Keep", refusal=trouble)
            )

    def _keep(self) -> None:
        if not self._form.trouble:
            self._form.keep()
            self.host.close()

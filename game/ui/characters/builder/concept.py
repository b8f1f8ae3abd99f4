"""Who the character is, and the rules that it is made by."""

from functools import partial

from pygame import FRect

from game.play.savage.building.traits import SKILL_POINTS
from game.play.savage.building.workshop import Workshop
from game.ui.characters.builder.identity import Identity
from game.ui.characters.builder.parts import band, below, halves
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.widgets import heading, one_of, switch

_OPTIONS = (
    ("wealth", "A Wealth die instead of funds", "Gear is not counted against dollars."),
    ("encumbrance", "Count the load", "The sheet shows what a load past the limit does."),
    ("armor_weighs", "Worn armour weighs", "It counts towards the load."),
)
_FREE = (
    "No budgets and no requirements: type any dice and figures, and give it natural attacks and abilities. "
    "It is saved without a build."
)


class Concept(Identity[Workshop]):
    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop, build = halves(box), self.shop, self.shop.build
        self.draw_name(canvas, left)
        kinds = (("Wild Card", True), ("Extra", False))
        one_of(canvas, band(left, 66, 30), kinds, shop.kit.wild_card, partial(shop.set, "wild_card"), size=13)
        heading(canvas, band(left, 108, 20), "Made with")
        ways = (("A player's budgets", False), ("No limits (GM)", True))
        one_of(canvas, band(left, 132, 30), ways, build is None, shop.set_free, size=13)
        if build:
            points = [(f"{count} skill points", count) for count in SKILL_POINTS]
            one_of(
                canvas,
                band(left, 168, 30),
                points,
                build.skill_points,
                partial(shop.set, "skill_points"),
                size=13,
            )
            for number, (key, label, hint) in enumerate(_OPTIONS):
                row = band(left, 206 + 26 * number, 24)
                switch(canvas, row, label, getattr(build, key), partial(shop.set, key), hint)
        else:
            canvas.paragraph(_FREE, (left.left, left.top + 172), left.width, 13, palette.MUTED)
        self._draw_notes(canvas, below(left, 296 if build else 240))
        self.draw_looks(canvas, right)

    def _draw_notes(self, canvas: Canvas, box: FRect) -> None:
        shop = self.shop
        heading(canvas, band(box, 0, 20), "Concept and notes" if shop.build else "Notes")
        if shop.build:
            concept = Field(
                "Concept, in a line", shop.build.concept, partial(shop.set, "concept", typed=True), limit=200
            )
            canvas.field(band(box, 24, 30), concept, 13)
        self.draw_note_fields(canvas, below(box, 58 if shop.build else 24))

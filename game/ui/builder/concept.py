"""Who the character is, how it looks, and the rules that it is made by."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content import library
from game.content.errors import BadFileError
from game.content.tokens import PREFIX
from game.play.building.traits import SKILL_POINTS
from game.play.building.workshop import Workshop
from game.ui.builder.parts import CHOSEN, Leaf, band, below, halves, titled
from game.ui.dialogs.loading import Browser
from game.ui.kit import art, palette, portraits
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.widgets import Scroller, columns, heading, one_of, switch
from game.ui.screen import Host

_ACROSS = 6
_OPTIONS = (
    ("wealth", "A Wealth die instead of funds", "Gear is not counted against dollars."),
    ("encumbrance", "Count the load", "The sheet shows what a load past the limit does."),
    ("armor_weighs", "Worn armour weighs", "It counts towards the load."),
)
_FREE = (
    "No budgets and no requirements: type any dice and figures, and give it natural attacks and abilities. "
    "It is saved without a build."
)


class Concept(Leaf):
    title = "Concept"

    def __init__(self, host: Host, shop: Workshop) -> None:
        super().__init__(host, shop)
        self._looks, self._notes = Scroller(), Scroller()

    def status(self) -> tuple[str, bool]:
        return ("Name and look", False) if self.shop.kit.name.strip() else ("Needs a name", True)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), shop, build = halves(box), self.shop, self.shop.build
        heading(canvas, band(left, 0, 20), "Who it is")
        canvas.field(
            band(left, 24, 36), Field("Name", shop.kit.name, partial(shop.set, "name", typed=True)), 16
        )
        kinds = (("Wild Card", True), ("Extra", False))
        one_of(canvas, band(left, 66, 30), kinds, shop.kit.wild_card, partial(shop.set, "wild_card"), size=13)
        heading(canvas, band(left, 108, 20), "Made with")
        ways = (("A player's budgets", False), ("Any figures (GM)", True))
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
        self._draw_looks(canvas, right)

    def _draw_notes(self, canvas: Canvas, box: FRect) -> None:
        shop = self.shop
        heading(canvas, band(box, 0, 20), "Concept and notes" if shop.build else "Notes")
        if shop.build:
            concept = Field(
                "Concept, in a line", shop.build.concept, partial(shop.set, "concept", typed=True), limit=200
            )
            canvas.field(band(box, 24, 30), concept, 13)
        notes = list(enumerate((*shop.kit.notes, "")))
        for row, (place, note) in self._notes.rows(canvas, below(box, 58 if shop.build else 24), notes, 34):
            field = Field(f"Note {place + 1}", note, partial(self._note, place), limit=500)
            canvas.field(band(row, 0, 30), field, 13)

    def _note(self, place: int, text: str) -> None:
        notes = [*self.shop.kit.notes[:place], text, *self.shop.kit.notes[place + 1 :]]
        self.shop.set("notes", tuple(notes if notes[-1] else notes[:-1]), typed=True)

    def _draw_looks(self, canvas: Canvas, box: FRect) -> None:
        titled(canvas, band(box, 0, 20), "Miniature", "or drop a picture on the window")
        names, now = library.miniatures(), self.shop.kit.miniature
        lines = [names[first : first + _ACROSS] for first in range(0, len(names), _ACROSS)]
        for row, line in self._looks.rows(canvas, below(box, 24, 40), lines, 82):
            for tile, name in zip(columns(row.inflate(0, -4), _ACROSS), line, strict=False):
                lit = name == now or canvas.hovering(tile)
                canvas.plate(
                    tile, CHOSEN if name == now else palette.RAISED, palette.GOLD if lit else palette.RAISED
                )
                canvas.image(art.miniature(name, canvas.px(72)), tile.center)
                label = name.replace("_", " ").capitalize()
                canvas.hotspot(tile, label, partial(self.shop.set, "miniature", name), tip=say(label))
        browser = partial(
            Browser, self.host, "Choose a picture", dict.fromkeys(portraits.SUFFIXES, "Picture"), self.use
        )
        row = band(box, box.height - 34, 34)
        canvas.button(
            row, "Your own picture…", lambda: self.host.open(browser()), chosen=now.startswith(PREFIX)
        )

    def use(self, picture: Path) -> None:
        try:
            self.shop.set("miniature", portraits.read_token(picture))
        except BadFileError as error:
            self.host.tell("That picture cannot be used", str(error))
        else:
            self.host.show(self.host.scene)  # closes the browser

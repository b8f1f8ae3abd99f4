"""The first page of every editor: the character's name, notes and look."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.library.tokens import PREFIX
from game.content.reading.bundled import miniatures
from game.content.reading.errors import BadFileError
from game.ui.characters.builder.parts import CHOSEN, B, Tab, band, below, titled
from game.ui.dialogs.loading import Browser
from game.ui.kit import art, palette, portraits
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Scroller, heading
from game.ui.screen import Host

_ACROSS = 6


class Identity(Tab[B]):
    title = "Concept"

    def __init__(self, host: Host, shop: B) -> None:
        super().__init__(host, shop)
        self._looks, self._notes = Scroller(), Scroller()

    def status(self) -> tuple[str, bool]:
        return ("Name and look", False) if self.shop.kit.name.strip() else ("Needs a name", True)

    def miniatures(self) -> tuple[str, ...]:
        return miniatures()

    def draw_name(self, canvas: Canvas, box: FRect) -> None:
        heading(canvas, band(box, 0, 20), "Who it is")
        name = Field("Name", self.shop.kit.name, partial(self.shop.set, "name", typed=True))
        canvas.field(band(box, 24, 36), name, 16)

    def draw_note_fields(self, canvas: Canvas, box: FRect) -> None:
        notes = list(enumerate((*self.shop.kit.notes, "")))
        for row, (place, note) in self._notes.rows(canvas, box, notes, 34):
            field = Field(f"Note {place + 1}", note, partial(self._note, place), limit=500)
            canvas.field(band(row, 0, 30), field, 13)

    def _note(self, place: int, text: str) -> None:
        notes = [*self.shop.kit.notes[:place], text, *self.shop.kit.notes[place + 1 :]]
        self.shop.set("notes", tuple(notes if notes[-1] else notes[:-1]), typed=True)

    def draw_looks(self, canvas: Canvas, box: FRect) -> None:
        titled(canvas, band(box, 0, 20), "Miniature", "or drop a picture on the window")
        names, now = self.miniatures(), self.shop.kit.miniature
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

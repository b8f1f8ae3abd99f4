"""The first page of every editor: the character's name, notes and look."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.library.tokens import PREFIX
from game.content.reading.bundled import miniatures
from game.content.reading.errors import BadFileError
from game.ui.characters.builder.parts import CHOSEN, B, Tab, titled
from game.ui.dialogs.loading import Browser
from game.ui.kit import art, palette, portraits
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows
from game.ui.kit.widgets import Scroller, heading
from game.ui.screen import Host

_ACROSS = 6


class Identity(Tab[B]):
    title = "Concept"

    def __init__(self, host: Host, draft: B) -> None:
        super().__init__(host, draft)
        self._miniatures, self._notes = Scroller(), Scroller()

    def status(self) -> tuple[str, bool]:
        return ("Name and look", False) if self.draft.kit.name.strip() else ("Needs a name", True)

    def miniatures(self) -> tuple[str, ...]:
        return miniatures()

    def draw_name(self, canvas: Canvas, rows: Rows) -> None:
        heading(canvas, rows.take(20, 4), "Who it is")
        name = Field("Name", self.draft.kit.name, partial(self.draft.set, "name", typed=True), id="name")
        canvas.field(rows.take(36, 6), name, 16)

    def draw_note_fields(self, canvas: Canvas, box: FRect) -> None:
        notes = list(enumerate((*self.draft.kit.notes, "")))
        for row, (place, note) in self._notes.rows(canvas, box, notes, 34):
            field = Field(
                f"Note {place + 1}", note, partial(self._note, place), limit=500, id=f"note:{place}"
            )
            canvas.field(row.move_to(height=30), field, 13)

    def _note(self, place: int, text: str) -> None:
        notes = [*self.draft.kit.notes[:place], text, *self.draft.kit.notes[place + 1 :]]
        self.draft.set("notes", tuple(notes if notes[-1] else notes[:-1]), typed=True)

    def draw_miniatures(self, canvas: Canvas, rows: Rows) -> None:
        titled(canvas, rows.take(20, 4), "Miniature", "or drop a picture on the window")
        foot, now = rows.take_last(34, 6), self.draft.kit.miniature
        for tile, name in self._miniatures.cells(canvas, rows.rest, self.miniatures(), _ACROSS, 82):
            edge = palette.GOLD if name == now or canvas.hovering(tile) else palette.RAISED
            canvas.plate(tile, CHOSEN if name == now else palette.RAISED, edge)
            canvas.image(art.miniature(name, canvas.px(72)), tile.center)
            label, choose = name.replace("_", " ").capitalize(), partial(self.draft.set, "miniature", name)
            canvas.hotspot(tile, f"miniature:{name}", choose, tip=say(label), label=label)
        canvas.button(
            foot, "Your own picture…", self._browse, chosen=now.startswith(PREFIX), id="own_picture"
        )

    def _browse(self) -> None:
        kinds = dict.fromkeys(portraits.SUFFIXES, "Picture")
        self.host.open(Browser(self.host, "Choose a picture", kinds, self.use))

    def use(self, picture: Path) -> None:
        try:
            self.draft.set("miniature", portraits.read_token(picture))
        except BadFileError as error:
            self.host.tell("That picture cannot be used", str(error))
        else:
            self.host.show(self.host.scene)  # closes the browser

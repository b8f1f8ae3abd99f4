"""The Saga editor, and the sheet beside its pages."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.reading.toml_table import TomlTable
from game.play.saga.draft import SagaDraft
from game.play.saga.sheet import brief_lists
from game.play.user.own_characters import LibraryFile
from game.play.user.recovery import Work
from game.ui.characters.builder.editor import Editor
from game.ui.characters.builder.parts import Tab
from game.ui.characters.builder.sheet import draw_head, draw_lists
from game.ui.characters.roster.saga_view import draw_numbers, draw_scores
from game.ui.characters.saga_editor.gear import Gear
from game.ui.characters.saga_editor.pages import Abilities, Concept, Numbers, Talents
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, grid
from game.ui.screen import Host

_VERDICT = 62


class SagaEditor(Editor[SagaDraft]):
    title = "Saga d20 character"
    kind = "Saga character"

    def __init__(
        self, host: Host, entry: TomlTable | None, file: LibraryFile, back: Callable[[], object]
    ) -> None:
        """With no `entry` the character is new. Raises BadFileError for a damaged entry."""
        super().__init__(host, SagaDraft(entry), file, back)
        self._tabs: list[Tab[SagaDraft]] = [
            kind(host, self.draft) for kind in (Concept, Abilities, Talents, Gear, Numbers)
        ]

    def restore(self, work: Work) -> None:
        self.draft.put(self.drafts.state_as(work, type(self.draft.state)))

    def tabs(self) -> list[Tab[SagaDraft]]:
        return self._tabs

    def draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        sheet, faults = self.draft.sheet, self.draft.faults
        box = draw_head(canvas, box, sheet.name, sheet.subtitle, sheet.miniature, self.draft.state.is_hero)
        rows = Rows(box)
        rows.skip(94)
        draw_scores(canvas, rows.take(54, 6), sheet)
        draw_numbers(canvas, grid(rows.take(140), 3, 40), sheet.numbers.values())
        plate = rows.take_last(_VERDICT * bool(faults))
        draw_lists(canvas, rows.rest, brief_lists(self.draft.state))
        if faults:
            text = " ".join(fault.text for fault in faults)
            canvas.plate(plate, palette.NIGHT, art.mixed(palette.NIGHT, palette.BAD, 0.55))
            canvas.text("Not legal", (plate.left + 10, plate.top + 14), 13, palette.BAD, True)
            canvas.paragraph(text, (plate.left + 10, plate.top + 24), plate.width - 20, 12, most=2)
            go = partial(self.turn_to, faults[0].page)
            canvas.hotspot(
                plate, "verdict", go, tip=say(f"Go to {faults[0].page}", refusal=text), label="Not legal"
            )

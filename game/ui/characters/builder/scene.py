"""The builder of Savage Worlds characters."""

from collections.abc import Callable

from pygame import FRect

from game.content.reading.toml_table import TomlTable
from game.play.savage.building.draft import SavageDraft, state_type
from game.play.user.own_characters import LibraryFile
from game.play.user.recovery import Work
from game.ui.characters.builder.advances import Advances
from game.ui.characters.builder.concept import Concept
from game.ui.characters.builder.editor import Editor
from game.ui.characters.builder.features import Ancestries, Edges, Hindrances
from game.ui.characters.builder.gear import Gear
from game.ui.characters.builder.parts import Tab
from game.ui.characters.builder.powers import Powers
from game.ui.characters.builder.sheet import draw_sheet
from game.ui.characters.builder.traits import Numbers, Traits
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host

_BUDGETED = (Concept, Ancestries, Hindrances, Traits, Edges, Powers, Gear, Advances)
_FREE = (Concept, Traits, Numbers, Edges, Powers, Gear)


class Builder(Editor[SavageDraft]):
    title = "Character builder"
    kind = "character"

    def __init__(
        self, host: Host, entry: TomlTable | None, file: LibraryFile, back: Callable[[], object]
    ) -> None:
        """With no `entry` the character is new. Raises BadFileError for a damaged entry."""
        super().__init__(host, SavageDraft(entry), file, back)
        self._tabs = {kind: kind(host, self.draft) for kind in (*_BUDGETED, Numbers)}

    def enter(self) -> None:
        if self.draft.differences:
            why = (
                "It opens with the edited numbers, and saving it that way discards the build. "
                "“A player's budgets” goes back to the build."
            )
            self.host.tell(
                "The file was edited after it was built", " ".join((*self.draft.differences[:6], why))
            )
            self.draft.differences = []

    def restore(self, work: Work) -> None:
        self.draft.put(self.drafts.state_as(work, state_type(work.state)))

    def tabs(self) -> list[Tab[SavageDraft]]:
        return [self._tabs[kind] for kind in (_BUDGETED if self.draft.build else _FREE)]

    def draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        draw_sheet(canvas, box, self.draft, self.turn_to)

"""The GM's table: a scene with no turns, to edit and to try attacks on."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

import pygame

from game.content.drafts import Draft, EditError, blank_draft
from game.core.fortune import Fortune
from game.engine.steps import Step
from game.play.sandbox import Sandbox
from game.play.starting import fresh_seed
from game.ui.board.mat import Mat
from game.ui.director import Director
from game.ui.kit.canvas import Canvas
from game.ui.scenes import gm_layout, table_layout
from game.ui.scenes.table import TableScene
from game.ui.screen import Host
from game.ui.tools.catalogue import ON_EVERY_TABLE
from game.ui.tools.figures import Figures
from game.ui.tools.rail import Rail

P = ParamSpec("P")
_COMPLAINT_SECONDS = 4.0


class GmTable(TableScene):
    def __init__(self, host: Host, draft: Draft | None = None) -> None:
        self.sandbox = Sandbox(draft or blank_draft(), host.settings, Fortune(fresh_seed()))
        table = self.sandbox.match.battle.table
        mat = Mat(table.setup, table.board, self.sandbox.draft.scenario.map)
        super().__init__(host, self.sandbox.match, mat, Director(table))
        self.figures = Figures(self)
        self.rail = Rail([self.figures, *(tool(self) for tool in ON_EVERY_TABLE)], self.figures)
        self.complaint, self._complaint_left = "", 0.0  # why the last edit was refused

    def draw(self, canvas: Canvas) -> None:
        gm_layout.draw(canvas, self)

    def update(self, seconds: float) -> bool:
        self._complaint_left -= seconds
        faded = bool(self.complaint) and self._complaint_left <= 0
        if faded:
            self.complaint = ""
        return super().update(seconds) or faded

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP and self.figures.library.dragging:
            self.figures.let_go(table_layout.pointed_at(self.host.canvas, self))
        else:
            super().handle(event)

    def edit(self, change: Callable[Concatenate[Draft, P], Draft], *args: P.args, **keys: P.kwargs) -> bool:
        """Returns whether it was made. If not, the user is told why."""
        return self.revise(None, lambda draft: change(draft, *args, **keys))

    def revise(self, run: object, change: Callable[[Draft], Draft]) -> bool:
        """The same, for a run of edits that are undone as one."""
        try:
            if self.battle.pending:
                raise EditError("Finish the roll first, or undo it.")
            self.sandbox.edit(change(self.sandbox.draft), run)
        except EditError as error:
            self.complain(str(error))
            return False
        self._relay()
        return True

    def complain(self, text: str) -> None:
        self.complaint, self._complaint_left = text, _COMPLAINT_SECONDS

    def override(self, steps: Sequence[Step]) -> None:
        self.play(self.sandbox.override(steps))

    def clear_results(self) -> None:
        self.sandbox.clear_results()
        self._relay()

    def undo(self) -> None:
        self.sandbox.undo()
        self._relay()

    def redo(self) -> None:
        self.sandbox.redo()
        self._relay()

    def _relay(self) -> None:
        self.match, self.complaint, self.inspected = self.sandbox.match, "", None
        self.director = Director(self.battle.table)
        if self.camera.size != self.battle.table.setup.size:
            self.camera.size = self.battle.table.setup.size
            self.camera.fit()

    def pause(self) -> None:
        self.host.show_menu()

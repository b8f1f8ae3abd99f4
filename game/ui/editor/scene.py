"""The GM's table: a scene with no turns, to edit and to try attacks on."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Concatenate

import pygame
from msgspec import structs

from game.content.editing import figure_edits, scene_edits
from game.content.editing.drafts import Draft, EditError, blank_draft, open_draft
from game.content.maps.map_files import is_picture
from game.content.reading.errors import BadFileError
from game.content.scenario.pins import pin_tables
from game.content.scenario.scenarios import is_unmarked
from game.core.dice.rng import Rng
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.model.pins import PinnedTemplate
from game.model.setup import Options
from game.play.battle.sandbox import Sandbox
from game.play.battle.starting import fresh_seed
from game.play.saves import save_paths
from game.play.user.recovery import Work
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.box import Confirm
from game.ui.dialogs.leaving import Unsaved, ask_to_save
from game.ui.dialogs.loading import SCENES
from game.ui.dialogs.unmarked import Unmarked
from game.ui.editor import layout
from game.ui.editor.autosaved import Autosaved
from game.ui.editor.dialogs import ChooseRules, SaveScenario, StartFrom
from game.ui.editor.editing import P
from game.ui.editor.figures import FiguresTool
from game.ui.editor.marking import MarksTool
from game.ui.editor.mission import MissionTool
from game.ui.editor.scene_settings import SceneTool
from game.ui.editor.sides import SidesTool
from game.ui.editor.terrain import TerrainTool
from game.ui.kit import portraits
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host
from game.ui.table import table_layout
from game.ui.table.animator import Animator
from game.ui.table.reloading import RELOADED
from game.ui.table.scene import TableScene
from game.ui.table.toolbar import Toolbar
from game.ui.tools.standard import STANDARD_TOOLS


class GmTable(Autosaved, TableScene):
    def __init__(self, host: Host, draft: Draft | None = None) -> None:
        self.sandbox = Sandbox(draft or blank_draft(), host.settings, Rng(fresh_seed()))
        table = self.sandbox.match.battle.table
        mat = Mat(table.setup, table.board, self.sandbox.draft.scenario.map)
        super().__init__(host, self.sandbox.match, mat, Animator(table))
        self.figures = FiguresTool(self)
        self.marking = MarksTool(self)
        others = (
            TerrainTool(self),
            *([self.marking] if mat.map and mat.map.layers else []),
            SidesTool(self),
            MissionTool(self),
            SceneTool(self),
            *(tool(self) for tool in STANDARD_TOOLS),
        )
        self.toolbar = Toolbar([self.figures, *others], self.figures)
        self._side, self._real_dice = "", table.options.real_dice
        self.complaint = ""  # why the last edit was refused, until something else is tried
        self._complaint_tool = self.toolbar.in_hand
        self._offers_marks = is_unmarked(self.sandbox.draft.scenario)

    def enter(self) -> None:
        if self._offers_marks:
            self._offers_marks = False
            self.host.open(Unmarked(self.host, self.sandbox.draft.scenario.file, self.begin_marking))
        elif not self.sandbox.unsaved:  # a restored draft has been told
            self._tell_of_copies()

    def _tell_of_copies(self) -> None:
        source, host = self.sandbox.draft.source, self.host
        if source.doubts:
            text = (
                f"On this computer, these are not as they were saved: {', '.join(source.doubts)}.\n"
                "If the scene was sent to you, use the copies. If you made it, use yours, and your later "
                "edits will show. Saving keeps your choice, and overwrites no copy."
            )
            choices = (
                ("use_copies", "Use the copies", lambda: None),
                ("use_mine", "Use mine", self._use_own),
            )
            Unsaved(host, "Whose scene is this?", text, *choices).ask()
        elif source.warnings:
            host.tell("The scene may not be as it was saved", "\n".join(source.warnings))

    def _use_own(self) -> None:
        if table := open_table(self.host, self.sandbox.draft.scenario.file, prefer_own=True):
            self.host.show(table)

    def begin_marking(self) -> None:
        self._offers_marks = False
        self.toolbar.pick(self.marking)

    @property
    def side(self) -> str:
        """The side whose figures and zones are being added."""
        ids = [side.id for side in self.battle.table.setup.sides]
        return self._side if self._side in ids else ids[0]

    def take_side(self, side: str) -> None:
        self._side = side

    @property
    def options(self) -> Options:
        """The scenario's options, plus whose dice are real, which a scenario does not store."""
        return structs.replace(self.battle.table.options, real_dice=self._real_dice)

    def set_options(self, options: Options) -> None:
        self._real_dice = options.real_dice
        self.edit(scene_edits.set_options, options)

    @property
    def reinforcements(self) -> Mapping[str, int]:
        return {it.id: it.arrives for it in self.sandbox.draft.scenario.recruits if it.arrives > 1}

    @property
    def pins(self) -> tuple[PinnedTemplate, ...]:
        return self.sandbox.draft.scenario.pins

    def keep_pins(self, pins: tuple[PinnedTemplate, ...]) -> None:
        run = ("pins", len(pins)) if len(pins) == len(self.pins) else None
        self.revise(run, lambda draft: draft.changed(pin=pin_tables(pins)))

    def draw(self, canvas: Canvas) -> None:
        commands = layout.Commands(self.choose_rules, self.start_anew, self.clear_results, self.start_fight)
        layout.draw(canvas, self, self.sandbox, commands, self.complaint)

    def update(self, seconds: float) -> bool:
        if self.toolbar.in_hand is not self._complaint_tool:
            self.complaint = ""
        return super().update(seconds)

    def handle(self, event: pygame.Event) -> None:
        canvas = self.host.canvas
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.complaint = ""
        if event.type == pygame.MOUSEBUTTONUP and self.figures.library.dragging:
            self.figures.let_go(table_layout.pointed_at(canvas, self))
        else:
            super().handle(event)

    def edit(self, change: Callable[Concatenate[Draft, P], Draft], *args: P.args, **keys: P.kwargs) -> bool:
        """Applies an edit, and returns whether it was allowed. If not, the user is told why."""
        return self.revise(None, lambda draft: change(draft, *args, **keys))

    def revise(self, run: object, change: Callable[[Draft], Draft]) -> bool:
        """Like `edit`, but consecutive edits with the same `run` are undone as one."""
        try:
            if self.why_no_edits:
                raise EditError(self.why_no_edits)
            draft = change(self.sandbox.draft)
            mat = self._mat_for(draft)
            self.sandbox.edit(draft, run)
        except (BadFileError, EditError) as error:
            self.complain(str(error))
            return False
        self.mat = mat if self.sandbox.draft is draft else self.mat
        self._sync_with_sandbox()
        if self.watch.trouble:  # the edit may have moved a figure out of a new wall
            self.watch.attempt(self.reload_map)
        return True

    @property
    def why_no_edits(self) -> str:
        return "Finish the roll first, or undo it." if self.battle.pending else ""

    def complain(self, text: str) -> None:
        self.complaint, self._complaint_tool = text, self.toolbar.in_hand

    def override(self, steps: Sequence[Step]) -> None:
        self.play(self.sandbox.override(steps))

    def clear_results(self) -> None:
        self.sandbox.clear_results()
        self._sync_with_sandbox()

    def undo(self) -> None:
        self.sandbox.undo()
        self._sync_with_sandbox()

    def redo(self) -> None:
        self.sandbox.redo()
        self._sync_with_sandbox()

    def reload_map(self) -> None:
        draft = self.sandbox.draft.reloaded()
        self.mat = self._mat_for(draft)
        if self.battle.pending:  # a roll cannot be finished on other ground
            self.sandbox.clear_results()
        self.sandbox.exchange(draft)
        self._sync_with_sandbox()
        self.host.notify(RELOADED)

    def _mat_for(self, draft: Draft) -> Mat:
        scenario = draft.scenario
        if scenario.map is self.mat.map:
            return self.mat
        mat = Mat(scenario.setup, scenario.board, scenario.map)
        mat.tracing = self.mat.tracing
        return mat

    def _sync_with_sandbox(self) -> None:
        with suppress(BadFileError):  # an undo may go back to images that have gone, which the watch tells
            self.mat = self._mat_for(self.sandbox.draft)
        if rules_of(self.sandbox.match.battle.table) is not rules_of(self.battle.table):
            self.figures.select()
        self.match, self.complaint, self.inspected = self.sandbox.match, "", None
        self.animator = Animator(self.battle.table)
        if self.camera.size != self.battle.table.setup.size:
            self.camera.size = self.battle.table.setup.size
            self.camera.fit()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        def saved() -> None:
            self._sync_with_sandbox()
            then()

        self.host.open(SaveScenario(self.host, self.sandbox, saved))

    def before_leaving(self, go: Callable[[], object]) -> None:
        if self.sandbox.unsaved:
            ask_to_save(self.host, "scene", partial(self.save, go), go, "Save…")
        else:
            go()

    @property
    def work(self) -> Work | None:
        return self.sandbox.work

    def dropped(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if suffix in SCENES and not (is_picture(path) and self.figures.selected):
            self._start_from(path)
        elif suffix == save_paths.SUFFIX:
            self.before_leaving(partial(self.host.open_file, path))
        elif suffix in portraits.SUFFIXES or self.figures.selected:
            self.figures.use_token(path)
        else:
            super().dropped(path)

    def choose_rules(self) -> None:
        draft = self.sandbox.draft
        self.host.open(ChooseRules(self.host, draft, lambda rules: self.edit(figure_edits.set_rules, rules)))

    def start_anew(self) -> None:
        self.host.open(StartFrom(self.host, self._start_from))

    def _start_from(self, path: Path | None) -> None:
        if path and is_picture(path):
            self.host.open_file(path)
        elif table := open_table(self.host, path):
            self.before_leaving(partial(self.host.show, table))

    def start_fight(self) -> None:
        def start() -> None:
            scenario = self.sandbox.draft.scenario
            self.host.start(
                replace(scenario, setup=structs.replace(scenario.setup, options=self.options)), {}
            )

        self.before_leaving(start)

    def pause(self) -> None:
        host = self.host
        if self.sandbox.unsaved:
            self.before_leaving(host.show_menu)
        else:
            host.open(Confirm(host, "Leave the table", "This goes back to the main menu.", host.show_menu))


def open_table(host: Host, path: Path | None, prefer_own: bool = False) -> GmTable | None:
    """Opens a scenario, a map or a blank mat. On failure, tells the user why and returns None."""
    try:
        return GmTable(host, open_draft(path, prefer_own) if path else None)
    except (BadFileError, EditError) as error:
        host.tell("That file cannot be opened", str(error))
        return None

"""The GM's table: a draft laid out with no turns, what has been rolled on it, and undo for both."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.content.editing.drafts import Draft, Source, Written, scenarios_folder, updated
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.scenario.copies import stand_in
from game.content.scenario.scenarios import scenario_from
from game.core.dice.rng import Rng
from game.engine.battle import Battle, Checkpoint, LogSoFar
from game.engine.events import Event
from game.engine.steps import Step
from game.model.components import TABLE, Doors, Position, Scenery
from game.model.world import Snapshot, World
from game.play.battle.match import Match
from game.play.battle.starting import lay_table
from game.play.saves.saves import unused_path
from game.play.user.edited_file import EditedFile, unchanged
from game.play.user.locks import exclusive
from game.play.user.own_scenarios import scenario_path, write_scenario
from game.play.user.recovery import Work
from game.play.user.settings import Settings

_MOST_UNDONE = 500


class _Moment(NamedTuple):
    draft: Draft
    table: Checkpoint


class UnsavedScene(Struct, frozen=True):
    """An unsaved scene, as stored in `Work.state`."""

    origin: bytes  # the path that the scene's file names are relative to
    written: Written
    source: Source
    saved_as: str

    def draft(self, file: EditedFile | None) -> Draft:
        """`file` is where the scene was last saved. Its copies replace any originals that have gone."""
        origin, written = Path(os.fsdecode(self.origin)), self.written
        with suppress(BadFileError, ValueError):  # that file may have gone too, or be on another drive
            if file:
                written = _with_stand_ins(written, origin.parent, open_toml(file.path))
        return Draft(written, scenario_from(TomlTable(origin, "", written)), self.source)


def _with_stand_ins(written: Written, folder: Path, saved: TomlTable) -> Written:
    def mended(table: Written, key: str) -> Written:
        name = table.get(key)
        return table | {key: stand_in(name, folder, saved)} if isinstance(name, str) else table

    return updated(
        mended(written, "map"), figure=[mended(it, "character") for it in written.get("figure", ())]
    )


class Sandbox:
    """A draft laid out as a table with no turns. Rolls change the table and never the draft."""

    def __init__(self, draft: Draft, settings: Settings, rng: Rng) -> None:
        self._settings, self._rng = settings, rng
        self._undo: list[_Moment] = []
        self._redo: list[_Moment] = []
        self._run: object = None
        self._saved, self._saved_as = draft.written, draft.scenario.setup.name
        origin = draft.scenario.file
        own = draft.source.text and origin.parent.resolve() == scenarios_folder().resolve()
        self._file = EditedFile.at(scenarios_folder() / origin.name) if own else None
        self._lay(draft)

    @property
    def file(self) -> Path | None:
        """The file among the user's scenarios that the scene was last saved to or opened from."""
        return self._file.path if self._file else None

    @property
    def unsaved(self) -> bool:
        return self.draft.written != self._saved

    @property
    def work(self) -> Work | None:
        if not self.unsaved:
            return None
        draft, origin = self.draft, os.fsencode(self.draft.scenario.file.absolute())
        state = UnsavedScene(origin, draft.written, draft.source, self._saved_as)
        return Work("scene", draft.scenario.setup.name, self._file, state)

    def resume(self, scene: UnsavedScene, file: EditedFile | None) -> None:
        """Marks the draft as a recovered scene, which has not been saved yet."""
        self._saved, self._saved_as, self._file = {}, scene.saved_as, file

    @property
    def has_results(self) -> bool:
        table = self.match.battle.table
        return bool(table.events) or table.world.snapshot() != self._laid

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def edit(self, draft: Draft, run: object = None) -> None:
        """Replaces the draft. Consecutive edits with one `run`, such as typing, are undone as one."""
        if draft.written == self.draft.written:
            return
        if run is None or run != self._run:
            self._remember()
        self._run = run
        self.exchange(draft)

    def exchange(self, draft: Draft) -> None:
        """Replaces the draft without adding an undo step, as when the map's file has changed."""
        now, laid = self._now(), self._laid
        self._lay(draft)
        renumbered = draft.scenario.board is not now.draft.scenario.board
        pieces = _carried(laid, now.table.pieces, self._laid, (Scenery, Doors) if renumbered else ())
        world = World(pieces, [])
        events = LogSoFar([event for event in now.table.events.copy() if _can_be_told(event, world)])
        self.match.battle.restore(now.table._replace(pieces=pieces, events=events))

    def path_for(self, title: str) -> Path:
        """Where to save under that title: the scene's own file, unless the title has changed."""
        return self.file if self.file and title == self._saved_as else scenario_path(title).absolute()

    def save(self, title: str, replace_changed: bool = False) -> None:
        """Saves the scene. Raises ChangedOnDiskError if the file has changed, unless `replace_changed`."""
        title = printable(title).strip() or self.draft.scenario.setup.name
        path = self.path_for(title)
        with unchanged(self._file if path == self.file and not replace_changed else None):
            self._write(title, path)

    def save_copy(self) -> None:
        """Saves the scene under a name that no file has."""
        with exclusive():
            path = unused_path(scenarios_folder(), f"{self.draft.scenario.setup.name[:48]} (copy)", ".toml")
            self._write(path.stem, path)

    def _write(self, title: str, path: Path) -> None:
        named = self.draft.named(title)
        write_scenario(named, path)
        self.edit(named)
        self._saved, self._saved_as, self._file = named.written, title, EditedFile.at(path)

    def override(self, steps: Sequence[Step]) -> list[Event]:
        self._remember()
        return self.match.override(steps)

    def clear_results(self) -> None:
        self._remember()
        self._lay(self.draft)

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _now(self) -> _Moment:
        return _Moment(self.draft, self.match.battle.checkpoint())

    def _remember(self) -> None:
        self._undo, self._redo, self._run = [*self._undo[-_MOST_UNDONE:], self._now()], [], None

    def _travel(self, ahead: list[_Moment], behind: list[_Moment]) -> None:
        if ahead:
            behind.append(self._now())
            (draft, table), self._run = ahead.pop(), None
            self._lay(draft)
            # The random state is not rewound, so that a repeated roll can differ.
            self.match.battle.restore(table._replace(rng=self._rng.state))

    def _lay(self, draft: Draft) -> None:
        everyone = tuple(replace(recruit, arrives=1) for recruit in draft.scenario.recruits)
        table = lay_table(replace(draft.scenario, recruits=everyone), self._rng)
        self.draft, self._laid = draft, table.world.snapshot()
        self.match = Match(Battle(table, ()), self._settings)


def _carried(laid: Snapshot, played: Snapshot, fresh: Snapshot, dropped: tuple[type, ...]) -> Snapshot:
    """The edited table, keeping what rolls did to each component that the edit did not change."""
    pieces = {}
    for who in fresh:
        was, now, new = ({type(c): c for c in each.get(who, ())} for each in (laid, played, fresh))
        lost = dropped if who == TABLE else (Position,)  # a figure is always where the draft has it
        kept = (
            (now if kind not in lost and new.get(kind) == was.get(kind) else new).get(kind)
            for kind in new | now
        )
        pieces[who] = tuple(component for component in kept if component is not None)
    return pieces


def _can_be_told(event: Event, world: World) -> bool:
    """Whether the event can still be logged. It cannot if it names a deleted figure."""
    try:
        line = event.tell(world)
    except KeyError:
        return False
    return not (line and line.about) or line.about in dict(world.each(Position))

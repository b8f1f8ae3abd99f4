"""Opens a draft in its editor."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import open_toml
from game.content.savage.warband_drafts import WarbandDraft
from game.play.battle.sandbox import UnsavedScene
from game.play.user.own_characters import LibraryFile
from game.play.user.recovery import DraftKeeper, Work, read_work
from game.ui.characters.roster.band_editor import BandEditor
from game.ui.characters.roster.characters import Characters, SagaCharacters, show_roster
from game.ui.characters.roster.warbands import Warbands
from game.ui.editor.autosaved import Autosaved
from game.ui.editor.scene import GmTable
from game.ui.screen import Host


def restore(host: Host, path: Path) -> None:
    """Raises BadFileError, and then leaves the draft as it was."""
    drafts = DraftKeeper()
    drafts.take_over(path)
    try:
        work = read_work(path)
        editor = {"scene": _scene, "warband": _warband}.get(work.kind, _character)(host, work, drafts)
    except BadFileError:
        drafts.release()
        raise
    editor.drafts = drafts
    host.show(editor)


def _scene(host: Host, work: Work, drafts: DraftKeeper) -> Autosaved:
    scene = drafts.state_as(work, UnsavedScene)
    table = GmTable(host, scene.draft(work.file))
    table.sandbox.resume(scene, work.file)
    return table


def _warband(host: Host, work: Work, drafts: DraftKeeper) -> Autosaved:
    editor = BandEditor(host, WarbandDraft(), None, Warbands(host, partial(show_roster, host)).come_back)
    editor.restore(work)
    return editor


def _character(host: Host, work: Work, drafts: DraftKeeper) -> Autosaved:
    page = (Characters if work.kind == "character" else SagaCharacters)(host, partial(show_roster, host))
    file = LibraryFile(page.folder)
    file.opened = work.file
    editor = page.editor_for(None, file)
    with suppress(BadFileError):  # its file gives Undo somewhere to go back to, but is not needed
        editor = page.editor_for(open_toml(file.path), file) if file.path else editor
    editor.drafts = drafts
    editor.restore(work)
    return editor

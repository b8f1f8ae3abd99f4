"""Unsaved edits outlast a killed window, and are offered back."""

import subprocess
import sys

import pytest

from game.content.library import library
from game.content.reading.toml_table import open_toml
from game.play.savage.building.draft import SavageDraft
from game.play.user.recovery import DraftKeeper, Work, abandoned_drafts, drafts_folder, read_work
from game.ui.dialogs.leaving import Unsaved
from tests.support.disks import contents, full_disk
from tests.support.launching import ROOT
from tests.ui.editing import EDITS, edit
from tests.ui.filling import Filler

EDITING = """
from tests.ui.editing import EDITS, edit
users = [edit(kind) for kind in EDITS]
print("ready", flush=True)
input()
"""


def killed(user):
    """The system frees a killed process's locks."""
    user.scene.drafts.release()
    return user.scene.work


def test_drafts_are_offered_only_once_their_process_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", EDITING], cwd=ROOT, **pipes) as process:
        try:
            assert "ready\n" in process.stdout
            assert (Filler().dialog, len(contents(drafts_folder()))) == (None, len(EDITS))
        finally:
            process.kill()
    assert sorted(offer.name for offer in Filler().dialog.offers) == ["Ilsa", "Ilsa", "Ilsa", "New scene"]


@pytest.mark.parametrize("kind", EDITS)
def test_a_restored_draft_is_still_unsaved_and_goes_once_it_is_saved(kind, home):
    before = killed(edit(kind))
    (user := Filler()).press("restore")
    assert (user.scene.work, abandoned_drafts()) == (before, [])
    user.scene.before_leaving(user.window.show_menu)
    user.send()
    assert isinstance(user.dialog, Unsaved)
    user.do(*(["save"] * (kind == "scene")), "save")
    assert (user.dialog, contents(drafts_folder()), len(list(home.rglob("*.toml")))) == (None, {}, 1)


@pytest.mark.parametrize("kind", EDITS)
def test_edits_that_were_declined_are_not_offered(kind):
    user = edit(kind)
    user.scene.before_leaving(user.window.quit)
    user.send()
    user.press("dont_save")
    assert contents(drafts_folder()) == {}


def test_a_draft_stays_until_it_is_discarded():
    killed(edit("scene"))
    Filler().do("later", "quit")
    (user := Filler()).do("discard", "confirm")
    assert (user.dialog, contents(drafts_folder())) == (None, {})


@pytest.mark.parametrize("clicks", [("restore",), ("discard", "confirm")])
def test_a_draft_that_one_window_has_restored_is_out_of_anothers_reach(clicks):
    killed(edit("character"))
    first, second = Filler(), Filler()
    first.press("restore")
    second.do(*clicks)
    assert (len(contents(drafts_folder())), type(second.scene).__name__) == (1, "Menu")


def test_undoing_back_to_what_is_saved_removes_the_draft():
    edit("scene").press("undo")
    assert contents(drafts_folder()) == {}


def test_a_damaged_draft_is_named_and_left_alone():
    drafts_folder().mkdir(parents=True)
    (path := drafts_folder() / "cut.json").write_text('{"kind": "sce')
    (user := Filler()).press("restore")
    assert ("cut.json: damaged" in user.dialog.text, abandoned_drafts()) == (True, [path])


def test_a_draft_that_cannot_be_written_is_told_once_and_taken_up_again():
    with full_disk():
        user = edit("character")
        user.point((5, 5))
        assert "No space left" in user.dialog.text
        user.press("ok")
        user.fill("name", "Ilse")
    assert user.dialog is None
    user.fill("name", "Ilva")
    assert "Ilva" in read_work(user.scene.drafts.path).name


def test_a_whole_build_and_every_shipped_character_come_back_from_a_draft():
    for entry in (
        open_toml(ROOT / "tests/fixtures/build1/ysolde.toml"),
        *library.shipped("characters").values(),
    ):
        state, drafts = SavageDraft(entry).state, DraftKeeper()
        drafts.abandon(Work("character", "", None, state))
        assert drafts.state_as(read_work(drafts.path), type(state)) == state

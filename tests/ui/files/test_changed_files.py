"""Saving over a file that was written by hand, changed meanwhile, or sent by someone else."""

import shutil

import pygame
import pytest

from game.content.editing.drafts import scenarios_folder
from game.content.scenario.scenarios import read_scenario
from tests.play.test_sharing import UNSIGNED
from tests.support.sharing import furnish
from tests.ui.filling import Filler

FILES = {
    "scene": ("scenarios", "size = [8, 8]  # small"),
    "character": ("library/characters", 'weapons = [\n  "knife",  # small\n]'),
    "Saga character": ("library/characters", 'rules = "saga"\nclass = "scout"  # small'),
    "warband": ("library/warbands", '[[member]]\ncharacter = "goblin"  # small'),
}
PAGES = {"character": (), "Saga character": ("page:Saga d20",), "warband": ("page:Warbands",)}


@pytest.fixture(params=FILES)
def kind(request):
    return request.param


@pytest.fixture
def file(kind, home):
    folder, text = FILES[kind]
    (home / folder).mkdir(parents=True)
    (path := home / folder / "ann.toml").write_text(f'# By hand\nname = "Ann"  # short\n{text}\n')
    return path


def editing(kind, file, mark="Mine"):
    """Someone who has made an edit that puts `mark` in the file."""
    user = Filler()
    if kind == "scene":
        user.press("gm_table")
        user.drop(file)
        user.scene.edit(lambda draft: draft.changed(description=mark))
        user.point((5, 5))
    else:
        user.do("characters", *PAGES[kind], "edit")
        user.fill("name", mark)
    return user


def save(user, kind):
    user.do(*{"scene": ("save", "save"), "warband": ("save",)}.get(kind, ("save",)))


def test_comments_are_kept_and_nothing_is_asked(kind, file):
    save(user := editing(kind, file), kind)
    text = file.read_text()
    assert (user.dialog, "Mine" in text, text.startswith("# By hand\n")) == (None, True, True)
    assert all(part in text for part in ('"  # short\n', FILES[kind][1]))


@pytest.mark.parametrize(
    ("answer", "mine_in_it", "files"), [("cancel", False, 1), ("keep_both", False, 2), ("replace", True, 1)]
)
def test_a_change_by_a_text_editor_is_asked_about(kind, file, answer, mine_in_it, files):
    user = editing(kind, file)
    file.write_text(theirs := file.read_text().replace("Ann", "Bea"))
    save(user, kind)
    assert (user.dialog.title, file.read_text()) == ("The file has changed", theirs)
    user.press(answer)
    texts = [path.read_text() for path in file.parent.glob("*.toml")]
    assert (file.read_text() != theirs, len(texts)) == (mine_in_it, files)
    assert sum("Mine" in text and "# small" in text for text in texts) == (answer != "cancel")


def test_a_change_by_a_second_window_is_asked_about(kind, file):
    first, second = editing(kind, file), editing(kind, file, "Theirs")
    save(second, kind)
    save(first, kind)
    first.key(pygame.K_RETURN)
    assert "Theirs" in file.read_text()
    assert sum("Mine" in path.read_text() for path in file.parent.glob("*.toml")) == 1


def test_a_change_since_the_draft_was_made_is_asked_about_after_restoring(kind, file):
    editing(kind, file).scene.drafts.release()
    file.write_text("not TOML any more")
    (user := Filler()).press("restore")
    save(user, kind)
    user.press("replace")
    assert "Mine" in file.read_text()


@pytest.mark.parametrize(("answer", "parry"), [("use_copies", 9), ("use_mine", 2)])
def test_the_table_asks_whose_an_older_scene_is(tmp_path, answer, parry):
    shutil.copytree(UNSIGNED, scenarios_folder())
    furnish(tmp_path / "documents", 2)
    (user := Filler()).press("gm_table")
    user.drop(file := scenarios_folder() / "raid.toml")
    assert '"hero"' in user.dialog.text
    user.do(answer, "save", "save")
    assert read_scenario(file).recruits[0].character.parry == parry

"""The user's character files."""

import pytest

from game.content.library import library
from game.content.library.character_lookup import find_character
from game.content.library.roster import roster
from game.content.reading.errors import BadFileError
from game.play.user.own_characters import deleted, discard, keep, restore


@pytest.mark.parametrize(
    "name", ["../up", "con", "Knight", "龍" * 300, "???", ".hidden", "a/b\\c", "अर्जुन", "Armour"]
)
def test_any_name_gets_a_new_file_that_its_id_finds(name):
    paths = [keep(f"pace = {pace}", name) for pace in (1, 2)]
    assert {path.parent for path in paths} == {library.characters_folder()}
    assert [find_character(path.stem, path, "").pace for path in paths] == [1, 2]
    assert find_character("knight", paths[0], "").wild_card


def test_two_deleted_namesakes_both_come_back():
    folder = library.characters_folder()
    for pace in (1, 2):
        discard(keep(f"pace = {pace}", "Ann"))
    back = [restore(path, folder) for path in reversed(deleted(folder))]
    assert {path.name: path.read_text() for path in back} == {
        "ann.toml": "pace = 2",
        "ann_2.toml": "pace = 1",
    }


def test_naming_a_broken_file_gives_its_own_fault():
    path = keep("name = Ann", "Ann")
    with pytest.raises(BadFileError, match=r"ann\.toml: line 1.*not valid TOML"):
        find_character("ann", path.with_name("scene"), "")


def test_two_files_with_one_id_are_both_listed():
    keep("pace = 1", "Ann Lee").with_name("ann-lee.toml").write_text("pace = 2")
    assert [each.summary.endswith("rename one of them") for each in roster() if each.is_own] == [False, True]

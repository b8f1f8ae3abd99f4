"""A scenario's folder opens on another computer."""

import shutil
import tomllib

import pytest
from PIL import Image

from game.content.editing import figure_edits, mark_edits
from game.content.editing.drafts import open_draft, scenarios_folder
from game.content.library import library
from game.content.scenario.scenarios import read_scenario
from game.play.user.own_scenarios import write_scenario
from tests.support.own_maps import walls, write_map

SCENE = """
map = "maps/keep.tmx"
figure = [
  { side = "blue", at = [3, 3], character = "ours/hero.toml" },
  { side = "blue", at = [4, 3], character = "theirs/hero.toml" },
  { side = "red", at = [5, 5], character = "my_troll" },
  { side = "red", at = [7, 5], character = "orc" },
]
"""


def meaning(scenario):
    return scenario.setup.terrain, scenario.recruits, len(scenario.map.art.layers), scenario.warnings


@pytest.fixture
def saved(tmp_path):
    """From the GM's table, on the user's own map, character files and library."""
    write_map(own := tmp_path / "documents")
    for folder, name in (("ours", "Hanne"), ("theirs", "Björn")):
        (own / folder).mkdir()
        (own / folder / "hero.toml").write_text(f'name = "{name}"', encoding="utf-8")
    library.characters_folder().mkdir(parents=True)
    library.own_path("weapons").write_text('[trunk]\nname = "Trunk"\nskill = "fighting"\ndamage = "Str+d12"')
    library.own_path("edges").write_text(
        '[mossy]\nname = "Mossy"\neffects = [{ on = "toughness", value = 2 }]'
    )
    (library.characters_folder() / "my_troll.toml").write_text(
        'name = "Troll"\nweapons = ["trunk"]\nedges = ["Mossy"]'
    )
    (own / "scene.toml").write_text(SCENE)
    draft = mark_edits.mark(open_draft(own / "scene.toml"), ["Blocks"], "wall")
    write_scenario(draft, path := scenarios_folder() / "keep.toml")
    return path


def move(saved, tmp_path, home):
    new = tmp_path / "another" / "computer"
    shutil.copytree(saved.parent, new)
    shutil.rmtree(home)
    shutil.rmtree(tmp_path / "documents")
    return new / saved.name


def test_it_opens_once_moved_with_the_originals_deleted(saved, tmp_path, home):
    before = meaning(read_scenario(saved))
    assert str(tmp_path) not in saved.read_text()
    assert meaning(read_scenario(move(saved, tmp_path, home))) == before


def test_it_opens_with_backslashes_and_other_letter_case(saved, tmp_path, home):
    before, moved = meaning(read_scenario(saved)), move(saved, tmp_path, home)
    moved.write_text(moved.read_text().replace("/", "\\\\"))
    for path in sorted((moved.parent / "keep-files").rglob("*"), reverse=True):
        path.rename(path.with_name(path.name.upper()))
    assert meaning(read_scenario(moved)) == before


def test_it_is_edited_and_saved_there_and_needs_no_more_copies(saved, tmp_path, home):
    moved = move(saved, tmp_path, home)
    write_scenario(figure_edits.move(open_draft(moved), ["hanne"], (0, 1)), moved)
    assert "copy" not in tomllib.loads(moved.read_text())
    assert read_scenario(moved).recruits[0].at == (3, 4)


def test_the_originals_are_followed_while_they_are_there(saved, tmp_path):
    write_map(tmp_path / "documents", ["000000000002"])
    (tmp_path / "documents/ours/hero.toml").write_text('name = "Hanne"\npace = 9')
    scenario = read_scenario(saved)
    assert (walls(scenario.board), scenario.recruits[0].character.pace) == ({(11, 0)}, 9)


def test_a_map_that_broke_while_it_was_open_does_not_replace_its_good_copy(saved, tmp_path, home):
    draft = open_draft(saved)
    (tmp_path / "documents/maps/keep.tmx").write_text("<map")
    write_scenario(draft, saved)
    assert walls(read_scenario(move(saved, tmp_path, home)).board) == {(0, 0), (1, 0), (5, 1)}


def test_a_typed_scenario_finds_its_files_in_any_letter_case(tmp_path):
    write_map(tmp_path)
    (tmp_path / "art/hero.toml").write_text('name = "Hanne"')
    (file := tmp_path / "typed.toml").write_text(
        "map = 'Maps\\KEEP.tmx'\nfigure = [{ side = 'a', at = [3, 3], character = '.\\Art\\Hero.TOML' }]"
    )
    assert read_scenario(file).recruits[0].name == "Hanne"


def test_a_picture_map_is_gathered_too(tmp_path, home):
    (own := tmp_path / "documents").mkdir()
    Image.new("RGB", (240, 160), "teal").save(own / "cave 12x8.png")
    write_scenario(open_draft(own / "cave 12x8.png"), saved := scenarios_folder() / "cave.toml")
    assert read_scenario(move(saved, tmp_path, home)).setup.size == (12, 8)

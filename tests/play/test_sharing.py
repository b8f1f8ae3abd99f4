"""A scene that is sent with its folder of copies plays as its author's did, whatever the receiver has."""

import shutil
import tomllib
from pathlib import Path

import pytest

from game.content.editing import figure_edits, mark_edits
from game.content.editing.drafts import blank_draft, open_draft, scenarios_folder
from game.content.library import library
from game.content.library.character_lookup import FILE_FORMATS, read_under
from game.content.library.roster import roster
from game.content.reading.toml_table import TomlTable
from game.content.scenario.scenarios import read_scenario
from game.play.user.own_scenarios import write_scenario
from tests.support.disks import contents
from tests.support.own_maps import walls, write_map
from tests.support.sharing import furnish

UNSIGNED = Path(__file__).parent.parent / "fixtures" / "sent1"  # saved by 0.1.0, at strength 9


def meaning(file):
    scenario = read_scenario(file)
    return scenario.setup.terrain, scenario.recruits, scenario.warnings


def character(file, who):
    return next(each.character for each in read_scenario(file).recruits if each.id == who)


def copies(file):
    return contents(file.with_name(f"{file.stem}-files"))


@pytest.fixture
def saved(tmp_path):
    draft = mark_edits.mark(open_draft(furnish(tmp_path / "documents", 9)), ["Blocks"], "wall")
    write_scenario(draft, path := scenarios_folder() / "raid.toml")
    return path


@pytest.fixture
def send(tmp_path, home):
    """To someone whose folders even have the same paths."""

    def to_another_user(file):
        shutil.move(file.parent, tmp_path / "post")
        shutil.rmtree(home)
        furnish(tmp_path / "documents", 2)
        (library.characters_folder() / "goblin.toml").write_text("parry = 2")
        with library.own_path("weapons").open("a") as shelf:
            shelf.write('\n[knife]\nname = "Knife"\nskill = "fighting"\ndamage = "4d12"')
        shutil.move(tmp_path / "post", file.parent)

    return to_another_user


def test_the_receiver_plays_with_the_senders_map_characters_and_library(saved, send):
    before = meaning(saved)
    send(saved)
    assert meaning(saved) == before
    assert character(saved, "by_id").parry == 9


@pytest.mark.parametrize("name", ["raid.toml", "another.toml"])
def test_the_receiver_saves_it_unchanged_and_overwrites_no_copy(saved, send, name):
    before, sent = meaning(saved), copies(saved)
    send(saved)
    write_scenario(open_draft(saved), saved.with_name(name))
    assert (meaning(saved.with_name(name)), copies(saved)) == (before, sent)


def test_the_receiver_adds_their_own_character_of_the_same_id(saved, send):
    sent = copies(saved)
    send(saved)
    own = next(each for each in roster() if each.id == "hero")
    for _ in range(2):
        write_scenario(figure_edits.place(open_draft(saved), own, "red", (_, 6)), saved)
    assert [character(saved, who).parry for who in ("by_id", "hero", "hero_2")] == [9, 2, 2]
    assert sent.items() < copies(saved).items()


def test_the_authors_later_edits_show_and_reach_the_copies_at_the_next_save(saved, send, tmp_path):
    files = set(copies(saved))
    furnish(tmp_path / "documents", 5)
    assert (character(saved, "by_id").parry, character(saved, "by_path").pace) == (5, 5)
    assert [character(saved, who).weapons[0].ap for who in ("inline", "rearmed")] == [5, 5]
    edited = meaning(saved)
    write_scenario(open_draft(saved), saved)
    send(saved)
    assert (meaning(saved), set(copies(saved))) == (edited, files)


def test_files_beside_the_scene_are_sent_too(send):
    write_scenario(open_draft(furnish(scenarios_folder(), 9)), saved := scenarios_folder() / "raid.toml")
    send(saved)
    furnish(scenarios_folder(), 2)
    assert character(saved, "by_path").pace == 9
    assert "raid-files" in read_scenario(saved).setup.map


def test_a_shipped_map_is_not_taken_for_the_receivers_of_that_name(send):
    draft = open_draft(library.ASSETS.parent / "maps" / "village.tmx")
    write_scenario(draft, saved := scenarios_folder() / "raid.toml")
    send(saved)
    shutil.copy(write_map(scenarios_folder()), scenarios_folder() / "village.tmx")
    assert read_scenario(saved).setup.map == "shipped:village.tmx"


def test_a_tileset_that_is_named_by_an_absolute_path_is_found_among_the_copies(tmp_path, home):
    tiled = write_map(documents := tmp_path / "documents")
    assert '"../' in tiled.read_text()
    tiled.write_text(tiled.read_text().replace('"../', f'"{documents.as_posix()}/'))
    write_scenario(open_draft(tiled), saved := scenarios_folder() / "raid.toml")
    shutil.rmtree(documents)
    assert all(path.is_relative_to(home) for path, found in read_scenario(saved).map.sources if found)
    assert not read_scenario(saved).warnings


def test_a_scene_sent_without_a_copy_says_what_is_read_in_its_place(saved, send):
    send(saved)
    (saved.parent / "raid-files" / "hero.toml").unlink()
    assert read_scenario(saved).warnings == (
        '"hero" is read from this computer, because its copy raid-files/hero.toml is missing',
    )


def test_a_saga_characters_gear_is_sent(send):
    (shelf := library.own_path("saga/weapons")).parent.mkdir(parents=True)
    shelf.write_text('[hook]\nname = "Hook"\ndamage = "2d4"')
    sailor = {"name": "Sailor", "class": "soldier", "weapons": ["hook", "pistol"]}
    draft = blank_draft().changed(rules="saga", figure=[{"side": "blue", "at": [1, 1], "character": sailor}])
    write_scenario(draft, saved := scenarios_folder() / "raid.toml")
    before = meaning(saved)
    send(saved)
    shelf.parent.mkdir()
    shelf.write_text('[hook]\nname = "Hook"\ndamage = "9d4"\n[pistol]\nname = "Pistol"\ndamage = "9d4"')
    assert meaning(saved) == before


@pytest.mark.parametrize("rules", FILE_FORMATS)
def test_every_shipped_character_reads_back_from_its_copy(rules):
    for listing in roster(rules):
        table = tomllib.loads(FILE_FORMATS[rules].write(listing.character))
        assert read_under(rules, TomlTable(listing.file, "", table)) == listing.character


@pytest.fixture
def unsigned(tmp_path):
    shutil.copytree(UNSIGNED, scenarios_folder())
    return scenarios_folder() / "raid.toml"


def test_an_older_file_opens_quietly_where_the_originals_are_missing_or_unchanged(unsigned, tmp_path):
    assert (character(unsigned, "by_id").parry, read_scenario(unsigned).warnings) == (9, ())
    furnish(tmp_path / "documents", 9)
    assert [text for text in read_scenario(unsigned).warnings if "keep.tmx" in text or "squire" in text] == []


def test_an_older_file_plays_with_a_shipped_character_that_the_receiver_has_replaced(unsigned):
    shipped = character(unsigned, "shipped")
    library.characters_folder().mkdir(parents=True)
    (library.characters_folder() / "goblin.toml").write_text("parry = 2")
    (warning,) = read_scenario(unsigned).warnings
    assert (character(unsigned, "shipped"), warning.split()[0]) == (shipped, '"goblin"')


@pytest.mark.parametrize(("prefer_own", "strength"), [(False, 9), (True, 2)])
def test_an_older_file_names_what_differs_and_neither_choice_overwrites_a_copy(
    unsigned, tmp_path, prefer_own, strength
):
    furnish(tmp_path / "documents", 2)
    sent, warnings = copies(unsigned), read_scenario(unsigned).warnings
    assert character(unsigned, "by_id").parry == 9
    assert [text.split('"')[1].rpartition("/")[2] for text in warnings] == [
        "keep.tmx",
        "hero",
        "squire.toml",
        "knight",
    ]
    draft = open_draft(unsigned, prefer_own)
    for _ in range(2):
        write_scenario(draft, unsigned)
    scenario = read_scenario(unsigned)
    assert (character(unsigned, "by_id").parry, walls(scenario.board)) == (strength, {(strength, 0)})
    assert (sent.items() <= copies(unsigned).items(), scenario.warnings) == (True, ())

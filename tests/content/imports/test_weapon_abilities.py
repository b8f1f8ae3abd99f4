"""A weapon's abilities, and other names from the user's library."""

from pathlib import Path

import pytest

from game.content.reading.toml_table import TomlTable
from game.content.savage.characters import read_character
from game.content.savage.imports.export import stat_block
from tests.support.sheets import one

EDGES = """
[stun_venom]
name = "Stun Venom"
on = "wounded_foe"
target = "other"
effects = [{ do = "apply", status = "stunned" }]
"""
BITE = {"name": "Bite", "skill": "fighting", "damage": "Str+d4", "abilities": ["Stun Venom"]}


@pytest.fixture(autouse=True)
def edges(home):
    (home / "library").mkdir(parents=True)
    (home / "library" / "edges.toml").write_text(EDGES)
    return home / "library" / "edges.toml"


def spider(natural):
    return read_character(TomlTable(Path("spider.toml"), "", {"weapons": [BITE | {"natural": natural}]}))


@pytest.mark.parametrize("natural", [True, False])
def test_they_survive_an_export_and_an_import(natural):
    assert one(stat_block(spider(natural))).character.weapons == spider(natural).weapons


def test_one_that_the_library_lacks_is_kept_as_a_note(edges):
    block = stat_block(spider(True))
    edges.unlink()
    assert any("Stun Venom" in line for line in one(block).kept)


def test_a_misspelt_name_is_given_the_nearest():
    table = TomlTable(Path("spider.toml"), "", {"abilities": ["Stun Venon"]})
    read_character(table)
    assert next(iter(table.warnings)).endswith('did you mean "Stun Venom"?')

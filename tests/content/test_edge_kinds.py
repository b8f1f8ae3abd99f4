"""An Edge, a Hindrance and an ability each stay what they were listed as."""

import tomllib
from pathlib import Path

from game.content.reading.toml_table import TomlTable
from game.content.savage.character_writing import character_toml
from game.content.savage.characters import read_character
from game.play.savage.sheet import _alone

LISTS = {
    "edges": ["Fearless", "Luck", "Hedge Lore", "Slow (Minor)"],
    "hindrances": ["Mulish", {"name": "Lame", "effects": [{"on": "pace", "value": -1}]}],
    "abilities": ["Keen Nose"],
}


def read(table):
    return read_character(TomlTable(Path("al.toml"), "", {"name": "Al", **table}))


def test_the_figures_panel_labels_them_apart():
    table = _alone(read(LISTS))
    assert table.rules.profile(table, "figure").lines[-3:] == (
        ("Edges", "Luck, Hedge Lore"),
        ("Hindrances", "Slow (Minor), Mulish, Lame"),
        ("Abilities", "Fearless, Keen Nose"),
    )


def test_they_are_written_back_as_they_were():
    character = read(LISTS)
    assert read(tomllib.loads(character_toml(character))).edges == character.edges

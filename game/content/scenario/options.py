"""Reads a scenario's table options."""

from typing import Literal

from msgspec import structs

from game.content.reading.structs import read_struct, read_value
from game.content.reading.toml_table import TomlTable
from game.engine.ruleset import RuleSet
from game.model.setup import Options

# These belong to rules that are not played yet.
_UNPLAYED = {"wealth": bool, "skill_points": Literal[12, 15]}


def read_options(entry: TomlTable, rules: RuleSet) -> Options:
    options = read_struct(entry, Options, structs.asdict(rules.options), also=_UNPLAYED)
    for key, kind in _UNPLAYED.items():
        if read_value(entry, key, kind) is not None:
            entry.warn(f'"{key}" has no effect in this version')
    played = {*(setting.key for setting in rules.settings), *_UNPLAYED}
    for key in entry:
        if key not in played:
            entry.warn(f'"{key}" has no effect under {rules.name}')
    return options

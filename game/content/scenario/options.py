"""Reads a scenario's table options."""

from typing import Literal, get_args

from game.content.reading.toml_table import TomlTable
from game.core.grid.measure import Diagonals
from game.engine.ruleset import RuleSet
from game.model.setup import Melee, Options

# These belong to rules that are not played yet.
_LATER_FLAGS = ("wealth",)
_LATER_OPTIONS = (*_LATER_FLAGS, "skill_points")


def read_options(entry: TomlTable, rules: RuleSet) -> Options:
    entry.allow((*(key for key in Options.__struct_fields__ if key != "real_dice"), *_LATER_OPTIONS))
    _check_later_options(entry)
    modes: tuple[Diagonals, ...] = get_args(Diagonals)
    misses: tuple[Literal["deviate", "fizzle"], ...] = ("deviate", "fizzle")
    spending: tuple[Literal["rate", "table"], ...] = ("rate", "table")
    tests: tuple[Literal["exceeds", "meets"], ...] = ("exceeds", "meets")
    usual, played = rules.options, {*(setting.key for setting in rules.settings), *_LATER_OPTIONS}
    for key in entry:
        if key not in played:
            entry.warn(f'"{key}" has no effect under {rules.name}')
    return Options(
        diagonals=entry.choice("diagonals", modes, usual.diagonals),
        deviation_cap=entry.flag("deviation_cap", usual.deviation_cap),
        cone_miss=entry.choice("cone_miss", misses, usual.cone_miss),
        max_rounds=entry.whole("max_rounds", usual.max_rounds, 1, 10_000),
        creative_combat=entry.flag("creative_combat"),
        suppression_ammo=entry.choice("suppression_ammo", spending, usual.suppression_ammo),
        pinned_rider=entry.flag("pinned_rider"),
        encumbrance=entry.flag("encumbrance"),
        armor_weighs=entry.flag("armor_weighs"),
        fog=entry.flag("fog"),
        threshold=entry.choice("threshold", tests, usual.threshold),
        healing_tank=entry.flag("healing_tank"),
        melee=entry.choice("melee", get_args(Melee), usual.melee),
    )


def _check_later_options(entry: TomlTable) -> None:
    for key in _LATER_FLAGS:
        entry.flag(key)
    if entry.raw("skill_points") not in (None, 12, 15):
        raise entry.wrong("skill_points", "12 or 15")
    entry.unplayed(_LATER_OPTIONS)

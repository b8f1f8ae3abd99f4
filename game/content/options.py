"""Reads a scenario's rule set and table options."""

from typing import Literal, get_args

from game.content.entries import Entry
from game.content.errors import lacking
from game.content.text import keyword
from game.core.measure import Diagonals
from game.model.setup import Options
from game.rules.catalogue import RULE_SETS

# These belong to rules that are not played yet.
_LATER_RULE_SETS = ("saga",)
_LATER_FLAGS = ("wealth",)
_LATER_CHOICES = {
    "threshold": ("exceeds", "meets"),
    "melee": ("standard", "duel"),
}
_LATER_OPTIONS = (*_LATER_FLAGS, *_LATER_CHOICES, "skill_points")


def read_rules(entry: Entry) -> str:
    if (word := keyword(entry.text("rules"))) in _LATER_RULE_SETS:
        raise entry.error("rules", lacking("rule set", word, RULE_SETS))
    return entry.choice("rules", RULE_SETS, "savage")


def read_options(entry: Entry) -> Options:
    entry.allow((*(key for key in Options.__struct_fields__ if key != "real_dice"), *_LATER_OPTIONS))
    _check_later_options(entry)
    modes: tuple[Diagonals, ...] = get_args(Diagonals)
    misses: tuple[Literal["deviate", "fizzle"], ...] = ("deviate", "fizzle")
    spending: tuple[Literal["rate", "table"], ...] = ("rate", "table")
    usual = Options()
    return Options(
        diagonals=entry.choice("diagonals", modes, usual.diagonals),
        deviation_cap=entry.flag("deviation_cap"),
        cone_miss=entry.choice("cone_miss", misses, usual.cone_miss),
        max_rounds=entry.whole("max_rounds", usual.max_rounds, 1, 10_000),
        creative_combat=entry.flag("creative_combat"),
        suppression_ammo=entry.choice("suppression_ammo", spending, usual.suppression_ammo),
        pinned_rider=entry.flag("pinned_rider"),
        encumbrance=entry.flag("encumbrance"),
        armor_weighs=entry.flag("armor_weighs"),
        fog=entry.flag("fog"),
    )


def _check_later_options(entry: Entry) -> None:
    for key in _LATER_FLAGS:
        entry.flag(key)
    for key, choices in _LATER_CHOICES.items():
        entry.choice(key, choices, None)
    if entry.raw("skill_points") not in (None, 12, 15):
        raise entry.wrong("skill_points", "12 or 15")
    entry.unplayed(_LATER_OPTIONS)

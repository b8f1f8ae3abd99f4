"""Reads a power: a whole one, or a library's with some of its figures changed."""

from typing import get_args

from game.content.library import library
from game.content.reading.text import fold, keyword
from game.content.reading.toml_table import TomlTable
from game.content.savage.needs import read_rank
from game.rules.savage.character.sheet import ATTRIBUTES, Power, PowerEffect

_RANGES = ("self", "touch", "cone", *ATTRIBUTES)
_EFFECTS: tuple[PowerEffect, ...] = get_args(PowerEffect)


def read_power(entry: TomlTable) -> Power:
    return _read(entry, ())


def _read(entry: TomlTable, heirs: tuple[TomlTable, ...]) -> Power:
    entry.allow((*Power.__struct_fields__, "power", "rank"))
    read_rank(entry)
    base = _base(entry, heirs)
    power = Power(
        name=entry.text("name", base.name),
        effect=entry.choice("effect", _EFFECTS, base.effect),
        points=entry.whole("points", base.points, 1),
        range=entry.choice("range", _RANGES, base.range),
        range_times=entry.whole("range_times", base.range_times, 1, 10),
        duration=_read_duration(entry, base.duration),
        per_extra=entry.whole("per_extra", base.per_extra),
        trapping=fold(entry.text("trapping", base.trapping)),
        limitation=fold(entry.text("limitation", base.limitation)),
    )
    if not power.name:
        raise entry.error("name", "may not be empty")
    return power


def _base(entry: TomlTable, heirs: tuple[TomlTable, ...]) -> Power:
    if "power" not in entry:
        if "effect" not in entry:
            raise entry.error("", 'give "power", such as "bolt", or else "name", "effect" and "points"')
        entry.need("name", "points")
        return Power("", "bolt", 1)
    word, heirs = entry.text("power"), (*heirs, entry)
    found: TomlTable | None = library.fetch("powers", word, entry, "power")
    if found in heirs:  # a user's [bolt] may start from the shipped one that it replaces
        found = library.shipped("powers").get(keyword(word))
    if found is None or len(heirs) > 20:
        raise entry.error("power", "it is based on itself, or on too long a chain of others")
    return _read(found, heirs)


def _read_duration(entry: TomlTable, usual: int | None) -> int | None:
    if isinstance(entry.raw("duration"), str):
        words = {"fight": None, "instant": 0}
        return words[entry.choice("duration", words, "instant")]
    return entry.whole("duration", usual, most=999)

"""Reads weapons, shields and armour."""

import re
from typing import get_args

from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.content.savage.edge_names import read_weapon_abilities
from game.core.areas.templates import RADIUS, Shape
from game.core.dice.notation import Damage, parse_damage, parse_die
from game.rules.savage.character.sheet import SKILLS, Armor, Location, Shield, Weapon

_FARTHEST = 100_000
_HEAVIEST = 100_000  # pounds
_LOCATIONS: tuple[Location, ...] = get_args(Location)


def read_cost(entry: TomlTable) -> int | None:
    return entry.whole("cost", None, most=10**9)


def _allow_priced(entry: TomlTable, keys: tuple[str, ...]) -> None:
    entry.allow((*keys, "cost"))
    read_cost(entry)


def read_weapon(entry: TomlTable) -> Weapon:
    _allow_priced(entry, Weapon.__struct_fields__)
    entry.need("name", "skill", *["damage"] * (not entry.flag("stun")))
    if not entry.text("name"):
        raise entry.error("name", "may not be empty")
    shapes: tuple[Shape, ...] = get_args(Shape)
    weapon = Weapon(
        name=entry.text("name"),
        skill=entry.choice("skill", SKILLS, "fighting"),
        damage=entry.parsed("damage", parse_damage) if "damage" in entry else Damage(),
        range=_read_range(entry),
        ap=entry.whole("ap", 0),
        reach=entry.whole("reach", 0, most=12),
        parry=entry.whole("parry", 0, -9, 9),
        template=entry.choice("template", shapes, None),
        evadable=entry.flag("evadable"),
        two_handed=entry.flag("two_handed"),
        natural=entry.flag("natural"),
        improvised=entry.flag("improvised"),
        stun=entry.flag("stun"),
        uses=entry.whole("uses", None, 1, 999),
        rof=entry.whole("rof", 1, 1, 6),
        recoil=entry.flag("recoil", True),
        shots=entry.whole("shots", None, 1, 9999),
        loaded=entry.flag("loaded", True),
        reload=entry.whole("reload", 1, most=20),
        scope=entry.flag("scope"),
        shotgun=entry.flag("shotgun"),
        barrels=entry.whole("barrels", 1, 1, 2),
        edged=entry.flag("edged"),
        mechanical=entry.flag("mechanical"),
        awkward=entry.flag("awkward"),
        min_strength=_read_min_strength(entry),
        weight=read_weight(entry),
        damage_type=fold(entry.text("damage_type")),
        fixed_damage=entry.whole("fixed_damage", None, 0, 99),
        reload_rounds=entry.whole("reload_rounds", None, 1, 9999),
        abilities=read_weapon_abilities(entry),
    )
    if weapon.template in RADIUS and weapon.range is None:
        raise entry.error("", 'a Blast needs a "range", such as [5, 10, 20]')
    if weapon.is_melee and weapon.skill == "shooting":
        raise entry.error("", 'a weapon that is shot needs a "range", such as [12, 24, 48], or a "template"')
    _doubt_weapon(entry, weapon)
    return weapon


def _doubt_weapon(entry: TomlTable, weapon: Weapon) -> None:
    idle = (
        ("loaded", not weapon.loaded and weapon.shots is None, 'without "shots"'),
        ("reload", weapon.reload > 1 and weapon.shots is None, 'without "shots"'),
        ("reload_rounds", weapon.reload_rounds is not None and weapon.shots is None, 'without "shots"'),
        ("barrels", weapon.barrels > 1 and not weapon.shotgun, "except on a shotgun"),
        ("rof", weapon.rof > 1 and weapon.is_melee, "on a melee weapon"),
        ("fixed_damage", weapon.fixed_damage is not None and not weapon.is_melee, "except in melee"),
        ("scope", weapon.scope and weapon.range is None, 'without a "range"'),
    )
    for key, found, where in idle:
        if found:
            entry.warn(f'"{key}" has no effect {where}')


def _read_min_strength(entry: TomlTable) -> int | None:
    return entry.parsed("min_strength", parse_die).sides if "min_strength" in entry else None


def read_weight(entry: TomlTable, key: str = "weight") -> float:
    return entry.number(key, 0.0, 0, _HEAVIEST)


def _read_range(entry: TomlTable) -> tuple[int, int, int] | None:
    bands = entry.raw("range")
    if bands is None:
        return None
    if isinstance(bands, str) and re.fullmatch(r"\s*[0-9]{1,6}\s*(/\s*[0-9]{1,6}\s*){2}", bands):
        bands = [int(band) for band in bands.split("/")]
    if isinstance(bands, list) and len(bands) == 3 and all(type(band) is int for band in bands):
        short, medium, long = bands
        if 0 < short <= medium <= long <= _FARTHEST:
            return short, medium, long
    raise entry.wrong("range", f"three rising whole numbers up to {_FARTHEST:,}, such as [12, 24, 48]")


def read_shield(entry: TomlTable) -> Shield:
    _allow_priced(entry, Shield.__struct_fields__)
    cover = abs(entry.whole("cover", 0, -8, 8))
    return Shield(entry.text("name", "Shield"), entry.whole("parry", 0), cover, read_weight(entry))


def read_armor(entry: TomlTable) -> Armor:
    _allow_priced(entry, Armor.__struct_fields__)
    entry.need("armor")
    covers = tuple(dict.fromkeys(entry.match("covers", word, _LOCATIONS) for word in entry.items("covers")))
    if "covers" in entry and not covers:
        raise entry.error("covers", f"list at least one of {', '.join(_LOCATIONS)}")
    return Armor(
        name=entry.text("name") or "Armour",
        armor=entry.whole("armor", 0),
        covers=covers or ("torso",),
        min_strength=_read_min_strength(entry),
        weight=read_weight(entry),
    )

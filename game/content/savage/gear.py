"""Reads weapons, shields and armour."""

import re

from msgspec import structs

from game.content.reading.structs import read_struct
from game.content.reading.toml_table import TomlTable
from game.content.savage.edge_names import read_weapon_abilities
from game.core.areas.templates import RADIUS
from game.core.dice.notation import Damage
from game.rules.savage.character.sheet import Armor, Shield, Weapon

_FARTHEST = 100_000


def read_cost(entry: TomlTable) -> int | None:
    return entry.whole("cost", None, most=10**9)


def read_weapon(entry: TomlTable) -> Weapon:
    defaults = {"damage": Damage()} if entry.flag("stun") else {}
    weapon = read_struct(
        entry, Weapon, defaults, also=("cost",), range=_read_range, abilities=read_weapon_abilities
    )
    read_cost(entry)
    if weapon.template in RADIUS and weapon.range is None:
        raise entry.error("", 'a Blast needs a "range", such as [5, 10, 20]')
    if weapon.is_melee and weapon.skill == "shooting":
        raise entry.error("", 'a weapon that is shot needs a "range", such as [12, 24, 48], or a "template"')
    _warn_of_idle_keys(entry, weapon)
    return weapon


def _warn_of_idle_keys(entry: TomlTable, weapon: Weapon) -> None:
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
    shield = read_struct(entry, Shield, {"name": "Shield"}, also=("cost",))
    read_cost(entry)
    return structs.replace(shield, cover=abs(shield.cover))


def read_armor(entry: TomlTable) -> Armor:
    armor = read_struct(entry, Armor, also=("cost",), name=lambda _: entry.text("name") or "Armour")
    read_cost(entry)
    return armor

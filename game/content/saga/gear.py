"""Reads a Saga weapon, suit of armour or item."""

from typing import get_args

from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.core.dice.notation import Damage, parse_damage
from game.rules.saga.character.gear import (
    AUTOFIRE_SHOTS,
    ITEM_EFFECTS,
    RANGES,
    UNTRAINED_PENALTIES,
    Affliction,
    DefenseName,
    SagaArmor,
    SagaItem,
    SagaWeapon,
)

UNLIMITED = "unlimited"
# The least and the most of each number, for files and for the editor.
LIMITS = {
    "shots": (1, 999), "burst": (0, 12), "uses": (1, 99), "reach": (1, 6), "bonus": (-20, 20),
    "attack": (-20, 50), "steps": (1, 5), "reflex": (0, 30), "fortitude": (0, 30), "threshold": (0, 50),
}  # fmt: skip


def parse_dice(text: str) -> Damage:
    try:
        damage = parse_damage(text)
    except ValueError as error:
        raise ValueError(str(error).replace("2d6, 2d8+1 or Str+d8", "3d6 or 2d8+1")) from None
    if damage.strength:
        raise ValueError(f'"{text}" names Strength, which melee adds by itself; give only the dice')
    if not damage.dice:
        raise ValueError(f'"{text}" has no dice; write it like 3d6 or 2d8+1')
    return damage


def weapon_fault(weapon: SagaWeapon) -> str:
    """Why it could not be used as it is written, if so."""
    if weapon.autofire and weapon.range in ("melee", "thrown"):
        return "only a pistol or a rifle can have autofire"
    if weapon.autofire and weapon.burst:
        return "a weapon cannot have both autofire and a burst"
    if weapon.autofire and (weapon.shots or AUTOFIRE_SHOTS) < AUTOFIRE_SHOTS:
        return f"autofire needs at least {AUTOFIRE_SHOTS} shots"
    if weapon.is_melee and (weapon.burst or weapon.shots):
        return "a melee weapon has no shots and no burst"
    if weapon.reach > 1 and not weapon.is_melee:
        return "only a melee weapon has reach"
    return ""


def read_weapon(entry: TomlTable) -> SagaWeapon:
    entry.allow(SagaWeapon.__struct_fields__)
    entry.need("damage")
    weapon = SagaWeapon(
        name=_name(entry),
        damage=entry.parsed("damage", parse_dice),
        range=entry.match("range", entry.text("range", "melee"), RANGES),
        two_handed=entry.flag("two_handed"),
        autofire=entry.flag("autofire"),
        shots=entry.whole("shots", None, *LIMITS["shots"]),
        burst=entry.whole("burst", 0, *LIMITS["burst"]),
        uses=entry.whole("uses", None, *LIMITS["uses"]),
        reach=entry.whole("reach", 1, *LIMITS["reach"]),
        natural=entry.flag("natural"),
        bonus=entry.whole("bonus", 0, *LIMITS["bonus"]),
        inflicts=_read_affliction(entry) if "inflicts" in entry else None,
        damage_type=fold(entry.text("damage_type")),
    )
    if fault := weapon_fault(weapon):
        raise entry.error("", fault)
    return weapon


def _read_affliction(weapon: TomlTable) -> Affliction:
    if isinstance(weapon.raw("inflicts"), str):
        return Affliction(_name(weapon, "inflicts"))
    entry = weapon.table("inflicts")
    entry.allow(Affliction.__struct_fields__)
    usual = Affliction(_name(entry))
    return Affliction(
        usual.name,
        entry.whole("attack", usual.attack, *LIMITS["attack"]),
        entry.choice("defense", get_args(DefenseName), usual.defense),
        entry.whole("steps", usual.steps, *LIMITS["steps"]),
    )


def read_armor(entry: TomlTable) -> SagaArmor:
    entry.allow(SagaArmor.__struct_fields__)
    entry.need("reflex")
    reflex, fortitude, threshold = (
        entry.whole(key, 0, *LIMITS[key]) for key in ("reflex", "fortitude", "threshold")
    )
    return SagaArmor(
        _name(entry), reflex, fortitude, threshold, entry.choice("weight", UNTRAINED_PENALTIES, None)
    )


def read_item(entry: TomlTable) -> SagaItem:
    entry.allow(SagaItem.__struct_fields__)
    entry.need("effect")
    lasts = fold(str(entry.raw("uses"))) == UNLIMITED
    item = SagaItem(
        _name(entry),
        entry.match("effect", entry.raw("effect"), ITEM_EFFECTS),
        None if lasts else entry.whole("uses", 1, *LIMITS["uses"]),
        entry.text("cures"),
    )
    if item.cures and item.effect != "antidote":
        raise entry.error("cures", 'is only for the effect "antidote"')
    return item


def _name(entry: TomlTable, key: str = "name") -> str:
    entry.need(key)
    if not entry.text(key):
        raise entry.error(key, "may not be empty")
    return entry.text(key)

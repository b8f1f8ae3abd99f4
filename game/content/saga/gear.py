"""Reads a Saga weapon, suit of armour or item."""

from game.content.reading.structs import read_struct
from game.content.reading.toml_table import TomlTable
from game.rules.saga.character.gear import (
    AUTOFIRE_SHOTS,
    SagaArmor,
    SagaItem,
    SagaWeapon,
)


def weapon_fault(weapon: SagaWeapon) -> str:
    """Why the weapon cannot be used as written; empty if it can."""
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
    weapon = read_struct(entry, SagaWeapon)
    if fault := weapon_fault(weapon):
        raise entry.error("", fault)
    return weapon


def read_armor(entry: TomlTable) -> SagaArmor:
    return read_struct(entry, SagaArmor)


def read_item(entry: TomlTable) -> SagaItem:
    item = read_struct(entry, SagaItem)
    if item.cures and item.effect != "antidote":
        raise entry.error("cures", 'is only for the effect "antidote"')
    return item

"""Whether one figure can attack another, and in what circumstances."""

from typing import NamedTuple

from game.core.areas.templates import LENGTH
from game.engine.decisions import Refusal
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.attacks.style import CALLS, PLAIN, Style
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.stats import raised_shield
from game.rules.savage.gear.weapons import gripped, reach_of, weapon_of
from game.rules.savage.state import Aimed
from game.rules.savage.turn.actions import in_front, turn_of
from game.rules.tactics.systems import position
from game.rules.tactics.systems.cover import Cover, cover_of
from game.rules.tactics.systems.darkness import view_refusal
from game.rules.tactics.systems.position import base_of, rider_of
from game.rules.tactics.systems.ranges import band_at, distance
from game.rules.tactics.systems.reach import adjacent, within_reach

BANDS = ("short", "medium", "long", "extreme")
EXTREME = 3
_EXTREME_TIMES = 4


class Shot(NamedTuple):
    """An attack's circumstances, melee or ranged, as the modifier hooks see them."""

    attacker: str
    target: str
    slot: int | None  # the weapon's place; None for a power
    weapon: Weapon
    inches: int
    band: int | None = None  # None in melee
    cover: Cover | None = None  # None against Parry
    style: Style = PLAIN


def aimed_at(table: Table, who: str) -> str | None:
    """Aim tells only on the next turn's first action."""
    aiming = has(table, who, "aiming") and table.clock.acting in (who, None) and not turn_of(table, who).taken
    aim = table.world.find(who, Aimed)
    return aim.target if aiming and aim else None


def is_aimed(table: Table, who: str, target: str) -> bool:
    return aimed_at(table, who) == target


def has_extreme(weapon: Weapon) -> bool:
    return weapon.skill == "shooting" and not weapon.shotgun and weapon.template not in LENGTH


def limits(weapon: Weapon, aimed: bool = False) -> tuple[int, ...]:
    assert weapon.range
    return (*weapon.range, *[weapon.range[-1] * _EXTREME_TIMES] * (aimed and has_extreme(weapon)))


def range_refusal(weapon: Weapon, inches: int, can_aim: bool = True) -> Refusal:
    assert weapon.range
    reason = f"{inches}″ is past the weapon's Long range of {weapon.range[-1]}″."
    if inches <= limits(weapon, can_aim)[-1]:
        return Refusal("needs_aim", f"{reason} Extreme range needs a turn of Aim first.")
    return Refusal("out_of_range", reason)


def foe_refusal(table: Table, who: str, target: str) -> Refusal | None:
    if refusal := position.foe_refusal(table, who, target):
        return refusal
    if rider_of(table, who) and not (in_front(table, who, target) and adjacent(table, who, target)):
        return Refusal("not_in_front", "A ridden mount can only attack a foe directly in front of it.")
    return None


def line_up(table: Table, who: str, target: str, index: int, style: Style = PLAIN) -> Shot | Refusal:
    return foe_refusal(table, who, target) or aim_weapon(
        table, who, target, weapon_of(table, who, index), index, style
    )


def aim_weapon(
    table: Table, who: str, target: str, weapon: Weapon, slot: int | None, style: Style = PLAIN
) -> Shot | Refusal:
    """At anyone, friend or foe."""
    shot = Shot(who, target, slot, weapon, distance(table, who, target), style=style)
    if weapon.template:
        return Refusal("area_weapon", f"{weapon.name} is aimed at a point, not at a figure.")
    call = CALLS[style.called]
    if (call.disarms or call.gear == "weapon") and gripped(table, target) is None:
        return Refusal("nothing_held", f"{table.name(target)} holds no weapon to be rid of.")
    if call.gear == "shield" and not raised_shield(table, target):
        return Refusal("nothing_held", f"{table.name(target)} has no shield raised.")
    if (call.disarms or call.gear) and weapon.stun:
        return Refusal("no_force", f"{weapon.name} does no damage, so it cannot Disarm or break.")
    if weapon.range is None:
        return _reach_refusal(table, shot) or shot
    band = band_at(limits(weapon, is_aimed(table, who, target)), shot.inches)
    if band is None:
        return range_refusal(weapon, shot.inches)
    if adjacent(table, who, target):
        if weapon.two_handed:
            return Refusal(
                "two_handed_in_melee", "A two-handed weapon cannot shoot an adjacent foe. Club it instead."
            )
        return shot._replace(band=band)
    return view_refusal(table, who, target) or shot._replace(band=band, cover=cover_of(table, who, target))


def _reach_refusal(table: Table, shot: Shot) -> Refusal | None:
    reach = reach_of(table, shot.attacker, shot.weapon)
    if within_reach(table, base_of(table, shot.attacker), base_of(table, shot.target), reach):
        return None
    if shot.inches <= 1 + reach:
        return Refusal("wall_between", "A wall or a closed door is in the way.")
    return Refusal(
        "out_of_reach", f"{table.name(shot.target)} is {shot.inches}″ away; this reaches {1 + reach}″."
    )

"""Whether one figure can attack another, and in what circumstances."""

from msgspec.structs import replace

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
from game.rules.tactics.systems.contexts import AtFigure
from game.rules.tactics.systems.cover import cover_of, view_refusal
from game.rules.tactics.systems.position import rider_of
from game.rules.tactics.systems.ranges import band_at, distance
from game.rules.tactics.systems.reach import adjacent, reach_refusal

BANDS = ("short", "medium", "long", "extreme")
EXTREME = 3
_EXTREME_TIMES = 4


class Shot(AtFigure, frozen=True, kw_only=True):
    """An attack's circumstances, melee or ranged. One with no `sight` is rolled against Parry."""

    slot: int | None  # the weapon's place; None for a power
    weapon: Weapon
    style: Style = PLAIN

    @property
    def scoped(self) -> bool:
        return self.weapon.scope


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
    shot = Shot(who, target, distance(table, who, target), slot=slot, weapon=weapon, style=style)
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
        return reach_refusal(table, who, target, reach_of(table, who, weapon)) or shot
    band = band_at(limits(weapon, is_aimed(table, who, target)), shot.distance)
    if band is None:
        return range_refusal(weapon, shot.distance)
    if adjacent(table, who, target):
        if weapon.two_handed:
            return Refusal(
                "two_handed_in_melee", "A two-handed weapon cannot shoot an adjacent foe. Club it instead."
            )
        return replace(shot, band=band)
    return view_refusal(table, who, target) or replace(
        shot, band=band, sight=cover_of(table, who, target).sight
    )

"""The modifiers to an attack that do not come from the board, and the bonuses that it adds to damage."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.core.dice.modifiers import Modifier
from game.core.grid.measure import whole_inches
from game.engine.systems import System
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import amount, modifiers_from
from game.rules.savage.attacks.illumination import target_state
from game.rules.savage.attacks.style import CALLS
from game.rules.savage.attacks.targeting import Shot
from game.rules.savage.attacks.two_fisted import is_off_hand
from game.rules.savage.character.body import sheet, steps_short
from game.rules.savage.character.sheet import Edge, Effect, Weapon
from game.rules.savage.character.stats import raised_shield, ready_weapons, scale
from game.rules.savage.gear.weapons import FISTS, is_armed, weapon_of
from game.rules.savage.state import Hands, Speed
from game.rules.savage.turn.actions import did
from game.rules.tactics.systems.contexts import AtFigure
from game.rules.tactics.systems.position import mount_of, rider_of

RECOIL = Modifier("Recoil", -2, ("recoil",))
_PRONE_COVER_BEYOND = 3
_SPEEDS = ((1534, -8), (767, -6), (240, -4), (120, -2), (60, -1))  # miles an hour
_CHARGE = 6  # inches
# The abilities that a weapon's flags stand for.
_FLAGS = {
    "improvised": Edge("Improvised weapon", effects=(Effect("roll", -2, group="improvised"),)),
    "shotgun": Edge("Shotgun", effects=(Effect("roll", 2),)),
}


def handling(table: Table, who: str, weapon: Weapon, slot: int | None) -> Iterator[Modifier]:
    """How the weapon is held, and from where: the same at a figure, a point or a door."""
    character, hands = sheet(table, who), table.world.of(who, Hands)
    if slot is not None and is_off_hand(table, who, slot):
        yield Modifier("Off hand", -2, ("off_hand",))
    if weapon.two_handed and (hands.off is not None or amount(character, "one_armed")):
        yield Modifier("Two-handed weapon in one hand", -4)
    if not weapon.is_melee and not weapon.is_thrown:
        yield Modifier("Minimum Strength", -steps_short(character, weapon.min_strength))
    if not weapon.is_melee and mount_of(table, who):
        yield Modifier("Unstable Platform", -2, ("unstable",))
    yield from modifiers_from([edge for flag, edge in _FLAGS.items() if getattr(weapon, flag)], "roll")


def _style(table: Table, shot: Shot) -> Iterator[Modifier]:
    style, call = shot.style, CALLS[shot.style.called]
    held = next(iter(ready_weapons(table, shot.target)), None)
    long = call.gear == "weapon" and held is not None and (held.two_handed or held.reach > 0)
    yield Modifier(f"Called Shot: {call.label.lower()}", -2 if long else call.penalty, ("called",))
    yield Modifier("Wild Attack", 2 * style.wild)
    if style.nonlethal and shot.weapon.edged:
        yield Modifier("Nonlethal, with an edge", -1)
    if style.dice > 1 and not shot.weapon.is_melee and shot.weapon.recoil:
        yield RECOIL


def own_cover(table: Table, shot: AtFigure) -> Iterator[Modifier]:
    if has(table, shot.target, "prone") and shot.distance > _PRONE_COVER_BEYOND:
        yield Modifier("Prone target", -4, ("cover",), "cover")
    if shield := raised_shield(table, shot.target):
        yield Modifier(shield.name, -shield.cover, ("cover",), "cover")


def _target(table: Table, shot: Shot) -> Iterator[Modifier]:
    who, target = shot.attacker, shot.target
    kind = ["melee"] if shot.weapon.is_melee else ["ranged", *["at_range"] * bool(shot.sight)]
    yield from target_state(table, target, *kind)
    yield Modifier("Scale", scale(sheet(table, target)) - scale(sheet(table, who)), ("scale",))
    relative = abs(table.world.of(who, Speed).mph - table.world.of(target, Speed).mph)
    yield Modifier("Speed", next((value for mph, value in _SPEEDS if relative >= mph), 0), ("speed",))
    if has_drop(table, who, target):
        yield Modifier("The Drop", 4, group="opening")
    elif did(table, who, f"surprised {target}"):
        yield Modifier("Sneak attack", 2, group="opening")


def _has_pair(table: Table, shot: Shot) -> bool:
    """As the hands will be once the weapon is readied. Fists and claws are no part of a pair."""
    if shot.slot is None or shot.slot < 0 or shot.weapon.natural:
        return False
    hands = table.world.of(shot.attacker, Hands)
    other = hands.weapon if shot.slot == hands.off else hands.off
    return other is not None and weapon_of(table, shot.attacker, other).is_melee


def _melee(table: Table, shot: Shot) -> Iterator[Modifier]:
    if not shot.weapon.is_melee:
        return
    if shot.slot != FISTS and not is_armed(table, shot.target):
        yield Modifier("Unarmed Defender", 2)
    pair = _has_pair(table, shot)
    clawed = any(weapon.natural for weapon in sheet(table, shot.target).weapons)
    if pair and not (clawed or raised_shield(table, shot.target) or ready_weapons(table, shot.target)[1:]):
        yield Modifier("Two Weapons", 1)


class Handling(System):
    """Adds to an attack what follows from how the weapon is held."""

    contexts = (Shot,)

    def modifiers(self, table: Table, shot: Shot) -> Iterable[Modifier]:
        return handling(table, shot.attacker, shot.weapon, shot.slot)


class Targets(System):
    """Adds to an attack what follows from the target's state, Scale and speed."""

    contexts = (Shot,)

    def modifiers(self, table: Table, shot: Shot) -> Iterable[Modifier]:
        return _target(table, shot)


class Techniques(System):
    """Adds to an attack what follows from the way of making it."""

    contexts = (Shot,)

    def modifiers(self, table: Table, shot: Shot) -> Iterable[Modifier]:
        return *_melee(table, shot), *_style(table, shot)


def has_drop(table: Table, who: str, target: str) -> bool:
    return did(table, who, f"dropped on {target}")


def is_charging(table: Table, who: str) -> bool:
    """Its mount's last 6″ or more were all within 45° of one another."""
    trail = table.world.of(who, PaceSpent).trail if mount_of(table, who) else ()
    steps = [(bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise(trail)]
    straight: list[tuple[int, int]] = []
    while steps and all(abs(steps[-1][0] - dx) + abs(steps[-1][1] - dy) <= 1 for dx, dy in straight):
        straight.append(steps.pop())
    return whole_inches(sum((dx * dx + dy * dy) ** 0.5 for dx, dy in straight)) >= _CHARGE


def damage_bonuses(table: Table, shot: Shot) -> Iterator[Modifier]:
    who, target = shot.attacker, shot.target
    yield Modifier("Wild Attack", 2 * shot.style.wild)
    yield Modifier("Both barrels", 4 * shot.style.both_barrels)
    yield Modifier("The Drop", 4 * has_drop(table, who, target))
    if shot.weapon.is_melee and is_charging(table, who) and not did(table, who, "charged"):
        yield Modifier("Charge", 4)
    if shot.weapon.reach and did(table, who, f"set against {rider_of(table, target) or target}"):
        yield Modifier("Set against a Charge", 4)

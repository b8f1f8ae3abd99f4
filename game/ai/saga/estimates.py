"""Estimates what one figure could do to another from any position, for choosing where to move.

The attack that is then made is scored from the engine's own plan.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.adviser import MOST_HELPERS, AttackPotential, Blast
from game.ai.saga.harm import Body, loss
from game.core.dice.modifiers import total
from game.core.dice.notation import Damage
from game.core.dice.rolls import D20, DamageRoll
from game.core.sight.segments import Floats
from game.engine.table import Table, derived_from
from game.rules.saga.board import BANDS, COVER
from game.rules.saga.character import stats
from game.rules.saga.character.gear import UNARMED, SagaWeapon
from game.rules.saga.character.sheet import SagaCharacter
from game.rules.saga.harm import track
from game.rules.saga.harm.damage import Durability, durability_of
from game.rules.saga.movement.opportunity import guard_weapon
from game.rules.saga.state import Kit, Vitals, sheet, stance
from game.rules.saga.turn import arms
from game.rules.tactics.systems.cover import light_on, light_penalty, sight_limit
from game.rules.tactics.systems.position import allies_of
from game.rules.tactics.systems.reach import adjacent

A_USE = 0.06  # the price of a grenade or the like
_FURTHEST = 100  # squares
_COVERS = np.array([cover.value for cover in COVER.values()])  # by level
_UNREADY = 0.6  # the share of its worth kept by a weapon that must first be drawn or loaded
_POINT_BLANK = 0.85  # the share of its worth kept by a shot from beside the target
_EDGE, _AWKWARD = 2, 5  # flanking, a charge or Rapid Shot; lying prone or shooting into melee
_PISTOL = SagaWeapon("Pistol", Damage((6, 6, 6)), "pistol")
_SOLDIER = SagaCharacter("Soldier", "soldier", 1, weapons=(_PISTOL,))


class Arm(NamedTuple):
    weapon: SagaWeapon
    bonus: int
    damage: DamageRoll
    rapid: bool = False
    share: float = 1.0  # of the weapon's worth; less if stowed or empty
    guards: bool = False  # whether this weapon makes the attacks of opportunity


def _arm(character: SagaCharacter, weapon: SagaWeapon) -> Arm:
    damage = DamageRoll(weapon.damage.dice, stats.damage_parts(character, weapon), aces=False)
    rapid = stats.has(character, "rapid shot") and weapon.range in ("pistol", "rifle")
    return Arm(weapon, stats.attack_bonus(character, weapon), damage, rapid)


@derived_from(SagaCharacter, Kit, Vitals)
def _arms(table: Table, who: str) -> tuple[Arm, ...]:
    found, guard = [], guard_weapon(table, who)
    for index in arms.carried(table, who):
        arm = _arm(sheet(table, who), arms.weapon_at(table, who, index))
        if (empty := arms.shots_left(table, who, index) == 0) and arm.weapon.uses is not None:
            continue
        share = _UNREADY ** (empty + arms.readying(table, who, index).move)
        bonus = arm.bonus + track.penalty(table, who).value
        found.append(arm._replace(bonus=bonus, share=share, guards=index == guard))
    return tuple(found)


@derived_from(SagaCharacter, Vitals)
def body(table: Table, who: str) -> Body:
    return Body(worth(table, who), stats.hit_points(sheet(table, who)), durability_of(table, who))


@derived_from(SagaCharacter)
def worth(table: Table, who: str) -> float:
    """A figure's worth: half for its harm to an ordinary soldier, half for how long it lasts against one."""
    character, even = sheet(table, who), _fresh(_SOLDIER, _SOLDIER)
    lasts = even / max(_fresh(_SOLDIER, character), even / 12)
    return float((_fresh(character, _SOLDIER) / even + lasts**0.7) / 2)


def _fresh(attacker: SagaCharacter, target: SagaCharacter) -> float:
    most, reflex = stats.hit_points(target), stats.defense(target, "reflex")
    whole = Body(1.0, most, Durability(most, stats.threshold(target) + 1, 0))
    armed = tuple(_arm(attacker, weapon) for weapon in (*attacker.weapons, UNARMED))
    return _potential(armed, whole, reflex, reflex, _FURTHEST).best


def potential(table: Table, who: str, target: str) -> AttackPotential:
    light, prone = light_on(table, target), _AWKWARD * stance(table, target).prone
    reflex = track.defense(table, target, "reflex") - total(light_penalty(table, who, light))
    engaged = any(adjacent(table, ally, target) for ally in allies_of(table, who))
    far = reflex + prone + _AWKWARD * engaged
    return _potential(
        _arms(table, who),
        body(table, target),
        reflex - prone,
        far,
        sight_limit(table, who, light) or _FURTHEST,
    )


def _hits(needed: Floats) -> Floats:
    """The chance of that face or more. A 20 always hits, and a 1 never."""
    return np.clip(D20 + 1 - needed, 1, D20 - 1) / D20


def _struck(arm: Arm, victim: Body, reflex: Floats) -> Floats:
    def by(damage: DamageRoll, bonus: int) -> Floats:
        plain = _hits(reflex - bonus) - 1 / D20
        return plain * loss(victim, damage, "full") + loss(victim, damage, "double") / D20

    best, dice = by(arm.damage, arm.bonus), arm.damage.dice
    if arm.rapid:
        more = DamageRoll(dice + dice[:1], arm.damage.modifiers, aces=False)
        best = np.maximum(best, by(more, arm.bonus - _EDGE))
    return best * arm.share


def _by_range(weapon: SagaWeapon, sight: int) -> Floats:
    """The penalty at each distance, up to the last that it reaches."""
    bands = weapon.bands or (weapon.reach,)
    squares = np.arange(min(bands[-1], sight) + 1)
    return np.array([band.value for band in BANDS], float)[np.searchsorted(bands, squares)]


def _blast(arm: Arm, victim: Body, reflex: int, sight: int) -> Blast:
    hits = _hits(reflex - arm.bonus - _by_range(arm.weapon, sight))
    harm = hits * loss(victim, arm.damage, "full") + (1 - hits) * 0.6 * loss(victim, arm.damage, "half")
    harm[: arm.weapon.burst] = 0
    grid = np.zeros((2, len(harm) + 1))
    grid[0, :-1] = np.maximum(0, harm * arm.share - A_USE / 2 * (arm.weapon.uses is not None))
    return Blast(grid, arm.weapon.burst, True)


@lru_cache(maxsize=8192)
def _potential(armed: tuple[Arm, ...], victim: Body, near: int, far: int, sight: int) -> AttackPotential:
    """The cached estimate. `near` and `far` are the target's Reflex against melee and against shots."""
    blows: dict[int, Floats] = {}
    shots, blasts, free = np.zeros((2, sight + 2, len(_COVERS) + 1)), [], 0.0
    flanking = _EDGE * (np.arange(MOST_HELPERS + 1) > 0)
    for arm in armed:
        weapon = arm.weapon
        if weapon.burst:
            blasts.append(_blast(arm, victim, near, sight))
            continue
        if weapon.is_melee:
            close = _struck(arm, victim, np.array([near - flanking, near - flanking - _EDGE], float))
        else:
            reflex = far + _COVERS - _by_range(weapon, sight)[:, None]
            rows = shots[0, : len(reflex), :-1]
            np.maximum(rows, _struck(arm, victim, reflex), out=rows)
            close = np.zeros((2, MOST_HELPERS + 1))
            close[0] = _POINT_BLANK * _struck(arm, victim, reflex[1, :1])
        reach = weapon.reach - 1 if weapon.is_melee else 0
        blows[reach] = np.maximum(blows.get(reach, 0), close)
        free = float(close[0, 0]) if arm.guards else free
    bests = (shots.max(), *(each[0, 0] for each in blows.values()), *(each.worth.max() for each in blasts))
    return AttackPotential(
        tuple(blows.items()), shots if shots.any() else None, tuple(blasts), free, max(bests)
    )

"""Estimates what one figure could do to another, by asking the engine about the two on an empty map.

The map is built only from two `Double`s, so an estimate can be cached for any battle.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np

from game.ai.adviser import MOST_HELPERS, AttackPotential, Blast
from game.ai.savage.harm import Body, Volley, body_of, volley_of
from game.core.areas.templates import LENGTH, RADIUS, Template
from game.core.dice.modifiers import total
from game.core.dice.notation import Damage, Die
from game.core.dice.rng import Rng
from game.core.sight.segments import Floats
from game.core.sight.sight_lines import Sight
from game.core.terrain import Light
from game.engine.table import Table, derived_from
from game.model.components import TABLE, Figure, Position
from game.model.setup import Setup, Side
from game.rules.savage.abilities.boons import Boon
from game.rules.savage.abilities.conditions import Condition, has
from game.rules.savage.abilities.edges import amount
from game.rules.savage.areas.area_odds import area_blow, evasion_chance
from game.rules.savage.attacks.attack_modifiers import handling
from game.rules.savage.attacks.plans import Mark, plan_attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.attacks.targeting import Shot
from game.rules.savage.board import COVER
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import ATTRIBUTES, Character, Weapon
from game.rules.savage.character.traits import ACTION, trait_roll
from game.rules.savage.gear.ammunition import ROUNDS, rounds_left
from game.rules.savage.gear.weapons import CLUB, FISTS, melee_weapon, reach_of, usable, weapon_of
from game.rules.savage.powers.casting_plans import Boosts, cost_of, weapon_for
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.power_points import points_left
from game.rules.savage.ruleset import SAVAGE
from game.rules.savage.state import Bennies, Hands, Health, Pools, PowerPoints
from game.rules.savage.turn.bennies import own_bennies, pool_bennies
from game.rules.tactics.active_effects import ActiveEffects, held
from game.rules.tactics.systems.cover import light_on, light_penalty, sight_limit

A_USE, A_POINT = 0.1, 0.03  # the price of a grenade or the like, and of a Power Point
HASTE = -2  # the penalty for running, and for each further action
_FURTHEST = 100  # inches
_RASH = 0.85  # the share of a Wild Attack's worth left after allowing for being Vulnerable
_UNLOADED = 0.45
_HOPELESS = -14
_ATTACKER, _TARGET = "attacker", "target"
_SWORD = Weapon("Sword", "fighting", Damage((6,), strength=True))
_SOLDIER = Character("Soldier", dict.fromkeys((*ATTRIBUTES, "fighting"), Die(6)), armor=1, weapons=(_SWORD,))
_KINDS = (Character, Health, ActiveEffects, Hands, Bennies, Pools, PowerPoints, Figure)


class Double(NamedTuple):
    """The parts of a figure that affect an attack."""

    sheet: bytes
    parts: tuple[object, ...] = ()


_PLAIN = Double(msgspec.msgpack.encode(_SOLDIER), (Hands(0),))


@derived_from(Character, ActiveEffects)
def _sheet(table: Table, who: str) -> bytes:
    return msgspec.msgpack.encode(sheet(table, who))


def _conditions(table: Table, who: str, *names: str) -> tuple[Condition, ...]:
    return tuple(Condition(name) for name in names if has(table, who, name))


@derived_from(*_KINDS)
def _attacking(table: Table, who: str) -> Double:
    world, hands = table.world, table.world.of(who, Hands)
    empty = tuple((n, gone) for n, gone in hands.fired if rounds_left(table, who, n) == 0)
    spent = tuple(n for n in range(len(sheet(table, who).weapons)) if n not in usable(table, who))
    return Double(
        _sheet(table, who),
        (
            world.of(who, Health),
            ActiveEffects((*held(world, who, Boon), *_conditions(table, who, "distracted"))),
            Hands(hands.weapon, off=hands.off, fired=empty, lost=spent),
            PowerPoints(min(points_left(table, who), 3)),
        ),
    )


@derived_from(*_KINDS)
def _attacked(table: Table, who: str) -> Double:
    hands, wounds = table.world.of(who, Hands), table.world.of(who, Health).wounds
    soaks = own_bennies(table, who) or (sheet(table, who).wild_card and pool_bennies(table, who))
    conditions = _conditions(table, who, "shaken", "vulnerable", "prone", "defending", "hidden")
    return Double(
        _sheet(table, who),
        (
            Health(wounds),
            ActiveEffects(conditions),
            Hands(hands.weapon, off=hands.off),
            Bennies(int(bool(soaks))),
        ),
    )


def potential(table: Table, who: str, target: str) -> AttackPotential:
    return _potential(_attacking(table, who), _attacked(table, target), light_on(table, target))


@derived_from(*_KINDS)
def body(table: Table, who: str) -> Body:
    return body_of(table, who, worth(table, who))


def worth(table: Table, who: str) -> float:
    return _worth(_sheet(table, who))


@lru_cache(maxsize=1024)
def _worth(written: bytes) -> float:
    """A figure's worth: half for its harm to an ordinary soldier, half for how long it lasts against one."""
    character = _character(written)
    if any(edge.kind == "granted" for edge in character.edges):  # or a ward would only raise the stakes
        own = tuple(edge for edge in character.edges if edge.kind != "granted")
        return _worth(msgspec.msgpack.encode(msgspec.structs.replace(character, edges=own)))
    fresh = Double(written, (Hands(0 if character.weapons else None, off=character.off_hand), PowerPoints(3)))
    even = _spar(_PLAIN, _PLAIN, "day", 1).best
    does, suffers = _spar(fresh, _PLAIN, "day", 1).best, _spar(_PLAIN, fresh, "day", 1).best
    lasts = even / max(suffers, even / 12) * (1.4 if character.wild_card else 1)
    return float((does / even + lasts**0.7) / 2)


@lru_cache(maxsize=1024)
def _character(written: bytes) -> Character:
    return msgspec.msgpack.decode(written, type=Character)


@lru_cache(maxsize=32768)
def _potential(attacker: Double, target: Double, light: Light) -> AttackPotential:
    return _spar(attacker, target, light, _worth(target.sheet))


@lru_cache(maxsize=4)
def _mat(light: Light) -> Table:
    sides = tuple(Side(side, side, "players", "") for side in (_ATTACKER, _TARGET))
    setup = Setup("", SAVAGE.id, (8, 8), sides, light=light, options=SAVAGE.options)
    return Table(SAVAGE, setup, setup.lay_board(), {TABLE: ()}, Rng(0))


def _spar(attacker: Double, target: Double, light: Light, worth: float) -> AttackPotential:
    table = _mat(light).fork()
    for x, (who, double) in enumerate(((_ATTACKER, attacker), (_TARGET, target))):
        table.world.spawn(who, Figure(who, who), Position((x, 0)), _character(double.sheet), *double.parts)
    victim, sight = body_of(table, _TARGET, worth), sight_limit(table, _ATTACKER, light) or _FURTHEST
    blows: dict[int, Floats] = {}
    shots, blasts, free = [], [], 0.0
    for slot, weapon, share, price in _arms(table):
        if weapon.template:
            blasts.append(_blast(table, slot, weapon, victim, sight, share, price))
            continue
        if not weapon.is_melee:
            shots.append(np.maximum(0, _shots(table, slot, weapon, victim, sight) * share - price))
        if weapon.is_melee or not weapon.two_handed:
            reach = reach_of(table, _ATTACKER, weapon) if weapon.is_melee else 0
            close, once = _blows(table, slot, weapon, victim)
            blows[reach] = np.maximum(blows.get(reach, 0), close * share - price)
            free = once if slot == melee_weapon(table, _ATTACKER) else free
    longest = max((grid.shape[1] for grid in shots), default=0)
    grids = [np.pad(grid, ((0, 0), (0, longest - grid.shape[1]), (0, 0))) for grid in shots]
    bests = [*(each[0, 0] for each in blows.values()), *(each.max() for each in shots)]
    best = max([*bests, *(blast.worth.max() for blast in blasts)], default=0.0)
    return AttackPotential(
        tuple(blows.items()), np.max(grids, axis=0) if grids else None, tuple(blasts), free, float(best)
    )


def _arms(table: Table) -> Iterator[tuple[int | None, Weapon, float, float]]:
    """The attacker's weapons: each one's slot, the share of its worth available now, and its price."""
    slots, hands = usable(table, _ATTACKER), table.world.of(_ATTACKER, Hands)
    armed = any(slot >= 0 and weapon_of(table, _ATTACKER, slot).is_melee for slot in slots)
    for slot in slots:
        weapon = weapon_of(table, _ATTACKER, slot)
        empty = rounds_left(table, _ATTACKER, slot) == 0 and weapon.reload
        if slot in (CLUB, FISTS) and slot != melee_weapon(table, _ATTACKER) and (armed or slot == FISTS):
            continue
        if not empty or slot in (hands.weapon, hands.off):
            yield slot, weapon, _UNLOADED / weapon.reload if empty else 1, price_of_use(weapon)
    for power in sheet(table, _ATTACKER).powers:
        if form_of(power).attack and (cost := cost_of(power, Boosts())) <= points_left(table, _ATTACKER):
            yield None, weapon_for(table, _ATTACKER, power, Boosts()), 1, A_POINT * cost


def price_of_use(weapon: Weapon) -> float:
    return 0.0 if weapon.uses is None else A_USE if weapon.template else A_USE / 4


def most_dice(table: Table, who: str, weapon: Weapon) -> int:
    return min(1 + amount(sheet(table, who), "melee_dice") if weapon.is_melee else weapon.rof, len(ROUNDS))


def _turn(volley: Volley, bonus: int, repeats: bool) -> tuple[float, float]:
    """The worth of the better of one attack and two, and the worth of one attack after running."""
    if bonus < _HOPELESS:
        return 0.0, 0.0
    twice = volley.harm(bonus + HASTE, 2).worth if repeats and bonus > -4 else 0.0
    return max(volley.harm(bonus).worth, twice), volley.harm(bonus + HASTE).worth


def _blows(table: Table, slot: int | None, weapon: Weapon, victim: Body) -> tuple[Floats, float]:
    grid, once = np.zeros((MOST_HELPERS + 1, 2)), 0.0
    for wild in (False, True)[: 1 + weapon.is_melee]:
        style = Style(wild, dice=most_dice(table, _ATTACKER, weapon) if weapon.is_melee else 1)
        shot = Shot(
            _ATTACKER, _TARGET, 1, None if weapon.is_melee else 0, slot=slot, weapon=weapon, style=style
        )
        plan = plan_attack(table, [shot], ACTION)
        volley = volley_of(table, plan.roll, plan.marks[0], victim)
        turns = [_turn(volley, helpers * weapon.is_melee, slot is not None) for helpers in range(len(grid))]
        grid = np.maximum(grid, np.array(turns) * (_RASH if wild else 1))
        once = once if wild else volley._replace(dice=1).harm().worth
    return grid.T, once


def _shots(table: Table, slot: int | None, weapon: Weapon, victim: Body, sight: int) -> Floats:
    assert weapon.range
    grid, nearest = np.zeros((2, min(weapon.range[-1], sight) + 2, len(COVER) + 1)), 2
    repeats = slot is not None and weapon.shots != 1
    for band, limit in enumerate(weapon.range):
        if (limit := min(limit, sight)) < nearest:
            continue
        for dice in {1, min(3, most_dice(table, _ATTACKER, weapon))}:
            shot = Shot(
                _ATTACKER,
                _TARGET,
                limit,
                band,
                Sight((0, 0)),
                slot=slot,
                weapon=weapon,
                style=Style(dice=dice),
            )
            plan = plan_attack(table, [shot], ACTION)
            volley = volley_of(table, plan.roll, plan.marks[0], victim)
            own = total(modifier for modifier in plan.roll.modifiers if modifier.group == "cover")
            turns = np.array([_turn(volley, min(0, penalty - own), repeats) for penalty in COVER.values()]).T
            grid[:, nearest : limit + 1, :-1] = np.maximum(grid[:, nearest : limit + 1, :-1], turns[:, None])
        nearest = limit + 1
    return grid


def _blast(
    table: Table, slot: int | None, weapon: Weapon, victim: Body, sight: int, share: float, price: float
) -> Blast:
    assert weapon.template
    thrown, spread = weapon.template in RADIUS, Template(weapon.template, (0, 0)).spread
    limits = weapon.range if thrown and weapon.range else (int(LENGTH.get(weapon.template, 0)),)
    extra = [*light_penalty(table, _ATTACKER, table.board.light), *handling(table, _ATTACKER, weapon, slot)]
    roll = trait_roll(table, _ATTACKER, weapon.skill, ACTION, extra=extra)
    volley = volley_of(
        table, roll, Mark(area_blow(_ATTACKER, _TARGET, weapon, False, 0), roll.target), victim
    )
    stays = 1 - evasion_chance(table, _TARGET, weapon)
    grid, nearest = np.zeros((2, min(limits[-1], sight) + 2)), int(spread) + 1 if thrown else 1
    for band, limit in enumerate(limits):
        turns = np.array(_turn(volley, -2 * band, False)) * stays * share
        grid[:, nearest : min(limit, sight) + 1] = np.maximum(0, turns - price / 2)[:, None]
        nearest = max(nearest, limit + 1)
    return Blast(grid, spread, thrown)

"""Scores the standard actions that a figure could take without moving, from the engine's own plans."""

import math
from collections.abc import Iterator
from itertools import product

from game.ai.adviser import Option, SearchContext
from game.ai.saga.estimates import A_USE, body, potential
from game.ai.saga.harm import expected
from game.core.dice import odds
from game.core.grid.geometry import Point
from game.engine.decisions import Refusal
from game.engine.previews import percent
from game.rules.saga.attacks.area_attacks import AreaAttack, corner, plan_volley, template_for
from game.rules.saga.attacks.attack import Attack, options_for, weapon_refusal
from game.rules.saga.attacks.shots import Manner, Shot
from game.rules.saga.attacks.striking import harm_of, ways_of
from game.rules.saga.character import stats
from game.rules.saga.harm.damage import damage_roll, durability_of, harm_odds
from game.rules.saga.harm.recovery import TO_RECOVER, Recover, recovering
from game.rules.saga.movement.charging import Charge, charge_weapon
from game.rules.saga.movement.walking import provocations
from game.rules.saga.state import sheet
from game.rules.saga.turn import arms
from game.rules.saga.turn.talents import Rally, Unsettle
from game.rules.tactics.systems.position import allies_of, base_of, fighters, in_fight

_A_MOVE = 0.006  # the cost of a move action given up to Aim, to swing or to draw
_A_BURST = 0.03  # the cost of autofire: its ammunition, and changing mode
_OPENING = 0.2  # how much more harm a figure takes after it has charged
_LASTING = 1.5  # a step on the track also counts in every attack that the figure goes on to make
SOONER = 0.6  # discounts a step up the track that spare actions would soon bring anyway
_HOW = {"aimed": "taking Aim", "rapid": "with a Rapid Shot", "mighty": "with a Mighty Swing"}


def attacks(context: SearchContext) -> Iterator[Option]:
    table, who = context.table, context.who
    for index in arms.carried(table, who):
        weapon = arms.weapon_at(table, who, index)
        if not weapon_refusal(table, who, index):
            yield from _single(context, index)
        if weapon.burst or weapon.autofire:
            yield from _areas(context, index)
    yield from _charges(context)
    yield from _talents(context)
    recover = Recover(TO_RECOVER - recovering(table, who))
    if not recover.refusal(table, who):
        gain = body(table, who).step_worth(-1) * SOONER
        yield Option(gain, recover, "Recovers, since a step up the track is worth more than an attack")


def _worth(context: SearchContext, shot: Shot) -> float:
    foe, price = shot.line.target, A_USE / 4 * (shot.line.weapon.uses is not None)
    return expected(body(context.table, foe), shot.damage, shot.share) * context.harm_weight(foe) - price


def _why(context: SearchContext, shot: Shot, verb: str = "picks") -> str:
    how = [words for key, words in _HOW.items() if getattr(shot.line.manner, key)]
    how += ["flanking"] * any(modifier.source == "Flanking" for modifier in shot.roll.modifiers)
    drops = harm_of(context.table, shot).dropped
    chances = f"{percent(odds.d20_success(shot.roll))} to hit" + f", {percent(drops)} to drop" * (
        drops >= 0.005
    )
    return f"{', '.join((f'{verb} {context.table.name(shot.line.target)}', *how))}: {chances}"


def _single(context: SearchContext, index: int) -> Iterator[Option]:
    table, who, found = context.table, context.who, 0
    keys = [option.key for option in options_for(table, who, arms.weapon_at(table, who, index))]
    manners = [Manner(**dict(zip(keys, on, strict=True))) for on in product((False, True), repeat=len(keys))]
    manners = [manner for manner in manners if not weapon_refusal(table, who, index, manner)]
    drawing = arms.readying(table, who, index).move
    for foe in context.foes:
        tries = []
        for manner in manners:
            if isinstance(shot := Attack(foe, index, manner).shot(table, who), Refusal):
                break
            slow = drawing + manner.aimed + manner.mighty
            tries.append((_worth(context, shot) - _A_MOVE * slow, shot))
        if tries:
            worth, shot = max(tries, key=lambda pair: pair[0])
            yield Option(worth, Attack(foe, index, shot.line.manner), _why(context, shot))
            if (found := found + 1) > context.budget.targets:
                return


def _charges(context: SearchContext) -> Iterator[Option]:
    table, who = context.table, context.who
    if charge_weapon(table, who) == arms.FISTS and sheet(table, who).weapons:
        return
    for foe in context.foes[: context.budget.targets]:
        if not (charge := Charge(foe)).refusal(table, who):
            strides, shot = charge.strides(table, who), charge.shot(table, who)
            assert not isinstance(strides, Refusal)
            path = [stride.cell for stride in strides]
            toll = sum(potential(table, other, who).free for _, _, other in provocations(table, who, path))
            worth = _worth(context, shot) - toll - _OPENING * context.exposure
            yield Option(worth, charge, _why(context, shot, "charges"), ends=path[-1])


def _areas(context: SearchContext, index: int) -> Iterator[Option]:
    table, who = context.table, context.who
    weapon, tried = arms.weapon_at(table, who, index), 0
    if arms.ammunition_refusal(table, who, index):
        return
    damage, price = damage_roll(table, who, weapon), A_USE if weapon.burst else _A_BURST
    for point in _likely_corners(context, weapon.burst)[: 6 * context.budget.points]:
        action, plan = AreaAttack(index, point), plan_volley(table, who, weapon, template_for(weapon, point))
        if isinstance(plan, Refusal) or action.refusal(table, who):
            continue
        everyone = plan[0].marks(table)
        marks = [mark for mark in everyone if in_fight(table, mark.who)]
        worth = sum(
            expected(body(table, it.who), damage, it.share) * context.harm_weight(it.who) for it in marks
        )
        for mark in everyone:  # avoid fallen friends; fallen foes are worth nothing
            if mark not in marks and (harm_weight := context.harm_weight(mark.who)) < 0:
                worth += (
                    harm_weight * harm_odds(durability_of(table, mark.who), damage, ways_of(mark.share)).kills
                )
        caught = sum(context.harm_weight(mark.who) > 0 for mark in marks)
        what = f"puts {weapon.name}" if weapon.burst else "lays autofire"
        yield Option(worth - price, action, f"{what} where it catches {caught} foe{'s' * (caught != 1)}")
        if (tried := tried + 1) > context.budget.points:
            return


def _likely_corners(context: SearchContext, burst: int) -> list[Point]:
    """Grid corners to aim at, ordered by the worth of the figures covered, then by distance."""
    table, here = context.table, base_of(context.table, context.who).centre
    spread, around = burst + 0.5 if burst else 1, [n + 0.5 for n in range(-max(1, burst), max(1, burst))]
    places = {who: base_of(table, who).centre for who in fighters(table)}
    near = (places[foe] for foe in context.foes[: 2 * context.budget.targets])
    corners = {corner((x + dx, y + dy)) for x, y in near for dx in around for dy in around}
    keen = [(at, context.harm_weight(who)) for who, at in places.items()]
    scored = [
        (-sum(worth for at, worth in keen if math.dist(at, point) < spread), math.dist(point, here), point)
        for point in corners
    ]
    return [point for cost, _, point in sorted(scored) if cost < 0]


def _talents(context: SearchContext) -> Iterator[Option]:
    table, who = context.table, context.who
    for foe in context.foes if stats.has(sheet(table, who), "unsettling words") else ():
        if not (words := Unsettle(foe)).refusal(table, who):
            chance = odds.d20_success(words.roll(table, who))
            worth = chance * body(table, foe).step_worth(1) * context.harm_weight(foe)
            yield Option(worth, words, f"unsettles {table.name(foe)}: {percent(chance)} to push it a step")
    for ally in allies_of(table, who) if stats.has(sheet(table, who), "rallying words") else ():
        if not Rally(ally).refusal(table, who):
            why = f"rallies {table.name(ally)}, whose step up the track is worth more than an attack"
            yield Option(body(table, ally).step_worth(-1) * _LASTING, Rally(ally), why)

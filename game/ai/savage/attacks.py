"""Scores weapon attacks (which weapon, target, style and how many) from the engine's own plans."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.ai.adviser import Option, SearchContext
from game.ai.duel.opening import bout_option
from game.ai.savage.abilities import ability_options, worth_of
from game.ai.savage.estimates import HASTE, body, most_dice, price_of_use
from game.ai.savage.harm import Volley, volley_of
from game.ai.savage.reloading import reloads
from game.core.dice import odds
from game.engine.decisions import Refusal
from game.engine.previews import percent
from game.rules.duel.opening import opening
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.odds import attack_outcomes
from game.rules.savage.attacks.aim import Aim
from game.rules.savage.attacks.attack import Attack, attack_refusal, exposes
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.attacks.sweep import Sweep
from game.rules.savage.attacks.targeting import line_up
from game.rules.savage.character.traits import ACTION
from game.rules.savage.gear.ammunition import ROUNDS, rounds_left
from game.rules.savage.gear.weapons import FISTS, readies_for, usable, uses_left, weapon_of
from game.rules.savage.turn.actions import MOST_ACTIONS, Declare, limited_refusal, turn_of
from game.rules.tactics.systems.reach import adjacent_foes

_OPENING = 0.55  # how much more harm the Vulnerable take
_LATER = 0.7  # the worth of harm next turn, relative to harm now
_A_ROUND = 0.002  # the price of a round of ammunition


class _Try(NamedTuple):
    attack: Attack
    plan: Plan
    volley: Volley
    harm_weight: float
    cost: float  # paid once a turn, however many attacks are made
    price: float  # each time, less the worth of any abilities that the attack may fire

    def worth(self, bonus: int = 0, times: int = 1) -> float:
        harm = self.volley.harm(bonus, times)
        return harm.worth * self.harm_weight - self.cost * (1 - 0.6 * harm.fells) - self.price * times


def attacks(context: SearchContext) -> Iterator[Option]:
    table, who = context.table, context.who
    tries: list[_Try] = []
    actions = max(1, turn_of(table, who).declared - turn_of(table, who).taken)
    for each in _tries(context):
        if bout := opening(table, who, each.attack):
            if not bout.refusal and each.attack.style == Style():
                yield bout_option(context, each.attack)
            continue
        tries.append(each)
        yield Option(each.worth(times=actions) / actions, each.attack, _why(context, each))
    if tries:
        yield from _several(context, tries)
        yield from _aiming(context, tries)
    yield from _sweeps(context)
    yield from ability_options(context)
    yield from reloads(context, can_attack=bool(tries))


def _tries(context: SearchContext) -> Iterator[_Try]:
    table, who, budget = context.table, context.who, context.budget
    slots = [slot for slot in usable(table, who) if not weapon_of(table, who, slot).template]
    slots = [slot for slot in slots if not attack_refusal(table, who, slot)]
    if any(slot != FISTS and weapon_of(table, who, slot).is_melee for slot in slots):
        slots = [slot for slot in slots if slot != FISTS]
    for slot in slots:
        found: list[_Try] = []
        for foe in context.foes:
            if len(found) < budget.targets and (plain := _try(context, Attack(slot, foe))):
                found.append(plain)
                yield plain
        for plain in sorted(found, key=_Try.worth, reverse=True)[: 1 + budget.finesse]:
            for style in _styles(context, plain):
                if styled := _try(context, Attack(slot, plain.attack.target, style)):
                    yield styled


def _styles(context: SearchContext, plain: _Try) -> Iterator[Style]:
    table, who, weapon = context.table, context.who, plain.plan.shot.weapon
    left = rounds_left(table, who, plain.attack.weapon)
    most = 1 if weapon.is_melee and limited_refusal(table, who, "frenzy") else most_dice(table, who, weapon)
    most = max(count for count in range(1, most + 1) if left is None or ROUNDS[count - 1] <= left)
    # A Called Shot pays only where plain hits glance off.
    glances = context.budget.finesse and not weapon.stun and sum(plain.volley.blows[1][1:]) < 0.3
    calls = ("", "head") if glances else ("",)
    for wild, called, dice in product((False, True)[: 1 + weapon.is_melee], calls, sorted({1, most})):
        if (style := Style(wild, called, dice=dice)) != Style():
            yield style
    if weapon.barrels > 1 and (left is None or left > 1):
        yield Style(both_barrels=True)
    if any("unmoving" in modifier.tags for modifier in plain.plan.roll.modifiers):
        yield Style(moves_on=True)


def _try(context: SearchContext, attack: Attack) -> _Try | None:
    table, who, foe = context.table, context.who, attack.target
    shot = line_up(table, who, foe, attack.weapon, attack.style)
    if isinstance(shot, Refusal):
        return None
    plan = plan_attack(table, [shot], ACTION)
    opens = (attack.style.wild or exposes(table, who, shot.weapon, [foe])) * _opening(context)
    swaps = 0.005 * bool(readies_for(table, who, attack.weapon))
    price = price_of_use(shot.weapon) + _A_ROUND * (ROUNDS[attack.style.dice - 1] - 1) * bool(
        shot.weapon.shots
    )
    price -= sum(worth_of(context, found) for found in attack_outcomes(table, plan).values())
    volley = volley_of(table, plan.roll, plan.marks[0], body(table, foe))
    return _Try(attack, plan, volley, context.harm_weight(foe), opens + swaps, price)


def _opening(context: SearchContext) -> float:
    return context.exposure * _OPENING * (0.5 if has(context.table, context.who, "vulnerable") else 1)


def _why(context: SearchContext, each: _Try) -> str:
    table, foe, style = context.table, each.attack.target, each.attack.style
    verb = "goes to finish" if has(table, foe, "shaken") else "picks"
    how = ", with a Wild Attack" * style.wild + ", with a Called Shot" * bool(style.called)
    if any(modifier.source == "Gang Up" and modifier.value for modifier in each.plan.roll.modifiers):
        how += ", ganging up"
    hit, fells = odds.trait_at_least(each.plan.roll, each.plan.marks[0].goals[0]), each.volley.harm().fells
    out = f", {percent(fells)} to fell" if fells >= 0.005 and not each.plan.shot.weapon.stun else ""
    return f"{verb} {table.name(foe)}{how}: {percent(hit)} to hit{out}"


def _several(context: SearchContext, tries: list[_Try]) -> Iterator[Option]:
    table, who = context.table, context.who
    if turn_of(table, who).declared > 1:
        return
    tries = sorted(tries, key=_Try.worth, reverse=True)
    for count in range(2, MOST_ACTIONS + context.budget.finesse):
        if Declare(count).refusal(table, who):
            continue
        bonus = HASTE * (count - 1)
        for first in tries[: 2 + 2 * context.budget.finesse]:
            slot, style = first.attack.weapon, first.attack.style
            rounds, uses = rounds_left(table, who, slot), uses_left(table, who, slot)
            if (rounds is not None and rounds < count * ROUNDS[style.dice - 1]) or (uses or count) < count:
                continue
            if style.both_barrels or (style.dice > 1 and first.plan.shot.weapon.is_melee):
                continue
            worth = first.worth(bonus, count)
            # What is left over once the first target falls goes to the next.
            if others := [each for each in tries if each.attack.target != first.attack.target]:
                spare = sum(first.volley.harm(bonus, times).fells for times in range(1, count))
                worth += spare * max(0.0, others[0].worth(bonus))
            yield Option(worth, Declare(count), f"takes {count} actions: more tries are worth the penalty")


def _aiming(context: SearchContext, tries: list[_Try]) -> Iterator[Option]:
    table, who = context.table, context.who
    shots = [each for each in tries if each.plan.shot.sight]
    if not shots or has(table, who, "aiming") or adjacent_foes(table, who):
        return
    best = max(shots, key=_Try.worth)
    if not Aim(best.attack.target).refusal(table, who):
        tags = ("called", "range", "scale", "speed", "cover")
        against = -sum(m.value for m in best.plan.roll.modifiers if m.value < 0 and set(m.tags) & set(tags))
        aimed = best.worth(min(against, 6 if best.plan.shot.weapon.scope else 4) or 2)
        why = f"takes Aim, since a shot at {table.name(best.attack.target)} now would likely miss"
        yield Option((aimed - best.worth()) * _LATER - context.exposure / 4, Aim(best.attack.target), why)


def _sweeps(context: SearchContext) -> Iterator[Option]:
    table, who = context.table, context.who
    for sweep in (Sweep(), Sweep(wild=True)):
        if not sweep.refusal(table, who):
            plan, worth = sweep.plan(table, who), -_opening(context) * sweep.wild
            for mark in plan.marks:
                struck = mark.blow.target
                worth += volley_of(
                    table, plan.roll, mark, body(table, struck)
                ).harm().worth * context.harm_weight(struck)
            yield Option(worth - 0.001, sweep, f"Sweeps at {len(plan.marks)} at once")

"""Exact chances for roll specifications.

Acing has no limit, but "at least n" only needs the finitely many ways to roll less.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, product

import numpy as np
from msgspec.structs import replace

from game.core.dice.modifiers import total
from game.core.dice.rolls import D20, WILD_DIE, D20Roll, DamageRoll, TraitRoll
from game.core.sight.segments import Floats

NEGLIGIBLE = 1e-17  # below what a float can add to a chance


def die_at_least(sides: int, value: int) -> float:
    if value <= 1:
        return 1.0
    aces, rest = divmod(value - 1, sides)
    return (sides - rest) / sides * (1 / sides) ** aces


def critical_failure(roll: TraitRoll) -> float:
    """The chance that over half the dice show 1, including the Wild Die or an Extra's confirming d6."""
    if roll.free_rerolls:
        return critical_failure(replace(roll, free_rerolls=0)) * _rolls_made(roll)
    count, one = roll.dice, 1 / roll.sides
    enough = [ones for ones in range(count + 1) if 2 * (ones + roll.wild) > count + roll.wild]
    return sum(math.comb(count, ones) * one**ones * (1 - one) ** (count - ones) for ones in enough) / WILD_DIE


def _rolls_made(roll: TraitRoll) -> float:
    """The mean number of times that it is rolled, counting free rerolls."""
    once = replace(roll, free_rerolls=0)
    failure = 1 - success(once) - critical_failure(once)
    return sum(failure**count for count in range(1 + roll.free_rerolls))


def _rerolled_at_least(roll: TraitRoll, goal: int) -> float:
    once, tries = replace(roll, free_rerolls=0), 1 + roll.free_rerolls
    chance = trait_at_least(once, max(goal, roll.target)) * _rolls_made(roll)
    if goal < roll.target:  # every try fails, but the best of them reaches the goal
        sound = 1 - critical_failure(once)
        chance += (sound - success(once)) ** tries - (sound - trait_at_least(once, goal)) ** tries
    return chance


def success(roll: TraitRoll) -> float:
    return trait_at_least(roll, roll.target)


def trait_at_least(roll: TraitRoll, goal: int) -> float:
    """The chance that the best total is goal or more, with no Critical Failure."""
    if roll.free_rerolls:
        return _rerolled_at_least(roll, goal)
    if roll.dice > 1:
        return sum(chance for (reaching,), chance in spread(roll, (goal,)).items() if reaching)
    needed = goal - total(roll.modifiers)
    if needed <= 1:
        return 1 - critical_failure(roll)
    trait = die_at_least(roll.sides, needed)
    wild = die_at_least(WILD_DIE, needed) if roll.wild else 0.0
    return trait + wild - trait * wild


def spread(roll: TraitRoll, goals: Sequence[int]) -> dict[tuple[int, ...], float]:
    """The chance of each way that the totals can fall among rising goals.

    A key counts, for each goal, the totals that reach it but not the next. A Critical Failure reaches none.
    """
    if roll.free_rerolls:
        reaching = pairwise((1.0, *(trait_at_least(roll, goal) for goal in goals), 0.0))
        return {
            tuple(int(grade == n + 1) for n in range(len(goals))): these - more
            for grade, (these, more) in enumerate(reaching)
        }
    needed = [goal - total(roll.modifiers) for goal in goals]
    # Chances, keyed by how many goals each die so far reaches (sorted) and how many dice show 1.
    states: dict[tuple[tuple[int, ...], int], float] = {((), 0): 1.0}
    for _ in range(roll.dice):
        before, states = states, defaultdict(float)
        for ((grades, ones), chance), (grade, one, share) in product(
            before.items(), _grades(roll.sides, needed)
        ):
            states[tuple(sorted((*grades, grade))), ones + one] += chance * share
    counts: dict[tuple[int, ...], float] = defaultdict(float)
    for ((grades, ones), chance), (grade, one, share) in product(states.items(), _grades(WILD_DIE, needed)):
        critical = one and 2 * (ones + roll.wild) > roll.dice + roll.wild
        kept = [] if critical else sorted((*grades, grade))[1:] if roll.wild else grades
        counts[tuple(kept.count(n + 1) for n in range(len(goals)))] += chance * share
    return dict(counts)


def _grades(sides: int, needed: Sequence[int]) -> list[tuple[int, bool, float]]:
    """How many of the goals one die reaches, whether it shows 1, and the chance of that."""
    edges = [die_at_least(sides, max(value, 2)) for value in (2, *needed)]
    higher = [(grade, False, these - more) for grade, (these, more) in enumerate(pairwise((*edges, 0.0)))]
    return [(sum(value <= 1 for value in needed), True, 1 / sides), *(row for row in higher if row[2] > 0)]


@lru_cache(maxsize=1024)
def opposed(actor: TraitRoll, defender: TraitRoll, margin: int = 1) -> float:
    """The chance that the actor meets its own target, and beats the defender by the margin or more."""
    fumbled_total = 1 + total(defender.modifiers)
    chance, value = 0.0, max(actor.target, 1 + total(actor.modifiers))
    while (reach := trait_at_least(actor, value)) > NEGLIGIBLE:
        if defender.free_rerolls:  # it rerolls when it has not met the actor's total
            defender = replace(defender, target=value)
        beaten = 1 - trait_at_least(defender, value - margin + 1)
        if margin > 1 and value - fumbled_total < margin:  # a Critical Failure loses, but only by its total
            beaten -= critical_failure(defender)
        chance += (reach - trait_at_least(actor, value + 1)) * beaten
        value += 1
    return chance


def d20_chance(counts: Callable[[int], bool]) -> float:
    """The chance that a d20 shows a face for which `counts` is true."""
    return sum(map(counts, range(1, D20 + 1))) / D20


def d20_success(roll: D20Roll) -> float:
    return d20_chance(roll.succeeds)


@lru_cache(maxsize=512)
def damage_totals(roll: DamageRoll) -> tuple[tuple[int, float], ...]:
    """Each total with its chance, for dice that do not Ace."""
    assert not roll.aces
    chances = np.ones(1)
    for sides in roll.dice:
        chances = np.convolve(chances, np.full(sides, 1 / sides))
    return tuple(enumerate(chances.tolist(), len(roll.dice) + total(roll.modifiers)))


def damage_at_least(roll: DamageRoll, goal: int) -> float:
    needed = goal - total(roll.modifiers)
    if needed <= len(roll.dice):
        return 1.0
    if not roll.aces and needed > sum(roll.dice):
        return 0.0
    # Rounding the span up lets nearby questions share one cached table.
    return max(0.0, 1 - _at_most(tuple(sorted(roll.dice)), needed | 31, roll.aces)[needed - 1])


@lru_cache(maxsize=512)
def _at_most(dice: tuple[int, ...], span: int, aces: bool) -> list[float]:
    faces = {sides: _faces(sides, span, aces) for sides in set(dice)}
    chances = faces[dice[0]] if dice else np.eye(1, span)[0]
    for sides in dice[1:]:
        chances = np.convolve(chances, faces[sides])[:span]
    totals: list[float] = chances.cumsum().tolist()
    return totals


def _faces(sides: int, span: int, aces: bool) -> Floats:
    """The chance of each value under `span`, on one die."""
    if aces:
        chances = (1 / sides) ** (np.arange(sides, sides + span) // sides)
        chances[::sides] = 0
    else:
        chances = np.zeros(span)
        chances[1 : sides + 1] = 1 / sides
    return chances

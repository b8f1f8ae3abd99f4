"""The worth of an attack: the engine's exact odds of each Wound, times what the figure would lose by it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core.dice import odds
from game.core.dice.modifiers import total
from game.core.dice.rolls import TraitRoll
from game.core.sight.segments import Floats
from game.engine.previews import Chance
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.attacks.plans import Mark
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.harm.damage import Blow, is_immune, raise_odds, wounds_from
from game.rules.savage.harm.wounds import stun_roll
from game.rules.savage.state import Health
from game.rules.savage.turn.bennies import own_bennies, pool_bennies

WOUNDS_SHARE = 0.75  # of a figure's worth is lost to Wounds, and the rest to the final blow
_SHAKEN, _STUNNED = 0.28, 0.55  # of an Extra's worth
_SOAKED = 0.75  # what is left of a Wound's worth when a Benny may Soak it


class Body(NamedTuple):
    losses: tuple[float, ...]  # the worth lost when unhurt, when Shaken, then at each Wound until out
    shaken: bool
    hardy: bool
    stunned: float  # the worth lost by being Stunned


class Harm(NamedTuple):
    worth: float
    fells: float  # the chance of taking the figure out


def body_of(table: Table, who: str, worth: float) -> Body:
    stood, wounds = wounds_stood(sheet(table, who)), table.world.of(who, Health).wounds
    each, shaken = WOUNDS_SHARE * worth / (stood + 1), has(table, who, "shaken")
    turn = worth / (1 + 0.6 * stood)
    soak = _SOAKED if own_bennies(table, who) or (stood and pool_bennies(table, who)) else 1
    shake = 0 if shaken else _SHAKEN * turn * (0.4 if has(table, who, "stunned") else 1)
    wounded = (shake + each * more * soak for more in range(1, stood - wounds + 1))
    losses = (0.0, shake, *wounded, (worth - each * wounds) * soak)
    stunned = 0 if has(table, who, "stunned") else _STUNNED * turn * (1 + 0.3 * stood)
    return Body(losses, shaken, not wounds_from(table, who, 0, shaken=True), stunned)


def loss_by(body: Body, outcomes: Sequence[Chance]) -> float:
    losses = body.losses
    wounded = (losses[2] + losses[min(3, len(losses) - 2)]) / 2
    worths = {"Shaken": losses[1], "Wounded": wounded, "Out": losses[-1], "Stunned": body.stunned}
    return sum(worths.get(outcome.label, 0.0) * outcome.chance for outcome in outcomes)


class Volley(NamedTuple):
    """An attack on one figure, reduced to the numbers that its odds depend on."""

    sides: int
    wild: bool
    dice: int
    goals: tuple[int, ...]  # needed on the unmodified dice: to hit through cover, to hit, to raise
    blows: tuple[tuple[float, ...], ...]  # for each goal, the chances of damage with 0, 1, … raises
    body: Body

    def harm(self, bonus: int = 0, times: int = 1) -> Harm:
        return _harm(self, bonus, times)


def volley_of(table: Table, roll: TraitRoll, mark: Mark, body: Body) -> Volley:
    def chances(blow: Blow) -> tuple[float, ...]:
        if blow.weapon.stun:
            return () if is_immune(table, blow) else (1 - odds.success(stun_roll(table, blow)),)
        return tuple(raise_odds(table, blow, len(body.losses) - 2))

    through, hit, raised = mark.blows
    blows = (chances(through) if mark.obstacle else (), chances(hit), chances(raised))
    if hit.weapon.stun:
        body = Body((0.0, body.stunned, body.stunned), False, True, 0.0)
    goals = tuple(goal - total(roll.modifiers) for goal in mark.goals)
    return Volley(roll.sides, roll.wild, roll.dice, goals, blows, body)


@lru_cache(maxsize=4096)
def _after(chances: tuple[float, ...], states: int, hardy: bool) -> Floats:
    """The matrix of chances that one blow takes a body from each state to each other."""
    moves = np.eye(states) * (1 - sum(chances))
    for state in range(states):
        for raises, chance in enumerate(chances):
            wounds = max(raises, int(state > 0 and not hardy))
            moves[state, min(max(state, 1) + wounds, states - 1)] += chance
    return moves


@lru_cache(maxsize=4096)
def _spread(sides: int, wild: bool, dice: int, goals: tuple[int, ...]) -> list[tuple[tuple[int, ...], float]]:
    return list(odds.spread(TraitRoll(sides, wild, dice=dice), goals).items())


@lru_cache(maxsize=65536)
def _harm(volley: Volley, bonus: int, times: int) -> Harm:
    state = _state(volley, bonus, times)
    return Harm(float(state.dot(volley.body.losses)), float(state[-1]))


@lru_cache(maxsize=256)
def _state(volley: Volley, bonus: int, times: int) -> Floats:
    """The chance of each state of the body, after that many attacks."""
    body, state = volley.body, np.zeros(len(volley.body.losses))
    if not times:
        state[int(body.shaken)] = 1
        return state
    before = _state(volley, bonus if times > 1 else 0, times - 1)
    blows = [_after(chances, len(body.losses), body.hardy) for chances in volley.blows[::-1]]
    goals = tuple(goal - bonus for goal in volley.goals)
    for counts, chance in _spread(volley.sides, volley.wild, volley.dice, goals):
        way = before
        for blow, count in zip(blows, counts[::-1], strict=True):
            for _ in range(count):
                way = way.dot(blow)
        state += chance * way
    return state

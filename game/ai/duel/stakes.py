"""The worth of a bout to one side as the pools stand, in the search's unit. No secret is read."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from game.ai.duel.bidding import POOLS, Dice, Party, Terms, solved
from game.ai.savage.estimates import body
from game.ai.search.ground_arrays import Work
from game.core.dice import odds
from game.core.dice.modifiers import total
from game.core.dice.rolls import RAISE
from game.core.sight.segments import Floats
from game.engine.table import Table
from game.rules.duel import standing
from game.rules.duel.damage import blow_of
from game.rules.duel.rolls import art_roll, can_hit, exchange_roll, prize_of
from game.rules.duel.state import Bout, Fighter, Hit
from game.rules.savage.harm.damage import damage_roll, is_immune

_MARGINS = 16  # how many margins of a free strike are told apart
_HARMLESS_HIT = 0.01  # the worth of a hit that does no harm: still better landed than taken


class Stakes:
    """Scores a bout. `harm_weight` multiplies harm to a figure; `most` is the highest bid considered."""

    def __init__(
        self,
        table: Table,
        bout: Bout,
        side: str,
        most: int,
        harm_weight: Callable[[str], float] | None = None,
    ) -> None:
        self.table, self.bout, self.side = table, bout, side
        self.most = most if len(bout.fighters) == 2 else 1
        self._harm_weight = harm_weight or (lambda who: 1.0)
        self._harms, self._arms = cache(self._harms_by_bonus), cache(self._arms_of)
        self._free = cache(self._free_strike)

    def _harms_by_bonus(self, who: str, target: str) -> Floats:
        blow, victim = blow_of(self.bout, Hit(who, target, 0)), body(self.table, target)
        roll, harms = damage_roll(self.table, blow), np.zeros(2 * POOLS)
        if not is_immune(self.table, blow):
            over = np.arange(len(harms)) + total(roll.modifiers) - roll.target
            wounds = np.maximum(over // RAISE, int(victim.shaken and not victim.hardy))
            harms = np.array(victim.losses)[np.minimum(1 + wounds, len(victim.losses) - 1)] * (over >= 0)
        return (harms + _HARMLESS_HIT) * self._harm_weight(target)

    def harm(self, who: str, target: str, bonus: int) -> float:
        return float(self._harms(who, target)[min(bonus, 2 * POOLS - 1)])

    def _free_strike(self, who: str, target: str, mitigated: tuple[str, ...]) -> tuple[float, float]:
        fighter = replace(self.bout.fighter(who), mitigated=mitigated)
        roll = art_roll(self.table, self.bout, fighter, target)
        reaches = [*(odds.trait_at_least(roll, roll.target + margin) for margin in range(_MARGINS)), 0.0]
        chances = [these - more for these, more in pairwise(reaches)]
        return float(self._harms(who, target)[:_MARGINS] @ chances), reaches[0]

    def free_strike(self, fighter: Fighter, targets: Sequence[Fighter]) -> tuple[float, float]:
        """The worth and the chance of a free strike at the best of these targets."""
        return max(self._free(fighter.who, target.who, fighter.mitigated) for target in targets)

    def _arms_of(self, who: str, mitigated: tuple[str, ...]) -> tuple[Dice, int]:
        """The fighter's dice, as usual and when outmatched, and its prize for outbidding."""
        rolls, fighter = [], replace(self.bout.fighter(who), mitigated=mitigated, pool=0, bid=1)
        for pool in (0, 2):
            others = tuple(replace(each, pool=pool, bid=0) for each in self.bout.fighters)
            trial = replace(self.bout, fighters=others, exchanges=2)
            rolls.append(exchange_roll(self.table, trial, fighter))
        return tuple(rolls), prize_of(self.table, trial, replace(fighter, bid=POOLS))

    def _party(self, fighters: Sequence[Fighter], weakest: Fighter, quarry: Fighter, hitting: bool) -> Party:
        arms = [self._arms(each.who, each.mitigated) for each in fighters]
        hits, left = np.zeros(POOLS + 1), np.arange(POOLS + 1)
        for each in fighters:
            if (hitting or each.engaged_by) and can_hit(self.table, each.who):
                pools = np.clip(left + each.pool - weakest.pool, 0, 2 * POOLS - 1)
                hits += self._harms(each.who, quarry.who)[pools] * (pools > 0)
        dice = tuple(rolls[0] for rolls, _ in arms), tuple(rolls[1] for rolls, _ in arms)
        return Party(dice, arms[0][1], tuple(hits.tolist()))

    def _exchanges(self, bout: Bout) -> float:
        left = [each for each in bout.fighters if each.pool and not each.struck]
        ours, theirs = ([each for each in left if (each.side == self.side) == own] for own in (True, False))
        if not (ours and theirs):
            return 0.0
        us, them = (min(some, key=lambda each: each.pool) for some in (ours, theirs))
        parties = self._party(ours, us, them, False), self._party(theirs, them, us, False)
        return solved(Terms(*parties, self.most, bout.in_order[-1].side == self.side))(us.pool, them.pool)

    def _signed(self, fighter: Fighter, worth: float) -> float:
        return worth if fighter.side == self.side else -worth

    def worth(self, bout: Bout) -> float:
        """The bout's worth after the Strike or between exchanges, with every possible enemy engaged."""
        if standing.comes_to_nothing(bout):
            return 0.0
        table, worth, goes_on = self.table, 0.0, 1.0
        bout = standing.between_exchanges(standing.all_engaged(table, bout))
        for fighter in bout.fighters:
            if standing.strikes_freely(table, fighter):
                harm, chance = self.free_strike(fighter, bout.foes(fighter.side))
                worth, goes_on = worth + self._signed(fighter, harm), goes_on * (1 - chance)
                bout = bout.with_fighter(fighter.who, struck=True)
            elif victims := standing.victims(table, bout, fighter):
                worth += self._signed(
                    fighter, max(self.harm(fighter.who, v.who, fighter.pool) for v in victims)
                )
        return worth + (goes_on * self._exchanges(bout) if standing.exchange_follows(table, bout) else 0)

    def chart(self) -> Work[Floats]:
        """The worth of a Strike, indexed by our smallest pool and theirs, for use before pools are known."""
        sides = self.bout.friends(self.side), self.bout.foes(self.side)
        parties, frees, costs = [], [], []
        for some, others in (sides, sides[::-1]):
            level = [replace(each, pool=3 * (n > 0)) for n, each in enumerate(some)]  # the first has least
            parties.append(self._party(level, level[0], others[0], True))
            frees.append([self.free_strike(f, others)[0] for f in some if can_hit(self.table, f.who)])
            # On a side of several, a fighter with a larger pool pays to engage.
            costs.append(sum(can_hit(self.table, each.who) for each in others) * (len(some) == 1))
        chart = np.zeros((POOLS + 1, POOLS + 1))
        solutions = [solved(Terms(parties[0], parties[1], self.most, leads)) for leads in (False, True)]
        for ours, theirs in np.ndindex(*chart.shape):
            loose = max(0, costs[1] - theirs), max(0, costs[0] - ours)
            if any(loose):
                chart[ours, theirs] = sum(frees[0][: loose[0]]) - sum(frees[1][: loose[1]])
            else:
                chart[ours, theirs] = solutions[ours > theirs](ours - costs[0], theirs - costs[1])
            yield
        return chart

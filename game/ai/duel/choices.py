"""The computer's choices in a bout, made from its own side's secrets and public facts.

No reason is given for a choice made before the Strike, since the log is read by both sides.
"""

import math
from collections.abc import Callable
from hashlib import blake2b

from game.ai.adviser import Choice, SearchBudget
from game.ai.duel.guarding import bluff_chance, gain_from_calling, likely_bluffs
from game.ai.duel.stakes import Stakes
from game.ai.search.ground_arrays import Work
from game.engine.battle import Battle
from game.engine.contracts import bouts
from game.engine.decisions import Choose, Decision
from game.engine.previews import percent
from game.model.components import TABLE, BluffSeed
from game.rules.duel import standing
from game.rules.duel.blows import FreeStrike
from game.rules.duel.bluffs import CheckForBluff, forfeit, notice_wins
from game.rules.duel.forecast import exchange_odds
from game.rules.duel.passes import ART, BLUFF, PRESS, STRIKE
from game.rules.duel.preparing import Engage, Mitigate
from game.rules.duel.rolls import prize_of
from game.rules.duel.secret_odds import thresholds
from game.rules.duel.state import NOBODY, Bout, live_bout

_BIDS = (1, 4)  # the highest bid assumed in later exchanges, without finesse and with it
_TRIED = 8  # the highest bid tried in this exchange, besides the whole pool
_BREAK_COST = (0.3, 0.02)  # without finesse and with it: `normal` would rather bid than play safe
_CLOSE_CALL = (0.012, 0.004)  # a gain this small is taken about three times in four


class _Situation:
    def __init__(self, battle: Battle, budget: SearchBudget) -> None:
        bout, decision = live_bout(battle.table), battle.pending
        assert bout
        assert decision
        self.decision: Decision = decision
        self.table, self.question, self.bout, self.who = battle.table, battle.question, bout, decision.who
        self.budget, self.stakes = budget, Stakes(battle.table, bout, decision.side, _BIDS[budget.finesse])

    def happens(self, chance: float) -> bool:
        """True with that chance. A hash decides, so no die is used and none is revealed."""
        clock, seed = self.table.clock, self.table.world.of(TABLE, BluffSeed).number
        moment = (seed, clock.round, clock.acting, self.bout.passes, self.who, self.decision.text)
        return int.from_bytes(blake2b(repr(moment).encode(), digest_size=4).digest()) < chance * 2**32

    def takes(self, gain: float) -> bool:
        """Whether to take a gain. A close call may go either way, so that a foe cannot predict it."""
        return self.happens((1 + math.tanh(gain / _CLOSE_CALL[self.budget.finesse] / 2)) / 2)

    def best(self, worth: Callable[[str], float]) -> Work[str]:
        """The key of the option that is worth most; on a tie, the cheapest."""
        worths = {}
        for key, _ in reversed(self.decision.options):
            worths[key] = round(worth(key), 9)
            yield
        return max(worths, key=worths.__getitem__)


def _stance(now: _Situation) -> Work[Choice]:
    return Choice(Choose(BLUFF if now.happens((yield from bluff_chance(now.stakes, now.who))) else ART))


def _call(now: _Situation) -> Work[Choice]:
    calls = now.decision.routine or now.takes(
        (yield from gain_from_calling(now.stakes, _BREAK_COST[now.budget.finesse]))
    )
    return Choice(Choose(STRIKE if calls else PRESS))


def _break(now: _Situation) -> Work[Choice]:
    key = yield from now.best(lambda key: now.stakes.worth(now.bout) if key == "fight" else 0.0)
    return Choice(Choose(key), "would rather begin again" if key == "break" else "likes its chances")


def _check(now: _Situation) -> Work[Choice]:
    assert isinstance(now.question, CheckForBluff)
    suspect, points = now.bout.fighter(now.question.suspect), forfeit(now.table, now.who)
    prior = 0.65 if likely_bluffs(suspect) else 0.25
    bluffed, earnest = (thresholds(suspect, way).exactly(suspect.threshold) for way in (True, False))
    doubt = prior * bluffed / max(1e-12, prior * bluffed + (1 - prior) * earnest)
    catches, paid = doubt * notice_wins(now.table, suspect.who, now.who), now.bout.paid(now.who, 1)
    caught = now.stakes.worth(paid.paid(now.who, -points).paid(suspect.who, points))
    yield
    checks = now.takes(catches * caught + (1 - catches) * now.stakes.worth(paid) - now.stakes.worth(now.bout))
    why = f"{'checks' if checks else 'keeps its point'}: {percent(catches)} to catch a bluff"
    return Choice(now.decision.accept if checks else now.decision.decline, why)


def _mitigate(now: _Situation) -> Work[Choice]:
    assert isinstance(now.question, Mitigate)
    tags = (*now.bout.fighter(now.who).mitigated, now.question.tag)
    eased = now.bout.with_fighter(now.who, mitigated=tags).paid(now.who, 1)
    key = yield from now.best(lambda key: now.stakes.worth(eased if key == "yes" else now.bout))
    return Choice(Choose(key), f"thinks the penalty {'is' if key == 'yes' else 'is not'} worth a point")


def _engage(now: _Situation) -> Work[Choice]:
    assert isinstance(now.question, Engage)
    enemy = now.question.enemy

    def worth(key: str) -> float:
        payer = key.partition(":")[2] or NOBODY
        return now.stakes.worth(
            (now.bout.paid(payer, 1) if payer else now.bout).with_fighter(enemy, engaged_by=payer)
        )

    key = yield from now.best(worth)
    return Choice(Choose(key), "risks a free strike, to keep its point" if key == "no" else "")


def _prizes(now: _Situation, bout: Bout, who: str) -> dict[str, float]:
    """The worth of each prize that the fighter could take, keyed by whose pool it changes."""
    winner = bout.fighter(who)
    prize, foes = prize_of(now.table, bout, winner), [foe.who for foe in bout.foes(winner.side) if foe.pool]
    return {
        whose: now.stakes.worth(bout.paid(whose, prize if whose in foes else -prize))
        for whose in (who, *foes)
    }


def _exchange(now: _Situation, bout: Bout) -> float:
    """The worth of an exchange once all have bid. A side's highest bidder is taken as its winner."""
    side, rolling = now.decision.side, [each for each in bout.fighters if each.bid]
    win, tie, lose = exchange_odds(now.table, bout, side)
    worth = tie * now.stakes.worth(bout)
    for chance, own, pick in ((win, True, max), (lose, False, min)):
        if some := [each for each in rolling if (each.side == side) == own]:
            worth += chance * pick(_prizes(now, bout, max(some, key=lambda each: each.bid).who).values())
    return worth


def _bid(now: _Situation) -> Work[Choice]:
    side, pool, worths = now.decision.side, now.bout.fighter(now.who).pool, {}
    later = [each for each in standing.contenders(now.bout) if each.side != side and not each.bid][-1:]
    for bid in sorted({*range(1, min(pool, _TRIED if now.budget.finesse else 3) + 1), pool}):
        ours, ways = standing.with_bid(now.bout, now.who, bid), []
        answers = [ours]
        for foe in later * (now.stakes.most > 1):
            answers += [
                standing.with_bid(ours, foe.who, n) for n in range(2, min(foe.pool, bid + 2, _TRIED) + 1)
            ]
        for answer in answers:
            ways.append(_exchange(now, standing.least_bids(answer)))
            yield
        worths[bid] = round(min(ways), 9)
    bid = max(worths, key=worths.__getitem__)
    wins = exchange_odds(now.table, standing.least_bids(standing.with_bid(now.bout, now.who, bid)), side)[0]
    why = f"bids {bid}: {percent(wins)} to win the exchange{', against the least bid' * bool(later)}"
    return Choice(Choose(str(bid)), why)


def _prize(now: _Situation) -> Work[Choice]:
    worths = _prizes(now, now.bout, now.who)
    return Choice(Choose((yield from now.best(lambda key: worths[key.partition(":")[2] or now.who]))))


def _pick(now: _Situation) -> Work[Choice]:
    fighter = now.bout.fighter(now.who)

    def worth(key: str) -> float:
        if isinstance(now.question, FreeStrike):
            return now.stakes.free_strike(fighter, [now.bout.fighter(key)])[0]
        taken = any(hit.target == key for hit in now.bout.hits)
        return now.stakes.harm(now.who, key, fighter.pool) * (0.5 if taken else 1)

    key = yield from now.best(worth)
    return Choice(Choose(key), f"picks {now.table.name(key)}, whom it can hurt most")


def _prompt(choose: Callable[[_Situation], Work[Choice]]) -> Callable[[Battle, SearchBudget], Work[Choice]]:
    return lambda battle, budget: choose(_Situation(battle, budget))


BOUT_PROMPTS = {
    bouts.STANCE: _prompt(_stance),
    bouts.CALL: _prompt(_call),
    bouts.BREAK: _prompt(_break),
    bouts.CHECK: _prompt(_check),
    bouts.MITIGATE: _prompt(_mitigate),
    bouts.ENGAGE: _prompt(_engage),
    bouts.BID: _prompt(_bid),
    bouts.PRIZE: _prompt(_prize),
    bouts.PICK: _prompt(_pick),
}

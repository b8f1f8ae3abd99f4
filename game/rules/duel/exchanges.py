"""Exchanges: bids, their dice and the prize, until someone is hit or nobody can be."""

from collections.abc import Sequence
from dataclasses import replace as changed
from typing import ClassVar

from game.core.dice.modifiers import total
from game.engine.contracts import bouts
from game.engine.decisions import Option
from game.engine.events import Rolled, Said
from game.engine.previews import Chance, Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.duel import standing
from game.rules.duel.blows import LandHits, PickVictim
from game.rules.duel.damage import describe_hit
from game.rules.duel.ending import end_bout
from game.rules.duel.forecast import (
    STEADY,
    Row,
    exchange_odds,
    hit_chances,
    hit_odds_after_bids,
    outlook,
    pools_row,
)
from game.rules.duel.rolls import chief_foe, exchange_roll, prize_of
from game.rules.duel.state import BidMade, BidRolled, Bout, BoutTold, Hit, PhaseBegan, pay, sides_of
from game.rules.duel.steps import BoutChoice, BoutStep, enter
from game.rules.savage.abilities.boons import spend_boons
from game.rules.tactics.gm.rulings import TRAIT, spend_ruling

ADD, _TAKE = "add", "take:"


class NextExchange(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        bout = standing.between_exchanges(bout)
        if standing.exchange_follows(table, bout):
            table.emit(PhaseBegan("exchange", exchanges=bout.exchanges + 1))
            rolling = [fighter.who for fighter in standing.contenders(bout)]
            return *map(Bid, rolling), *map(RollBid, rolling), JudgeExchange(), self
        picks = [PickVictim(each.who) for each in bout.in_order if standing.victims(table, bout, each)]
        if picks or bout.hits:
            enter(table, "hits")
            return *picks, LandHits()
        empty = not any(fighter.pool for fighter in bout.fighters)
        end_bout(table, f"Initiative Break: {'every pool is spent' if empty else 'nobody can land a hit'}.")
        return ()


class Bid(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.BID

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        return [Option(str(bid), f"{bid} CP") for bid in range(bout.fighter(self.who).pool, 0, -1)]

    def question(self, table: Table, bout: Bout) -> str:
        fighter = bout.fighter(self.who)
        bids = "".join(
            f"{table.name(foe.who)} spends {foe.bid}. " for foe in bout.foes(fighter.side) if foe.bid
        )
        return f"{bids}How much of {fighter.pool} CP does {table.name(self.who)} spend?"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        side, ours = table.side(self.who).id, standing.with_bid(bout, self.who, int(key))
        after = standing.least_bids(ours)
        fighter, (win, tie, lose) = after.fighter(self.who), exchange_odds(table, after, side)
        roll = exchange_roll(table, after, fighter)
        rows: list[Row] = [pools_row(after, side, "Pools left")]
        if standing.threatens(table, fighter):
            hit = Hit(self.who, chief_foe(after, fighter).who, fighter.pool)
            rows.append((f"A hit with {fighter.pool} CP", describe_hit(table, after, hit), "plain"))
        if (prize := prize_of(table, after, fighter)) > 1:
            rows.append(("Prize", f"{prize} CP", "good"))
        later = [foe for foe in standing.contenders(ours) if foe.side != side and not foe.bid]
        if any(foe.pool > 1 for foe in later):
            answer = max(2, int(key))
            for foe in later:
                ours = standing.with_bid(ours, foe.who, min(answer, foe.pool))
            chance = exchange_odds(table, standing.least_bids(ours), side)[0]
            rows.append((f"Win, if they spend up to {answer}", percent(chance), "plain"))
        preview = Preview(
            f"Spend {key} CP",
            "If those still to bid spend 1 CP." if after != ours else "",
            roll.modifiers,
            f"{fighter.blow.weapon.skill.title()} {roll}, summed",
            outcomes=(Chance("Win", win, "good"), Chance("Tie", tie, "quiet"), Chance("Lose", lose, "bad")),
            rows=tuple(rows),
        )
        if len(bout.fighters) > 2:
            return preview
        return changed(preview, subtitle=STEADY, chances=hit_chances(hit_odds_after_bids(table, after, side)))

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        left = bout.fighter(self.who).pool - int(key)
        table.emit(BidMade(self.who, int(key), left))
        table.emit(BoutTold(self.who, f"{table.name(self.who)} spends {key} CP, and keeps {left}."))
        return ()


class RollBid(BoutStep, frozen=True):
    who: str

    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        for fighter in (each for each in bout.fighters if each.who == self.who):
            roll = exchange_roll(table, bout, fighter)
            dice = roll.roll(table.rng)
            rolled = sum(die.value for die in dice) + total(roll.modifiers)
            purpose, verdict = f"{fighter.blow.weapon.skill.title()} in the exchange", str(rolled)
            table.emit(Rolled(self.who, purpose, dice, verdict.replace("-", "−"), modifiers=roll.modifiers))
            table.emit(BidRolled(self.who, rolled))
            spend_ruling(table, self.who, TRAIT)
            spend_boons(table, self.who, roll.modifiers)
        return ()


class JudgeExchange(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        best = max((fighter.total for fighter in bout.fighters if fighter.total is not None), default=None)
        winners = [each for each in bout.in_order if each.total is not None and each.total == best]
        if len(sides_of(winners)) != 1:
            table.emit(Said("A tie: nothing changes.", "quiet"))
            return ()
        return (TakePrize(winners[-1].who),)


class TakePrize(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.PRIZE

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        winner = bout.fighter(self.who)
        prize, foes = prize_of(table, bout, winner), [foe.who for foe in bout.foes(winner.side) if foe.pool]
        takes = (Option(_TAKE + foe, f"Take {prize} from {table.name(foe)}") for foe in foes)
        return *takes, Option(ADD, f"Add {prize} CP")

    def question(self, table: Table, bout: Bout) -> str:
        return f"{table.name(self.who)} wins the exchange. Take from a foe's pool, or add to your own?"

    def _payment(self, table: Table, bout: Bout, key: str) -> tuple[str, int]:
        prize = prize_of(table, bout, bout.fighter(self.who))
        return (self.who, -prize) if key == ADD else (key.removeprefix(_TAKE), prize)

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        title = dict(self.options(table, bout))[key]
        return outlook(table, bout.paid(*self._payment(table, bout, key)), table.side(self.who).id, title)

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        who, points = self._payment(table, bout, key)
        before, left = bout.fighter(who).pool, pay(table, who, points)
        did = f"adds {left - before}" if key == ADD else f"takes {before - left} from {table.name(who)}"
        text = f"{table.name(self.who)} wins the exchange and {did}: {left} CP."
        table.emit(BoutTold(who, text, tone="good", flash=f"{left - before:+} CP".replace("-", "−")))
        return ()

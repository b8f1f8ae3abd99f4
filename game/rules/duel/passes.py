"""The secret half of a bout: Thresholds, passes, and the Strike that shows them."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.dice.rolls import Result, TraitRoll
from game.engine.contracts import bouts
from game.engine.decisions import Option
from game.engine.events import SecretRoll
from game.engine.previews import Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.duel import secret_odds
from game.rules.duel.bluffs import risk_of_bluffing, show_stance, stance_name
from game.rules.duel.forecast import Row
from game.rules.duel.secret_odds import Guards
from game.rules.duel.state import Bout, BoutTold, Guard, GuardChanged, PhaseBegan, StrikeCalled, sides_of
from game.rules.duel.steps import BoutChoice, BoutStep
from game.rules.savage.character.traits import describe

ART, BLUFF, PRESS, STRIKE = "art", "bluff", "press", "strike"


def guards_of(table: Table, bout: Bout, side: str) -> Guards:
    return {fighter.who: table.world.of(fighter.who, Guard) for fighter in bout.friends(side)}


def dice_of(trait: str, roll: TraitRoll) -> str:
    return describe(trait, roll).rpartition(",")[0]


def pools_preview(title: str, bout: Bout, side: str, guards: Guards, passes: int, *rows: Row) -> Preview:
    ours, theirs = secret_odds.best_pools(bout, side, guards, passes)
    rows += (("Mean pools", f"{ours.mean:.1f} against {theirs.mean:.1f}", "plain"),)
    if doubt := any(foe.bluff_roll for foe in bout.foes(side)):
        larger = secret_odds.initiative_outcomes(*secret_odds.best_pools(bout, side, guards, passes, True))[0]
        rows += (("Larger pool, against a bluff", percent(larger.chance), "plain"),)
    return Preview(
        title,
        f"At a Strike after pass {passes}{', if no foe bluffs' * doubt}.",
        chances=secret_odds.surprise_chances(ours, theirs),
        outcomes=secret_odds.initiative_outcomes(ours, theirs),
        rows=rows,
    )


def _counted(result: Result) -> int:
    return 0 if result.critical else max(0, result.total)


def _dice_detail(result: Result, roll: TraitRoll) -> str:
    return ", ".join(map(str, (*result.dice, *roll.modifiers, *["Critical Failure"] * result.critical)))


class SetThreshold(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.STANCE

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        fighter = bout.fighter(self.who)
        art = Option(ART, f"{stance_name(fighter, False)} d{fighter.art_roll.sides}")
        return (Option(BLUFF, f"Bluff d{fighter.bluff_roll.sides}"), art) if fighter.bluff_roll else (art,)

    def question(self, table: Table, bout: Bout) -> str:
        return f"{table.name(self.who)} sets a secret Threshold. Guard in earnest, or bluff?"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        fighter, bluffing = bout.fighter(self.who), key == BLUFF
        guards = guards_of(table, bout, fighter.side) | {self.who: Guard(bluffing)}
        name, roll = stance_name(fighter, bluffing), secret_odds.stance_roll(fighter, bluffing)
        rows: list[Row] = [
            ("Threshold", f"{fighter.fitness} + {dice_of(name, roll)}", "plain"),
            ("Mean Threshold", f"{secret_odds.thresholds(fighter, bluffing).mean:.1f}", "plain"),
        ]
        if bluffing:
            rows += risk_of_bluffing(table, bout, fighter)
        return pools_preview(name, bout, fighter.side, guards, secret_odds.full_passes(bout), *rows)

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        fighter, bluffing = bout.fighter(self.who), key == BLUFF
        roll = secret_odds.stance_roll(fighter, bluffing)
        result = roll.roll(table.rng)
        threshold = fighter.fitness + _counted(result)
        verdict = f"{_counted(result)} + Fitness {fighter.fitness}, Threshold {threshold}"
        purpose = f"{stance_name(fighter, bluffing)}, in secret"
        table.emit(SecretRoll(self.who, purpose, result.dice, verdict, modifiers=roll.modifiers))
        table.emit(GuardChanged(self.who, Guard(bluffing, threshold, _dice_detail(result, roll))))
        return ()


class RollAdvantage(BoutStep, frozen=True):
    who: str

    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        for fighter in (each for each in bout.fighters if each.who == self.who):
            guard, roll = table.world.of(self.who, Guard), fighter.fitness_roll
            result = roll.roll(table.rng)
            rolls, dice = (*guard.rolls, _counted(result)), (*guard.roll_dice, _dice_detail(result, roll))
            verdict = f"{rolls[-1]}, Advantage {sum(rolls)}"
            table.emit(
                SecretRoll(self.who, "Fitness, in secret", result.dice, verdict, modifiers=roll.modifiers)
            )
            table.emit(GuardChanged(self.who, replace(guard, rolls=rolls, roll_dice=dice)))
        return ()


class NextPass(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        if bout.order:
            return ()
        rolling = [fighter.who for fighter in bout.fighters if bout.rolls_left(fighter)]
        if not rolling:
            return strike(table, bout, None)
        table.emit(PhaseBegan("passes", passes=bout.passes + 1))
        # The last side to decide goes first, so that two people swap seats as seldom as possible.
        sides = sides_of(bout.fighters)[:: 1 if bout.passes % 2 else -1]
        calls = (CallStrike(bout.friends(side)[0].who) for side in sides)
        return *map(RollAdvantage, rolling), *calls, self


class CallStrike(BoutChoice, frozen=True):
    """Asks a side, through one of its fighters, whether to call the Strike."""

    kind: ClassVar[str] = bouts.CALL

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        # Against foes who can gain nothing more, there is no reason to stop.
        if bout.order or not any(map(bout.rolls_left, bout.foes(table.side(self.who).id))):
            return ()
        return Option(PRESS, "Another pass"), Option(STRIKE, "Strike!")

    def is_routine(self, bout: Bout) -> bool:
        return not any(map(bout.rolls_left, bout.friends(bout.fighter(self.who).side)))

    def question(self, table: Table, bout: Bout) -> str:
        guards = guards_of(table, bout, table.side(self.who).id)
        totals = ", ".join(f"{table.name(who)} {sum(guard.rolls)}" for who, guard in guards.items())
        return f"Advantage after pass {bout.passes}: {totals}. Call the Strike?"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        side, title = table.side(self.who).id, "Another pass" if key == PRESS else "Strike now"
        return pools_preview(title, bout, side, guards_of(table, bout, side), bout.passes + (key == PRESS))

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        return strike(table, bout, self.who) if key == STRIKE else ()


def strike(table: Table, bout: Bout, caller: str | None) -> Sequence[Step]:
    guards = {fighter.who: table.world.of(fighter.who, Guard) for fighter in bout.fighters}
    own = {who: guard.threshold or 0 for who, guard in guards.items()}
    against = {each.who: max(own[foe.who] for foe in bout.foes(each.side)) for each in bout.fighters}
    pools = {who: max(0, sum(guard.rolls) - against[who]) for who, guard in guards.items()}
    # Between equal pools the Initiative goes to the side that called, and then to the opener.
    calling, opener_last = caller and table.side(caller).id, bout.fighters[::-1]
    order = sorted(opener_last, key=lambda each: (pools[each.who], each.side == calling))
    text = f"{table.name(caller)} calls the Strike!" if caller else "Nobody has a roll left: Strike!"
    shown = tuple((who, own[who], guard.rolls, pools[who]) for who, guard in guards.items())
    table.emit(StrikeCalled(text, tuple(fighter.who for fighter in order), shown))
    for who, guard in guards.items():
        sums = f"Advantage {sum(guard.rolls)} against Threshold {against[who]}"
        text, dice = f"{table.name(who)}: {pools[who]} CP, from {sums}.", " · ".join(guard.roll_dice)
        table.emit(BoutTold(who, text, dice, flash=f"{pools[who]} CP"))
    for fighter in bout.fighters:
        if not fighter.bluff_roll:
            show_stance(table, fighter)
    if any(pools.values()):
        table.emit(BoutTold(order[-1].who, f"{table.name(order[-1].who)} has the Initiative."))
    return ()

"""Making a roll, and rerolling it with Bennies. What is kept is left for the next step to read."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core import odds
from game.core.rolls import RAISE, DamageRoll, Result, TraitRoll
from game.engine.decisions import Decision
from game.engine.events import Event, Rolled, Said, Tone
from game.engine.previews import Chance, Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.components import TABLE
from game.model.world import World
from game.rules.savage import bennies
from game.rules.savage.boons import spend_boons
from game.rules.savage.state import LastRoll
from game.rules.tactics.rulings import DAMAGE, TRAIT, as_now_ruled, for_reroll, spend_ruling


class RollKept(Event, frozen=True):
    result: Result

    def apply(self, world: World) -> None:
        world.put(TABLE, LastRoll(self.result))


def last_roll(table: Table) -> Result:
    return table.world.get(TABLE, LastRoll).result


def _totals(result: Result) -> str:
    return ", ".join(map(str, result.totals)).replace("-", "−")


def verdict(result: Result) -> str:
    if result.critical:
        return "Critical Failure"
    totals = _totals(result)
    if result.others:
        return f"{totals} against {result.target}"
    raises = {0: "success", 1: "a raise"}.get(result.raises, f"{result.raises} raises")
    return f"{totals} against {result.target}, {raises if result.success else 'failure'}"


def trait_chances(roll: TraitRoll, success: str = "Success", with_raise: str = "Raise") -> tuple[Chance, ...]:
    return (
        Chance(success, odds.trait_at_least(roll, roll.target), "good"),
        Chance(with_raise, odds.trait_at_least(roll, roll.target + RAISE), "gold"),
    )


def _make(table: Table, who: str, purpose: str, roll: TraitRoll | DamageRoll) -> Result:
    result = roll.roll(table.fortune)
    text = (
        verdict(result)
        if isinstance(roll, TraitRoll)
        else f"{result.total} against {roll.against} {roll.target}"
    )
    tone: Tone = "good" if result.success else "bad"
    table.emit(Rolled(who, purpose, result.dice, text, tone, roll.modifiers))
    return result


class RollTrait(Step, frozen=True):
    who: str
    purpose: str
    roll: TraitRoll
    enough: int | None = None  # the total at which a reroll stops being worth asking about, if not the target
    free_rerolls: int = 0

    def run(self, table: Table) -> Sequence[Step]:
        roll = as_now_ruled(table, self.who, self.roll)
        spend_ruling(table, self.who, TRAIT)
        spend_boons(table, self.who, roll.modifiers)
        result = _make(table, self.who, self.purpose, roll)
        for _ in range(self.free_rerolls):
            if not (result.success or result.critical):
                again = _make(table, self.who, f"{self.purpose} again, for free", roll)
                result = again if again.critical or again.beats(result) else result
        table.emit(RollKept(result))
        enough = roll.target if self.enough is None else self.enough
        return (OfferTraitReroll(self.who, self.purpose, enough, roll),)


class RollDamage(Step, frozen=True):
    who: str
    purpose: str
    roll: DamageRoll
    accident: bool = False  # nobody's doing, so nobody's to reroll

    def run(self, table: Table) -> Sequence[Step]:
        roll = self.roll if self.accident else as_now_ruled(table, self.who, self.roll)
        table.emit(RollKept(_make(table, self.who, self.purpose, roll)))
        if self.accident:
            return ()
        spend_ruling(table, self.who, DAMAGE)
        return (OfferDamageReroll(self.who, self.purpose, roll.target, roll),)


class _OfferReroll(Prompt, frozen=True):
    purpose: str
    enough: int

    def spec(self, table: Table) -> TraitRoll | DamageRoll:
        raise NotImplementedError

    def ask(self, table: Table) -> Decision | None:
        kept = last_roll(table)
        if kept.critical or not kept.dice or not bennies.bennies_left(table, self.who):
            return None
        text = f"{table.name(self.who)}, {self.purpose}: {_totals(kept)} against {kept.target}. Reroll?"
        # The GM's few Bennies are seldom meant for an Extra's every miss.
        routine = kept.total >= self.enough or not bennies.own_bennies(table, self.who)
        return self.offer(
            table, text, f"Reroll ({bennies.price(table, self.who)})", f"Keep the {_totals(kept)}", routine
        )

    def accept(self, table: Table) -> Sequence[Step]:
        bennies.spend(table, self.who, "to reroll")
        roll = self.spec(table)
        spend_ruling(table, self.who, TRAIT if isinstance(roll, TraitRoll) else DAMAGE)
        kept, result = last_roll(table), _make(table, self.who, f"{self.purpose} again", roll)
        if result.critical or result.beats(kept):
            table.emit(RollKept(result))
        else:
            table.emit(Said(f"The earlier {kept.total} is kept.", "quiet"))
        return (replace(self, roll=roll),)

    def _goal(self, kept: Result) -> tuple[str, int]:
        """The next total that would change the outcome."""
        if not kept.success:
            return "Success", kept.target
        return "A further raise" if kept.raises else "A raise", kept.target + RAISE * (kept.raises + 1)


class OfferTraitReroll(_OfferReroll, frozen=True):
    kind: ClassVar[str] = "reroll"

    roll: TraitRoll

    def spec(self, table: Table) -> TraitRoll:
        return for_reroll(table, self.who, self.roll)

    def odds(self, table: Table) -> Preview:
        label, goal = self._goal(last_roll(table))
        chances = (
            Chance(label, odds.trait_at_least(self.spec(table), goal), "good"),
            Chance("Critical Failure", odds.critical_failure(self.spec(table)), "harm"),
        )
        return Preview("Reroll", "The better total is kept, but a Critical Failure stands.", chances=chances)


class OfferDamageReroll(_OfferReroll, frozen=True):
    kind: ClassVar[str] = "reroll_damage"

    roll: DamageRoll

    def spec(self, table: Table) -> DamageRoll:
        return for_reroll(table, self.who, self.roll)

    def odds(self, table: Table) -> Preview:
        kept = last_roll(table)
        goals = (self._goal(kept)[1], self._goal(replace(kept, total=self._goal(kept)[1]))[1])
        chances = tuple(
            Chance(f"{goal} or more", odds.damage_at_least(self.spec(table), goal), "good") for goal in goals
        )
        return Preview("Reroll", "The better total is kept.", chances=chances)

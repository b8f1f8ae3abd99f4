"""Making a roll, and rerolling it with Bennies. What is kept is left for the next step to read."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.rolls import RAISE, DamageRoll, Result, TraitRoll
from game.engine.decisions import Decision
from game.engine.events import Event, Rolled, RollStands, Tone
from game.engine.previews import Chance, Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.components import TABLE
from game.model.world import World
from game.rules.savage.abilities.boons import spend_boons
from game.rules.savage.abilities.granted import spend_granted
from game.rules.savage.state import LastRoll
from game.rules.savage.turn import bennies
from game.rules.savage.turn.verdicts import Goals, achieves, is_better, name_totals, next_goals, verdict
from game.rules.tactics.gm.rulings import DAMAGE, TRAIT, as_now_ruled, for_reroll, spend_ruling


class RollKept(Event, frozen=True):
    result: Result

    def apply(self, world: World) -> None:
        world.put(TABLE, LastRoll(self.result))


def last_roll(table: Table) -> Result:
    return table.world.get(TABLE, LastRoll).result


def trait_chances(roll: TraitRoll, success: str = "Success", with_raise: str = "Raise") -> tuple[Chance, ...]:
    return (
        Chance(success, odds.trait_at_least(roll, roll.target), "good"),
        Chance(with_raise, odds.trait_at_least(roll, roll.target + RAISE), "gold"),
    )


def _tell(
    who: str,
    purpose: str,
    roll: TraitRoll | DamageRoll,
    result: Result,
    goals: Goals,
    event: type[Rolled] = Rolled,
) -> Rolled:
    text = (
        verdict(result, goals)
        if isinstance(roll, TraitRoll)
        else f"{result.total} against {roll.against} {roll.target}"
    )
    tone: Tone = "good" if achieves(result, goals) else "bad"
    return event(who, purpose, result.dice, text, tone, roll.modifiers)


def _make(table: Table, who: str, purpose: str, roll: TraitRoll | DamageRoll, goals: Goals = ()) -> Result:
    result = roll.roll(table.rng)
    table.emit(_tell(who, purpose, roll, result, goals))
    return result


def _keep_better(
    table: Table,
    who: str,
    purpose: str,
    roll: TraitRoll | DamageRoll,
    kept: Result,
    again: Result,
    goals: Goals,
) -> Result:
    """`roll` is the one that gave `kept`."""
    if again.critical or is_better(again, kept, goals):
        return again
    table.emit(_tell(who, f"{purpose} (earlier roll kept)", roll, kept, goals, RollStands))
    return kept


class RollTrait(Step, frozen=True):
    who: str
    purpose: str
    roll: TraitRoll
    enough: int | None = None  # the total at which a reroll stops being worth asking about, if not the target
    goals: Goals = ()  # of an attack

    def run(self, table: Table) -> Sequence[Step]:
        roll = as_now_ruled(table, self.who, self.roll)
        spend_ruling(table, self.who, TRAIT)
        spend_boons(table, self.who, roll.modifiers)
        spend_granted(table, self.who, roll.modifiers)
        result = _make(table, self.who, self.purpose, roll, self.goals)
        for _ in range(roll.free_rerolls):
            if not (result.success or result.critical):
                again = _make(table, self.who, f"{self.purpose} again, for free", roll, self.goals)
                result = _keep_better(table, self.who, self.purpose, roll, result, again, self.goals)
        table.emit(RollKept(result))
        hits = min((hit for _, hit, _ in self.goals), default=roll.target)
        enough = hits if self.enough is None else self.enough
        return (OfferTraitReroll(self.who, self.purpose, enough, replace(roll, free_rerolls=0), self.goals),)


class RollDamage(Step, frozen=True):
    who: str
    purpose: str
    roll: DamageRoll
    accident: bool = False  # nobody's doing, so nobody's to reroll
    incidental: bool = False  # not what the attack was for, so a reroll is not worth asking about

    def run(self, table: Table) -> Sequence[Step]:
        roll = self.roll if self.accident else as_now_ruled(table, self.who, self.roll)
        result = _make(table, self.who, self.purpose, roll)
        table.emit(RollKept(result))
        if self.accident:
            return ()
        spend_ruling(table, self.who, DAMAGE)
        spend_granted(table, self.who, roll.modifiers)
        enough = result.total if self.incidental else roll.target
        return (OfferDamageReroll(self.who, self.purpose, enough, roll),)


class _OfferReroll(Prompt, frozen=True):
    purpose: str
    enough: int

    def made(self) -> tuple[TraitRoll | DamageRoll, Goals]:
        raise NotImplementedError

    def spec(self, table: Table) -> TraitRoll | DamageRoll:
        raise NotImplementedError

    def ask(self, table: Table) -> Decision | None:
        kept, (_, goals) = last_roll(table), self.made()
        if kept.critical or not kept.dice or not bennies.bennies_left(table, self.who):
            return None
        told = verdict(kept, goals) if goals else f"{name_totals(kept)} against {kept.target}"
        text = f"{table.name(self.who)}, {self.purpose}: {told}. Reroll?"
        # The GM's few Bennies are seldom meant for an Extra's every miss.
        routine = kept.total >= self.enough or not bennies.own_bennies(table, self.who)
        return self.offer(
            table,
            text,
            f"Reroll ({bennies.price(table, self.who)})",
            f"Keep the {name_totals(kept)}",
            routine,
        )

    def accept(self, table: Table) -> Sequence[Step]:
        bennies.spend(table, self.who, "to reroll")
        kept, (earlier, goals), roll = last_roll(table), self.made(), self.spec(table)
        spend_ruling(table, self.who, TRAIT if isinstance(roll, TraitRoll) else DAMAGE)
        again = _make(table, self.who, f"{self.purpose} again", roll, goals)
        if _keep_better(table, self.who, self.purpose, earlier, kept, again, goals) is again:
            table.emit(RollKept(again))
        return (replace(self, roll=roll),)


class OfferTraitReroll(_OfferReroll, frozen=True):
    kind: ClassVar[str] = "reroll"

    roll: TraitRoll
    goals: Goals = ()

    def made(self) -> tuple[TraitRoll, Goals]:
        return self.roll, self.goals

    def spec(self, table: Table) -> TraitRoll:
        return for_reroll(table, self.who, self.roll)

    def odds(self, table: Table) -> Preview:
        roll, goals = self.spec(table), next_goals(last_roll(table), self.goals)
        chances = (
            *(Chance(label, odds.trait_at_least(roll, goal), "good") for label, goal in goals),
            Chance("Critical Failure", odds.critical_failure(roll), "harm"),
        )
        return Preview("Reroll", "The better total is kept, but a Critical Failure stands.", chances=chances)


class OfferDamageReroll(_OfferReroll, frozen=True):
    kind: ClassVar[str] = "reroll_damage"

    roll: DamageRoll

    def made(self) -> tuple[DamageRoll, Goals]:
        return self.roll, ()

    def spec(self, table: Table) -> DamageRoll:
        return for_reroll(table, self.who, self.roll)

    def odds(self, table: Table) -> Preview:
        [(_, first)] = next_goals(last_roll(table), ())
        chances = tuple(
            Chance(f"{goal} or more", odds.damage_at_least(self.spec(table), goal), "good")
            for goal in (first, first + RAISE)
        )
        return Preview("Reroll", "The better total is kept.", chances=chances)

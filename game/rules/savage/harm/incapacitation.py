"""Incapacitation and Bleeding Out."""

from collections.abc import Iterable, Sequence

from game.core.dice.rolls import TraitRoll, plain
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Rolled
from game.engine.previews import Preview
from game.engine.steps import Moment, Step
from game.engine.table import Table
from game.model.components import DEAD, Figure, Out
from game.model.world import World
from game.rules.savage.abilities.conditions import MEANINGS, has, impose, lift
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Edge
from game.rules.savage.character.traits import ACTION, describe, trait_roll
from game.rules.savage.harm.injuries import injure, roll_injury
from game.rules.savage.state import Health
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.systems.cover import light_on, light_penalty
from game.rules.tactics.systems.position import LeftFight, side_of
from game.rules.tactics.systems.reach import adjacent

INCAPACITATED = "Incapacitated"


def fell(table: Table, who: str, reason: str) -> Sequence[Step]:
    """Takes a figure out of the fight where it stands."""
    table.emit(LeftFight(who, reason))
    lift(table, who, *MEANINGS, quietly=True)
    return (Moment("harmed", who),)


class KnockedOut(Event, frozen=True):
    who: str
    hours: int

    def apply(self, world: World) -> None:
        world.change(self.who, Health, out_for=self.hours)


def knock_out(table: Table, who: str) -> Sequence[Step]:
    hours = plain(table.rng, 6)
    table.emit(Rolled(who, "hours out", (hours,), str(hours.value)))
    table.emit(KnockedOut(who, hours.value))
    return fell(table, who, f"knocked out for {hours.value} hour{'s' * (hours.value > 1)}")


class Incapacitate(Step, frozen=True):
    who: str
    nonlethal: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        if self.nonlethal:
            return knock_out(table, self.who)
        after = fell(table, self.who, INCAPACITATED)
        if not sheet(table, self.who).wild_card:
            return after
        injury = roll_injury(table, self.who)
        roll = trait_roll(table, self.who, "vigor", "incapacitation")
        return RollTrait(self.who, "Vigor to survive", roll), ResolveIncapacitation(self.who, injury), *after


class ResolveIncapacitation(Step, frozen=True):
    who: str
    injury: Edge

    def run(self, table: Table) -> Sequence[Step]:
        result, out = last_roll(table), table.world.find(self.who, Out)
        if not (out and out.on_map):  # the GM has stepped in
            return ()
        if result.critical:
            table.emit(LeftFight(self.who, DEAD))
        elif not result.success:
            injure(table, self.who, self.injury, "permanent")
            impose(table, self.who, "bleeding")
        else:
            injure(table, self.who, self.injury, "day" if result.raises else "wounds")
        return ()


class ResolveBleeding(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        if not has(table, self.who, "bleeding"):
            return ()
        if not result.success:
            lift(table, self.who, "bleeding", quietly=True)
            table.emit(LeftFight(self.who, DEAD))
        elif result.raises:
            lift(table, self.who, "bleeding")
        return ()


def bleeding_rolls(table: Table, who: str) -> Iterable[Step]:
    """Returns the Vigor roll of a figure that is Bleeding Out."""
    if has(table, who, "bleeding"):
        yield RollTrait(who, "Vigor while Bleeding Out", trait_roll(table, who, "vigor", "incapacitation"))
        yield ResolveBleeding(who)


class Stabilise(Action, frozen=True):
    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for other, figure in table.world.each(Figure):
            if figure.side == side_of(table, who) and has(table, other, "bleeding"):
                hint = "A Healing roll, as an action, stops an adjacent ally Bleeding Out."
                yield cls(other).offer(table, who, "manoeuvre", f"Stabilise {figure.name}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if not has(table, self.target, "bleeding") or side_of(table, self.target) != side_of(table, who):
            return Refusal("not_bleeding", "That is no ally Bleeding Out.")
        if not adjacent(table, who, self.target):
            return Refusal("not_adjacent", f"Move next to {table.name(self.target)} first.")
        return action_refusal(table, who)

    def _roll(self, table: Table, who: str) -> TraitRoll:
        return trait_roll(
            table, who, "healing", ACTION, extra=light_penalty(table, who, light_on(table, self.target))
        )

    def preview(self, table: Table, who: str) -> Preview:
        roll = self._roll(table, who)
        title = f"Stabilise {table.name(self.target)}"
        return Preview(title, "", roll.modifiers, describe("healing", roll), trait_chances(roll)[:1])

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(ActionTaken(who))
        return RollTrait(who, "Healing", self._roll(table, who)), ResolveStabilise(self.target)


class ResolveStabilise(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if last_roll(table).success:
            lift(table, self.who, "bleeding")
        return ()

"""Incapacitation, Injuries and Bleeding Out."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.dice import SIDES, Die
from game.core.rolls import TraitRoll, plain
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, Rolled, name
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.systems import System
from game.engine.table import Table
from game.model.components import Figure
from game.model.world import World
from game.rules.savage.character import ATTRIBUTES, Character
from game.rules.savage.conditions import MEANINGS, has, impose, lift
from game.rules.savage.illumination import gloom
from game.rules.savage.rolling import RollTrait, last_roll, trait_chances
from game.rules.savage.state import Health
from game.rules.savage.stats import sheet
from game.rules.savage.traits import ACTION, describe, trait_roll
from game.rules.savage.turn import ActionTaken, action_refusal
from game.rules.tactics.cover import light_on
from game.rules.tactics.position import LeftFight, side_of
from game.rules.tactics.reach import adjacent


def _drops(trait: str) -> str:
    return f"{trait.title()} drops a die"


_GUTS = (_drops("agility"),) * 2 + (_drops("vigor"),) * 2 + (_drops("strength"),) * 2
_HEAD = ("a scar",) * 3 + ("One Eye",) * 2 + (_drops("smarts"),)
# The highest 2d6 total for each place, and what a further d6 makes of it.
_INJURIES = (
    (2, "groin", ()),
    (4, "a useless arm", ()),
    (9, "guts", _GUTS),
    (11, "leg: Slow", ()),
    (12, "head", _HEAD),
)


class Injured(Event, frozen=True):
    who: str
    injury: str

    def apply(self, world: World) -> None:
        world.change(self.who, Health, injuries=(*world.of(self.who, Health).injuries, self.injury))

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} is Injured: {self.injury}.", "harm", about=self.who)


class TraitChanged(Event, frozen=True):
    who: str
    trait: str
    die: Die

    def apply(self, world: World) -> None:
        character = world.get(self.who, Character)
        world.put(self.who, replace(character, traits=character.traits | {self.trait: self.die}))


def _a_die_lower(die: Die) -> Die:
    if die.sides == SIDES[-1] and die.bonus > 0:
        return Die(die.sides, die.bonus - 1)
    return Die(max(SIDES[0], die.sides - 2), die.bonus)


class Incapacitate(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(LeftFight(self.who, "Incapacitated"))
        lift(table, self.who, *MEANINGS, quietly=True)
        if not sheet(table, self.who).wild_card:
            return ()
        injury = self._roll_injury(table)
        roll = trait_roll(table, self.who, "vigor", "incapacitation")
        return RollTrait(self.who, "Vigor to survive", roll), ResolveIncapacitation(self.who, injury)

    def _roll_injury(self, table: Table) -> str:
        dice = [plain(table.fortune, 6), plain(table.fortune, 6)]
        _, injury, details = next(row for row in _INJURIES if dice[0].value + dice[1].value <= row[0])
        if details:
            dice.append(plain(table.fortune, 6, "Then"))
            injury += f": {details[dice[-1].value - 1]}"
        table.emit(Rolled(self.who, "Injury", tuple(dice), injury, "harm"))
        return injury


class ResolveIncapacitation(Step, frozen=True):
    who: str
    injury: str

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        if result.critical:
            table.emit(LeftFight(self.who, "dead"))
        elif not result.success:
            self._suffer(table, "permanent")
            impose(table, self.who, "bleeding")
        else:
            self._suffer(table, "for a day at most" if result.raises else "until all Wounds heal")
        return ()

    def _suffer(self, table: Table, lasts: str) -> None:
        table.emit(Injured(self.who, f"{self.injury} ({lasts})"))
        for trait in ATTRIBUTES:
            if self.injury.endswith(_drops(trait)):
                table.emit(TraitChanged(self.who, trait, _a_die_lower(sheet(table, self.who).traits[trait])))


class ResolveBleeding(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        if not result.success:
            lift(table, self.who, "bleeding", quietly=True)
            table.emit(LeftFight(self.who, "dead"))
        elif result.raises:
            lift(table, self.who, "bleeding")
        return ()


class BleedingOut(System):
    moments = ("turn_start",)

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        if has(table, who, "bleeding"):
            yield RollTrait(
                who, "Vigor while Bleeding Out", trait_roll(table, who, "vigor", "incapacitation")
            )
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
        return trait_roll(table, who, "healing", ACTION, extra=gloom(light_on(table, self.target)))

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

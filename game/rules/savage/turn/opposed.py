"""Opposed rolls. The actor rolls first and needs a 4; the defender wins ties."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import RAISE, Result, TraitRoll
from game.engine.events import Said
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.attacks.illumination import against
from game.rules.savage.character.traits import describe
from game.rules.savage.turn.actions import did
from game.rules.savage.turn.rolling import RollKept, RollTrait, last_roll


def openings(table: Table, who: str, target: str, *tags: str) -> list[Modifier]:
    """What a Test, Push or Grapple meets. One sneaked up on is Vulnerable to these as to an attack."""
    sneaked = did(table, who, f"surprised {target}") or did(table, who, f"dropped on {target}")
    return [*against(table, who, target, *tags), *[Modifier("Sneak attack", 2, group="opening")] * sneaked]


class Contest(NamedTuple):
    who: str
    trait: str
    roll: TraitRoll
    defender: str
    resists_with: str
    resistance: TraitRoll

    def steps(self) -> Sequence[Step]:
        """They leave a result whose raises count from the loser's total."""
        resist = Resist(self.defender, self.resists_with, self.resistance)
        return RollTrait(self.who, self.trait.title(), self.roll), resist

    def preview(self, table: Table, title: str, subtitle: str, success: str, with_raise: str = "") -> Preview:
        chances = [Chance(success, odds.opposed(self.roll, self.resistance), "good")]
        if with_raise:
            chances.append(Chance(with_raise, odds.opposed(self.roll, self.resistance, RAISE), "gold"))
        resistance = describe(self.resists_with, self.resistance).rpartition(",")[0]
        return Preview(
            title,
            subtitle,
            self.roll.modifiers,
            describe(self.trait, self.roll),
            tuple(chances),
            rows=((f"{table.name(self.defender)} opposes", resistance, "plain"),),
        )


class Resist(Step, frozen=True):
    who: str
    trait: str
    roll: TraitRoll

    def run(self, table: Table) -> Sequence[Step]:
        actor = last_roll(table)
        if not actor.success:
            return ()
        roll = replace(self.roll, target=actor.total)
        return RollTrait(self.who, f"{self.trait.title()} to oppose", roll), Settle(actor.total)


class Settle(Step, frozen=True):
    total: int

    def run(self, table: Table) -> Sequence[Step]:
        defender = last_roll(table)
        to_beat = self.total + 1 if defender.success else min(defender.total, self.total - 1)
        result = Result((), self.total, to_beat)
        table.emit(RollKept(result))
        verdict = "won with a raise" if result.raises else "won" if result.success else "lost"
        totals = f"{self.total} to {defender.total}".replace("-", "−")
        table.emit(Said(f"The opposed roll is {verdict}, {totals}.", "quiet"))
        return ()

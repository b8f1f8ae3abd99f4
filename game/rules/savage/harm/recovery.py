"""Getting over being Shaken, Stunned, Entangled or Bound."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import TraitRoll
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has, impose, impose_briefly, lift
from game.rules.savage.character.traits import ACTION, describe, trait_roll
from game.rules.savage.harm.wounds import buy_off_shaken
from game.rules.savage.manoeuvres.grappling import scale_penalty
from game.rules.savage.state import Held
from game.rules.savage.turn import bennies
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.opposed import Contest
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances

_ANY_TOTAL = -99


def recovery_rolls(table: Table, who: str) -> Iterable[Step]:
    """Returns the rolls to recover from being Stunned and Shaken."""
    if has(table, who, "stunned"):
        yield RollTrait(who, "Vigor to recover", trait_roll(table, who, "vigor", "recover", "stunned"))
        yield RecoverFromStunned(who)
    if has(table, who, "shaken"):
        # A reroll is never worth asking about: the same Benny ends Shaken for certain.
        roll = trait_roll(table, who, "spirit", "recover", "shaken")
        yield RollTrait(who, "Spirit to recover", roll, enough=_ANY_TOTAL)
        yield RecoverFromShaken(who)


class RecoverFromShaken(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if last_roll(table).success:
            lift(table, self.who, "shaken")
        return ()


class RecoverFromStunned(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if (result := last_roll(table)).success:
            lift(table, self.who, "stunned")
            impose_briefly(table, self.who, "vulnerable", this_turn=result.raises > 0)
        return ()


class ShakeItOff(Action, frozen=True):
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if has(table, who, "shaken"):
            yield cls().offer(table, who, "urgent", "End Shaken", "Spend a Benny to end Shaken at once.")

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if not has(table, who, "shaken"):
            return Refusal("not_shaken", f"{table.name(who)} is not Shaken.")
        if not bennies.bennies_left(table, who):
            return Refusal("no_bennies", f"{table.name(who)} has no Benny to spend.")
        return None

    def take(self, table: Table, who: str) -> Sequence[Step]:
        buy_off_shaken(table, who)
        return ()


class BreakFree(Action, frozen=True):
    trait: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if has(table, who, "entangled", "bound"):
            hint = "An action. A success improves one step, from Bound to Entangled to free; a raise frees."
            for trait in ("athletics", "strength"):
                yield cls(trait).offer(table, who, "manoeuvre", f"Break free with {trait.title()}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.trait not in ("athletics", "strength") or not has(table, who, "entangled", "bound"):
            return Refusal("not_held", "Only the Entangled or Bound break free, with Athletics or Strength.")
        return action_refusal(table, who, even_if_bound=True)

    def _roll(self, table: Table, who: str) -> TraitRoll:
        brute = Modifier("Brute force", -2 * (self.trait == "strength"))
        return trait_roll(table, who, self.trait, ACTION, extra=[brute])

    def _contest(self, table: Table, who: str) -> Contest | None:
        held = table.world.find(who, Held)
        if held is None:
            return None
        return Contest(
            who,
            self.trait,
            self._roll(table, who),
            held.by,
            "athletics",
            trait_roll(table, held.by, "athletics", extra=[scale_penalty(table, held.by, who)]),
        )

    def preview(self, table: Table, who: str) -> Preview:
        if contest := self._contest(table, who):
            return contest.preview(table, "Break free", "", "Success", "Raise")
        roll = self._roll(table, who)
        return Preview("Break free", "", roll.modifiers, describe(self.trait, roll), trait_chances(roll))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        contest, roll = self._contest(table, who), self._roll(table, who)
        table.emit(ActionTaken(who))
        return *(contest.steps() if contest else [RollTrait(who, "breaking free", roll)]), ResolveBreakFree(
            who
        )


class ResolveBreakFree(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if (result := last_roll(table)).success:
            still_held = has(table, self.who, "bound") and not result.raises
            lift(table, self.who, "bound", "entangled")
            if still_held:
                impose(table, self.who, "entangled")
        return ()

"""Support: helping with one Trait roll of an ally's."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.dice import odds
from game.core.dice.notation import signed
from game.core.dice.rolls import TraitRoll
from game.engine.actions import Action, ActionOption, Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Chance, Preview, with_predictions
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.boons import SUPPORT, Boon, grant
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import ATTRIBUTES, MENTAL_SKILLS, SKILLS
from game.rules.savage.character.traits import ACTION, describe, skills_by_merit, trait_roll
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.active_effects import next_turn
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.position import allies_of

_USUAL = ("fighting", "shooting", "athletics")


class Support(Action, frozen=True):
    target: str
    skill: str
    trait: str  # of the ally's

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        def build(tuning: Tuning) -> Offer:
            hint = (
                "An ally in sight gets +1, or +2 with a raise, on one roll "
                "by the end of its next turn; at most +4."
            )
            support = partial(cls, skill=tuning["skill"].lower(), trait=tuning["trait"].lower())
            alone = None if allies_of(table, who) else Refusal("alone", "There is no ally to Support.")
            refusal = action_refusal(table, who, even_if_bound=True) or alone
            return Offer("manoeuvre", "Support", hint, refusal, at_friend=support)

        known = {trait for ally in allies_of(table, who) for trait in sheet(table, ally).traits}
        traits = dict.fromkeys((*_USUAL, *ATTRIBUTES, *sorted(known)))
        skills = ActionOption(
            "skill",
            "With",
            skills_by_merit(table, who, "persuasion"),
            "Any skill that the table agrees is fitting.",
        )
        yield tunable(
            build,
            skills,
            ActionOption(
                "trait",
                "Its roll of",
                tuple(map(str.title, traits)),
                "The ally's next roll of this Trait gets the bonus.",
            ),
        )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.skill not in SKILLS or (self.trait not in SKILLS and self.trait not in ATTRIBUTES):
            return Refusal("no_such_trait", "Support uses a skill, to help with a Trait.")
        if self.target not in allies_of(table, who):
            return Refusal("not_an_ally", "Support is for an ally that is in the fight.")
        refusal = action_refusal(table, who, even_if_bound=self.skill in MENTAL_SKILLS)
        return refusal or view_refusal(table, who, self.target)

    def _roll(self, table: Table, who: str) -> TraitRoll:
        return trait_roll(table, who, self.skill, ACTION)

    def preview(self, table: Table, who: str) -> Preview:
        roll = self._roll(table, who)
        chances = (
            *trait_chances(roll, "+1 or more", "+2"),
            Chance("−2", odds.critical_failure(roll), "harm"),
        )
        title = f"Support {table.name(self.target)}"
        preview = Preview(
            title, f"Its next {self.trait.title()} roll", roll.modifiers, describe(self.skill, roll), chances
        )
        return with_predictions(preview, (self.target,), self._help)

    def _help(self, table: Table, raised: bool) -> None:
        grant(table, self.target, Boon(SUPPORT, 1 + raised, self.trait))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        roll = self._roll(table, who)
        table.emit(ActionTaken(who))
        return RollTrait(who, f"{self.skill.title()} to Support", roll), ResolveSupport(
            self.target, self.trait
        )


class ResolveSupport(Step, frozen=True):
    who: str
    trait: str

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        if value := -2 if result.critical else result.success + bool(result.raises):
            grant(table, self.who, Boon(SUPPORT, value, self.trait, turn_ends=next_turn(table, self.who)))
            text = f"{table.name(self.who)} has {signed(value)} on its next {self.trait.title()} roll."
            table.emit(Said(text, "good" if value > 0 else "bad", self.who, f"Support {signed(value)}"))
        return ()

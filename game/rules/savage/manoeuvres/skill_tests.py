"""Tests: rattling a foe with a skill."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.engine.actions import Action, ActionOption, Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Preview, with_predictions
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.engine.turns import MovedUp
from game.rules.savage.abilities.conditions import has, impose_briefly, lift
from game.rules.savage.abilities.edges import amount
from game.rules.savage.attacks.illumination import sight_tags
from game.rules.savage.attacks.targeting import foe_refusal
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import MENTAL_SKILLS, SKILLS
from game.rules.savage.character.traits import ACTION, skills_by_merit, trait_roll
from game.rules.savage.harm.wounds import shake
from game.rules.savage.manoeuvres.creative_combat import OfferCreativeCombat
from game.rules.savage.manoeuvres.grappling import begin_contest
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.opposed import Contest, openings
from game.rules.savage.turn.rolling import last_roll
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent

_CONDITIONS = ("distracted", "vulnerable")


class Test(Action, frozen=True):
    __test__ = False  # it is the game's word, and nothing of pytest's

    target: str
    skill: str
    condition: str = "distracted"

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        def build(tuning: Tuning) -> Offer:
            hint = (
                "Trick, taunt or frighten a foe in sight: a skill against "
                "its linked attribute. A raise also Shakes."
            )
            test = partial(cls, skill=tuning["skill"].lower(), condition=tuning["condition"].lower())
            return Offer(
                "manoeuvre", "Test", hint, action_refusal(table, who, even_if_bound=True), at_foe=test
            )

        skills = ActionOption(
            "skill",
            "With",
            skills_by_merit(table, who, "taunt", "intimidation"),
            "Any skill that the table agrees is fitting.",
        )
        hint = "Distracted is −2 to its rolls; Vulnerable is +2 to rolls against it."
        yield tunable(
            build, skills, ActionOption("condition", "To make it", tuple(map(str.title, _CONDITIONS)), hint)
        )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.skill not in SKILLS or self.condition not in _CONDITIONS:
            return Refusal("no_such_test", "A Test uses a skill, to make a foe Distracted or Vulnerable.")
        mental = self.skill in MENTAL_SKILLS
        if refusal := action_refusal(table, who, even_if_bound=mental) or foe_refusal(
            table, who, self.target
        ):
            return refusal
        if amount(sheet(table, self.target), "immune", (self.skill,)):
            return Refusal("immune", f"{self.skill.title()} does nothing to {table.name(self.target)}.")
        if self.skill == "fighting" and not adjacent(table, who, self.target):
            return Refusal("not_adjacent", "A Test of Fighting needs an adjacent foe.")
        return view_refusal(table, who, self.target)

    def _contest(self, table: Table, who: str) -> Contest:
        target, attribute = self.target, SKILLS[self.skill]
        tags = (ACTION, f"against:{target}", *sight_tags(distance(table, who, target)))
        roll = trait_roll(table, who, self.skill, *tags, extra=openings(table, who, target))
        return Contest(who, self.skill, roll, target, attribute, trait_roll(table, target, attribute))

    def preview(self, table: Table, who: str) -> Preview:
        with_raise = "Creative Combat" if _creative(table, who) else "Also Shaken"
        preview = self._contest(table, who).preview(
            table, f"Test {table.name(self.target)}", "", self.condition.title(), with_raise
        )
        return with_predictions(preview, (self.target,), self._rattle)

    def _rattle(self, table: Table, raised: bool) -> None:
        impose_briefly(table, self.target, self.condition)
        if raised:
            shake(table, self.target)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        contest = self._contest(table, who)
        table.emit(ActionTaken(who))
        return *begin_contest(table, contest, self.skill.title(), "Tests"), ResolveTest(
            who, self.target, self.condition
        )


def _creative(table: Table, who: str) -> bool:
    return table.options.creative_combat and sheet(table, who).wild_card


class ResolveTest(Step, frozen=True):
    who: str
    target: str
    condition: str

    def run(self, table: Table) -> Sequence[Step]:
        if not (result := last_roll(table)).success:
            table.emit(Said(f"{table.name(self.target)} is unmoved.", "quiet", self.target, "Unmoved"))
            return ()
        impose_briefly(table, self.target, self.condition)
        if not result.raises:
            return ()
        if _creative(table, self.who):
            return (OfferCreativeCombat(self.who, self.target),)
        return shake(table, self.target)


class GoAgain(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        lift(table, self.who, "inspired", quietly=True)
        table.emit(MovedUp(self.who))
        return ()


class Inspiration(System):
    phase = Phase.EXTRA_TURNS
    moments = ("turn_end",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if has(table, moment.who, "inspired"):
            yield GoAgain(moment.who)

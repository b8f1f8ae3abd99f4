"""Tests: rattling a foe with a skill, and Creative Combat."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.rolls import acing, plain
from game.engine.actions import Action, Knob, Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Rolled, Said
from game.engine.previews import Preview, with_sequels
from game.engine.steps import Step
from game.engine.systems import System
from game.engine.table import Table
from game.engine.turns import MovedUp
from game.rules.savage.bennies import BennyChanged
from game.rules.savage.body import sheet
from game.rules.savage.boons import grant
from game.rules.savage.character import SKILLS
from game.rules.savage.conditions import has, impose, impose_briefly, lift
from game.rules.savage.edges import amount
from game.rules.savage.fatigue import FatigueChanged
from game.rules.savage.grappling import begin_contest
from game.rules.savage.healing import heal
from game.rules.savage.illumination import sight_tags
from game.rules.savage.opposed import Contest, openings
from game.rules.savage.rolling import last_roll
from game.rules.savage.state import Boon, Health
from game.rules.savage.targeting import foe_refusal
from game.rules.savage.traits import ACTION, skills_by_merit, trait_roll
from game.rules.savage.turn import ActionTaken, action_refusal
from game.rules.savage.wounds import shake
from game.rules.tactics.darkness import view_refusal
from game.rules.tactics.ranges import distance
from game.rules.tactics.reach import adjacent

_CONDITIONS = ("distracted", "vulnerable")
_CREATIVE = (
    (2, "second wind"), (3, "a Benny"), (5, "a double setback"), (8, "Shaken"),
    (10, "the foe loses a turn"), (11, "an insight"), (12, "another turn"),
)  # fmt: skip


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
            return Offer("manoeuvre", "Test", hint, action_refusal(table, who), at_foe=test)

        skills = Knob(
            "skill",
            "With",
            skills_by_merit(table, who, "taunt", "intimidation"),
            "Any skill that the table agrees is fitting.",
        )
        hint = "Distracted is −2 to its rolls; Vulnerable is +2 to rolls against it."
        yield tunable(
            build, skills, Knob("condition", "To make it", tuple(map(str.title, _CONDITIONS)), hint)
        )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.skill not in SKILLS or self.condition not in _CONDITIONS:
            return Refusal("no_such_test", "A Test uses a skill, to make a foe Distracted or Vulnerable.")
        if refusal := action_refusal(table, who) or foe_refusal(table, who, self.target):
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
        return with_sequels(preview, (self.target,), self._rattle)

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
        return self._improvise(table) if _creative(table, self.who) else shake(table, self.target)

    def _improvise(self, table: Table) -> Sequence[Step]:
        who, target = self.who, self.target
        dice = (plain(table.fortune, 6), plain(table.fortune, 6))
        most, outcome = next(row for row in _CREATIVE if dice[0].value + dice[1].value <= row[0])
        table.emit(Rolled(who, "Creative Combat", dice, outcome, "gold"))
        health = table.world.of(who, Health)
        match most:
            case 2 if health.wounds:
                heal(table, who, 1, old_too=True)
            case 2 if health.fatigue:
                table.emit(FatigueChanged(who, -1))
            case 3:
                table.emit(BennyChanged(who, 1, "for the Test"))
            case 5:
                for condition in _CONDITIONS:
                    impose_briefly(table, target, condition)
            case 8:
                return shake(table, target)
            case 10:
                impose_briefly(table, target, "reeling")
            case 11:
                die = acing(table.fortune, 6)
                table.emit(
                    Rolled(
                        who,
                        "insight",
                        (die,),
                        f"+{die.value} on the next roll against {table.name(target)}",
                        "gold",
                    )
                )
                grant(table, who, Boon("Insight", die.value, f"against:{target}"))
            case 12:
                impose(table, who, "inspired")
        return ()


class GoAgain(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        lift(table, self.who, "inspired", quietly=True)
        table.emit(MovedUp(self.who))
        return ()


class Inspiration(System):
    moments = ("turn_end",)

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        if has(table, who, "inspired"):
            yield GoAgain(who)

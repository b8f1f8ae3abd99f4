"""From an attack roll to its hits: sharing out the results, and what each one does."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.dice.rolls import TraitRoll
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.events import Said
from game.engine.steps import Moment, MomentKind, Prompt, Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.abilities.edges import amount
from game.rules.savage.attacks.bystanders import bystanders, go_astray, strays
from game.rules.savage.attacks.plans import Mark, Plan, weapon_tags
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.gear.weapons import WeaponLost, arsenal
from game.rules.savage.harm.damage import Blow, blow_facts
from game.rules.savage.harm.wounds import land
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.savage.turn.verdicts import share_out
from game.rules.tactics.systems.position import in_fight
from game.rules.tactics.systems.reach import Attacked

_GRADES = ("a miss", "through cover", "a hit", "a raise")


def announce(table: Table, plan: Plan, how: str = "attacks") -> None:
    """An attack gives the attacker away, and puts its targets on their guard."""
    who, weapon = plan.shot.attacker, plan.shot.weapon
    for target in dict.fromkeys(mark.blow.target for mark in plan.marks):
        table.emit(Attacked(who, target, weapon.name, how, not weapon.is_melee, weapon.damage_type))
        lift(table, target, "unaware")
    lift(table, who, "hidden")


def strike(table: Table, plan: Plan, how: str = "attacks", provoked: bool = False) -> Sequence[Step]:
    shot = plan.shot
    announce(table, plan, how)
    return (
        RollTrait(shot.attacker, shot.weapon.skill.title(), plan.roll, goals=plan.goals),
        CheckBreakage(shot.attacker, shot.weapon, shot.slot),
        ResolveAttack(plan.roll, plan.marks, provoked),
    )


class CheckBreakage(Step, frozen=True):
    who: str
    weapon: Weapon
    slot: int | None

    def run(self, table: Table) -> Sequence[Step]:
        clumsy = amount(sheet(table, self.who), "breaks", weapon_tags(self.weapon))
        if (
            clumsy
            and last_roll(table).critical
            and self.slot is not None
            and self.slot in arsenal(table, self.who)
        ):
            table.emit(WeaponLost(self.who, self.slot, broken=True))
        return ()


class ResolveAttack(Step, frozen=True):
    """One die serves every mark, as in a Sweep; several are shared out, one to each."""

    roll: TraitRoll
    marks: tuple[Mark, ...]
    provoked: bool = False  # a free attack

    def run(self, table: Table) -> Sequence[Step]:
        result, blow = last_roll(table), self.marks[0].blow
        astray = strays(self.roll, result, blow)
        if self.roll.dice > 1 and not result.critical:
            return (AssignResults(blow.attacker, self.marks, result.totals, astray=tuple(astray.values())),)
        marks = self.marks if self.roll.dice == 1 else tuple(dict.fromkeys(self.marks))
        return (
            *(ResolveHit(mark, None if result.critical else result.total, self.provoked) for mark in marks),
            *(go_astray(table, self.marks[die].blow) for die in astray),
        )


class AssignResults(Prompt, frozen=True):
    kind: ClassVar[str] = "assign"

    marks: tuple[Mark, ...]
    totals: tuple[int, ...]  # highest first
    given: tuple[int, ...] = ()  # to the first marks
    astray: tuple[int, ...] = ()  # the totals whose shots stray, near whoever is given them

    def ask(self, table: Table) -> Decision | None:
        waiting = self.marks[len(self.given) :]
        if len({mark.blow.target for mark in waiting}) < 2 or len(set(self.totals)) < 2:
            return None
        mark = waiting[0]
        risky = Counter(self.astray) - Counter(self.given)
        note = ", and strays" * bool(risky and bystanders(table, self.who, mark.blow.target))
        options = [
            Option(str(n), f"{n}: {_GRADES[mark.grade(n)]}{note * (n in risky)}")
            for n in dict.fromkeys(self.totals)
        ]
        text = f"Which result goes to {table.name(mark.blow.target)}? It needs {mark.needs}."
        options.append(Option("no", "Share for the most hits"))
        routine = not any(mark.grade(self.totals[0]) for mark in waiting)
        return Decision(self.kind, table.side(self.who).id, self.who, text, tuple(options), routine)

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        assert isinstance(answer, Choose)
        if answer.option == "no":
            return self.run(table)
        left = list(self.totals)
        left.remove(int(answer.option))
        return (replace(self, totals=tuple(left), given=(*self.given, int(answer.option))),)

    def run(self, table: Table) -> Sequence[Step]:
        waiting = self.marks[len(self.given) :]
        shared = (*self.given, *share_out(tuple(mark.goals for mark in waiting), self.totals))
        hits, stray_shots, astray = list[Step](), list[Step](), list(self.astray)
        for mark, rolled in zip(self.marks, shared, strict=True):
            hits.append(ResolveHit(mark, rolled))
            if rolled in astray:
                astray.remove(rolled)
                stray_shots.append(go_astray(table, mark.blow))
        return hits + stray_shots


class ResolveHit(Step, frozen=True, tag="judge"):
    mark: Mark
    total: int | None  # None is a Critical Failure
    provoked: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        blow = self.mark.blow
        if not in_fight(table, blow.target):
            return ()
        grade = 0 if self.total is None else self.mark.grade(self.total)
        if grade == 0:
            table.emit(Said(f"A miss on {table.name(blow.target)}.", "quiet", blow.target, "Miss"))
            return (self._moment("missed", blow),)
        if grade == 1:
            text = f"The shot goes through the cover, which adds {self.mark.cover_armor} armour."
            table.emit(Said(text, about=blow.target, flash="Through cover"))
        blow = self.mark.blows[grade - 1]
        return *land(table, blow), self._moment("hit", blow)

    def _moment(self, kind: MomentKind, blow: Blow) -> Moment:
        return Moment(kind, blow.target, blow.attacker, blow_facts(blow) + ("free_attack",) * self.provoked)

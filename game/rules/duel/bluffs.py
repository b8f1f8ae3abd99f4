"""Checking for a bluff, and revealing afterwards who bluffed."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.dice import odds
from game.engine.contracts import bouts
from game.engine.decisions import Option
from game.engine.previews import Chance, Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.duel.forecast import Row, outlook, pools_row, side_chances
from game.rules.duel.rolls import BLUFF, CHECKED, step_of
from game.rules.duel.secret_odds import thresholds
from game.rules.duel.state import BluffExposed, Bout, BoutTold, Fighter, Guard, StanceShown, pay
from game.rules.duel.steps import BoutChoice, BoutStep, enter
from game.rules.savage.character.body import sheet
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.turn.opposed import Contest
from game.rules.savage.turn.rolling import last_roll


def stance_name(fighter: Fighter, bluffing: bool) -> str:
    return "Bluff" if bluffing else fighter.blow.weapon.skill.title()


def show_stance(table: Table, fighter: Fighter) -> None:
    """Reveals whether the fighter bluffed, with the Threshold's dice, which would have given it away."""
    guard = table.world.find(fighter.who, Guard)
    if guard and guard.bluffing is not None:
        how = "was a bluff" if guard.bluffing else f"was {stance_name(fighter, False)}, in earnest"
        text = f"{table.name(fighter.who)}'s Threshold of {guard.threshold} {how}."
        table.emit(StanceShown(fighter.who, guard.bluffing))
        dice = f"Fitness {fighter.fitness} · {guard.threshold_dice}"
        table.emit(BoutTold(fighter.who, text, dice, "gold" if guard.bluffing else "quiet"))


def _contest(table: Table, suspect: str, checker: str) -> Contest:
    """Bluff against Notice. It is rolled openly whether or not there was a bluff, so it reveals nothing."""
    bluff, notice = trait_roll(table, suspect, BLUFF, CHECKED), trait_roll(table, checker, "notice")
    return Contest(suspect, BLUFF, bluff, checker, "notice", notice)


def notice_wins(table: Table, suspect: str, checker: str) -> float:
    contest = _contest(table, suspect, checker)
    return 1 - odds.opposed(contest.roll, contest.resistance)


def forfeit(table: Table, checker: str) -> int:
    return step_of(sheet(table, checker), "notice")


def risk_of_bluffing(table: Table, bout: Bout, fighter: Fighter) -> list[Row]:
    foe = max(
        (foe.who for foe in bout.foes(fighter.side)), key=lambda foe: notice_wins(table, fighter.who, foe)
    )
    risk = f"{percent(notice_wins(table, fighter.who, foe))}, for {forfeit(table, foe)} CP"
    return [("Caught, if checked", risk, "bad")]


class Checks(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        pairs = [
            (each, foe) for each in bout.in_order for foe in bout.foes(each.side) if foe.bluffing is None
        ]
        checks = [CheckForBluff(each.who, foe.who) for each, foe in pairs if each.pool]
        if checks:
            enter(table, "check")
        return *checks, ShowStances()


class ShowStances(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        for fighter in bout.fighters:
            show_stance(table, fighter)
        return ()


class CheckForBluff(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.CHECK

    suspect: str

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        doubted = any(each.who == self.suspect and each.bluffing is None for each in bout.fighters)
        if not (doubted and bout.fighter(self.who).pool):
            return ()
        return Option("yes", "Check (1 CP)"), Option("no", "Let it stand")

    def question(self, table: Table, bout: Bout) -> str:
        threshold = f"{table.name(self.suspect)}'s Threshold of {bout.fighter(self.suspect).threshold}"
        return f"{table.name(self.who)}: is {threshold} a bluff?"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        side, suspect = table.side(self.who).id, bout.fighter(self.suspect)
        if key == "no":
            return outlook(table, bout, side, "Let it stand")
        points, paid = forfeit(table, self.who), bout.paid(self.who, 1)
        rows: list[Row] = []
        for bluffing in (True, False):
            chance = percent(thresholds(suspect, bluffing).exactly(suspect.threshold))
            rows.append((f"{stance_name(suspect, bluffing)} gives {suspect.threshold}", chance, "plain"))
        caught = paid.paid(self.who, -points).paid(self.suspect, points)
        for label, after in (("If a bluff is caught", caught), ("If not", paid)):
            hope = side_chances(table, after, side)[0]
            rows += [pools_row(after, side, label), (f"  {hope.label}", percent(hope.chance), "plain")]
        wins = Chance("Notice wins", notice_wins(table, self.suspect, self.who), "good")
        return Preview("Check for a bluff", "Bluff, opposed by Notice.", chances=(wins,), rows=tuple(rows))

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        if key == "no":
            return ()
        left = pay(table, self.who, 1)
        text = f"{table.name(self.who)} checks {table.name(self.suspect)} for a bluff: {left} CP left."
        table.emit(BoutTold(self.who, text))
        return *_contest(table, self.suspect, self.who).steps(), ResolveCheck(self.who, self.suspect)


class ResolveCheck(BoutStep, frozen=True):
    who: str
    suspect: str

    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        if not {self.who, self.suspect} <= {fighter.who for fighter in bout.fighters}:
            return ()
        checker, suspect = table.name(self.who), bout.fighter(self.suspect)
        if last_roll(table).success:
            table.emit(BoutTold(self.who, f"{checker} cannot tell.", tone="quiet"))
            return ()
        bluffed = table.world.of(self.suspect, Guard).bluffing
        show_stance(table, suspect)
        if bluffed:
            points = forfeit(table, self.who)
            table.emit(BluffExposed(self.suspect, suspect.threshold - points))
            theirs, ours = pay(table, self.suspect, points), pay(table, self.who, -points)
            text = f"{checker} sees through it, and gains {points} CP: {ours} against {theirs}."
            table.emit(BoutTold(self.suspect, text, tone="good", flash="Caught bluffing"))
        return ()

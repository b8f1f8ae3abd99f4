"""Falling, dying, being healed, and the Constitution check that decides between them."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, stacked
from game.core.dice.rolls import D20Roll
from game.engine.decisions import Decision
from game.engine.previews import Chance, Preview
from game.engine.steps import Moment, Prompt, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.components import DEAD, Out
from game.rules.saga.character import stats
from game.rules.saga.harm.track import FOOT, GRAVE_WOUNDS, afflict, hit_points, shift
from game.rules.saga.state import Reserve, Stance, Vitals, change, counted, reserve, sheet, tell, vitals
from game.rules.saga.turn.checks import attempt
from game.rules.saga.turn.initiative import join
from game.rules.tactics.gm.overrides import Returned
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.missions.camp import HOUR
from game.rules.tactics.missions.reserves import room_for
from game.rules.tactics.systems.position import LeftFight, base_of, in_fight

UNCONSCIOUS, DISABLED, DESTROYED = "unconscious", "disabled", "destroyed"
_A_MINUTE, _DC, _GRIEVOUS = 10, 10, 5  # rounds in a minute; the check's DC; the failure that kills


def is_living(table: Table, who: str) -> bool:
    return sheet(table, who).kind == "creature"


def is_unconscious(table: Table, who: str) -> bool:
    return table.world.find(who, Out) == Out(UNCONSCIOUS)


def can_be_harmed(table: Table, who: str) -> bool:
    """Whether the figure is in the fight, unconscious or disabled."""
    return in_fight(table, who) or table.world.find(who, Out) in (Out(UNCONSCIOUS), Out(DISABLED))


def fall(table: Table, who: str, dead: bool = False) -> None:
    if in_fight(table, who):
        change(table, who, Vitals, step=FOOT, fell=table.clock.round, check_due=1)
        change(table, who, Stance, prone=True, unaware=False, charged=False, recovering=0)
    reasons = (UNCONSCIOUS, DEAD) if is_living(table, who) else (DISABLED, DESTROYED)
    table.emit(LeftFight(who, reasons[dead]))


def fall_if_spent(table: Table, who: str) -> None:
    if in_fight(table, who) and (hit_points(table, who) <= 0 or vitals(table, who).step == FOOT):
        fall(table, who)


def spend_force(table: Table, who: str, what_for: str) -> None:
    left = reserve(table, who).force - 1
    change(table, who, Reserve, force=left)
    tell(table, who, f"spends a Force Point {what_for}: {left} left.", "gold", "Force Point")


class OfferToLive(Prompt, frozen=True):
    kind: ClassVar[str] = "avert_death"

    def ask(self, table: Table) -> Decision | None:
        if not (can_be_harmed(table, self.who) and (points := reserve(table, self.who).force)):
            return None
        text = f"That blow would kill {table.name(self.who)}. Spend a Force Point to live?"
        return self.offer(table, text, f"Spend one ({points} left)", "Die")

    def odds(self, table: Table) -> Preview:
        if not is_living(table, self.who):
            return Preview("Avert destruction", "It is disabled instead.")
        roll = "Unconscious instead. Unless helped, a Constitution check after a minute:"
        return Preview("Avert death", roll=roll, outcomes=check_outcomes(table, self.who))

    def accept(self, table: Table) -> Sequence[Step]:
        spend_force(table, self.who, "to avert death")
        if in_fight(table, self.who):
            fall(table, self.who)
        return ()

    def run(self, table: Table) -> Sequence[Step]:
        if can_be_harmed(table, self.who):
            fall(table, self.who, dead=True)
        return ()


def come_round(table: Table, who: str) -> Sequence[Step]:
    room = room_for(table, who) or base_of(table, who)
    table.emit(Returned(who, room.cell))
    tell(table, who, "comes round.", "good", "Awake")
    return join(table, who) if table.clock.queue else ()


def heal(table: Table, who: str, points: int, how: str = "") -> Sequence[Step]:
    """Restores hit points. Any healing wakes an unconscious figure, one step up the track."""
    if points := min(points, vitals(table, who).damage):
        change(table, who, Vitals, damage=vitals(table, who).damage - points)
        now = f"{hit_points(table, who)} of {stats.hit_points(sheet(table, who))}"
        text = f"regains {counted(points, 'hit point')}{how and f' {how}'}: {now}."
        tell(table, who, text, "good", f"+{points}")
    if not is_unconscious(table, who):
        return ()
    shift(table, who, -1)
    return come_round(table, who)


def constitution_check(table: Table, who: str) -> D20Roll:
    character = sheet(table, who)
    hardiness = Modifier("Constitution", stats.ability_modifier(character, "constitution"))
    return ruled(table, who, D20Roll(stacked([Modifier("Half level", character.level // 2), hardiness]), _DC))


def _kills(roll: D20Roll, face: int) -> bool:
    return face == 1 or roll.total(face) <= roll.target - _GRIEVOUS


def check_outcomes(table: Table, who: str) -> tuple[Chance, ...]:
    roll = constitution_check(table, who)
    dies = odds.d20_chance(lambda face: _kills(roll, face))
    wakes = odds.d20_chance(lambda face: roll.succeeds(face) and not _kills(roll, face))
    return Chance("Wakes", wakes, "good"), Chance("Stays out", 1 - wakes - dies), Chance("Dies", dies, "harm")


class ConstitutionCheck(Step, frozen=True, tag="cling_to_life"):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if not is_unconscious(table, who):
            return ()
        roll = constitution_check(table, who)
        face = attempt(table, who, "Constitution", roll)
        if _kills(roll, face):
            tell(table, who, "rolled a natural 1." if face == 1 else "failed by 5 or more.", "harm")
            fall(table, who, dead=True)
        elif roll.succeeds(face):
            return heal(table, who, sheet(table, who).level)
        else:
            change(table, who, Vitals, check_due=(vitals(table, who).check_due // HOUR + 1) * HOUR)
            afflict(table, who, GRAVE_WOUNDS)
        return ()


class MinuteChecks(System):
    phase = Phase.BEFORE_INITIATIVE
    moments = ("round_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        for figure, state in table.world.each(Vitals):
            waited = table.clock.round - state.fell >= _A_MINUTE
            if waited and state.check_due < HOUR and is_unconscious(table, figure):
                yield ConstitutionCheck(figure)

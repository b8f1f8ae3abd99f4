"""The three talents that move a figure along the condition track."""

from collections.abc import Iterable, Sequence

from game.core.dice import odds
from game.core.dice.rolls import D20Roll
from game.engine.actions import Offer, Ring
from game.engine.decisions import Refusal
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.character import stats
from game.rules.saga.character.sheet import TALENTS, Talent
from game.rules.saga.harm import track
from game.rules.saga.harm.recovery import top_refusal
from game.rules.saga.harm.unconscious import fall_if_spent, spend_force
from game.rules.saga.state import Reserve, change, reserve, sheet, tell, vitals
from game.rules.saga.turn.budget import STANDARD, SWIFT, FixedCostAction, cost_refusal
from game.rules.saga.turn.checks import attempt, describe, skill_check
from game.rules.saga.turn.initiative import alert
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.position import allies_of, foe_refusal
from game.rules.tactics.systems.ranges import distance

EARSHOT = 12  # squares
_RINGS = (Ring("In earshot", EARSHOT),)
_TERMS = f"A standard action, within {EARSHOT} squares and in sight, once on each figure."


def _lack(table: Table, who: str, talent: Talent) -> Refusal | None:
    if stats.has(sheet(table, who), talent):
        return None
    return Refusal("no_talent", f"{table.name(who)} does not have {talent.title()}.")


def _hearing_refusal(table: Table, who: str, target: str) -> Refusal | None:
    if sheet(table, target).kind in ("object", "vehicle"):
        return Refusal("no_mind", f"Words mean nothing to {table.name(target)}.")
    if target in reserve(table, who).addressed:
        return Refusal("once_a_battle", f"{table.name(target)} has already been targeted in this battle.")
    if (squares := distance(table, who, target)) > EARSHOT:
        return Refusal("out_of_range", f"That is {squares} squares away; words carry {EARSHOT}.")
    return view_refusal(table, who, target)


def _address(table: Table, who: str, target: str, talent: Talent) -> None:
    change(table, who, Reserve, addressed=(*reserve(table, who).addressed, target))
    tell(table, who, f"uses {talent.title()} on {table.name(target)}.")


def _moves(table: Table, who: str, steps: int) -> str:
    step = vitals(table, who).step
    return f"Condition {track.RUNGS[step].lower()} to {track.RUNGS[max(0, step + steps)].lower()}"


class Unsettle(FixedCostAction, frozen=True):
    cost = STANDARD

    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if not _lack(table, who, "unsettling words"):
            hint, refusal = (
                f"{TALENTS['unsettling words'].summary} {_TERMS}",
                cost_refusal(table, who, STANDARD),
            )
            yield Offer("manoeuvre", "Unsettling Words", hint, refusal, at_foe=cls, rings=_RINGS)

    def objection(self, table: Table, who: str) -> Refusal | None:
        refusal = _lack(table, who, "unsettling words") or foe_refusal(table, who, self.target)
        return refusal or _hearing_refusal(table, who, self.target)

    def roll(self, table: Table, who: str) -> D20Roll:
        """The Persuasion check, which must exceed the target's Will and not merely meet it."""
        return skill_check(table, who, "persuasion", track.defense(table, self.target, "will") + 1)

    def preview(self, table: Table, who: str) -> Preview:
        roll = self.roll(table, who)
        return Preview(
            f"Unsettling Words at {table.name(self.target)}",
            _moves(table, self.target, 1),
            roll.modifiers,
            describe(roll),
            (Chance("Step down", odds.d20_success(roll), "good"),),
            rows=(("Must exceed", f"Will {track.defense(table, self.target, 'will')}", "plain"),),
        )

    def do(self, table: Table, who: str) -> Sequence[Step]:
        _address(table, who, self.target, "unsettling words")
        roll, will = self.roll(table, who), track.defense(table, self.target, "will")
        if roll.succeeds(attempt(table, who, f"Persuasion, to exceed Will {will}", roll)):
            track.shift(table, self.target, 1, "Unsettling Words")
        alert(table, self.target)
        fall_if_spent(table, self.target)
        return ()


class Rally(FixedCostAction, frozen=True):
    cost = STANDARD

    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if not _lack(table, who, "rallying words"):
            hint, refusal = (
                f"{TALENTS['rallying words'].summary} {_TERMS}",
                cost_refusal(table, who, STANDARD),
            )
            yield Offer("manoeuvre", "Rallying Words", hint, refusal, at_friend=cls, rings=_RINGS)

    def objection(self, table: Table, who: str) -> Refusal | None:
        if self.target not in allies_of(table, who):
            return Refusal("not_an_ally", "Choose an ally who is still in the fight.")
        refusal = _lack(table, who, "rallying words") or top_refusal(table, self.target)
        return refusal or _hearing_refusal(table, who, self.target)

    def preview(self, table: Table, who: str) -> Preview:
        return Preview(f"Rallying Words to {table.name(self.target)}", _moves(table, self.target, -1))

    def do(self, table: Table, who: str) -> Sequence[Step]:
        _address(table, who, self.target, "rallying words")
        track.shift(table, self.target, -1)
        return ()


class InnerResolve(FixedCostAction, frozen=True):
    cost = SWIFT

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if not _lack(table, who, "inner resolve"):
            yield cls().offer(table, who, "manoeuvre", "Inner Resolve", TALENTS["inner resolve"].summary)

    def objection(self, table: Table, who: str) -> Refusal | None:
        if not reserve(table, who).force:
            return Refusal("no_force_point", f"{table.name(who)} has no Force Point left.")
        return _lack(table, who, "inner resolve") or top_refusal(table, who)

    def do(self, table: Table, who: str) -> Sequence[Step]:
        spend_force(table, who, "on Inner Resolve")
        track.shift(table, who, -2)
        return ()

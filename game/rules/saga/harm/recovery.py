"""Getting better in a fight: Recover, second wind, and items."""

from collections.abc import Iterable, Sequence

from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.character import stats
from game.rules.saga.character.gear import ITEM_EFFECTS, SagaItem
from game.rules.saga.harm import track
from game.rules.saga.harm.unconscious import heal
from game.rules.saga.state import (
    Kit,
    Reserve,
    Stance,
    change,
    counted,
    kit,
    reserve,
    sheet,
    stance,
    tell,
    vitals,
)
from game.rules.saga.turn.budget import SWIFT, Cost, FixedCostAction, SagaAction, cost_refusal, pay, trades

TO_RECOVER = 3  # swift actions


def top_refusal(table: Table, who: str) -> Refusal | None:
    if vitals(table, who).step:
        return None
    return Refusal("at_the_top", f"{table.name(who)} is at the top of the condition track.")


def recovering(table: Table, who: str) -> int:
    """The swift actions put towards Recover so far. A round with none loses them."""
    now = stance(table, who)
    return now.recovering if now.recovered_in >= table.clock.round - 1 else 0


class Recover(SagaAction, frozen=True):
    swifts: int = 1

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        done = recovering(table, who)
        rule = "Three swift actions, in one round or in consecutive ones, move one step up the track."
        for swifts in sorted({1, TO_RECOVER - done}):
            label = f"Recover: {counted(swifts, 'swift')} ({done + swifts} of {TO_RECOVER})"
            hint = " ".join((rule, *trades(table, who, Cost(swift=swifts))))
            yield cls(swifts).offer(table, who, "manoeuvre", label, hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if not 1 <= self.swifts <= TO_RECOVER - recovering(table, who):
            return Refusal("too_many_actions", "Recover takes three swift actions in all.")
        for condition in vitals(table, who).persistent:
            cure = track.cure_for(condition)
            return Refusal("persistent", f"No Recover while suffering {condition}. The cure is {cure}.")
        return top_refusal(table, who) or cost_refusal(table, who, Cost(swift=self.swifts))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        pay(table, who, Cost(swift=self.swifts))
        done = recovering(table, who) + self.swifts
        change(table, who, Stance, recovering=done % TO_RECOVER, recovered_in=table.clock.round)
        if done < TO_RECOVER:
            tell(table, who, f"is recovering: {done} of {TO_RECOVER} swift actions.", "quiet")
        else:
            track.shift(table, who, -1, "Recover")
        return ()


def second_wind_points(table: Table, who: str) -> int:
    character = sheet(table, who)
    return max(stats.hit_points(character) // 4, stats.score(character, "constitution"))


def second_wind_refusal(table: Table, who: str) -> Refusal | None:
    if not sheet(table, who).is_hero:
        return Refusal("not_a_hero", "Only a hero has a second wind.")
    if reserve(table, who).winded:
        return Refusal("once_a_day", f"{table.name(who)} has had today's second wind.")
    return None if vitals(table, who).damage else Refusal("unhurt", f"{table.name(who)} is unhurt.")


class SecondWind(FixedCostAction, frozen=True):
    cost = SWIFT

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = f"A swift action, once a day: regain up to {second_wind_points(table, who)} hit points."
        yield cls().offer(table, who, "manoeuvre", "Second wind", hint)

    def objection(self, table: Table, who: str) -> Refusal | None:
        return second_wind_refusal(table, who)

    def do(self, table: Table, who: str) -> Sequence[Step]:
        change(table, who, Reserve, winded=True)
        return heal(table, who, second_wind_points(table, who), "with a second wind")


def uses_left(table: Table, who: str, index: int) -> int | None:
    uses = sheet(table, who).items[index].uses
    return None if uses is None else uses - kit(table, who).used.count(index)


def use_up(table: Table, who: str, index: int) -> None:
    if uses_left(table, who, index) is not None:
        change(table, who, Kit, used=(*kit(table, who).used, index))


def item_label(table: Table, who: str, index: int) -> str:
    left = uses_left(table, who, index)
    return sheet(table, who).items[index].name + f" ×{left}" * (left is not None)


def curable(table: Table, who: str, item: SagaItem) -> list[str]:
    held = vitals(table, who).persistent
    return [it for it in held if it == item.cures or (not item.cures and it != track.GRAVE_WOUNDS)][:1]


class UseItem(FixedCostAction, frozen=True):
    """Uses an item on oneself."""

    cost = SWIFT

    item: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index, item in enumerate(sheet(table, who).items):
            if item.effect != "medical kit":
                hint = f"A swift action. {ITEM_EFFECTS[item.effect]}"
                yield cls(index).offer(table, who, "gear", f"Use: {item_label(table, who, index)}", hint)

    def objection(self, table: Table, who: str) -> Refusal | None:
        items = sheet(table, who).items
        if not 0 <= self.item < len(items) or uses_left(table, who, self.item) == 0:
            return Refusal("used_up", f"{table.name(who)} has none left.")
        if (item := items[self.item]).effect == "medical kit":
            return Refusal("not_usable", "A medical kit is used with first aid.")
        if item.effect != "antidote":
            return top_refusal(table, who)
        if not curable(table, who, item):
            return Refusal("nothing_to_cure", f"{table.name(who)} has nothing that it would cure.")
        return None

    def do(self, table: Table, who: str) -> Sequence[Step]:
        item = sheet(table, who).items[self.item]
        use_up(table, who, self.item)
        tell(table, who, f"uses the {item.name}.")
        if item.effect == "antidote":
            track.cure(table, who, *curable(table, who, item))
        else:
            track.shift(table, who, -1 if item.effect == "stimulant" else -track.FOOT)
        return ()

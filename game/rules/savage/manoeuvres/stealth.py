"""Hiding, sneak attacks and The Drop."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Preview
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.components import Mounted
from game.rules.savage.abilities.conditions import has, impose, lift
from game.rules.savage.attacks.illumination import sight_tags
from game.rules.savage.attacks.targeting import foe_refusal
from game.rules.savage.character.traits import merit, trait_roll
from game.rules.savage.turn.actions import Did, did, hampered
from game.rules.savage.turn.awareness import in_view, unseen
from game.rules.savage.turn.opposed import Contest
from game.rules.savage.turn.rolling import last_roll
from game.rules.tactics.systems.cover import cover_of, light_on, light_penalty, view_refusal
from game.rules.tactics.systems.position import fighters, foes_of, is_decoy
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent


def _watchers(table: Table, who: str) -> list[str]:
    return [foe for foe in foes_of(table, who) if not is_decoy(table, foe)]


def _seen_plainly_by(table: Table, who: str) -> str | None:
    """A foe on its guard that has neither cover nor darkness between them."""
    for foe in _watchers(table, who):
        if not has(table, foe, "unaware") and in_view(table, foe, who):
            dark = light_on(table, who) in ("dark", "pitch") and any(
                m.value for m in light_penalty(table, foe, light_on(table, who))
            )
            if not dark and (adjacent(table, foe, who) or not cover_of(table, foe, who).sight.hidden):
                return foe
    return None


def _contest(table: Table, who: str, foe: str) -> Contest:
    # That it is already hidden is what the roll is about, and no penalty to it.
    murk = [modifier for modifier in unseen(table, foe, who) if modifier.source != "Hidden target"]
    notice = trait_roll(table, foe, "notice", *sight_tags(distance(table, foe, who)), extra=murk)
    return Contest(who, "stealth", trait_roll(table, who, "stealth"), foe, "notice", notice)


class Hide(Action, frozen=True):
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = (
            "Free, once a turn, in cover or darkness: Stealth against the "
            "sharpest foe's Notice. Attacks on you are then −6."
        )
        yield cls().offer(table, who, "manoeuvre", "Hide", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if table.world.find(who, Mounted):
            return Refusal("mounted", "Neither a rider nor its mount can hide.")
        if not _watchers(table, who):
            return Refusal("cannot_hide", "There is no known foe to hide from.")
        if did(table, who, "hid"):
            return Refusal("cannot_hide", "A figure may try to hide from its foes once a turn.")
        if foe := _seen_plainly_by(table, who):
            return Refusal("in_plain_view", f"{table.name(foe)} has a plain view: find cover or darkness.")
        return hampered(table, who, "hide", "hidden", "entangled", "bound")

    def _contest(self, table: Table, who: str) -> Contest:
        contests = [_contest(table, who, foe) for foe in _watchers(table, who)]
        return max(
            contests, key=lambda contest: (in_view(table, contest.defender, who), merit(contest.resistance))
        )

    def preview(self, table: Table, who: str) -> Preview:
        return self._contest(table, who).preview(table, "Hide", "", "Hidden")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(Did(who, "hid"))
        return *self._contest(table, who).steps(), ResolveHide(who)


class ResolveHide(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if last_roll(table).success:
            impose(table, self.who, "hidden")
        else:
            table.emit(Said(f"{table.name(self.who)} is seen.", "bad", self.who, "Seen"))
        return ()


class Sneak(Action, frozen=True):
    trivial: ClassVar[bool] = True

    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = (
            "Free, before you attack: Stealth against Notice. Success is +2 this "
            "turn; a raise is The Drop, +4 to hit and damage."
        )
        marks = [
            foe for foe in foes_of(table, who) if has(table, who, "hidden") or has(table, foe, "unaware")
        ]
        yield Offer(
            "manoeuvre",
            "Sneak attack",
            hint,
            None if marks and not did(table, who, "sneaked") else _ON_GUARD,
            at_foe=cls,
        )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if did(table, who, "sneaked") or not (
            has(table, who, "hidden") or has(table, self.target, "unaware")
        ):
            return _ON_GUARD
        return foe_refusal(table, who, self.target) or view_refusal(table, who, self.target)

    def preview(self, table: Table, who: str) -> Preview:
        title = f"Sneak up on {table.name(self.target)}"
        return _contest(table, who, self.target).preview(
            table, title, "Failure gives you away.", "Vulnerable", "The Drop"
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(Did(who, "sneaked"))
        return *_contest(table, who, self.target).steps(), ResolveSneak(who, self.target)


_ON_GUARD = Refusal("on_guard", "Once a turn, and only from hiding or on a foe that is unaware.")


class ResolveSneak(Step, frozen=True):
    who: str
    target: str

    def run(self, table: Table) -> Sequence[Step]:
        result, who, target = last_roll(table), table.name(self.who), table.name(self.target)
        if not result.success:
            lift(table, self.target, "unaware")
            lift(table, self.who, "hidden")
        elif result.raises:
            table.emit(Did(self.who, f"dropped on {self.target}"))
            table.emit(Said(f"{who} has The Drop on {target}.", "gold", self.target, "The Drop"))
        else:
            table.emit(Did(self.who, f"surprised {self.target}"))
            table.emit(Said(f"{target} is Vulnerable to {who} this turn.", "gold", self.target, "Surprised"))
        return ()


class Reveal(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        lift(table, self.who, "hidden")
        return ()


class Hiding(System):
    """Hiding lasts through the hider's own turn, so that it can creep up across open ground."""

    phase = Phase.STEALTH
    moments = ("after_action", "turn_end")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        for figure in fighters(table):
            if (
                has(table, figure, "hidden")
                and figure != table.clock.acting
                and _seen_plainly_by(table, figure)
            ):
                yield Reveal(figure)

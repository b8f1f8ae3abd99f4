"""Grapple and Crush."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.dice.modifiers import Modifier
from game.core.dice.notation import Damage, signed
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Said
from game.engine.previews import Preview
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.abilities.conditions import has, impose, lift
from game.rules.savage.attacks.targeting import foe_refusal
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.stats import scale, size
from game.rules.savage.character.traits import ACTION, trait_roll
from game.rules.savage.harm.damage import Blow, damage_roll, describe_damage, outcomes
from game.rules.savage.harm.wounds import land
from game.rules.savage.state import Held
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.opposed import Contest, openings
from game.rules.savage.turn.rolling import last_roll
from game.rules.tactics.systems.position import LeftFight, fighters, in_fight, is_decoy
from game.rules.tactics.systems.reach import Attacked, adjacent, adjacent_foes

_CRUSH = Weapon("Crush", "athletics", Damage(strength=True))
_MOST_SIZES_LARGER = 2


class GripChanged(Event, frozen=True):
    who: str
    by: str | None

    def apply(self, world: World) -> None:
        world.drop(self.who, Held) if self.by is None else world.put(self.who, Held(self.by))


def held_by(table: Table, who: str) -> list[str]:
    return [victim for victim, held in table.world.each(Held) if held.by == who]


def entangle(table: Table, who: str, tightly: bool) -> None:
    if tightly or has(table, who, "entangled", "bound"):
        lift(table, who, "entangled", quietly=True)
        impose(table, who, "bound")
    else:
        impose(table, who, "entangled")


def close_refusal(table: Table, who: str, target: str | None = None) -> Refusal | None:
    """For an action that needs a foe at arm's length; with no target, whether there is any."""
    if target and (refusal := foe_refusal(table, who, target)):
        return refusal
    if not (adjacent(table, who, target) if target else adjacent_foes(table, who)):
        return Refusal("not_adjacent", f"Move next to {table.name(target) if target else 'a foe'} first.")
    return action_refusal(table, who)


def begin_contest(table: Table, contest: Contest, what: str, how: str = "attacks") -> Sequence[Step]:
    table.emit(Attacked(contest.who, contest.defender, what, how))
    lift(table, contest.defender, "unaware")
    lift(table, contest.who, "hidden")
    return contest.steps()


def vanishes(table: Table, who: str) -> bool:
    """A false figure no more survives being laid hold of than being hit."""
    if is_decoy(table, who):
        table.emit(LeftFight(who, "vanished", on_map=False))
    return is_decoy(table, who)


def size_refusal(table: Table, who: str, target: str) -> Refusal | None:
    most, theirs = size(sheet(table, who)) + _MOST_SIZES_LARGER, size(sheet(table, target))
    if theirs <= most:
        return None
    limit = f"{table.name(who)} can grapple nothing over Size {signed(most).lstrip('+')}"
    return Refusal("too_large", f"{table.name(target)} is too large: {limit}.")


def scale_penalty(table: Table, grappler: str, target: str) -> Modifier:
    """To take hold and to keep it, whichever is the larger."""
    return Modifier("Scale", -abs(scale(sheet(table, grappler)) - scale(sheet(table, target))))


def grapple(table: Table, who: str, target: str, *tags: str) -> Contest:
    extra = [*openings(table, who, target, "melee"), scale_penalty(table, who, target)]
    roll = trait_roll(table, who, "athletics", f"against:{target}", *tags, extra=extra)
    return Contest(who, "athletics", roll, target, "athletics", trait_roll(table, target, "athletics"))


def preview_grapple(table: Table, contest: Contest) -> Preview:
    outcome = (
        ("Bound", "")
        if has(table, contest.defender, "entangled", "bound")
        else ("Entangled or Bound", "Bound")
    )
    return contest.preview(table, f"Grapple {table.name(contest.defender)}", "", *outcome)


class Grapple(Action, frozen=True):
    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = "Opposed Athletics. Win to Entangle; win again, or with a raise, to Bind."
        yield Offer("manoeuvre", "Grapple", hint, close_refusal(table, who), at_foe=cls)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return close_refusal(table, who, self.target) or size_refusal(table, who, self.target)

    def preview(self, table: Table, who: str) -> Preview:
        return preview_grapple(table, grapple(table, who, self.target, ACTION))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        contest = grapple(table, who, self.target, ACTION)
        table.emit(ActionTaken(who))
        return *begin_contest(table, contest, "Grapple"), ResolveGrapple(who, self.target)


class ResolveGrapple(Step, frozen=True):
    who: str
    target: str

    def run(self, table: Table) -> Sequence[Step]:
        if not (result := last_roll(table)).success:
            table.emit(Said(f"{table.name(self.target)} slips the grapple.", "quiet", self.target, "Slipped"))
        elif not vanishes(table, self.target):
            entangle(table, self.target, result.raises > 0)
            table.emit(GripChanged(self.target, self.who))
        return (CheckGrips(),)


class Crush(Action, frozen=True):
    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for victim in held_by(table, who):
            hint = "An action: Strength damage, with no roll to hit."
            yield cls(victim).offer(table, who, "manoeuvre", f"Crush {table.name(victim)}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return action_refusal(table, who) if self.target in held_by(table, who) else _NOT_HELD

    def preview(self, table: Table, who: str) -> Preview:
        blow = Blow(who, self.target, _CRUSH)
        damage = describe_damage(damage_roll(table, blow))
        harm = outcomes(table, self.target, [(1.0, (blow,))])
        return Preview(f"Crush {table.name(self.target)}", outcomes=harm, rows=(("Damage", damage, "plain"),))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(ActionTaken(who))
        table.emit(Attacked(who, self.target, _CRUSH.name))
        return land(table, Blow(who, self.target, _CRUSH))


_NOT_HELD = Refusal("not_held", "That foe is not in this figure's grip.")


class LetGo(Action, frozen=True):
    trivial: ClassVar[bool] = True

    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for victim in held_by(table, who):
            yield cls(victim).offer(
                table, who, "manoeuvre", f"Let go of {table.name(victim)}", "Free. Moving away lets go too."
            )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return None if self.target in held_by(table, who) else _NOT_HELD

    def take(self, table: Table, who: str) -> Sequence[Step]:
        lift(table, self.target, "entangled", "bound")
        return ()


class CheckGrips(Step, frozen=True):
    """A Shaken grappler holds on. One that is Stunned, down or no longer adjacent lets go."""

    def run(self, table: Table) -> Sequence[Step]:
        binding = set()
        for victim, held in table.world.each(Held):
            able = (
                in_fight(table, held.by)
                and not has(table, held.by, "stunned")
                and adjacent(table, held.by, victim)
            )
            if not (able and has(table, victim, "entangled", "bound")):
                lift(table, victim, "entangled", "bound")
                table.emit(GripChanged(victim, None))
            elif has(table, victim, "bound"):
                binding.add(held.by)
        for who in fighters(table):
            impose(table, who, "grappling") if who in binding else lift(table, who, "grappling")
        return ()


class Grapples(System):
    phase = Phase.GRAPPLES
    moments = ("after_action", "harmed")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if table.world.each(Held):
            yield CheckGrips()

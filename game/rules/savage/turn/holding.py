"""Hold: acting later, between turns or by interrupting another's."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.dice.modifiers import Modifier
from game.core.grid.geometry import Base
from game.engine.actions import Action, Offer
from game.engine.decisions import Decision, Refusal
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Preview
from game.engine.steps import Moment, Prompt, Step
from game.engine.table import Table
from game.engine.turns import Interrupt, MovedUp
from game.model.components import TABLE, Clock
from game.model.world import World
from game.rules.savage.abilities.conditions import prolong
from game.rules.savage.attacks.attack_modifiers import is_charging
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.gear.weapons import melee_weapon, reach_of, weapon_of
from game.rules.savage.state import Holding
from game.rules.savage.turn.actions import Did, begun_refusal, hampered
from game.rules.savage.turn.initiative import card_of
from game.rules.savage.turn.opposed import Contest
from game.rules.savage.turn.rolling import last_roll
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.position import Displaced, in_fight, rider_of, side_of
from game.rules.tactics.systems.reach import newly_in_reach


class HoldBegan(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        clock = world.of(TABLE, Clock)
        world.change(
            TABLE, Clock, acting=None, queue=tuple(other for other in clock.queue if other != self.who)
        )
        world.put(self.who, Holding(clock.round))

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} goes on Hold.", "gold", about=self.who, flash="Hold")


class HoldEnded(Event, frozen=True):
    who: str
    how: str

    def apply(self, world: World) -> None:
        world.drop(self.who, Holding)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} {self.how}.", "gold", about=self.who)


def _come_off_hold(table: Table, who: str, how: str) -> None:
    table.emit(HoldEnded(who, how))
    table.emit(Did(who, "held"))  # so that it cannot Hold or wait again


def holders_against(table: Table, who: str) -> list[str]:
    return [
        holder for holder, _ in table.world.each(Holding) if side_of(table, holder) != side_of(table, who)
    ]


def interrupts(table: Table, who: str, action: Action) -> Sequence[Step]:
    doing = "move" if isinstance(action, Stepping) else "act"
    return (
        []
        if action.trivial
        else [OfferInterrupt(holder, who, f"is about to {doing}") for holder in holders_against(table, who)]
    )


def interrupts_on_the_way(table: Table, who: str, here: Base, there: Base) -> Sequence[Step]:
    """Returns a prompt for each foe on Hold that the mover has come into view or Reach of."""
    if not (holders := holders_against(table, who)):
        return ()
    trial, unseen = table.fork(), []
    for base in (here, there):
        trial.emit(Displaced(who, base.cell, ""))
        unseen.append({holder for holder in holders if view_refusal(trial, holder, who)})
    reached = newly_in_reach(table, holders, here, there)
    return [
        OfferInterrupt(holder, who, "comes within Reach" if holder in reached else "comes into view")
        for holder in holders
        if holder in reached or holder in unseen[0] - unseen[1]
    ]


class Stepping(Action, frozen=True):
    """An action that is movement."""


class Hold(Action, frozen=True):
    ends_turn: ClassVar[bool] = True
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = (
            "Keep this turn, until next round ends. Interrupting takes "
            "opposed Athletics, unless you hold a Joker."
        )
        yield cls().offer(table, who, "manoeuvre", "Hold", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if rider_of(table, who):
            return Refusal("ridden", "A ridden mount cannot Hold.")
        return begun_refusal(table, who) or hampered(table, who, "Hold", "shaken")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(HoldBegan(who))
        return ()


class OfferToAct(Prompt, frozen=True):
    kind: ClassVar[str] = "hold"

    routine: bool = False

    def ask(self, table: Table) -> Decision | None:
        if table.world.find(self.who, Holding) is None:
            return None
        coming = [who for who in table.clock.queue if in_fight(table, who)]
        when = f"before {table.name(coming[0])}" if coming else "before the round ends"
        return self.offer(
            table,
            f"{table.name(self.who)} is on Hold. Act now, {when}?",
            "Act now",
            "Keep holding",
            self.routine,
        )

    def accept(self, table: Table) -> Sequence[Step]:
        _come_off_hold(table, self.who, "comes off Hold")
        table.emit(MovedUp(self.who))
        return ()


class OfferInterrupt(Prompt, frozen=True):
    kind: ClassVar[str] = "interrupt"

    actor: str
    doing: str

    def _has_joker(self, table: Table) -> bool:
        card = card_of(table, self.who)
        return card is not None and card.is_joker

    def _contest(self, table: Table) -> Contest:
        mine, theirs = (
            reach_of(table, w, weapon_of(table, w, melee_weapon(table, w))) for w in (self.who, self.actor)
        )
        longer = Modifier("Longer Reach", 2 * (_can_set(table, self.who, self.actor) and mine > theirs))
        roll = trait_roll(table, self.who, "athletics", extra=[longer])
        return Contest(
            self.who, "athletics", roll, self.actor, "athletics", trait_roll(table, self.actor, "athletics")
        )

    def ask(self, table: Table) -> Decision | None:
        if table.world.find(self.who, Holding) is None or not in_fight(table, self.actor):
            return None
        text = f"{table.name(self.actor)} {self.doing}. Does {table.name(self.who)} interrupt?"
        return self.offer(table, text, "Interrupt", "Keep holding")

    def odds(self, table: Table) -> Preview:
        if self._has_joker(table):
            return Preview("Interrupt", "A Joker interrupts without a roll.")
        outcome = (
            "Lose, and you act right after."
            + " Win, and your Reach weapon is set: +4 damage." * _can_set(table, self.who, self.actor)
        )
        return self._contest(table).preview(table, "Interrupt", outcome, "Goes first")

    def accept(self, table: Table) -> Sequence[Step]:
        _come_off_hold(table, self.who, f"moves to interrupt {table.name(self.actor)}")
        rolls = () if self._has_joker(table) else self._contest(table).steps()
        return *rolls, ResolveInterrupt(self.who, self.actor, rolled=bool(rolls))


class AllyInterrupts(Action, frozen=True):
    """One player answers for both figures, so this is chosen on the ally's turn and needs no prompt."""

    trivial: ClassVar[bool] = True

    holder: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for holder in _holding_allies(table, who):
            hint = "It comes off Hold in the middle of this turn: opposed Athletics, unless it holds a Joker."
            yield cls(holder).offer(table, who, "manoeuvre", f"Interrupt with {table.name(holder)}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        holds = self.holder in _holding_allies(table, who)
        return None if holds else Refusal("not_holding", "Only an ally that is on Hold can interrupt.")

    def preview(self, table: Table, who: str) -> Preview:
        return OfferInterrupt(self.holder, who, "").odds(table)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        return OfferInterrupt(self.holder, who, "").accept(table)


def _holding_allies(table: Table, who: str) -> list[str]:
    return [
        holder for holder, _ in table.world.each(Holding) if side_of(table, holder) == side_of(table, who)
    ]


def _can_set(table: Table, who: str, charger: str) -> bool:
    hostile = side_of(table, who) != side_of(table, charger)
    return (
        hostile and is_charging(table, charger) and weapon_of(table, who, melee_weapon(table, who)).reach > 0
    )


class ResolveInterrupt(Step, frozen=True):
    who: str
    actor: str
    rolled: bool

    def run(self, table: Table) -> Sequence[Step]:
        if self.rolled and not last_roll(table).success:
            table.emit(
                Said(f"{table.name(self.who)} is too slow, and acts next.", "bad", self.who, "Too slow")
            )
            table.emit(MovedUp(self.who))
            return ()
        if _can_set(table, self.who, self.actor):
            table.emit(Did(self.who, f"set against {self.actor}"))
            table.emit(Did(self.actor, "charged"))  # the bonus changes hands
            table.emit(
                Said(f"{table.name(self.who)} sets a weapon against the Charge.", "gold", self.who, "Set")
            )
        return (Interrupt(self.who, self.actor),)


class LoseHold(Step, frozen=True):
    who: str
    how: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(HoldEnded(self.who, self.how))
        return (Moment("turn_end", self.who),) if in_fight(table, self.who) else ()


class ForfeitHold(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if table.world.find(self.who, Holding) is None:
            return ()
        # Or the blow that cost the turn would also wear off the conditions that it brought.
        prolong(table, self.who, "distracted", "vulnerable")
        return (LoseHold(self.who, "loses the turn that was on Hold"),)

"""Powers that are running: Duration, upkeep and end."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier
from game.engine.actions import Action, Offer
from game.engine.decisions import Decision, Refusal
from game.engine.events import Event, Line, name
from game.engine.steps import Moment, Prompt, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.components import TABLE, Decoy, Figure, Out, Position, Scenery
from game.model.record import Component
from game.model.world import World
from game.rules.savage.abilities.granted import Granted
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.powers.power_points import bennies_for, pay, points_left, recharge
from game.rules.savage.turn import bennies
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.active_effects import ActiveEffect, ActiveEffects, add, held, remove
from game.rules.tactics.systems.cover import PieceRemoved
from game.rules.tactics.systems.position import LeftFight, in_fight, side_of


class Spell(ActiveEffect, frozen=True):
    """A power that is still running. The table holds it."""

    key: int
    caster: str
    name: str
    recipients: int
    duration: int | None
    until: int | None  # the round whose turn it ends with
    disbelief: int | None = None  # for an illusion, the modifier to seeing through it

    def replaces(self, other: ActiveEffect) -> bool:
        return isinstance(other, Spell) and other.key == self.key

    def is_due(self, table: Table, holder: str, moment: Moment) -> bool:
        if moment.kind == "turn_end":
            return moment.who == self.caster and self.until is not None and self.until <= table.clock.round
        return moment.kind != "between_turns" and self._is_orphaned(table)

    def expire(self, table: Table, holder: str) -> Sequence[Step]:
        return (EndSpell(self.key) if self._is_orphaned(table) else OfferUpkeep(self.caster, self),)

    def _is_orphaned(self, table: Table) -> bool:
        """A power ends with its caster, and an illusory figure's with the figure."""
        return any(table.world.find(who, Out) is not None for who in (self.caster, decoy_of(self.key)))


class SpellsCast(Component, frozen=True):
    count: int = 0  # the key of the next


class SpellRunning(Event, frozen=True):
    """It has begun, or been maintained."""

    spell: Spell

    def apply(self, world: World) -> None:
        add(world, TABLE, self.spell)
        world.put(TABLE, SpellsCast(max(world.of(TABLE, SpellsCast).count, self.spell.key + 1)))

    def tell(self, world: World) -> Line:
        until = "the fight ends" if self.spell.until is None else f"round {self.spell.until}"
        return Line(f"{self.spell.name} lasts until {until}.", "quiet")


class SpellEnded(Event, frozen=True):
    spell: Spell

    def apply(self, world: World) -> None:
        remove(world, TABLE, self.spell)
        for who, _ in world.each(ActiveEffects):
            for granted in held(world, who, Granted):
                if granted.spell == self.spell.key:
                    remove(world, who, granted)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.spell.caster)}'s {self.spell.name} ends.", about=self.spell.caster)


class DecoyAppeared(Event, frozen=True):
    who: str
    figure: Figure
    position: Position
    character: Character

    def apply(self, world: World) -> None:
        world.spawn(self.who, self.figure, self.position, self.character, Decoy())

    def tell(self, world: World) -> Line:
        return Line(f"{self.figure.name} appears.", "gold", about=self.who, flash="Illusion")


def decoy_of(key: int) -> str:
    return f" illusion {key}"  # no id read from a file begins with a space


def running(table: Table, caster: str | None = None) -> list[Spell]:
    return [spell for spell in held(table.world, TABLE, Spell) if caster in (None, spell.caster)]


def end_spell(table: Table, key: int) -> None:
    for spell in running(table):
        if spell.key == key:
            table.emit(SpellEnded(spell))
    if any(added == key for added, _ in table.world.of(TABLE, Scenery).added):
        table.emit(PieceRemoved(key))
    if in_fight(table, decoy_of(key)):
        table.emit(LeftFight(decoy_of(key), "vanished", on_map=False))


class EndSpell(Step, frozen=True):
    key: int
    if_rolled: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        if not self.if_rolled or last_roll(table).success:
            end_spell(table, self.key)
        return ()


class Dismiss(Action, frozen=True):
    trivial: ClassVar[bool] = True

    key: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for spell in running(table, who):
            hint = "Free" if spell.until is None else f"Free; due in round {spell.until}"
            yield cls(spell.key).offer(table, who, "power", f"End {spell.name}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        mine = any(spell.key == self.key for spell in running(table, who))
        return None if mine else Refusal("not_running", "No such power of this figure's is running.")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        return (EndSpell(self.key),)


class OfferUpkeep(Prompt, frozen=True):
    kind: ClassVar[str] = "maintain"

    spell: Spell

    def ask(self, table: Table) -> Decision | None:
        spell, count = self.spell, bennies_for(table, self.who, self.spell.recipients)
        if spell not in running(table) or not spell.duration or count is None:
            return None
        until, left = table.clock.round + spell.duration, points_left(table, self.who)
        text = f"{table.name(self.who)}'s {spell.name} is due to end. Maintain it until round {until}?"
        price = f"{spell.recipients} of {left} points"
        if count:
            text += " It must first buy Power Points, at 5 for a Benny."
            price = bennies.price(table, self.who) if count == 1 else f"{count} Bennies"
        return self.offer(table, text, f"Maintain ({price})", "Let it end")

    def accept(self, table: Table) -> Sequence[Step]:
        for _ in range(bennies_for(table, self.who, self.spell.recipients) or 0):
            recharge(table, self.who)
        pay(table, self.who, self.spell.recipients)
        table.emit(SpellRunning(replace(self.spell, until=table.clock.round + (self.spell.duration or 0))))
        return ()

    def run(self, table: Table) -> Sequence[Step]:
        return (EndSpell(self.spell.key),)


class Disbelief(System):
    phase = Phase.EFFECTS
    moments = ("turn_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        who = moment.who
        for spell in running(table):
            if (
                spell.disbelief is not None
                and in_fight(table, who)
                and side_of(table, who) != side_of(table, spell.caster)
            ):
                roll = trait_roll(
                    table, who, "smarts", extra=[Modifier("A convincing illusion", spell.disbelief)]
                )
                yield RollTrait(who, "Smarts to see through an illusion", roll)
                yield EndSpell(spell.key, if_rolled=True)

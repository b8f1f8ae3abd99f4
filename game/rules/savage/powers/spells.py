"""Powers that are running: Duration, upkeep and end. What one gives a figure is carried like an Edge."""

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
from game.model.world import World
from game.rules.savage.character.sheet import Character, Edge
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.powers.power_points import bennies_for, pay, points_left, recharge
from game.rules.savage.state import Spell, Spells
from game.rules.savage.turn import bennies
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.scenery import PieceRemoved
from game.rules.tactics.systems.position import LeftFight, in_fight, side_of


class SpellRunning(Event, frozen=True):
    """It has begun, or been maintained."""

    spell: Spell

    def apply(self, world: World) -> None:
        spells = world.of(TABLE, Spells)
        others = tuple(other for other in spells.running if other.key != self.spell.key)
        world.put(TABLE, Spells((*others, self.spell), max(spells.cast, self.spell.key + 1)))

    def tell(self, world: World) -> Line:
        until = "the fight ends" if self.spell.until is None else f"round {self.spell.until}"
        return Line(f"{self.spell.name} lasts until {until}.", "quiet")


class SpellEnded(Event, frozen=True):
    spell: Spell

    def apply(self, world: World) -> None:
        key = self.spell.key
        world.change(TABLE, Spells, running=tuple(s for s in world.of(TABLE, Spells).running if s.key != key))
        for who, character in world.each(Character):
            if any(edge.spell == key for edge in character.edges):
                world.change(
                    who, Character, edges=tuple(edge for edge in character.edges if edge.spell != key)
                )

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.spell.caster)}'s {self.spell.name} ends.", about=self.spell.caster)


class Enchanted(Event, frozen=True):
    who: str
    edge: Edge

    def apply(self, world: World) -> None:
        world.change(self.who, Character, edges=(*world.get(self.who, Character).edges, self.edge))

    def tell(self, world: World) -> Line:
        return Line(
            f"{name(world, self.who)}: {self.edge.summary}", "gold", about=self.who, flash=self.edge.name
        )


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
    return [spell for spell in table.world.of(TABLE, Spells).running if caster in (None, spell.caster)]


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


class Upkeep(System):
    phase = Phase.EFFECTS
    moments = ("turn_end",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        for spell in running(table, moment.who):
            if spell.until is not None and spell.until <= table.clock.round:
                yield OfferUpkeep(moment.who, spell)


class EndOrphanedPowers(System):
    """Powers end with their caster, and an illusory figure's with the figure."""

    phase = Phase.EFFECTS
    moments = ("harmed", "after_action")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        for spell in running(table):
            if any(table.world.find(each, Out) is not None for each in (spell.caster, decoy_of(spell.key))):
                yield EndSpell(spell.key)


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

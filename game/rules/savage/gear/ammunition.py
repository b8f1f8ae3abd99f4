"""Ammunition and reloading."""

from collections.abc import Iterable, Sequence

from game.core.dice.rolls import TraitRoll
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.traits import ACTION, describe, trait_roll
from game.rules.savage.gear.weapons import weapon_of
from game.rules.savage.state import Hands
from game.rules.savage.turn.actions import ActionTaken, Did, action_refusal, hampered, turn_of
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.systems.movement import is_running

ROUNDS = (1, 5, 10, 20, 40, 50)  # for one to six dice


class Fired(Event, frozen=True):
    who: str
    weapon: int
    gone: int  # from its load, in all

    def apply(self, world: World) -> None:
        fired = dict(world.of(self.who, Hands).fired) | {self.weapon: self.gone}
        world.change(self.who, Hands, fired=tuple(fired.items()))


class Loaded(Event, frozen=True):
    who: str
    weapon: int
    to_go: int  # actions
    gone: int = 0  # rounds still missing afterwards, from a weapon that is loaded a few at a time

    def apply(self, world: World) -> None:
        hands = world.of(self.who, Hands)
        if self.to_go:
            world.change(self.who, Hands, loading=(*hands.loading, self.weapon))
        else:
            fired = [entry for entry in hands.fired if entry[0] != self.weapon]
            fired += [(self.weapon, self.gone)] * bool(self.gone)
            loading = tuple(n for n in hands.loading if n != self.weapon)
            world.change(self.who, Hands, fired=tuple(fired), loading=loading)

    def tell(self, world: World) -> Line:
        who = name(world, self.who)
        if self.to_go:
            return Line(f"{who} is reloading: {self.to_go} more action(s).", about=self.who)
        if not self.gone:
            return Line(f"{who} reloads.", about=self.who, flash="Reloaded")
        shots = world.get(self.who, Character).weapons[self.weapon].shots or 0
        load = f"{shots - self.gone} of {shots}"
        return Line(f"{who} reloads, and has {load} rounds.", about=self.who, flash=load)


def rounds_left(table: Table, who: str, index: int) -> int | None:
    shots = weapon_of(table, who, index).shots
    return None if shots is None else shots - dict(table.world.of(who, Hands).fired).get(index, 0)


def ammunition_refusal(table: Table, who: str, index: int, rounds: int = 1) -> Refusal | None:
    left = rounds_left(table, who, index)
    if left is None or left >= rounds:
        return None
    lack = f"This takes {rounds} rounds, and {left} are left." if left else "It is empty."
    return Refusal("no_ammunition", f"{lack} Reload it, from Gear.")


def fire(table: Table, who: str, index: int, rounds: int = 1) -> None:
    if weapon_of(table, who, index).shots is not None:
        table.emit(Fired(who, index, dict(table.world.of(who, Hands).fired).get(index, 0) + rounds))


class Reload(Action, frozen=True):
    weapon: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hands = table.world.of(who, Hands)
        for held in (hands.weapon, hands.off):
            if held is not None and (weapon := weapon_of(table, who, held)).shots:
                cost = {0: "Free", 1: "An action"}.get(weapon.reload, f"{weapon.reload} actions")
                if rounds := weapon.reload_rounds:
                    cost += f" for {rounds} round{'s' * (rounds > 1)}"
                hint = f"{cost}. A runner must make an Agility roll."
                yield cls(held).offer(table, who, "gear", f"Reload: {weapon.name}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        hands = table.world.of(who, Hands)
        if self.weapon not in (hands.weapon, hands.off):
            return Refusal("not_held", "Only a weapon in hand can be reloaded.")
        if not dict(hands.fired).get(self.weapon):
            return Refusal("full", "It is fully loaded.")
        free = not weapon_of(table, who, self.weapon).reload
        if free and "fumbled reload" in turn_of(table, who).done:  # or it could be tried until it worked
            return Refusal("fumbled", "That has been fumbled once this turn already.")
        return hampered(table, who, "reload", "bound") if free else action_refusal(table, who)

    def _roll(self, table: Table, who: str) -> TraitRoll | None:
        tags = [ACTION] * bool(weapon_of(table, who, self.weapon).reload)
        return None if not is_running(table, who) else trait_roll(table, who, "agility", *tags)

    def preview(self, table: Table, who: str) -> Preview | None:
        roll = self._roll(table, who)
        if roll is None:
            return None
        return Preview("Reload", "", roll.modifiers, describe("agility", roll), trait_chances(roll)[:1])

    def take(self, table: Table, who: str) -> Sequence[Step]:
        if weapon_of(table, who, self.weapon).reload:
            table.emit(ActionTaken(who))
        if roll := self._roll(table, who):
            return RollTrait(who, "Agility to reload on the run", roll), FinishReload(
                who, self.weapon, rolled=True
            )
        return (FinishReload(who, self.weapon),)


class FinishReload(Step, frozen=True):
    who: str
    weapon: int
    rolled: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        if self.rolled and not last_roll(table).success:
            table.emit(Did(self.who, "fumbled reload"))
            table.emit(Said(f"{table.name(self.who)} fumbles the reload.", "bad", self.who, "Fumbled"))
            return ()
        hands, weapon = table.world.of(self.who, Hands), weapon_of(table, self.who, self.weapon)
        to_go = max(0, weapon.reload - hands.loading.count(self.weapon) - 1)
        gone = dict(hands.fired).get(self.weapon, 0)
        table.emit(Loaded(self.who, self.weapon, to_go, max(0, gone - (weapon.reload_rounds or gone))))
        return ()

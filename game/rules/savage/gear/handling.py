"""Readying, stowing, dropping and picking up weapons."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.grid.geometry import Base
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.model.world import World
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import MOST_LOADS, load, load_limit, sheet
from game.rules.savage.character.sheet import Character, Weapon
from game.rules.savage.gear.weapons import (
    Readied,
    WeaponLost,
    actions_to_ready,
    readies_for,
    usable,
    weapon_of,
)
from game.rules.savage.state import Dropped, DroppedWeapons, Hands
from game.rules.savage.turn.actions import ActionTaken, action_refusal, hampered, turn_of
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.ranges import distance_to
from game.rules.tactics.systems.reach import within_reach

_READYING = "Drawing or stowing two weapons a turn is free; each further one is an action."
_WORTH_LISTING = 8  # inches


def _fits_off_hand(weapon: Weapon) -> bool:
    return not weapon.two_handed and not weapon.template


class Ready(Action, frozen=True):
    trivial: ClassVar[bool] = True

    weapon: int | None  # None stows what is in that hand
    off: bool = False

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in usable(table, who):
            weapon = weapon_of(table, who, index)
            if readies_for(table, who, index):
                hint = "It is awkward to get at: drawing it is an action." if weapon.awkward else _READYING
                yield cls(index).offer(table, who, "gear", f"Ready: {weapon.name}", hint)
                if _fits_off_hand(weapon):
                    hint = f"Attacks with the off hand are at −2, and a shield is slung. {hint}"
                    yield cls(index, True).offer(table, who, "gear", f"Off hand: {weapon.name}", hint)
        hands = table.world.of(who, Hands)
        for off, held in enumerate((hands.weapon, hands.off)):
            if held is not None:
                label = f"Stow: {weapon_of(table, who, held).name}"
                yield cls(None, bool(off)).offer(table, who, "gear", label, _READYING)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.weapon is not None and (self.weapon < 0 or self.weapon not in usable(table, who)):
            spent = 0 <= self.weapon < len(sheet(table, who).weapons)
            return Refusal(
                "used_up" if spent else "no_such_weapon", f"{table.name(who)} has no such weapon left."
            )
        if not readies_for(table, who, self.weapon, self.off):
            return Refusal("already_ready", "That is how things are already.")
        if self.off and self.weapon is not None and amount(sheet(table, who), "one_armed"):
            return Refusal("one_armed", f"{table.name(who)} has the use of one arm only.")
        if self.off and self.weapon is not None and not _fits_off_hand(weapon_of(table, who, self.weapon)):
            return Refusal("main_hand_only", "That weapon cannot be used in the off hand.")
        actions, turn = actions_to_ready(table, who, self.weapon, self.off), turn_of(table, who)
        if actions > turn.declared - turn.taken:
            return Refusal(
                "no_action_left", f"This takes {actions} more action(s) than the free readies cover."
            )
        return action_refusal(table, who) if actions else hampered(table, who, "handle weapons", "bound")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        actions = actions_to_ready(table, who, self.weapon, self.off)
        for _ in range(actions):
            table.emit(ActionTaken(who))
        free = readies_for(table, who, self.weapon, self.off) - actions
        table.emit(Readied(who, self.weapon, free, self.off))
        return ()


class Drop(Action, frozen=True):
    trivial: ClassVar[bool] = True

    weapon: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hands = table.world.of(who, Hands)
        for held in (hands.weapon, hands.off):
            if held is not None:
                hint = "Free. It lies on the map, and picking it up is an action."
                yield cls(held).offer(table, who, "gear", f"Drop: {weapon_of(table, who, held).name}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        hands = table.world.of(who, Hands)
        return (
            None if self.weapon in (hands.weapon, hands.off) else Refusal("not_held", "That is not in hand.")
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(WeaponLost(who, self.weapon))
        return ()


class PickedUp(Event, frozen=True):
    who: str
    item: Dropped

    def apply(self, world: World) -> None:
        items, character = list(world.of(TABLE, DroppedWeapons).items), world.get(self.who, Character)
        items.remove(self.item)
        world.put(TABLE, DroppedWeapons(tuple(items)))
        world.change(self.who, Character, weapons=(*character.weapons, self.item.weapon))
        fired = (*world.of(self.who, Hands).fired, (len(character.weapons), self.item.fired))
        world.change(self.who, Hands, weapon=len(character.weapons), fired=fired)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} picks up a weapon: {self.item.weapon.name}.", about=self.who)


class PickUp(Action, frozen=True):
    item: Dropped

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for item in table.world.of(TABLE, DroppedWeapons).items:
            if distance_to(table, who, Base(item.cell).centre) <= _WORTH_LISTING:
                hint = "An action. It goes into the main hand, and what was there is stowed."
                yield cls(item).offer(table, who, "gear", f"Pick up: {item.weapon.name}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.item not in table.world.of(TABLE, DroppedWeapons).items:
            return Refusal("gone", "That weapon is no longer there.")
        if not within_reach(table, base_of(table, who), Base(self.item.cell)):
            return Refusal("not_adjacent", "Move next to it first.")
        most = MOST_LOADS * load_limit(sheet(table, who))
        pounds = self.item.weapon.weight * (self.item.weapon.uses or 1)
        if table.options.encumbrance and load(table, who) + pounds > most:
            return Refusal("too_heavy", f"{table.name(who)} can carry no more than {most} lb.")
        return action_refusal(table, who)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(ActionTaken(who))
        table.emit(PickedUp(who, self.item))
        return ()

"""Healing Wounds."""

from game.core.grid.geometry import Cell
from game.engine.events import Event, Line, name
from game.engine.table import Table
from game.model.components import Out
from game.model.record import Component
from game.model.world import World
from game.rules.savage.abilities.conditions import impose, lift
from game.rules.savage.harm.incapacitation import INCAPACITATED
from game.rules.savage.harm.injuries import mend_injuries
from game.rules.savage.harm.wounds import count_wounds
from game.rules.savage.state import Health
from game.rules.tactics.systems.position import base_of, free_bases, put_down


class OldWounds(Component, frozen=True):
    """Those from an earlier fight, which only rest can heal."""

    count: int = 0


class Healed(Event, frozen=True):
    who: str
    wounds: int

    def apply(self, world: World) -> None:
        world.change(self.who, Health, wounds=world.of(self.who, Health).wounds - self.wounds)

    def tell(self, world: World) -> Line:
        return Line(
            f"{name(world, self.who)} heals {count_wounds(self.wounds)}.",
            "good",
            about=self.who,
            flash="Healed",
        )


class Revived(Event, frozen=True):
    who: str
    at: Cell

    def apply(self, world: World) -> None:
        world.drop(self.who, Out)
        put_down(world, self.who, self.at)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} comes round.", "good", about=self.who, flash="Revived")


def is_felled(table: Table, who: str) -> bool:
    """By Wounds, and still alive."""
    out = table.world.find(who, Out)
    return out is not None and out.reason == INCAPACITATED


def wounds_to_heal(table: Table, who: str) -> int:
    """The one that Incapacitated counts, and is the first to go."""
    return table.world.of(who, Health).wounds + is_felled(table, who)


def fresh_wounds(table: Table, who: str) -> int:
    return max(0, wounds_to_heal(table, who) - table.world.of(who, OldWounds).count)


def revive(table: Table, who: str) -> bool:
    """Where it lies, or beside whoever stands there; with no room it stays down."""
    base = base_of(table, who)
    if room := free_bases(table, base, base.footprint):
        table.emit(Revived(who, room[0].cell))
    return bool(room)


def heal(table: Table, who: str, wounds: int, old_too: bool = False) -> None:
    lift(table, who, "bleeding")
    wounds = wounds if old_too else min(wounds, fresh_wounds(table, who))
    if wounds and is_felled(table, who):
        if not revive(table, who):
            return
        impose(table, who, "prone")
        wounds -= 1
    if wounds := min(wounds, table.world.of(who, Health).wounds):
        table.emit(Healed(who, wounds))
    if not table.world.of(who, Health).wounds:
        mend_injuries(table, who, "day", "wounds")


def set_health(world: World, who: str, key: str, value: int) -> None:
    """Sets a figure's Wounds or Fatigue outright. Only events call this."""
    world.change(who, Health, **{key: value})

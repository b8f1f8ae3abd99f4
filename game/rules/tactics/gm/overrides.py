"""What the GM may do at any moment of a battle. Each is a step, and is logged as the GM's."""

from collections.abc import Sequence

from game.core.dice.notation import signed
from game.core.grid.geometry import Base, Cell
from game.engine.contracts.refereeing import GmRuled
from game.engine.events import Event
from game.engine.ruleset import Badge, rules_of
from game.engine.steps import Moment, Step
from game.engine.table import Table
from game.model.components import TABLE, Mounted, Out, Outcome
from game.model.missions import Due
from game.model.setup import Options, OptionsInUse
from game.model.world import World
from game.rules.tactics.active_effects import held
from game.rules.tactics.gm.rulings import Ruling, RulingChanged
from game.rules.tactics.missions.reserves import room_for
from game.rules.tactics.missions.victory import sides_standing
from game.rules.tactics.systems.cover import doorway_refusal, set_door
from game.rules.tactics.systems.movement import forget_trail
from game.rules.tactics.systems.position import base_of, fighters, in_fight, is_decoy, put_down

OVER = "The battle is over. Undo past a roll to go back into it."


class Override(Step, frozen=True):
    def objection(self, table: Table) -> str:
        return ""

    def make(self, table: Table) -> Sequence[Step]:
        raise NotImplementedError

    def refusal(self, table: Table) -> str:
        return OVER if table.world.find(TABLE, Outcome) else self.objection(table)

    def run(self, table: Table) -> Sequence[Step]:
        if self.refusal(table):
            return ()
        # If the last foe has just fallen, the action in hand ends the battle once its rolls are made.
        tidy = [Moment("after_action")] * (len(sides_standing(table)) > 1)
        resume = rules_of(table).referee.resume(table)
        return *self.make(table), *tidy, *resume


class OutOfTurn(Step, frozen=True):
    """Says that the area attack which follows is the GM's doing."""

    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if self.who == TABLE:
            table.emit(GmRuled("rolls an area attack."))
        else:
            table.emit(
                GmRuled(f"rolls an area attack for {table.name(self.who)}, outside the turn.", self.who)
            )
        return ()


class OptionsChanged(Event, frozen=True):
    options: Options

    def apply(self, world: World) -> None:
        world.put(TABLE, OptionsInUse(self.options))


class ChangeOptions(Step, frozen=True):
    options: Options

    def run(self, table: Table) -> Sequence[Step]:
        for setting in rules_of(table).settings:
            for label, value in setting.choices:
                if getattr(table.options, setting.key) != value == getattr(self.options, setting.key):
                    table.emit(GmRuled(f"sets “{setting.label}” to “{label}”."))
        table.emit(OptionsChanged(self.options))
        return ()


def place_refusal(table: Table, base: Base, besides: Sequence[str] = ()) -> str:
    if not (all(map(table.board.contains, base.cells)) and table.board.fits(base)):
        return "Nothing can stand there."
    for other in fighters(table):
        if other not in besides and not set(base.cells).isdisjoint(base_of(table, other).cells):
            return f"{table.name(other)} is standing there."
    return ""


class Placed(Event, frozen=True):
    who: str
    to: Cell

    def apply(self, world: World) -> None:
        for who in put_down(world, self.who, self.to):
            forget_trail(world, who)  # being carried is no part of a Charge


class Place(Override, frozen=True):
    who: str
    to: Cell

    def objection(self, table: Table) -> str:
        base = base_of(table, self.who)
        pair = table.world.find(self.who, Mounted) or Mounted(self.who, self.who)
        sharing = (pair.rider, pair.mount)
        return place_refusal(
            table,
            base.at(self.to),
            sharing if any(in_fight(table, who) for who in sharing) else fighters(table),
        )

    def make(self, table: Table) -> Sequence[Step]:
        table.emit(GmRuled(f"moves {table.name(self.who)} to [{self.to[0]},{self.to[1]}].", self.who))
        table.emit(Placed(self.who, self.to))
        return ()


class DoorSet(Event, frozen=True):
    door: int
    open: bool

    def apply(self, world: World) -> None:
        set_door(world, self.door, self.open)


class WorkDoor(Override, frozen=True):
    door: int

    def objection(self, table: Table) -> str:
        refusal = doorway_refusal(table, self.door)
        return refusal.reason if refusal else ""

    def make(self, table: Table) -> Sequence[Step]:
        opens = self.door not in table.board.open_doors
        table.emit(GmRuled(f"{'opens' if opens else 'shuts'} a door."))
        table.emit(DoorSet(self.door, opens))
        return ()


class Removed(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        world.put(self.who, Out("left the table", on_map=False))


class Remove(Override, frozen=True):
    who: str

    def objection(self, table: Table) -> str:
        out = table.world.find(self.who, Out)
        return f"{table.name(self.who)} is not on the map." if out and not out.on_map else ""

    def make(self, table: Table) -> Sequence[Step]:
        table.emit(GmRuled(f"takes {table.name(self.who)} off the table.", self.who))
        table.emit(Removed(self.who))
        return rules_of(table).referee.removed(table, self.who)


class Returned(Event, frozen=True):
    who: str
    at: Cell

    def apply(self, world: World) -> None:
        world.drop(self.who, Out)
        world.drop(self.who, Due)
        put_down(world, self.who, self.at)


class BringBack(Override, frozen=True):
    who: str

    def objection(self, table: Table) -> str:
        if in_fight(table, self.who):
            return f"{table.name(self.who)} is in the fight."
        if is_decoy(table, self.who):
            return "An illusion that has gone stays gone."
        return "" if room_for(table, self.who) else f"There is no room where {table.name(self.who)} was."

    def make(self, table: Table) -> Sequence[Step]:
        room = room_for(table, self.who)
        assert room
        table.emit(Returned(self.who, room.cell))
        table.emit(GmRuled(f"brings {table.name(self.who)} back into the fight.", self.who))
        return rules_of(table).referee.returned(table, self.who)


class TurnDial(Override, frozen=True):
    who: str
    key: str
    value: int

    def objection(self, table: Table) -> str:
        dials = rules_of(table).referee.dials(table, self.who)
        allowed = any(dial.key == self.key and self.value in dial.allowed for dial in dials)
        return "" if allowed else "It cannot be set to that."

    def make(self, table: Table) -> Sequence[Step]:
        referee = rules_of(table).referee
        dial = next(dial for dial in referee.dials(table, self.who) if dial.key == self.key)
        table.emit(GmRuled(f"{table.name(self.who)}, {dial.label} {dial.value} to {self.value}.", self.who))
        return referee.turn_dial(table, self.who, dial, self.value)


class Flip(Override, frozen=True):
    who: str
    key: str

    def objection(self, table: Table) -> str:
        toggles = rules_of(table).referee.toggles(table, self.who)
        return next((toggle.refusal for toggle in toggles if toggle.key == self.key), "It has no such state.")

    def make(self, table: Table) -> Sequence[Step]:
        referee = rules_of(table).referee
        toggle = next(toggle for toggle in referee.toggles(table, self.who) if toggle.key == self.key)
        now = "no longer " * toggle.on + toggle.label
        table.emit(GmRuled(f"{table.name(self.who)} is {now}.", self.who))
        return referee.flip(table, self.who, self.key, not toggle.on)


class Rule(Override, frozen=True):
    who: str
    ruling: Ruling

    def make(self, table: Table) -> Sequence[Step]:
        table.emit(GmRuled(f"{table.name(self.who)}, {describe_ruling(table, self.ruling)}.", self.who))
        table.emit(RulingChanged(self.who, self.ruling))
        return ()


def describe_ruling(table: Table, ruling: Ruling) -> str:
    roll = next(kind.label for kind in rules_of(table).referee.rolls if kind.key == ruling.roll)
    if not ruling:
        return f"{roll} rolls as usual"
    terms = [signed(ruling.bonus)] * bool(ruling.bonus)
    terms += [f"Target Number {ruling.target}"] * (ruling.target is not None)
    return f"{' and '.join(terms)} on {'every' if ruling.lasting else 'the next'} {roll} roll"


def ruling_badges(table: Table, who: str) -> list[Badge]:
    rulings = held(table.world, who, Ruling)
    return [Badge("ruling", "GM's ruling", f"{describe_ruling(table, ruling)}.") for ruling in rulings]

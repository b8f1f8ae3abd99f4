"""Edges that need a figure to stand still. One that takes the benefit gives up the turn's movement."""

from game.core.dice.rolls import TraitRoll
from game.engine.actions import ActionOption
from game.engine.events import Said
from game.engine.table import Table
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.traits import UNMOVING
from game.rules.savage.movement.pace import STUCK
from game.rules.savage.turn.actions import Did, did

MOVE_ON = "Move on"


def stance_option(table: Table, who: str, weapon: Weapon) -> ActionOption:
    edges = [e.name for e in sheet(table, who).edges if any(UNMOVING in each.when for each in e.effects)]
    values = ("Stand still", MOVE_ON)[: 1 + bool(edges and not weapon.is_melee)]
    return ActionOption("stance", "Afterwards", values, f"Moving on gives up {' and '.join(edges)}.")


def stillness_notes(table: Table, who: str, roll: TraitRoll) -> tuple[str, ...]:
    edges = " and ".join(modifier.source for modifier in roll.modifiers if UNMOVING in modifier.tags)
    return (f"{table.name(who)} stands still this turn, for {edges}.",) if edges else ()


def stand_still(table: Table, who: str, roll: TraitRoll) -> None:
    if (notes := stillness_notes(table, who, roll)) and not did(table, who, STUCK):
        table.emit(Did(who, STUCK))
        table.emit(Said(notes[0], "quiet", who))

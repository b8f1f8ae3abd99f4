"""Checks that a save's parts, each well formed, make a battle together."""

from collections.abc import Iterator

from game.content.reading.errors import lacking
from game.content.scenario.terrain import excess
from game.core import limits
from game.core.terrain import KINDS
from game.engine.battle import Battle
from game.engine.ruleset import rules_of
from game.model.components import TABLE, Figure, Position
from game.model.setup import CONTROLLERS, Setup
from game.model.world import Snapshot, World
from game.rules.catalogue import RULE_SETS


def faults(setup: Setup, pieces: Snapshot) -> Iterator[tuple[str, str]]:
    """The contradictions in a save, each as a place and a cause."""
    if setup.rules not in RULE_SETS:
        yield "setup.rules", lacking("rule set", setup.rules, RULE_SETS)
    for side in setup.sides:
        if side.controller not in CONTROLLERS:
            yield "setup.sides", lacking("controller", side.controller, CONTROLLERS)
    for piece in setup.terrain:
        if piece.kind not in KINDS:
            yield "setup.terrain", lacking("terrain kind", piece.kind, KINDS)
            return
    if cause := excess(setup.terrain):
        yield "setup.terrain", cause
    if len(pieces.keys() - {TABLE}) > limits.FIGURES:
        yield "pieces", f"past the limit of {limits.FIGURES} figures"
    sides = {side.id for side in setup.sides}
    for who, components in pieces.items():
        held = {type(component): component for component in components}
        if who != TABLE and not (Position in held and Figure in held and held[Figure].side in sides):
            yield f"pieces.{who}", "the save is damaged: this figure has no place or no side"


def check_replay(battle: Battle) -> None:
    """Raises if the events do not lead from the start to the end."""
    world = World(battle.start)
    for event in battle.table.events:
        event.apply(world)
    reached, saved = (
        {who: {type(part): part for part in parts} for who, parts in each.snapshot().items()}
        for each in (world, battle.table.world)
    )
    if reached != saved:
        raise ValueError("the events lead elsewhere")


def check_playable(battle: Battle) -> None:
    """Makes the calls that the screen will make, so that a fault shows while the file can be named."""
    table = battle.table
    if battle.pending:
        table.setup.side(battle.pending.side)
    elif battle.outcome is None:
        raise ValueError("it is neither over nor waiting on anyone")
    elif battle.outcome.winner is not None:
        table.setup.side(battle.outcome.winner)
    for who, _ in table.world.each(Figure):
        rules_of(table).status(table, who)
        rules_of(table).profile(table, who)
    rules_of(table).track(table)
    for event in table.events:
        event.tell(table.world)

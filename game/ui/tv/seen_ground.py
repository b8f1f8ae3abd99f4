"""The terrain that the players' screen has already shown, for when the table does not remember it."""

from typing import NamedTuple

import numpy as np

from game.content.reading.errors import BadFileError
from game.core.terrain import Piece
from game.engine.battle import Battle
from game.engine.table import Table
from game.model.components import Scenery
from game.model.world import World
from game.play.saves.saves import require_replayable
from game.rules.tactics.fog.memory import KnownTerrain, terrain_known
from game.rules.tactics.fog.seeing import eyes_of, ground_in_sight
from game.rules.tactics.systems.cover import doors_at_start


class Shown(NamedTuple):
    pieces: tuple[Piece, ...]  # the terrain by which doors and scenery are numbered
    terrain: KnownTerrain


def after_edits(shown: Shown, table: Table) -> KnownTerrain:
    """The terrain already shown, adjusted for a resized map or renumbered pieces."""
    setup, old = table.setup, shown.terrain
    ground = np.zeros(setup.size, bool)
    width, height = map(min, setup.size, old.ground.shape)
    ground[:width, :height] = old.ground[:width, :height]
    if shown.pieces == setup.terrain:
        return old._replace(ground=ground)
    return KnownTerrain(ground, doors_at_start(setup), Scenery())


def from_log(battle: Battle, now: Table, side: str) -> KnownTerrain | None:
    """What the side has seen since the battle began. `now` may lag behind. None if the log is damaged."""
    try:
        require_replayable(battle, "")
    except BadFileError:
        return None
    table = now.fork()
    table.world = World(battle.start)
    known, view = terrain_known(table, side, ground_in_sight(table, side)), None
    for event in now.events:
        table.emit(event)
        if view != (view := (eyes_of(table, side), table.board)):
            known = terrain_known(table, side, ground_in_sight(table, side), known)
    return known

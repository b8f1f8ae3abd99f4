"""Makes a map with no figures playable, by deploying two stock warbands on it."""

import math
from dataclasses import replace

from msgspec import structs

from game.content.characters import find_character
from game.content.errors import BadFileError
from game.content.figures import Listed, enrol
from game.content.scenarios import Scenario
from game.content.text import fold
from game.core.geometry import Base, Cell
from game.model.setup import PERSON, Side
from game.rules.savage.muster import Recruit

_WARBANDS = (
    (Side("blue", "Blue", "players", PERSON), ("knight", "ranger", "pikeman", "pikeman")),
    (Side("red", "Red", "gm", "normal"), ("orc_chief", "orc", "orc", "goblin", "goblin")),
)
_FARTHEST_FROM_CENTRE = 9


def _zones(scenario: Scenario) -> dict[str, set[Cell]]:
    """A warband with no zone in its own name takes the first one that is left."""
    zones: dict[str, set[Cell]] = {}
    for zone in scenario.zones:
        zones.setdefault(fold(zone.side), set()).update(zone.cells)
    ids = [side.id for side, _ in _WARBANDS]
    spare = (cells for side, cells in zones.items() if side not in ids)
    return {side: zones.get(side) or next(spare, set()) for side in ids}


def with_warbands(scenario: Scenario) -> Scenario:
    """Each stands in its zone, or else to one side of the map's centre."""
    board, taken = scenario.board, set[Cell]()
    width, height = board.size
    zones = _zones(scenario)
    listed = []
    for number, (side, warband) in enumerate(_WARBANDS):
        across = min(width / 2, _FARTHEST_FROM_CENTRE) * (1 if number else -1)
        zone = zones[side.id]
        home = (width / 2 + across, height / 2)
        if zone:
            home = (sum(x for x, _ in zone) / len(zone), sum(y for _, y in zone) / len(zone))
        cells = [(x, y) for x in range(width) for y in range(height)]
        cells.sort(key=lambda cell: (cell not in zone, math.dist(cell, home)))
        free = (cell for cell in cells if cell not in taken and board.fits(Base(cell)))
        for word, cell in zip(warband, free, strict=False):
            taken.add(cell)
            recruit = Recruit("", "", side.id, cell, find_character(word, scenario.file, ""))
            listed.append(Listed(recruit, str(scenario.file), ""))
    if len({figure.recruit.side for figure in listed}) < 2:
        raise BadFileError(scenario.file, "", "there is no room on this map for two sides")
    setup = structs.replace(scenario.setup, sides=tuple(side for side, _ in _WARBANDS))
    description = scenario.description or "It has no figures of its own, so two stock warbands are deployed."
    return replace(scenario, setup=setup, recruits=enrol(listed, {}), description=description)

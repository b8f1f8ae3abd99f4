"""Edits to a draft's terrain, zones, sides and options. Each returns a new draft, or raises EditError."""

from collections.abc import Collection, Sequence
from itertools import chain, count, pairwise

import shapely
from msgspec import structs

from game.content.editing.drafts import Draft, EditError, Written, new_side, updated
from game.content.reading.text import fold, keyword
from game.core.grid.geometry import Point
from game.core.terrain import KINDS
from game.model.setup import Options
from game.rules.catalogue import RULE_SETS

_SIDE_IDS = ("blue", "red", "green", "yellow", "purple", "orange")
_OPENINGS = ("door", "window", "slit")
_ALONG, _SLIVER = 0.12, 0.02  # inches
MOST_SIDES = len(_SIDE_IDS)


def written_points(points: Sequence[Point]) -> list[list[float]]:
    """The points to a hundredth of an inch, with whole numbers as integers."""
    rounded = ([round(value, 2) for value in point] for point in points)
    return [[int(value) if value == int(value) else value for value in point] for point in rounded]


def add(draft: Draft, key: str, table: Written) -> Draft:
    return draft.changed(**{key: [*draft.tables(key), table]})


def remove(draft: Draft, key: str, number: int) -> Draft:
    return draft.changed(**{key: [table for n, table in enumerate(draft.tables(key)) if n != number]})


def alter(draft: Draft, key: str, number: int, **keys: object) -> Draft:
    tables = draft.tables(key)
    tables[number] = updated(tables[number], **keys)
    return draft.changed(**{key: tables})


def add_piece(draft: Draft, piece: Written) -> Draft:
    """Adds terrain. A door or a window that is drawn along a wall replaces that stretch of it."""
    if piece["kind"] not in _OPENINGS or "line" not in piece:
        return add(draft, "terrain", piece)
    setup = draft.scenario.setup
    walls = (each.line for each in setup.terrain[: setup.painted] if each.kind == "wall" and each.line)
    if any(_around_gap(wall, piece["line"]) is not None for wall in walls):
        raise EditError("That wall is part of the map, and is changed in Tiled.")
    return draft.changed(terrain=[*_gapped(draft, piece["line"], ("wall", *_OPENINGS)), piece])


def cut_gap(draft: Draft, gap: Sequence[Point]) -> Draft:
    if (pieces := _gapped(draft, gap, KINDS)) == draft.tables("terrain"):
        raise EditError("Drag along a line that was drawn here, to cut a gap in it.")
    return draft.changed(terrain=pieces)


def _gapped(draft: Draft, gap: Sequence[Point], kinds: Collection[str]) -> list[Written]:
    setup, pieces = draft.scenario.setup, list[Written]()
    for table, piece in zip(draft.tables("terrain"), setup.terrain[setup.painted :], strict=True):
        rest = _around_gap(piece.line, gap) if piece.line and piece.kind in kinds else None
        pieces += [table] if rest is None else [table | {"line": written_points(part)} for part in rest]
    return pieces


def _around_gap(line: Sequence[Point], gap: Sequence[Point]) -> list[list[Point]] | None:
    """What is left of a line, or None if the gap does not run along it."""
    whole, strip = shapely.LineString(line), shapely.LineString(gap).buffer(_ALONG, cap_style="flat")
    # Edge by edge, so that a wall which only meets or crosses the gap is left whole.
    edges = [shapely.LineString(ends) for ends in pairwise(line)] if whole.intersects(strip) else []
    along = [edge.intersection(strip).length > 3 * _ALONG for edge in edges]
    if not any(along):
        return None
    left = [edge.difference(strip) if cut else edge for edge, cut in zip(edges, along, strict=True)]
    parts = [part for part in shapely.get_parts(left) if part.length > _SLIVER]
    joined = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(parts)))
    return [[(x, y) for x, y in part.coords] for part in joined]


def add_side(draft: Draft) -> Draft:
    wanted = chain(_SIDE_IDS, (f"side {number}" for number in count(2)))
    return add(draft, "side", new_side(wanted, draft.tables("side")))


def why_side_stays(draft: Draft, side: str) -> str:
    if len(draft.tables("side")) <= 2:
        return "A scene has at least two sides."
    fielded = any(recruit.side == side for recruit in draft.scenario.recruits)
    return "Delete its figures first, or move them to another side." if fielded else ""


def remove_side(draft: Draft, side: str) -> Draft:
    if why := why_side_stays(draft, side):
        raise EditError(why)
    sides = [table for table in draft.tables("side") if table["id"] != side]
    if (role := draft.scenario.setup.side(sides[0]["id"]).role) != "players":  # the default of a first side
        sides[0] = updated(sides[0], role=role)
    objectives = [table for table in draft.tables("objective") if table["side"] != side]
    return erase_zones(draft, side).changed(side=sides, objective=objectives)


def erase_zones(draft: Draft, side: str) -> Draft:
    return draft.changed(zone=[zone for zone in draft.tables("zone") if fold(zone["side"]) != fold(side)])


def set_options(draft: Draft, options: Options) -> Draft:
    before = structs.asdict(draft.scenario.setup.options)
    changes = {key: value for key, value in structs.asdict(options).items() if value != before[key]}
    changes.pop("real_dice", None)  # chosen in the window, and never by a scenario
    given = {keyword(key): value for key, value in draft.written.get("options", {}).items()}
    usual = structs.asdict(RULE_SETS[draft.scenario.setup.rules].options)
    kept = {
        key: value for key, value in (given | changes).items() if key not in changes or value != usual[key]
    }
    return draft.changed(options=kept)

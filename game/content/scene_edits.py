"""Edits to a draft's terrain, zones, sides and options. Each returns a new draft, or raises EditError."""

from collections.abc import Sequence
from itertools import chain, count

from msgspec import structs

from game.content.drafts import Draft, EditError, Written, unused, updated
from game.content.text import fold, keyword
from game.core.geometry import Point
from game.model.setup import Options

_SIDE_IDS = ("blue", "red", "green", "yellow", "purple", "orange")
MOST_SIDES = len(_SIDE_IDS)


def written_points(points: Sequence[Point]) -> list[list[float]]:
    """To a hundredth of an inch, with whole numbers written as such."""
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


def add_side(draft: Draft) -> Draft:
    wanted = chain(_SIDE_IDS, (f"side {number}" for number in count(2)))
    return add(draft, "side", {"id": unused(wanted, (side.id for side in draft.scenario.setup.sides))})


def why_side_stays(draft: Draft, side: str) -> str:
    if len(draft.tables("side")) <= 2:
        return "A scene has at least two sides."
    fielded = any(recruit.side == side for recruit in draft.scenario.recruits)
    return "Delete its figures first, or move them to another side." if fielded else ""


def remove_side(draft: Draft, side: str) -> Draft:
    if why := why_side_stays(draft, side):
        raise EditError(why)
    sides = [table for table in draft.tables("side") if table["id"] != side]
    return erase_zones(draft, side).changed(side=sides)


def erase_zones(draft: Draft, side: str) -> Draft:
    return draft.changed(zone=[zone for zone in draft.tables("zone") if fold(zone["side"]) != fold(side)])


def set_options(draft: Draft, options: Options) -> Draft:
    before = structs.asdict(draft.scenario.setup.options)
    changes = {key: value for key, value in structs.asdict(options).items() if value != before[key]}
    given = {keyword(key): value for key, value in draft.written.get("options", {}).items()}
    return draft.changed(options=updated(given, **changes))

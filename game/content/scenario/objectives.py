"""Reads a scenario's objectives."""

from collections.abc import Sequence
from typing import Annotated, get_args

from msgspec import Struct

from game.content.reading.errors import suggest
from game.content.reading.structs import read_struct
from game.content.reading.text import fold, shown
from game.content.reading.toml_table import TomlTable
from game.content.scenario.zones import cells_within
from game.core.board import Board
from game.core.grid.geometry import Base, Cell
from game.core.schema import NO_REPEATS, Words, between
from game.engine.contracts.recruits import Recruit
from game.model.missions import Kind, Objective
from game.model.setup import Side

MOST_OBJECTIVES, MOST_ROUNDS = 6, 99
KINDS: tuple[Kind, ...] = get_args(Kind)
# The keys that each kind needs, and those that it may have.
KEYS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "hold": (("area", "rounds"), ("place",)),
    "escort": (("area", "figures"), ("place",)),
    "escape": (("area",), ("place", "figures", "count")),
    "survive": (("rounds",), ("figures",)),
    "defeat": (("figures",), ()),
}
_PARTICULAR = ("area", "place", "rounds", "figures", "count")


class ObjectiveTable(Struct, frozen=True):
    """An [[objective]], but for `area` and `count`, whose limits depend on the scenario."""

    kind: Kind
    side: str
    text: str = ""
    place: str = ""
    rounds: Annotated[int | None, between(1, MOST_ROUNDS)] = None
    figures: Annotated[Words, NO_REPEATS] = ()


def read_objectives(
    entry: TomlTable, sides: Sequence[Side], recruits: Sequence[Recruit], board: Board
) -> tuple[Objective, ...]:
    return tuple(_read(each, sides, recruits, board) for each in entry.tables("objective", MOST_OBJECTIVES))


def _read(entry: TomlTable, sides: Sequence[Side], recruits: Sequence[Recruit], board: Board) -> Objective:
    written = read_struct(entry, ObjectiveTable, also=("area", "count"))
    kind = written.kind
    needed, optional = KEYS[kind]
    for key in _PARTICULAR:
        if key in entry and key not in needed + optional:
            raise entry.error(key, f'"{kind}" does not take this; it takes {", ".join(needed + optional)}')
    entry.need(*needed)
    ids = {fold(side.id): side.id for side in sides}
    if not (side := ids.get(fold(word := written.side))):
        raise entry.error("side", f"no side has the id {shown(word)}; {suggest(word, ids.values())}")
    figures = _figures(entry, written, side, recruits)
    mounts = tuple(one.rides for one in recruits if one.rides and kind == "escape")
    band = len(figures) or sum(one.side == side and one.id not in mounts for one in recruits)
    goal = written.rounds or entry.whole("count", max(1, band), 1, max(1, band))
    cells = _cells(entry, board) if "area" in entry else ()
    place = written.place or ("the zone" if kind == "hold" else "the exit" if cells else "")
    text = written.text or _wording(kind, goal, [one.name for one in figures], place)
    return Objective(kind, side, text, goal, tuple(one.id for one in figures), cells, place, mounts)


def _figures(
    entry: TomlTable, written: ObjectiveTable, side: str, recruits: Sequence[Recruit]
) -> list[Recruit]:
    ids, found = {fold(one.id): one for one in recruits}, list[Recruit]()
    for word in written.figures:
        if word not in ids:
            raise entry.error("figures", f"no figure has the id {shown(word)}; {suggest(word, ids)}")
        if (ids[word].side == side) == (written.kind == "defeat"):
            whose = "its own" if written.kind == "defeat" else "another"
            raise entry.error("figures", f"{shown(word)} is on {whose} side")
        found.append(ids[word])
    if "figures" in entry and not found:
        raise entry.error("figures", "name at least one figure, by its id")
    return found


def _cells(entry: TomlTable, board: Board) -> tuple[Cell, ...]:
    cells = tuple(cell for cell in cells_within(entry, board.size) if board.fits(Base(cell)))
    if not cells:
        raise entry.error("area", "it covers no cell where a figure can stand")
    return cells


def _wording(kind: Kind, goal: int, names: Sequence[str], place: str) -> str:
    named = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    rounds = f"{goal} round{'s' * (goal > 1)}"
    some = named if goal == len(names) else f"{goal} of {named}" if names else f"{goal} of your figures"
    return {
        "hold": f"Hold {place} for {rounds}",
        "escort": f"Bring {named} to {place}",
        "escape": f"Get {some} out by {place}",
        "survive": f"Keep {named} standing for {rounds}" if names else f"Survive for {rounds}",
        "defeat": f"Defeat {named}",
    }[kind]

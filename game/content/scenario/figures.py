"""Reads a scenario's figures, gives them distinct names, and checks where they stand."""

from collections import Counter
from dataclasses import replace
from itertools import chain, count
from typing import Annotated, Any, NamedTuple

from msgspec import Struct, structs

from game.content.library.character_lookup import find_character, footprint, read_under
from game.content.library.file_format import FileFormat, StartingValue
from game.content.library.temperaments import read_temperament
from game.content.library.tokens import find_token
from game.content.reading.errors import BadFileError, suggest
from game.content.reading.structs import read_struct
from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.core.board import Board
from game.core.grid.geometry import Base, Cell
from game.core.schema import Name, Word, between
from game.engine.contracts.recruits import Recruit


class FigureTable(Struct, frozen=True):
    """The keys of a [[figure]] that are the same under every rule set."""

    side: Name
    at: Cell = (0, 0)  # a rider is seated later
    id: str = ""
    name: str = ""
    group: Word = ""
    leader: str = ""
    arrives: Annotated[int, between(1, 99)] = 1


class PlacedFigure(NamedTuple):
    """A figure, with where it was written."""

    recruit: Recruit
    file: str
    place: str

    def error(self, cause: str) -> BadFileError:
        return BadFileError(self.file, self.place, cause)


def read_figure(entry: TomlTable, tokens: TomlTable, file_format: FileFormat[Any]) -> PlacedFigure:
    character = _read_character(entry, file_format.rules) if "character" in entry else None
    starts = file_format.starts(
        character or find_character(file_format.stock[0][0], entry.file, "", rules=file_format.rules)
    )
    riding = ["rides"] * bool(file_format.can_be_ridden)
    others = ("character", "conditions", "token", "temperament", *riding, *file_format.flags)
    figure = read_struct(entry, FigureTable, also=(*others, *(start.key for start in starts)))
    rides = entry.text("rides") or None
    entry.need(*["at"] * (rides is None), "character")
    assert character
    character = structs.replace(character, temperament=read_temperament(entry, character.temperament))
    if "token" in entry:
        character = structs.replace(character, miniature=find_token(entry, tokens))
    conditions = [
        entry.match("conditions", word, file_format.conditions) for word in entry.items("conditions")
    ]
    recruit = Recruit(
        id=figure.id,
        name=figure.name,
        side=figure.side,
        at=figure.at,
        character=character,
        state={start.key: _read_start(entry, start) for start in starts if start.key in entry},
        conditions=(*conditions, *filter(entry.flag, file_format.flags)),
        group=figure.group or None,
        leader=figure.leader or None,
        rides=rides,
        arrives=figure.arrives,
    )
    return PlacedFigure(recruit, str(entry.file), entry.place)


def _read_character(figure: TomlTable, rules: str) -> Any:
    if isinstance(figure.raw("character"), str):
        word = figure.path_text("character")
        return find_character(word, figure.file, figure.at("character"), figure.warnings, rules)
    return read_under(rules, figure.table("character"), figure.text("name") or figure.text("id") or "Unnamed")


def _read_start(figure: TomlTable, start: StartingValue) -> int:
    number = figure.whole(
        start.key, start.usual, start.least, max(start.most, 99) if start.excess else start.most
    )
    if number > start.most:
        raise figure.error(start.key, f"{number} {start.excess}")
    return number


def name_figures(listed: list[PlacedFigure], sides: dict[str, str]) -> tuple[Recruit, ...]:
    """Gives each figure a unique id and a distinct name. Adds the sides that they name to `sides`."""
    ids: dict[str, Recruit] = {}
    for figure in listed:
        if fold(figure.recruit.id) in ids:
            raise figure.error(f'another figure already has the id "{figure.recruit.id}"')
        if figure.recruit.id:
            ids[fold(figure.recruit.id)] = figure.recruit
    alike = Counter(figure.recruit.character.name for figure in listed if not figure.recruit.name)
    seen: Counter[str] = Counter()
    taken, recruits = set(ids), []
    for figure in listed:
        recruit, kind = figure.recruit, figure.recruit.character.name
        seen[kind] += not recruit.name
        name = recruit.name or (f"{kind} {seen[kind]}" if alike[kind] > 1 else kind)
        own_id = recruit.id or _free_id(name, taken)
        taken.add(own_id)
        side = sides.setdefault(fold(recruit.side), recruit.side)
        recruits.append(replace(recruit, id=own_id, name=name, side=side, leader=_leader(figure, ids)))
    return tuple(recruits)


def _free_id(name: str, taken: set[str]) -> str:
    stem = fold(name).replace(" ", "_")
    numbered = (f"{stem}_{number}" for number in count(2))
    return next(word for word in chain([stem], numbered) if word not in taken)


def _leader(figure: PlacedFigure, ids: dict[str, Recruit]) -> str | None:
    if (word := figure.recruit.leader) is None:
        return None
    if fold(word) not in ids:
        raise figure.error(f'no figure has its leader\'s id "{word}"; {suggest(word, ids)}')
    leader = ids[fold(word)]
    if fold(leader.side) != fold(figure.recruit.side):
        raise figure.error(f'its leader "{word}" is on another side')
    if leader.leader:
        raise figure.error(f'its leader "{word}" follows a leader too; name the one who is dealt the card')
    return leader.id


def check_places(listed: list[PlacedFigure], board: Board) -> list[str]:
    """Raises for a figure that cannot stand where it is. Warns of any that straddle a wall."""
    taken: dict[Cell, PlacedFigure] = {}
    warnings = []
    for figure in listed:
        if figure.recruit.rides:
            continue
        base = Base(figure.recruit.at, footprint(figure.recruit.character))
        where = f"at [{base.cell[0]}, {base.cell[1]}]"
        where += f", taking {base.footprint}×{base.footprint} cells," if base.footprint > 1 else ""
        for x, y in base.cells:
            if not (0 <= x < board.size[0] and 0 <= y < board.size[1]):
                raise figure.error(f"{where} it is off the {board.size[0]}×{board.size[1]} map")
            if not board.fits(Base((x, y))):
                raise figure.error(f"{where} it stands in a wall, a closed door or a pit")
            if (x, y) in taken:
                raise figure.error(f"{where} it overlaps {taken[x, y].place}")
            taken[x, y] = figure
        if not board.fits(base):
            warnings.append(f"{figure.place}: {where} it straddles a wall, and may be unable to move")
    return warnings

"""Reads a scenario's figures, names them apart, and checks where they stand."""

from collections import Counter
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from msgspec import structs

from game.content.characters import find_character, read_character
from game.content.entries import Entry
from game.content.errors import BadFileError, suggest
from game.content.temperaments import read_temperament
from game.content.text import fold
from game.content.tokens import find_token
from game.core.board import Board
from game.core.geometry import Base, Cell
from game.rules.savage.muster import Recruit
from game.rules.savage.stats import footprint, wounds_stood

_KEYS = ("id", "name", "side", "at", "character", "wounds", "fatigue", "conditions", "group", "leader")
CONDITIONS = ("shaken", "prone", "distracted", "vulnerable", "stunned", "entangled", "bound", "hidden")


class Listed(NamedTuple):
    """A figure, with where it was written."""

    recruit: Recruit
    file: str
    place: str

    def error(self, cause: str) -> BadFileError:
        return BadFileError(self.file, self.place, cause)


def read_figure(entry: Entry, tokens: Entry) -> Listed:
    entry.allow((*_KEYS, "unaware", "bennies", "rides", "speed", "token", "temperament", "arrives"))
    rides = entry.text("rides") or None
    entry.need("side", *["at"] * (rides is None), "character")
    if not entry.text("side"):
        raise entry.error("side", "may not be empty")
    if isinstance(entry.raw("character"), str):
        character = find_character(
            entry.path_text("character"), entry.file, entry.at("character"), entry.notes
        )
    else:
        character = read_character(
            entry.table("character"), entry.text("name") or entry.text("id") or "Unnamed"
        )
    character = structs.replace(character, temperament=read_temperament(entry, character.temperament))
    if "token" in entry:
        character = structs.replace(character, miniature=find_token(entry, tokens))
    if (wounds := entry.whole("wounds", 0)) > wounds_stood(character):
        stood = wounds_stood(character)
        raise entry.error("wounds", f"{wounds} would Incapacitate {character.name}, who stands {stood}")
    conditions = [entry.match("conditions", word, CONDITIONS) for word in entry.items("conditions")]
    recruit = Recruit(
        id=entry.text("id"),
        name=entry.text("name"),
        side=entry.text("side"),
        at=entry.pair("at") if "at" in entry else (0, 0),  # a rider is seated later
        character=character,
        wounds=wounds,
        fatigue=entry.whole("fatigue", 0, most=2),
        conditions=(*conditions, *["unaware"] * entry.flag("unaware")),
        group=fold(entry.text("group")) or None,
        leader=entry.text("leader") or None,
        bennies=entry.whole("bennies", None),
        rides=rides,
        speed=entry.whole("speed", 0, most=100_000),
        arrives=entry.whole("arrives", 1, least=1),
    )
    return Listed(recruit, str(entry.file), entry.place)


def enrol(listed: list[Listed], sides: dict[str, str]) -> tuple[Recruit, ...]:
    """Gives each figure its own id and a name to tell it by. `sides` gains the sides that they name."""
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


def _leader(figure: Listed, ids: dict[str, Recruit]) -> str | None:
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


def check_places(listed: list[Listed], board: Board) -> list[str]:
    """Raises for a figure that cannot be where it is, and returns warnings for the doubtful."""
    taken: dict[Cell, Listed] = {}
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

"""Finds an Edge, Hindrance or ability from its name as a stat block writes it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import Struct, structs

from game.content.library import library
from game.content.reading.errors import BadFileError, suggest
from game.content.reading.text import fold, keyword
from game.content.reading.toml_table import TomlTable
from game.content.savage.abilities import read_edge
from game.content.savage.requirements import read_severities
from game.rules.savage.abilities.vocabulary import Ability, Strike
from game.rules.savage.abilities.words import ATTACKER_TRIGGERS
from game.rules.savage.character.sheet import EDGE_KINDS, Edge, EdgeKind

_DETAILED = re.compile(r"([^(]+?) ?(?:\((.*)\)|([-+−]?[0-9]+))")
_IMPROVED = ("imp", "imp.", "improved")
_WEAPON_STATS = ("roll", "damage", "parry")
_SEVERITIES = ("minor", "major")
_OUTSIDE_A_FIGHT = ("Adaptable", "Natural Weapons", "Size")  # written elsewhere in a character


def split_name(written: str) -> tuple[str, str]:
    """The name, and the bracket or number that follows it."""
    written = " ".join(written.split())
    found = _DETAILED.fullmatch(written)
    name, detail = (found[1], (found[2] or found[3] or "").strip()) if found else (written, "")
    return re.sub(r"(?i)^imp\.? ", "Improved ", name).rstrip("!"), detail


def find_edge(written: str) -> Edge | None:
    """The Edge with that name, if any. Raises ValueError if its bracket is missing or makes no sense."""
    name, detail = split_name(written)
    if entry := library.look_up("edges", written):
        return _filled(read_edge(entry), entry.text("takes"), "")
    if fold(detail) in _IMPROVED:
        name, detail = f"Improved {name}", ""
    if entry := library.look_up("edges", f"{name} ({detail})"):
        return read_edge(entry)
    if entry := library.look_up("edges", name):
        return _filled(read_edge(entry), entry.text("takes"), detail)
    if known := next((known for known in _OUTSIDE_A_FIGHT if keyword(known) == keyword(name)), None):
        return Edge(_titled(known, detail), kind="ability")
    return None


def edge_named(name: str, listed: EdgeKind = "edge") -> Edge:
    """The library's Edge, or else one with only that name, of the kind that it was listed as."""
    with suppress(ValueError):
        if edge := find_edge(name):
            return edge
    return Edge(name, kind="hindrance" if re.search(r"(?i)\((minor|major)\b", name) else listed)


def in_order(edges: Iterable[Edge]) -> tuple[Edge, ...]:
    """Edges, then Hindrances, then abilities."""
    return tuple(sorted(edges, key=lambda edge: list(EDGE_KINDS).index(edge.kind)))


def with_severity(written: str) -> str:
    """A Hindrance's name, with the least severity that it comes in if none is written."""
    name, detail = split_name(written)
    if fold(detail) in _SEVERITIES:
        return f"{name} ({detail.title()})"
    if written.endswith(("(Minor)", "(Major)")):
        return written
    entry = library.look_up("edges", written)
    return f"{written} ({next(iter(read_severities(entry) if entry else ()), 'Minor')})"


def hindrance_forms() -> list[Edge]:
    """Every Hindrance in the library, at each of its severities."""
    forms = []
    for entry in library.entries("edges").values():
        with suppress(BadFileError, ValueError):  # `check` reports a fault in the user's library
            forms += [find_edge(f"{entry.text('name')} ({each})") for each in read_severities(entry)]
    return sorted(filter(None, forms), key=lambda edge: split_name(edge.name)[0])


def _titled(name: str, detail: str) -> str:
    if not detail:
        return name
    return f"{name} {detail}" if detail[0] in "+-−" else f"{name} ({detail})"


def _filled(edge: Edge, takes: str, detail: str) -> Edge:
    """The library's entry, with what was written in brackets after its name."""
    if keyword(takes) == "name":
        if not detail:
            raise ValueError(f'needs a name in brackets, as in "{edge.name} (…)"')
        edge = structs.replace(
            edge,
            effects=_with_word(edge.effects, fold(detail)),
            abilities=_with_word(edge.abilities, fold(detail)),
        )
    elif takes and detail:
        number = re.fullmatch(r"(?i)(?:pace )?([-+]?[0-9]{1,2})[\"″]?", detail.replace("−", "-"))
        if not number or (int(number[1]) < 0 and not edge.abilities):
            raise ValueError(f'needs a number from 0 to 99, as in "{edge.name} (2)"')
        effects = tuple(structs.replace(effect, value=int(number[1])) for effect in edge.effects)
        abilities = tuple(_with_number(ability, int(number[1])) for ability in edge.abilities)
        edge = structs.replace(edge, effects=effects, abilities=tuple(filter(None, abilities)))
    elif fold(detail) in _SEVERITIES:
        detail = detail.title()
    elif detail and (edge.effects or edge.abilities):
        raise ValueError(f'takes nothing after its name; write "{edge.name}"')
    kind = "hindrance" if fold(detail) in _SEVERITIES else edge.kind
    return structs.replace(edge, name=_titled(edge.name, detail), kind=kind)


def _with_word(value: Any, word: str) -> Any:
    """The same records, with the word in place of each {}."""
    if isinstance(value, Struct):
        return type(value)(**{key: _with_word(part, word) for key, part in structs.asdict(value).items()})
    if isinstance(value, tuple):
        return tuple(_with_word(part, word) for part in value)
    return value.replace("{}", word) if isinstance(value, str) else value


def _with_number(ability: Ability, number: int) -> Ability | None:
    """The number replaces each effect's `by`, or the uses of a free attack. None if that leaves no uses."""
    if ability.effects == (Strike(),):
        cost = structs.replace(ability.cost, per_round=number)
        return structs.replace(ability, cost=cost) if number > 0 else None
    effects = (structs.replace(each, by=number) if hasattr(each, "by") else each for each in ability.effects)
    return structs.replace(ability, effects=tuple(effects))


def read_weapon_abilities(weapon: TomlTable) -> tuple[Edge, ...]:
    """A weapon's abilities. Each is a name from the library, or a table."""
    found = []
    for number, item in enumerate(weapon.items("abilities"), 1):
        entry = weapon.child("ability", number, {"name": item} if isinstance(item, str) else item)
        edge = entry.parsed("name", find_edge) if isinstance(item, str) else read_edge(entry)
        if edge is None:
            raise entry.error(
                "", f"not in the library; {suggest(entry.text('name'), library.entries('edges'))}"
            )
        if any(each.on not in ATTACKER_TRIGGERS for each in edge.abilities) or any(
            each.on not in _WEAPON_STATS for each in edge.effects
        ):
            triggers, stats = ", ".join(ATTACKER_TRIGGERS), ", ".join(_WEAPON_STATS)
            raise entry.error("", f"a weapon's ability may only fire on {triggers}, or modify {stats}")
        found.append(structs.replace(edge, kind="ability"))
    return tuple(found)

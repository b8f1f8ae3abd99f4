"""Finds an Edge, Hindrance or ability from its name as a stat block writes it."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec import structs

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword
from game.content.savage.gear import read_edge
from game.content.savage.needs import read_severities
from game.rules.savage.character.sheet import EDGE_KINDS, Edge, EdgeKind

_DETAILED = re.compile(r"([^(]+?) ?(?:\((.*)\)|([-+−]?[0-9]+))")
_IMPROVED = ("imp", "imp.", "improved")
_SEVERITIES = ("minor", "major")
_OUTSIDE_A_FIGHT = ("Adaptable", "Natural Weapons", "Size")  # written elsewhere in a character


def split_name(written: str) -> tuple[str, str]:
    """The name, and the bracket or number that follows it."""
    written = " ".join(written.split())
    found = _DETAILED.fullmatch(written)
    name, detail = (found[1], (found[2] or found[3] or "").strip()) if found else (written, "")
    return re.sub(r"(?i)^imp\.? ", "Improved ", name).rstrip("!"), detail


def find_edge(written: str) -> Edge | None:
    """Raises ValueError for one whose bracket is missing or makes no sense."""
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
    """One that the library lacks, or cannot make sense of, is kept by name, as the kind it was listed as."""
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
    for entry in library.shelf("edges").values():
        with suppress(BadFileError, ValueError):  # `check` reports a fault in the user's library
            forms += [find_edge(f"{entry.text('name')} ({each})") for each in read_severities(entry)]
    return sorted(filter(None, forms), key=lambda edge: split_name(edge.name)[0])


def _titled(name: str, detail: str) -> str:
    if not detail:
        return name
    return f"{name} {detail}" if detail[0] in "+-−" else f"{name} ({detail})"


def _filled(edge: Edge, takes: str, detail: str) -> Edge:
    effects = edge.effects
    if keyword(takes) == "name":
        if not detail:
            raise ValueError(f'needs a name in brackets, as in "{edge.name} (…)"')
        effects = tuple(
            structs.replace(effect, when=_tags(effect.when, detail), of=_tags(effect.of, detail))
            for effect in effects
        )
    elif takes and detail:
        if not (number := re.fullmatch(r"(?i)(?:pace )?\+?([0-9]{1,2})[\"″]?", detail)):
            raise ValueError(f'needs a number from 0 to 99, as in "{edge.name} (2)"')
        effects = tuple(structs.replace(effect, value=int(number[1])) for effect in effects)
    elif fold(detail) in _SEVERITIES:
        detail = detail.title()
    elif detail and effects:
        raise ValueError(f'takes nothing after its name; write "{edge.name}"')
    kind = "hindrance" if fold(detail) in _SEVERITIES else edge.kind
    return Edge(_titled(edge.name, detail), edge.summary, effects, kind=kind)


def _tags(tags: tuple[str, ...], detail: str) -> tuple[str, ...]:
    return tuple(tag.replace("{}", fold(detail)) for tag in tags)

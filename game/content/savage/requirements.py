"""Reads what the library says of choosing an Edge, a Hindrance or a power."""

from typing import get_args

from game.content.reading.text import keyword
from game.content.reading.toml_table import TomlTable
from game.core.dice.notation import Die, parse_die
from game.rules.savage.character.advances import RANKS
from game.rules.savage.character.requirements import Needs, Repeat
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS

SEVERITIES = ("Minor", "Major")
_TRAITS = (*ATTRIBUTES, *SKILLS)
_REPEATS: tuple[Repeat, ...] = get_args(Repeat)


def read_rank(entry: TomlTable) -> int:
    return RANKS.index(entry.choice("rank", RANKS, RANKS[0]))


def read_needs(edge: TomlTable, weapon_skill: str = "fighting") -> Needs:
    """`weapon_skill` is that of the weapon which the Edge names, if it names one."""
    entry = edge.table("needs")
    traits: list[tuple[tuple[str, ...], Die]] = []
    for key in entry:
        if key == "weapon_skill":
            traits.append(((weapon_skill,), entry.parsed(key, parse_die)))
        elif key not in ("rank", "edges"):
            names = tuple(entry.match("", word, _TRAITS) for word in keyword(key).split("_or_"))
            traits.append((names, entry.parsed(key, parse_die)))
    entry.words("edges", "Block")
    edges = tuple(
        entry.child("edge", n, {"name": e}).text("name") for n, e in enumerate(entry.items("edges"), 1)
    )
    return Needs(read_rank(entry), tuple(traits), edges, edge.choice("repeat", _REPEATS, "never"))


def read_severities(edge: TomlTable) -> list[str]:
    """Those that a Hindrance comes in; none for anything else."""
    return [edge.match("hindrance", word, SEVERITIES) for word in edge.items("hindrance")]


def read_powers_granted(edge: TomlTable) -> int:
    return edge.whole("powers", 0, most=9)


def read_funds(edge: TomlTable) -> tuple[float, Die | None]:
    """What it multiplies the starting funds by, and the Wealth die that it gives."""
    return edge.number("funds", 1.0, 0, 1000), edge.parsed("wealth", parse_die) if "wealth" in edge else None


def check_requirements(edge: TomlTable) -> None:
    for read in (read_needs, read_severities, read_powers_granted, read_funds):
        read(edge)

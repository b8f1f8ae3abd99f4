"""Reads the requirements and benefits that matter when an Edge, a Hindrance or a power is chosen."""

from game.content.reading.structs import read_value
from game.content.reading.text import keyword
from game.content.reading.toml_table import TomlTable
from game.core.dice.notation import Die, parse_die
from game.core.schema import Name
from game.rules.savage.character.advances import RANKS
from game.rules.savage.character.requirements import Needs, Repeat
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS

SEVERITIES = ("Minor", "Major")
_TRAITS = (*ATTRIBUTES, *SKILLS)


def read_rank(entry: TomlTable) -> int:
    return RANKS.index(entry.choice("rank", RANKS, RANKS[0]))


def read_needs(edge: TomlTable, weapon_skill: str = "fighting") -> Needs:
    """An Edge's requirements. `weapon_skill` is the skill of the weapon that it names, if any."""
    entry = edge.table("needs")
    traits: list[tuple[tuple[str, ...], Die]] = []
    for key in entry:
        if key == "weapon_skill":
            traits.append(((weapon_skill,), entry.parsed(key, parse_die)))
        elif key not in ("rank", "edges"):
            names = tuple(entry.match("", word, _TRAITS) for word in keyword(key).split("_or_"))
            traits.append((names, entry.parsed(key, parse_die)))
    edges = read_value(entry, "edges", tuple[Name, ...], ())
    return Needs(read_rank(entry), tuple(traits), edges, read_value(edge, "repeat", Repeat, "never"))


def read_severities(edge: TomlTable) -> list[str]:
    """The severities that a Hindrance comes in; none for anything else."""
    return [edge.match("hindrance", word, SEVERITIES) for word in edge.items("hindrance")]


def read_powers_granted(edge: TomlTable) -> int:
    return edge.whole("powers", 0, most=9)


def read_funds(edge: TomlTable) -> tuple[float, Die | None]:
    """What the Edge multiplies the starting funds by, and the Wealth die that it gives."""
    return edge.number("funds", 1.0, 0, 1000), read_value(edge, "wealth", Die)


def check_requirements(edge: TomlTable) -> None:
    for read in (read_needs, read_severities, read_powers_granted, read_funds):
        read(edge)

"""Abilities written in TOML, and the examples in the manual."""

import re
from pathlib import Path

from msgspec.structs import replace

from game.content.reading.toml_table import parse_toml
from game.content.savage.abilities import read_edge

PAGE = (Path(__file__).parents[2] / "docs" / "reference" / "abilities.md").read_text(encoding="utf-8")
TABLES = parse_toml(Path("abilities.md"), "\n".join(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)))
EXAMPLES = {key: read_edge(TABLES.table(key)) for key in TABLES if "points" not in TABLES.table(key)}


def ability(toml, name="Knack"):
    return read_edge(parse_toml(Path("edges.toml"), f'name = "{name}"\n{toml}'))


def having(character, *edges):
    """Each is an Edge, or the id of an example."""
    return replace(character, edges=(*character.edges, *(EXAMPLES.get(edge, edge) for edge in edges)))

"""Reads and writes an Edge, a Hindrance or a creature's ability."""

from typing import Any

from game.content.reading.structs import keys_of, read_struct, read_value, write_struct
from game.content.reading.toml_table import TomlTable
from game.content.savage.ability_checks import check_ability, check_effect, is_constant
from game.content.savage.requirements import check_requirements
from game.content.savage.short_form import expanded, read_short, write_short
from game.rules.savage.abilities.edges import as_effect
from game.rules.savage.abilities.vocabulary import Ability, AnyEffect, Passive
from game.rules.savage.character.sheet import Edge, EdgeKind, Effect

_EDGE_KEYS = (
    "name",
    "summary",
    "abilities",
    "takes",
    "needs",
    "repeat",
    "powers",
    "hindrance",
    "funds",
    "wealth",
)


def _read_ability(entry: TomlTable, also: tuple[str, ...] = ()) -> Ability:
    ability = read_struct(entry, Ability, also=also)
    check_ability(entry, ability)
    return ability


def _read_passive(entry: TomlTable) -> Effect:
    if "do" not in entry and "stat" not in entry:
        return read_short(entry)
    effect = read_value(entry, "", AnyEffect)
    check_effect(entry, effect, (), passive=True)
    return as_effect(effect)


def read_edge(entry: TomlTable) -> Edge:
    """The table may be one ability itself, and may list more. One that `takes` a word is left unfilled."""
    entry.allow((*_EDGE_KEYS, *keys_of(Ability)))
    check_requirements(entry)
    entry.need("name")
    entry.choice("takes", ("name", "number"), None)
    if any(key in entry for key in keys_of(Ability) if key != "effects"):
        effects, abilities = expanded(())
        abilities += (_read_ability(entry, _EDGE_KEYS),)
    else:
        effects, abilities = expanded(map(_read_passive, entry.tables("effects")))
    abilities += tuple(map(_read_ability, entry.tables("abilities")))
    constant = (effect for ability in abilities if is_constant(ability) for effect in ability.effects)
    effects += tuple(as_effect(effect) for effect in constant if isinstance(effect, Passive))
    kind: EdgeKind = "hindrance" if "hindrance" in entry else "edge" if "needs" in entry else "ability"
    abilities = tuple(ability for ability in abilities if not is_constant(ability))
    return Edge(entry.text("name"), entry.text("summary"), effects, kind=kind, abilities=abilities)


def edge_table(edge: Edge) -> dict[str, Any]:
    """The table that `read_edge` reads as this Edge. The list that holds it gives its kind."""
    table = {
        "summary": edge.summary,
        "effects": [write_short(effect) for effect in edge.effects],
        "abilities": [write_struct(ability) for ability in edge.abilities],
    }
    return {"name": edge.name} | {key: value for key, value in table.items() if value}

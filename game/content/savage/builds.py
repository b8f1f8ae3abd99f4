"""The [build] table of a character file: the choices that made it."""

from msgspec.structs import replace

from game.content.reading.structs import limits_of, read_struct, read_value
from game.content.reading.text import keyword
from game.content.reading.toml_table import TomlTable
from game.content.savage.ancestries import ancestry_table, read_ancestry
from game.content.savage.character_writing import Written
from game.content.savage.characters import read_powers, read_traits
from game.content.savage.edge_names import edge_named, find_edge, with_severity
from game.content.savage.powers import power_table
from game.rules.savage.character.advances import Advance
from game.rules.savage.character.creation import (
    SKILL_POINTS,
    TRAITS,
    Ancestry,
    Build,
    die_at,
    kit_of,
    rung_of,
)
from game.rules.savage.character.sheet import ATTRIBUTES, Character, Edge

MOST_ADVANCES, MOST_DOLLARS = limits_of(Build, "earned")[1], limits_of(Build, "other_gear")[1]
_MOST_CHOICES = 99
_FLAGS = ("wealth", "encumbrance", "armor_weighs")


def read_build(file: TomlTable, character: Character) -> Build:
    """Reads a build, even one that breaks the rules. `character` is what the rest of the file says."""
    entry = file.table("build")
    for key in ("hindrances", "edges", "powers", "advances"):
        if len(entry.items(key)) > _MOST_CHOICES:
            raise entry.error(key, f"past the limit of {_MOST_CHOICES}")
    ancestry = read_ancestry(entry)
    build = read_struct(
        entry,
        Build,
        {"kit": without_inborn(kit_of(character), ancestry)},
        also=("attributes", "skills"),
        ancestry=lambda _: ancestry,
        hindrances=lambda _: tuple(
            _edge(entry, "hindrances", with_severity(n)) for n in _names(entry, "hindrances")
        ),
        steps=lambda _: _steps(entry, ancestry),
        edges=lambda _: tuple(_edge(entry, "edges", name) for name in _names(entry, "edges")),
        powers=read_powers,
        advances=lambda _: tuple(map(_read_advance, entry.tables("advances"))),
    )
    if build.skill_points not in SKILL_POINTS:
        raise entry.wrong("skill_points", " or ".join(map(str, SKILL_POINTS)))
    return replace(build, bought={kind: count for kind, count in build.bought.items() if count})


def without_inborn(kit: Character, ancestry: Ancestry) -> Character:
    """The kit without the ancestry's natural weapons, which are listed last."""
    count = len(kit.weapons) - len(ancestry.weapons)
    return replace(kit, weapons=kit.weapons[:count]) if kit.weapons[count:] == ancestry.weapons else kit


def _steps(entry: TomlTable, ancestry: Ancestry) -> dict[str, int]:
    steps = {}
    for trait, die in read_traits(entry).items():
        if die_at(rung_of(die)) != die or rung_of(die) < ancestry.start(trait):
            raise entry.table("attributes" if trait in ATTRIBUTES else "skills").wrong(
                keyword(trait), f"a step from {die_at(ancestry.start(trait) or 1)} up"
            )
        steps[trait] = rung_of(die) - ancestry.start(trait)
    return {trait: count for trait, count in steps.items() if count}


def _names(entry: TomlTable, key: str) -> tuple[str, ...]:
    names: tuple[str, ...] = read_value(entry, key, tuple[str, ...], ())
    return names


def _edge(entry: TomlTable, key: str, name: str) -> Edge:
    try:
        return find_edge(name) or edge_named(name)
    except ValueError as error:
        raise entry.error(key, f"{name} {error}") from None


def _read_advance(entry: TomlTable) -> Advance:
    entry.allow(("traits", "edge", "powers", "remove", "lessen"))
    if sum(key in entry for key in ("traits", "edge", "remove", "lessen")) != 1:
        raise entry.error("", 'give one of "traits", "edge", "remove" and "lessen"')
    if "edge" in entry:
        return Advance(edge=_edge(entry, "edge", entry.text("edge")), powers=read_powers(entry))
    if "traits" in entry:
        return Advance(tuple(entry.match("traits", word, TRAITS) for word in entry.items("traits")))
    key = "remove" if "remove" in entry else "lessen"
    name = _edge(entry, key, with_severity(entry.text(key))).name
    if key == "remove":
        return Advance(hindrance=name, cost=1 + name.endswith("(Major)"))
    return Advance(hindrance=name, lessened=_edge(entry, key, name.replace("(Major)", "(Minor)")))


def build_table(build: Build) -> Written:
    dice = {keyword(trait): str(die_at(build.rung(trait))) for trait in TRAITS if build.steps.get(trait)}
    table = {
        "concept": build.concept.strip(),
        "ancestry": ancestry_table(build.ancestry),
        "skill_points": build.skill_points,
        **{key: getattr(build, key) for key in _FLAGS},
        "hindrances": [edge.name for edge in build.hindrances],
        "bought": build.bought,
        "attributes": {name: dice.pop(name) for name in ATTRIBUTES if name in dice},
        "skills": dict(sorted(dice.items())),
        "edges": [edge.name for edge in build.edges],
        "powers": [power_table(power) for power in build.powers],
        **{key: getattr(build, key) for key in ("other_gear", "made_with", "earned")},
        "advances": [_advance_table(advance) for advance in build.advances],
    }
    return {key: value for key, value in table.items() if value}


def _advance_table(advance: Advance) -> Written:
    if advance.edge:
        powers = [power_table(power) for power in advance.powers]
        return {"edge": advance.edge.name} | ({"powers": powers} if powers else {})
    if advance.hindrance:
        return {"lessen" if advance.lessened else "remove": advance.hindrance}
    return {"traits": list(advance.traits)}

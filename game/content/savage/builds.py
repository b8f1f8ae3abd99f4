"""The [build] table of a character file: the choices that made it."""

from msgspec.structs import replace

from game.content.reading.text import keyword
from game.content.reading.toml_table import TomlTable
from game.content.savage.ancestries import ancestry_table, read_ancestry
from game.content.savage.character_writing import Written, power_table
from game.content.savage.characters import read_dice, read_powers
from game.content.savage.edge_names import edge_named, find_edge, with_severity
from game.rules.savage.character.advances import Advance
from game.rules.savage.character.creation import (
    PRICES,
    SKILL_POINTS,
    TRAITS,
    Ancestry,
    Build,
    die_at,
    kit_of,
    rung_of,
)
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS, Character, Edge

MOST_ADVANCES, MOST_DOLLARS = 99, 1_000_000
_MOST_CHOICES = 99
_FLAGS = ("wealth", "encumbrance", "armor_weighs")
_KEYS = {*Build.__struct_fields__, "attributes", "skills"} - {"kit", "steps"}


def read_build(file: TomlTable, character: Character) -> Build:
    """`character` is what the rest of the file says. A build that breaks the rules is read all the same."""
    entry = file.table("build")
    entry.allow(_KEYS)
    for key in ("hindrances", "edges", "powers", "advances"):
        if len(entry.items(key)) > _MOST_CHOICES:
            raise entry.error(key, f"past the limit of {_MOST_CHOICES}")
    ancestry, bought = read_ancestry(entry), entry.table("bought")
    bought.allow(PRICES)
    if entry.whole("skill_points", SKILL_POINTS[0]) not in SKILL_POINTS:
        raise entry.wrong("skill_points", " or ".join(map(str, SKILL_POINTS)))
    wealth, encumbrance, armor_weighs = map(entry.flag, _FLAGS)
    return Build(
        without_inborn(kit_of(character), ancestry),
        ancestry,
        concept=entry.text("concept"),
        hindrances=tuple(_edge(entry, "hindrances", with_severity(n)) for n in _names(entry, "hindrances")),
        bought={kind: count for kind in bought if (count := bought.whole(kind, 0))},
        steps=_steps(entry, "attributes", ATTRIBUTES, ancestry)
        | _steps(entry, "skills", (*SKILLS,), ancestry),
        edges=tuple(_edge(entry, "edges", name) for name in _names(entry, "edges")),
        powers=read_powers(entry),
        other_gear=entry.whole("other_gear", 0, most=MOST_DOLLARS),
        made_with=entry.whole("made_with", 0, most=MOST_ADVANCES),
        earned=entry.whole("earned", 0, most=MOST_ADVANCES),
        advances=tuple(map(_read_advance, entry.tables("advances"))),
        skill_points=entry.whole("skill_points", SKILL_POINTS[0]),
        wealth=wealth,
        encumbrance=encumbrance,
        armor_weighs=armor_weighs,
    )


def without_inborn(kit: Character, ancestry: Ancestry) -> Character:
    """The ancestry's natural weapons follow all that was bought."""
    count = len(kit.weapons) - len(ancestry.weapons)
    return replace(kit, weapons=kit.weapons[:count]) if kit.weapons[count:] == ancestry.weapons else kit


def _steps(entry: TomlTable, key: str, traits: tuple[str, ...], ancestry: Ancestry) -> dict[str, int]:
    steps = {}
    for trait, die in read_dice(entry.table(key), traits).items():
        if die_at(rung_of(die)) != die or rung_of(die) < ancestry.start(trait):
            raise entry.table(key).wrong(
                keyword(trait), f"a step from {die_at(ancestry.start(trait) or 1)} up"
            )
        steps[trait] = rung_of(die) - ancestry.start(trait)
    return {trait: count for trait, count in steps.items() if count}


def _names(entry: TomlTable, key: str) -> list[str]:
    return [entry.child(key, n, {"name": item}).text("name") for n, item in enumerate(entry.items(key), 1)]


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

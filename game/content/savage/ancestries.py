"""Ancestries, shipped or composed, and the abilities that they are composed of."""

from contextlib import suppress
from functools import cache

from game.content.library import library
from game.content.reading.bundled import ASSETS
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.savage.abilities import read_edge
from game.content.savage.edge_names import find_edge, hindrance_forms
from game.content.savage.gear import read_weapon
from game.rules.savage.character.creation import Ability, Ancestry, hindrance_worth
from game.rules.savage.character.sheet import ATTRIBUTES, CORE_SKILLS, Edge

MOST_POINTS = 9  # of one ability, either way


@cache
def _file() -> TomlTable:
    return open_toml(ASSETS / "data" / "ancestries.toml")


def _listed(entry: TomlTable) -> Ability:
    name, summary = entry.text("name"), entry.text("summary")
    if "effects" in entry:
        written = {key: entry.raw(key) for key in ("name", "summary", "effects")}
        edge: Edge | None = read_edge(TomlTable(entry.file, entry.place, written))
    else:
        edge = None if "size" in entry or "weapon" in entry else find_edge(name)
    return Ability(
        name,
        entry.whole("points", 0, -MOST_POINTS),
        summary or (edge.summary if edge else ""),
        edge,
        free_edges=entry.whole("free_edges", 0),
        size=entry.whole("size", 0, -1),
        weapon=read_weapon(entry.table("weapon")) if "weapon" in entry else None,
        most=entry.whole("most", 1),
    )


def abilities() -> dict[str, Ability]:
    """Every ability that an ancestry may have, by name."""
    found = [_listed(entry) for entry in _file().tables("ability")]
    for trait in (*ATTRIBUTES, *CORE_SKILLS):
        summary = f"{trait.title()} starts at d6, and may reach d12+1."
        found.append(Ability(f"{trait.title()} d6", 1 + (trait in ATTRIBUTES), summary, trait=trait))
    found.sort(key=lambda ability: ability.points < 0)
    found += [Ability(edge.name, -hindrance_worth(edge), edge.summary, edge) for edge in hindrance_forms()]
    return {ability.name: ability for ability in found}


def own_ability(name: str, points: int, summary: str = "Played at the table.") -> Ability:
    return Ability(name, points, summary, Edge(name, summary, kind="ability"))


def shipped_ancestries() -> dict[str, Ancestry]:
    table, known = _file().table("ancestry"), abilities()
    return {word: _read(table.table(word), known) for word in table}


def ancestries() -> list[Ancestry]:
    """The shipped ancestries, then those composed for the user's characters."""
    found = list(shipped_ancestries().values())
    for entry in library.entries("characters").values():
        with suppress(BadFileError):
            if isinstance(entry.table("build").raw("ancestry"), dict):
                found.append(read_ancestry(entry.table("build")))
    return list(dict.fromkeys(found))


def read_ancestry(build: TomlTable) -> Ancestry:
    if isinstance(build.raw("ancestry"), dict):
        return _read(build.table("ancestry"), abilities())
    shipped = shipped_ancestries()
    return shipped[build.choice("ancestry", shipped, "human")]


def _read(entry: TomlTable, known: dict[str, Ability]) -> Ancestry:
    entry.allow(("name", "abilities"))
    found = []
    for number, item in enumerate(entry.items("abilities"), 1):
        if isinstance(item, str):
            names = {name.replace("−", "-"): name for name in known}
            found.append(known[names[entry.match("abilities", item.replace("−", "-"), names)]])
            continue
        own = entry.child("ability", number, item)
        own.allow(("name", "points"))
        own.need("name", "points")
        found.append(own_ability(own.text("name"), own.whole("points", 0, -MOST_POINTS, MOST_POINTS)))
    return Ancestry(entry.text("name") or "Unnamed", tuple(found))


def ancestry_table(ancestry: Ancestry) -> object:
    for word, shipped in shipped_ancestries().items():
        if shipped == ancestry:
            return word
    known = abilities()
    listed = [
        each.name if known.get(each.name) == each else {"name": each.name, "points": each.points}
        for each in ancestry.abilities
    ]
    return {"name": ancestry.name, "abilities": listed}

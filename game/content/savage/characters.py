"""Reads a character: a table, a file, or a library id."""

from msgspec import structs

from game.content.library import library
from game.content.library.temperaments import read_temperament
from game.content.library.tokens import read_picture
from game.content.reading.bundled import miniatures
from game.content.reading.errors import suggest
from game.content.reading.text import fold, keyword, printable, shown
from game.content.reading.toml_table import TomlTable
from game.content.savage.abilities import read_edge
from game.content.savage.edge_names import edge_named, find_edge, in_order, split_name
from game.content.savage.gear import read_armor, read_shield, read_weapon, read_weight
from game.content.savage.powers import read_power
from game.core.dice.notation import Die, parse_die
from game.rules.savage.character.sheet import (
    ATTRIBUTES,
    CORE_SKILLS,
    SKILLS,
    Character,
    Edge,
    EdgeKind,
    Power,
    Weapon,
)

_EDGE_LISTS: dict[str, EdgeKind] = {"edges": "edge", "hindrances": "hindrance", "abilities": "ability"}
_KEYS = {*Character.__struct_fields__, *_EDGE_LISTS, "format", "attributes", "skills"} - {"traits"}
_KEYS |= {"picture", "build", "rules"}


def read_character(entry: TomlTable, unnamed: str = "") -> Character:
    """One with no name is called `unnamed`, or else after its file."""
    entry.allow(_KEYS)
    name = entry.text("name") or unnamed or printable(entry.file.stem).strip() or "Unnamed"
    weapons = tuple(map(read_weapon, gear_entries(entry, "weapons", "weapons")))
    character = Character(
        name=name,
        traits=_read_traits(entry),
        wild_card=entry.flag("wild_card"),
        size=entry.whole("size", 0, -4, 30),
        armor=entry.whole("armor", 0),
        parry=entry.whole("parry", None),
        toughness=entry.whole("toughness", None, -9, 199),
        pace=entry.whole("pace", None),
        running=entry.parsed("running", parse_die).sides if "running" in entry else None,
        footprint=entry.whole("footprint", None, 1, 12),
        miniature=_read_look(entry, weapons),
        edges=in_order(
            _read_edge(entry, noun, number, item, weapons)
            for key, noun in _EDGE_LISTS.items()
            for number, item in enumerate(entry.items(key), 1)
        ),
        weapons=weapons,
        shield=read_shield(gear_entry(entry, "shields", 1, entry.raw("shield")))
        if "shield" in entry
        else None,
        worn=tuple(map(read_armor, gear_entries(entry, "worn", "armor"))),
        off_hand=_read_off_hand(entry, weapons),
        load=read_weight(entry, "load"),
        mount=entry.flag("mount"),
        powers=read_powers(entry),
        power_points=entry.whole("power_points", None, most=999),
        temperament=read_temperament(entry),
        notes=read_notes(entry),
        advances=entry.whole("advances", 0),
        taken_this_rank=entry.words("taken_this_rank", "attribute"),
        maximums=read_dice(entry.table("maximums"), (*ATTRIBUTES, *SKILLS)),
    )
    arcane = any(effect.on == "arcane" for edge in character.edges for effect in edge.effects)
    if character.powers and not arcane and character.power_points is None:
        entry.warn('it has powers but no Power Points; give it an Arcane Background, or "power_points"')
    return character


def _read_traits(entry: TomlTable) -> dict[str, Die]:
    traits = dict.fromkeys(ATTRIBUTES, Die(6)) | dict.fromkeys(CORE_SKILLS, Die(4))
    for key, known in (("attributes", ATTRIBUTES), ("skills", tuple(SKILLS))):
        traits |= read_dice(entry.table(key), known)
    return traits


def read_dice(table: TomlTable, traits: tuple[str, ...]) -> dict[str, Die]:
    table.allow([keyword(name) for name in traits])
    return {name: table.parsed(keyword(name), parse_die) for name in traits if keyword(name) in table}


def read_notes(entry: TomlTable) -> tuple[str, ...]:
    notes = entry.raw("notes")
    lines = notes.splitlines() if isinstance(notes, str) else entry.items("notes")
    return tuple(
        filter(None, (entry.child("note", n, {"text": line}).text("text") for n, line in enumerate(lines, 1)))
    )


def _read_look(entry: TomlTable, weapons: tuple[Weapon, ...]) -> str:
    miniature = entry.choice("miniature", miniatures(), None) or _likely_miniature(entry, weapons)
    return read_picture(entry, "picture") if "picture" in entry else miniature


def read_powers(entry: TomlTable) -> tuple[Power, ...]:
    return tuple(map(read_power, gear_entries(entry, "powers", "powers")))


def gear_entries(entry: TomlTable, key: str, shelf: library.Shelf) -> list[TomlTable]:
    return [gear_entry(entry, shelf, number, item) for number, item in enumerate(entry.items(key), 1)]


def gear_entry(entry: TomlTable, shelf: library.Shelf, number: int, item: object) -> TomlTable:
    noun = library.noun_of(shelf)
    if isinstance(item, str):
        return library.fetch(shelf, item, entry, f"{noun} {number}")
    return entry.child(noun, number, item)


def _places_of(word: str, weapons: tuple[Weapon, ...]) -> list[int]:
    """Where the weapons with that name, or else that library id, are in the list."""
    listed = library.look_up("weapons", word)
    for name in (word, str(listed.raw("name")) if listed else word):
        if places := [place for place, weapon in enumerate(weapons) if keyword(weapon.name) == keyword(name)]:
            return places
    return []


def _read_off_hand(entry: TomlTable, weapons: tuple[Weapon, ...]) -> int | None:
    if "off_hand" not in entry:
        return None
    word = entry.text("off_hand")
    if not (places := _places_of(word, weapons)):
        names = (weapon.name for weapon in weapons)
        raise entry.error("off_hand", f"it has no weapon {shown(word)}; {suggest(word, names)}")
    if weapons[places[-1]].natural:
        raise entry.error("off_hand", f"{shown(word)} is a natural weapon, which is not held")
    if places == [0]:
        raise entry.error("off_hand", f"{shown(word)} is in its main hand; list it twice for a pair")
    return next(place for place in places if place)


def _read_edge(
    entry: TomlTable, noun: EdgeKind, number: int, item: object, weapons: tuple[Weapon, ...]
) -> Edge:
    """One that the library lacks is kept by name, so that any character can be fielded."""
    if not isinstance(item, str):
        table = entry.child(noun, number, item)
        if "takes" in table:
            raise table.error("takes", "is only for a library's entry; write its effects out here")
        return structs.replace(read_edge(table), kind=noun)
    written = entry.child(noun, number, {"name": item}).text("name")
    title = f"the {'ability' if noun == 'ability' else noun.title()} {shown(written)}"
    name, detail = split_name(written)
    try:
        edge = find_edge(written)
    except ValueError as error:
        entry.warn(f"{title} has no effect: it {error}")
        return edge_named(written, noun)
    if edge is None:
        library.require_sound("edges")
        entry.warn(f"{title} is not in the library, and has no effect")
        return edge_named(written, noun)
    if keyword(name) == "size" and not edge.effects and "size" not in entry:
        entry.warn(f'{title} has no effect: give "size" as a key')
    if detail and any(f"weapon:{fold(detail)}" in effect.when for effect in edge.effects):
        if places := _places_of(detail, weapons):  # the tag must have the weapon's own spelling
            return find_edge(f"{name} ({weapons[places[0]].name})") or edge
        entry.warn(f"{title} names none of its weapons")
    return edge


def _likely_miniature(entry: TomlTable, weapons: tuple[Weapon, ...]) -> str:
    if named := [word for word in keyword(entry.text("name")).split("_") if word in miniatures()]:
        return named[0]
    if entry.whole("size", 0, -4, 30) >= 4:
        return "ogre"
    weapon = next(iter(weapons), None)
    if weapon is None:
        return "adventurer"
    if weapon.template:
        return "flamer" if weapon.range is None else "alchemist"
    if weapon.range:
        return "ranger" if "bow" in weapon.name.lower() else "trooper" if weapon.two_handed else "gunman"
    return "wolf" if weapon.natural else "pikeman" if weapon.reach else "knight"

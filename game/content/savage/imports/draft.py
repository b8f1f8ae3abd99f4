"""The draft that every importer fills in, and how it becomes a character with nothing counted twice."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword, printable
from game.content.reading.toml_table import FORMAT, TomlTable
from game.content.savage.characters import read_character
from game.content.savage.edge_names import find_edge
from game.content.savage.imports.export import sections_of, sheet_pace
from game.content.savage.imports.miniatures import fitting_miniature
from game.content.savage.imports.phrases import bracketed, capital, flat, plain
from game.core.dice.notation import parse_die
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import armor_at
from game.rules.savage.character.sheet import ARCANE_SKILLS, ATTRIBUTES, SKILLS, Character
from game.rules.savage.character.stats import sheet_parry, toughness, wounds_stood

Fields = dict[str, Any]

_LONGEST_NOTE = 1000
_LONGEST_NAME = 200
_TRAITS = {keyword(name): keyword(name) for name in (*ATTRIBUTES, *SKILLS)}
_TRAITS |= {name[:3]: name for name in ATTRIBUTES}
_NOUNS = {"edges": "Edge", "hindrances": "Hindrance", "abilities": "Ability"}
_SPELLINGS = (
    (r"^(?:AB|Arcane Background) ?[-–—:(] ?([^()]+)\)?$", r"Arcane Background (\1)"),
    (r"^(Trademark Weapon) ?[-–—:] ?(.+)", r"\1 (\2)"),
    (r"^(.+), (?:Imp\.?|Improved)$", r"Improved \1"),
    (r" (&|'?n'?) ", " and "),
    (r"^Counter[- ]attack", "Counterattack"),
)


@dataclass(frozen=True)
class Imported:
    character: Character
    table: Fields  # as a character file holds it
    source: str
    understood: tuple[tuple[str, str], ...]  # headings, and what is under each
    kept: tuple[str, ...]  # what has no effect, and is only a note
    warnings: tuple[str, ...]  # what had to be assumed


@dataclass
class Draft:
    source: str
    name: str = ""
    wild_card: bool = False
    given: Fields = field(default_factory=dict)  # keys that go into the table as they are
    lists: dict[str, list[Any]] = field(default_factory=dict)
    traits: dict[str, str] = field(default_factory=dict)
    size: int | None = None  # with its Edges
    armor: int | None = None  # the torso's total, where the sheet gives one
    hide: int = 0  # natural armour
    suit: int = 0  # the best armour that names no locations
    bonuses: dict[str, int] = field(default_factory=dict)  # to figures that have to be worked out
    stated: dict[str, int | None] = field(default_factory=dict)  # what the sheet holds but does not settle
    notes: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add(self, key: str, item: object) -> None:
        self.lists.setdefault(key, []).append(item)

    def remark(self, text: str) -> None:
        """Adds a note that describes something which was understood."""
        self.notes += textwrap.wrap(flat(printable(text)), _LONGEST_NOTE)

    def keep(self, text: str) -> None:
        self.remark(text)
        self.kept += textwrap.wrap(flat(printable(text)), _LONGEST_NOTE)

    def warn(self, text: str) -> None:
        self.warnings.append(printable(text))

    def trait(self, name: str, die: str) -> None:
        key = _TRAITS.get(keyword(name))
        try:
            written = plain(str(parse_die(plain(die))))
        except ValueError:
            key = None
        if key and self.traits.setdefault(key, written) == written:
            return
        self.keep(f"Skill: {name} {die}")

    def edge(self, key: str, written: str) -> None:
        """Adds an Edge. One that the library lacks stays on the sheet by name, with no effect."""
        name, (bare, detail) = known_edge(written), bracketed(written)
        severity = re.match(r"(?i)(minor|major)\b", detail)
        if name is None and detail and key != "abilities":
            name = known_edge(f"{bare} ({severity[0]})" if severity else bare)
            if name:
                self.keep(f"{_NOUNS[key]}: {written}")
        if name is None and (name := known_edge(re.sub(r"(?i)^imp(roved|\.)? ", "", written))):
            self.keep(f"{_NOUNS[key]}: {written}")  # it has the lesser Edge too, which works
        if name is None:
            self.kept.append(printable(f"{_NOUNS[key]}: {written[:_LONGEST_NOTE]}"))
        elif name in self._edges() and keyword(name) not in ("power_points", "new_powers"):
            return  # a sheet may list it both as an Edge and as an ability
        if len(written) <= _LONGEST_NAME:
            self.add(key, name or capital(written))
        else:
            self.remark(written)

    def _edges(self) -> list[str]:
        return [name for key in _NOUNS for name in self.lists.get(key, [])]

    def finish(self, file: Path, place: str) -> Imported:
        if not self.name:
            self.warn("no name was found")
        self._match_trademarks()
        table: Fields = {"format": FORMAT, "name": printable(self.name).strip() or "Unnamed"}
        table |= {"wild_card": self.wild_card, "size": 0, "armor": self._armor(), **self.given}
        table["attributes"] = {name: self.traits[name] for name in ATTRIBUTES if name in self.traits}
        table["skills"] = {name: die for name, die in self.traits.items() if name not in ATTRIBUTES}
        table |= {key: items for key, items in self.lists.items() if items}
        if self.notes:
            table["notes"] = list(dict.fromkeys(self.notes))
        if self.size is not None:
            table["size"] = self.size - amount(read_character(TomlTable(file, place, table)), "size")
        character = read_character(TomlTable(file, place, table))
        for key, derive in (("pace", sheet_pace), ("parry", sheet_parry), ("toughness", toughness)):
            table.setdefault(key, derive(character) + self.bonuses.get(key, 0))
        table.setdefault("miniature", fitting_miniature(character))
        entry = TomlTable(file, place, table)
        character = read_character(entry)
        self.warnings += [
            note.removeprefix(f"{place}: ")
            for note in entry.warnings
            if "names none" in note or "Power Points" in note
        ]
        if character.powers and not any(skill in character.traits for skill in ARCANE_SKILLS):
            self.warn("it has powers but no arcane skill, so it casts unskilled")
        self._compare(character)
        kept, warnings = (tuple(dict.fromkeys(lines)) for lines in (self.kept, self.warnings))
        working = replace(character, edges=tuple(edge for edge in character.edges if known_edge(edge.name)))
        return Imported(character, table, self.source, tuple(sections_of(working)), kept, warnings)

    def _match_trademarks(self) -> None:
        """The Edge may say "Glock" where the gear says "Glock (9mm)"."""
        names, edges = (
            [weapon["name"] for weapon in self.lists.get("weapons", [])],
            self.lists.get("edges", []),
        )
        for place, (edge, weapon) in enumerate(map(bracketed, edges)):
            fitting = [name for name in names if fold(weapon) in fold(name)]
            if edge == "Trademark Weapon" and weapon and fitting:
                edges[place] = f"{edge} ({min(fitting, key=len)})"

    def _compare(self, character: Character) -> None:
        ours = {"Parry": sheet_parry(character), "Toughness": toughness(character)}
        if character.wild_card:
            ours |= {"Wounds": wounds_stood(character), "Bennies": 3 + amount(character, "bennies")}
        for word, stated in self.stated.items():
            if stated and ours.get(word, stated) != stated:
                self.warn(f"the file holds {word} {stated}, but the rules give {ours[word]}, which is used")

    def _armor(self) -> int:
        """The armour that covers every location. It is subtracted from the pieces that add to it."""
        worn = self.lists.get("worn", [])
        for piece in worn:
            piece["armor"] = max(0, piece["armor"] - self.suit)
        torso = armor_at(read_character(TomlTable(Path(), "", {"name": "Worn", "worn": worn})), "torso")
        return self.hide + self.suit if self.armor is None else max(0, self.armor - torso)


def known_edge(written: str) -> str | None:
    """The library's name for an Edge, or None if the library lacks it."""
    for pattern, spelling in _SPELLINGS:
        written = re.sub(pattern, spelling, written, flags=re.IGNORECASE)
    try:
        edge = find_edge(written) if len(written) <= _LONGEST_NAME else None
    except ValueError:
        return None
    return edge.name if edge else None


def fault_in(read: Callable[[TomlTable], object], fields: Fields) -> str:
    """Why a character file would refuse this table, if it would."""
    try:
        read(TomlTable(Path(), "", fields))
    except BadFileError as error:
        return ": ".join(part for part in (error.place, error.cause) if part)
    return ""

"""The library's characters, as a list to choose from."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.content import library
from game.content.characters import read_character
from game.content.entries import Entry, open_toml
from game.content.errors import BadFileError
from game.content.text import fold, keyword, printable
from game.rules.savage.character import Character
from game.rules.savage.stats import footprint


class Listing(NamedTuple):
    id: str
    name: str
    character: Character | None  # None if the user's entry has a fault
    file: Path
    entry: Entry | None = None
    footprint: int = 1
    summary: str = ""  # or the fault

    @property
    def miniature(self) -> str:
        return self.character.miniature if self.character else ""

    @property
    def is_own(self) -> bool:
        return not self.file.is_relative_to(library.SHIPPED)

    @property
    def has_own_file(self) -> bool:
        return self.file.parent.parent == library.characters_folder().parent

    def matches(self, search: str) -> bool:
        edges = " ".join(edge.name for edge in self.character.edges) if self.character else ""
        text = fold(f"{self.id} {self.name} {self.summary} {edges}")
        return all(word in text for word in fold(search).split())


def roster() -> tuple[Listing, ...]:
    """The user's first. It is the same tuple until their library changes."""
    return _roster(library.stamps())


@lru_cache(maxsize=1)
def _roster(stamps: object) -> tuple[Listing, ...]:
    faults = [*library.character_files().values(), library.fault_in("characters")]
    listings = [_broken(fault) for fault in faults if isinstance(fault, BadFileError)]
    listings += [listing_of(word, entry) for word, entry in library.shelf("characters").items()]
    return tuple(
        sorted(listings, key=lambda each: (not each.is_own, not each.character, fold(each.name), each.id))
    )


def listing_at(path: Path) -> Listing:
    try:
        return listing_of(keyword(path.stem), open_toml(path))
    except BadFileError as error:
        return _broken(error)


def _broken(fault: BadFileError) -> Listing:
    file = Path(fault.file)
    return Listing(file.name, printable(file.name), None, file, summary=str(fault))


def listing_of(word: str, entry: Entry) -> Listing:
    entry = entry.afresh()
    try:
        character = read_character(entry, entry.place.replace("_", " ").capitalize())
    except BadFileError as error:
        name = printable(word if entry.place else entry.file.name)
        return Listing(word, name, None, entry.file, entry, summary=str(error))
    return Listing(
        word, character.name, character, entry.file, entry, footprint(character), summary_of(character)
    )


def summary_of(character: Character) -> str:
    carried = [each.name for each in character.weapons] + [each.name for each in character.powers]
    return " · ".join(filter(None, ("Wild Card" if character.wild_card else "Extra", ", ".join(carried))))

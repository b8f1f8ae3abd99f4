"""The library's characters, as a list to choose from."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.content.library import library
from game.content.library.character_lookup import footprint, format_of, read_under
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword, printable
from game.content.reading.toml_table import TomlTable, open_toml
from game.rules.catalogue import USUAL_RULES


class Listing(NamedTuple):
    id: str
    name: str
    character: Any  # its rule set's record; None if the user's entry has a fault
    file: Path
    entry: TomlTable | None = None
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
        more = format_of(self.character).keywords(self.character) if self.character else ""
        text = fold(f"{self.id} {self.name} {self.summary} {more}")
        return all(word in text for word in fold(search).split())


def roster(rules: str = USUAL_RULES) -> tuple[Listing, ...]:
    """Every character, the user's first. The same tuple is returned until their library changes."""
    return _roster(rules, library.stamps())


@lru_cache(maxsize=4)
def _roster(rules: str, stamps: object) -> tuple[Listing, ...]:
    faults = [*library.character_files().values(), library.fault_in("characters")]
    listings = [_broken(fault) for fault in faults if isinstance(fault, BadFileError)]
    listings += [listing_of(word, entry, rules) for word, entry in library.characters(rules).items()]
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


def listing_of(word: str, entry: TomlTable, rules: str = "") -> Listing:
    entry = entry.without_warnings()
    try:
        character = read_under(
            rules or library.rules_named(entry), entry, entry.place.replace("_", " ").capitalize()
        )
    except BadFileError as error:
        name = printable(word if entry.place else entry.file.name)
        return Listing(word, name, None, entry.file, entry, summary=str(error))
    return Listing(
        word, character.name, character, entry.file, entry, footprint(character), summary_of(character)
    )


def summary_of(character: object) -> str:
    return format_of(character).summary(character)

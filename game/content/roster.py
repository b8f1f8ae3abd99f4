"""The library's characters, as a list to choose from."""

from typing import NamedTuple

from game.content import library
from game.content.characters import find_character
from game.content.errors import BadFileError
from game.content.text import fold, printable
from game.rules.savage.character import Character
from game.rules.savage.stats import footprint


class Listing(NamedTuple):
    id: str
    name: str
    character: Character | None  # None if the user's entry has a fault
    footprint: int = 1
    summary: str = ""  # or the fault

    @property
    def miniature(self) -> str:
        return self.character.miniature if self.character else ""

    def matches(self, search: str) -> bool:
        text = fold(f"{self.id} {self.name} {self.summary}")
        return all(word in text for word in fold(search).split())


def roster() -> list[Listing]:
    return sorted(map(_listing, library.shelf("characters")), key=lambda listing: fold(listing.name))


def _listing(word: str) -> Listing:
    try:
        character = find_character(word, library.own_path("characters"), "")
    except BadFileError as error:
        return Listing(word, printable(word), None, summary=str(error))
    carried = [each.name for each in character.weapons] + [each.name for each in character.powers]
    summary = " · ".join(filter(None, ("Wild Card" if character.wild_card else "Extra", ", ".join(carried))))
    return Listing(word, character.name, character, footprint(character), summary)

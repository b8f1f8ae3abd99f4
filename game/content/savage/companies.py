"""Whoever can be fielded as a side, and a warband as it is being edited."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.content.library import library
from game.content.library.roster import Listing, roster
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword, printable
from game.content.reading.toml_table import FORMAT, TomlTable, open_toml
from game.content.savage.character_writing import as_toml
from game.content.savage.warbands import (
    MOST_MEMBERS,
    SHIPPED,
    Warband,
    member_tables,
    read_member,
    read_warband,
    warband_files,
)
from game.rules.savage.character.sheet import Character


def _open(file: Path) -> Warband | BadFileError:
    try:
        return read_warband(file)
    except BadFileError as error:
        return error


def companies() -> list[Warband | BadFileError]:
    """The user's warbands, then each of their characters alone, then the shipped warbands."""
    return _companies(library.stamps(*warband_files()))


@lru_cache(maxsize=1)
def _companies(stamps: object) -> list[Warband | BadFileError]:
    bands = sorted(map(_open, warband_files()), key=lambda band: fold(getattr(band, "name", "")))
    alone = [
        Warband(each.file, each.name, f"One of your characters, alone. {each.summary}", (each.character,))
        for each in roster()
        if each.is_own and each.character
    ]
    shipped = [band for band in bands if Path(band.file).parent == SHIPPED]
    return [*(band for band in bands if band not in shipped), *alone, *shipped]


class Member(NamedTuple):
    written: dict[str, object]  # its table, but for the count
    number: int
    name: str
    character: Character | None
    fault: str = ""


@dataclass
class BandDraft:
    name: str = ""
    description: str = ""
    members: list[Member] = field(default_factory=list)

    @property
    def figures(self) -> int:
        return sum(member.number for member in self.members)

    @property
    def room(self) -> int:
        return MOST_MEMBERS - self.figures

    def copy(self) -> "BandDraft":
        return replace(self, members=list(self.members))

    def add(self, listing: Listing) -> None:
        written: dict[str, object] = {"character": listing.id}
        for place, member in enumerate(self.members):
            if member.written == written:
                self.set_number(place, member.number + 1)
                return
        self.members.append(Member(written, 1, listing.name, listing.character))

    def set_number(self, place: int, number: int) -> None:
        self.members[place : place + 1] = [self.members[place]._replace(number=number)] * (number > 0)

    def refusal(self) -> str:
        if faulty := next((member for member in self.members if member.fault), None):
            return f"{faulty.name} cannot be read; take it out."
        if self.room < 0:
            return f"A warband has at most {MOST_MEMBERS} figures."
        if not self.members:
            return "Add at least one figure."
        return "" if self.name.strip() else "Give the warband a name."

    def table(self) -> dict[str, object]:
        members = [
            each.written | ({"count": each.number} if each.number > 1 else {}) for each in self.members
        ]
        table = {"format": FORMAT, "name": self.name.strip(), "description": self.description.strip()}
        return {key: value for key, value in table.items() if value} | {"member": members}

    def toml(self) -> str:
        return as_toml(self.table())


def read_draft(path: Path) -> BandDraft:
    return warband_draft(open_toml(path), printable(path.stem))


def warband_draft(entry: TomlTable, unnamed: str = "") -> BandDraft:
    """A member that cannot be read is kept with its fault, so that the warband can be mended."""
    members = [_member(table, number) for number, table in enumerate(member_tables(entry, "member"), 1)]
    return BandDraft(entry.text("name") or unnamed, entry.text("description"), members)


def _member(entry: TomlTable, place: int) -> Member:
    written = {key: entry.raw(key) for key in entry if key != "count"}
    number = entry.whole("count", 1, 1, MOST_MEMBERS)
    try:
        character = read_member(entry)
    except BadFileError as error:
        word = entry.raw("character")
        name = printable(word) if isinstance(word, str) else f"Member {place}"
        return Member(written, number, name, None, error.cause)
    return Member(written, number, character.name, character)


def warband_listing(path: Path) -> Listing:
    """A warband in a list, shown by its first member."""
    band = _open(path)
    if isinstance(band, BadFileError):
        return Listing(str(path), printable(path.name), None, path, summary=str(band))
    names = ", ".join(dict.fromkeys(member.name for member in band.members))
    count = f"{len(band.members)} figure{'s' * (len(band.members) > 1)}"
    return Listing(str(path), band.name, band.members[0], path, summary=f"{count} · {names}")


def warbands_with(listing: Listing) -> list[str]:
    """The names of the warbands that list that character by its id."""
    names = []
    for file in warband_files():
        with suppress(BadFileError):
            draft = read_draft(file)
            words = (keyword(str(member.written.get("character"))) for member in draft.members)
            names += [draft.name] * (listing.id in words)
    return names


def member_listings(band: Warband) -> list[Listing]:
    """Each kind of member once."""
    kinds = [each for place, each in enumerate(band.members) if each not in band.members[:place]]
    return [Listing("", each.name, each, band.file) for each in kinds]

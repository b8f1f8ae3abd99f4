"""A warband as it is being edited."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.content.library.roster import Listing
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.reading.toml_table import FORMAT, TomlTable, open_toml
from game.content.savage.character_writing import as_toml
from game.content.savage.warbands import (
    MOST_MEMBERS,
    member_tables,
    read_member,
)
from game.rules.savage.character.sheet import Character


class Member(NamedTuple):
    written: dict[str, object]  # its table, but for the count
    number: int
    name: str
    character: Character | None
    fault: str = ""


@dataclass
class WarbandDraft:
    name: str = ""
    description: str = ""
    members: list[Member] = field(default_factory=list)

    @property
    def figures(self) -> int:
        return sum(member.number for member in self.members)

    @property
    def room(self) -> int:
        return MOST_MEMBERS - self.figures

    def copy(self) -> "WarbandDraft":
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


def read_draft(path: Path) -> WarbandDraft:
    return warband_draft(open_toml(path), printable(path.stem))


def warband_draft(entry: TomlTable, unnamed: str = "") -> WarbandDraft:
    """Reads a draft. A member that cannot be read is kept with its fault, so that it can be removed."""
    members = [_member(table, number) for number, table in enumerate(member_tables(entry, "member"), 1)]
    return WarbandDraft(entry.text("name") or unnamed, entry.text("description"), members)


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

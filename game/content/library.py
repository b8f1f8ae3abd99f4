"""The shipped weapons, shields, Edges and characters, by id or by name."""

from functools import cache
from typing import Literal

from game.content.bundled import ASSETS
from game.content.entries import Entry, open_toml
from game.content.text import keyword

Shelf = Literal["weapons", "shields", "edges", "characters"]


@cache
def shelf(name: Shelf) -> dict[str, Entry]:
    file = open_toml(ASSETS / "data" / f"{name}.toml")
    return {key: file.table(key) for key in file if key != "format"}


def look_up(name: Shelf, word: str) -> Entry | None:
    entries = shelf(name)
    by_name = (entry for entry in entries.values() if keyword(entry.text("name")) == keyword(word))
    return entries.get(keyword(word)) or next(by_name, None)


@cache
def miniatures() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "miniatures").glob("*.svg")))

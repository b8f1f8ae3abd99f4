"""The user's character and warband files. None is overwritten unasked, and deleting can be undone."""

import os
import re
import tomllib
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.content.library import library
from game.content.library.character_lookup import FILE_FORMATS
from game.content.reading.errors import BadFileError, reason
from game.content.reading.files import read_text, toml_files
from game.content.reading.text import fold, keyword
from game.content.reading.toml_table import FORMAT, TomlTable, parse_toml
from game.content.savage.character_writing import as_toml
from game.play.saves.saves import save_path
from game.play.user.edited_file import EditedFile, unchanged
from game.play.user.locks import exclusive
from game.play.user.storage import write_atomically
from game.rules.catalogue import USUAL_RULES

_LONGEST_ID = 40


def keep(text: str, name: str, folder: Path | None = None) -> Path:
    """Writes a new file and returns its path. `folder` defaults to the characters' folder."""
    with exclusive():
        path = _free_path(folder or library.characters_folder(), _id_for(name))
        write_atomically(path, text.encode())
    return path


class LibraryFile:
    """Where an editor saves its character or warband. The file keeps its comments and layout."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        """With no `path`, the first save makes a file."""
        self._folder = folder
        self.opened = EditedFile.at(path) if path else None

    @property
    def path(self) -> Path | None:
        return self.opened.path if self.opened else None

    def save(self, text: str, name: str) -> None:
        """Saves the text. Raises ChangedOnDiskError if something else has changed the file."""
        with unchanged(self.opened):
            self.replace(text, name)

    def replace(self, text: str, name: str) -> None:
        if path := self.path:
            write_atomically(path, self._with_comments(text).encode())
            self.opened = EditedFile.at(path)
        else:
            self.save_copy(text, name)

    def save_copy(self, text: str, name: str) -> None:
        self.opened = EditedFile.at(keep(self._with_comments(text), name, self._folder))

    def _with_comments(self, text: str) -> str:
        from game.content.editing.toml_edits import rewritten  # slow to import

        with suppress(BadFileError):  # it has gone, or is no longer TOML
            if self.path and parse_toml(self.path, old := read_text(self.path)):
                return rewritten(old, tomllib.loads(text), ("build",))
        return text


def renamed(entry: TomlTable, name: str, rules: str = USUAL_RULES) -> str:
    """The text of a renamed copy, made from the TOML table so that the build is kept too."""
    # A shipped character's rule set is known from its folder alone.
    table = ({} if rules == USUAL_RULES else {"rules": rules}) | {key: entry.raw(key) for key in entry}
    return as_toml({"format": FORMAT, "name": name} | table | {"name": name})


def copy_name(name: str, taken: list[str]) -> str:
    names = (f"{name} (copy{f' {number}' * (number > 1)})" for number in count(1))
    folded = set(map(fold, taken))
    return next(each for each in names if fold(each) not in folded)


def _id_for(name: str) -> str:
    letters = (each if unicodedata.category(each)[0] in "LMN" else " " for each in keyword(name))
    return save_path(keyword("".join(letters)[:_LONGEST_ID]) or "unnamed").stem


def _free_path(folder: Path, stem: str) -> Path:
    """An unused path. Shipped ids are avoided, or the file would replace that character in every scenario."""
    taken = {keyword(path.stem) for path in folder.glob("*")}
    if folder == library.characters_folder():
        taken |= {word for rules in FILE_FORMATS for word in library.characters(rules)}
    stems = (f"{stem}{f'_{number}' * (number > 1)}" for number in count(1))
    return folder / f"{next(each for each in stems if keyword(each) not in taken)}.toml"


def _bin(folder: Path) -> Path:
    return folder.parent / "deleted" / folder.name


def deleted(folder: Path) -> list[Path]:
    return toml_files(_bin(folder))


def discard(path: Path) -> None:
    places = (_bin(path.parent) / f"{path.stem}{f'~{number}' * (number > 1)}.toml" for number in count(1))
    _move(path, next(place for place in places if not os.path.lexists(place)))


def restore(path: Path, folder: Path) -> Path:
    """Restores a deleted file, under its old id if that is free, so that references to it work again."""
    return _move(path, _free_path(folder, re.sub(r"~[0-9]+$", "", path.stem)))


def replace(path: Path, text: str) -> Path:
    """Writes another character under this file's id, and moves the old file among the deleted."""
    draft = keep(text, path.stem, folder=path.parent)  # first, so that a full disk loses nothing
    discard(path)
    return _move(draft, path)


def _move(path: Path, place: Path) -> Path:
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(place)
    except OSError as error:
        raise BadFileError(path, "", f"cannot be moved to {place.parent} ({reason(error)})") from None

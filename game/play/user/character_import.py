"""Characters on their way into the user's folder, from pasted text or from a file."""

from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from game.content.library import library
from game.content.library.character_lookup import format_of
from game.content.library.file_format import Sheet
from game.content.library.roster import Listing, roster, summary_of
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_text
from game.content.reading.text import fold
from game.content.reading.toml_table import FORMAT, open_toml
from game.content.reading.warnings import Warnings
from game.content.savage.character_writing import as_toml
from game.content.savage.imports.draft import Fields, Imported
from game.content.savage.imports.importing import import_file, import_text, is_importable
from game.content.scenario.scenarios import Scenario
from game.engine.battle import Battle
from game.play.battle.opening import open_file
from game.play.savage.sheet import Section
from game.play.user import own_characters
from game.play.user.import_summary import import_summary_of


@dataclass(eq=False)
class PendingImport:
    listing: Listing
    text: str  # the contents of the character's file
    understood: tuple[Section, ...]
    doubts: tuple[Section, ...]
    namesake: Path | None  # the user's own character of that name
    wanted: bool = True
    replaces: bool = False
    table: Fields | None = None  # for a converted character; a character file is kept as written

    def make_wild_card(self, wild_card: bool) -> None:
        """Sets Wild Card. A book marks Wild Cards with a picture, which pasted text loses."""
        if self.table and self.listing.character:
            character = structs.replace(self.listing.character, wild_card=wild_card)
            self.listing = self.listing._replace(character=character, summary=summary_of(character))
            self.text = as_toml(self.table | {"wild_card": wild_card})

    def save(self) -> Path:
        if self.replaces and self.namesake and self.namesake.is_file():
            return own_characters.replace(self.namesake, self.text)
        return own_characters.keep(self.text, self.listing.name)


def holds_characters(path: Path) -> bool:
    if path.suffix.lower() != ".toml":
        return is_importable(path)
    try:
        entry = open_toml(path)
    except BadFileError:
        return False
    return any(
        key in entry for key in ("attributes", "skills", "weapons", "wild_card", "build", "class", "scores")
    )


def imports_in(text: str) -> list[PendingImport]:
    return [_imported(each) for each in import_text(text)]


def imports_at(path: Path) -> list[PendingImport]:
    if path.suffix.lower() != ".toml":
        return [_imported(each) for each in import_file(path)]
    notes = Warnings()
    if isinstance(character := open_file(path, notes), Scenario | Battle):
        raise BadFileError(path, "", "this is a scenario, not a character")
    entry = open_toml(path)
    text = read_text(path) if entry.text("name") else own_characters.renamed(entry, character.name)
    rows, sections = import_summary_of(character)
    understood = (
        Section("Understood (character file)", (("Name", character.name), *rows)),
        *(s for s in sections if s.title != "Notes"),
    )
    return [_pending(character, text, understood, character.notes, tuple(notes))]


def _imported(found: Imported) -> PendingImport:
    understood = (Section(f"Understood ({found.source})", tuple(found.understood)),)
    table = {"format": FORMAT, **found.table}
    pending = _pending(found.character, as_toml(table), understood, found.kept, found.warnings)
    return replace(pending, table=table)


def _pending(
    character: Sheet,
    text: str,
    understood: tuple[Section, ...],
    kept: tuple[str, ...],
    warnings: tuple[str, ...],
) -> PendingImport:
    doubts = (
        Section("Worth a look", tuple(("", f"• {line}") for line in warnings)),
        Section("Kept only as a note", tuple(("", f"• {line}") for line in kept) or (("", "Nothing."),)),
    )
    listing = Listing(
        "", character.name, character, library.characters_folder(), summary=summary_of(character)
    )
    namesakes = (
        each.file
        for each in roster(format_of(character).rules)
        if each.has_own_file and fold(each.name) == fold(character.name)
    )
    return PendingImport(listing, text, understood, doubts, next(namesakes, None))

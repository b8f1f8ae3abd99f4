"""Tells what kind of sheet a paste or a file is, and reads every character in it."""

import json
import re
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.content.reading.files import read_text
from game.content.reading.text import shown
from game.content.savage.imports.documents import Node
from game.content.savage.imports.draft import Imported
from game.content.savage.imports.foundry import has_dice, is_foundry, read_foundry
from game.content.savage.imports.savaged import is_savaged, read_savaged
from game.content.savage.imports.stat_blocks import read_stat_blocks

TEXT_SUFFIXES = (".txt", ".text", ".md")
_JSON = re.compile(r'\s*(\[\s*)?\{\s*["}]')
_SHEET_KEYS = re.compile(r'"(toughnessTotal|dieValue|prototypeToken|wildcard|attributes)"\s*:')


def is_importable(path: Path) -> bool:
    """Whether the file holds characters. The suffix is not enough: saves and Tiled maps are JSON too."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in TEXT_SUFFIXES
    try:
        text = read_text(path)
    except BadFileError:
        return False
    return bool(_SHEET_KEYS.search(text)) and not re.search(r'"tilewidth"\s*:|\A\s*\{\s*"format"', text)


def import_file(path: Path) -> list[Imported]:
    text = read_text(path)
    if path.suffix.lower() == ".toml":
        raise BadFileError(path, "", "this is already an Inchwise file, and needs no import")
    return _import(text, path)


def import_text(text: str, source: str = "the pasted text") -> list[Imported]:
    return _import(text, Path(source))


def _import(text: str, file: Path) -> list[Imported]:
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise BadFileError(file, "", "it is empty; expected a stat block, or JSON from savaged.us or Foundry")
    unfenced = re.sub(r"\A\s*```\w*\s|```\s*\Z", "", text)
    if not _JSON.match(unfenced) and file.suffix.lower() != ".json":
        return read_stat_blocks(text, file)
    try:
        document = json.loads(unfenced)
    except json.JSONDecodeError as error:
        raise BadFileError(file, f"line {error.lineno}", f"not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadFileError(file, "", "not valid JSON: a value is too long or nested too deeply") from None
    try:
        sheets = Node(document).rows if isinstance(document, list) and document else [Node(document)]
    except ValueError as error:
        raise BadFileError(file, "", str(error)) from None
    return [_read_sheet(sheet, file) for sheet in sheets]


def _read_sheet(sheet: Node, file: Path) -> Imported:
    place = shown(sheet["name"].text) if sheet["name"].text else ""
    try:
        if has_dice(sheet) or is_foundry(sheet):
            return read_foundry(sheet).finish(file, place)
        if is_savaged(sheet):
            return read_savaged(sheet).finish(file, place)
    except ValueError as error:
        raise BadFileError(file, place, str(error)) from None
    lacks = 'the "attributes" and "skills" lists of savaged.us, nor the "system.attributes" of Foundry'
    raise BadFileError(file, place, f"not a character: this JSON has neither {lacks}")

"""The summary that each rule set shows of a character imported from a file."""

from collections.abc import Callable
from typing import Any

from game.content.library.character_lookup import format_of
from game.content.saga.file_format import SAGA_FORMAT
from game.content.savage.file_format import SAVAGE_FORMAT
from game.play.saga import sheet as saga_sheet
from game.play.savage.sheet import Section, sheet_of

ImportSummary = tuple[tuple[tuple[str, str], ...], tuple[Section, ...]]  # headlines, then the rest


def _savage(character: Any) -> ImportSummary:
    sheet = sheet_of(character)
    traits = (("Attributes", sheet.attributes), ("Skills", sheet.skills))
    dice = ((title, ", ".join(f"{name} {die}" for name, die in dice)) for title, dice in traits)
    return (*dice, *sheet.numbers), sheet.sections


def _saga(character: Any) -> ImportSummary:
    return saga_sheet.headlines(character), saga_sheet.sheet_of(character).sections


_READERS: dict[str, Callable[[Any], ImportSummary]] = {SAVAGE_FORMAT.rules: _savage, SAGA_FORMAT.rules: _saga}


def import_summary_of(character: object) -> ImportSummary:
    return _READERS[format_of(character).rules](character)

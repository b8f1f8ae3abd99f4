"""Lists the warbands, and the lone characters, that can be fielded as a side."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.content.library import library
from game.content.library.roster import Listing, roster
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword, printable
from game.content.savage.warband_drafts import read_draft
from game.content.savage.warbands import (
    SHIPPED,
    Warband,
    read_warband,
    warband_files,
)


def _open(file: Path) -> Warband | BadFileError:
    try:
        return read_warband(file)
    except BadFileError as error:
        return error


def warband_choices() -> list[Warband | BadFileError]:
    """The user's warbands, then each of their characters alone, then the shipped warbands."""
    return _warband_choices(library.stamps(*warband_files()))


@lru_cache(maxsize=1)
def _warband_choices(stamps: object) -> list[Warband | BadFileError]:
    bands = sorted(map(_open, warband_files()), key=lambda band: fold(getattr(band, "name", "")))
    alone = [
        Warband(each.file, each.name, f"One of your characters, alone. {each.summary}", (each.character,))
        for each in roster()
        if each.is_own and each.character
    ]
    shipped = [band for band in bands if Path(band.file).parent == SHIPPED]
    return [*(band for band in bands if band not in shipped), *alone, *shipped]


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
    """A listing for each different member."""
    kinds = [each for place, each in enumerate(band.members) if each not in band.members[:place]]
    return [Listing("", each.name, each, band.file) for each in kinds]

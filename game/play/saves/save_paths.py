"""Where saves are kept. The menu asks this before any rule set is loaded."""

import os
from pathlib import Path

from game.content.reading.files import files_in, version_of
from game.content.reading.home import home
from game.content.savage.campaign_files import SHIPPED, campaign_files

SUFFIX = ".json"


def saves_folder() -> Path:
    return home() / "saves"


def autosave_path() -> Path:
    return saves_folder() / f"autosave{SUFFIX}"


def unfinished_folder() -> Path:
    return saves_folder() / "unfinished"


def progress_path(campaign: Path) -> Path:
    shelf = "shipped" if campaign.parent == SHIPPED else "own"
    return saves_folder() / "campaigns" / shelf / f"{campaign.stem}{SUFFIX}"


def copies_folder(campaign: Path) -> Path:
    """The folder for the progress of other windows that played the campaign at the same time."""
    return progress_path(campaign).with_suffix(".copies")


def progress_paths(campaign: Path) -> list[Path]:
    """The campaign's existing progress files, newest first."""
    first = progress_path(campaign)
    return _newest_first([first] * os.path.lexists(first) + files_in(copies_folder(campaign), SUFFIX))


def written_at(path: Path) -> int:
    """When the file was last written, in nanoseconds; 0 if another window has just removed it."""
    version = version_of(path)
    return version[0] if version else 0


def saves_in(*folders: Path) -> list[Path]:
    """The saves in those folders, newest first."""
    return _newest_first([path for folder in folders for path in files_in(folder, SUFFIX)])


def _newest_first(paths: list[Path]) -> list[Path]:
    return sorted(paths, key=written_at, reverse=True)


def last_played() -> tuple[Path, Path | None] | None:
    """The file that Continue opens and, if that is a campaign's progress, the campaign."""
    files: dict[Path, Path | None] = {
        path: file for file in campaign_files() for path in progress_paths(file)
    }
    files |= dict.fromkeys([*files_in(unfinished_folder(), SUFFIX), autosave_path()])
    newest = max(filter(os.path.isfile, files), key=written_at, default=None)
    return (newest, files[newest]) if newest else None

"""Where saves are kept. The menu asks this before any rule set is loaded."""

from pathlib import Path

from game.content.campaign_files import SHIPPED, campaign_files
from game.content.home import home

SUFFIX = ".json"


def saves_folder() -> Path:
    return home() / "saves"


def autosave_path() -> Path:
    return saves_folder() / f"autosave{SUFFIX}"


def progress_path(campaign: Path) -> Path:
    shelf = "shipped" if campaign.parent == SHIPPED else "own"
    return saves_folder() / "campaigns" / shelf / f"{campaign.stem}{SUFFIX}"


def last_played() -> Path | None:
    """The campaign that was played since any other battle, if there is one."""
    files: dict[Path, Path | None] = {progress_path(file): file for file in campaign_files()}
    files[autosave_path()] = None
    kept = [path for path in files if path.is_file()]
    return files[max(kept, key=lambda path: path.stat().st_mtime_ns)] if kept else None

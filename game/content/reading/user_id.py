"""A random id for the user's folder, which tells scenarios saved here from those that were sent."""

from contextlib import suppress
from pathlib import Path

from game.content.reading.home import home


def user_id_path() -> Path:
    return home() / "id.txt"


def user_id() -> str:
    """Empty until a scenario has been saved."""
    with suppress(OSError, ValueError):
        return user_id_path().read_text("ascii").strip()
    return ""

"""Brings the JSON of a save, a campaign's progress or a draft up to the present format."""

from pathlib import Path
from typing import Any

from game.content.reading.errors import BadFileError

FORMAT = 2


def upgraded(data: Any, version: int, file: Path | str, place: str) -> Any:
    """`data` as the present format writes it. `place` is its key in the file: "battle" for a whole battle."""
    if version == FORMAT:
        return data
    from game.play.migrations import format1  # it imports the rules, which the menu does without

    try:
        return format1.battle(data) if place == "battle" else format1.rewritten(data)
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise BadFileError(file, place, f"damaged: it is not laid out as format {version} was") from error

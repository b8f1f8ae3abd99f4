"""What darkness does to anything that needs sight."""

from collections.abc import Iterator

from game.core.modifiers import Modifier
from game.core.terrain import Light
from game.engine.decisions import Refusal

_PENALTIES = {"dim": ("Dim light", -2), "dark": ("Darkness", -4), "pitch": ("Pitch Darkness", -6)}
_SIGHT_IN_THE_DARK = 10


def gloom(light: Light) -> Iterator[Modifier]:
    if light in _PENALTIES:
        yield Modifier(*_PENALTIES[light], tags=("illumination",), group="unseen")


def sight_refusal(light: Light, inches: int) -> Refusal | None:
    if light in ("dark", "pitch") and inches > _SIGHT_IN_THE_DARK:
        return Refusal(
            "too_dark", f"It is too dark there to see past {_SIGHT_IN_THE_DARK}″; this is {inches}″."
        )
    return None

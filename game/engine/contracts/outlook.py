"""What a figure could do on its next turn, in terms that any rule set can give."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.grid.paths import Walker
from game.core.terrain import Light


class Band(NamedTuple):
    label: str
    inches: int  # inclusive
    effect: str = ""
    at_once: bool = True  # False needs a turn of preparation


class Arm(NamedTuple):
    """A weapon, or a power that attacks."""

    label: str
    bands: tuple[Band, ...] = ()  # none in melee
    reach: int = 0
    ready: bool = True  # it has something left to fire


class Eyes(NamedTuple):
    """How well a figure sees into one level of light."""

    effect: str = ""
    limit: int | None = None  # inches


class Outlook(NamedTuple):
    arms: tuple[Arm, ...]
    walker: Walker
    walk: int  # inches
    run: int  # in all, with the best luck, and still attacking
    eyes: Mapping[Light, Eyes]
    cover: Mapping[str, str]  # what each level of it does to an attack
    charges: bool = False  # past its walk it can only charge into melee, and not shoot

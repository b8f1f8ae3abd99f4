"""A rule set is a value: its actions, its systems, and how it describes a figure to the screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Card
from game.core.geometry import Cell
from game.core.terrain import Light
from game.engine.actions import Action
from game.engine.lobs import Lobbing
from game.engine.outlook import Outlook
from game.engine.refereeing import Referee
from game.engine.steps import Step
from game.engine.systems import System
from game.engine.table import Table


class Badge(NamedTuple):
    icon: str
    label: str
    meaning: str


class Meter(NamedTuple):
    icon: str
    label: str
    filled: int
    size: int
    caption: str = ""  # shown before the pips, when they alone would mislead


class Status(NamedTuple):
    """What is drawn on a miniature."""

    badges: tuple[Badge, ...]
    wounds: Meter
    hero: bool
    lying: bool
    faint: bool = False  # hidden, invisible or an illusion


class Profile(NamedTuple):
    """What the figure panel adds."""

    subtitle: str
    stats: tuple[tuple[str, str], ...]
    meters: tuple[Meter, ...]
    lines: tuple[tuple[str, str], ...]


class Slot(NamedTuple):
    """One place on the initiative track."""

    card: Card | None  # None is on Hold
    figures: tuple[str, ...]


class Marker(NamedTuple):
    """Something lying on the map."""

    cell: Cell
    icon: str
    label: str


class Setting(NamedTuple):
    """A table option, as the set-up screen offers it."""

    key: str
    label: str
    hint: str
    choices: tuple[tuple[str, object], ...]


REAL_DICE = Setting(
    "real_dice",
    "Real dice and cards",
    "Whose rolls and cards are made at the table, and typed in.",
    (("Nobody's", "nobody"), ("People's", "people"), ("All", "all")),
)


class Secrecy(NamedTuple):
    """What the rules keep from a figure's foes."""

    concealed: Callable[[Table, str], bool]  # unseen even in line of sight
    sight_limit: Callable[[Table, str, Light], int | None]  # in inches, of something in that light
    original: Callable[[Table, str], str | None]  # the figure that a decoy passes for
    likeness: Callable[[Table, str, bool], Sequence[object]]  # components for its double, or for its trace
    # Takes from a copy of the table what else would tell of the unseen figures, or of cells out of sight.
    censor: Callable[[Table, Table, frozenset[str], Callable[[Cell], bool]], None]
    waste_action: Callable[[str], Step]


@dataclass(frozen=True)
class RuleSet:
    id: str
    actions: tuple[type[Action], ...]
    systems: tuple[type[System], ...]
    prompts: Mapping[str, str]  # each kind of prompt, with its name in the settings
    can_take_turn: Callable[[Table, str], bool]
    status: Callable[[Table, str], Status]
    profile: Callable[[Table, str], Profile]
    track: Callable[[Table], list[Slot]]
    markers: Callable[[Table], list[Marker]]
    interrupts: Callable[[Table, str, Action], Sequence[Step]]  # what may come before an action
    outlook: Callable[[Table, str], Outlook]
    aftermath: Step
    lobbing: Lobbing
    settings: tuple[Setting, ...]
    secrecy: Secrecy
    referee: Referee

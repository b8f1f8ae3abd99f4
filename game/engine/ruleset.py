"""A rule set is a value: its actions, its systems, and how it describes a figure to the screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from game.core.dice.cards import Card
from game.core.grid.geometry import Cell
from game.engine.actions import Action
from game.engine.contracts.area_trials import AreaTrials
from game.engine.contracts.bouts import Bouts, BoutView
from game.engine.contracts.inquiries import Inquiry
from game.engine.contracts.outlook import Outlook
from game.engine.contracts.recruits import Recruit
from game.engine.contracts.refereeing import Referee
from game.engine.contracts.wording import Wording
from game.engine.steps import Step
from game.engine.systems import System
from game.engine.table import Table
from game.model.setup import Options, Setup
from game.model.world import Snapshot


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


class Gauge(NamedTuple):
    """A bar that empties, such as hit points."""

    label: str
    value: int
    most: int

    @property
    def share(self) -> float:
        return min(1, max(0, self.value / max(1, self.most)))


class Ladder(NamedTuple):
    """A track that a figure goes down, step by step."""

    label: str
    rungs: tuple[str, ...]  # a short name for each, the best first
    at: int
    meaning: str = ""  # of the rung that it is on


class Allowance(NamedTuple):
    """One of the actions that make up a turn."""

    label: str
    left: bool
    hint: str = ""


class Status(NamedTuple):
    """What is drawn on a miniature."""

    badges: tuple[Badge, ...]
    wounds: Meter | None
    hero: bool
    lying: bool
    faint: bool = False  # hidden, invisible or an illusion
    gauge: Gauge | None = None
    ladder: Ladder | None = None


class Profile(NamedTuple):
    """What the figure panel adds."""

    subtitle: str
    stats: tuple[tuple[str, str], ...]
    meters: tuple[Meter, ...]
    lines: tuple[tuple[str, str], ...]
    actions: tuple[Allowance, ...] = ()  # while it is its turn


class Slot(NamedTuple):
    """One place on the initiative track."""

    card: Card | None
    figures: tuple[str, ...]
    number: int | None = None  # in place of a card

    @property
    def held(self) -> bool:
        return self.card is None and self.number is None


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
OFF_ON = (("Off", False), ("On", True))
FOG = Setting("fog", "Fog of war", "A side is shown only what its figures can see.", OFF_ON)
DIAGONALS = Setting(
    "diagonals",
    "Diagonals",
    "What a diagonal step counts: its true length; one; one and two by turns; or two.",
    (("Tape", "tape"), ("Squares", "squares"), ("1-2-1", "alternating"), ("Double", "double")),
)
ROUND_LIMIT = Setting(
    "max_rounds",
    "Round limit",
    "A battle that no person plays is a draw after this round.",
    tuple((str(rounds), rounds) for rounds in (10, 25, 50, 100)),
)


class Secrecy(NamedTuple):
    """What the rules keep from a figure's foes."""

    concealed: Callable[[Table, str], bool]  # unseen even in line of sight
    original: Callable[[Table, str], str | None]  # the figure that a decoy passes for
    likeness: Callable[[Table, str, bool], Sequence[object]]  # components for its double, or for its trace
    # Takes from a copy of the table what else would tell of the unseen figures, or of cells out of sight.
    censor: Callable[[Table, Table, frozenset[str], Callable[[Cell], bool]], None]
    waste_action: Callable[[str], Step]
    private: tuple[type, ...] = ()  # kinds of component that only a figure's own side knows


_USUAL, _PLAIN = Options(), Wording()


@dataclass(frozen=True)
class RuleSet:
    id: str
    name: str
    muster: Callable[[Setup, Sequence[Recruit]], Snapshot]
    actions: tuple[type[Action], ...]
    systems: frozenset[System]
    modifier_order: tuple[type[System], ...]  # of the lines on the odds card; other systems follow
    prompts: Mapping[str, str]  # each kind of prompt, with its name in the settings
    can_take_turn: Callable[[Table, str], bool]
    status: Callable[[Table, str], Status]
    profile: Callable[[Table, str], Profile]
    track: Callable[[Table], list[Slot]]
    markers: Callable[[Table], list[Marker]]
    interrupts: Callable[[Table, str, Action], Sequence[Step]]  # what may come before an action
    outlook: Callable[[Table, str], Outlook]
    aftermath: Step
    area_trials: AreaTrials
    settings: tuple[Setting, ...]
    secrecy: Secrecy
    referee: Referee
    inquiry: Inquiry
    words: Wording = _PLAIN
    options: Options = _USUAL  # where a scenario says nothing
    bouts: Bouts | None = None


def rules_of(table: Table) -> RuleSet:
    """Returns the table's whole rule set. `table.rules` has only the parts that take no table."""
    return cast(RuleSet, table.rules)


def bout_on(table: Table) -> BoutView | None:
    """Returns the bout under way. Pass a `Knowledge`'s table, which lacks the other sides' secrets."""
    return bouts.view(table) if (bouts := rules_of(table).bouts) else None


def only_bouts(table: Table) -> bool:
    return (bouts := rules_of(table).bouts) is not None and bouts.alone(table)


def round_word(table: Table) -> str:
    return "Bout" if only_bouts(table) else "Round"

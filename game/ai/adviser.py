"""What the search needs to be told by a rule set.

Every worth is in one coin: 1 is an ordinary soldier taken out of the fight.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.ai.search.ground_arrays import Work
from game.core.grid.geometry import Cell
from game.core.grid.paths import Walker
from game.core.sight.segments import Floats
from game.engine.actions import Action, Offer
from game.engine.battle import Battle
from game.engine.decisions import Answer
from game.engine.previews import AreaOdds, Chance, PredictedChange
from game.engine.table import Table
from game.model.temperament import Temperament

MOST_HELPERS = 4  # in a melee


class SearchBudget(NamedTuple):
    """How much work a level does. Work is counted, and never timed, so that a seed always plays the same."""

    foes: int  # the nearest, that it keeps in mind
    targets: int  # that each way of attacking is tried on
    points: int  # that a template is tried at
    tunings: int  # how many of the best offers have their knobs turned
    stands: int  # places from which a step back is worked out
    rehearsals: int  # places from which its options are tried on a copy of the table
    foresight: bool  # it expects a foe to move for a better shot, and to throw at a crowd
    finesse: bool  # it uses the rule set's finer points


class Choice(NamedTuple):
    answer: Answer
    why: str = ""  # finishes "The knight …", and names nobody but its target


class Option(NamedTuple):
    worth: float
    action: Action
    why: str
    strikes: bool = True  # or else it is only for want of an attack
    ends: Cell | None = None  # where it takes the figure


class Blast(NamedTuple):
    """A template weapon against one foe."""

    worth: Floats  # [having run, inches]
    spread: float
    thrown: bool  # or else it starts from the attacker


class Menace(NamedTuple):
    """What one figure could do to another in a turn. The last of the inches stands for all beyond."""

    blows: tuple[tuple[int, Floats], ...]  # by Reach: [having run, helpers]
    shots: Floats | None  # [having run, inches, level of cover and then no line of fire]
    blasts: tuple[Blast, ...]
    free: float  # a free attack
    best: float  # with the choice of ground


class FigureEstimate(NamedTuple):
    """A figure as it will be on its next turn."""

    worth: float
    hurt: float  # from 0 to 1
    readiness: float  # the chance that it can act
    walk: int
    run: float  # in all, with average luck
    temperament: Temperament


class MovementLeft(NamedTuple):
    """What is left of this turn's movement."""

    walker: Walker
    inches: float
    runs: tuple[int, ...]  # what each face of the die would add; none if it may not run
    ran: bool
    spare: int = 0  # what it could add by giving up its attack
    charge: int = 0  # how far a blow may carry it, in a straight line
    slip: float = 0  # how far it may go with no free attack on its first step
    withdraw: Action | None = None  # what it must first declare for that
    effort: float = 0  # the worth of what it could do in place of moving at all


class SearchContext(NamedTuple):
    """What the search has found out, for the rule set to weigh its attacks by."""

    table: Table
    who: str
    skill: SearchBudget
    foes: Sequence[str]  # the likeliest targets first
    keenness: Callable[[str], float]  # multiplies harm to a figure; negative for a friend
    exposure: float  # the harm that it expects where it stands, times its caution
    caution: float


class Gambit(NamedTuple):
    """An action with no roll, and what it changes."""

    action: Action
    sequel: PredictedChange
    why: str


class Appraiser(NamedTuple):
    """For actions that are judged by their previews alone."""

    offers: Callable[[SearchContext, Callable[[], float]], Iterable[Offer]]  # that might beat the best so far
    loss: Callable[[Table, str, Sequence[Chance]], float]  # the worth of a preview's outcomes
    fate: Callable[[Table, str, AreaOdds], float]  # the same, of an area attack
    price: Callable[[Table, str, Action], float]  # of what it uses up


@dataclass(frozen=True)
class Adviser:
    bearing: Callable[[Table, str], FigureEstimate]
    menace: Callable[[Table, str, str], Menace]
    legs: Callable[[Table, str], MovementLeft]
    pins: Callable[[Table, str, str], bool]  # whether the first gets a free attack when the second leaves it
    actions_left: Callable[[Table, str], bool]
    declared: Callable[[Table, str], bool]  # it has begun on an attack from where it stands
    chore: Callable[[Table, str, SearchBudget], Choice | None]  # what must come before any plan
    attacks: Callable[[SearchContext], Iterable[Option]]  # with weapons, at figures
    react: Callable[[Battle, SearchBudget, str | None], Choice]  # to a prompt, given whom it last attacked
    move: Callable[[tuple[Cell, ...]], Action]
    use_door: Callable[[int], Action]
    run: Choice
    end_turn: Action
    gambits: Callable[[Table, str], Iterable[Gambit]] = lambda table, who: ()
    leftovers: Callable[[Table, str], Choice | None] = lambda table, who: None  # before it ends its turn
    # Where a blow has the worth of one helper's. None if helpers count from any side.
    flanking: Callable[[Table, str, str], Iterable[Cell]] | None = None
    guard_reach: Callable[[Table, str], int] = lambda table, who: 0  # of its free attacks
    any_step_provokes: bool = False  # and not only one that leaves a foe's reach
    trades_moves: bool = False  # standing still buys better attacks, and running allows none
    feeble: float = 0.05  # with no better attack than this, it closes in whatever its range
    appraiser: Appraiser | None = None
    # By kind, the prompts that take long thought.
    puzzles: Mapping[str, Callable[[Battle, SearchBudget], Work[Choice]]] = field(default_factory=dict)


@dataclass(frozen=True)
class Drill:
    """The little that `rush` needs to be told."""

    react: Callable[[Battle], Answer]  # to a prompt
    done: Callable[[Table, str], bool]  # it has made its attack
    attack: Callable[[Table, str, str], Action | None]  # on that foe, from where it stands
    chores: Callable[[Table, str], Iterable[Action]]  # tried in turn, when it cannot attack
    walker: Callable[[Table, str], Walker]
    affords: Callable[[Table, str, float], bool]  # to have moved so far this turn
    lands: Callable[[Table, str, Cell, frozenset[Cell]], bool]  # it may stop there, given the crowded cells
    move: Callable[[tuple[Cell, ...]], Action]
    use_door: Callable[[int], Action]
    end_turn: Action

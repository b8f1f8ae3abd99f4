"""What the search needs from a rule set.

Every option is scored in one unit: the value of defeating an ordinary soldier.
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

MOST_HELPERS = 4  # allies counted in a melee


class SearchBudget(NamedTuple):
    """How much work a level may do. Work is counted, not timed, so a seed always plays the same."""

    foes: int  # how many of the nearest foes are considered
    targets: int  # how many targets each kind of attack is tried on
    points: int  # how many points a template is tried at
    tunings: int  # how many of the best offers are retried with other action options
    stands: int  # how many places a step back after attacking is worked out from
    exact_trials: int  # how many more places are tried exactly, on a fork of the table
    foresight: bool  # expects foes to move for a better shot, and to throw at a crowd
    finesse: bool  # uses the rule set's finer points


class Choice(NamedTuple):
    answer: Answer
    why: str = ""  # completes "The knight …", and names no figure but the target


def first_allowed(table: Table, who: str, candidates: Iterable[tuple[Action, str]]) -> Choice | None:
    """The first action, with its reason, that the rules do not refuse."""
    return next((Choice(action, why) for action, why in candidates if not action.refusal(table, who)), None)


class Option(NamedTuple):
    worth: float
    action: Action
    why: str
    strikes: bool = True  # False for an action taken only for lack of an attack
    ends: Cell | None = None  # the cell that the action moves the figure to


class Blast(NamedTuple):
    """The worth of a template weapon against one foe."""

    worth: Floats  # [having run, inches]
    spread: float
    thrown: bool  # False if the template starts from the attacker


class AttackPotential(NamedTuple):
    """What one figure could do to another in a turn. The last entry for inches covers all beyond."""

    blows: tuple[tuple[int, Floats], ...]  # by Reach: [having run, helpers]
    shots: Floats | None  # [having run, inches, level of cover and then no line of fire]
    blasts: tuple[Blast, ...]
    free: float  # the worth of a free attack
    best: float  # the worth from the best position


class FigureEstimate(NamedTuple):
    """An estimate of a figure on its next turn."""

    worth: float
    hurt: float  # from 0 to 1
    readiness: float  # the chance that the figure can act
    walk: int
    run: float  # inches of walk and run together, on an average die
    temperament: Temperament


class MovementLeft(NamedTuple):
    """What is left of this turn's movement."""

    walker: Walker
    inches: float
    runs: tuple[int, ...]  # the inches that each face of the running die adds; empty if barred
    ran: bool
    spare: int = 0  # the inches gained by giving up the attack
    charge: int = 0  # how far a charge may go, in a straight line
    slip: float = 0  # how far the figure may go without provoking on its first step
    withdraw: Action | None = None  # the action that must be declared before that
    effort: float = 0  # the worth of what the figure could do instead of moving


class SearchContext(NamedTuple):
    """What the search passes to a rule set for scoring attacks."""

    table: Table
    who: str
    budget: SearchBudget
    foes: Sequence[str]  # the likeliest targets first
    harm_weight: Callable[[str], float]  # multiplies harm to a figure; negative for a friend
    exposure: float  # the harm that the figure expects where it stands, times its caution
    caution: float
    gain: Callable[[Sequence[PredictedChange]], float]  # the worth of changes other than damage


class NoRollAction(NamedTuple):
    """An action that needs no roll, with the change that it is predicted to make."""

    action: Action
    prediction: PredictedChange
    why: str


class PreviewScorer(NamedTuple):
    """Scores actions from their previews alone."""

    offers: Callable[[SearchContext, Callable[[], float]], Iterable[Offer]]  # worth trying
    loss: Callable[[Table, str, Sequence[Chance]], float]  # the worth of a preview's outcomes
    area_loss: Callable[[Table, str, AreaOdds], float]  # the same, for an area attack
    price: Callable[[Table, str, Action], float]  # the worth of what an action uses up


@dataclass(frozen=True)
class Adviser:
    estimate: Callable[[Table, str], FigureEstimate]
    potential: Callable[[Table, str, str], AttackPotential]
    movement: Callable[[Table, str], MovementLeft]
    pins: Callable[[Table, str, str], bool]  # whether the first gets a free attack when the second leaves it
    actions_left: Callable[[Table, str], bool]
    declared: Callable[[Table, str], bool]  # whether the figure has begun attacking where it stands
    preparation: Callable[[Table, str, SearchBudget], Choice | None]  # an action to take before planning
    attacks: Callable[[SearchContext], Iterable[Option]]  # weapon attacks on figures
    react: Callable[[Battle, SearchBudget, str | None], Choice]  # answers a prompt; given the last target
    move: Callable[[tuple[Cell, ...]], Action]
    use_door: Callable[[int], Action]
    run: Choice
    end_turn: Action
    no_roll_actions: Callable[[Table, str], Iterable[NoRollAction]] = lambda table, who: ()
    before_ending: Callable[[Table, str], Choice | None] = lambda table, who: None  # before ending the turn
    # The cells from which an attack on the foe flanks. None if helpers count from any side.
    flanking: Callable[[Table, str, str], Iterable[Cell]] | None = None
    guard_reach: Callable[[Table, str], int] = lambda table, who: 0  # the reach of a figure's free attacks
    any_step_provokes: bool = False  # False if only a step out of a foe's reach provokes
    trades_moves: bool = False  # standing still buys better attacks, and running allows none
    feeble: float = 0.05  # the least worth given to its best attack, so that even a weak figure closes in
    scorer: PreviewScorer | None = None
    # Answers to the prompts that take long to think about, by kind.
    slow_prompts: Mapping[str, Callable[[Battle, SearchBudget], Work[Choice]]] = field(default_factory=dict)


@dataclass(frozen=True)
class RushRules:
    """What the `rush` level needs from a rule set."""

    react: Callable[[Battle], Answer]  # answers a prompt
    done: Callable[[Table, str], bool]  # whether the figure has made its attack
    attack: Callable[[Table, str, str], Action | None]  # an attack on that foe without moving
    preparations: Callable[[Table, str], Iterable[Action]]  # tried in order when there is no attack
    walker: Callable[[Table, str], Walker]
    affords: Callable[[Table, str, float], bool]  # whether the turn's movement may reach that total
    lands: Callable[[Table, str, Cell, frozenset[Cell]], bool]  # may stop there, given the crowded cells
    move: Callable[[tuple[Cell, ...]], Action]
    use_door: Callable[[int], Action]
    end_turn: Action

"""Actions: the answers to "take your turn", and how each is offered on the screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple

from game.core.grid.geometry import Cell, Point
from game.engine.decisions import Answer, Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table

# "board" offers are made by clicking on the map; the rest have a place on the action bar.
Menu = Literal["board", "count", "run", "attack", "power", "manoeuvre", "gear", "urgent", "end"]


class Action(Answer, frozen=True):
    ends_turn: ClassVar[bool] = False
    grave: ClassVar[bool] = False  # worth an "are you sure?"
    trivial: ClassVar[bool] = False  # too small a thing to interrupt

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable["Offer"]:
        raise NotImplementedError

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return None

    def preview(self, table: Table, who: str) -> Preview | None:
        """Changes nothing and rolls nothing."""
        return None

    def take(self, table: Table, who: str) -> Sequence[Step]:
        return ()

    def lesser(self) -> Iterable["Action"]:
        """Returns smaller versions of the action, best first, in case something unseen prevents it."""
        return ()

    def offer(
        self, table: Table, who: str, menu: Menu, label: str, hint: str, chosen: bool = False
    ) -> "Offer":
        """Returns this action as an offer that needs no aiming."""
        return Offer(menu, label, hint, self.refusal(table, who), chosen, action=self)


class ActionOption(NamedTuple):
    """A choice about an action, made before it is aimed. The first value is the usual one."""

    key: str
    label: str
    values: tuple[str, ...]
    hint: str = ""


Tuning = Mapping[str, str]


class Ring(NamedTuple):
    label: str
    inches: int


@dataclass(frozen=True)
class Offer:
    """An action ready to take, or a way to make one from what the pointer is on."""

    menu: Menu
    label: str
    hint: str
    refusal: Refusal | None = None  # whatever it is aimed at
    chosen: bool = False  # the count declared, the weapon in hand
    action: Action | None = None
    at_foe: Callable[[str], Action] | None = None
    at_friend: Callable[[str], Action] | None = None
    at_point: Callable[[Point], Action] | None = None
    at_cell: Callable[[Cell], Action] | None = None
    at_door: Callable[[int], Action] | None = None
    rings: tuple[Ring, ...] = ()
    reach: Callable[[], Iterable[Cell]] | None = None
    cells: Mapping[Cell, float] = field(default_factory=dict)  # where a move may end, with its chance
    running: frozenset[Cell] = frozenset()  # those of them that need a run
    handy: bool = False  # a click on a friend makes it, with nothing picked from a menu
    picks: int = 1  # how many figures are clicked in turn, for `at_figures`
    at_figures: Callable[[tuple[str, ...]], Action] | None = None
    options: tuple[ActionOption, ...] = ()
    tuning: Tuning = field(default_factory=dict)
    tuned: Callable[[Tuning], "Offer"] | None = None


def tunable(build: Callable[[Tuning], Offer], *options: ActionOption) -> Offer:
    """Returns an offer with options. An option with only one value is not shown."""

    def tuned(wanted: Tuning) -> Offer:
        tuning = {k.key: wanted[k.key] if wanted.get(k.key) in k.values else k.values[0] for k in options}
        shown = tuple(option for option in options if option.values[1:])
        return replace(build(tuning), options=shown, tuning=tuning, tuned=tuned)

    return tuned({})

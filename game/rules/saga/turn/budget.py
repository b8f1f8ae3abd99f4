"""A turn's standard, move and swift actions, and the trading of one for a lesser."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from game.engine.actions import Action, Menu, Offer
from game.engine.decisions import Refusal
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.rules.saga.state import Budget, PartChanged, Stance, change, tell

_KINDS = ("standard", "move", "swift")
_NUMBERS = ("no", "a", "two", "three")


def _tag(class_name: str) -> str:
    return f"saga {class_name}"


class SagaAction(Action, frozen=True, tag=_tag):
    """The base of Saga's actions, tagged so that they differ from another rule set's of the same name."""


class Cost(NamedTuple):
    standard: int = 0
    move: int = 0
    swift: int = 0

    def plus(self, other: "Cost") -> "Cost":
        return Cost(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def __str__(self) -> str:
        if self == WHOLE_TURN:
            return "the whole turn"
        kinds = [(count, kind) for count, kind in zip(self, _KINDS, strict=True) if count]
        words = [f"{_NUMBERS[n] if n < len(_NUMBERS) else n} {kind}" for n, kind in kinds]
        return f"{' and '.join(words)} action{'s' * (kinds[-1][0] > 1)}" if kinds else "no action"


FREE, STANDARD, MOVE, SWIFT = Cost(), Cost(standard=1), Cost(move=1), Cost(swift=1)
WHOLE_TURN = Cost(1, 1, 1)


class ActionsPaid(PartChanged, frozen=True):
    opens_action: ClassVar[bool] = True


def budget(table: Table, who: str) -> Budget:
    return table.world.of(who, Budget)


def unspent(left: Budget) -> list[str]:
    return [kind for kind in _KINDS if getattr(left, kind)]


def _payments(left: Budget, cost: Cost) -> list[tuple[str, str]] | None:
    """Each action in the cost, with the least action left that can pay for it; None if unaffordable."""
    have, payments = unspent(left), []
    for rank, count in enumerate(cost):
        for _ in range(count):
            if not (able := [kind for kind in _KINDS[: rank + 1] if kind in have]):
                return None
            have.remove(able[-1])
            payments.append((_KINDS[rank], able[-1]))
    return payments


def after(left: Budget, cost: Cost) -> Budget | None:
    """The budget after paying the cost; None if unaffordable."""
    payments = _payments(left, cost)
    return None if payments is None else replace(left, **{paid: False for _, paid in payments})


def cost_refusal(table: Table, who: str, cost: Cost) -> Refusal | None:
    left = budget(table, who)
    if after(left, cost):
        return None
    have = Cost(left.standard, left.move, left.swift)
    has = f"only {have}" if any(have) else "no action"
    return Refusal("no_action_left", f"This takes {cost}, and {table.name(who)} has {has} left.")


def trades(table: Table, who: str, cost: Cost) -> tuple[str, ...]:
    """A warning for each greater action that paying would trade for a lesser one."""
    payments = _payments(budget(table, who), cost) or []
    return tuple(f"Trades the {paid} action for a {kind}." for kind, paid in payments if kind != paid)


def pay(table: Table, who: str, cost: Cost) -> None:
    """Spends the actions. A standard or move action forfeits any movement already paid for."""
    before = budget(table, who)
    left = after(before, cost)
    assert left
    for trade in trades(table, who, cost):
        tell(table, who, trade[0].lower() + trade[1:], "quiet")
    if cost.standard or cost.move:
        left = replace(left, squares=0, gait="walk", slipping=False)
    if left != before:
        table.emit(ActionsPaid(who, left))


class FixedCostAction(SagaAction, frozen=True):
    """An action with a fixed price."""

    cost: ClassVar[Cost]

    def objection(self, table: Table, who: str) -> Refusal | None:
        return None

    def do(self, table: Table, who: str) -> Sequence[Step]:
        raise NotImplementedError

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return self.objection(table, who) or cost_refusal(table, who, self.cost)

    def offer(self, table: Table, who: str, menu: Menu, label: str, hint: str, chosen: bool = False) -> Offer:
        hint = " ".join((hint, *trades(table, who, self.cost)))
        return super().offer(table, who, menu, label, hint, chosen)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        pay(table, who, self.cost)
        return self.do(table, who)


class FreshTurn(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if budget(table, self.who) != Budget():
            table.emit(PartChanged(self.who, Budget()))
        change(table, self.who, Stance, charged=False)
        return ()


class Budgeting(System):
    phase = Phase.STANCE
    moments = ("turn_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        return (FreshTurn(moment.who),)


class ForfeitAction(Step, frozen=True):
    """Spends the standard action, for an attack on a foe that is no longer there."""

    who: str

    def run(self, table: Table) -> Sequence[Step]:
        change(table, self.who, Budget, standard=False)
        return ()

"""Power Points, and the arcane skill that spends them."""

import math
from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import ARCANE_SKILLS, Character
from game.rules.savage.state import PowerPoints
from game.rules.savage.turn import bennies

_USUAL_POINTS, _FOR_A_BENNY = 10, 5


class PointsChanged(Event, frozen=True):
    who: str
    change: int

    def apply(self, world: World) -> None:
        world.put(self.who, PowerPoints(world.of(self.who, PowerPoints).left + self.change))

    def tell(self, world: World) -> Line:
        verb, count = "regains" if self.change > 0 else "spends", abs(self.change)
        return Line(
            f"{name(world, self.who)} {verb} {count} Power Point{'s' * (count != 1)}.",
            "quiet",
            about=self.who,
        )


def arcane_skill(character: Character) -> str:
    """That of its Arcane Background, or else the first it has."""
    return max(
        ARCANE_SKILLS, key=lambda skill: (amount(character, "arcane", (skill,)), skill in character.traits)
    )


def full_points(character: Character) -> int:
    if character.power_points is not None:
        return character.power_points
    background = amount(character, "arcane", (arcane_skill(character),)) or _USUAL_POINTS * bool(
        character.powers
    )
    return background + amount(character, "power_points")


def points_left(table: Table, who: str) -> int:
    return table.world.of(who, PowerPoints).left


def pay(table: Table, who: str, points: int) -> None:
    if points := min(points, points_left(table, who)):
        table.emit(PointsChanged(who, -points))


def _spent(table: Table, who: str) -> int:
    character = sheet(table, who)
    return full_points(character) - points_left(table, who) if character.powers else 0


def regain(table: Table, who: str, points: int) -> None:
    if (points := min(points, _spent(table, who))) > 0:
        table.emit(PointsChanged(who, points))


def bennies_for(table: Table, who: str, points: int) -> int | None:
    """How many it must spend to have that many Power Points. None if it cannot."""
    lacking = max(0, points - points_left(table, who))
    count = math.ceil(lacking / _FOR_A_BENNY)
    return (
        count if lacking <= max(0, _spent(table, who)) and count <= bennies.bennies_left(table, who) else None
    )


def recharge(table: Table, who: str) -> None:
    bennies.spend(table, who, "for Power Points")
    regain(table, who, _FOR_A_BENNY)


class Recharge(Action, frozen=True):
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if sheet(table, who).powers:
            yield cls().offer(table, who, "power", "Spend a Benny", f"+{_FOR_A_BENNY} Power Points")

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if _spent(table, who) <= 0:
            return Refusal("full", f"{table.name(who)} has all its Power Points.")
        return (
            None
            if bennies.bennies_left(table, who)
            else Refusal("no_bennies", f"{table.name(who)} has no Benny to spend.")
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        recharge(table, who)
        return ()

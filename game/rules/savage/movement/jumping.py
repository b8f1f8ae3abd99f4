"""Jumping across a gap, or over a low wall or bad ground."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.dice import odds
from game.core.dice.rolls import RAISE, TraitRoll
from game.core.grid.geometry import Cell, Point, cell_at
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Stride
from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Chance, Preview, Route
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.uses import foes_awaiting
from game.rules.savage.attacks.free_attacks import strikers_among
from game.rules.savage.character.stats import flies
from game.rules.savage.character.traits import ACTION, describe, trait_roll
from game.rules.savage.movement.falling import fall_damage, fall_into_pit, pit_between
from game.rules.savage.movement.pace import allowance, move_refusal
from game.rules.savage.turn.actions import ActionTaken, action_refusal, hampered
from game.rules.savage.turn.holding import Stepping
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.movement import advance, is_running, stride_of, walker
from game.rules.tactics.systems.position import (
    MoveEnded,
    base_of,
    crowded_cells,
    foes_of,
    in_fight,
    no_landing,
)
from game.rules.tactics.systems.reach import entering, leaving, left_behind, newly_in_reach

_BEST_EFFORT = 2  # inches, with a raise


def _free_leap(table: Table, who: str) -> int:
    return 1 if not is_running(table, who) else 2


def _flight(table: Table, who: str, to: Cell) -> list[Stride]:
    """Straight, or straight along a diagonal; empty if it cannot be made."""
    (x, y), (dx, dy) = (
        base_of(table, who).cell,
        (to[0] - base_of(table, who).cell[0], to[1] - base_of(table, who).cell[1]),
    )
    length = max(abs(dx), abs(dy))
    if (dx and dy and abs(dx) != abs(dy)) or length > 2 * _BEST_EFFORT + 1:
        return []
    path = tuple((x + dx * n // length, y + dy * n // length) for n in range(1, length + 1))
    strides = replace(walker(table, who), crawling=False, flying=True).follow(stride_of(table, who), path)
    return strides if len(strides) == length else []


def _gap(table: Table, who: str, strides: Sequence[Stride]) -> int:
    """The inches between the cell it leaves and the cell it lands on."""
    length = strides[-1].spent - stride_of(table, who).spent
    return whole_inches(length - length / len(strides))


def _priced(table: Table, who: str, strides: Sequence[Stride]) -> list[Stride]:
    """Landing in slow ground costs what stepping into it would, or hopping would outpace wading."""
    *_, before, last = stride_of(table, who), *strides
    slow = table.board.ground.footing(base_of(table, who).at(last.cell)) and not flies(table, who)
    return [*strides[:-1], last._replace(spent=2 * last.spent - before.spent) if slow else last]


class Jump(Stepping, frozen=True):
    to: Cell

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        def towards(point: Point) -> Jump:
            back = base_of(table, who).radius - 0.5
            return cls(cell_at((point[0] - back, point[1] - back)))

        hint = (
            "Clear 1″, or 2″ when running, and any low wall. An Athletics action adds 1″, or 2″ with a raise."
        )
        yield Offer("manoeuvre", "Jump", hint, _grounded(table, who), at_point=towards)

    def _lacking(self, table: Table, who: str) -> int:
        return max(0, _gap(table, who, _flight(table, who, self.to)) - _free_leap(table, who))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := _grounded(table, who):
            return refusal
        if not (strides := _flight(table, who, self.to)):
            return Refusal("no_way", "A jump is short, straight or diagonal, and clear of walls and foes.")
        if no_landing(table, who, self.to, crowded_cells(table, who)):
            return Refusal("no_room", "There is no room to land there.")
        if whole_inches(_priced(table, who, strides)[-1].spent) > allowance(table, who):
            return Refusal("too_far", "A jump cannot go past the turn's Pace.")
        if self._lacking(table, who) > _BEST_EFFORT:
            return Refusal(
                "too_wide",
                f"That is past the best possible jump of {_free_leap(table, who) + _BEST_EFFORT}″.",
            )
        return action_refusal(table, who) if self._lacking(table, who) else None

    def _roll(self, table: Table, who: str) -> TraitRoll:
        return trait_roll(table, who, "athletics", ACTION)

    def preview(self, table: Table, who: str) -> Preview:
        strides, base = _flight(table, who, self.to), base_of(table, who)
        foes = strikers_among(table, who, left_behind(table, foes_of(table, who), base, base.at(self.to)))
        inches = whole_inches(_priced(table, who, strides)[-1].spent)
        route = Route((base.cell, self.to), inches, 1, tuple((base.cell, foe) for foe in foes))
        warnings = [f"Gives {table.name(foe)} a free attack." for foe in foes]
        preview = Preview(
            "Jump",
            f"A gap of {_gap(table, who, strides)}″",
            route=route,
            chances=(Chance("Clears it", 1, "good"),),
        )
        if lacking := self._lacking(table, who):
            roll = self._roll(table, who)
            chance = Chance(
                "Clears it", odds.trait_at_least(roll, roll.target + RAISE * (lacking - 1)), "good"
            )
            preview = replace(
                preview, modifiers=roll.modifiers, roll=describe("athletics", roll), chances=(chance,)
            )
            pits = (pit_between(table, base, base.at(stride.cell)) for stride in strides)
            warnings += [f"Falling short may mean a fall, for {fall_damage(pit)}." for pit in pits if pit][:1]
        return replace(preview, warnings=tuple(warnings))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        base, lacking = base_of(table, who), self._lacking(table, who)
        steps = leaving(who, left_behind(table, foes_of(table, who), base, base.at(self.to)))
        if lacking:
            roll = self._roll(table, who)
            table.emit(ActionTaken(who))
            return *steps, TakeOff(who, self.to, roll, roll.target + RAISE * (lacking - 1))
        return *steps, Land(who, self.to)


def _grounded(table: Table, who: str) -> Refusal | None:
    if any(piece.kind in ("water", "climb") for piece in table.board.ground.footing(base_of(table, who))):
        return Refusal("no_footing", f"{table.name(who)} cannot jump while swimming or climbing.")
    return move_refusal(table, who) or hampered(table, who, "jump", "prone")


class TakeOff(Step, frozen=True):
    who: str
    to: Cell
    roll: TraitRoll
    enough: int

    def run(self, table: Table) -> Sequence[Step]:
        if not in_fight(table, self.who) or _grounded(table, self.who):
            return ()
        if refusal := action_refusal(table, self.who, free=True):  # a free attack has Shaken it
            table.emit(Said(refusal.reason, "quiet", self.who))
            return ()
        return RollTrait(self.who, "Athletics to jump", self.roll, self.enough), Land(
            self.who, self.to, rolled=True
        )


class Land(Step, frozen=True):
    who: str
    to: Cell
    rolled: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        who, base = self.who, base_of(table, self.who)
        if not in_fight(table, who) or _grounded(table, who):
            return ()
        effort = (
            min(_BEST_EFFORT, 1 + last_roll(table).raises) if self.rolled and last_roll(table).success else 0
        )
        strides = _flight(table, who, self.to)
        while strides and _gap(table, who, strides) > _free_leap(table, who) + effort:
            strides.pop()
        if not strides:
            return ()
        there = base.at(strides[-1].cell)
        table.emit(
            Said(f"{table.name(who)} jumps{'' if there.cell == self.to else ', and falls short'}.", about=who)
        )
        if not table.board.fits(there) and (pit := pit_between(table, base, there)):
            return fall_into_pit(table, who, pit)
        if no_landing(table, who, there.cell, crowded_cells(table, who)):
            return ()
        advance(table, who, _priced(table, who, strides))
        reached = newly_in_reach(table, foes_awaiting(table, who), base, there)
        return *entering(who, reached), MoveEnded("moved", who)

"""The charge: a straight rush and a melee attack, in one standard action."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.core.grid import measure
from game.core.grid.geometry import Cell
from game.core.grid.paths import Stride
from game.engine.actions import Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.previews import Preview, Route
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.attacks.attack import attack_cost, options_for, weapon_refusal
from game.rules.saga.attacks.shots import Manner, Shot, line_up
from game.rules.saga.attacks.striking import RollAttack, preview_shot
from game.rules.saga.harm.track import speed
from game.rules.saga.movement.moving import prone_refusal, squares_moved
from game.rules.saga.movement.opportunity import provoked_by
from game.rules.saga.movement.walking import first_hazard, provocations
from game.rules.saga.state import Stance, change
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import SagaAction, pay
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.movement import Walk, stride_of, walker
from game.rules.tactics.systems.position import Displaced, base_of, crowded_cells, foe_refusal
from game.rules.tactics.systems.reach import cells_in_reach, within_reach

_LEAST = 2  # squares


def _straight(start: Cell, end: Cell) -> tuple[Cell, ...]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return tuple(
        (start[0] + math.floor(across * n / steps + 0.5), start[1] + math.floor(down * n / steps + 0.5))
        for n in range(1, steps + 1)
    )


def charge_weapon(table: Table, who: str) -> int:
    """The index of the melee weapon in hand, or else of the first one carried."""
    places = (*arms.in_hand(table, who), *arms.carried(table, who))
    return next(n for n in places if (it := arms.weapon_at(table, who, n)).is_melee and not it.burst)


class Charge(SagaAction, frozen=True):
    target: str
    mighty: bool = False

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        weapon = arms.weapon_at(table, who, charge_weapon(table, who))
        yield tunable(partial(cls._offer, table, who, weapon.name), *options_for(table, who, weapon))

    @classmethod
    def _offer(cls, table: Table, who: str, name: str, tuning: Tuning) -> Offer:
        mighty, rush = (
            tuning.get("mighty") == "Yes",
            f"{_LEAST} to {speed(table, who)} squares in a straight line",
        )
        hint = f"A standard action: {rush}, then {name} at +2. −2 Reflex until your next turn."
        refusal = cls("", mighty)._unready(table, who)
        return Offer("manoeuvre", "Charge", hint, refusal, at_foe=partial(cls, mighty=mighty))

    @property
    def _manner(self) -> Manner:
        return Manner(charging=True, mighty=self.mighty)

    def _unready(self, table: Table, who: str) -> Refusal | None:
        index = charge_weapon(table, who)
        return prone_refusal(table, who) or weapon_refusal(table, who, index, Manner(mighty=self.mighty))

    def strides(self, table: Table, who: str) -> list[Stride] | Refusal:
        """The charge's path to the nearest square from which the target can be struck."""
        base, there = base_of(table, who), base_of(table, self.target)
        reach, start = arms.weapon_at(table, who, charge_weapon(table, who)).reach - 1, stride_of(table, who)
        ends = set(cells_in_reach(table, there, reach, base.footprint)) - crowded_cells(table, who)
        spans = {
            end: measure.span(end[0] - base.cell[0], end[1] - base.cell[1], table.options.diagonals)
            for end in ends
        }
        if within_reach(table, base, there, reach) or min(spans.values(), default=_LEAST) < _LEAST:
            return Refusal("too_near", f"A charge must cover at least {_LEAST} squares.")
        most = squares_moved(table, who) + speed(table, who)
        for end in sorted(ends, key=lambda end: (spans[end], math.dist(end, base.cell), end)):
            lane = _straight(base.cell, end)
            strides = walker(table, who).follow(start, lane)
            if (
                len(strides) == len(lane)
                and not first_hazard(table, who, lane)
                and measure.whole_inches(strides[-1].spent) <= most
            ):
                return strides
        return Refusal(
            "no_lane", f"No clear, straight line of up to {speed(table, who)} squares leads there."
        )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        refusal = self._unready(table, who) or foe_refusal(table, who, self.target)
        strides = refusal or view_refusal(table, who, self.target) or self.strides(table, who)
        return strides if isinstance(strides, Refusal) else None

    def _lane(self, table: Table, who: str) -> tuple[tuple[Cell, ...], int]:
        strides = self.strides(table, who)
        assert not isinstance(strides, Refusal)
        return tuple(stride.cell for stride in strides), measure.whole_inches(strides[-1].spent)

    def shot(self, table: Table, who: str) -> Shot:
        """The attack as it would be at the end of the charge."""
        trial = table.fork()
        trial.emit(Displaced(who, self._lane(table, who)[0][-1], ""))
        shot = line_up(
            trial, who, self.target, arms.weapon_at(table, who, charge_weapon(table, who)), self._manner
        )
        assert isinstance(shot, Shot)
        return shot

    def preview(self, table: Table, who: str) -> Preview:
        path, squares = self._lane(table, who)
        provokes = tuple((cell, foe) for _, cell, foe in provocations(table, who, path))
        warnings = (
            *arms.readying_notes(table, who, charge_weapon(table, who)),
            "−2 Reflex until your next turn.",
            *provoked_by(table, (foe for _, foe in provokes)),
        )
        return replace(
            preview_shot(table, self.shot(table, who), warnings),
            subtitle=f"A charge of {squares - squares_moved(table, who)} squares",
            route=Route((base_of(table, who).cell, *path), squares, len(path), provokes),
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        index, (path, _) = charge_weapon(table, who), self._lane(table, who)
        pay(table, who, attack_cost(table, who, index, self._manner))
        arms.ready_and_fire(table, who, index)
        change(table, who, Stance, charged=True)
        weapon = arms.weapon_at(table, who, index)
        return Walk(who, path), RollAttack(who, self.target, weapon, self._manner, "charges")

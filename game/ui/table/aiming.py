"""Turns what the pointer is on into an action, with its preview or its refusal."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.core.grid.geometry import Cell, Point, cell_at
from game.core.sight.seen_terrain import Cells
from game.engine.actions import Action
from game.engine.battle import Battle
from game.engine.previews import Preview
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.tactics.fog.knowledge import Trace
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import base_of, foes_of, in_fight
from game.rules.tactics.systems.ranges import distance
from game.ui.board.ground.marks import door_at
from game.ui.board.miniatures import figure_at
from game.ui.table.choices import Choices, TurnChoices

_FOES_LABELLED = 12
_NEARLY = 1.5  # inches
_AIM_STEP = 0.05  # inches
_MAY_BE_GONE = "It was last noticed here. If it has crept away, the action is wasted."


@dataclass(frozen=True)
class Aim:
    """What a click would do. With no action, the preview says why it would do nothing."""

    action: Action | None = None
    preview: Preview | None = None
    figure: str | None = None
    door: int | None = None
    chances: dict[str, float] = field(default_factory=dict)  # to hit each foe, from where it would then stand


class Aiming(Choices):
    """The choices for one turn decision, and what a click at any point would do."""

    def __init__(self, battle: Battle, chosen: TurnChoices, explored: Cells | None = None) -> None:
        assert battle.pending
        super().__init__(battle.offers(), chosen)
        self.battle, self._table, self.who = battle, battle.table, battle.pending.who
        self._explored = explored
        if self.move and explored is not None:  # the tint would map the ground ahead
            cells = {cell: chance for cell, chance in self.move.cells.items() if explored[cell]}
            self.move = replace(self.move, cells=cells, running=self.move.running.intersection(cells))
        self._last: tuple[object, Aim] | None = None
        self._here: tuple[int, dict[str, float]] | None = None

    @property
    def reach(self) -> list[Cell]:
        offer = self.active
        return list(offer.reach()) if offer and offer.reach and not offer.refusal else []

    def at(self, point: Point | None) -> Aim:
        figure = figure_at(self._table, point) if point else None
        if point is None or not self._table.board.contains(point):
            key: object = None
        elif self.armed and self.armed.at_point:
            key = point = (round(point[0] / _AIM_STEP) * _AIM_STEP, round(point[1] / _AIM_STEP) * _AIM_STEP)
        else:
            key = (figure, door_at(self._table.board, point), self._corner(point))
        if self._last is None or self._last[0] != (key, self.version):
            self._last = ((key, self.version), self._resolve(point if key else None, figure))
        return self._last[1]

    def _corner(self, point: Point) -> Cell:
        """The cell to move to: a large base is centred under the pointer, as nearly as its tint allows."""
        base, (x, y) = base_of(self._table, self.who), cell_at(point)
        back = base.radius - 0.5
        centred = cell_at((point[0] - back, point[1] - back))
        if (move := self.move) is None:
            return centred
        across = range(base.footprint)
        covering = [cell for dx in across for dy in across if (cell := (x - dx, y - dy)) in move.cells]
        return min(
            covering,
            key=lambda cell: (cell in move.running, cell != centred, math.dist(base.at(cell).centre, point)),
            default=centred,
        )

    def _resolve(self, point: Point | None, figure: str | None) -> Aim:
        table, armed = self._table, self.armed if self.is_targeting else None
        if self._here is None or self._here[0] != self.version:
            self._here = (self.version, self._chances(table))
        idle = Aim(figure=figure, chances=self._here[1])
        if point is None:
            return idle
        if armed and armed.at_point:
            return self._first_allowed([(armed.label, armed.at_point(point))], figure)
        standing = figure is not None and in_fight(table, figure)
        if figure and (armed or (standing and self._is_foe(figure))):
            aim = self._first_allowed(self._on_figure(table, figure), figure)
            return aim if aim.preview or aim.action else idle
        if armed:
            return idle
        if self._is_unexplored(point):
            return idle
        if (door := door_at(table.board, point)) is not None:
            aim = self._first_allowed([(o.label, o.at_door(door)) for o in self.offers if o.at_door], None)
            return Aim(aim.action, aim.preview, door=door, chances=idle.chances)
        if figure and standing:
            aim = self._first_allowed(
                [(o.label, o.at_friend(figure)) for o in self.offers if o.at_friend and o.handy], figure
            )
            return aim if aim.action else idle
        return self._on_cell(self._corner(point), idle)

    def _is_unexplored(self, point: Point) -> bool:
        """Whether the point has never been seen. A door counts as seen if either side of it is."""
        if self._explored is None:
            return False
        margin = 0.5 if door_at(self._table.board, point) is not None else 0
        (left, top), (right, bottom) = (cell_at((point[0] + by, point[1] + by)) for by in (-margin, margin))
        return not self._explored[max(0, left) : right + 1, max(0, top) : bottom + 1].any()

    def _is_foe(self, figure: str) -> bool:
        return self._table.side(figure) != self._table.side(self.who)

    def _on_figure(self, table: Table, figure: str) -> Iterable[tuple[str, Action]]:
        """The actions that a click on a figure could mean, with the weapon in hand first."""
        for offer in [self.armed] if self.armed else self.menu("attack"):
            if offer.at_figures:  # until they are all picked, the rest are taken to be this one
                yield (
                    offer.label,
                    offer.at_figures((*self.picked, *[figure] * (offer.picks - len(self.picked)))),
                )
            elif make := offer.at_foe or offer.at_friend:
                yield offer.label, make(figure)
            elif offer.at_point and offer.chosen:
                yield offer.label, offer.at_point(base_of(table, figure).centre)

    def _first_allowed(self, actions: Iterable[tuple[str, Action]], figure: str | None) -> Aim:
        refused = None
        for label, action in actions:
            if not (refusal := self.battle.check(action)):
                preview = self.battle.preview(action)
                if preview and figure and self._table.world.find(figure, Trace) is not None:
                    preview = replace(preview, warnings=(*preview.warnings, _MAY_BE_GONE))
                return Aim(action, preview, figure)
            refused = refused or Preview(label, warnings=(refusal.reason,))
        return Aim(None, refused, figure)

    def _on_cell(self, cell: Cell, idle: Aim) -> Aim:
        if not (self.move and self.move.at_cell):
            return idle
        # Far from the tinted cells, a refusal would only follow the pointer about.
        cells = self.move.cells or [base_of(self._table, self.who).cell]
        if min(math.dist(cell, other) for other in cells) > _NEARLY:
            return idle
        aim = self._first_allowed([(self.move.label, self.move.at_cell(cell))], idle.figure)
        if aim.action is None or cell in self.move.running:
            return replace(aim, chances={} if aim.action else idle.chances)
        assert aim.preview
        assert aim.preview.route
        trial, route = self._table.fork(), aim.preview.route
        trail = trial.world.of(self.who, PaceSpent).trail[:-1] + route.cells
        trial.emit(Moved(self.who, route.cells[1:], PaceSpent(float(route.inches), trail=trail)))
        return replace(aim, chances=self._chances(trial))

    def _chances(self, table: Table) -> dict[str, float]:
        chances = {}
        if self.active and self.active.at_foe and not self.active.at_friend:
            nearest = sorted(foes_of(table, self.who), key=lambda foe: distance(table, self.who, foe))
            for foe in nearest[:_FOES_LABELLED]:
                allowed = (act for _, act in self._on_figure(table, foe) if not act.refusal(table, self.who))
                preview = next((action.preview(table, self.who) for action in allowed), None)
                if preview and preview.chances:
                    chances[foe] = preview.chances[0].chance
        return chances

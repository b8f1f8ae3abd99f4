"""Turns what the pointer is on into an action, with its preview or its refusal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from game.core.geometry import Cell, Point, cell_at
from game.engine.actions import Action, Offer
from game.engine.battle import Battle
from game.engine.previews import Preview
from game.engine.table import Table
from game.rules.tactics.movement import Displaced
from game.rules.tactics.position import base_of, foes_of, in_fight
from game.rules.tactics.ranges import distance
from game.ui.board.marks import door_at
from game.ui.board.miniatures import figure_at

_FOES_LABELLED = 12
_AIM_STEP = 0.05  # inches


@dataclass(frozen=True)
class Aim:
    """What a click would do. With no action, the preview says why it would do nothing."""

    action: Action | None = None
    preview: Preview | None = None
    figure: str | None = None
    door: int | None = None
    chances: dict[str, float] = field(default_factory=dict)  # to hit each foe, from where it would then stand


class Aiming:
    """Lasts for one turn decision."""

    def __init__(self, battle: Battle, weapon: str | None = None) -> None:
        """`weapon` is the label of the one picked earlier in the turn."""
        assert battle.pending
        self._battle, self._table, self.who = battle, battle.table, battle.pending.who
        self.offers = battle.offers()
        # Picked from a menu, and waiting to be aimed.
        self.armed = next((o for o in self.menu("attack") if o.label == weapon and not o.refusal), None)
        self.move = next((offer for offer in self.offers if offer.at_cell), None)
        self._last: tuple[object, Aim] | None = None

    def menu(self, name: str) -> list[Offer]:
        offers = [offer for offer in self.offers if offer.menu == name]
        return sorted(offers, key=lambda o: (not o.chosen, not o.at_point)) if name == "attack" else offers

    @property
    def intent(self) -> bool:
        """Whether what is armed takes every click. A sword or a gun leaves the figure free to move first."""
        return self.armed is not None and not (self.armed.menu == "attack" and self.armed.at_foe)

    @property
    def weapon(self) -> Offer | None:
        """The one that a click on a foe would use."""
        weapons = self.menu("attack")
        return (
            self.armed if self.armed in weapons else next((offer for offer in weapons if offer.chosen), None)
        )

    @property
    def reach(self) -> list[Cell]:
        weapon = self.weapon
        return list(weapon.reach()) if weapon and weapon.reach and not weapon.refusal else []

    @cached_property
    def _chances_here(self) -> dict[str, float]:
        return self._chances(self._table)

    def at(self, point: Point | None) -> Aim:
        figure = figure_at(self._table, point) if point else None
        if point is None or not self._table.board.contains(point):
            key: object = None
        elif self.armed and self.armed.at_point:
            key = point = (round(point[0] / _AIM_STEP) * _AIM_STEP, round(point[1] / _AIM_STEP) * _AIM_STEP)
        else:
            key = (figure, door_at(self._table.board, point), self._corner(point))
        if self._last is None or self._last[0] != (key, id(self.armed)):
            self._last = ((key, id(self.armed)), self._resolve(point if key else None, figure))
        return self._last[1]

    def _corner(self, point: Point) -> Cell:
        """The cell to move to, so that a large figure's base is centred under the pointer."""
        back = base_of(self._table, self.who).radius - 0.5
        return cell_at((point[0] - back, point[1] - back))

    def _resolve(self, point: Point | None, figure: str | None) -> Aim:
        table, armed = self._table, self.armed if self.intent else None
        chances = self._chances(table) if self.armed else self._chances_here
        if point is None:
            return Aim(chances=chances)
        if armed and armed.at_point:
            return self._first_allowed([(armed.label, armed.at_point(point))], figure)
        if figure and in_fight(table, figure) and (armed or figure == self.who or self._is_foe(figure)):
            aim = self._first_allowed(self._on_figure(table, figure), figure)
            return aim if figure != self.who else Aim(figure=figure, chances=chances)
        if armed:
            return Aim(figure=figure, chances=chances)
        if figure and in_fight(table, figure):
            actions = [(offer.label, offer.at_friend(figure)) for offer in self.offers if offer.at_friend]
            aim = self._first_allowed(actions, figure)
            return aim if aim.action else Aim(figure=figure, chances=chances)
        if (door := door_at(table.board, point)) is not None:
            aim = self._first_allowed([(o.label, o.at_door(door)) for o in self.offers if o.at_door], None)
            return Aim(aim.action, aim.preview, door=door, chances=chances)
        return self._on_cell(self._corner(point), figure, chances)

    def _is_foe(self, figure: str) -> bool:
        return self._table.side(figure) != self._table.side(self.who)

    def _on_figure(self, table: Table, figure: str) -> Iterable[tuple[str, Action]]:
        """The weapon in hand first, then any other that would serve."""
        for offer in [self.armed] if self.armed else self.menu("attack"):
            if make := offer.at_foe if self._is_foe(figure) else offer.at_friend:
                yield offer.label, make(figure)
            elif offer.at_point and offer.chosen:
                yield offer.label, offer.at_point(base_of(table, figure).centre)

    def _first_allowed(self, actions: Iterable[tuple[str, Action]], figure: str | None) -> Aim:
        refused = None
        for label, action in actions:
            if not (refusal := self._battle.check(action)):
                return Aim(action, self._battle.preview(action), figure)
            refused = refused or Preview(label, warnings=(refusal.reason,))
        return Aim(None, refused, figure)

    def _on_cell(self, cell: Cell, figure: str | None, chances: dict[str, float]) -> Aim:
        if not (self.move and self.move.at_cell):
            return Aim(figure=figure)
        aim = self._first_allowed([(self.move.label, self.move.at_cell(cell))], figure)
        if aim.action is None or cell in self.move.running:
            return Aim(aim.action, aim.preview, figure, chances={} if aim.action else chances)
        trial = self._table.fork()
        trial.emit(Displaced(self.who, cell, ""))
        return Aim(aim.action, aim.preview, figure, chances=self._chances(trial))

    def _chances(self, table: Table) -> dict[str, float]:
        chances = {}
        if self.weapon and self.weapon.at_foe and self.armed in (None, self.weapon):
            nearest = sorted(foes_of(table, self.who), key=lambda foe: distance(table, self.who, foe))
            for foe in nearest[:_FOES_LABELLED]:
                allowed = (
                    action for _, action in self._on_figure(table, foe) if not action.refusal(table, self.who)
                )
                if (action := next(allowed, None)) and (preview := action.preview(table, self.who)):
                    chances[foe] = preview.chances[0].chance
        return chances

"""The GM's tool in a battle: moving anything, changing it, adding to it, and undo past a roll."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.core.grid.geometry import Point, cell_at
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Figure
from game.play.battle.match import Match
from game.rules.tactics.gm.overrides import Override, Place, WorkDoor
from game.rules.tactics.systems.position import base_of
from game.ui.battle.referee_panel import ADD, FIGURE, RefereePanel
from game.ui.board.ground.marks import door_at
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays import sketches
from game.ui.board.view import Overlay
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.panels.library import LibraryPanel
from game.ui.table.tool import Tool, ToolHost

_PANEL = 440


class RefereeHost(ToolHost, Protocol):
    match: Match

    def override(self, steps: Sequence[Step]) -> None: ...
    def take_back(self) -> None: ...


class RefereeTool(Tool):
    id, label, icon = "gm", "GM", "tool_referee"
    purpose = "Move or change anything, add figures, rule on a roll, or undo past one. It is all logged."
    halts_play = sees_all = True
    scene: RefereeHost

    def __init__(self, scene: RefereeHost) -> None:
        super().__init__(scene)
        self.library = LibraryPanel()
        self.panel = RefereePanel(lambda: self.table, self.library, self.make, scene.take_back)
        self._chosen: str | None = None
        self._drag: tuple[Point, Point] | None = None

    @property
    def table(self) -> Table:
        return self.scene.match.battle.table

    @property
    def chosen(self) -> str | None:
        """The figure last clicked, or else the one that the battle is waiting on."""
        pending = self.scene.match.battle.pending
        figures = (self._chosen, pending and pending.who)
        return next((who for who in figures if who and self.table.world.find(who, Figure)), None)

    def make(self, override: Override) -> None:
        if refusal := override.refusal(self.table):
            self.scene.host.notify(refusal)
        else:
            self.scene.animator.skip()
            self.scene.override([override])

    def hint(self) -> str:
        if self.panel.tab == ADD and self.library.chosen:
            return f"{self.library.chosen.name}: click the map for each one. Right-click or Esc stops."
        if self.scene.match.battle.pending and not self.scene.match.waits_on_person:
            return "The battle waits for you. Esc puts the tool down, and play goes on."
        return (
            "Click a figure to change it, drag it to move it, or click a door. Esc goes back to the battle."
        )

    def _arrival(self, point: Point) -> Override | None:
        if not (self.panel.tab == ADD and self.library.chosen):
            return None
        cell = self.library.base_at(point).cell
        step = rules_of(self.table).referee.reinforcement(
            self.library.chosen.character, self.panel.side, cell
        )
        assert isinstance(step, Override)
        return step

    def _move(self) -> Place | None:
        if not (self._drag and self.chosen):
            return None
        (x, y), (to_x, to_y), (left, top) = *map(cell_at, self._drag), base_of(self.table, self.chosen).cell
        return Place(self.chosen, (left + to_x - x, top + to_y - y)) if (x, y) != (to_x, to_y) else None

    def grab(self, point: Point) -> bool:
        self.scene.animator.skip()
        if arrival := self._arrival(point):
            self.make(arrival)
        elif who := figure_at(self.table, point):
            self._chosen, self._drag = who, (point, point)
            self.panel.tab = FIGURE if self.panel.tab == ADD else self.panel.tab
        elif (door := door_at(self.table.board, point)) is not None:
            self.make(WorkDoor(door))
        else:
            return False
        return True

    def drag(self, point: Point) -> None:
        self._drag = self._drag and (self._drag[0], point)

    def drop(self, point: Point) -> None:
        self.drag(point)
        move, self._drag = self._move(), None
        if move:
            self.make(move)

    def let_go(self, point: Point | None) -> None:
        """Ends a press that began in the library: over the map it was a drag, and else a click."""
        self.library.dragging = False
        if point and (arrival := self._arrival(point)):
            self.make(arrival)
            self.library.chosen = None

    def back_out(self) -> bool:
        busy = bool(self._drag or (self.panel.tab == ADD and self.library.chosen))
        self._drag = self.library.chosen = None
        if not busy:
            self._chosen = None
        return busy

    def show(self, over: Overlay, point: Point | None) -> None:
        table, chosen = self.table, self.chosen
        if chosen and self.panel.tab != ADD:
            over.ringed[chosen] = palette.GOOD
        if move := self._move():
            ghost = table.world.get(move.who, Figure).miniature, base_of(table, move.who).at(move.to)
            over.marks.append(partial(sketches.draw_ghost, *ghost, not move.refusal(table)))
        elif point and self.library.chosen and (arrival := self._arrival(point)):
            ghost = self.library.chosen.miniature, self.library.base_at(point)
            over.marks.append(partial(sketches.draw_ghost, *ghost, not arrival.refusal(table)))
        elif point and not figure_at(table, point):
            over.door = door_at(table.board, point)

    def panel_height(self, room: float) -> float:
        return _PANEL

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        self.panel.draw(canvas, box, self.chosen, self.scene.match.last_roll)

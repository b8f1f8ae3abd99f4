"""The Template tool: hold any area attack over the map, read its odds, pin it, or roll it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.content.reading.errors import BadFileError
from game.core.areas.templates import Template
from game.core.grid.geometry import Point, advance, bearing
from game.engine.contracts.area_trials import AreaTrial
from game.engine.decisions import Refusal
from game.engine.previews import AreaOdds, Preview
from game.engine.real_dice.dice_input import by_hand
from game.engine.table import Table
from game.engine.table_cache import while_unchanged
from game.model.components import TABLE
from game.play.user.locks import exclusive
from game.rules.tactics.gm.overrides import OutOfTurn
from game.rules.tactics.systems.position import base_of, fighters, in_fight, side_of
from game.ui import pictures
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays.heat import clock_radius, show_area
from game.ui.board.view import Overlay
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.recall import moment
from game.ui.screen import pressed
from game.ui.table.table_layout import plain_overlay
from game.ui.table.tool import Tool
from game.ui.tools.template_advice import Advice
from game.ui.tools.template_panel import TemplatePanel
from game.ui.tools.template_pins import Pin, Pinboard, pin_at, show_pins

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene

_SNAP, _FINE = 0.5, 0.05  # inches
_TURN = math.radians(15)
_HANDLE = 0.5  # inches


class TemplateTool(Tool):
    label = "Template"
    icon = "template"
    purpose = "Hold an area attack over the map: who is caught, and with what odds."

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.advice, self._panel = Advice(scene), TemplatePanel(self)
        self._pinboard = Pinboard(scene)
        self.editing: Pin | None = None
        self.snapped, self.choosing = True, False  # the second: the next click picks the thrower
        self.spared: str | None = None  # the side whose figures are friends, once the user has said
        self.odds: Preview | Refusal = Refusal("unplaced", "Point at the map.")
        self._lobbing = scene.battle.table.rules.lobbing
        self._lob = self._lobbing.usual
        self._placed = self._rolled = self._turning = False
        self._hover: Point | None = None
        self._grip = self._pressed = (0.0, 0.0)
        self._asked: object = None
        self._dragged = False

    @property
    def pins(self) -> list[Pin]:
        return self._pinboard.pins

    def update(self) -> bool:
        if (lobbing := self.table.rules.lobbing) is not self._lobbing:  # the scene has changed its rules
            self._lobbing, self._lob, self._placed = lobbing, lobbing.usual, False
        if self._pinboard.fetch():
            self.editing = None
            return True
        settled = not (self._dragged or self.is_rolling)
        return self.advice.update() | (settled and self._pinboard.store())

    @property
    def is_rolling(self) -> bool:
        return self._rolled and (self.scene.animator.busy or self.is_prompted)

    @property
    def table(self) -> Table:
        return self.scene.animator.shown

    @property
    def lob(self) -> AreaTrial:
        """As set, with whatever is not set, or is no longer on the table, made good."""
        table, lob = self.table, self._lob
        if lob.who and not in_fight(table, lob.who):
            lob = lob._replace(who=TABLE, arm="")
        elif lob.arm and lob.arm not in table.rules.lobbing.arms(table, lob.who):
            lob = lob._replace(arm="")
        hot_seat = self.scene.hot_seat
        sides = sorted(
            _sides_present(table), key=lambda side: not hot_seat or side != hot_seat.side
        )  # at the screen
        side = (sides[0] if sides[1:] else "") if self.spared is None else self.spared
        return lob._replace(
            point=lob.point if self._placed else self._hover or _busiest_point(table, self._lob.who),
            side=side,
        )

    @property
    def preview(self) -> Preview | None:
        return self.odds if isinstance(self.odds, Preview) else None

    @property
    def showing(self) -> bool:
        """The odds make way for a roll, and for where it landed."""
        return not (self._rolled or self.choosing or self.scene.animator.busy or self.is_prompted)

    @property
    def is_prompted(self) -> bool:
        pending = self.scene.battle.pending
        return bool(pending and pending.options and self.scene.listening)

    @property
    def _turns(self) -> bool:
        return not self.lob.who and self._lobbing.shaped

    def change(self, **settings: Any) -> None:
        self._lob, self._rolled = self._lob._replace(**settings), False
        self._update_odds()

    def _put(self, point: Point) -> None:
        self._placed = True
        self.change(point=point)

    def _snap(self, point: Point) -> Point:
        """Never onto a wall that the pointer is only near."""
        board = self.table.board
        step = _SNAP if self.snapped else _FINE
        x, y = (round(at / step) * step for at in point)
        x, y = point if board.wall_between(point, (x, y)) else (x, y)
        return min(max(x, _FINE), board.size[0] - _FINE), min(max(y, _FINE), board.size[1] - _FINE)

    def _update_odds(self) -> None:
        table, lob = self.table, self.lob
        if (asked := (lob, moment(table))) != self._asked:
            self._asked, self.odds = asked, table.rules.lobbing.preview(table, lob)
        if self.editing and self.preview and self.preview.template:
            self.editing.lob, self.editing.template = lob, self.preview.template

    def hint(self) -> str:
        if self.is_prompted:
            return "Answer the prompt."
        if self.choosing:
            return "Click the figure that throws it."
        if self._rolled:
            return "Click the map to aim again."
        turn = " Drag the 12, or press R, to turn it." * self._turns
        return ("Drag it, or click to move it." if self._placed else "Click to put it down.") + turn

    def grab(self, point: Point) -> bool:
        if not self.showing:
            return False
        aimed = self.preview.template if self.preview and self._placed else None
        self._turning = bool(aimed and self._turns and math.dist(_turn_handle(aimed), point) < _HANDLE)
        if not self._turning and (pin := pin_at(self.pins, point)):
            self.edit(pin)
        elif not (self._turning or (aimed and aimed.covers(point))):
            return False
        self._grip = (self.lob.point[0] - point[0], self.lob.point[1] - point[1])
        self._pressed, self._dragged = point, True
        return True

    def drag(self, point: Point) -> None:
        if self._turning:
            self._turn(bearing(self.lob.point, point))
        else:
            self._put(self._snap((point[0] + self._grip[0], point[1] + self._grip[1])))

    def drop(self, point: Point) -> None:
        self._dragged = False
        if point == self._pressed and not (self._turning or self.editing):
            self.click(point)

    def _turn(self, angle: float) -> None:
        self.change(angle=round(angle / _TURN) * _TURN if self.snapped else angle)

    def click(self, point: Point) -> None:
        if self.is_rolling:
            return
        if not self.choosing:
            self._put(self._snap(point))
        elif (who := figure_at(self.table, point)) and in_fight(self.table, who):
            self.choosing, self._placed = False, self.editing is not None
            self.change(who=who, arm=next(iter(self.table.rules.lobbing.arms(self.table, who)), ""))

    def take(self, event: pygame.Event) -> bool:
        if pressed(event, pygame.K_r):
            self._turn(self.lob.angle + (-1 if event.mod & pygame.KMOD_SHIFT else 1) * _TURN)
        elif pressed(event, pygame.K_DELETE) and self.editing:
            self.unpin(self.editing)
        else:
            return False
        return True

    def back_out(self) -> bool:
        held = self.choosing or self._placed
        if not self.choosing:
            self._placed, self._rolled, self.editing = False, False, None
        self.choosing = False
        return held

    def pin(self) -> None:
        """Leaves it on the map, and takes up another."""
        assert self.preview
        assert self.preview.template
        if self.editing is None:
            self._pinboard.add(self.preview.title, self.lob, self.preview.template)
        self._placed, self._rolled, self.editing = False, False, None

    def edit(self, pin: Pin) -> None:
        self._lob, self.editing = pin.lob, pin
        self._put(pin.lob.point)

    def unpin(self, pin: Pin) -> None:
        self.pins.remove(pin)
        if pin is self.editing:
            self._placed, self.editing = False, None

    def find_best(self) -> None:
        self.advice.soon(self._move_to_best)

    def _move_to_best(self) -> None:
        table, lob = self.table, self.lob
        shape = self._shape()
        swivels = not (lob.who or shape.is_blast)

        def towards(point: Point) -> AreaTrial:
            return lob._replace(angle=bearing(lob.point, point)) if swivels else lob._replace(point=point)

        def judge(point: Point) -> AreaOdds | None:
            odds = table.rules.lobbing.preview(table, towards(point))
            return odds.fallout if isinstance(odds, Preview) else None

        pivot, side = (
            (base_of(table, lob.who).centre, side_of(table, lob.who)) if lob.who else (lob.point, lob.side)
        )
        if best := self.advice.search(table, judge, shape, pivot, side):
            self._lob = towards(best)
            self._put(self._lob.point)

    def _shape(self) -> Template:
        """Its size and kind, even while the point that it is held over is refused."""
        lob = self.lob
        here = lob._replace(point=base_of(self.table, lob.who).centre) if lob.who else lob
        odds = self.table.rules.lobbing.preview(self.table, here)
        return (odds.template if isinstance(odds, Preview) else None) or Template(
            lob.shape, lob.point, 0, lob.radius
        )

    def roll(self, typed: bool) -> None:
        table, lob = self.scene.battle.table, self.lob
        self._put(lob.point)
        if isinstance(table.rules.lobbing.preview(table, lob), Refusal):  # by terrain that has not been seen
            self.scene.host.notify("Something unseen prevents it.")
            return
        steps = table.rules.lobbing.steps(table, lob)
        self._rolled = True
        steps = by_hand(steps) if typed else steps
        # In a battle, the log must tell this from an attack that a figure spent its action on.
        self.scene.override([OutOfTurn(lob.who), *steps] if self.scene.battle.table.clock.round else steps)

    def export(self) -> None:
        assert self.preview
        over = Overlay(poses=self.scene.animator.poses(), fog=plain_overlay(self.scene).fog)
        show_pins(over, self.table, [pin for pin in self.pins if pin is not self.editing])
        try:
            picture = pictures.area_picture(self.table, self.scene.mat, self.preview, self.lob.who, over)
            with exclusive():
                pictures.write_png(picture, path := pictures.fresh_path(self.table.setup.name))
        except BadFileError as error:
            self.scene.host.tell("The picture was not saved", str(error))
        else:
            self.scene.host.tell("Picture saved", str(path))

    def show(self, over: Overlay, point: Point | None) -> None:
        self._hover = self._snap(point) if point and self.table.board.contains(point) else None
        self._update_odds()
        if self.showing:
            over.beneath = None
            if self.lob.who:
                over.ringed[self.lob.who] = palette.GOLD
            if self.preview:
                show_area(over, self.table, self.preview, self.lob.who)
        elif self._rolled and self.scene.battle.entry and self.preview and not self.scene.animator.template:
            assert self.preview.template
            show_pins(over, self.table, [Pin("", palette.PAPER, self.lob, self.preview.template)])

    def leave_on_map(self, over: Overlay) -> None:
        if self.scene.toolbar.in_hand is not self:
            self.editing, self.choosing, self._dragged = None, False, False
            if self._rolled and not (self.scene.animator.busy or self.is_prompted):
                self._rolled, self.scene.animator.template = False, None
        show_pins(over, self.table, self.pins)

    def subject(self) -> Point | None:
        return self.lob.point if self.is_rolling else None

    def panel_height(self, room: float) -> float:
        return room if self.showing else self._panel.height()

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        self._panel.draw(canvas, box)

    def draw_over(self, canvas: Canvas, area: FRect, point: Point | None) -> None:
        if self.showing:
            self._panel.draw_card(canvas, area)


@while_unchanged
def _sides_present(table: Table) -> list[str]:
    present = {side_of(table, who) for who in fighters(table)}
    return [side.id for side in table.setup.sides if side.id in present]


@while_unchanged
def _busiest_point(table: Table, thrower: str) -> Point:
    """Where it lies until it is pointed: on the figure with most others about it."""
    centres = [base_of(table, who).centre for who in fighters(table) if who != thrower]
    middle = (table.board.size[0] / 2, table.board.size[1] / 2)
    return min(centres, key=lambda at: sum(min(4, math.dist(at, other)) for other in centres), default=middle)


def _turn_handle(aimed: Template) -> Point:
    """Where twelve o'clock is drawn, which is the handle that turns it."""
    return advance(aimed.tip, aimed.angle, clock_radius(aimed))

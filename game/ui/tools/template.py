"""The Template tool: hold any area attack over the map, read its odds, pin it, or roll it."""

import math

import pygame
from pygame import FRect

from game.core.areas.templates import Template
from game.core.grid.geometry import Point, advance, bearing
from game.engine.ruleset import rules_of
from game.rules.tactics.systems.position import in_fight
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays.heat import clock_radius, show_area
from game.ui.board.view import Overlay
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.screen import pressed
from game.ui.table.tool import Tool
from game.ui.tools.held_template import HeldTemplate, TemplateHost
from game.ui.tools.template_panel import TemplatePanel
from game.ui.tools.template_pins import Pin, pin_at, show_pins

_TURN = math.radians(15)
_HANDLE = 0.5  # inches


class TemplateTool(Tool):
    id, label, icon = "template", "Template", "template"
    purpose = "Hold an area attack over the map: who is caught, and with what odds."

    def __init__(self, scene: TemplateHost) -> None:
        super().__init__(scene)
        self.held = HeldTemplate(scene)
        self._panel = TemplatePanel(self.held)
        self._turning = self._dragged = False
        self._grip = self._pressed = (0.0, 0.0)

    def update(self) -> bool:
        return self.held.update(self._dragged)

    def hint(self) -> str:
        held = self.held
        if held.is_prompted:
            return "Answer the prompt."
        if held.choosing:
            return "Click the figure that throws it."
        if held.rolled:
            return "Click the map to aim again."
        turn = " Drag the 12, or press R, to turn it." * held.turns
        return ("Drag it, or click to move it." if held.placed else "Click to put it down.") + turn

    def grab(self, point: Point) -> bool:
        held = self.held
        if not held.showing:
            return False
        aimed = held.preview.template if held.preview and held.placed else None
        self._turning = bool(aimed and held.turns and math.dist(_turn_handle(aimed), point) < _HANDLE)
        if not self._turning and (pin := pin_at(held.pins, point)):
            held.edit(pin)
        elif not (self._turning or (aimed and aimed.covers(point))):
            return False
        self._grip = (held.trial.point[0] - point[0], held.trial.point[1] - point[1])
        self._pressed, self._dragged = point, True
        return True

    def drag(self, point: Point) -> None:
        held = self.held
        if self._turning:
            self._turn(bearing(held.trial.point, point))
        else:
            held.put(held.snap((point[0] + self._grip[0], point[1] + self._grip[1])))

    def drop(self, point: Point) -> None:
        self._dragged = False
        if point == self._pressed and not (self._turning or self.held.editing):
            self.click(point)

    def _turn(self, angle: float) -> None:
        self.held.change(angle=round(angle / _TURN) * _TURN if self.held.snapped else angle)

    def click(self, point: Point) -> None:
        held = self.held
        if held.is_rolling:
            return
        if not held.choosing:
            held.put(held.snap(point))
        elif (who := figure_at(held.table, point)) and in_fight(held.table, who):
            held.choosing, held.placed = False, held.editing is not None
            held.change(who=who, arm=next(iter(rules_of(held.table).area_trials.arms(held.table, who)), ""))

    def take(self, event: pygame.Event) -> bool:
        held = self.held
        if pressed(event, pygame.K_r):
            self._turn(held.trial.angle + (-1 if event.mod & pygame.KMOD_SHIFT else 1) * _TURN)
        elif pressed(event, pygame.K_DELETE) and held.editing:
            held.unpin(held.editing)
        else:
            return False
        return True

    def back_out(self) -> bool:
        held = self.held
        was_busy = held.choosing or held.placed
        if not held.choosing:
            held.placed, held.rolled, held.editing = False, False, None
        held.choosing = False
        return was_busy

    def show(self, over: Overlay, point: Point | None) -> None:
        held = self.held
        held.hover = held.snap(point) if point and held.table.board.contains(point) else None
        held.update_odds()
        if held.showing:
            over.beneath = None
            if held.trial.who:
                over.ringed[held.trial.who] = palette.GOLD
            if held.preview:
                show_area(over, held.table, held.preview, held.trial.who)
        elif held.rolled and held.scene.battle.entry and held.preview and not self.scene.animator.template:
            assert held.preview.template
            show_pins(over, held.table, [Pin("", palette.PAPER, held.trial, held.preview.template)])

    def leave_on_map(self, over: Overlay) -> None:
        held = self.held
        if not self.scene.is_in_hand(self):
            held.editing, held.choosing, self._dragged = None, False, False
            if held.rolled and not (self.scene.animator.busy or held.is_prompted):
                held.rolled, self.scene.animator.template = False, None
        show_pins(over, held.table, held.pins)

    def subject(self) -> Point | None:
        return self.held.trial.point if self.held.is_rolling else None

    def panel_height(self, room: float) -> float:
        return room if self.held.showing else self._panel.height()

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        self._panel.draw(canvas, box)

    def draw_over(self, canvas: Canvas, area: FRect, point: Point | None) -> None:
        if self.held.showing:
            self._panel.draw_card(canvas, area)


def _turn_handle(aimed: Template) -> Point:
    """The point of twelve o'clock, which is dragged to turn the template."""
    return advance(aimed.tip, aimed.angle, clock_radius(aimed))

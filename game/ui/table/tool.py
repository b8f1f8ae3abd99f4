"""A tool: something taken from the toolbar, which has the pointer and a panel while it is in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.ui.board.view import Overlay
from game.ui.kit.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


class Tool:
    """Points are in inches on the map; None is a pointer that is elsewhere."""

    label: ClassVar[str]
    icon: ClassVar[str]
    purpose: ClassVar[str]
    sees_all: ClassVar[bool] = False  # while it is in hand, nothing is secret
    halts_play: ClassVar[bool] = False  # the computer waits while it is in hand

    def __init__(self, scene: TableScene) -> None:
        self.scene = scene

    def refusal(self) -> str:
        """Why it cannot be taken up now."""
        return ""

    def hint(self) -> str:
        """What to do next, for the bar."""
        return self.purpose

    def update(self) -> bool:
        """Every frame, whether or not it is in hand. Returns whether anything needs drawing again."""
        return False

    def grab(self, point: Point) -> bool:
        """The left button has gone down. True claims the drag, which would otherwise pan or be a click."""
        return False

    def drag(self, point: Point) -> None:
        pass

    def drop(self, point: Point) -> None:
        pass

    def click(self, point: Point) -> None:
        pass

    def take(self, event: pygame.Event) -> bool:
        """A key or the wheel. True keeps it from the scene."""
        return False

    def back_out(self) -> bool:
        """Esc or a right-click. False puts the tool down."""
        return False

    def show(self, over: Overlay, point: Point | None) -> None:
        """Adds to the map while it is in hand."""

    def leave_on_map(self, over: Overlay) -> None:
        """Adds to the map whether or not it is in hand."""

    def subject(self) -> Point | None:
        """What a roll that it began is about, for the dice card to keep clear of."""
        return None

    def panel_height(self, room: float) -> float:
        """How much of the sidebar it wants. With none, the figure panel stays."""
        return 0

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        pass

    def draw_over(self, canvas: Canvas, area: FRect, point: Point | None) -> None:
        """Cards and legends, over everything else. `area` is the map's."""

"""The base class of the tools on the toolbar, and what they may use of their scene."""

from __future__ import annotations

from typing import ClassVar, Protocol

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.ui.board.camera import Camera
from game.ui.board.view import Overlay
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host
from game.ui.table.animator import Animator


class ToolHost(Protocol):
    """What any tool may use of its scene. A tool that needs more extends this."""

    host: Host
    animator: Animator
    camera: Camera
    inspected: str | None

    def is_in_hand(self, tool: Tool) -> bool: ...


class Tool:
    """The tool in hand gets the pointer and a panel.

    Points are in inches on the map; None means that the pointer is off the map.
    """

    id: ClassVar[str]
    label: ClassVar[str]
    icon: ClassVar[str]
    purpose: ClassVar[str]
    sees_all: ClassVar[bool] = False  # nothing is secret while the tool is in hand
    halts_play: ClassVar[bool] = False  # the computer waits while the tool is in hand

    def __init__(self, scene: ToolHost) -> None:
        self.scene = scene

    def refusal(self) -> str:
        """Why the tool cannot be chosen now, or an empty string."""
        return ""

    def hint(self) -> str:
        """What to do next, for the bar."""
        return self.purpose

    def update(self) -> bool:
        """Called every frame, in hand or not. Returns whether anything needs drawing again."""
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
        """Handles a key or the wheel. Returns True to keep the event from the scene."""
        return False

    def back_out(self) -> bool:
        """Handles Esc or a right-click. Returns False to put the tool down."""
        return False

    def show(self, over: Overlay, point: Point | None) -> None:
        """Adds to the map's overlay while the tool is in hand."""

    def leave_on_map(self, over: Overlay) -> None:
        """Adds to the map's overlay, in hand or not."""

    def subject(self) -> Point | None:
        """The point that the tool is rolling for, which the dice card must not cover."""
        return None

    def panel_height(self, room: float) -> float:
        """The height of the tool's panel. With 0, the figure panel stays."""
        return 0

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        pass

    def draw_over(self, canvas: Canvas, area: FRect, point: Point | None) -> None:
        """Draws cards and legends over everything else. `area` is the map's region."""

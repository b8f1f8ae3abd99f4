"""The toolbar beside the map, and the tool in hand."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows
from game.ui.table.tool import Tool

WIDTH = 52
_BUTTON = 52


class Toolbar:
    def __init__(self, tools: Sequence[Tool], usual: Tool | None = None) -> None:
        """`usual` is in hand when no other is."""
        self.tools, self._usual = tools, usual
        self.in_hand = usual
        self._dragging: Tool | None = None

    @property
    def is_dragging(self) -> bool:
        return self._dragging is not None

    def pick(self, tool: Tool | None) -> None:
        self.in_hand, self._dragging = tool or self._usual, None

    def back_out(self) -> bool:
        tool = self.in_hand
        if tool and tool.back_out():
            return True
        self.pick(None)
        return tool is not self.in_hand

    def take(self, event: pygame.Event, point: Point) -> bool:
        """Returns whether the tool in hand has used the event."""
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if self._dragging and event.type == pygame.MOUSEMOTION:
            self._dragging.drag(point)
        elif self._dragging and event.type == pygame.MOUSEBUTTONUP and left:
            tool, self._dragging = self._dragging, None
            tool.drop(point)
        elif self.in_hand and event.type == pygame.MOUSEBUTTONDOWN and left and self.in_hand.grab(point):
            self._dragging = self.in_hand
        elif self.in_hand and event.type in (pygame.KEYDOWN, pygame.MOUSEWHEEL):
            return self.in_hand.take(event)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, box: FRect, take: Callable[[Tool], None]) -> None:
        canvas.fill(box, palette.PANEL)
        canvas.fill(FRect(box.right - 1, box.top, 1, box.height), palette.EDGE)
        pitch = min(_BUTTON, (box.height - 6) // max(1, len(self.tools)))
        rows = Rows(FRect(box.left + 2, box.top + 4, box.width - 5, box.height), 2)
        for tool in self.tools:
            spot = rows.take(pitch - 2)
            chosen, refusal = tool is self.in_hand, tool.refusal()
            if chosen:
                canvas.plate(spot, "#54431f", palette.GOLD)
            elif canvas.hovering(spot) and not refusal:
                canvas.plate(spot, palette.RAISED)
            canvas.icon(tool.icon, (spot.centerx, spot.top + 18), 26)
            colour = palette.FAINT if refusal else palette.GOLD if chosen else palette.MUTED
            size = 10 if canvas.width(tool.label, 10, True) < spot.width - 6 else 9
            canvas.text(
                tool.label, (spot.centerx, spot.bottom - 10), size, colour, True, "center", spot.width
            )
            click = partial(self.pick, None) if chosen else None if refusal else partial(take, tool)
            tip = say(tool.label, tool.purpose, refusal)
            canvas.hotspot(spot, f"tool:{tool.id}", click, tip=tip, label=tool.label)

"""What the tools that edit a scene have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Concatenate, ParamSpec, Protocol

from pygame import FRect

from game.content.editing.drafts import Draft
from game.core.grid.geometry import Point
from game.model.setup import Setup, Side
from game.play.battle.sandbox import Sandbox
from game.ui.board.ground.mat import Mat
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.table.tool import Tool, ToolHost
from game.ui.table.toolbar import Toolbar

P = ParamSpec("P")
_LOG = 110
_HAIR = 0.001  # inches: the mat's far edges lie in no cell


class EditHost(ToolHost, Protocol):
    """What an editing tool may use of the GM's table."""

    sandbox: Sandbox
    mat: Mat
    toolbar: Toolbar

    @property
    def side(self) -> str: ...
    def take_side(self, side: str) -> None: ...
    def edit(
        self, change: Callable[Concatenate[Draft, P], Draft], *args: P.args, **keys: P.kwargs
    ) -> bool: ...
    def revise(self, run: object, change: Callable[[Draft], Draft]) -> bool: ...
    def complain(self, text: str) -> None: ...


class EditingTool(Tool):
    scene: EditHost

    @property
    def draft(self) -> Draft:
        return self.scene.sandbox.draft

    @property
    def setup(self) -> Setup:
        return self.draft.scenario.setup

    def within(self, point: Point) -> Point:
        """The nearest point on the mat."""
        x, y = (
            min(max(0.0, value), extent - _HAIR) for value, extent in zip(point, self.setup.size, strict=True)
        )
        return (x, y)

    def update(self) -> bool:
        if not self.scene.is_in_hand(self):
            self.put_down()
        return False

    def put_down(self) -> None:
        """Abandons any unfinished edit."""

    def panel_height(self, room: float) -> float:
        return room - _LOG * bool(self.scene.animator.log)


def side_rows(canvas: Canvas, rows: Rows, setup: Setup, chosen: str, choose: Callable[[str], object]) -> None:
    """Draws a button for each side, on two rows if one would be cramped."""
    across = len(setup.sides) if len(setup.sides) < 4 else (len(setup.sides) + 1) // 2
    for first in range(0, len(setup.sides), across):
        choose_side(canvas, rows.take(30), setup, chosen, choose, setup.sides[first : first + across])


def choose_side(
    canvas: Canvas,
    row: FRect,
    setup: Setup,
    chosen: str,
    choose: Callable[[str], object],
    sides: Sequence[Side] = (),
) -> None:
    sides = sides or setup.sides
    for spot, side in zip(columns(row, len(sides)), sides, strict=True):
        tip = say(side.name) if canvas.width(side.name, 12, True) > spot.width - 10 else None
        canvas.button(
            spot,
            side.name,
            partial(choose, side.id),
            tip,
            chosen=side.id == chosen,
            size=12,
            id=f"side:{side.id}",
        )
        stripe = FRect(spot.left + 6, spot.bottom - 4, spot.width - 12, 2)
        canvas.fill(stripe, palette.livery(setup, side.id).colour)

"""The end of a battle."""

from collections.abc import Callable

from pygame import FRect

from game.engine.table import Table
from game.model.components import TABLE, Figure, Out, Outcome
from game.model.setup import PERSON, Side
from game.rules.tactics.position import is_decoy
from game.ui.dialogs.box import Dialog
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.screen import Host

_ROW, _FIGURE, _MOST_SIDES = 96, 76, 4


class Victory(Dialog):
    def __init__(
        self, host: Host, table: Table, again: Callable[[], None] | None, camp: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self._table, self._again, self._camp = table, again, camp

    def draw(self, canvas: Canvas) -> None:
        setup, winner = self._table.setup, self._table.world.get(TABLE, Outcome).winner
        sides = sorted(setup.sides, key=lambda side: side.id != winner)[:_MOST_SIDES]
        people = [side.id for side in setup.sides if side.controller == PERSON]
        lost = bool(winner and people and winner not in people)
        inner = self.frame(canvas, "", 690, 84 + _ROW * len(sides))
        canvas.icon(
            "skull" if lost else "trophy" if winner else "swords", (inner.left + 48, inner.top + 14), 92
        )
        title = "Defeat" if lost else "Victory" if winner else "A draw"
        canvas.text(
            title, (inner.left + 116, inner.top - 2), 40, palette.HARM if lost else palette.GOLD, True
        )
        rounds = f"{self._table.clock.round} round{'s' * (self._table.clock.round > 1)}"
        result = f"The field goes to {setup.side(winner).name}" if winner else "Nobody holds the field"
        canvas.text(
            f"{result} after {rounds}.", (inner.left + 118, inner.top + 38), 15, room=inner.width - 118
        )
        for number, side in enumerate(sides):
            self._draw_side(
                canvas, FRect(inner.left, inner.top + 84 + number * _ROW, inner.width, _ROW - 6), side
            )
        again = [("Play again", self._again)] if self._again else []
        camp = [("Heal and rest", self._camp)] if winner in people else []
        choices = [("New battle", self.host.show_picker), *again, *camp, ("See the map", self.host.close)]
        self.buttons(canvas, inner, *choices, ("Main menu", self.host.show_menu))

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side) -> None:
        table, colour = self._table, palette.livery(self._table.setup, side.id).colour
        figures = [
            (who, figure)
            for who, figure in table.world.each(Figure)
            if figure.side == side.id and not is_decoy(table, who)
        ]
        standing = sum(table.world.find(who, Out) is None for who, _ in figures)
        canvas.plate(row, art.mixed(palette.PANEL, colour, 0.1), art.mixed(palette.PANEL, colour, 0.4))
        canvas.text(side.name, (row.left + 14, row.centery - 10), 15, colour, True, room=124)
        canvas.text(
            f"{standing} of {len(figures)} standing", (row.left + 14, row.centery + 12), 12, palette.MUTED
        )
        for number, (who, figure) in enumerate(figures[:7]):
            x, out = row.left + 184 + number * _FIGURE, table.world.find(who, Out)
            size, wounds = canvas.px(52), table.rules.status(table, who).wounds
            picture = (
                art.fallen(figure.miniature, size, True) if out else art.miniature(figure.miniature, size)
            )
            canvas.image(picture, (x, row.top + 31))
            fate = (
                out.reason.capitalize()
                if out
                else f"{wounds.label}: {wounds.filled}"
                if wounds.filled
                else "Unhurt"
            )
            canvas.text(figure.name, (x, row.top + 65), 11, anchor="center", room=_FIGURE - 2)
            canvas.text(fate, (x, row.top + 79), 10, palette.HARM if out else palette.MUTED, anchor="center")
            tip = say(figure.name, table.rules.profile(table, who).subtitle)
            canvas.hotspot(FRect(x - _FIGURE / 2, row.top, _FIGURE, row.height), tip=tip)

"""The help overlay: a picture of the screen with its parts numbered, and its keys."""

import pygame
from pygame import FRect

from game.rules.catalogue import USUAL_RULES
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.help import Help
from game.ui.dialogs.overview_text import keys_of, parts_of
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.odds_card import covered
from game.ui.kit.widgets import heading
from game.ui.screen import Host
from game.ui.table.scene import TableScene

_WIDTH, _HEIGHT, _KEYS = 1180, 566, 380
_PICTURE = (760, 408)
_PART, _KEY = 38, 25  # the height of a row


class Overview(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        under, scene = host.canvas, host.scene
        self._picture, self._extent = under.surface.copy(), under.rect
        self.parts, self.keys = parts_of(host.top, under), keys_of(host.top, under)
        self._buttons = [under.points(spot.rect) for spot in under.hotspots if spot.id]
        self._rules = scene.battle.table.rules.id if isinstance(scene, TableScene) else USUAL_RULES

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, "This screen", _WIDTH, _HEIGHT)
        room = FRect(inner.topleft, _PICTURE)
        self._draw_picture(canvas, self._extent.fit(room).move_to(left=room.left))
        for number, part in enumerate(self.parts):
            column, row = divmod(number, -(-len(self.parts) // 2))
            x, y = room.left + column * (room.width + 20) / 2, room.bottom + 22 + row * _PART
            _draw_number(canvas, (x + 11, y + 7), number)
            canvas.text(part.name, (x + 30, y), 14, bold=True)
            canvas.text(part.text, (x + 30, y + 17), 12, palette.MUTED, room=room.width / 2 - 24)
        self._draw_keys(canvas, FRect(inner.right - _KEYS, inner.top - 4, _KEYS, _KEY))
        self.buttons(
            canvas, inner, ("close", "Close", self.host.close), ("help", "How to play", self._open_help)
        )

    def _draw_picture(self, canvas: Canvas, box: FRect) -> None:
        canvas.image(pygame.transform.smoothscale(self._picture, canvas.pixels(box).size), box.center)
        canvas.fill(box, palette.NIGHT + "38")
        shrink = box.width / self._extent.width
        rims = [FRect([value * shrink for value in part.box]).move(box.topleft) for part in self.parts]
        for rim in rims:
            pygame.draw.rect(canvas.surface, palette.GOLD, canvas.pixels(rim), canvas.px(2), canvas.px(4))
        buttons = [FRect([value * shrink for value in each]).move(box.topleft) for each in self._buttons]
        for number, rim in enumerate(rims):
            _draw_number(canvas, _place_by(rim, box, buttons), number)

    def _draw_keys(self, canvas: Canvas, row: FRect) -> None:
        for title, keys in self.keys:
            heading(canvas, row, title)
            for key, does in keys:
                row.top += _KEY
                cap = FRect(row.left, row.top + 2, canvas.width(key, 12, True) + 14, _KEY - 4)
                canvas.plate(cap, palette.RAISED)
                canvas.text(key, cap.center, 12, bold=True, anchor="center")
                canvas.text(does, (row.left + 120, row.centery), 13, room=row.width - 120)
            row.top += _KEY + 12

    def _open_help(self) -> None:
        self.host.close()
        self.host.open(Help(self.host, self._rules))


def _place_by(rim: FRect, picture: FRect, buttons: list[FRect]) -> tuple[float, float]:
    """Where to draw a part's number: in its middle, or for a small part beside it, clear of buttons."""
    if rim.height >= 70 or rim.left <= picture.left + 22 or rim.right >= picture.right - 2:
        return rim.center
    places = [(rim.left - 13, rim.centery), (rim.centerx, rim.top - 13)]
    return min(places, key=lambda at: covered(FRect(0, 0, 22, 22).move_to(center=at), buttons))


def _draw_number(canvas: Canvas, at: tuple[float, float], number: int) -> None:
    canvas.plate(FRect(0, 0, 22, 22).move_to(center=at), palette.GOLD, palette.NIGHT)
    canvas.text(str(number + 1), at, 14, palette.NIGHT, True, "center")


def toggle(host: Host) -> None:
    if isinstance(host.top, Overview):
        host.close()
    else:
        host.open(Overview(host))

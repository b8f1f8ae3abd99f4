"""The screen that hides a battle while one player hands over to another."""

from collections.abc import Callable

from pygame import FRect

from game.engine.ruleset import bout_on
from game.engine.table import Table
from game.model.components import Figure
from game.ui.battle.bout.stage import draw_stand, draw_upright
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.menus.backdrop import tabletop


def draw_curtain(canvas: Canvas, table: Table, side: str, ready: Callable[[], None]) -> None:
    livery, view = palette.livery(table.setup, side), bout_on(table)
    name, colour = table.setup.side(side).name, livery.colour
    box, why = FRect(0, 0, 520, 290).move_to(center=canvas.rect.center), "Something on the table is secret."
    canvas.surface.blit(tabletop(*canvas.surface.size))
    if view:  # those in a bout are known to everyone in it
        ours = [table.world.get(each.who, Figure).miniature for each in view.fighters if each.side == side][
            :3
        ]
        why = "The bout has secrets."  # Ready stays clear of the choices, so no double click crosses over
        for number, look in enumerate(ours):
            feet = (box.centerx + 170 * (number - (len(ours) - 1) / 2), box.top - 34)
            draw_stand(canvas, livery, feet, 220)
            draw_upright(canvas, look, feet, 220, -1)
    canvas.plate(box, palette.PANEL, colour, 0.03)
    canvas.icon("hidden", (box.centerx, box.top + 56), 60)
    for text, down, size, ink in (
        ("Pass the screen to", 112, 15, palette.MUTED),
        (name, 146, 30, colour),
        (f"{why} Everyone else, look away.", 186, 13, palette.MUTED),
    ):
        canvas.text(text, (box.centerx, box.top + down), size, ink, size > 20, "center", box.width - 40)
    canvas.button(
        FRect(box.centerx - 100, box.bottom - 70, 200, 44),
        "Ready",
        ready,
        style="primary",
        size=17,
        id="ready",
    )

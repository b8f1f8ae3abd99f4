"""The initiative track: who acts when this round."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.engine.ruleset import Slot, rules_of
from game.engine.table import Table
from game.engine.table_cache import while_unchanged
from game.model.components import Figure
from game.rules.tactics.systems.position import in_fight
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Columns
from game.ui.panels.dice import die_colour
from game.ui.table.animator import Animator

HEIGHT = 56
_WIDEST, _NARROWEST, _GAP = 168, 74, 5


def draw_track(
    canvas: Canvas, box: FRect, animator: Animator, inspect: Callable[[str], None]
) -> tuple[str, ...]:
    """Returns the figures of the slot under the pointer."""
    table = animator.shown
    canvas.text("ROUND", (box.left + 36, box.top + 16), 10, palette.MUTED, True, "center")
    canvas.text(
        str(max(1, table.clock.round)), (box.left + 36, box.top + 35), 22, palette.GOLD, True, "center"
    )
    slots, room = _slots(table), box.width - 78
    fitting = int(room // (_NARROWEST + _GAP))
    if len(slots) > fitting:  # keep the acting card in view
        now = next((n for n, slot in enumerate(slots) if table.clock.acting in slot.figures), 0)
        slots = slots[min(max(0, now - 1), len(slots) - fitting) :][:fitting]
    width = min(_WIDEST, room / max(len(slots), 1) - _GAP)
    pointed: tuple[str, ...] = ()
    chips = Columns(box.inflate(0, -10).move(74, 0), _GAP)
    for slot in slots:
        chip = chips.take(width)
        figures = [who for who in slot.figures if in_fight(table, who)] or list(slot.figures)
        lead = table.clock.acting if table.clock.acting in figures else figures[0]
        _draw_slot(canvas, chip, table, slot, lead, len(figures), animator.effects.progress(slot.card))
        tip = say(_title(slot), ", ".join(map(table.name, figures)))
        canvas.hotspot(chip, f"initiative:{lead}", partial(inspect, lead), tip=tip)
        pointed = tuple(figures) if canvas.hovering(chip) else pointed
    return pointed


@while_unchanged
def _slots(table: Table) -> Sequence[Slot]:
    return rules_of(table).track(table)


def _title(slot: Slot) -> str:
    return "On Hold" if slot.held else str(slot.card or f"Initiative {slot.number}")


def _draw_order(canvas: Canvas, at: Point, slot: Slot, turned: float) -> None:
    if slot.number is not None:
        canvas.image(art.die_face(20, slot.number, canvas.px(36), die_colour("")), at)
    elif slot.held:
        canvas.image(art.icon("holding", canvas.px(28)), at)
    else:
        card = art.card_face(slot.card if turned >= 0.5 else None, canvas.px(38))
        if turned < 1:
            width = card.width * abs(math.cos(math.pi * turned))
            card = pygame.transform.smoothscale(card, (width, card.height))
        canvas.image(card, at)


def _draw_slot(
    canvas: Canvas, chip: FRect, table: Table, slot: Slot, lead: str, count: int, turned: float
) -> None:
    clock, figure = table.clock, table.world.get(lead, Figure)
    colour, acting = palette.livery(table.setup, figure.side).colour, clock.acting == lead
    fill = art.mixed(palette.PANEL, colour, 0.42 if acting else 0.16)
    canvas.plate(chip, fill, palette.GOLD if acting else art.mixed(palette.PANEL, colour, 0.55), 0.05)
    _draw_order(canvas, (chip.left + 19, chip.centery), slot, turned)
    canvas.image(art.miniature(figure.miniature, canvas.px(38)), (chip.left + 54, chip.centery))
    if chip.width > 108:
        room, x = chip.width - 76, chip.left + 74
        size = 12 if canvas.width(figure.name, 12, acting) <= room else 10
        if count > 1:
            canvas.text(figure.name, (x, chip.centery - 7), size, palette.TEXT, acting, room=room)
            canvas.text(f"+{count - 1} more", (x, chip.centery + 8), 10, palette.MUTED, room=room)
        else:
            words = figure.name.split(" ", 1) if size < 12 else [figure.name]
            for number, word in enumerate(words):
                canvas.text(
                    word,
                    (x, chip.centery + 13 * number - 6.5 * (len(words) - 1)),
                    size,
                    bold=acting,
                    room=room,
                )
    elif count > 1:
        canvas.text(f"×{count}", (chip.right - 3, chip.bottom - 8), 11, palette.TEXT, True, "midright")
    to_come = any(who in clock.queue and in_fight(table, who) for who in slot.figures)
    if not slot.held and clock.queue and not to_come and not acting:
        canvas.plate(chip, palette.NIGHT + "a6", palette.RAISED)

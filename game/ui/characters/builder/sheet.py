"""The sheet beside the pages: the character as it now stands, and whether it is legal."""

import re
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.savage.building.summary import summary
from game.play.savage.building.workshop import Workshop
from game.ui.characters.builder.parts import band, draw_die
from game.ui.kit import art, palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import heading

_LIVERY = palette.Livery("#4a9df8", 0)
_MOST_TOLD = 3
_HINTS = {
    "Pace": "Inches a turn, and the running die.",
    "Parry": "2 and half its Fighting die. The share of its gear is in brackets.",
    "Toughness": "2, half its Vigor die, Size and the torso's armour, which is in brackets.",
    "Bennies": "A player's Wild Card starts with three, and the GM's with two.",
}


def draw_sheet(canvas: Canvas, panel: FRect, shop: Workshop, turn_to: Callable[[str], object]) -> None:
    character, sheet = shop.character, shop.seen(summary)
    box = draw_head(canvas, panel, character.name, sheet.title, character.miniature, character.wild_card)
    x, room = box.left + 98, box.width - 98
    canvas.paragraph(shop.build.concept if shop.build else "", (x, box.top + 53), room, 12, palette.MUTED, 2)
    for spot, (name, die) in zip(columns(band(box, 98, 52), 5), sheet.attributes, strict=True):
        draw_die(canvas, die, (spot.centerx - 4 * bool(die.bonus), spot.top + 17), 34)
        canvas.text(name, (spot.centerx, spot.top + 44), 11, palette.MUTED, anchor="center")
    for number, (label, value) in enumerate(sheet.figures.items()):
        tile = columns(band(box, 156 + 44 * (number // 3), 40), 3)[number % 3]
        canvas.plate(tile, palette.NIGHT, palette.RAISED)
        canvas.text(value, (tile.centerx, tile.top + 14), 15, bold=True, anchor="center")
        canvas.text(label, (tile.centerx, tile.top + 31), 10, palette.MUTED, anchor="center")
        canvas.hotspot(tile, tip=say(f"{label} {value}", _HINTS[label]) if label in _HINTS else None)
    foot = _draw_verdict(canvas, box, shop, turn_to)
    draw_lists(canvas, FRect(box.left, box.top + 248, box.width, foot - box.top - 252), sheet.lists)


def draw_head(canvas: Canvas, panel: FRect, name: str, title: str, miniature: str, star: bool) -> FRect:
    """Returns the room inside the panel."""
    canvas.plate(panel, palette.PANEL, "#6b5a45", 0.02)
    box = panel.inflate(-28, -24)
    canvas.image(art.base(_LIVERY, canvas.px(66)), (box.left + 42, box.top + 52))
    canvas.image(art.miniature(miniature, canvas.px(92)), (box.left + 42, box.top + 42))
    if star:
        canvas.icon("wild_card", (box.left + 12, box.top + 76), 20)
    x, room = box.left + 98, box.width - 98
    named = name.strip()
    canvas.text(
        named or "No name yet",
        (x, box.top + 16),
        20,
        palette.TEXT if named else palette.FAINT,
        True,
        room=room,
    )
    canvas.text(title, (x, box.top + 41), 12, palette.GOLD, room=room)
    return box


def _packed(canvas: Canvas, text: str, room: float) -> list[str]:
    """Lines that break only after a comma, so that a skill stays with its die."""
    rows: list[str] = []
    for item in re.split("(?<=,) ", text):
        if rows and canvas.width(f"{rows[-1]} {item}", 12) <= room:
            rows[-1] += f" {item}"
        else:
            rows.append(item)
    return rows


def draw_lists(canvas: Canvas, box: FRect, lists: dict[str, str]) -> None:
    """The longest give up lines until all fit. Each is whole in its tip."""
    room, line = box.width - 64, 12 * LEADING
    packed = {title: _packed(canvas, text, room) for title, text in lists.items()}
    lines = {title: len(rows) for title, rows in packed.items()}
    while sum(lines.values()) * line + 5 * len(lines) > box.height and max(lines.values()) > 1:
        lines[max(lines, key=lambda title: lines[title])] -= 1
    top = box.top
    for title, text in lists.items():
        heading(canvas, FRect(box.left, top, 64, line), title)
        height, last = lines[title] * line, lines[title] - 1
        for number, row in enumerate((*packed[title][:last], " ".join(packed[title][last:]))):
            canvas.text(row, (box.left + 64, top + (number + 0.5) * line), 12, room=room)
        canvas.hotspot(FRect(box.left, top, box.width, height), tip=say(title, text))
        top += height + 5


def _draw_verdict(canvas: Canvas, box: FRect, shop: Workshop, turn_to: Callable[[str], object]) -> float:
    """Returns its top."""
    faults, reminders = shop.faults, shop.seen(summary).reminders
    told = [(fault.text, fault.page) for fault in faults] or [(text, "") for text in reminders]
    title, colour = ("A legal build", palette.GOOD) if shop.build else ("Free figures", palette.GOLD)
    if faults:
        title, colour = "Not legal" + f": {len(faults)} faults" * (len(faults) > 1), palette.BAD
    elif reminders and shop.build:
        title = "Legal so far"
    room, most = box.width - 20, 2 if len(told) > 1 else 3
    heights = [
        min(most, len(canvas.wrap(text, room, 12))) * 12 * LEADING + 2 for text, _ in told[:_MOST_TOLD]
    ]
    height = 30 + sum(heights) + 4 * bool(told)
    plate = band(box, box.height - height, height)
    canvas.plate(plate, palette.NIGHT, art.mixed(palette.NIGHT, colour, 0.55))
    canvas.text(title, (plate.left + 10, plate.top + 15), 13, colour, True)
    canvas.hotspot(plate, title, tip=say(title, " ".join(text for text, _ in told)) if told else None)
    top = plate.top + 27
    for (text, page), step in zip(told, heights, strict=False):
        canvas.paragraph(
            text, (plate.left + 10, top), room, 12, palette.TEXT if page else palette.MUTED, most
        )
        if page:
            row = FRect(plate.left, top, plate.width, step)
            canvas.hotspot(row, text, partial(turn_to, page), tip=say(f"Go to {page}", refusal=text))
        top += step
    return plate.top

"""The sheet beside the pages: the character as it now stands, and whether it is legal."""

import re
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.summary import summary
from game.ui.characters.builder.parts import draw_die
from game.ui.kit import art, palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.layout import Rows, columns, grid
from game.ui.kit.widgets import heading

_LIVERY = palette.Livery("#4a9df8", 0)
_MOST_TOLD = 3
_HINTS = {
    "Pace": "Inches a turn, and the running die.",
    "Parry": "2 and half its Fighting die. The share of its gear is in brackets.",
    "Toughness": "2, half its Vigor die, Size and the torso's armour, which is in brackets.",
    "Bennies": "A player's Wild Card starts with three, and the GM's with two.",
}


def draw_sheet(canvas: Canvas, panel: FRect, draft: SavageDraft, turn_to: Callable[[str], object]) -> None:
    character, sheet = draft.character, draft.seen(summary)
    box = draw_head(canvas, panel, character.name, sheet.title, character.miniature, character.wild_card)
    x, room = box.left + 98, box.width - 98
    canvas.paragraph(
        draft.build.concept if draft.build else "", (x, box.top + 53), room, 12, palette.MUTED, 2
    )
    rows = Rows(box)
    rows.skip(98)
    for spot, (name, die) in zip(columns(rows.take(52, 6), 5), sheet.attributes, strict=True):
        draw_die(canvas, die, (spot.centerx - 4 * bool(die.bonus), spot.top + 17), 34)
        canvas.text(name, (spot.centerx, spot.top + 44), 11, palette.MUTED, anchor="center")
    for tile, (label, value) in zip(grid(rows.take(88, 4), 3, 40), sheet.figures.items(), strict=False):
        canvas.plate(tile, palette.NIGHT, palette.RAISED)
        canvas.text(value, (tile.centerx, tile.top + 14), 15, bold=True, anchor="center")
        canvas.text(label, (tile.centerx, tile.top + 31), 10, palette.MUTED, anchor="center")
        canvas.hotspot(tile, tip=say(f"{label} {value}", _HINTS[label]) if label in _HINTS else None)
    _draw_verdict(canvas, rows, draft, turn_to)
    draw_lists(canvas, rows.rest, sheet.lists)


def draw_head(canvas: Canvas, panel: FRect, name: str, title: str, miniature: str, star: bool) -> FRect:
    """Draws the panel, miniature and name. Returns the area inside the panel."""
    canvas.plate(panel, palette.PANEL, "#6b5a45", 0.02)
    box = panel.inflate(-28, -24)
    canvas.image(art.base(_LIVERY, canvas.px(66)), (box.left + 42, box.top + 52))
    canvas.image(art.miniature(miniature, canvas.px(92)), (box.left + 42, box.top + 42))
    if star:
        canvas.icon("wild_card", (box.left + 12, box.top + 76), 20)
    x, room = box.left + 98, box.width - 98
    colour = palette.TEXT if name.strip() else palette.FAINT
    canvas.text(name.strip() or "No name yet", (x, box.top + 16), 20, colour, True, room=room)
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
    """Cuts the longest lists short until all fit. Each list's tip shows all of it."""
    room, line = box.width - 64, 12 * LEADING
    packed = {title: _packed(canvas, text, room) for title, text in lists.items()}
    lines = {title: len(rows) for title, rows in packed.items()}
    while sum(lines.values()) * line + 5 * len(lines) > box.height and max(lines.values()) > 1:
        lines[max(lines, key=lambda title: lines[title])] -= 1
    rows = Rows(box, gap=5)
    for title, text in lists.items():
        spot, last = rows.take(lines[title] * line), lines[title] - 1
        heading(canvas, spot.move_to(size=(64, line)), title)
        for number, row in enumerate((*packed[title][:last], " ".join(packed[title][last:]))):
            canvas.text(row, (spot.left + 64, spot.top + (number + 0.5) * line), 12, room=room)
        canvas.hotspot(spot, tip=say(title, text))


def _draw_verdict(canvas: Canvas, rows: Rows, draft: SavageDraft, turn_to: Callable[[str], object]) -> None:
    """Says whether the build is legal, in a box taken from the bottom of `rows`."""
    faults, reminders = draft.faults, draft.seen(summary).reminders
    told = [(fault.text, fault.page) for fault in faults] or [(text, "") for text in reminders]
    title, colour = ("A legal build", palette.GOOD) if draft.build else ("No limits", palette.GOLD)
    if faults:
        title, colour = "Not legal" + f": {len(faults)} faults" * (len(faults) > 1), palette.BAD
    elif reminders and draft.build:
        title = "Legal so far"
    room, most = rows.rest.width - 20, 2 if len(told) > 1 else 3
    heights = [
        min(most, len(canvas.wrap(text, room, 12))) * 12 * LEADING + 2 for text, _ in told[:_MOST_TOLD]
    ]
    plate = rows.take_last(30 + sum(heights) + 4 * bool(told), 4)
    canvas.plate(plate, palette.NIGHT, art.mixed(palette.NIGHT, colour, 0.55))
    canvas.text(title, (plate.left + 10, plate.top + 15), 13, colour, True)
    tip = say(title, " ".join(text for text, _ in told)) if told else None
    canvas.hotspot(plate, "verdict", tip=tip, label=title)
    lines = Rows(plate.move(0, 27))
    for (text, page), row in zip(told, map(lines.take, heights), strict=False):
        canvas.paragraph(
            text, row.move(10, 0).topleft, room, 12, palette.TEXT if page else palette.MUTED, most
        )
        if page:
            tip = say(f"Go to {page}", refusal=text)
            canvas.hotspot(row, f"fault:{page}", partial(turn_to, page), tip=tip, label=text)

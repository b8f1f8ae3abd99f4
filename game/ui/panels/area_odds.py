"""An area attack's odds, figure by figure, and the heat map's legend."""

from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import FRect

from game.engine.previews import FRIENDLY_FIRE, AreaOdds, Preview, TargetOdds, percent
from game.engine.table import Table
from game.ui.board.overlays.heat import FRIEND, colour_of
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas

LEGEND_HEIGHT = 48
_ROW, _COLUMN = 19, 43
_TICKS = (0.0, 0.05, 0.25, 0.5, 1.0)
_NOTHING = 1e-12


def targets_height(odds: AreaOdds, room: float) -> float:
    rows = len(odds.targets) + len(odds.objects())
    return min(room, _ROW * (rows + 3 + bool(_note(odds))) + 4 if rows else _ROW)


def _note(odds: AreaOdds) -> str:
    down = any(target.down for target in odds.targets.values())
    meanings = ["dead, if already down"] * down + ["broken, for an object"] * bool(odds.objects())
    return f"Out is {'; '.join(meanings)}." if meanings else ""


def _listed(table: Table, odds: AreaOdds) -> list[tuple[str, TargetOdds]]:
    """The figures, and then the objects, whose last column is the chance of breaking."""
    figures = [("Down: " * target.down + table.name(who), target) for who, target in odds.targets.items()]
    kinds = odds.scatter.board.traits
    objects = [
        (kinds[it.piece].label.capitalize(), TargetOdds(it.caught, out=it.broken)) for it in odds.objects()
    ]
    return [row for rows in (figures, objects) for row in sorted(rows, key=lambda row: -row[1].caught)]


def draw_targets(canvas: Canvas, box: FRect, table: Table, odds: AreaOdds, skipped: int = 0) -> int:
    """Lists the targets, most at risk first. Returns `skipped`, limited to what can be scrolled."""
    if not (targets := _listed(table, odds)):
        canvas.text("Nobody is at risk.", (box.left, box.top + _ROW / 2), 13, palette.MUTED)
        return 0
    colours = (palette.TEXT, palette.GOLD, palette.BAD, palette.HARM)
    columns = list(zip(("Caught", *odds.headings), colours, strict=False))
    left, y = box.right - _COLUMN * len(columns), box.top + _ROW / 2
    for number, (label, colour) in enumerate(columns, 1):
        canvas.text(label, (left + number * _COLUMN - 2, y), 10, colour, True, "midright")
    note = _note(odds)
    fitting = max(1, int(box.height // _ROW) - 3 - bool(note))
    fitting = len(targets) if len(targets) <= fitting else fitting - 1
    skipped = max(0, min(skipped, len(targets) - fitting))
    shown = targets[skipped : skipped + fitting]
    for name, target in shown:
        y += _ROW
        if target.friend:
            canvas.fill(FRect(box.left - 4, y - _ROW / 2, box.width + 8, _ROW - 1), FRIEND + "26")
            canvas.icon("warning", (box.left + 5, y), 12)
        x = box.left + 14 * target.friend
        canvas.text(name, (x, y), 12, FRIEND if target.friend else palette.TEXT, room=left - x + 8)
        for number, ((_, colour), chance) in enumerate(zip(columns, target, strict=False), 1):
            text, colour = (percent(chance), colour) if chance > _NOTHING else ("–", palette.FAINT)
            canvas.text(text, (left + number * _COLUMN - 2, y), 12, colour, number == 1, "midright")
    if more := len(targets) - len(shown):
        y += _ROW
        canvas.text(f"and {more} more, tagged on the map", (box.left, y), 12, palette.MUTED)
    if note:
        y += _ROW
        canvas.text(note, (box.left, y), 10, palette.MUTED, room=box.width)
    canvas.fill(FRect(box.left, y + _ROW / 2 + 2, box.width, 1), palette.EDGE)
    felled = sum(
        target[len(odds.headings)] for target in odds.targets.values() if not (target.friend or target.down)
    )
    danger = odds.friendly_fire
    for label, value, colour in (
        (f"Foes {odds.headings[-1].lower()}, on average", f"{felled:.2f}", palette.TEXT),
        ("Any friend caught", percent(danger), FRIEND if danger > _NOTHING else palette.GOOD),
    ):
        y += _ROW
        canvas.text(label, (box.left, y + 4), 12, palette.MUTED)
        canvas.text(value, (box.right - 2, y + 4), 13, colour, True, "midright")
    return skipped


def draw_legend(canvas: Canvas, box: FRect, odds: AreaOdds) -> None:
    if odds.certain:
        text = "It lands where it is aimed. Each tag is that figure's chance of being harmed."
        canvas.paragraph(text, (box.left, box.top + 6), box.width, 11, palette.MUTED)
        return
    canvas.text("Chance of being caught on each cell", (box.left, box.top + 10), 11, palette.MUTED)
    bar = FRect(box.left, box.top + 20, box.width, 10)
    canvas.image(_ramp(*canvas.pixels(bar).size), bar.center)
    for chance in _TICKS:
        x = bar.left + (bar.width - 1) * chance**0.5
        canvas.fill(FRect(x, bar.bottom, 1, 3), palette.MUTED)
        half = canvas.width(percent(chance), 10) / 2
        canvas.text(
            percent(chance),
            (min(max(x, bar.left + half), bar.right - half), bar.bottom + 10),
            10,
            anchor="center",
        )


@lru_cache(maxsize=4)
def _ramp(width: int, height: int) -> pygame.Surface:
    ramp = pygame.Surface((width, height))
    for x in range(width):
        ramp.fill(colour_of((x / width) ** 2), (x, 0, 1, height))
    return ramp


def draw_report(canvas: Canvas, box: FRect, table: Table, preview: Preview) -> float:
    """The roll, the targets and the legend, one under another. Returns the height taken."""
    assert preview.area_odds
    said = replace(
        preview, warnings=tuple(text for text in preview.warnings if not text.startswith(FRIENDLY_FIRE))
    )
    top = box.top + odds_card.draw_body(canvas, said, box) + 9
    canvas.fill(FRect(box.left, top - 5, box.width, 1), palette.EDGE)
    height = targets_height(preview.area_odds, max(4 * _ROW + 4, box.bottom - top - LEGEND_HEIGHT))
    draw_targets(canvas, FRect(box.left, top, box.width, height), table, preview.area_odds)
    draw_legend(canvas, FRect(box.left, top + height, box.width, LEGEND_HEIGHT), preview.area_odds)
    return top + height + LEGEND_HEIGHT - box.top


def report_height(canvas: Canvas, room: FRect, table: Table, preview: Preview) -> float:
    with canvas.clipped(FRect()):
        return draw_report(canvas, room, table, preview)

"""The panel for one figure."""

import re
from collections.abc import Sequence

from pygame import FRect

from game.engine.ruleset import Gauge, Ladder, Meter, Status, rules_of
from game.engine.table import Table
from game.model.components import Figure
from game.ui.board.gauges import gauge_colour, rung_colour
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say

HEIGHT = 262


def draw_figure(canvas: Canvas, box: FRect, table: Table, who: str) -> None:
    figure, profile = table.world.get(who, Figure), rules_of(table).profile(table, who)
    livery, inner = palette.livery(table.setup, figure.side), box.inflate(-24, 0)
    canvas.fill(FRect(box.left, box.top, box.width, 74), art.mixed(palette.PANEL, livery.colour, 0.14))
    canvas.image(art.base(livery, canvas.px(48)), (box.left + 42, box.top + 44))
    canvas.image(art.miniature(figure.miniature, canvas.px(64)), (box.left + 42, box.top + 37))
    left, room = box.left + 84, box.width - 92
    canvas.text(figure.name, (left, box.top + 18), 17, bold=True, room=room)
    subtitle = f"{table.side(who).name} · {profile.subtitle}"
    if canvas.width(figure.name, 17, True) > room or canvas.width(subtitle, 12) > room:
        canvas.hotspot(
            FRect(left, box.top + 6, room, 42),
            tip=say(table.side(who).name, f"{figure.name} · {profile.subtitle}"),
        )
    canvas.text(subtitle, (left, box.top + 38), 12, palette.MUTED, room=room)
    status = rules_of(table).status(table, who)
    if status.gauge:
        bar = FRect(left, box.top + 51, 104 if profile.meters else room - 4, 16)
        _draw_gauge(canvas, bar, status.gauge)
        left = bar.right + 8
    for meter in profile.meters:
        left = draw_meter(canvas, meter, left, box.top + 59) + 10
    width = inner.width / len(profile.stats)
    for number, (label, value) in enumerate(profile.stats):
        middle = inner.left + width * (number + 0.5)
        canvas.text(value, (middle, box.top + 92), 17, palette.TEXT, True, "center")
        canvas.text(label.upper(), (middle, box.top + 110), 10, palette.MUTED, anchor="center")
    canvas.fill(FRect(inner.left, box.top + 123, inner.width, 1), palette.RAISED)
    y = box.top + 129
    if status.ladder:
        _draw_ladder(canvas, FRect(inner.left, y, inner.width, 18), status.ladder)
        y += 22
    y = _draw_badges(canvas, status, inner, y)
    for number, (label, text) in enumerate(profile.lines):
        fitting, rest = int((box.bottom - y - 2) // 16), profile.lines[number:]
        if fitting <= 1 and len(rest) > 1:
            _draw_the_rest(
                canvas, FRect(inner.left, min(y, box.bottom - 18), inner.width, 16), figure.name, rest
            )
            break
        indent = canvas.text(label, (inner.left, y + 8), 12, palette.GOLD, room=130).width + 6 if label else 0
        most = 2 if fitting > len(rest) else 1
        kept = re.sub(r" (?=d\d|[+−]\d)", "\N{NO-BREAK SPACE}", text)  # a skill stays beside its die
        height = canvas.paragraph(kept, (inner.left + indent, y), inner.width - indent, 12, most=most)
        canvas.hotspot(FRect(inner.left, y, inner.width, height), tip=say(label or figure.name, text))
        y += height + (3 if fitting > len(rest) else 0)


def _draw_the_rest(canvas: Canvas, row: FRect, name: str, lines: Sequence[tuple[str, str]]) -> None:
    """Lines that have no room are named, and shown on hover."""
    names = ", ".join(label or "Attributes" for label, _ in lines)
    canvas.text(f"More: {names}", row.midleft, 12, palette.GOLD, room=row.width)
    canvas.hotspot(row, tip=say(name, "\n".join(": ".join(filter(None, line)) for line in lines)))


def _draw_gauge(canvas: Canvas, bar: FRect, gauge: Gauge) -> None:
    canvas.fill(bar, palette.NIGHT)
    filled = FRect(bar.topleft, (bar.width * gauge.share, bar.height))
    canvas.fill(filled, art.mixed(palette.NIGHT, gauge_colour(gauge), 0.55))
    canvas.text(f"{gauge.value} / {gauge.most}", bar.center, 12, palette.TEXT, True, "center")
    canvas.hotspot(bar, tip=say(f"{gauge.label}: {gauge.value} of {gauge.most}"))


def _draw_ladder(canvas: Canvas, row: FRect, ladder: Ladder) -> None:
    left = canvas.text(ladder.label, row.midleft, 12, palette.GOLD, room=row.width / 3).right + 6
    widths = [canvas.width(name, 11, True) for name in ladder.rungs]
    spare = (row.right - left - sum(widths)) / len(widths)
    for rung, width in enumerate(widths):
        spot, left = FRect(left, row.top, width + spare - 2, row.height), left + width + spare
        here, colour = rung == ladder.at, rung_colour(ladder, rung)
        canvas.fill(spot, colour if here else art.mixed(palette.PANEL, colour, 0.13))
        ink = palette.NIGHT if here else palette.MUTED
        canvas.text(ladder.rungs[rung], spot.center, 11, ink, here, "center")
    canvas.hotspot(row, tip=say(f"{ladder.label}: {ladder.rungs[ladder.at]}", ladder.meaning))


def draw_meter(canvas: Canvas, meter: Meter, left: float, y: float) -> float:
    """Returns its right edge."""
    x = left
    if meter.caption:
        x = canvas.text(meter.caption, (x, y), 11, palette.MUTED).right + 3
    if meter.size > 4 and meter.filled == meter.size:
        x = canvas.icon(meter.icon, (x + 8, y), 16).right
        x = canvas.text(f"×{meter.filled}", (x + 2, y), 12, bold=True).right
    elif meter.size == 0:
        x = canvas.text(f"No {meter.label}", (x, y), 11, palette.FAINT).right
    else:
        for number in range(meter.size):
            pip = art.icon(meter.icon, canvas.px(16)).copy()
            pip.set_alpha(255 if number < meter.filled else 55)
            canvas.image(pip, (x + 7, y))
            x += 13
        x += 3
    count = str(meter.filled) if meter.filled == meter.size else f"{meter.filled} of {meter.size}"
    canvas.hotspot(FRect(left, y - 9, x - left, 18), tip=say(f"{meter.label}: {count}"))
    return x


def _draw_badges(canvas: Canvas, status: Status, inner: FRect, top: float) -> float:
    x, y = inner.left, top
    for badge in status.badges:
        width = canvas.width(badge.label, 12, True) + 30
        if x + width > inner.right + 8:
            x, y = inner.left, y + 20
        canvas.icon(badge.icon, (x + 8, y + 9), 17)
        canvas.text(badge.label, (x + 20, y + 9), 12, palette.BAD, True)
        canvas.hotspot(FRect(x, y, width, 19), tip=say(badge.label, badge.meaning))
        x += width
    return y + 22 if status.badges else top

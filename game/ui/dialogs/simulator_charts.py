"""The simulator's charts."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.events import Tone
from game.engine.previews import percent
from game.play.simulation.tally import Tally
from game.rules.catalogue import RULE_SETS
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, heading

Part = tuple[float, str]  # a share, and its colour
_ENOUGH = 20  # battles, before a verdict is given
_MOST_COLUMNS = 16
_VERDICTS: tuple[tuple[float, str, Tone], ...] = (
    (0.95, "A walkover", "good"),
    (0.75, "Favourable", "good"),
    (0.45, "A close fight", "gold"),
    (0.2, "Dangerous", "bad"),
    (0.0, "Overwhelming", "harm"),
)


class _Column(NamedTuple):
    label: str
    meaning: str
    parts: Sequence[Part]

    @property
    def share(self) -> float:
        return sum(share for share, _ in self.parts)


def _shown(tally: Tally, count: int) -> str:
    return percent(tally.share(count)) if tally.battles else "–"


def _range(tally: Tally, count: int) -> str:
    low, high = tally.interval(count)
    return f"{math.floor(100 * low)}–{math.ceil(100 * high)}%"


def _colour(tally: Tally, side: str | None) -> str:
    return palette.livery(tally.setup, side).colour if side else palette.FAINT


def bar(canvas: Canvas, track: FRect, *parts: Part) -> None:
    """Each part starts at the left, over those before it."""
    canvas.fill(track, palette.NIGHT)
    for share, colour in parts:
        if share:
            canvas.fill(FRect(track.topleft, (track.width * share, track.height)), colour)


def verdict(canvas: Canvas, box: FRect, tally: Tally, party: str) -> None:
    wins, losses, name = tally.wins[party], tally.losses[party], tally.setup.side(party).name
    word, colour = "Too soon to say", palette.MUTED
    if tally.battles >= _ENOUGH and tally.share(tally.wins[None]) > 0.5:
        word = "A stalemate"
    elif tally.battles >= _ENOUGH:
        word, tone = next(row[1:] for row in _VERDICTS if round(tally.share(wins), 2) >= row[0])
        colour = palette.TONES[tone]
    canvas.plate(box, art.mixed(palette.PANEL, colour, 0.1), art.mixed(palette.PANEL, colour, 0.5))
    canvas.text(word, (box.left + 20, box.top + 28), 26, colour, True)
    canvas.text(f"for {name}", (box.left + 20, box.top + 56), 14, room=320)
    facts = (
        (_shown(tally, wins), "they win"),
        (_shown(tally, losses[0]), "nobody goes down"),
        (_shown(tally, losses[len(tally.members(party))]), "they all go down"),
        (_shown(tally, tally.deaths[party]), RULE_SETS[tally.setup.rules].words.death),
        (f"{tally.mean_rounds:.1f}" if tally.battles else "–", "rounds on average"),
    )
    spots = columns(box, [350, *[None] * len(facts)], 0)[1:]
    for spot, (figure, meaning) in zip(spots, facts, strict=True):
        canvas.fill(FRect(spot.left, spot.top + 14, 1, spot.height - 28), palette.EDGE)
        canvas.text(figure, (spot.centerx, spot.top + 28), 24, bold=True, anchor="center")
        canvas.text(meaning, (spot.centerx, spot.top + 56), 12, palette.MUTED, anchor="center")


def wins(canvas: Canvas, row: FRect, tally: Tally, side: str) -> None:
    count, track = tally.wins[side], FRect(row.left, row.top, row.width - 126, row.height)
    bar(canvas, track, (tally.share(count), _colour(tally, side)))
    canvas.text(_shown(tally, count), (track.right + 56, row.centery), 17, bold=True, anchor="midright")
    if tally.battles:
        low, high = (track.left + (track.width - 2) * end for end in tally.interval(count))
        canvas.fill(FRect(low, row.centery - 1, high - low, 2), palette.PAPER)
        for end in (low, high):
            canvas.fill(FRect(end, row.centery - 6, 2, 12), palette.PAPER)
        canvas.text(_range(tally, count), row.midright, 12, palette.MUTED, anchor="midright")


def draws_in(tally: Tally) -> str:
    limit = f", {tally.at_round_limit:,} of them at the limit of {tally.setup.options.max_rounds} rounds"
    return f"Draws: {tally.wins[None]:,}" + limit * bool(tally.at_round_limit)


def _groups(first: int, last: int) -> list[tuple[str, range]]:
    """Splits the numbers into few enough ranges to draw, each with its label."""
    size = math.ceil((last - first + 1) / _MOST_COLUMNS)
    runs = [range(low, min(low + size, last + 1)) for low in range(first, last + 1, size)]
    return [(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]), run) for run in runs]


def losses(canvas: Canvas, box: FRect, tally: Tally, party: str) -> None:
    count, shown = len(tally.members(party)), []
    for name, run in _groups(0, count):
        share, worse = tally.share(sum(tally.losses[party][n] for n in run)), run[0] / count
        colour = art.mixed(palette.GOLD, palette.HARM, worse) if run[-1] else palette.GOOD
        shown.append(_Column(str(run[0]), f"{name} of {count} down", [(share, colour)]))
    _histogram(canvas, box, f"{tally.setup.side(party).name}: how many go down", shown)


def lengths(canvas: Canvas, box: FRect, tally: Tally) -> None:
    winners, shown = (*(side.id for side in tally.setup.sides), None), []
    for name, run in _groups(1, max(8, *tally.rounds, 0)):
        parts = [(tally.share(sum(tally.lengths[n, w] for n in run)), _colour(tally, w)) for w in winners]
        shown.append(_Column(str(run[0]), f"Ended in round {name}", parts))
    _histogram(canvas, box, "Rounds, coloured by winner", shown)


def _histogram(canvas: Canvas, box: FRect, title: str, shown: Sequence[_Column]) -> None:
    canvas.plate(box, palette.NIGHT)
    rows = Rows(box.inflate(-24, -16))
    heading(canvas, rows.take(18, 26), title)
    plot = rows.take(box.height - 80)
    tallest, roomy = max(column.share for column in shown), len(shown) <= 9
    for number, (spot, column) in enumerate(zip(columns(plot, len(shown), 3), shown, strict=True)):
        top = spot.bottom
        for share, colour in column.parts:
            if share:
                top -= (height := spot.height * share / tallest)
                canvas.fill(FRect(spot.left, top, spot.width, height), colour)
        if column.share and (roomy or column is max(shown, key=lambda each: each.share)):
            canvas.text(percent(column.share), (spot.centerx, top - 10), 11, anchor="center")
        if roomy or number % 2 == 0:
            canvas.text(column.label, (spot.centerx, spot.bottom + 14), 11, palette.MUTED, anchor="center")
        canvas.hotspot(spot, tip=say(column.meaning, f"{percent(column.share)} of battles"))
    canvas.fill(FRect(plot.bottomleft, (plot.width, 1)), palette.EDGE)


def figures(canvas: Canvas, box: FRect, tally: Tally, party: str, scroller: Scroller) -> None:
    rows = Rows(box)
    heading(canvas, top := rows.take(18, 6), "Chance of going down")
    key = canvas.text("and dying", top.midright, 11, palette.MUTED, anchor="midright")
    canvas.fill(FRect(key.left - 16, top.centery - 5, 10, 10), palette.PAPER)
    listed = sorted(tally.figures, key=lambda who: tally.figures[who].side != party)
    for row, who in scroller.rows(
        canvas, rows.rest, listed, min(44, max(25, rows.rest.height // len(listed)))
    ):
        figure, down, dead = tally.figures[who], tally.down[who], tally.dead[who]
        canvas.image(art.miniature(figure.miniature, canvas.px(row.height)), (row.left + 18, row.centery))
        canvas.text(figure.name, (row.left + 44, row.centery), 13, bold=figure.side == party, room=140)
        track = FRect(row.left + 190, row.centery - 7, row.width - 242, 14)
        colour = _colour(tally, figure.side)
        bar(canvas, track, (tally.share(down), colour), (tally.share(dead), palette.PAPER))
        canvas.text(_shown(tally, down), (row.right - 2, row.centery), 14, bold=True, anchor="midright")
        if tally.battles:
            text = f"Goes down in {_shown(tally, down)} of battles ({_range(tally, down)})"
            canvas.hotspot(row, tip=say(figure.name, f"{text}, and dies in {_shown(tally, dead)}."))

"""The simulator: the computer plays a scenario many times while the charts fill in."""

import math
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.scenario.scenarios import Scenario
from game.model.setup import LEVEL_HINTS, Side
from game.play.battle.starting import fresh_seed, seated
from game.play.simulation.batch_battles import encounter
from game.play.simulation.worker_pool import Simulator
from game.ui.dialogs import simulator_charts as charts
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Scroller, heading, one_of
from game.ui.screen import Host

PURPOSE = "The computer plays every side many times, and shows who wins and who goes down."
_COUNTS = (100, 300, 1000, 5000)
_REDRAW_SECONDS = 0.1  # the cores are better spent on battles
_PATIENCE_SECONDS = 8
_SIDE_ROW = 62


def time_left(played: int, battles: int, seconds: float) -> str:
    """The first few battles include the start-up, and say little of the pace."""
    if played < 4:
        return f"{seconds:.0f} s so far"
    left = seconds * (battles - played) / played
    return f"about {left / 60:.0f} min left" if left > 90 else f"about {5 * math.ceil(left / 5)} s left"


class SimulatorBox(Dialog):
    def __init__(self, host: Host, scenario: Scenario, controllers: Mapping[str, str]) -> None:
        super().__init__(host)
        self._scenario = replace(scenario, setup=seated(scenario.setup, controllers))
        self._levels: dict[str, str] = {}
        fielded = {recruit.side for recruit in scenario.recruits}
        sides = [side for side in self._scenario.setup.sides if side.id in fielded]
        self._party = next((side for side in sides if side.role == "players"), sides[0]).id
        self._sides, self._figures, self._drawn_at = Scroller(), Scroller(), 0.0
        self.run = self._begin(_COUNTS[0])

    def _begin(self, battles: int) -> Simulator:
        self._began = time.monotonic()
        return Simulator(encounter(self._scenario, self._levels), battles, fresh_seed())

    @property
    def _seconds(self) -> float:
        return time.monotonic() - self._began

    def _again(self, battles: int) -> None:
        self.run.stop()
        self.run = self._begin(battles)

    def _set_level(self, side: str, level: str) -> None:
        self._levels[side] = level
        self._again(self.run.battles)

    def leave(self) -> None:
        self.run.stop()

    def update(self, seconds: float) -> bool:
        if not self.run.running or time.monotonic() < self._drawn_at + _REDRAW_SECONDS:
            return False
        self.run.collect()
        self._drawn_at = time.monotonic()
        return True

    def draw(self, canvas: Canvas) -> None:
        tally = self.run.tally
        inner = self.frame(canvas, f"Simulator: {tally.setup.name}", 1120, 548)
        charts.verdict(canvas, FRect(inner.left, inner.top, inner.width, 76), tally, self._party)
        left = FRect(inner.left, inner.top + 88, 610, 18)
        heading(canvas, left, "Who wins")
        canvas.text("The bracket is the 95% interval", left.midright, 11, palette.MUTED, anchor="midright")
        sides = FRect(left.left, left.bottom + 6, left.width, min(3, len(tally.setup.sides)) * _SIDE_ROW)
        for row, side in self._sides.rows(canvas, sides, tally.setup.sides, _SIDE_ROW):
            self._draw_side(canvas, row, side)
        draws = FRect(left.left, sides.bottom - 4, left.width, 20)
        canvas.text(charts.draws_in(tally), draws.midleft, 12, palette.MUTED)
        below = FRect(left.left, draws.bottom + 14, left.width, inner.bottom - draws.bottom - 14)
        losses, lengths = columns(below, 2, 14)
        charts.losses(canvas, losses, tally, self._party)
        charts.lengths(canvas, lengths, tally)
        right = FRect(left.right + 28, left.top, inner.right - left.right - 28, inner.bottom - left.top)
        charts.figures(canvas, right, tally, self._party, self._figures)
        self._draw_footer(canvas, inner)

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side) -> None:
        colour = palette.livery(self.run.tally.setup, side.id).colour
        name = FRect(row.left, row.top, row.width - 220, 24)
        canvas.text(side.name, name.midleft, 15, colour, True, room=name.width)
        if self.run.tally.members(side.id):
            tip = say(side.name, "Click to see the battle from this side.")
            canvas.hotspot(name, side.name, partial(setattr, self, "_party", side.id), tip=tip)
        spots = columns(FRect(row.right - 210, row.top, 210, 24), len(LEVEL_HINTS))
        for spot, (level, hint) in zip(spots, LEVEL_HINTS.items(), strict=True):
            choose, label = partial(self._set_level, side.id, level), level.title()
            tip = say(label, f"{hint} Choosing it starts the count again.")
            canvas.button(spot, label, choose, tip, chosen=side.controller == level, size=12)
        charts.wins(canvas, FRect(row.left, row.top + 29, row.width, 22), self.run.tally, side.id)

    def _draw_footer(self, canvas: Canvas, inner: FRect) -> None:
        run, row = self.run, FRect(inner.left, inner.bottom + 14, 570, 36)
        done = f"{run.tally.battles:,} of {run.battles:,} battles"
        if run.running:
            state = f"Playing: {done} · {time_left(run.tally.battles, run.battles, self._seconds)}"
            thinking = any(side.controller != "rush" for side in run.tally.setup.sides)
            state += " · Rush is much quicker" * (thinking and self._seconds > _PATIENCE_SECONDS)
        else:
            state = f"Stopped at {done}" if run.tally.battles < run.battles else f"Played {done}"
        seed = canvas.text(f"Seed {run.seed}", (row.right, row.top + 9), 12, palette.MUTED, anchor="midright")
        colour, room = palette.BAD if run.fault else palette.TEXT, seed.left - row.left - 10
        said = canvas.text(run.fault or state, (row.left, row.top + 9), 13, colour, room=room)
        if run.fault:
            canvas.hotspot(said, tip=say(state, refusal=run.fault))
        track = FRect(row.left, row.top + 24, row.width, 8)
        charts.bar(canvas, track, (run.tally.battles / run.battles, palette.GOLD))
        counts, hint = [(f"{n:,}", n) for n in _COUNTS], "Plays this many battles. The more, the surer."
        one_of(canvas, FRect(row.right + 14, row.top + 3, 208, 30), counts, run.battles, self._again, hint)
        self.buttons(canvas, inner, ("Close", self.host.close), *[("Stop", run.stop)] * run.running)
        if not run.running:  # not where Stop was, or a late click would throw the results away
            again = FRect(inner.right - 320, row.top, 104, 36)
            canvas.button(again, "Run again", partial(self._again, run.battles))

"""The simulator: the computer plays a scenario many times while the charts fill in."""

import math
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.scenario.scenarios import Scenario
from game.model.setup import Side
from game.play.battle.starting import fresh_seed, with_controllers
from game.play.simulation.batch_battles import encounter
from game.play.simulation.worker_pool import WorkerPool
from game.ui.dialogs import simulator_charts as charts
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, heading, one_of
from game.ui.panels.force import draw_levels
from game.ui.screen import Host

PURPOSE = "The computer plays every side many times, and shows who wins and who goes down."
_COUNTS = (100, 300, 1000, 5000)
_REDRAW_SECONDS = 0.1  # the cores are better spent on battles
_SLOW_SECONDS = 8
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
        self._scenario = replace(scenario, setup=with_controllers(scenario.setup, controllers))
        self._levels: dict[str, str] = {}
        fielded = {recruit.side for recruit in scenario.recruits}
        sides = [side for side in self._scenario.setup.sides if side.id in fielded]
        self._party = next((side for side in sides if side.role == "players"), sides[0]).id
        self._sides, self._figures, self._drawn_at = Scroller(), Scroller(), 0.0
        self.run = self._begin(_COUNTS[0])

    def _begin(self, battles: int) -> WorkerPool:
        self._began = time.monotonic()
        return WorkerPool(encounter(self._scenario, self._levels), battles, fresh_seed())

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
        rows = Rows(inner)
        charts.verdict(canvas, rows.take(76, 12), tally, self._party)
        left, right = columns(rows.rest, [610, None], 28)
        rows = Rows(left)
        heading(canvas, title := rows.take(18, 6), "Who wins")
        canvas.text("The bracket is the 95% interval", title.midright, 11, palette.MUTED, anchor="midright")
        sides = rows.take(min(3, len(tally.setup.sides)) * _SIDE_ROW, -4)
        for row, side in self._sides.rows(canvas, sides, tally.setup.sides, _SIDE_ROW):
            self._draw_side(canvas, Rows(row), side)
        canvas.text(charts.draws_in(tally), rows.take(20, 14).midleft, 12, palette.MUTED)
        losses, lengths = columns(rows.rest, 2, 14)
        charts.losses(canvas, losses, tally, self._party)
        charts.lengths(canvas, lengths, tally)
        charts.figures(canvas, right, tally, self._party, self._figures)
        self._draw_footer(canvas, inner)

    def _draw_side(self, canvas: Canvas, rows: Rows, side: Side) -> None:
        colour = palette.livery(self.run.tally.setup, side.id).colour
        name, levels = columns(rows.take(24, 5), [None, 210], 10)
        canvas.text(side.name, name.midleft, 15, colour, True, room=name.width)
        if self.run.tally.members(side.id):
            tip = say(side.name, "Click to see the battle from this side.")
            canvas.hotspot(name, f"side:{side.id}", partial(setattr, self, "_party", side.id), tip=tip)
        choose, note = partial(self._set_level, side.id), " Choosing it starts the count again."
        draw_levels(canvas, levels, side.controller, choose, 12, note)
        charts.wins(canvas, rows.take(22), self.run.tally, side.id)

    def _draw_footer(self, canvas: Canvas, inner: FRect) -> None:
        run, footer = self.run, self.footer(inner)
        row = footer.take(570, 14)
        done = f"{run.tally.battles:,} of {run.battles:,} battles"
        if run.running:
            state = f"Playing: {done} · {time_left(run.tally.battles, run.battles, self._seconds)}"
            thinking = any(side.controller != "rush" for side in run.tally.setup.sides)
            state += " · Rush is much quicker" * (thinking and self._seconds > _SLOW_SECONDS)
        else:
            state = f"Stopped at {done}" if run.tally.battles < run.battles else f"Played {done}"
        seed = canvas.text(f"Seed {run.seed}", (row.right, row.top + 9), 12, palette.MUTED, anchor="midright")
        colour, room = palette.BAD if run.fault else palette.TEXT, seed.left - row.left - 10
        said = canvas.text(run.fault or state, (row.left, row.top + 9), 13, colour, room=room)
        if run.fault:
            canvas.hotspot(said, tip=say(state, refusal=run.fault))
        track = FRect(row.left, row.top + 24, row.width, 8)
        charts.bar(canvas, track, (run.tally.battles / run.battles, palette.GOLD))
        counts, hint = [(f"{n:,}", n) for n in _COUNTS], "Plays this many battles. More give a surer result."
        one_of(canvas, footer.take(208).inflate(0, -6), counts, run.battles, self._again, hint, id="battles")
        stop = [("stop", "Stop", run.stop)] * run.running
        self.buttons(canvas, inner, ("close", "Close", self.host.close), *stop)
        if not run.running:  # not where Stop was, or a late click would throw the results away
            canvas.button(footer.take(104), "Run again", partial(self._again, run.battles), id="run_again")

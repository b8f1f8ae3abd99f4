"""The end of a battle: why it ended, how the objectives stand, and what each figure did."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import partial

import pygame
from pygame import FRect

from game.engine.events import Tone
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.model.components import TABLE, Figure, Out, Outcome
from game.model.missions import Due
from game.model.setup import PERSON, Side
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.fog.memory import never_seen, seen_to_leave
from game.rules.tactics.missions.combat_stats import stats_of
from game.rules.tactics.missions.objectives import has_escaped, is_lost, progress_of, tally, verdicts
from game.rules.tactics.missions.victory import BattleEnded
from game.rules.tactics.systems.position import is_decoy
from game.ui.board.overlays.objectives import icon_of
from game.ui.dialogs.box import Dialog
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Columns, Rows, columns
from game.ui.kit.widgets import Scroller, button
from game.ui.screen import Host, pressed
from game.ui.table.scene import TableScene

Choice = tuple[str, str, Callable[[], object]]  # id, label and click

_WIDTH, _MOST_HEIGHT, _HEAD, _AIM, _ROW, _COLUMN = 1040, 570, 82, 38, 32, 52
_GRACE_SECONDS = 1.5  # an Enter meant to end a turn must not take the results away unread
_COLUMNS = (
    ("Attacks", "One for each foe aimed at, and each template placed."),
    ("Hits", "Blows that landed on a foe. A template may land several."),
    None,  # the harm done, in the rule set's words
    ("Downed", "Foes that this figure took out of the fight."),
)
_VERDICTS: dict[bool | None, tuple[str, Tone]] = {
    True: ("Met", "good"),
    False: ("Failed", "harm"),
    None: ("Not needed", "quiet"),
}


class Victory(Dialog):
    def __init__(self, host: Host, table: Table, choices: Sequence[Choice]) -> None:
        """The first choice is the usual one."""
        super().__init__(host)
        self._table, self._choices, self._stats = table, choices, stats_of(table)
        self._winner = table.world.get(TABLE, Outcome).winner
        self._scene = host.scene if isinstance(host.scene, TableScene) else None
        self._seconds = 0.0
        self._list_figures()

    def _list_figures(self) -> None:
        """Lists the figures that the viewing side has seen."""
        table, viewer = self._table, self._scene.viewer if self._scene else None
        self._unseen = Knowledge(table, viewer).unseen
        self._unknown = never_seen(table, viewer, self._unseen) if viewer else frozenset()
        self._lost_track_of = self._unseen - seen_to_leave(table, viewer) if viewer else frozenset()
        first, *rest = sorted(table.setup.sides, key=lambda side: side.id != self._winner)
        self._first = first.id  # has the left half to itself
        self._lists: list[tuple[list[Side | str], Scroller]] = [
            ([row for side in sides for row in self._rows(side)], Scroller()) for sides in ([first], rest)
        ]
        ours = self._figures(first) if self._winner else []
        best = max(ours, key=lambda who: astuple(self._stats[who])[::-1], default="")
        self._best = best if self._stats[best].wounds else None

    def _draw_reveals(self, canvas: Canvas, inner: FRect) -> None:
        """The reveal buttons show whether or not anything is hidden, since that too is a secret."""
        if (scene := self._scene) is None:
            return
        spots = Columns(inner.move_to(top=inner.top - 48, height=26), gap=8)
        if scene.viewer and (self._table.options.fog or self._unseen):
            hint = "Lifts the fog in this window, and lists the figures never seen."
            reveal = partial(self._reveal, scene)
            button(canvas, spots.take_last(150), "Reveal all here", reveal, hint, id="reveal_here")
        if self.host.tv.window and not scene.tv_reveals:
            hint = "Lifts the fog from the players' screen."
            reveal = partial(setattr, scene, "tv_reveals", True)
            button(canvas, spots.take_last(150), "Reveal all on the TV", reveal, hint, id="reveal_on_tv")

    def _reveal(self, scene: TableScene) -> None:
        scene.gm_view = True
        self._list_figures()

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return False

    def handle(self, event: pygame.Event) -> None:
        if self._seconds >= _GRACE_SECONDS or pressed(event, pygame.K_ESCAPE):
            super().handle(event)

    def _figures(self, side: Side) -> list[str]:
        figures = (who for who, it in self._table.world.each(Figure) if it.side == side.id)
        return [who for who in figures if who not in self._unknown and not is_decoy(self._table, who)]

    def _rows(self, side: Side) -> list[Side | str]:
        return [side, *self._figures(side)]

    @property
    def why(self) -> str:
        table, rounds = self._table, self._table.clock.round
        ended = next((event for event in reversed(table.events) if isinstance(event, BattleEnded)), None)
        why = (ended and ended.why) or ("Only one side is left." if self._winner else "Nobody is left.")
        result = f"Victory goes to {table.setup.side(self._winner).name}" if self._winner else "It is a draw"
        return f"{why} {result} after {rounds} round{'s' * (rounds > 1)}."

    def draw(self, canvas: Canvas) -> None:
        setup, winner = self._table.setup, self._winner
        people = [side.id for side in setup.sides if side.controller == PERSON]
        lost = bool(winner and people and winner not in people)
        ours = sum(objective.side == self._first for objective in setup.objectives)
        top = _HEAD + _AIM * max(ours, len(setup.objectives) - ours)
        fitting = min(max(len(rows) for rows, _ in self._lists), (_MOST_HEIGHT - top) // _ROW)
        inner = self.frame(canvas, "", _WIDTH, top + fitting * _ROW)
        canvas.icon(
            "skull" if lost else "trophy" if winner else "swords", (inner.left + 48, inner.top + 14), 92
        )
        title = "Defeat" if lost else "Victory" if winner else "A draw"
        canvas.text(
            title, (inner.left + 116, inner.top - 2), 40, palette.HARM if lost else palette.GOLD, True
        )
        canvas.text(setup.name, (inner.right, inner.top - 2), 18, palette.MUTED, True, "midright", 600)
        canvas.text(self.why, (inner.left + 118, inner.top + 40), 15, room=inner.width - 118)
        self._draw_reveals(canvas, inner)
        self._draw_objectives(canvas, inner.move(0, _HEAD - 4))
        halves = columns(Rows(inner).take_last(fitting * _ROW), 2, 16)
        for half, (rows, scroller) in zip(halves, self._lists, strict=True):
            for spot, row in scroller.rows(canvas, half, rows, _ROW):
                if isinstance(row, Side):
                    self._draw_side(canvas, spot, row)
                else:
                    self._draw_figure(canvas, spot, row)
        menu = ("main_menu", "Main menu", partial(self.host.scene.before_leaving, self.host.show_menu))
        self.buttons(canvas, inner, *self._choices, ("see_map", "See the map", self.host.close), menu)

    def _draw_objectives(self, canvas: Canvas, box: FRect) -> None:
        table = self._table
        judged = zip(table.setup.objectives, progress_of(table).scores, verdicts(table), strict=True)
        ours, theirs = map(Rows, columns(box, 2, 16))
        for objective, score, met in judged:
            spot = (ours if objective.side == self._first else theirs).take(_AIM - 6, 6)
            (verdict, tone), side = _VERDICTS[met], table.setup.side(objective.side).name
            colour = palette.TONES[tone]
            canvas.plate(spot, art.mixed(palette.PANEL, colour, 0.08), art.mixed(palette.PANEL, colour, 0.45))
            canvas.icon(icon_of(objective), (spot.left + 20, spot.centery), 24)
            end = canvas.text(verdict, (spot.right - 12, spot.centery), 14, colour, True, "midright")
            end = canvas.text(
                tally(objective, score), (end.left - 12, spot.centery), 12, palette.MUTED, anchor="midright"
            )
            text = f"{side}: {objective.text}"
            canvas.text(text, (spot.left + 40, spot.centery), 13, room=end.left - spot.left - 48)
            canvas.hotspot(
                spot, "verdict", tip=say(side, objective.text), label=f"{verdict}: {objective.text}"
            )

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side) -> None:
        colour, figures = palette.livery(self._table.setup, side.id).colour, self._figures(side)
        canvas.plate(
            row.inflate(0, -2), art.mixed(palette.PANEL, colour, 0.2), art.mixed(palette.PANEL, colour, 0.5)
        )
        canvas.text(side.name, (row.left + 10, row.centery), 15, colour, True, room=165)
        lost = sum(map(self._is_down, figures))
        canvas.text(f"{lost} of {len(figures)} lost", (row.left + 184, row.centery), 12, palette.MUTED)
        for spot, column in zip(_cells(row), _COLUMNS, strict=True):
            label, meaning = column or self._table.rules.words.harm
            canvas.text(label, spot.center, 11, palette.TEXT, True, "center")
            canvas.hotspot(spot, tip=say(label, meaning))

    def _draw_figure(self, canvas: Canvas, row: FRect, who: str) -> None:
        table, figure, size = self._table, self._table.world.get(who, Figure), canvas.px(34)
        down = self._is_down(who)
        picture = art.fallen(figure.miniature, size, True) if down else art.miniature(figure.miniature, size)
        canvas.image(picture, (row.left + 20, row.centery))
        best = who == self._best
        name = canvas.text(
            figure.name,
            (row.left + 44, row.centery),
            13,
            palette.MUTED if down else palette.TEXT,
            best,
            room=134 - 20 * best,
        )
        if best:
            canvas.icon("trophy", (name.right + 12, row.centery), 18)
        status, colour = self._status(who)
        canvas.text(
            status, (row.left + 184, row.centery), 12, colour, room=_cells(row)[0].left - row.left - 184
        )
        for spot, count in zip(_cells(row), astuple(self._stats[who]), strict=True):
            canvas.text(
                str(count), spot.center, 14, palette.TEXT if count else palette.FAINT, bool(count), "center"
            )
        canvas.fill(FRect(row.left + 44, row.bottom - 1, row.width - 48, 1), palette.RAISED)
        subtitle = status if who in self._lost_track_of else rules_of(table).profile(table, who).subtitle
        about = f"{subtitle}." if status in subtitle else f"{subtitle}. {status}."
        canvas.hotspot(row, tip=say(figure.name, about + " Did the most to win it." * best))

    def _is_down(self, who: str) -> bool:
        return who not in self._lost_track_of and is_lost(self._table, who)

    def _status(self, who: str) -> tuple[str, str]:
        table = self._table
        if who in self._lost_track_of:
            return "Out of sight", palette.FAINT
        if table.world.find(who, Due):
            return "Never arrived", palette.FAINT
        if out := table.world.find(who, Out):
            return out.reason.capitalize(), palette.GOOD if has_escaped(table, who) else palette.HARM
        status = rules_of(table).status(table, who)
        if (wounds := status.wounds) and wounds.filled:
            return f"{wounds.label}: {wounds.filled}", palette.BAD
        if (gauge := status.gauge) and gauge.value < gauge.most:
            return f"{gauge.label}: {gauge.value}/{gauge.most}", palette.BAD
        if (ladder := status.ladder) and ladder.at:
            return f"{ladder.label}: {ladder.rungs[ladder.at]}", palette.BAD
        return "Unhurt", palette.MUTED


def _cells(row: FRect) -> list[FRect]:
    return columns(row.move(-4, 0), [None, *[_COLUMN] * len(_COLUMNS)], 0)[1:]

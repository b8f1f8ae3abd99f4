"""The objectives and the reinforcements to come, at the foot of the sidebar."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.model.missions import Objective
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.missions.objectives import progress_of
from game.rules.tactics.missions.reserves import waves_of
from game.ui.board.overlays.objectives import HOW, icon_of
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows

_ROW, _PAD, _MOST_ROWS = 22, 4, 6


class Row(NamedTuple):
    side: str
    icon: str
    text: str
    state: str
    how: str
    share: float = 0  # of the way to its goal


def how_to_meet(objective: Objective) -> str:
    guarded = objective.kind == "survive" and bool(objective.figures)
    return (
        HOW[objective.kind].format(f"round {objective.goal}")
        + " The side loses if a marked figure goes down." * guarded
    )


def rows_of(knowledge: Knowledge) -> list[Row]:
    """Under fog a side knows only of its own reinforcements."""
    table, rows = knowledge.table, []
    progress = progress_of(table)
    for number, (objective, score) in enumerate(zip(table.setup.objectives, progress.scores, strict=True)):
        state = "Failed" if number in progress.failed else f"{min(score, objective.goal)}/{objective.goal}"
        share = min(1, score / objective.goal)
        rows.append(
            Row(objective.side, icon_of(objective), objective.text, state, how_to_meet(objective), share)
        )
    for side in table.setup.sides:
        if knowledge.fog and side.id != knowledge.side:
            continue
        for due, wave in list(waves_of(table, side.id).items())[:1]:
            names = ", ".join(map(table.name, wave[:8])) + "…" * (len(wave) > 8)
            text = f"{len(wave)} reinforcement{'s' * (len(wave) > 1)} in round {due}"
            rows.append(Row(side.id, "group", text, "", f"{names}."))
    return rows


def height(knowledge: Knowledge) -> float:
    count = min(len(rows_of(knowledge)), _MOST_ROWS)
    return count and count * _ROW + 2 * _PAD


def draw_objectives(canvas: Canvas, box: FRect, knowledge: Knowledge, brief: Callable[[], None]) -> None:
    setup = knowledge.table.setup
    canvas.fill(box, palette.PANEL)
    canvas.fill(box.move_to(height=1), palette.EDGE)
    spots = Rows(box.inflate(-12, -2 * _PAD - 2), gap=2)
    for number, row in enumerate(rows_of(knowledge)[:_MOST_ROWS]):
        spot = spots.take(_ROW - 2)
        colour = palette.livery(setup, row.side).colour
        canvas.fill(spot, art.mixed(palette.PANEL, colour, 0.13))
        canvas.fill(spot.move_to(width=max(3, spot.width * row.share)), art.mixed(palette.PANEL, colour, 0.4))
        canvas.fill(spot.move_to(width=3), colour)
        canvas.icon(row.icon, (spot.left + 16, spot.centery), 17)
        state = canvas.text(row.state, (spot.right - 5, spot.centery), 11, palette.GOLD, True, "midright")
        foe = "Foe: " * (knowledge.side not in (None, row.side))
        canvas.text(foe + row.text, (spot.left + 29, spot.centery), 12, room=state.left - spot.left - 35)
        tip = say(setup.side(row.side).name, f"{row.text}. {row.how} Click for the briefing.")
        canvas.hotspot(spot, f"objective:{number}", brief, tip=tip)

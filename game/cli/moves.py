from collections.abc import Iterator
from typing import Annotated

import typer

from game.cli.common import JsonFlag, ScenarioArgument, find_figure, report
from game.core.grid.geometry import Cell
from game.engine.ruleset import rules_of
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table
from game.rules.tactics.systems.position import base_of


def moves(
    scenario: ScenarioArgument,
    figure: Annotated[str, typer.Argument(metavar="ID")],
    as_json: JsonFlag = False,
) -> None:
    """List the cells where a figure can end a walk."""
    table = lay_table(open_scenario(scenario))
    who = find_figure(table, scenario, figure)
    cells = rules_of(table).inquiry.walk(table, who)
    heading = f"{table.name(who)} (@) can end a walk on {len(cells)} cells (o):"
    report(as_json, {"cells": cells}, [heading, *_chart(set(cells), base_of(table, who).cell)])


def _chart(cells: set[Cell], own: Cell) -> Iterator[str]:
    xs = range(min(x for x, _ in cells), max(x for x, _ in cells) + 1)
    yield "    " + "".join(f"{x:>4}" for x in xs)
    for y in range(min(y for _, y in cells), max(y for _, y in cells) + 1):
        yield f"{y:>4}" + "".join(
            f"{'@' if (x, y) == own else 'o' if (x, y) in cells else '.':>4}" for x in xs
        )

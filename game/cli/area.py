import math
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import (
    JsonFlag,
    ScenarioArgument,
    UsageError,
    WeaponOption,
    find_figure,
    find_weapon,
    report,
    require_png,
)
from game.cli.output import write_output
from game.core.grid.geometry import Point
from game.engine.ruleset import rules_of
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table


def area(
    scenario: ScenarioArgument,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    at: Annotated[str, typer.Option(metavar="X,Y", help="In inches; cell [4,2] has its middle at 4.5,2.5.")],
    weapon: WeaponOption = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.png", help="Draw it too.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say whom an area attack catches, and each figure's chance of each result."""
    opened = open_scenario(scenario)
    table = lay_table(opened)
    who = find_figure(table, scenario, attacker)
    arm = find_weapon(table, scenario, who, weapon, area=True)
    answer = rules_of(table).inquiry.area(table, who, arm.number, _point(at))
    if output:
        require_png(output)
        from game.ui import pictures

        assert answer.preview
        picture = pictures.area_picture(table, pictures.mat_of(table, opened.map), answer.preview, who)
        write_output(output, pictures.as_png(picture))
    report(as_json, answer.facts, answer.lines)


def _point(text: str) -> Point:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise UsageError(f'--at: expected two numbers such as 9.5,3.5, not "{text}"')
    return x, y

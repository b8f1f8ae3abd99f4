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
from game.core.geometry import Point
from game.play.opening import open_scenario
from game.play.starting import lay_table
from game.rules.savage.area_attacks import AreaAttack
from game.rules.savage.questions import area_odds, stage


def area(
    scenario: ScenarioArgument,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    at: Annotated[str, typer.Option(metavar="X,Y", help="In inches: 9.5,3.5 is the centre of cell [9,3].")],
    weapon: WeaponOption = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.png", help="Draw it too.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say whom an area attack catches, and each figure's chance with deviation counted."""
    opened = open_scenario(scenario)
    table = lay_table(opened)
    who = find_figure(table, scenario, attacker)
    index = find_weapon(table, scenario, who, weapon, lambda weapon: bool(weapon.template))
    attack = AreaAttack(index, _point(at))
    stage(table, who, attack.weapon)
    answer = area_odds(table, who, attack)
    if output:
        require_png(output)
        from game.ui import pictures

        preview = attack.preview(table, who)
        picture = pictures.area_picture(table, pictures.mat_of(table, opened.map), preview, who)
        pictures.write_png(picture, output)
    lines = [f"On target {answer['on_target']:.1%}, catching {', '.join(answer['caught']) or 'nobody'}"]
    lines.append("".join(f"{column:>9}" for column in ("caught", "Shaken", "Wounded", "out")))
    for figure, fate in answer["figures"].items():
        lines.append("".join(f"{chance:>9.1%}" for chance in fate.values()) + f"  {figure}")
    report(as_json, answer, lines)


def _point(text: str) -> Point:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise UsageError(f'--at: expected two numbers such as 9.5,3.5, not "{text}"')
    return x, y

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import JsonFlag, board_warnings, report, require_png, warning_lines
from game.cli.output import write_output
from game.content.scenario.scenarios import Scenario
from game.play.battle.opening import open_board
from game.play.battle.starting import lay_table


def render(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario, a map or a save.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png")],
    ppi: Annotated[int | None, typer.Option(min=4, max=512, metavar="N", help="Pixels to an inch.")] = None,
    bare: Annotated[bool, typer.Option("--bare", help="Only the map's art, pixel for pixel.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Draw the board to a picture."""
    require_png(output)
    opened = open_board(file)
    from game.ui import pictures

    table = lay_table(opened) if isinstance(opened, Scenario) else opened.table
    tiled = opened.map if isinstance(opened, Scenario) else None
    picture = (
        pictures.bare_map(file, table, tiled) if bare else pictures.board_picture(file, table, tiled, ppi)
    )
    write_output(output, pictures.as_png(picture))
    width, height = picture.get_size()
    warnings = board_warnings(opened)
    answer = {"file": str(output), "size": [width, height], "warnings": warnings}
    report(as_json, answer, [f"{output}: {width}×{height} pixels", *warning_lines(warnings)])

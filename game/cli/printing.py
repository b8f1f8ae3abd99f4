from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import JsonFlag, UsageError, board_warnings, pick, report, warning_lines
from game.cli.output import write_output
from game.content.scenario.scenarios import Scenario
from game.engine.ruleset import rules_of
from game.play.battle.opening import open_board
from game.play.battle.starting import lay_table


def print_pdf(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.pdf")],
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A scenario, a map or a save; none for templates alone."),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    no_figures: Annotated[bool, typer.Option("--no-figures", help="Leave out the miniatures.")] = False,
    no_grid: Annotated[bool, typer.Option("--no-grid", help="Leave out the inch grid.")] = False,
    no_templates: Annotated[bool, typer.Option("--no-templates", help="Leave out the templates.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write the map and the templates at true scale, as a tiled PDF."""
    if output.suffix.lower() != ".pdf":
        raise UsageError(f"{output}: the printout is a PDF, so its name must end in .pdf")
    from game.ui.printing.printout import Printout
    from game.ui.printing.tiling import PAPERS

    paper, opened = pick(paper, PAPERS, "--paper: there is no size"), open_board(file) if file else None
    table = lay_table(opened) if isinstance(opened, Scenario) else opened.table if opened else None
    cutouts = not no_templates and (table is None or rules_of(table).area_trials.shaped)
    printout = Printout(table, paper, not no_figures, not no_grid, cutouts)
    if refusal := printout.refusal():
        raise UsageError(f"{file or 'inchwise'}: {refusal}")
    *_, data = printout.draw(opened.map if isinstance(opened, Scenario) else None)
    assert isinstance(data, bytes)
    write_output(output, data)
    warnings = board_warnings(opened) if opened else []
    answer = {"file": str(output), "pages": printout.pages, "warnings": warnings}
    report(as_json, answer, [f"{output}: {printout.pages} pages of {paper}", *warning_lines(warnings)])

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import SeedOption
from game.cli.window import open_window


def play(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A scenario, a map or a save.")] = None,
    seed: SeedOption = None,
) -> None:
    """Open a scenario, map or save in the window."""
    raise typer.Exit(open_window(file, seed))

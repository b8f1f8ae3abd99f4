from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import SeedOption
from game.cli.window import open_window


def play(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A scenario, a map or a save.")] = None,
    seed: SeedOption = None,
) -> None:
    """Start the game on a scenario, a map or a saved battle."""
    raise typer.Exit(open_window(file, seed))

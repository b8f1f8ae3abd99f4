"""Gathers the commands, and turns bad input into one plain message."""

import sys
from collections.abc import Sequence

import typer

from game.cli import area, check, moves, odds, play, render, simulate
from game.cli.common import UsageError, printable
from game.content.errors import BadFileError
from game.engine.decisions import RefusedError

app = typer.Typer(
    help="Inchwise, a tactical battle map for Savage Worlds. With no command it opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (play.play, check.check, render.render, moves.moves, odds.odds, area.area, simulate.simulate):
    app.command()(command)


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # a console may lack ″ or a name's script
    try:
        app(arguments, prog_name="inchwise")
    except (BadFileError, RefusedError, UsageError) as error:
        print(printable(str(error)), file=sys.stderr)
        return 2
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0

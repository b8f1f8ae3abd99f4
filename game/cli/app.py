"""Gathers the commands, and turns bad input into one plain message."""

import sys
from collections.abc import Sequence

import typer

from game.cli import area, check, export, importing, moves, odds, play, printing, render, simulate, tilesets
from game.cli.common import UsageError
from game.content.reading.errors import BadFileError
from game.content.reading.files import recording_reads
from game.content.reading.text import printable
from game.engine.decisions import RefusedError

app = typer.Typer(
    help="Inchwise, a tactical battle map for Savage Worlds. With no command it opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play.play, check.check, render.render, moves.moves, odds.odds, area.area, simulate.simulate):
    app.command()(command)
app.command("import")(importing.import_character)
app.command()(export.export)
app.command("print")(printing.print_pdf)
app.command()(tilesets.tilesets)


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # a console may lack ″ or a name's script
    try:
        with recording_reads():  # so that no command replaces a file that it has read
            return app(arguments, prog_name="inchwise", standalone_mode=False) or 0
    except (BadFileError, RefusedError, UsageError) as error:
        message = str(error)
    except Exception as error:
        # The parser's errors come from click or from typer's own copy of it, by typer's version.
        if not hasattr(error, "format_message"):
            raise
        message = f"inchwise: {error.format_message()} (see --help)"
    print(printable(message), file=sys.stderr)
    return 2

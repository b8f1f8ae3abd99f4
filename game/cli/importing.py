import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import JsonFlag, UsageError, report
from game.cli.output import write_output
from game.content.reading.errors import suggest
from game.content.reading.text import fold, shown
from game.content.savage.character_writing import as_toml
from game.content.savage.imports.draft import Imported
from game.content.savage.imports.importing import import_file


def import_character(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.toml", help="Write a character file.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Only this character.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Convert a stat block, or JSON from savaged.us or Foundry, to a character."""
    if output and output.suffix.lower() != ".toml":
        raise UsageError(f"{output}: a character file is TOML, so its name must end in .toml")
    found = import_file(file)
    if name is not None:
        names = [each.character.name for each in found]
        found = [each for each in found if fold(each.character.name) == fold(name)]
        if not found:
            raise UsageError(f"{file}: it holds no character {shown(name)}; {suggest(name, names)}")
    lines = [line for each in found for line in _described(each)]
    for path, each in zip(_paths(output, len(found)), found, strict=False):
        write_output(path, as_toml(each.table).encode())
        lines.append(f"wrote {path}")
    tables = [each.table | {"warnings": warnings_of(each)} for each in found]
    report(as_json, tables[0] | ({"others": tables[1:]} if tables[1:] else {}), lines)


def warnings_of(imported: Imported) -> list[str]:
    return [*imported.warnings, *(f"kept only as a note: {line}" for line in imported.kept)]


def _paths(output: Path | None, count: int) -> list[Path]:
    """A path for each character. Only the file that was named may be replaced."""
    if output is None:
        return []
    more = [output.with_stem(f"{output.stem}-{number}") for number in range(2, count + 1)]
    if taken := next((path for path in more if os.path.lexists(path)), None):
        raise UsageError(f"{taken}: this file exists, and one of the {count} characters would replace it")
    return [output, *more]


def _described(imported: Imported) -> Iterator[str]:
    rank = "a Wild Card" if imported.character.wild_card else "an Extra"
    yield f"{imported.character.name}, {rank} ({imported.source})"
    yield from (f"  {heading}: {text}" for heading, text in imported.understood)
    yield from (f"  warning: {warning}" for warning in warnings_of(imported))

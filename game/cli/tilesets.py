import os
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import JsonFlag, report
from game.content.reading.bundled import MAPS
from game.content.reading.files import read_bytes
from game.play.user.storage import write_atomically


def tilesets(folder: Annotated[Path, typer.Argument(metavar="FOLDER")], as_json: JsonFlag = False) -> None:
    """Copy the shipped tilesets, maps and Tiled project to a folder, to make maps with."""
    project = "inchwise.tiled-project"
    shipped = (file for pattern in (project, "*.tmx", "tilesets/*") for file in sorted(MAPS.glob(pattern)))
    copied: list[str] = []
    kept: list[str] = []
    for name in (file.relative_to(MAPS).as_posix() for file in shipped):
        if os.path.lexists(folder / name):
            kept.append(name)
        else:
            write_atomically(folder / name, read_bytes(MAPS / name))
            copied.append(name)
    left = f"; already there, and left alone: {len(kept)}" if kept else ""
    lines = [f"{folder}: files copied: {len(copied)}{left}", f"Open {folder / project} in Tiled."]
    report(as_json, {"project": str(folder / project), "copied": copied, "kept": kept}, lines)

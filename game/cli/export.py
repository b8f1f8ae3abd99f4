import os
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import JsonFlag, UsageError, pick, report
from game.cli.output import write_output
from game.content.library import library
from game.content.library.character_lookup import find_character
from game.content.library.roster import Listing
from game.content.reading.toml_table import open_toml
from game.content.savage.warband_lists import member_listings
from game.content.savage.warbands import warband_from
from game.content.scenario.scenarios import Scenario
from game.play.battle.opening import open_file
from game.play.savage.sheet import listed_sheet, stat_blocks
from game.rules.savage.character.sheet import Character


def export(
    what: Annotated[
        str, typer.Argument(metavar="CHARACTER", help="A character or warband file, or a library id.")
    ],
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="OUT.txt|OUT.pdf")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    as_json: JsonFlag = False,
) -> None:
    """Write a character as a text stat block, or as a sheet to print."""
    from game.ui.printing.tiling import PAPERS

    if output and output.suffix.lower() not in (".txt", ".pdf"):
        raise UsageError(f"{output}: its name must end in .txt, for a stat block, or .pdf, for a sheet")
    paper, (title, listings) = pick(paper, PAPERS, "--paper: there is no size"), _find(what)
    text, names = stat_blocks(listings), [each.name for each in listings]
    if output and output.suffix.lower() == ".pdf":
        from game.ui.printing.character_sheets import print_sheets

        write_output(output, print_sheets(title, [listed_sheet(each) for each in listings], paper))
    elif output:
        write_output(output, text.encode())
    answer = {"characters": names, "text": text, "file": output and str(output)}
    report(as_json, answer, [f"{output}: {', '.join(names)}"] if output else text.splitlines())


def _find(what: str) -> tuple[str, list[Listing]]:
    path = Path(what)
    if not (path.suffix.lower() == ".toml" or os.path.isfile(path)):
        character = find_character(what, Path("inchwise"), "")
        entry = library.look_up("characters", what)
    elif path.suffix.lower() != ".toml":
        raise UsageError(f"{path}: expected a character or warband (.toml); `import` converts other files")
    elif "member" in (entry := open_toml(path)) and "fight" not in entry:
        band = warband_from(entry)
        return band.name, member_listings(band)
    elif isinstance(opened := open_file(path), Character):
        character = opened
    elif not isinstance(opened, Scenario):
        raise UsageError(f"{path}: only Savage Worlds characters can be exported")
    else:
        raise UsageError(f"{path}: this is a scenario; expected a character or a warband")
    return character.name, [Listing("", character.name, character, path, entry)]

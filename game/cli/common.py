"""What the commands share: their arguments, finding what those name, and printing."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from game.content.reading.errors import suggest
from game.content.reading.text import fold, keyword, printable, shown
from game.content.scenario.scenarios import Scenario
from game.engine.battle import Battle
from game.engine.contracts.inquiries import Carried
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.model.components import Figure

ScenarioArgument = Annotated[Path, typer.Argument(metavar="SCENARIO", help="A scenario, or a map.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
WeaponOption = Annotated[str | None, typer.Option(metavar="NAME", help="The weapon to use.")]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]


class UsageError(Exception):
    """An argument that names nothing, or makes no sense."""


def pick(word: str, known: Iterable[str], what: str) -> str:
    by_fold = {fold(name): name for name in known}
    if fold(word) not in by_fold:
        raise UsageError(f"{what} {shown(word)}; {suggest(word, by_fold.values())}")
    return by_fold[fold(word)]


def find_figure(table: Table, file: Path, word: str) -> str:
    return pick(word, (who for who, _ in table.world.each(Figure)), f"{file}: no figure has the id")


def find_weapon(table: Table, file: Path, who: str, word: str | None, area: bool) -> Carried:
    """The weapon that is named, or else the first that suits the attack."""
    weapons = rules_of(table).inquiry.weapons(table, who)
    if word is None:
        suitable = (each for each in weapons if (each.area if area else each.single) and each.number >= 0)
        return next(suitable, weapons[0])
    for spelling in (fold, keyword):  # the second lets long_sword name "Long sword"
        for weapon in weapons:
            if spelling(weapon.name) == spelling(word):
                return weapon
    names = (weapon.name for weapon in weapons)
    raise UsageError(f"{file}: {table.name(who)} has no weapon {shown(word)}; {suggest(word, names)}")


def require_png(output: Path) -> None:
    """Refuses any name but .png, so that a slip cannot overwrite a scenario with a picture."""
    if output.suffix.lower() != ".png":
        raise UsageError(f"{output}: the picture is a PNG, so its name must end in .png")


def report(as_json: bool, answer: Mapping[str, Any], lines: Iterable[str]) -> None:
    print(json.dumps(answer) if as_json else "\n".join(map(printable, lines)))


def warning_lines(warnings: Iterable[str]) -> list[str]:
    return [f"  warning: {warning}" for warning in warnings]


def board_warnings(opened: Scenario | Battle) -> list[str]:
    """A scenario's warnings or, for a save, why its map's art cannot be found."""
    if isinstance(opened, Scenario):
        return list(opened.warnings)
    if opened.table.setup.map is None:
        return []
    from game.ui.board.ground.mat import find_mat

    _, trouble = find_mat(opened.table)
    return [trouble] if trouble else []

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.common import JsonFlag, report
from game.content.scenarios import MAP_SUFFIXES, Scenario
from game.engine.battle import Battle
from game.engine.table import Table
from game.model.components import Figure, Position
from game.play.opening import open_file
from game.play.starting import lay_table
from game.rules.savage.character import Character
from game.rules.savage.stats import toughness


def check(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: JsonFlag = False) -> None:
    """Read any supported file, and report what it holds or what is wrong."""
    opened = open_file(file)
    if isinstance(opened, Character):
        weapons = [weapon.name for weapon in opened.weapons]
        facts = {"kind": "character", "name": opened.name, "wild_card": opened.wild_card}
        facts |= {"toughness": toughness(opened), "weapons": weapons, "warnings": []}
        rank = "a Wild Card" if opened.wild_card else "an Extra"
        summary = f"{rank}, Toughness {toughness(opened)}; weapons: {', '.join(weapons) or 'none'}"
        report(as_json, facts, [f"{file}: the character {opened.name}", f"  {summary}"])
    elif isinstance(opened, Battle):
        facts = {
            "kind": "save",
            **_board_facts(opened.table),
            "round": opened.table.clock.round,
            "warnings": [],
        }
        waiting = opened.pending.text if opened.pending else "The battle is over."
        report(as_json, facts, [*_board_lines(file, facts), f"  round {facts['round']}. {waiting}"])
    else:
        _load_art(opened)
        kind = "map" if file.suffix.lower() in MAP_SUFFIXES else "scenario"
        facts = {"kind": kind, **_board_facts(lay_table(opened)), "warnings": list(opened.warnings)}
        report(as_json, facts, _board_lines(file, facts))


def _load_art(scenario: Scenario) -> None:
    """A damaged picture only shows when it is decoded."""
    if scenario.map:
        from game.ui.board.map_art import MapPainter

        MapPainter(scenario.map.art)


def _board_facts(table: Table) -> dict[str, Any]:
    setup = table.setup
    return {
        "name": setup.name,
        "rules": setup.rules,
        "size": list(setup.size),
        "light": setup.light,
        "terrain": dict(Counter(piece.kind for piece in setup.terrain)),
        "figures": [
            {
                "id": who,
                "name": figure.name,
                "side": figure.side,
                "at": list(table.world.get(who, Position).cell),
            }
            for who, figure in table.world.each(Figure)
        ],
    }


def _board_lines(file: Path, facts: dict[str, Any]) -> Iterator[str]:
    yield f"{file}: the {facts['kind']} {facts['name']}"
    yield f"  {facts['size'][0]}×{facts['size'][1]} inches, light: {facts['light']}"
    pieces = ", ".join(f"{count} {kind}" for kind, count in facts["terrain"].items())
    yield f"  terrain: {pieces or 'open ground'}"
    for side in dict.fromkeys(figure["side"] for figure in facts["figures"]):
        yield f"  {side}: {', '.join(figure['id'] for figure in facts['figures'] if figure['side'] == side)}"
    yield from (f"  warning: {warning}" for warning in facts["warnings"])

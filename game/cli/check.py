import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.common import JsonFlag, board_warnings, report, warning_lines
from game.cli.importing import warnings_of
from game.content.library import library
from game.content.library.character_lookup import format_of
from game.content.library.file_format import Sheet
from game.content.library.library_check import category_at, check_category
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.reading.warnings import Warnings
from game.content.savage.campaigns import campaign_from, is_campaign_warning
from game.content.savage.imports.importing import import_file, is_importable
from game.content.savage.warbands import warband_from
from game.content.scenario.scenarios import Scenario, is_unmarked
from game.engine.battle import Battle
from game.engine.table import Table
from game.model.components import Figure, Position
from game.play.battle.opening import locate, open_file
from game.play.battle.starting import lay_table
from game.play.savage.builds import faults_in
from game.play.user.settings import read_settings, settings_path
from game.rules.catalogue import RULE_SETS

_HOW_TO_MARK = "nothing on it is a wall yet; play it to mark its tiles or layers as terrain"

Findings = tuple[dict[str, Any], list[str]]  # the JSON, and the lines that say the same


def check(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: JsonFlag = False) -> None:
    """Describe a file, or name the fault in it."""
    facts, lines = _examine(file)
    warnings = warning_lines(facts["warnings"])
    report(as_json, facts, [f"{file}: {lines[0]}", *(f"  {line}" for line in lines[1:]), *warnings])


def _examine(file: Path) -> Findings:
    if os.path.abspath(file) == os.path.abspath(settings_path()):
        read_settings(file)
        return {"kind": "settings", "warnings": []}, ["the settings"]
    if category := category_at(file):
        ids, warnings = check_category(category, file)
        facts: dict[str, Any] = {"kind": "library", "shelf": category, "ids": ids, "warnings": warnings}
        return facts, [f"your library of {category}", ", ".join(ids) or "empty"]
    if (
        file.suffix.lower() == ".toml"
        and os.path.isfile(file)
        and (findings := _campaign_or_warband(open_toml(file)))
    ):
        return findings
    if is_importable(file):
        return _imported(file)
    notes = Warnings()
    opened = open_file(file, notes)
    if not isinstance(opened, Scenario | Battle):
        return _with_legality(
            _character(opened, [*notes, *library.warnings()]), faults_in(open_toml(locate(file)))
        )
    if isinstance(opened, Battle):
        return _save(opened)
    _load_art(opened)
    kind = "scenario" if opened.file.suffix.lower() == ".toml" else "map"
    facts = {"kind": kind, **_board_facts(lay_table(opened)), "warnings": list(opened.warnings)}
    return facts, [*_board_lines(facts), *([_HOW_TO_MARK] if is_unmarked(opened) else [])]


def _campaign_or_warband(entry: TomlTable) -> Findings | None:
    """The findings for a campaign or a warband; None for any other file."""
    more: dict[str, list[str]] = {}
    if "fight" in entry:
        campaign = campaign_from(entry)
        kind, name, members, warnings = "campaign", campaign.name, campaign.party, campaign.warnings
        warnings += tuple(
            warning
            for each in campaign.read_scenarios()
            for warning in each.warnings
            if is_campaign_warning(warning)
        )
        more["fights"] = [fight.name for fight in campaign.fights]
    elif "member" in entry:
        warband = warband_from(entry)
        kind, name, members, warnings = "warband", warband.name, warband.members, warband.warnings
    else:
        return None
    lists = {"members": [member.name for member in members], **more}
    lines = [f"the {kind} {name}", *(f"{key}: {', '.join(names)}" for key, names in lists.items())]
    return {"kind": kind, "name": name, **lists, "warnings": list(warnings)}, lines


def _character(character: Sheet, warnings: list[str]) -> Findings:
    file_format = format_of(character)
    own = file_format.facts(character)
    facts = {
        "kind": "character",
        "name": character.name,
        "rules": file_format.rules,
        **own,
        "warnings": warnings,
    }
    numbers = (f"{key.replace('_', ' ').capitalize()} {n}" for key, n in own.items() if type(n) is int)
    lines = [
        f"the character {character.name}",
        f"{RULE_SETS[file_format.rules].name}: {file_format.summary(character)}",
    ]
    return facts, [*lines, ", ".join(numbers)]


def _imported(file: Path) -> Findings:
    (facts, lines), *others = (
        _with_legality(_character(each.character, warnings_of(each)), None) for each in import_file(file)
    )
    for other, more in others:
        facts.setdefault("others", []).append(other)
        lines += [*more, *(f"warning: {warning}" for warning in other["warnings"])]
    return facts, lines


def _with_legality(findings: Findings, faults: list[str] | None) -> Findings:
    """The findings plus the build's legality. `faults` is None for a character with no build."""
    facts, lines = findings
    if faults is not None:
        lines = [
            *lines,
            "its build is not legal:" if faults else "its build is legal",
            *(f"- {f}" for f in faults),
        ]
    return facts | {"legal": None if faults is None else not faults, "faults": faults or []}, lines


def _save(battle: Battle) -> Findings:
    table, outcome = battle.table, battle.outcome
    facts = {"kind": "save", **_board_facts(table), "round": table.clock.round}
    facts |= {"over": outcome is not None, "winner": outcome and outcome.winner}
    facts["warnings"] = board_warnings(battle)
    waiting = battle.pending.text if battle.pending else "The battle is over."
    return facts, [*_board_lines(facts), f"round {facts['round']}. {waiting}"]


def _load_art(scenario: Scenario) -> None:
    """Decodes the map's pictures, since damage to one only shows then."""
    if scenario.map:
        from game.ui.board.ground.map_art import MapPainter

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


def _board_lines(facts: dict[str, Any]) -> Iterator[str]:
    yield f"the {facts['kind']} {facts['name']}"
    yield f"{facts['size'][0]}×{facts['size'][1]} inches, light: {facts['light']}"
    yield f"rules: {RULE_SETS[facts['rules']].name}"
    pieces = ", ".join(f"{count} {kind}" for kind, count in facts["terrain"].items())
    yield f"terrain: {pieces or 'open ground'}"
    for side in dict.fromkeys(figure["side"] for figure in facts["figures"]):
        yield f"{side}: {', '.join(figure['id'] for figure in facts['figures'] if figure['side'] == side)}"

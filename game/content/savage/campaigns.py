"""Reads a campaign: a party, and the fights that it meets in order."""

import os
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated

from msgspec import Struct, structs

from game.content.reading.bundled import MAPS
from game.content.reading.files import find_file
from game.content.reading.structs import read_struct
from game.content.reading.text import fold, printable
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.savage.warbands import read_members
from game.content.scenario.scenarios import Scenario, read_scenario, scenario_from
from game.core.schema import NOT_IN_FILES, between
from game.rules.catalogue import RULE_SETS
from game.rules.savage.character.sheet import Character
from game.rules.savage.ruleset import SAVAGE

PARTY, FOES = "blue", "red"
_MOST_FIGHTS = 30


class Fight(Struct, frozen=True, eq=False, dict=True):
    entry: Annotated[TomlTable, NOT_IN_FILES]
    name: str
    story: tuple[str, ...]
    defeat: tuple[str, ...]
    foes: tuple[Character, ...]
    hours: Annotated[int, between(0, 9999)] = 1  # of rest before it
    supplies: int = 0  # for winning it
    advances: Annotated[int, between(0, 20)] = 1

    @cached_property
    def scenario(self) -> Scenario:
        """The fight's scenario, read on first use since a map is slow to read."""
        entry = self.entry
        if isinstance(entry.raw("scenario"), str):
            written = entry.path_text("scenario")
            beside = find_file(entry.file.parent, written)
            path = next((path for path in (beside, find_file(MAPS, written)) if os.path.isfile(path)), None)
            if path is None:
                raise entry.error("scenario", f"no such file: {beside}")
            scenario = read_scenario(path)
        else:
            scenario = scenario_from(entry.table("scenario").without_warnings())
        if (rules := scenario.setup.rules) != SAVAGE.id:
            raise entry.error(
                "scenario", f"it is for {RULE_SETS[rules].name}, and campaigns are for {SAVAGE.name}"
            )
        scenario = _respelled(scenario)
        if not self.foes and all(recruit.side == PARTY for recruit in scenario.recruits):
            raise entry.error("", 'there is nobody to fight; give "foes", or put figures in its scenario')
        return scenario


@dataclass(frozen=True, eq=False)
class Campaign:
    file: Path
    name: str
    description: str
    party_name: str
    party: tuple[Character, ...]
    fights: tuple[Fight, ...]
    ending: tuple[str, ...]
    warnings: tuple[str, ...]

    def read_scenarios(self) -> list[Scenario]:
        """Reads every fight's scenario, so that a fault in the last shows before the first is played."""
        return [fight.scenario for fight in self.fights]


def _respelled(scenario: Scenario) -> Scenario:
    """The scenario with the party's and the foes' side ids in lower case."""

    def spelled(side: str) -> str:
        return fold(side) if fold(side) in (PARTY, FOES) else side

    setup = scenario.setup
    sides = tuple(structs.replace(side, id=spelled(side.id)) for side in setup.sides)
    objectives = tuple(structs.replace(each, side=spelled(each.side)) for each in setup.objectives)
    recruits = tuple(replace(recruit, side=spelled(recruit.side)) for recruit in scenario.recruits)
    return replace(
        scenario, setup=structs.replace(setup, sides=sides, objectives=objectives), recruits=recruits
    )


def is_campaign_warning(warning: str) -> bool:
    """False for a warning of a missing side, since the party and the foes join the scenario later."""
    return not warning.endswith(("no figure is on this side", "figures on at least two sides"))


def read_campaign(path: Path) -> Campaign:
    return campaign_from(open_toml(path))


def campaign_from(entry: TomlTable) -> Campaign:
    entry.allow(("format", "name", "description", "party", "member", "fight", "ending"))
    if not 1 <= len(entry.items("fight")) <= _MOST_FIGHTS:
        raise entry.error("fight", f"a campaign has from 1 to {_MOST_FIGHTS} [[fight]] tables")
    return Campaign(
        file=entry.file,
        name=entry.text("name") or printable(entry.file.stem),
        description=entry.text("description"),
        party_name=entry.text("party") or "The party",
        party=read_members(entry, "member"),
        fights=tuple(_read_fight(each, number) for number, each in enumerate(entry.tables("fight"), 1)),
        ending=_paragraphs(entry, "ending") or ("The last fight is won.",),
        warnings=tuple(entry.warnings),
    )


def _read_fight(entry: TomlTable, number: int) -> Fight:
    fight = read_struct(
        entry,
        Fight,
        {"entry": entry},
        also=("scenario",),
        name=lambda _: entry.text("name") or f"Fight {number}",
        story=lambda _: _paragraphs(entry, "story"),
        defeat=lambda _: _paragraphs(entry, "defeat"),
        foes=lambda _: read_members(entry, "foes") if entry.items("foes") else (),
    )
    entry.need("scenario")
    return fight


def _paragraphs(entry: TomlTable, key: str) -> tuple[str, ...]:
    parts = re.split(r"\n\s*\n", str(entry.raw(key))) if entry.text(key) else []
    return tuple(text for part in parts if (text := " ".join(printable(part).split())))

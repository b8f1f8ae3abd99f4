"""From a scenario to a table, and to a battle."""

import secrets
from collections.abc import Mapping

from msgspec.structs import replace

from game.content.savage.warbands import with_warbands
from game.content.scenario.scenarios import Scenario, require_opponents
from game.core.dice.rng import Rng
from game.engine.table import Table
from game.model.setup import PERSON, Role, Setup
from game.rules.catalogue import RULE_SETS

ROLES: tuple[tuple[str, Role], ...] = (("Players", "players"), ("The GM", "gm"))  # with their labels


def playable(scenario: Scenario) -> Scenario:
    if not scenario.recruits:
        return with_warbands(scenario)
    require_opponents(scenario)
    return scenario


def with_controllers(setup: Setup, controllers: Mapping[str, str]) -> Setup:
    """The set-up with these controllers. Two or more people are all players, unless a role was chosen."""
    sides = [replace(side, controller=controllers.get(side.id, side.controller)) for side in setup.sides]
    if sum(side.controller == PERSON for side in sides) > 1:
        sides = [
            replace(side, role="players") if side.controller == PERSON and not side.role_chosen else side
            for side in sides
        ]
    return replace(setup, sides=tuple(sides))


def lay_table(scenario: Scenario, rng: Rng | None = None, controllers: Mapping[str, str] = {}) -> Table:
    """A table with the figures in place, before any card is dealt."""
    setup = with_controllers(scenario.setup, controllers)
    rules = RULE_SETS[setup.rules]
    return Table(rules, setup, scenario.board, rules.muster(setup, scenario.recruits), rng or Rng(0))


def fresh_seed() -> int:
    return secrets.randbelow(10**9)

from typing import Annotated

import typer

from game.cli.common import (
    JsonFlag,
    ScenarioArgument,
    UsageError,
    WeaponOption,
    find_figure,
    find_weapon,
    pick,
    report,
)
from game.engine.ruleset import rules_of
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table

_SAVAGE, _SAGA = "Savage Worlds", "Saga d20"
_LOCATIONS = ("limb", "arm", "leg", "hand", "head", "vitals")


def odds(
    scenario: ScenarioArgument,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    weapon: WeaponOption = None,
    actions: Annotated[
        int | None, typer.Option(min=1, max=3, metavar="N", help="Actions declared.", rich_help_panel=_SAVAGE)
    ] = None,
    ran: Annotated[
        bool, typer.Option("--ran", help="The attacker ran this turn.", rich_help_panel=_SAVAGE)
    ] = False,
    joker: Annotated[
        bool, typer.Option("--joker", help="The attacker holds a Joker.", rich_help_panel=_SAVAGE)
    ] = False,
    aim: Annotated[bool, typer.Option("--aim", help="The attacker has Aimed at the target.")] = False,
    wild: Annotated[bool, typer.Option("--wild", help="A Wild Attack.", rich_help_panel=_SAVAGE)] = False,
    called: Annotated[
        str | None,
        typer.Option(
            metavar="LOCATION", help=f"A Called Shot: {', '.join(_LOCATIONS)}.", rich_help_panel=_SAVAGE
        ),
    ] = None,
    rapid: Annotated[bool, typer.Option("--rapid", help="A Rapid Shot.", rich_help_panel=_SAGA)] = False,
    mighty: Annotated[bool, typer.Option("--mighty", help="A Mighty Swing.", rich_help_panel=_SAGA)] = False,
    as_json: JsonFlag = False,
) -> None:
    """Give the exact odds of one attack, before anything is spent on it."""
    location = None if called is None else pick(called, _LOCATIONS, "--called: no location")
    flags = {"actions": actions, "ran": ran, "joker": joker, "aim": aim, "wild": wild, "called": location}
    flags |= {"rapid": rapid, "mighty": mighty}
    given = {flag: value for flag, value in flags.items() if value}
    table = lay_table(open_scenario(scenario))
    for flag in given:
        if flag not in rules_of(table).inquiry.flags:
            takes = ", ".join(f"--{each}" for each in rules_of(table).inquiry.flags)
            raise UsageError(
                f"--{flag} does not apply: {scenario} is {table.rules.name}, which takes {takes}"
            )
    who, foe = find_figure(table, scenario, attacker), find_figure(table, scenario, target)
    arm = find_weapon(table, scenario, who, weapon, area=False)
    answer = rules_of(table).inquiry.attack(table, who, arm.number, foe, given)
    report(as_json, answer.facts, [f"{table.name(who)} attacks {table.name(foe)}: {arm.name}", *answer.lines])

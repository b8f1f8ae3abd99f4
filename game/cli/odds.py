from collections.abc import Iterator
from typing import Annotated, Any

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
from game.core.dice import signed
from game.play.opening import open_scenario
from game.play.starting import lay_table
from game.rules.savage.attacks import Attack
from game.rules.savage.questions import attack_odds, stage
from game.rules.savage.style import Style
from game.rules.savage.weapons import weapon_of

_LOCATIONS = ("limb", "arm", "leg", "hand", "head", "vitals")


def odds(
    scenario: ScenarioArgument,
    attacker: Annotated[str, typer.Argument(metavar="ATTACKER")],
    target: Annotated[str, typer.Argument(metavar="TARGET")],
    weapon: WeaponOption = None,
    actions: Annotated[int, typer.Option(min=1, max=3, metavar="N", help="Actions declared.")] = 1,
    ran: Annotated[bool, typer.Option("--ran", help="The attacker ran this turn.")] = False,
    joker: Annotated[bool, typer.Option("--joker", help="The attacker holds a Joker.")] = False,
    aim: Annotated[bool, typer.Option("--aim", help="The attacker Aimed at the target last turn.")] = False,
    wild: Annotated[bool, typer.Option("--wild", help="A Wild Attack.")] = False,
    called: Annotated[
        str | None, typer.Option(metavar="LOCATION", help=f"A Called Shot: {', '.join(_LOCATIONS)}.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the exact odds of one attack, before Bennies and Soak."""
    style = Style(
        wild=wild, called="" if called is None else pick(called, _LOCATIONS, "--called: no location")
    )
    table = lay_table(open_scenario(scenario))
    who, foe = find_figure(table, scenario, attacker), find_figure(table, scenario, target)
    index = find_weapon(table, scenario, who, weapon, lambda weapon: weapon.template is None)
    if aim and weapon_of(table, who, index).is_melee:
        raise UsageError(f"--aim: {weapon_of(table, who, index).name} is not a ranged weapon")
    stage(table, who, index, actions, ran, joker, aim_at=foe if aim else None)
    answer = attack_odds(table, who, Attack(index, foe, style))
    heading = f"{table.name(who)} attacks {table.name(foe)}: {weapon_of(table, who, index).name}"
    report(as_json, answer, [heading, *_lines(answer)])


def _lines(answer: dict[str, Any]) -> Iterator[str]:
    yield f"  {answer['distance']}″, {answer['band']}; needs {answer['target_number']}"
    yield from (f"  {signed(modifier['value']):>4}  {modifier['source']}" for modifier in answer["modifiers"])
    yield f"  hit {answer['hit']:.1%}, with a raise {answer['raise']:.1%}"
    outcome = answer["outcome"]
    wounds = ", ".join(
        f"{n} {chance:.1%}" for n, chance in zip(("1", "2", "3", "4+"), outcome["wounds"], strict=True)
    )
    yield f"  unharmed {outcome['none']:.1%}, Shaken {outcome['shaken']:.1%}; Wounds: {wounds}"

"""Answers for the command line: what one attack would do, outside any battle."""

from typing import Any

from game.core.dice import odds
from game.core.dice.cards import DECK
from game.core.dice.rolls import RAISE
from game.core.grid.geometry import Point
from game.engine.contracts.inquiries import (
    Carried,
    Inquiry,
    Report,
    Situation,
    area_report,
    modifier_facts,
    roll_lines,
)
from game.engine.decisions import Refusal, RefusedError
from game.engine.table import Table
from game.rules.savage.abilities.conditions import impose_briefly, lift
from game.rules.savage.areas.area_attacks import plan_throw, preview_throw
from game.rules.savage.attacks.aim import TookAim
from game.rules.savage.attacks.attack import Attack, attack_refusal
from game.rules.savage.attacks.style import AT_WEAPON, Style
from game.rules.savage.attacks.targeting import BANDS
from game.rules.savage.gear.weapons import Readied, arsenal, readies_for, weapon_of
from game.rules.savage.harm.damage import harm_odds
from game.rules.savage.movement.moving import walkable_cells
from game.rules.savage.turn.actions import ActionsDeclared
from game.rules.savage.turn.initiative import CardKept
from game.rules.tactics.systems.cover import level_of
from game.rules.tactics.systems.movement import Ran

_WOUND_COLUMNS = 4


def stage(
    table: Table,
    who: str,
    weapon: int,
    actions: int = 1,
    ran: bool = False,
    joker: bool = False,
    aim_at: str | None = None,
) -> None:
    """Supposes that the attacker is not Shaken, and already holds the weapon."""
    lift(table, who, "shaken")
    if readies_for(table, who, weapon):
        table.emit(Readied(who, weapon, 0))
    table.emit(ActionsDeclared(who, actions))
    if ran:
        table.emit(Ran(who, 1))
    if aim_at:
        table.emit(TookAim(who, aim_at))
        impose_briefly(table, who, "aiming")
    if joker:
        table.emit(CardKept((who,), DECK[-1]))


def attack_odds(table: Table, who: str, attack: Attack) -> dict[str, Any]:
    if refusal := attack.refusal(table, who):
        raise RefusedError(refusal)
    plan = attack.plan(table, who)
    shot, roll = plan.shot, plan.roll
    nothing, shaken, *wounds = harm_odds(
        table, [] if shot.weapon.stun or shot.style.called == AT_WEAPON else plan.ways(), _WOUND_COLUMNS
    )
    return {
        "distance": shot.distance,
        "band": "melee" if shot.band is None else BANDS[shot.band],
        "cover": level_of(shot.sight.hidden) if shot.sight else "none",
        "target_number": roll.target,
        **modifier_facts(roll.modifiers),
        "hit": odds.trait_at_least(roll, roll.target),
        "raise": odds.trait_at_least(roll, roll.target + RAISE),
        "outcome": {"none": nothing, "shaken": shaken, "wounds": wounds},
    }


def _attack(table: Table, who: str, weapon: int, foe: str, given: Situation) -> Report:
    if "aim" in given and (held := weapon_of(table, who, weapon)).is_melee:
        raise RefusedError(Refusal("not_ranged", f"--aim: {held.name} is not a ranged weapon"))
    aim_at = foe if "aim" in given else None
    stage(table, who, weapon, given.get("actions", 1), "ran" in given, "joker" in given, aim_at)
    style = Style(wild="wild" in given, called=given.get("called", ""))
    facts = attack_odds(table, who, Attack(weapon, foe, style))
    outcome = facts["outcome"]
    wounds = zip(("1", "2", "3", "4+"), outcome["wounds"], strict=True)
    lines = (
        *roll_lines(facts),
        f"  hit {facts['hit']:.1%}, with a raise {facts['raise']:.1%}",
        f"  unharmed {outcome['none']:.1%}, Shaken {outcome['shaken']:.1%}; Wounds: "
        + ", ".join(f"{count} {chance:.1%}" for count, chance in wounds),
    )
    return Report(facts, lines)


def _area(table: Table, who: str, weapon: int, point: Point) -> Report:
    """At Extreme range, supposes the turn of Aim."""
    stage(table, who, weapon)
    held = weapon_of(table, who, weapon)
    throw = attack_refusal(table, who, weapon) or plan_throw(table, who, held, weapon, point, aimed=True)
    if isinstance(throw, Refusal):
        raise RefusedError(throw)
    preview = preview_throw(table, who, held, throw)
    return area_report(preview, throw.on_target, preview.risk, ("Shaken", "Wounded", "out"))


def _weapons(table: Table, who: str) -> list[Carried]:
    weapons = ((number, weapon_of(table, who, number)) for number in arsenal(table, who))
    return [
        Carried(number, weapon.name, not weapon.template, bool(weapon.template)) for number, weapon in weapons
    ]


INQUIRY = Inquiry(
    _weapons, ("actions", "ran", "joker", "aim", "wild", "called"), _attack, _area, walkable_cells
)

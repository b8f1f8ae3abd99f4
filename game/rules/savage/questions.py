"""Answers for the command line: what one attack would do, outside any battle."""

from typing import Any

from game.core import odds
from game.core.cards import DECK
from game.core.modifiers import total
from game.core.rolls import RAISE
from game.engine.decisions import RefusedError
from game.engine.previews import Fate
from game.engine.table import Table
from game.rules.savage.aim import TookAim
from game.rules.savage.area_attacks import AreaAttack
from game.rules.savage.attacks import Attack
from game.rules.savage.conditions import impose_briefly, lift
from game.rules.savage.damage import harm_odds
from game.rules.savage.initiative import CardKept
from game.rules.savage.pace import Ran
from game.rules.savage.style import AT_WEAPON
from game.rules.savage.targeting import BANDS
from game.rules.savage.turn import ActionsDeclared
from game.rules.savage.weapons import Readied, readies_for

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
    """Takes the weapon as readied and the attacker as recovered from Shaken."""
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
        "distance": shot.inches,
        "band": "melee" if shot.band is None else BANDS[shot.band],
        "cover": shot.cover.level if shot.cover else "none",
        "target_number": roll.target,
        "modifier": total(roll.modifiers),
        "modifiers": [{"source": modifier.source, "value": modifier.value} for modifier in roll.modifiers],
        "hit": odds.trait_at_least(roll, roll.target),
        "raise": odds.trait_at_least(roll, roll.target + RAISE),
        "outcome": {"none": nothing, "shaken": shaken, "wounds": wounds},
    }


def area_odds(table: Table, who: str, attack: AreaAttack) -> dict[str, Any]:
    if refusal := attack.refusal(table, who):
        raise RefusedError(refusal)
    preview = attack.preview(table, who)
    assert preview.fallout
    return {
        "on_target": attack.plan(table, who).on_target,
        "caught": list(preview.caught),
        "figures": {
            figure: {"caught": fate.caught, "shaken": fate.shaken, "wounded": fate.wounded, "out": fate.out}
            for figure in preview.risk
            for fate in [preview.fallout.fates.get(figure, Fate(0.0))]
        },
        "friendly_fire": preview.fallout.friendly_fire,
    }

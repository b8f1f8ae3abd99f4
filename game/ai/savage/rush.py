"""Savage Worlds at level `rush`, which Soaks whenever it can and spends Bennies on nothing else.

In a bout it never bluffs or checks, uses every pass, engages everyone, bids 1 and takes from a foe's pool.
"""

from game.ai.adviser import RushRules
from game.core.grid import measure
from game.engine.battle import Battle
from game.engine.contracts import bouts
from game.engine.decisions import Answer, Refusal
from game.engine.table import Table
from game.rules.savage.areas.area_attacks import AreaAttack, plan_throw
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.targeting import line_up
from game.rules.savage.gear.ammunition import ammunition_refusal
from game.rules.savage.gear.weapons import FISTS, current_weapon, melee_weapon, usable, weapon_of
from game.rules.savage.harm.recovery import BreakFree
from game.rules.savage.manoeuvres.simple import StandUp, UseDoor
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import allowance
from game.rules.savage.turn.actions import turn_of
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.movement import walker
from game.rules.tactics.systems.position import base_of, no_landing
from game.rules.tactics.systems.reach import adjacent


def _react(battle: Battle) -> Answer:
    decision = battle.pending
    assert decision
    eager = decision.kind in ("soak", "free_attack", "ability", bouts.ENGAGE, bouts.PRIZE)
    presses = decision.kind == bouts.CALL and not decision.routine
    return decision.accept if eager or presses else decision.decline


def _attack(table: Table, who: str, foe: str) -> Attack | AreaAttack | None:
    index = current_weapon(table, who)
    if index == FISTS:  # its last grenade is thrown
        index = usable(table, who)[0]
    if ammunition_refusal(table, who, index):
        return Attack(melee_weapon(table, who), foe) if adjacent(table, who, foe) else None
    if weapon_of(table, who, index).template:
        point = base_of(table, foe).centre
        throw = plan_throw(table, who, weapon_of(table, who, index), index, point)
        covers = not isinstance(throw, Refusal) and throw.template.catches(table.board, base_of(table, foe))
        return AreaAttack(index, point) if covers else None
    if not isinstance(line_up(table, who, foe, index), Refusal):
        return Attack(index, foe)
    return Attack(melee_weapon(table, who), foe) if adjacent(table, who, foe) else None


SAVAGE_RUSH = RushRules(
    react=_react,
    done=lambda table, who: turn_of(table, who).taken > 0,
    attack=_attack,
    preparations=lambda table, who: (BreakFree("athletics"), StandUp()),
    walker=walker,
    affords=lambda table, who, spent: measure.whole_inches(spent) <= allowance(table, who),
    lands=lambda table, who, cell, crowded: not no_landing(table, who, cell, crowded),
    move=Move,
    use_door=UseDoor,
    end_turn=EndTurn(),
)

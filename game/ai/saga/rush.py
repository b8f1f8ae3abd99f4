"""Saga d20 at level `rush`, which reloads an empty gun, and moves twice if one move brings no attack."""

from collections.abc import Iterator

from game.ai.adviser import RushRules
from game.core.dice import odds
from game.core.grid.measure import whole_inches
from game.engine.actions import Action
from game.engine.battle import Battle
from game.engine.decisions import Answer, Refusal
from game.engine.table import Table
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.attacks.shots import Manner
from game.rules.saga.harm.recovery import Recover
from game.rules.saga.harm.unconscious import OfferToLive
from game.rules.saga.movement.moving import Move, limits
from game.rules.saga.movement.opportunity import OfferOpportunity
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import budget
from game.rules.saga.turn.handling import Reload
from game.rules.saga.turn.manoeuvres import Stand
from game.rules.tactics.basics import EndTurn, WorkLatch
from game.rules.tactics.systems.movement import walker
from game.rules.tactics.systems.position import base_of

_HOPELESS = 0.06  # a chance to hit


def react(battle: Battle) -> Answer:
    decision = battle.pending
    assert decision
    return decision.accept if decision.kind in (OfferOpportunity.kind, OfferToLive.kind) else decision.decline


def _attack(table: Table, who: str, foe: str) -> Action | None:
    places = (*arms.in_hand(table, who), *arms.carried(table, who))
    index = next(index for index in places if not arms.ammunition_refusal(table, who, index))
    burst = arms.weapon_at(table, who, index).burst
    attack = AreaAttack.at(index, base_of(table, foe).centre) if burst else Attack(foe, index)
    if attack.refusal(table, who) or any(_empty(table, who)):
        return None
    return _unless_hopeless(table, who, attack) if isinstance(attack, Attack) else attack


def _unless_hopeless(table: Table, who: str, attack: Attack) -> Action:
    """The attack, or Recover or Aim if it is hopeless, so that two figures do not miss forever."""
    shot = attack.shot(table, who)
    if isinstance(shot, Refusal) or odds.d20_success(shot.roll) > _HOPELESS:
        return attack
    helps = Recover(), Attack(attack.target, attack.weapon, Manner(aimed=True))
    return next((action for action in helps if not action.refusal(table, who)), attack)


def _empty(table: Table, who: str) -> Iterator[Action]:
    for index in arms.in_hand(table, who)[:1]:
        if arms.shots_left(table, who, index) == 0 and arms.weapon_at(table, who, index).uses is None:
            yield Reload(index)


SAGA_RUSH = RushRules(
    react=react,
    done=lambda table, who: not budget(table, who).standard,
    attack=_attack,
    preparations=lambda table, who: (Stand(), *_empty(table, who)),
    walker=walker,
    affords=lambda table, who, spent: whole_inches(spent) <= limits(table, who)[1],
    lands=lambda table, who, cell, crowded: cell not in crowded,
    move=Move,
    use_door=WorkLatch,
    end_turn=EndTurn(),
)

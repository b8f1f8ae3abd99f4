"""The Saga d20 adviser, which tells the search what figures and actions are worth."""

from collections.abc import Iterator

from game.ai.adviser import Adviser, Choice, FigureEstimate, MovementLeft, first_allowed
from game.ai.saga.attacks import SOONER, attacks
from game.ai.saga.estimates import body, potential
from game.ai.saga.rush import react
from game.core.grid.geometry import EPSILON, Cell
from game.engine.actions import Action
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.saga.board import FLANKING
from game.rules.saga.harm import track
from game.rules.saga.harm.recovery import (
    TO_RECOVER,
    Recover,
    SecondWind,
    UseItem,
    recovering,
    second_wind_points,
)
from game.rules.saga.movement.moving import RUN_TIMES, Move, Run, Withdraw, limits
from game.rules.saga.movement.opportunity import guard_reach, watchers
from game.rules.saga.state import kit, reserve, sheet, stance, vitals
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import budget
from game.rules.saga.turn.handling import Draw, Reload, SwitchMode
from game.rules.saga.turn.initiative import is_alert
from game.rules.saga.turn.manoeuvres import Stand
from game.rules.saga.turn.talents import InnerResolve
from game.rules.tactics.basics import EndTurn, WorkLatch
from game.rules.tactics.systems.movement import walker
from game.rules.tactics.systems.position import base_of, foes_of
from game.rules.tactics.systems.reach import cells_in_reach

_CHARGE = 1.8  # a move plus a charge, in moves; under 2, as a straight line is not always open
_Candidates = Iterator[tuple[Action, str]]


def _estimate(table: Table, who: str) -> FigureEstimate:
    state, speed = body(table, who), track.speed(table, who)
    hurt, readiness = 1 - state.left() / state.worth, 1 if is_alert(table, who) else 0.3
    walk = 0 if stance(table, who).prone else speed
    return FigureEstimate(state.worth, hurt, readiness, walk, _CHARGE * walk, sheet(table, who).temperament)


def _movement(table: Table, who: str) -> MovementLeft:
    (near, far), speed, left = limits(table, who), track.speed(table, who), budget(table, who)
    inches = max(0, near + 0.5 - 2 * EPSILON - table.world.of(who, PaceSpent).inches)
    withdraw = None if Withdraw().refusal(table, who) or not left.move else Withdraw()
    resting = left.move and not left.squares and not Recover().refusal(table, who)
    return MovementLeft(
        walker(table, who),
        inches,
        runs=() if Run().refusal(table, who) else (RUN_TIMES * speed - near,),
        ran=left.gait == "run",
        spare=far - near,
        charge=speed,
        slip=inches if left.slipping else speed // 2 if withdraw else 0,
        withdraw=withdraw,
        effort=body(table, who).step_worth(-1) * SOONER / TO_RECOVER * resting,
    )


def _flanking(table: Table, who: str, foe: str) -> list[Cell]:
    base = base_of(table, who)
    beside = cells_in_reach(table, base_of(table, foe), footprint=base.footprint)
    return [cell for cell in beside if FLANKING.applies(table, who, base.at(cell), foe)]


def _remedies(table: Table, who: str) -> _Candidates:
    """Swift actions that heal the figure, each offered only once none of it would be wasted."""
    now, durability = vitals(table, who), body(table, who).durability
    if now.damage >= second_wind_points(table, who) or durability.hit_points <= now.damage:
        yield SecondWind(), "takes its second wind, while it still can"
    if now.step >= 2 and reserve(table, who).force > 1:  # the last is kept against a killing blow
        yield InnerResolve(), "spends a Force Point, to rise two steps"
    for index, item in enumerate(sheet(table, who).items):
        if now.step >= {"antidote": 1, "stimulant": 2}.get(item.effect, 3):
            yield UseItem(index), f"uses the {item.name}, to be rid of its penalty"


def _preparations(table: Table, who: str) -> _Candidates:
    left = budget(table, who)
    if left.standard and left.move:
        yield Stand(), ""
        for held in arms.in_hand(table, who)[:1]:
            if arms.shots_left(table, who, held) == 0:
                yield Reload(held), "reloads, since its weapon is empty"
    if left.swift and recovering(table, who) == TO_RECOVER - 1:
        yield Recover(), "finishes its Recover before it acts"
    if left.swift and not left.slipping and vitals(table, who).step >= 2:
        yield from _remedies(table, who)
    elif left.swift and body(table, who).durability.hit_points <= vitals(table, who).damage:
        yield SecondWind(), "takes its second wind, while it still can"


def _before_ending(table: Table, who: str) -> _Candidates:
    yield from _remedies(table, who)
    for held in arms.in_hand(table, who):
        shots = arms.shots_left(table, who, held)
        if shots is not None and shots <= (arms.weapon_at(table, who, held).shots or 0) // 2:
            yield Reload(held), "reloads while it has the time"
    yield Recover(), "puts a spare action towards Recover"
    if not arms.in_hand(table, who):
        yield from ((Draw(index), "") for index in arms.carried(table, who))
    if len(foes_of(table, who)) < 2:
        yield from ((SwitchMode(index), "") for index in kit(table, who).on_auto)


SAGA_ADVISER = Adviser(
    estimate=_estimate,
    potential=potential,
    movement=_movement,
    pins=lambda table, foe, who: foe in watchers(table, who),
    actions_left=lambda table, who: budget(table, who).standard,
    declared=lambda table, who: False,
    preparation=lambda table, who, _: first_allowed(table, who, _preparations(table, who)),
    attacks=attacks,
    react=lambda battle, budget, target: Choice(react(battle)),
    move=Move,
    use_door=WorkLatch,
    run=Choice(Run(), "runs, since the ground gained is worth more than an attack"),
    end_turn=EndTurn(),
    before_ending=lambda table, who: first_allowed(table, who, _before_ending(table, who)),
    flanking=_flanking,
    guard_reach=guard_reach,
    any_step_provokes=True,
    trades_moves=True,
    feeble=0.002,
)

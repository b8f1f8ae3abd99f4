"""Levels `normal` and `hard`, which choose one answer at a time using only what the side knows.

A turn is planned as "go there, act, step back". Nothing is kept between answers: the stage is read from the
state of the turn, so the plan survives a save or an undo.
"""

from game.ai.adviser import Adviser, Choice, Option, SearchBudget
from game.ai.search.ground_arrays import Work, ground_for
from game.ai.search.history import History
from game.ai.search.options import best_option
from game.ai.search.positioning import GroundPlan, Stand
from game.ai.search.view import View
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.position import Displaced, base_of


def think(real: Battle, adviser: Adviser, budget: SearchBudget) -> Work[Choice]:
    decision = real.pending
    assert decision
    knowledge, history = Knowledge(real.table, decision.side), History(real.table, decision.who)
    table, who = knowledge.table, decision.who
    if decision.kind != TURN:
        if knowledge.prompt(real) is None:
            return Choice(decision.decline)
        if slow_prompt := adviser.slow_prompts.get(decision.kind):
            return (yield from slow_prompt(real.seen_as(table, decision), budget))
        return adviser.react(real.seen_as(table, decision), budget, history.target)
    if history.foiled:
        return Choice(adviser.end_turn)
    if preparation := adviser.preparation(table, who, budget):
        return preparation
    view = View(table, who, adviser, budget, history, knowledge.explored)
    choice = (yield from _turn(view)) or (yield from _second_move(view))
    return choice or adviser.before_ending(table, who) or Choice(adviser.end_turn)


def _second_move(view: View) -> Work[Choice | None]:
    """A further move, paid for with an action that had no better use."""
    movement = view.adviser.movement(view.table, view.who)
    if not movement.spare:
        return None
    movement = movement._replace(inches=movement.inches + movement.spare, runs=())
    ground = yield from ground_for(movement.walker, base_of(view.table, view.who).cell)
    plan = GroundPlan(view, ground, movement)
    yield from plan.survey()
    return _step(plan, plan.stands(False)[0])


def _step(plan: GroundPlan, stand: Stand) -> Choice | None:
    step = plan.reachable.step_towards(stand.at)
    return step and Choice(step[0], "opens a door in its way" if step[1] else stand.why)


def _turn(view: View) -> Work[Choice | None]:
    table, who, adviser = view.table, view.who, view.adviser
    acting, movement = adviser.actions_left(table, who), adviser.movement(table, who)
    base = base_of(table, who)
    stopped = view.history.just_moved
    at_door = stopped and any(door not in table.board.open_doors for door in table.board.doors_beside(base))
    if (stopped and not at_door) or (movement.inches < 1 and not movement.runs and not at_door):
        return _as_choice((yield from best_option(view)) if acting else None)
    option = None
    if weighed := acting and (stopped or adviser.declared(table, who)):
        option = yield from best_option(view)
        if option and option.strikes:
            return _as_choice(option)
    plan = GroundPlan(view, (yield from ground_for(movement.walker, base.cell)), movement)
    yield from plan.survey()
    stands = plan.stands(acting)
    running = plan.gain_from_running(acting, stands[0])
    if acting and adviser.trades_moves and not weighed:
        option, weighed = (yield from best_option(view)), True
        if option and plan.worth_of(option) >= stands[0].worth + max(0, running):
            return _as_choice(option)
    if running > 0:
        return adviser.run
    stand = (yield from _best_stand(view, plan, stands)) if acting else stands[0]
    if stand.at == plan.reachable.here and acting:
        if option := option if weighed else (yield from best_option(view)):
            return _as_choice(option)
        stand = plan.stands(False)[0]
    if step := _step(plan, stand):
        return step
    if acting and stand.at != plan.reachable.here and not weighed:
        option = yield from best_option(view)
    return _as_choice(option)


def _best_stand(view: View, plan: GroundPlan, stands: list[Stand]) -> Work[Stand]:
    """The best place to stand. Template attacks are hard to estimate, so each is tried on a fork."""
    templates = any(view.potential(view.who, foe).blasts for foe in view.foes)
    if len(stands) < 2 or not (templates and any(stand.attack for stand in stands)):
        return stands[0]
    worths = []
    for stand in stands:
        trial = view.table.fork()
        trial.emit(Displaced(view.who, plan.reachable.cell(stand.at), ""))
        quick = View(
            trial,
            view.who,
            view.adviser,
            view.budget._replace(targets=1, points=1, tunings=0, finesse=False),
            view.history,
            None,
        )
        option = (yield from best_option(quick)) if stand.attack else None
        worths.append(stand.worth - stand.attack + (option.worth if option else 0))
    return stands[worths.index(max(worths))]


def _as_choice(option: Option | None) -> Choice | None:
    return option and Choice(option.action, option.why)

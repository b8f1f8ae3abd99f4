"""Levels `normal` and `hard`, which choose one answer at a time using only what the side knows.

A turn is planned as "go there, act, step back". Nothing is kept between answers: the stage is read from the
state of the turn, so the plan survives a save or an undo.
"""

from game.ai.adviser import Adviser, Choice, Option, SearchBudget
from game.ai.search.ground_arrays import Work, atlas_for
from game.ai.search.history import Recall
from game.ai.search.options import best_option
from game.ai.search.positioning import GroundPlan, Stand
from game.ai.search.view import View
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.position import Displaced, base_of


def think(real: Battle, adviser: Adviser, skill: SearchBudget) -> Work[Choice]:
    decision = real.pending
    assert decision
    knowledge, recall = Knowledge(real.table, decision.side), Recall(real.table, decision.who)
    table, who = knowledge.table, decision.who
    if decision.kind != TURN:
        if knowledge.prompt(real) is None:
            return Choice(decision.decline)
        if puzzle := adviser.puzzles.get(decision.kind):
            return (yield from puzzle(real.seen_as(table, decision), skill))
        return adviser.react(real.seen_as(table, decision), skill, recall.target)
    if recall.foiled:
        return Choice(adviser.end_turn)
    if chore := adviser.chore(table, who, skill):
        return chore
    view = View(table, who, adviser, skill, recall, knowledge.explored)
    choice = (yield from _turn(view)) or (yield from _second_move(view))
    return choice or adviser.leftovers(table, who) or Choice(adviser.end_turn)


def _second_move(view: View) -> Work[Choice | None]:
    """A further move, paid for with an action that had no better use."""
    legs = view.adviser.legs(view.table, view.who)
    if not legs.spare:
        return None
    legs = legs._replace(inches=legs.inches + legs.spare, runs=())
    plan = GroundPlan(view, (yield from atlas_for(legs.walker, base_of(view.table, view.who).cell)), legs)
    yield from plan.survey()
    return _step(plan, plan.stands(False)[0])


def _step(plan: GroundPlan, stand: Stand) -> Choice | None:
    step = plan.footwork.step_towards(stand.at)
    return step and Choice(step[0], "opens a door in its way" if step[1] else stand.why)


def _turn(view: View) -> Work[Choice | None]:
    table, who, adviser = view.table, view.who, view.adviser
    acting, legs, base = adviser.actions_left(table, who), adviser.legs(table, who), base_of(table, who)
    stopped = view.recall.just_moved
    at_door = stopped and any(door not in table.board.open_doors for door in table.board.doors_beside(base))
    if (stopped and not at_door) or (legs.inches < 1 and not legs.runs and not at_door):
        return _settle((yield from best_option(view)) if acting else None)
    option = None
    if weighed := acting and (stopped or adviser.declared(table, who)):
        option = yield from best_option(view)
        if option and option.strikes:
            return _settle(option)
    plan = GroundPlan(view, (yield from atlas_for(legs.walker, base.cell)), legs)
    yield from plan.survey()
    stands = plan.stands(acting)
    running = plan.gain_from_running(acting, stands[0])
    if acting and adviser.trades_moves and not weighed:
        option, weighed = (yield from best_option(view)), True
        if option and plan.worth_of(option) >= stands[0].worth + max(0, running):
            return _settle(option)
    if running > 0:
        return adviser.run
    stand = (yield from _rehearsed(view, plan, stands)) if acting else stands[0]
    if stand.at == plan.footwork.here and acting:
        if option := option if weighed else (yield from best_option(view)):
            return _settle(option)
        stand = plan.stands(False)[0]
    if step := _step(plan, stand):
        return step
    if acting and stand.at != plan.footwork.here and not weighed:
        option = yield from best_option(view)
    return _settle(option)


def _rehearsed(view: View, plan: GroundPlan, stands: list[Stand]) -> Work[Stand]:
    """The best place to stand. Template attacks are hard to estimate, so each is tried on a fork."""
    templates = any(view.menace(view.who, foe).blasts for foe in view.foes)
    if len(stands) < 2 or not (templates and any(stand.attack for stand in stands)):
        return stands[0]
    worths = []
    for stand in stands:
        trial = view.table.fork()
        trial.emit(Displaced(view.who, plan.footwork.cell(stand.at), ""))
        quick = View(
            trial,
            view.who,
            view.adviser,
            view.skill._replace(targets=1, points=1, tunings=0, finesse=False),
            view.recall,
            None,
        )
        option = (yield from best_option(quick)) if stand.attack else None
        worths.append(stand.worth - stand.attack + (option.worth if option else 0))
    return stands[worths.index(max(worths))]


def _settle(option: Option | None) -> Choice | None:
    return option and Choice(option.action, option.why)

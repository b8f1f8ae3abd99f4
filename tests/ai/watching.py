"""Watching the computer in a tiny scene."""

from game.ai.levels import Thought
from game.core.dice.rng import Rng
from game.engine.decisions import TURN
from game.rules.tactics.fog.knowledge import Knowledge
from tests.support.scene import Scene


def stage(*figures, size=(24, 11), **setup):
    return Scene(*figures, size=size, **setup)


def choice(scene, level="normal"):
    return Thought(level, scene.battle).choice().answer


def turn(scene, level="normal", seed=1):
    """Plays out the turn of the figure that is acting, with free dice, and returns its actions."""
    battle, actions = scene.battle, []
    who, number = battle.pending.who, battle.table.clock.round
    battle.table.rng = Rng(seed)
    while battle.pending and (battle.table.clock.acting, battle.table.clock.round) == (who, number):
        answer = choice(scene, level)
        actions += [answer] * (battle.pending.kind == TURN)
        battle.submit(Knowledge(battle.table, battle.pending.side).attempt(battle, answer))
    return actions


def first(actions, kind):
    return next((action for action in actions if isinstance(action, kind)), None)

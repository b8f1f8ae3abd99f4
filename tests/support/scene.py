"""A tiny battle in which every die is scripted, answer by answer."""

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.events import Rolled
from game.engine.table import Table
from game.model.components import Out
from game.model.setup import PERSON, Setup, Side
from game.play.saves import saves
from game.rules.catalogue import RULE_SETS
from game.rules.savage.abilities import conditions
from game.rules.savage.movement.moving import Move
from game.rules.savage.muster import muster
from game.rules.savage.ruleset import SAVAGE
from game.rules.savage.state import Health
from game.rules.savage.turn import bennies
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.position import base_of
from tests.support.script import Script


def lay(figures, rng, terrain=(), size=(30, 30), light="day", gm=(), controller=PERSON, aims=(), **options):
    """`gm` names the sides that the GM runs."""
    ids = dict.fromkeys(figure.side for figure in figures)
    sides = tuple(Side(side, side.title(), "gm" if side in gm else "players", controller) for side in ids)
    options = replace(SAVAGE.options, **options)
    setup = Setup("Scene", SAVAGE.id, size, sides, tuple(terrain), light, options, objectives=aims)
    return Table(RULE_SETS[SAVAGE.id], setup, setup.lay_board(), muster(setup, figures), rng)


class Scene:
    """Each call lists exactly the dice that it causes: one too few or too many fails the test."""

    def __init__(self, *figures, dice=(), cards=(), redraws=False, **setup):
        self._redraws = redraws
        script = Script(*dice, cards=cards)
        self.battle = Battle(lay(figures, script, **setup))
        self._settle(script)

    @property
    def table(self):
        return self.battle.table

    @property
    def asked(self):
        return self.battle.pending and (self.battle.pending.kind, self.battle.pending.who)

    def do(self, answer, *dice, cards=()):
        seen = len(self.table.events)
        script = self.table.rng = Script(*dice, cards=cards)
        self.battle.submit(answer)
        self._settle(script)
        return self.table.events[seen:]

    def _settle(self, script):
        while not self._redraws and self.asked and self.asked[0] == "redraw":
            self.battle.submit(self.battle.pending.decline)
        script.finish()

    def yes(self, *dice, cards=()):
        return self.do(self.battle.pending.accept, *dice, cards=cards)

    def no(self, *dice):
        return self.do(self.battle.pending.decline, *dice)

    def end_turn(self, *dice, cards=()):
        return self.do(EndTurn(), *dice, cards=cards)

    def walk(self, *path, dice=()):
        return self.do(Move(path), *dice)

    def reload(self):
        self.battle = saves.decode(saves.encode(self.battle))

    def refusal(self, answer):
        refusal = self.battle.check(answer)
        return refusal and refusal.code

    def modifiers(self, answer):
        assert self.battle.check(answer) is None
        return {modifier.source: modifier.value for modifier in self.battle.preview(answer).modifiers}

    def offer(self, label):
        return next(offer for offer in self.battle.offers() if offer.label == label)

    def walkable(self):
        move = self.offer("Move")
        return move.cells.keys() - move.running

    def rolled(self, purpose):
        """The latest roll whose purpose starts so."""
        rolls = (event for event in reversed(self.table.events) if isinstance(event, Rolled))
        return next(roll for roll in rolls if roll.purpose.startswith(purpose))

    def bonus(self, purpose):
        return sum(modifier.value for modifier in self.rolled(purpose).modifiers)

    def conditions(self, who):
        return {name for name in conditions.MEANINGS if conditions.has(self.table, who, name)}

    def wounds(self, who):
        return self.table.world.get(who, Health).wounds

    def out(self, who):
        out = self.table.world.find(who, Out)
        return out and out.reason

    def cell(self, who):
        return base_of(self.table, who).cell

    def bennies(self, who):
        return bennies.own_bennies(self.table, who)

    def pool(self, who):
        return bennies.pool_bennies(self.table, who)

    def stat(self, who, label):
        """As the figure panel prints it."""
        return dict(SAVAGE.profile(self.table, who).stats)[label]


def east(start, steps):
    return tuple((start[0] + step, start[1]) for step in range(1, steps + 1))

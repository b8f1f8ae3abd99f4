"""A tiny Saga battle in which every die is scripted."""

from game.core.dice.notation import parse_damage
from game.engine.battle import Battle
from game.engine.contracts.recruits import Recruit
from game.engine.table import Table
from game.model.setup import PERSON, Options, Setup, Side
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.character.sheet import Outright, SagaCharacter, Scores
from game.rules.saga.harm import track
from game.rules.saga.movement.moving import Move
from game.rules.saga.ruleset import SAGA
from game.rules.saga.state import vitals
from game.rules.saga.turn.budget import budget, unspent
from tests.support.scene import Scene
from tests.support.script import Script

PISTOL = SagaWeapon("Pistol", parse_damage("3d6"), "pistol")
RIFLE = SagaWeapon("Rifle", parse_damage("3d8"), "rifle", two_handed=True, autofire=True, shots=25)
BLADE = SagaWeapon("Blade", parse_damage("2d6"))
GRENADE = SagaWeapon("Grenade", parse_damage("4d6"), "thrown", burst=2, uses=2)


def figure(
    who, at, *weapons, side=None, character_class="soldier", level=1, state=None, conditions=(), **sheet
):
    """Unless told otherwise, a level 1 soldier: +1 to attack, Reflex 12, threshold 13 and 30 hit points."""
    scores = Scores(**{key: sheet.pop(key) for key in Scores.__struct_fields__ if key in sheet})
    given = Outright(**{key: sheet.pop(key) for key in Outright.__struct_fields__ if key in sheet})
    posting = {key: sheet.pop(key) for key in ("group", "leader", "arrives") if key in sheet}
    character = SagaCharacter(
        who.title(), character_class, level, scores, weapons=weapons, outright=given, **sheet
    )
    side = side or ("red" if who.startswith("foe") else "blue")
    return Recruit(who, who.title(), side, at, character, state or {}, conditions, **posting)


def lay(figures, rng, terrain=(), size=(40, 30), light="day", controller=PERSON, **options):
    ids = dict.fromkeys(each.side for each in figures)
    sides = tuple(Side(side, side.title(), "players", controller) for side in ids)
    options = Options(**{"diagonals": SAGA.options.diagonals, **options})
    setup = Setup("Scene", SAGA.id, size, sides, tuple(terrain), light, options)
    return Table(SAGA, setup, setup.lay_board(), SAGA.muster(setup, figures), rng)


class Fight(Scene):
    """Unless their initiative is scripted, the figures act in the order that they are listed."""

    def __init__(self, *figures, dice=None, **setup):
        self._redraws = True
        script = Script(*((20, 15, 10, 5, 1)[: len(figures)] if dice is None else dice))
        self.battle = Battle(lay(figures, script, **setup))
        script.finish()

    def walk(self, *path, dice=()):
        return self.do(Move(path), *dice)

    def rule(self, step, *dice):
        script = self.table.rng = Script(*dice)
        self.battle.interject([step])
        script.finish()

    def next_round(self, *dice):
        for _ in self.table.clock.queue[1:]:
            self.end_turn()
        self.end_turn(*dice)

    def left(self, who):
        return unspent(budget(self.table, who))

    def hp(self, who):
        return track.hit_points(self.table, who)

    def step(self, who):
        return vitals(self.table, who).step

    def persistent(self, who):
        return vitals(self.table, who).persistent

    def stat(self, who, label):
        return int(dict(SAGA.profile(self.table, who).stats)[label])

    def log(self):
        return [line.text for event in self.table.events if (line := event.tell(self.table.world))]

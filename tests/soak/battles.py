"""One seed, one battle: a random table and options, random answers, and then the quickest way to its end."""

import random
from functools import cache

from msgspec.structs import asdict, replace

from game.ai.levels import LEVELS
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.core.dice.cards import DECK
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.decisions import TURN, Choose
from game.engine.real_dice.dice_input import FOR_ME, REST_FOR_ME, TAKE_BACK, SwitchDice
from game.model.missions import LEAVING, Objective
from game.play.battle.match import Match
from game.play.battle.starting import lay_table
from game.play.user.settings import Settings
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.gm.overrides import Remove
from game.rules.tactics.systems.position import fighters, side_of
from tests.support.bouts import duelling_table
from tests.support.invariants import assert_reloads, assert_replays, assert_sound, components, look_at
from tests.support.random_overrides import overrule
from tests.support.random_play import candidates, give_up, pick
from tests.support.random_saga import gifted_saga_table, random_saga_table
from tests.support.random_scenes import arcane_table, armed_table, cramped_table, random_options, random_table

_RELOADED = 0.02  # the share of answers that are also given to a saved and loaded copy
_KINDS_OFFERED = 7  # of action, on a turn: to ask for every offer would triple the cost
_ANSWERS_TO_END = 40


def duel_table(rng):
    return duelling_table(rng, **random_options(rng) | {"melee": rng.choice(("duel", "duel", "bouts"))})


def _shipped(rng):
    return lay_table(_scenario(rng.choice(shipped_scenarios())), Rng(rng.getrandbits(64)))


_scenario = cache(read_scenario)
TABLES = (
    *(random_table, random_saga_table, duel_table, arcane_table, random_table),
    *(gifted_saga_table, duel_table, armed_table, random_saga_table, cramped_table),
)


def _objective(table, rng):
    kind, side = rng.choice(("hold", "survive", "defeat", *LEAVING)), rng.choice(table.setup.sides).id
    among = [who for who in fighters(table) if (side_of(table, who) == side) != (kind == "defeat")]
    figures = () if kind == "hold" else tuple(rng.sample(among, min(1, len(among))))
    x, y = map(rng.randrange, table.board.size)
    zone = tuple(cell for cell in ((x, y), (x - 1, y), (x, y - 1)) if table.board.contains(cell))
    goal = rng.randint(1, 2) if kind in ("hold", "survive") else 1
    return Objective(kind, side, kind.title(), goal, figures, zone * (kind in ("hold", *LEAVING)), "Yard")


def lay(kind, rng):
    table = kind(rng)
    options = replace(table.options, real_dice=rng.choice(("people", "all", *["nobody"] * 14)))
    table.setup = replace(table.setup, options=options)
    if rng.random() < 0.2 and not table.setup.objectives and table.options.melee != "bouts":
        table.setup = replace(table.setup, objectives=(_objective(table, rng),))
    return table


def _typed(battle, rng):
    face = rng.choice(DECK) if battle.entry.want.cards else rng.randint(0, 14)
    answer = rng.choice((Choose(str(face)), Choose(str(face)), TAKE_BACK, FOR_ME, REST_FOR_ME, REST_FOR_ME))
    return REST_FOR_ME if battle.check(answer) else answer


def _choose(battle, known, rng, tried):
    """By what the side knows, as at the window."""
    if battle.entry:
        return _typed(battle, rng)
    if (chance := rng.random()) < 0.1:
        return LEVELS["hard" if chance < 0.001 else "normal" if chance < 0.005 else "rush"](battle)
    if battle.pending.kind != TURN:
        answer = pick(battle, candidates(battle, rng), rng, tried)
        look_at(battle, [answer], rng)
        return answer
    kinds = rng.sample(known.table.rules.actions, _KINDS_OFFERED)
    kinds = [kind for kind in kinds if not kind.grave or rng.random() < 0.1]  # battles should last
    offers = [offer for kind in kinds for offer in kind.offers(known.table, known.pending.who)]
    found = candidates(known, rng, rng.sample(offers, min(len(offers), 8))) if offers else []
    if all(known.check(answer) for answer, _ in found):
        return LEVELS["rush"](battle)
    answer = pick(known, found, rng, tried)
    look_at(known, [answer], rng)
    return answer


def _moment(battle):
    return components(battle.table.world), *battle.checkpoint()[1:]


def _answer(match, rng, tried, tally):
    battle, before = match.battle, _moment(match.battle)
    knowledge = Knowledge(battle.table, battle.pending.side)
    answer = _choose(battle, knowledge.battle(battle), rng, tried)
    assert _moment(battle) == before, "looking at the battle changed it"
    tried.add(type(answer))
    tally["answers"][type(answer).__name__ if battle.pending.kind == TURN else battle.pending.kind] += 1
    twin = rng.random() < _RELOADED and assert_reloads(battle)
    events = match.attempt(answer, knowledge)
    if twin:
        assert Match(twin, Settings()).attempt(answer, Knowledge(twin.table, knowledge.side)) == events
        assert components(twin.table.world) == components(battle.table.world)
        tally["checks"]["reloads"] += 1
    if match.can_undo and rng.random() < 0.1:
        after = _moment(battle)
        match.undo()
        assert _moment(battle) == before, "undo led elsewhere"
        match.redo()
        assert _moment(battle) == after, "redo led elsewhere"
        tally["checks"]["undos"] += 1


def _play(match, rng, answers, meddling, tally):
    battle, tried = match.battle, set()
    for _ in range(answers):
        if not battle.pending:
            break
        if rng.random() >= meddling:
            _answer(match, rng, tried, tally)
        elif match.last_roll and rng.random() < 0.2:
            match.take_back()
            tally["checks"]["rolls taken back"] += 1
        else:
            overrule(match, rng)
            tally["checks"]["overrides"] += 1
        assert_sound(battle)


def _finish(battle, winner):
    """The others give up, and the GM removes any that cannot. Returns how it ended."""
    if not battle.pending:
        return "in random play"
    if battle.table.options.real_dice != "nobody":
        battle.interject([SwitchDice("nobody")])
    for _ in range(_ANSWERS_TO_END):
        if not battle.pending:
            return "with a side giving up"
        battle.submit(REST_FOR_ME if battle.entry else give_up(battle, winner))
    for _ in range(1000):
        if not battle.pending:
            break
        losers = [who for who in fighters(battle.table) if side_of(battle.table, who) != winner]
        if losers and battle.pending.kind == TURN:
            battle.interject([Remove(losers[0])])
        else:
            battle.submit(REST_FOR_ME if battle.entry else give_up(battle, winner))
    return "with the GM removing a side"


def fight(seed, tally):
    rng = random.Random(seed)
    table = lay(_shipped if seed % 200 == 199 else TABLES[seed % len(TABLES)], rng)
    tally["rules"][table.rules.id if table.options.melee == "standard" else table.options.melee] += 1
    keys = [setting.key for setting in table.rules.settings]
    tally["options"].update(f"{key}={value}" for key, value in asdict(table.options).items() if key in keys)
    match = Match(battle := Battle(table), Settings())
    assert_sound(battle)
    _play(match, rng, 150 if rng.random() < 0.03 else rng.randint(15, 50), rng.choice((0, 0, 0.2)), tally)
    tally["endings"][_finish(battle, rng.choice(table.setup.sides).id)] += 1
    assert (outcome := battle.outcome), "it never ended"
    assert_sound(battle)
    match.aftermath()
    _play(match, rng, 4, 0, tally)
    assert battle.outcome == outcome
    assert_replays(battle)
    return battle

"""A save replays from its start by its events alone, and the last few finished battles are kept."""

import json
import os
import random
from itertools import pairwise

import pytest

from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.turns import TurnBegan
from game.model.components import Figure
from game.play.battle.match import Match
from game.play.battle.replay import Replay
from game.play.battle.starting import lay_table
from game.play.saves import finished, saves
from game.play.user.settings import Settings
from game.rules.savage.character.body import sheet
from game.rules.tactics.systems.reach import Attacked
from tests.engine.test_random_play import seeded
from tests.play.forgery import resealed
from tests.play.formats import finish, start
from tests.support.invariants import components
from tests.support.random_overrides import meddle
from tests.support.random_scenes import arcane_table, armed_table


@seeded(3)
def test_a_replay_passes_through_every_state_of_a_battle_that_the_gm_meddled_in(seed):
    rng = random.Random(seed)
    battle = Battle(rng.choice((armed_table, arcane_table))(rng))
    table, match, moments = battle.table, Match(battle, Settings()), []
    who, figure = table.world.each(Figure)[0]
    arrivals = (table.rules.referee.reinforcement(sheet(table, who), figure.side, (x, 1)) for x in range(9))
    match.override([next(arrival for arrival in arrivals if not arrival.refusal(table))])
    assert table.world.snapshot().keys() > battle.start.keys()
    while battle.pending and len(moments) < 40:
        meddle(match, rng)
        moments.append((tuple(table.events), components(table.world)))
    replay = Replay(saves.decode(saves.encode(battle)))
    assert components(replay.table_at(replay.end).world) == components(table.world)
    for events, state in moments:
        if tuple(table.events[: len(events)]) == events:  # the rest were taken back
            assert components(replay.table_at(len(events)).world) == state


def test_a_mission_replays_with_its_reserves_and_its_objectives():
    scenarios = map(read_scenario, shipped_scenarios())
    scenario = next(
        one for one in scenarios if one.setup.objectives and any(r.arrives > 1 for r in one.recruits)
    )
    rushing = {side.id: "rush" for side in scenario.setup.sides}
    battle = finish(Battle(lay_table(scenario, Rng(1), rushing)))
    replay = Replay(saves.decode(saves.encode(battle)))
    assert components(replay.table_at(replay.end).world) == components(battle.table.world)


def test_a_step_holds_at_most_one_attack_and_a_turn_one_figure():
    replay = Replay(finish(start(1)))
    for stops, kind in ((replay.actions, Attacked), (replay.turns, TurnBegan)):
        counts = {sum(isinstance(e, kind) for e in replay.events[a:b]) for a, b in pairwise(stops)}
        assert counts == {0, 1}
    assert [replay.table_at(place).clock.round for place in replay.rounds] == list(
        range(1, len(replay.rounds) + 1)
    )


def test_a_start_that_does_not_lead_to_the_end_is_refused_by_name():
    document = json.loads(saves.encode(finish(start(1))))
    del document["battle"]["start"]["warden"]
    with pytest.raises(BadFileError, match=r"odd\.json.*battle\.start"):
        saves.require_replayable(saves.decode(resealed(document)), "odd.json")


def test_only_the_newest_finished_battles_are_kept_each_once(monkeypatch):
    monkeypatch.setattr(finished, "KEPT", 2)
    battles = [finish(start(seed)) for seed in range(3)]
    for age, battle in enumerate(battles):
        finished.store(finished.path_for(battle), saves.encode(battle))
        os.utime(finished.finished_battles()[0], (age, age))
    (own := finished.folder() / "mine.json").write_text("{}")
    battles[-1].aftermath()
    finished.store(finished.path_for(battles[-1]), saves.encode(battles[-1]))
    kept = [saves.load(path).table.events for path in finished.finished_battles() if path != own]
    assert kept == [battles[2].table.events, battles[1].table.events]
    assert own.exists()
    assert saves.glance(own).state == "damaged"

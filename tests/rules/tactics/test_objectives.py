import pytest
from msgspec.structs import replace

from game.model.missions import Objective
from game.rules.savage.attacks.attack import Attack
from game.rules.tactics.fog.event_filter import log_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.gm.overrides import BringBack, Remove
from game.rules.tactics.missions.combat_stats import CombatStats, stats_of
from game.rules.tactics.missions.objective_goals import ObjectiveGoals, objective_goals
from game.rules.tactics.missions.objectives import has_escaped, is_lost, progress_of, verdicts
from game.rules.tactics.systems.position import fighters
from tests.support.cast import blue, fence, red, wild
from tests.support.duel import log, next_round
from tests.support.manoeuvres import horse
from tests.support.scene import Scene

GATE = ((3, 0), (3, 1), (3, 2))


def aim(kind, goal, *figures, side="blue"):
    cells = GATE if kind in ("hold", "escort", "escape") else ()
    return Objective(kind, side, kind, goal, figures, cells, "the gate")


def mission(*aims, others=(), **setup):
    """Ann acts first, then Bob; each is a step from the gate."""
    figures = (blue("ann", (2, 0), wild()), blue("bob", (2, 2), wild()), red("orc", (20, 0), wild()))
    return Scene(*figures, red("imp", (20, 5), wild()), *others, aims=aims, **setup)


def remove(scene, who):
    scene.battle.interject([Remove(who)])


def test_a_zone_is_won_by_holding_it_as_enough_rounds_end():
    scene = mission(aim("hold", 2))
    next_round(scene)
    assert progress_of(scene.table).scores == (0,)
    scene.walk((3, 0))
    next_round(scene)
    scene.reload()
    assert (progress_of(scene.table).scores, scene.battle.outcome) == ((1,), None)
    for _ in range(4):
        scene.end_turn()
    assert scene.battle.outcome.winner == "blue"
    assert "Blue held the gate for 2 rounds." in log(scene)


def test_one_foe_in_the_zone_stops_the_score():
    scene = mission(aim("hold", 1), others=[red("spy", (3, 2))])
    scene.walk((3, 0))
    next_round(scene)
    assert progress_of(scene.table).scores == (0,)


def test_only_the_charge_leaves_by_an_escorts_exit():
    scene = mission(aim("escort", 1, "bob"))
    scene.walk((3, 0))
    assert scene.asked == ("turn", "ann")
    scene.end_turn()
    scene.walk((3, 2))
    assert (scene.battle.outcome.winner, verdicts(scene.table)) == ("blue", [True])


@pytest.mark.parametrize("objective", [aim("escort", 1, "bob"), aim("survive", 5, "bob"), aim("escape", 2)])
def test_a_side_is_beaten_when_it_loses_whom_it_had_to_save(objective):
    scene = mission(objective)
    remove(scene, "bob")
    assert (scene.battle.outcome.winner, verdicts(scene.table)) == ("red", [False])


def test_a_side_whose_last_figure_escapes_has_won():
    scene = mission(aim("escape", 2))
    scene.walk((3, 0))
    assert (scene.asked, has_escaped(scene.table, "ann")) == (("turn", "bob"), True)
    scene.walk((3, 2))
    assert (scene.battle.outcome.winner, is_lost(scene.table, "bob")) == ("blue", False)


def test_a_rider_escapes_with_its_mount_and_they_count_as_one():
    pair = (blue("ann", (0, 0), wild(), rides="nag"), blue("nag", (0, 0), horse()))
    escape = replace(aim("escape", 2), mounts=("nag",))
    scene = Scene(*pair, blue("bob", (9, 9), wild()), red("orc", (20, 0)), aims=(escape,))
    scene.walk((1, 0), (2, 0), (3, 0))
    assert (fighters(scene.table), progress_of(scene.table).scores) == (["bob", "orc"], (1,))


def test_surviving_wins_as_the_last_round_ends():
    scene = mission(aim("defeat", 1, "orc"), aim("survive", 2, side="red"))
    for _ in range(7):
        scene.end_turn()
    assert scene.battle.outcome is None
    scene.end_turn()
    assert (scene.battle.outcome.winner, verdicts(scene.table)) == ("red", [False, True])


def test_a_leaders_fall_ends_it_though_others_stand():
    scene = mission(aim("defeat", 1, "orc"), aim("hold", 3))
    remove(scene, "orc")
    assert (scene.battle.outcome.winner, verdicts(scene.table)) == ("blue", [True, None])


def test_each_figure_is_told_what_the_objectives_want_of_it():
    table, gate = mission(aim("escort", 1, "bob"), aim("survive", 4, side="red")).table, frozenset(GATE)
    assert objective_goals(table, "bob") == ObjectiveGoals(exit=gate, protect=("bob",), deadline=4)
    assert objective_goals(table, "ann") == ObjectiveGoals(follow=gate, protect=("bob",), deadline=4)
    assert objective_goals(table, "orc") == ObjectiveGoals(block=gate, kill=("bob",), outlast=4)
    assert objective_goals(mission().table, "ann") == ObjectiveGoals()


def test_a_reinforcement_arrives_in_its_round_beside_whoever_took_its_place():
    scene = mission(others=[red("late", (3, 0), arrives=3)])
    scene.walk((3, 0))
    next_round(scene)
    scene.reload()
    assert "late" not in scene.table.clock.queue
    next_round(scene)
    assert "late" in scene.table.clock.queue
    assert scene.cell("late") in ((2, 0), (4, 0), (3, 1))
    assert log(scene).count("Late arrives.") == 1


def test_a_side_with_nobody_left_brings_on_its_next_wave_at_once():
    scene = mission(others=[red("soon", (9, 9), arrives=4), red("late", (9, 8), arrives=6)])
    remove(scene, "orc")
    remove(scene, "imp")
    assert (scene.battle.outcome, fighters(scene.table)) == (None, ["ann", "bob", "soon"])
    assert "soon" in scene.table.clock.queue


def test_a_reinforcement_that_the_gm_brings_on_early_does_not_arrive_again():
    scene = mission(others=[red("late", (9, 9), arrives=2)])
    scene.battle.interject([BringBack("late")])
    next_round(scene)
    assert "arrives" not in log(scene)


def test_under_fog_a_side_hears_the_score_but_not_of_reinforcements_out_of_sight():
    late = [red("far", (25, 9), arrives=2), red("near", (5, 5), arrives=2)]
    scene = mission(aim("hold", 3), others=late, terrain=[fence("wall", 10)], fog=True)
    assert {"far", "near"} <= Knowledge(scene.table, "blue").unseen
    scene.walk((3, 0))
    next_round(scene)
    told = [line.text for line in log_of(scene.table, Knowledge(scene.table, "blue"))]
    assert {"Blue, the gate: 1 of 3 rounds.", "Near arrives."} <= set(told)
    assert not any("Far" in text for text in told)


def test_combat_stats_count_attacks_hits_wounds_and_foes_felled():
    scene = Scene(blue("ann", (0, 0)), red("orc", (1, 0)))
    scene.do(Attack(0, "orc"), 2)
    next_round(scene)
    scene.do(Attack(0, "orc"), 5, 4, 5)
    assert stats_of(scene.table) == {"ann": CombatStats(attacks=2, hits=1, wounds=1, felled=1)}

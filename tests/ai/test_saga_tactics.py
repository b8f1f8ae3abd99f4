"""Each thing that the computer should know to do under Saga d20, in the smallest scene that calls for it."""

import random

import pytest
from msgspec.structs import replace

from game.ai import levels
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.harm.recovery import Recover, SecondWind
from game.rules.saga.movement.charging import Charge
from game.rules.saga.movement.moving import Move, Run, Withdraw
from game.rules.saga.state import Vitals, change
from game.rules.saga.turn.handling import Reload
from game.rules.tactics.systems.cover import cover_of
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent
from tests.ai.watching import first, turn
from tests.support.cast import line
from tests.support.saga import BLADE, GRENADE, PISTOL, RIFLE, Fight, figure, lay

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])
every_level = pytest.mark.parametrize("level", levels.LEVELS)
SINGLE = replace(RIFLE, autofire=False)


def stage(*figures, **setup):
    return Fight(*figures, size=(24, 11), **setup)


def foe(at, *weapons, name="foe", **sheet):
    """Still there when the turn ends."""
    return figure(name, at, *weapons, hit_points=90, **sheet)


@both_levels
def test_it_shoots_from_cover(level):
    wall = line("low_wall", (5, 6), (5, 11))
    fight = stage(figure("bot", (4, 3), SINGLE), foe((15, 6), SINGLE), terrain=[wall])
    assert cover_of(fight.table, "foe", "bot").level == "none"
    assert first(turn(fight, level), Attack)
    assert cover_of(fight.table, "foe", "bot").level != "none"


@both_levels
@pytest.mark.parametrize("covered", [True, False])
def test_it_aims_only_at_a_foe_in_cover(level, covered):
    wall = [line("low_wall", (15, 0), (15, 11))] * covered
    fight = stage(figure("bot", (2, 5), SINGLE), foe((15, 5), BLADE), terrain=wall)
    assert first(turn(fight, level), Attack).manner.aimed == covered


@both_levels
@pytest.mark.parametrize(("reflex", "rapid"), [(8, True), (20, False)])
def test_a_rapid_shot_is_for_an_easy_mark(level, reflex, rapid):
    fight = stage(figure("bot", (2, 5), PISTOL, talents=("rapid shot",)), foe((15, 5), reflex=reflex))
    assert first(turn(fight, level), Attack).manner.rapid == rapid


@both_levels
@pytest.mark.parametrize("friend", [False, True])
def test_a_grenade_is_for_a_crowd_with_no_friend_in_it(level, friend):
    crowd = [foe(at, name=f"foe{n}") for n, at in enumerate([(8, 4), (8, 6)])]
    friends = [figure(f"pal{n}", at) for n, at in enumerate([(8, 5), (7, 5)])] * friend
    fight = stage(figure("bot", (3, 5), PISTOL, GRENADE), *crowd, *friends)
    throw = first(turn(fight, level), AreaAttack)
    assert throw or friend
    assert all(fight.hp(pal.id) == 30 for pal in friends)


@both_levels
@pytest.mark.parametrize(("second", "burst"), [((15, 6), True), ((15, 10), False)])
def test_autofire_is_for_foes_who_stand_together(level, second, burst):
    fight = stage(figure("bot", (2, 5), RIFLE, level=6), foe((15, 5)), foe(second, name="foe2"))
    assert bool(first(turn(fight, level), AreaAttack)) == burst


@both_levels
@pytest.mark.parametrize(("damage", "taken"), [(2, False), (20, True)])
def test_its_second_wind_is_kept_until_it_is_needed(level, damage, taken):
    fight = stage(figure("bot", (2, 5), PISTOL), foe((15, 5), PISTOL))
    change(fight.table, "bot", Vitals, damage=damage)
    actions = turn(fight, level)
    assert first(actions, Attack)
    assert bool(first(actions, SecondWind)) == taken


@both_levels
def test_it_recovers_with_spare_actions_and_with_all_of_them_when_far_down(level):
    def actions_at(step):
        fight = stage(figure("bot", (2, 5), PISTOL), foe((15, 5), PISTOL))
        change(fight.table, "bot", Vitals, step=step)
        return turn(fight, level), fight.step("bot")

    (slight, _), (grave, step) = actions_at(1), actions_at(4)
    assert first(slight, Attack)
    assert slight.count(Recover()) == 2
    assert (first(grave, Attack), step) == (None, 3)


@both_levels
def test_it_finishes_a_recover_before_it_attacks(level):
    fight = stage(figure("bot", (2, 5), PISTOL), figure("foe", (15, 5), PISTOL))
    change(fight.table, "bot", Vitals, step=1)
    fight.do(Recover(2))
    fight.next_round()
    actions = turn(fight, level)
    assert (actions[0], fight.step("bot")) == (Recover(), 0)
    assert first(actions, Attack)


@both_levels
def test_a_blade_moves_and_charges_in_one_turn(level):
    fight = stage(figure("bot", (2, 5), BLADE), foe((13, 5), PISTOL))
    actions = turn(fight, level)
    assert first(actions, Move)
    assert first(actions, Charge)
    assert adjacent(fight.table, "bot", "foe")


@both_levels
def test_a_blade_runs_at_a_distant_gun(level):
    fight = stage(figure("bot", (0, 5), BLADE), foe((23, 5), PISTOL))
    assert first(turn(fight, level), Run)
    assert fight.cell("bot")[0] > 12


@both_levels
def test_a_gun_with_no_shot_runs_for_one_but_not_into_the_foes_arms(level):
    wall = line("wall", (10, 0), (10, 10))
    fight = stage(figure("bot", (2, 4), SINGLE), foe((15, 8), PISTOL, reflex=18), terrain=[wall])
    turn(fight, level)
    assert fight.cell("bot")[0] > 4
    assert distance(fight.table, "bot", "foe") > 3


@both_levels
def test_a_gun_withdraws_from_a_blade_too_slow_to_follow(level):
    fight = stage(figure("bot", (9, 5), SINGLE), foe((10, 5), BLADE, strength=18, speed=1))
    actions = turn(fight, level)
    assert first(actions, Withdraw)
    assert first(actions, Attack)
    assert fight.hp("bot") == 30


@pytest.mark.parametrize(("reflex", "aimed"), [(12, False), (17, True)])
def test_rush_aims_only_when_nothing_but_a_20_would_hit(reflex, aimed):
    wall = line("low_wall", (15, 0), (15, 11))
    fight = stage(figure("bot", (2, 5), SINGLE), foe((15, 5), reflex=reflex), terrain=[wall])
    assert first(turn(fight, "rush"), Attack).manner.aimed == aimed


@every_level
def test_it_reloads_an_empty_gun_and_fires(level):
    fight = stage(figure("bot", (2, 5), replace(SINGLE, shots=1)), foe((20, 5)))
    fight.do(Attack("foe", 0), 1)
    fight.next_round()
    assert [type(action) for action in turn(fight, level)][:2] == [Reload, Attack]


@every_level
def test_it_plays_to_a_result_and_is_never_refused(level):
    arms = [(RIFLE, GRENADE), (BLADE,), (PISTOL, BLADE)]
    for seed in range(2):
        rng = random.Random(seed)
        figures = [
            figure(f"{name}{n}", (x, 2 + 3 * n), *rng.choice(arms), talents=("rapid shot", "mighty swing"))
            for name, x in (("bot", 1), ("foe", 20))
            for n in range(3)
        ]
        battle = Battle(lay(figures, Rng(seed), [line("wall", (11, 0), (11, 8))], (24, 11), controller=level))
        while battle.pending:
            answer = levels.LEVELS[level](battle)
            assert battle.check(answer) is None
            battle.submit(answer)
        assert battle.outcome.winner

"""The condition track, and the ways up and down it."""

import pytest
from msgspec.structs import replace

from game.core.terrain import Piece
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.character.gear import Affliction, SagaItem
from game.rules.saga.harm.medicine import Tend
from game.rules.saga.harm.recovery import Recover, SecondWind, UseItem
from game.rules.saga.state import reserve
from game.rules.saga.turn.checks import skill_check
from game.rules.saga.turn.talents import InnerResolve, Rally, Unsettle
from tests.support.saga import BLADE, PISTOL, Fight, figure

FOE = figure("foe", (10, 5))
SHOOT = Attack("foe", 0)
FANG = replace(BLADE, inflicts=Affliction("poison", attack=5))


def down(steps, **hero):
    return Fight(figure("hero", (5, 5), PISTOL, state={"track": steps}, **hero), FOE, dice=(20, 1))


@pytest.mark.parametrize(("steps", "penalty", "speed"), [(1, -1, 6), (2, -2, 6), (3, -5, 6), (4, -10, 3)])
def test_each_step_down_hinders_skills_attacks_and_defenses(steps, penalty, speed):
    fight = down(steps)
    numbers = [fight.stat("hero", it) - penalty for it in ("Reflex", "Fortitude", "Will", "Threshold")]
    assert numbers == [12, 13, 11, 13]
    assert fight.modifiers(SHOOT)["Condition"] == penalty
    assert skill_check(fight.table, "hero", "perception", 10).total(0) == penalty
    assert max(y for _, y in fight.walkable()) == 5 + speed


def test_recover_is_three_swift_actions_in_one_round():
    fight = down(2)
    fight.do(Recover(3))
    assert (fight.step("hero"), fight.left("hero")) == (1, [])


def test_recover_may_be_spread_over_consecutive_rounds():
    fight = down(2)
    for step in (2, 2, 1):
        fight.do(Recover())
        assert (fight.step("hero"), fight.left("hero")) == (step, ["standard", "move"])
        fight.next_round()


def test_a_round_with_no_swift_action_spent_on_it_starts_recover_again():
    fight = down(2)
    fight.do(Recover(2))
    fight.next_round()
    fight.next_round()
    fight.do(Recover(2))
    assert fight.step("hero") == 2


@pytest.mark.parametrize(("face", "ills"), [(7, ()), (8, ("poison",))])
def test_a_poison_rolls_against_fortitude_and_is_persistent(face, ills):
    fight = Fight(figure("hero", (9, 5), FANG), FOE)
    fight.do(SHOOT, 15, 1, 1, face)
    assert (fight.persistent("foe"), fight.step("foe")) == (ills, len(ills))


def test_a_robot_cannot_be_poisoned():
    fight = Fight(figure("hero", (9, 5), FANG), figure("foe", (10, 5), kind="robot"))
    fight.do(SHOOT, 15, 1, 1)
    assert fight.persistent("foe") == ()


def test_a_persistent_condition_bars_recover_until_its_own_cure():
    items = SagaItem("Iodine", "antidote", cures="radiation"), SagaItem("Serum", "antidote", cures="poison")
    fight = down(1, conditions=("poison",), items=items)
    assert (fight.refusal(Recover()), fight.refusal(UseItem(0))) == ("persistent", "nothing_to_cure")
    fight.do(UseItem(1))
    assert (fight.refusal(Recover()), fight.refusal(UseItem(1))) == (None, "used_up")


def test_treat_injury_ends_a_poison_but_not_radiation():
    fight = down(1, conditions=("poison", "radiation"))
    fight.do(Tend("hero", poison=True), 16)
    assert fight.persistent("hero") == ("radiation",)


@pytest.mark.parametrize(("face", "step"), [(11, 0), (12, 1)])
def test_persuasion_that_exceeds_will_pushes_a_foe_down_once_a_battle(face, step):
    fight = down(0, character_class="mystic", talents=("unsettling words",))
    fight.do(Unsettle("foe"), face)
    assert (fight.step("foe"), fight.left("hero")) == (step, ["move", "swift"])
    fight.next_round()
    assert fight.refusal(Unsettle("foe")) == "once_a_battle"


def test_a_noble_lifts_an_ally_within_twelve_squares_and_in_sight():
    noble = figure("hero", (5, 5), character_class="noble", talents=("rallying words",))
    places = {"near": (17, 5), "far": (18, 5), "walled": (1, 5)}
    allies = [figure(who, at, state={"track": 2}) for who, at in places.items()]
    fight = Fight(noble, *allies, FOE, terrain=[Piece("wall", line=((3, 0), (3, 20)))])
    assert [fight.refusal(Rally(who)) for who in places] == [None, "out_of_range", "no_line_of_fire"]
    fight.do(Rally("near"))
    fight.next_round()
    assert (fight.step("near"), fight.refusal(Rally("near"))) == (1, "once_a_battle")


def test_inner_resolve_buys_two_steps_with_a_force_point():
    fight = down(4, character_class="mystic", talents=("inner resolve",), force_points=1)
    fight.do(InnerResolve())
    assert (fight.step("hero"), fight.left("hero")) == (2, ["standard", "move"])
    assert fight.refusal(InnerResolve()) == "no_force_point"


@pytest.mark.parametrize(("effect", "step"), [("stimulant", 3), ("restorative", 0)])
def test_some_effects_clear_the_track_altogether(effect, step):
    fight = down(4, items=(SagaItem("Dose", effect),))
    fight.do(UseItem(0))
    assert (fight.step("hero"), fight.left("hero")) == (step, ["standard", "move"])


@pytest.mark.parametrize(("full", "regained"), [(40, 14), (83, 20)])
def test_second_wind_is_the_greater_of_a_quarter_and_constitution_once_a_day(full, regained):
    fight = Fight(figure("hero", (5, 5), hit_points=full, constitution=14, state={"damage": full - 1}), FOE)
    fight.do(SecondWind())
    assert (fight.hp("hero"), fight.left("hero")) == (1 + regained, ["standard", "move"])
    assert fight.refusal(SecondWind()) == "once_a_day"


def test_only_heroes_have_a_second_wind():
    assert down(0, character_class="nonheroic").refusal(SecondWind()) == "not_a_hero"


def shot_at(*dice, **foe):
    fight = Fight(figure("hero", (5, 5), PISTOL), figure("foe", (10, 5), **foe), figure("foe2", (11, 5)))
    fight.do(SHOOT, 15, *dice)
    return fight


def test_it_falls_unconscious_at_the_last_step_or_the_last_hit_point():
    assert shot_at(4, 4, 4, hit_points=12).out("foe") == "unconscious"
    fight = shot_at(2, 1, 1, state={"track": 4})
    assert (fight.out("foe"), fight.hp("foe")) == ("unconscious", 26)


def test_a_hit_that_brings_zero_and_beats_the_threshold_kills_unless_a_force_point_averts_it():
    assert shot_at(6, 6, 2, hit_points=14, force_points=0).out("foe") == "dead"
    assert shot_at(6, 6, 2, hit_points=14, force_points=0, kind="robot").out("foe") == "destroyed"
    for answer, target, points in ((Fight.yes, "unconscious", 4), (Fight.no, "dead", 5)):
        fight = shot_at(6, 6, 2, hit_points=14)
        fight.reload()
        assert fight.asked == ("avert_death", "foe")
        answer(fight)
        assert (fight.out("foe"), reserve(fight.table, "foe").force) == (target, points)


def test_a_minute_is_ten_rounds_and_whoever_wakes_fights_on():
    fight = shot_at(4, 4, 4, hit_points=12)
    for _ in range(9):
        fight.next_round()
    fight.next_round(10)
    assert (fight.out("foe"), fight.hp("foe"), fight.step("foe")) == (None, 1, 4)
    assert fight.table.clock.queue == ("hero", "foe", "foe2")


def test_first_aid_in_a_fight_takes_the_turn_and_wakes_an_ally():
    fight = shot_at(4, 4, 4, hit_points=12)
    fight.end_turn()
    fight.do(Tend("foe"), 18)
    assert (fight.out("foe"), fight.hp("foe"), fight.step("foe"), fight.left("foe2")) == (None, 4, 4, [])

"""The Constitution check, rest, first aid, surgery and the tank."""

import pytest

from game.engine.decisions import Choose
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.character.gear import SagaItem
from game.rules.tactics.gm.overrides import TurnDial
from tests.support.saga import PISTOL, Fight, figure

MINUTE, HOUR, NIGHT, DONE, TEND = map(Choose, ("1", "60", "480", "no", "tend ally"))
AID, SURGERY = Choose("first aid"), Choose("surgery")


def won(hit_points=0, medic=None, options=None, **ally):
    """The ally is level 3, with +1 to its Constitution checks unless told otherwise."""
    foe = figure("foe", (9, 5), hit_points=1)
    patient = figure("ally", (5, 6), level=3, hit_points=40, **ally)
    fight = Fight(figure("hero", (5, 5), PISTOL, **medic or {}), patient, foe, **options or {})
    fight.rule(TurnDial("ally", "hit_points", hit_points))
    fight.do(Attack("foe", 0), 15, 1, 1, 1)
    fight.battle.aftermath()
    return fight


def choices(fight):
    return [Choose(option.key) for option in fight.battle.pending.options]


def test_passing_the_check_after_a_minute_wakes_it_with_its_level_in_hit_points():
    fight = won()
    fight.do(MINUTE, 9)
    assert (fight.out("ally"), fight.hp("ally")) == (None, 3)
    assert "Ally moves 1 step up the track, to −10." in fight.log()


@pytest.mark.parametrize(("face", "constitution"), [(4, 10), (1, 30)])
def test_failure_by_five_or_a_natural_one_kills(face, constitution):
    fight = won(constitution=constitution)
    fight.do(MINUTE, face)
    assert fight.out("ally") == "dead"


def test_failure_is_persistent_with_a_new_check_each_hour():
    fight = won()
    fight.do(MINUTE, 5)
    assert (fight.out("ally"), fight.persistent("ally")) == ("unconscious", ("grave wounds",))
    fight.do(HOUR, 8)
    fight.reload()
    fight.do(HOUR, 9)
    assert (fight.out("ally"), fight.hp("ally"), fight.step("ally")) == (None, 3, 4)


def test_grave_wounds_bar_natural_healing_until_eight_hours_of_rest():
    fight = won()
    fight.do(NIGHT, 5, 9)
    assert (fight.persistent("ally"), fight.hp("ally"), fight.step("ally")) == ((), 3, 0)
    fight.do(NIGHT)
    assert fight.hp("ally") == 6


def test_leaving_is_no_way_round_the_check():
    fight = won()
    fight.do(DONE, 2)
    assert (fight.out("ally"), fight.asked) == ("dead", None)


def test_eight_hours_of_rest_heal_the_level():
    fight = won(10)
    fight.do(HOUR)
    assert fight.hp("ally") == 10
    fight.do(NIGHT)
    assert fight.hp("ally") == 13


@pytest.mark.parametrize(("face", "healed"), [(7, 0), (8, 3), (12, 7)])
def test_first_aid_is_dc_fifteen_for_level_plus_the_margin_once_a_day(face, healed):
    fight = won(10, {"trained": ("treat injury",), "items": (SagaItem("Kit", "medical kit", None),)})
    fight.do(TEND)
    fight.do(AID, face)
    assert fight.hp("ally") == 10 + healed
    fight.do(TEND)
    assert AID not in choices(fight)
    fight.no()
    for _ in range(3):
        fight.do(NIGHT)
    fight.do(TEND)
    assert AID in choices(fight)


@pytest.mark.parametrize(("constitution", "healed"), [(8, 3), (16, 9)])
def test_surgery_takes_an_hour_at_dc_twenty_and_may_be_repeated(constitution, healed):
    fight = won(10, constitution=constitution, conditions=("grave wounds",))
    for face, hit_points in ((19, 10), (20, 10 + healed), (20, 10 + 2 * healed)):
        fight.do(TEND)
        fight.do(SURGERY, face)
        assert fight.hp("ally") == hit_points
    assert fight.persistent("ally") == ()
    assert fight.battle.pending.text.startswith("3 hours since the fight.")


def test_a_healing_tank_counts_as_surgery():
    fight = won(constitution=14, conditions=("radiation",), options={"healing_tank": True})
    fight.do(TEND)
    fight.do(Choose("tank"))
    assert (fight.out("ally"), fight.hp("ally"), fight.persistent("ally")) == (None, 6, ())
    without = won()
    without.do(TEND)
    assert choices(without) == [AID, SURGERY, DONE]

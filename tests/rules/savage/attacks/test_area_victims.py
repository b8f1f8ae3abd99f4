"""Who and what an area attack harms: the helpless, those who are down, and objects."""

import pytest
from msgspec.structs import replace

from game.engine.contracts.area_trials import AreaTrial
from game.model.components import TABLE, Scenery
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.aim import Aim
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.power_at_object import CastAtObject
from game.rules.savage.powers.power_points import points_left
from game.rules.tactics.systems.position import LeftFight
from game.rules.tactics.systems.templates import TemplateLanded
from tests.support import casters
from tests.support.cast import FLAMER, GRENADE, LAUNCHER, blue, extra, fence, red, wild
from tests.support.casters import FIZZLE, WORKS, caster, end_round, log, power
from tests.support.scene import Scene
from tests.support.script import Script

THERE = AreaAttack(0, (9.5, 10.5))
DOOR = fence("door", 11, 10, 11)
HITS, WOUNDS = 4, (6, 3, 4)  # 13, less 4 for lying down, is a raise over Toughness 5
MEETS_EIGHT = 15 / 36  # on 2d6 with no Aces


def field(weapon=GRENADE, *others, **setup):
    return Scene(blue("hero", (4, 10), extra(weapon)), *others, red("far", (28, 10)), **setup)


def area_odds(scene, answer=THERE):
    return scene.battle.preview(answer).area_odds


def broken(scene):
    return scene.table.world.of(TABLE, Scenery).broken


@pytest.mark.parametrize("condition", ["stunned", "bound"])
def test_the_stunned_and_the_bound_do_not_evade(condition):
    scene, unavoidable = (
        field(replace(FLAMER, evadable=evadable), red("orc", (9, 10), None, condition))
        for evadable in (True, False)
    )
    assert area_odds(scene).targets == area_odds(unavoidable).targets
    scene.do(THERE, HITS, 1, 1)
    assert f"Orc is {condition.title()}, and cannot Evade." in log(scene)


def lying(character, reason="Incapacitated", bleeding=False, wounds=0):
    friend = blue("friend", (9, 10), character, wounds=wounds)
    scene = Scene(blue("hero", (4, 10), wild(GRENADE)), friend, red("far", (28, 10)))
    scene.table.emit(LeftFight("friend", reason))
    if bleeding:
        impose(scene.table, "friend", "bleeding")
    return scene


@pytest.mark.parametrize(
    ("bleeding", "vigor", "state", "bleeds"),
    [
        (True, (5, 5), "dead", False),
        (True, (6, 1, 2), "Incapacitated", True),
        (False, (5, 5), "Incapacitated", True),
        (False, (6, 1, 2), "Incapacitated", False),
        (False, (1, 1), "dead", False),
    ],
)
def test_a_wound_makes_an_incapacitated_wild_card_roll_vigor_again(bleeding, vigor, state, bleeds):
    scene = lying(wild(), bleeding=bleeding, wounds=3)
    scene.do(THERE, *WORKS, *WOUNDS, *vigor)
    assert (scene.out("friend"), "bleeding" in scene.conditions("friend")) == (state, bleeds)


@pytest.mark.parametrize(("damage", "state"), [(WOUNDS, "dead"), ((5, 5), "Incapacitated")])
def test_a_wound_kills_a_fallen_extra_and_anything_less_does_nothing(damage, state):
    scene = lying(extra())
    scene.do(THERE, *WORKS, *damage)
    assert (scene.out("friend"), scene.conditions("friend")) == (state, set())


def test_a_wild_card_who_is_only_knocked_out_takes_wounds_as_usual():
    scene = lying(wild(), "knocked out for 2 hours")
    scene.do(THERE, *WORKS, *WOUNDS)
    assert (scene.wounds("friend"), scene.out("friend")) == (1, "knocked out for 2 hours")


def test_the_odds_give_the_chance_that_one_bleeding_out_dies():
    extras, bleeding = area_odds(lying(extra())), area_odds(lying(wild(), bleeding=True, wounds=3))
    wounded, target = extras.targets["friend"].out, bleeding.targets["friend"]
    fails = (5 / 6) ** 2  # to make 7 on either d6
    assert (target.out, target.wounded) == pytest.approx((wounded * fails, wounded * (1 - fails)))
    assert wounded > 0
    assert bleeding.friendly_fire == pytest.approx(target.caught)


def test_the_dead_are_not_caught():
    assert "friend" not in area_odds(lying(extra(), "dead")).targets


@pytest.mark.parametrize(("damage", "pieces"), [((6, 2), (0,)), ((6, 1), ())])
def test_a_blast_breaks_a_door_with_no_bonus_die_and_no_aces(damage, pieces):
    scene = field(terrain=[DOOR])
    scene.do(THERE, 6, 2, *damage)
    assert (broken(scene), "The door breaks." in log(scene)) == (pieces, bool(pieces))


def test_a_cone_has_the_odds_of_breaking_a_door():
    assert area_odds(field(FLAMER, terrain=[DOOR])).objects() == [pytest.approx((0, 1 / 2, MEETS_EIGHT / 2))]


def test_a_cone_reaches_a_door_that_its_user_stands_against():
    scene = field(FLAMER, terrain=[fence("door", 5, 10, 11)])
    scene.do(scene.offer("Flamer").at_point((9.5, 10.5)), HITS, 4, 4)
    assert broken(scene) == (0,)


def test_a_door_shields_those_behind_it_from_the_blast_that_breaks_it():
    scene = field(GRENADE, red("orc", (11, 10)), terrain=[fence("door", 11)])
    scene.do(THERE, HITS, 4, 4)
    assert (broken(scene), scene.conditions("orc")) == ((0,), set())


@pytest.mark.parametrize(
    ("weapon", "terrain"),
    [
        (GRENADE, [DOOR, fence("wall", 10.5)]),
        (GRENADE, [fence("door", 11.5, 10, 11)]),  # only touched
        (replace(GRENADE, stun=True), [DOOR]),
        (replace(GRENADE, damage_type="fire"), [replace(DOOR, immune=("fire",))]),
    ],
)
def test_a_door_that_is_out_of_reach_or_immune_takes_no_damage(weapon, terrain):
    scene = field(weapon, terrain=terrain)
    scene.do(THERE, HITS)
    assert broken(scene) == ()


def test_a_blast_thrown_by_nobody_breaks_a_door():
    scene = field(terrain=[DOOR])
    steps = scene.table.rules.area_trials.steps(scene.table, AreaTrial((10.5, 10.5), band=0))
    scene.table.rng = Script(HITS, 3, 3, 2)
    scene.battle.interject(steps)
    assert broken(scene) == (0,)


def test_one_blast_breaks_two_barriers():
    scene = casters.duel(caster("barrier", "blast"), foe_at=(20, 5))
    for point in ((10, 5.5), (8.5, 8.5)):
        scene.do(scene.offer("Barrier").at_point(point), *WORKS)
        end_round(scene)
    scene.do(Cast(1, point=(8.8, 6.5)), *WORKS, 5, 5, 5, 5)
    assert scene.table.board.terrain == ()


def bolt_at_door(known="bolt", x=8):
    scene = casters.duel(known, foe_at=(20, 5), terrain=[fence("door", x, 5, 6, immune=("cold",))])
    return scene, CastAtObject(0, piece=0)


def test_a_bolt_breaks_a_door():
    scene, cast = bolt_at_door()
    odds = casters.chances(scene, cast)
    assert odds["Breaks"] == pytest.approx(odds["Hit"] * MEETS_EIGHT)
    scene.do(cast, *WORKS, 6, 2)
    assert (broken(scene), points_left(scene.table, "mage")) == ((0,), 9)


def test_a_bolt_that_does_not_activate_leaves_the_door_alone():
    scene, cast = bolt_at_door()
    scene.do(cast, *FIZZLE)
    assert "Bolt does not activate." in log(scene)


@pytest.mark.parametrize(
    ("known", "x", "why"),
    [
        ("bolt", 19, "out_of_range"),
        (power("bolt", trapping="cold"), 8, "immune"),
        ("blast", 8, "no_such_casting"),
    ],
)
def test_a_bolt_at_a_door_may_be_refused(known, x, why):
    scene, cast = bolt_at_door(known, x)
    assert scene.refusal(cast) == why


AT_FAR = AreaAttack(0, (28.5, 10.5))  # 24″, where Long range is 20″


def aimed(weapon, **options):
    scene = field(weapon, **options)
    scene.do(Aim("far"))
    end_round(scene)
    return scene


def test_a_launcher_reaches_extreme_range_only_at_the_foe_that_it_aimed_at():
    scene = field(LAUNCHER)
    assert (scene.refusal(AT_FAR), scene.offer("Aim").refusal) == ("needs_aim", None)
    assert aimed(LAUNCHER).modifiers(AT_FAR) == {"Extreme range": -8}
    assert aimed(replace(LAUNCHER, scope=True)).modifiers(AT_FAR) == {"Extreme range": -6}
    assert aimed(LAUNCHER).refusal(AreaAttack(0, (28.5, 20.5))) == "needs_aim"
    assert aimed(GRENADE).refusal(AT_FAR) == "out_of_range"


def test_a_miss_at_extreme_range_deviates_four_times_its_dice():
    events = aimed(LAUNCHER).do(AT_FAR, 2, 1, 1, 3)
    [landing] = [event for event in events if isinstance(event, TemplateLanded)]
    assert landing.template.origin == pytest.approx((28.5, 18.5))


def test_the_log_says_where_a_wall_stopped_a_deviation():
    scene = field(terrain=[fence("wall", 10.5)])
    scene.do(THERE, 2, 2, 12)
    assert scene.rolled("Deviation").verdict == "2″ towards 12 o'clock, stopped after 1″"

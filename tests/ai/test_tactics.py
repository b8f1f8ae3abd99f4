"""Each thing that the computer should know to do, in the smallest scene that calls for it."""

import pytest
from msgspec.structs import replace

from game.content.library.temperaments import shipped_temperaments
from game.core.dice.notation import parse_damage, parse_die
from game.engine.decisions import Choose
from game.model.missions import Objective
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.aim import Aim
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.gear.ammunition import Reload
from game.rules.savage.harm.recovery import ShakeItOff
from game.rules.savage.manoeuvres.simple import UseDoor
from game.rules.savage.manoeuvres.skill_tests import Test
from game.rules.savage.manoeuvres.support import Support
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from game.rules.savage.powers.casting import Cast
from game.rules.savage.turn.actions import Declare
from game.rules.tactics.systems.cover import cover_of
from game.rules.tactics.systems.ranges import distance
from tests.ai.watching import choice, first, stage, turn
from tests.support.cast import GRENADE, PISTOL, RIFLE, SWORD, blue, extra, fence, line, patch, red, wild
from tests.support.casters import caster, power

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])
TOUGH = {"toughness": 9, "wild_card": True}  # still there when the turn ends


def trained(character, **dice):
    return replace(character, traits=character.traits | {name: parse_die(die) for name, die in dice.items()})


def tempered(name, *weapons, **fields):
    return extra(*weapons, temperament=shipped_temperaments()[name], **fields)


@both_levels
def test_it_takes_cover(level):
    wall = line("low_wall", (5, 6), (5, 11))
    scene = stage(
        blue("bot", (3, 3), extra(RIFLE)), red("orc", (15, 6), extra(RIFLE, **TOUGH)), terrain=[wall]
    )
    assert first(turn(scene, level), Attack)
    assert cover_of(scene.table, "orc", "bot").level != "none"


@both_levels
def test_it_steps_out_shoots_and_steps_back_out_of_sight(level):
    foe = red("orc", (16, 5), extra(RIFLE, pace=0, **TOUGH))
    scene = stage(blue("bot", (4, 5), extra(RIFLE)), foe, terrain=[fence("wall", 5, 4, 11)])
    kinds = [type(action) for action in turn(scene, level) if isinstance(action, Move | Attack)]
    assert (kinds[0], kinds[1], kinds[-1]) == (Move, Attack, Move)
    assert cover_of(scene.table, "orc", "bot").sight.hidden == 1


@both_levels
def test_it_gangs_up(level):
    friends = blue("left", (9, 7)), blue("right", (9, 9))
    scene = stage(blue("bot", (5, 5)), *friends, red("alone", (8, 2)), red("beset", (8, 8)))
    assert first(turn(scene, level), Attack).target == "beset"


@both_levels
def test_it_finishes_the_shaken(level):
    scene = stage(
        blue("bot", (0, 5), extra(RIFLE)), red("hale", (10, 4)), red("reeling", (10, 6), None, "shaken")
    )
    assert first(turn(scene, level), Attack).target == "reeling"


@both_levels
def test_an_archer_keeps_out_of_melee(level):
    scene = stage(blue("bot", (10, 5), extra(RIFLE)), red("orc", (14, 5), extra(**TOUGH)))
    assert first(turn(scene, level), Attack).weapon == 0
    assert distance(scene.table, "bot", "orc") > 7


@pytest.mark.parametrize(("shooting", "several"), [("d12+2", True), ("d4", False)])
def test_only_a_good_shot_takes_several_actions(shooting, several):
    foes = red("one", (20, 4)), red("two", (20, 6))
    scene = stage(blue("bot", (9 if several else 0, 5), extra(RIFLE, shooting=shooting, pace=0)), *foes)
    assert isinstance(choice(scene), Declare) == several


@pytest.mark.parametrize(("x", "runs"), [(23, True), (6, False)])
def test_it_runs_to_a_far_foe_and_walks_to_a_near_one(x, runs):
    assert (Run() in turn(stage(blue("bot", (0, 5)), red("orc", (x, 5))))) == runs


def test_it_aims_a_shot_that_would_miss():
    foe = red("orc", (20, 5), extra(pace=0))
    scene = stage(
        blue("bot", (9, 5), extra(RIFLE, shooting="d8", pace=0)),
        foe,
        terrain=[fence("low_wall", 20, armor=20)],
    )
    assert choice(scene) == Aim("orc")


@pytest.mark.parametrize(
    ("foe", "reckless"),
    [
        (extra(SWORD, parry=6, toughness=8, fighting=None, strength="d4"), True),
        (wild(fighting="d8", parry=2, toughness=40), False),
    ],
)
def test_a_wild_attack_is_made_when_it_is_worth_the_opening(foe, reckless):
    attack = first(turn(stage(blue("bot", (5, 5), extra(pace=0)), red("orc", (6, 5), foe))), Attack)
    assert bool(attack and attack.style.wild) == reckless


@both_levels
def test_it_tests_a_foe_that_it_cannot_hurt(level):
    jester = trained(wild(pace=0), taunt="d12")
    foe = red("orc", (9, 5), extra(smarts="d4", fighting="d10", strength="d12"))
    action = choice(stage(blue("bot", (4, 5), jester), blue("friend", (10, 5)), foe), level)
    assert (type(action), action.target, action.skill) == (Test, "orc", "taunt")


def test_it_supports_a_friend_when_it_can_do_no_better():
    squire, champion = wild(pace=0, athletics="d12"), wild(fighting="d6", strength="d12")
    scene = stage(
        blue("bot", (7, 5), squire), blue("champion", (9, 5), champion), red("orc", (10, 5), wild(parry=8))
    )
    action = choice(scene)
    assert (type(action), action.target, action.trait) == (Support, "champion", "fighting")


@both_levels
def test_it_opens_a_door_and_goes_on_to_strike(level):
    walls = fence("wall", 6, 0, 5), fence("door", 6, 5, 6), fence("wall", 6, 6, 11)
    actions = turn(stage(blue("bot", (3, 5)), red("orc", (9, 5)), terrain=walls), level)
    assert actions.index(UseDoor(1)) < actions.index(first(actions, Attack))


def test_it_reloads():
    empty = replace(RIFLE, shots=5, loaded=False)
    assert Reload(0) in turn(stage(blue("bot", (0, 5), extra(empty)), red("orc", (20, 5))))


@both_levels
def test_a_template_goes_on_the_crowd_and_spares_a_friend(level):
    crowd = [red(f"orc{y}", (10, y)) for y in (1, 2, 3)]
    thrower = blue("bot", (5, 5), wild(GRENADE, athletics="d10", pace=0))
    scene = stage(thrower, blue("friend", (9, 9)), red("near", (8, 9)), *crowd)
    throw = next(a for a in [choice(scene, level)] if isinstance(a, AreaAttack))
    assert set(scene.battle.preview(throw).caught) == {"orc1", "orc2", "orc3"}


def test_it_keeps_a_grenade_that_would_likely_catch_its_friends():
    ring = [blue(f"friend{n}", at) for n, at in enumerate([(9, 5), (11, 5), (10, 4), (10, 6)])]
    scene = stage(blue("bot", (2, 5), extra(GRENADE, pace=0)), *ring, red("orc", (10, 5)))
    assert not first(turn(scene), AreaAttack)


def test_it_picks_the_better_of_two_weapons_that_it_has_never_met():
    feather = Weapon("Feather gun", "shooting", parse_damage("1d4"), (9, 18, 36))
    comet = Weapon("Comet sling", "shooting", parse_damage("3d8"), (9, 18, 36), ap=3)
    scene = stage(blue("bot", (0, 5), extra(feather, comet)), red("orc", (9, 5)))
    assert first(turn(scene), Attack).weapon == 1


@pytest.mark.parametrize("effect", ["bolt", "stun", "entangle", "protection"])
def test_it_casts_a_power_that_it_has_never_met(effect):
    novel = power(effect, name="Moth storm", points=1, range_times=3, trapping="moths")
    foe = red("orc", (11, 5), wild(fighting="d12", strength="d12", vigor="d4"))
    assert first(turn(stage(blue("bot", (5, 5), caster(novel, pace=0)), foe)), Cast)


def test_it_heals_a_wounded_friend():
    hurt = blue("friend", (6, 5), wild(), wounds=3)
    scene = stage(blue("bot", (5, 5), caster("healing", pace=0)), hurt, red("orc", (22, 5)))
    assert choice(scene).targets == ("friend",)


@pytest.mark.parametrize(("x", "spends"), [(6, True), (23, False)])
def test_a_benny_ends_shaken_only_when_there_is_something_to_do(x, spends):
    scene = stage(blue("bot", (5, 5), wild(), "shaken", bennies=3), red("orc", (x, 5)), dice=(2, 2))
    scene.no()
    assert (choice(scene) == ShakeItOff()) == spends


def test_a_wild_card_soaks():
    scene = stage(red("orc", (6, 5)), blue("bot", (5, 5), wild(), bennies=1))
    scene.do(Attack(0, "bot"), 5, 5, 5)
    assert (scene.asked, choice(scene)) == (("soak", "bot"), Choose("yes"))


@pytest.mark.parametrize(("parry", "answer"), [(4, "yes"), (14, "no")])
def test_hard_rerolls_a_miss_only_with_a_fair_chance(parry, answer):
    hero = blue("bot", (5, 5), wild(fighting="d10", strength="d10"), bennies=3)
    scene = stage(hero, red("orc", (6, 5), extra(parry=parry)))
    scene.do(Attack(0, "orc"), 2, 2)
    assert (scene.asked, choice(scene, "hard")) == (("reroll", "bot"), Choose(answer))


CORNER = ((0, 0), (1, 0), (0, 1), (1, 1))


@both_levels
def test_it_goes_to_the_ground_that_it_must_hold(level):
    scene = stage(
        blue("bot", (5, 3)), red("orc", (20, 5)), aims=(Objective("hold", "blue", "", 3, cells=CORNER),)
    )
    turn(scene, level)
    assert scene.cell("bot") in CORNER


def test_it_leaves_by_its_exit_rather_than_fight():
    aim = Objective("escape", "blue", "", 1, cells=CORNER)
    scene = stage(blue("bot", (5, 3)), red("orc", (9, 5)), aims=(aim,))
    turn(scene)
    assert scene.battle.outcome.winner == "blue"


def test_it_gets_between_a_foe_and_its_exit():
    aim = Objective("escape", "red", "", 1, cells=((0, 4), (0, 5), (0, 6)))
    scene = stage(blue("bot", (11, 7)), red("orc", (10, 5), extra(**TOUGH)), aims=(aim,))
    turn(scene)
    assert scene.cell("bot")[0] < 10


def test_it_goes_for_the_leader():
    aim = Objective("defeat", "blue", "", 1, figures=("chief",))
    scene = stage(blue("bot", (0, 5), extra(RIFLE)), red("orc", (9, 4)), red("chief", (10, 6)), aims=(aim,))
    assert first(turn(scene), Attack).target == "chief"


def test_a_berserker_charges_where_a_skirmisher_shoots():
    def weapon(name):
        scene = stage(blue("bot", (8, 5), tempered(name, PISTOL, SWORD)), red("orc", (13, 5)))
        return first(turn(scene), Attack).weapon

    assert (weapon("berserker"), weapon("skirmisher")) == (1, 0)


@pytest.mark.parametrize(("x", "stays"), [(20, True), (7, False)])
def test_a_guard_keeps_its_post_until_a_foe_is_near(x, stays):
    scene = stage(blue("bot", (2, 5), tempered("guard")), red("orc", (x, 5)))
    turn(scene)
    assert (scene.cell("bot") == (2, 5)) == stays


@pytest.mark.parametrize(("name", "backs_off"), [("coward", True), ("steady", False)])
def test_a_hurt_coward_backs_off(name, backs_off):
    hurt = blue("bot", (10, 5), tempered(name, wild_card=True, fighting="d10"), wounds=2)
    scene = stage(hurt, red("orc", (14, 5), extra(fighting="d4")))
    turn(scene)
    assert (scene.cell("bot")[0] < 10) == backs_off


def test_a_map_larger_than_it_thinks_about_at_once():
    scene = stage(
        blue("bot", (2, 5)), red("orc", (140, 5)), size=(150, 11), terrain=[patch("wall", 4, 3, 5, 8)]
    )
    turn(scene)
    assert scene.cell("bot")[0] > 6

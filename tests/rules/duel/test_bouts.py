"""Each rule of a bout, with scripted dice."""

import pytest
from msgspec.structs import replace

from game.core.dice.notation import parse_damage
from game.engine.contracts.bouts import BID, BREAK, CALL, CHECK, ENGAGE, MITIGATE, PICK, PRIZE, STANCE
from game.engine.decisions import TURN
from game.rules.duel.rolls import combat_fitness
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.character.sheet import Edge, Effect, Weapon
from game.rules.savage.turn.actions import Declare
from game.rules.tactics.missions.combat_stats import stats_of
from tests.support.bouts import bluffer, bout, choose, facing, keys, pools, strike_with
from tests.support.cast import PISTOL, SWORD, blue, extra, patch, red, wild
from tests.support.duel import log
from tests.support.scene import Scene

ATTACK = Attack(0, "orc")
FIT = {"vigor": "d8"}  # with Smarts and Spirit at d6, Fitness 3
TOUGH = extra(toughness=30)


def damage(scene):
    return scene.rolled("damage").verdict


def sides(roll):
    return [die.sides for die in roll.dice]


def gang(hero=None, **setup):
    return facing(hero, None, red("imp", (5, 4)), red("rat", (5, 6)), **setup)


def test_a_worked_bout():
    scene = facing(extra(**FIT), extra(**FIT, fighting="d8", agility="d8", edges=("resilient",)))
    scene.do(ATTACK, 5, 6, 7, 4)  # Thresholds of 3 + 5 and 3 + 6, then the first pass
    for dice in ((5, 4), (5, 3)):
        choose(scene, "press")
        choose(scene, "press", *dice)
    assert [(f.fitness, f.advantage, f.threshold) for f in bout(scene).fighters] == [(3, 17, 8), (3, 11, 9)]
    assert "Hero: 8 CP, from Advantage 17 against Threshold 9." in log(scene)
    assert "Orc: 3 CP, from Advantage 11 against Threshold 8." in log(scene)
    assert pools(scene) == (7, 2)
    choose(scene, 2)
    choose(scene, 4, 3, 4, 2, 3, 4, 5)
    assert "Hero wins the exchange and adds 1: 4 CP." in log(scene)
    assert damage(scene) == "11 against Toughness 6"
    assert (scene.conditions("orc"), scene.wounds("orc")) == ({"shaken"}, 1)
    assert (scene.asked, bout(scene)) == ((TURN, "hero"), None)


@pytest.mark.parametrize(
    ("vigor", "smarts", "spirit", "fitness"),
    [("d4", "d4", "d4", 1), ("d6", "d4", "d4", 2), ("d8", "d6", "d6", 3), ("d12+2", "d12", "d12", 5)],
)
def test_fitness_is_the_mean_step_rounded_up(vigor, smarts, spirit, fitness):
    assert combat_fitness(extra(vigor=vigor, smarts=smarts, spirit=spirit)) == fitness


def test_a_fitness_roll_is_a_trait_roll_on_the_die_of_that_step():
    scene = facing(wild(**FIT))
    scene.do(ATTACK, 2, 3, 2, 8, 2, 4, 1, 1)
    hero, orc = bout(scene).fighters
    assert hero.rolls == (10,), "it Aces, and the better of it and the Wild Die is kept"
    assert orc.rolls == (0,), "a Critical Failure adds nothing"


def test_wounds_tell_on_the_secret_rolls():
    scene = Scene(blue("hero", (4, 5), wild(), wounds=2), red("orc", (5, 5)), melee="duel")
    scene.do(ATTACK, 5, 1, 2, 3, 2, 2)
    assert (bout(scene).fighter("hero").threshold, bout(scene).fighter("hero").advantage) == (2 + 3, 1)


@pytest.mark.parametrize(("agility", "threshold"), [("d6", 2 + 5), ("d12", 2 + 5), ("d12+1", 2 + 6)])
def test_agility_caps_the_martial_art(agility, threshold):
    scene = facing(extra(fighting="d12+2", agility=agility))
    scene.do(ATTACK, 5, 2, 2, 2)
    hero = bout(scene).fighter("hero")
    assert (hero.art, hero.threshold) == (f"Fighting {agility.partition('+')[0]}", threshold)


def test_the_weapons_skill_serves_as_the_martial_art():
    scene = facing(extra(Weapon("Lash", "healing", parse_damage("Str")), healing="d4"))
    scene.do(ATTACK, 3, 2, 2, 2)
    assert bout(scene).fighter("hero").art == "Healing d4"


@pytest.mark.parametrize(("stance", "die"), [("art", 6), ("bluff", 10)])
def test_the_threshold_is_fitness_plus_the_art_or_a_bluff(stance, die):
    scene = facing(bluffer(die="d10"))
    scene.do(ATTACK)
    assert (scene.asked, keys(scene)) == ((STANCE, "hero"), ["bluff", "art"])
    choose(scene, stance, 5, 3, 2, 2)  # the orc, untrained in Bluff, is not asked
    assert [(f.threshold, f.bluffing) for f in bout(scene).fighters] == [(7, stance == "bluff"), (5, False)]
    assert sides(next(e for e in scene.table.events if e.secret_of == "hero")) == [die]


def test_anyone_may_call_the_strike_after_a_pass():
    scene = facing()
    scene.do(ATTACK, 2, 2, 6, 3, 6, 1)
    assert scene.asked == (CALL, "orc")
    choose(scene, "press")
    assert scene.asked == (CALL, "hero")
    choose(scene, "strike")
    assert pools(scene) == (9 - 4 - 1, 7 - 4 - 1)  # each has paid to engage


def test_a_fighter_out_of_rolls_adds_nothing_and_the_strike_is_forced_when_all_are():
    scene = facing(extra(**FIT))
    scene.do(ATTACK, 2, 2, 5, 5)
    choose(scene, "press")
    choose(scene, "press", 5, 5)
    assert (scene.asked, scene.battle.pending.routine) == ((CALL, "orc"), True), "it can only lose by waiting"
    choose(scene, "press", 5)
    assert "Nobody has a roll left: Strike!" in log(scene)
    assert [fighter.rolls for fighter in bout(scene).fighters] == [(5, 5, 5), (5, 5)]


def test_a_pool_is_counted_against_the_highest_threshold_and_never_below_0():
    scene = facing(None, None, red("imp", (5, 4)))
    scene.do(ATTACK, 2, 2, 5, 6, 2, 3, 6, 3)
    choose(scene, "strike")
    assert pools(scene) == (8 - 7, 0, 9 - 4)


def test_calling_early_catches_a_foe_with_no_pool():
    scene = facing(None, TOUGH)
    scene.do(ATTACK, 2, 2, 5, 2)
    choose(scene, "press")
    choose(scene, "strike", 6, 2)  # the hero's one point engages the orc, who has none to answer with
    assert "Hero takes a free strike at Orc" in log(scene)
    assert damage(scene) == f"{7 + 8 - 5} against Toughness 30"


@pytest.mark.parametrize(("hero", "orc", "first", "last"), [(5, 4, "orc", "hero"), (4, 5, "hero", "orc")])
def test_the_larger_pool_has_the_initiative_and_decides_last(hero, orc, first, last):
    scene = strike_with(facing(), hero=hero, orc=orc)
    assert (bout(scene).initiative, scene.asked) == (last, (BID, first))
    choose(scene, 2)
    assert scene.asked == (BID, last)
    assert "spends 2." in scene.battle.pending.text


def test_equal_pools_may_agree_on_a_break():
    scene = strike_with(facing(), hero=4, orc=4)
    assert scene.asked == (BREAK, "orc")
    choose(scene, "break")
    choose(scene, "break")
    assert log(scene).endswith("Initiative Break, by agreement.")
    assert (scene.asked, bout(scene)) == ((TURN, "hero"), None)


def test_either_may_fight_on_instead():
    scene = strike_with(facing(), hero=4, orc=4)
    choose(scene, "break")
    choose(scene, "fight")
    assert (scene.asked, pools(scene)) == ((BID, "orc"), (3, 3))


def suspicious(bluffs):
    scene = strike_with(facing(extra(notice="d8"), bluffer()), hero=6, orc=9, bluffs=bluffs)
    assert scene.asked == (CHECK, "hero")
    return scene


def test_a_caught_bluffer_loses_the_notice_step_from_pool_and_threshold_and_the_checker_gains_it():
    scene = suspicious(["orc"])
    choose(scene, "yes", 5, 5)  # Notice wins a tie
    orc = bout(scene).fighter("orc")
    assert (orc.exposed, orc.threshold) == (True, 4 - 3)
    assert "gains 3 CP: 8 against 6" in log(scene)


@pytest.mark.parametrize(("bluffs", "dice"), [(["orc"], (5, 4)), ([], (5, 5)), ([], (3,))])
def test_a_check_that_loses_or_finds_no_bluff_costs_its_point(bluffs, dice):
    scene = suspicious(bluffs)
    choose(scene, "yes", *dice)
    assert (pools(scene), bout(scene).fighter("orc").threshold) == ((6 - 1 - 1, 9 - 1), 4)  # and engaged


def test_a_point_mitigates_one_environmental_modifier():
    scene = facing(light="dark", terrain=[patch("difficult", 4, 5, 5, 6)])
    strike_with(scene, hero=9, orc=4)
    assert scene.asked == (MITIGATE, "orc")
    scene.no()
    scene.yes()  # the hero's darkness
    assert "Bad footing −2" in scene.battle.pending.text
    scene.no()
    assert pools(scene) == (7, 3)  # and each has engaged
    choose(scene, 1)
    choose(scene, 1, 5, 4)
    assert [fighter.total for fighter in bout(scene).fighters] == [4 - 2, 5 - 4]


def test_one_against_three_pays_for_each_and_the_three_share_the_cost():
    scene = strike_with(gang(), hero=7, orc=4, imp=3, rat=2)
    assert (scene.asked[0], keys(scene)) == (ENGAGE, ["pay:orc", "pay:imp", "pay:rat"])
    choose(scene, "pay:imp")
    while scene.asked[0] == ENGAGE:
        choose(scene, "pay:hero")
    assert pools(scene) == (4, 4, 2, 2)
    assert [fighter.engaged_by for fighter in bout(scene).fighters] == ["imp", "hero", "hero", "hero"]


def test_a_lone_foe_must_be_engaged_by_a_side_with_a_point_to_spare():
    scene = strike_with(facing(), hero=2, orc=9)
    assert (scene.asked, pools(scene)) == ((BID, "orc"), (0, 8))
    assert keys(strike_with(gang(), hero=7, orc=1, imp=1, rat=0)) == ["pay:orc", "pay:imp", "no"]


def test_an_unengaged_enemy_strikes_freely_and_adds_its_margin_in_place_of_its_pool():
    scene = strike_with(facing(TOUGH), hero=1, orc=9)
    choose(scene, "no", 6, 2)
    assert scene.rolled("Fighting").verdict == "8 against 5, success"
    assert damage(scene) == "10 against Toughness 30"
    assert bout(scene) is None


def test_a_free_strike_that_misses_was_that_enemys_only_blow():
    scene = strike_with(facing(), 4, hero=0, orc=9)
    assert log(scene).endswith("A miss on Hero.\nInitiative Break: nobody can land a hit.")


def test_the_others_fight_on_after_a_free_strike_misses():
    scene = strike_with(facing(None, None, red("imp", (5, 4))), hero=3, orc=6, imp=5)
    choose(scene, "no")
    choose(scene, "pay:hero")
    choose(scene, "pay:imp", 2)
    choose(scene, 1)
    choose(scene, 1, 5, 2)
    assert [fighter.total for fighter in bout(scene).fighters] == [5, None, 2]


def test_with_everyone_at_0_it_is_a_break_and_no_free_strike():
    scene = strike_with(facing(), hero=0, orc=0)
    assert log(scene).endswith("Initiative Break: nobody has a pool.")


def exchanging(hero=None, orc=None, ours=6, theirs=4, **setup):
    """Each has engaged the other, and has so much left."""
    scene = strike_with(facing(hero, orc, **setup), hero=ours + 1, orc=theirs + 1)
    while scene.asked[0] in (BREAK, ENGAGE):
        scene.no() if scene.asked[0] == BREAK else scene.yes()
    return scene


def test_an_exchange_sums_a_die_a_point_and_one_wild_die_all_acing_with_modifiers_once():
    scene = exchanging(wild(), orc_is=["vulnerable"])
    assert keys(scene) == ["4", "3", "2", "1"], "at least one point"
    choose(scene, 2)
    choose(scene, 3, 2, 3, 6, 1, 2, 3, 6, 4)
    assert [fighter.total for fighter in bout(scene).fighters] == [7 + 2 + 3 + 10 + 2, 2 + 3]
    assert (scene.asked, pools(scene)) == ((PRIZE, "hero"), (3, 2))


@pytest.mark.parametrize(("prize", "left"), [("add", (6, 3)), ("take:orc", (5, 2))])
def test_the_winner_takes_a_point_or_adds_one(prize, left):
    scene = exchanging()
    choose(scene, 1)
    choose(scene, 1, 2, 5)
    choose(scene, prize)
    assert pools(scene) == left


def test_a_tie_changes_nothing():
    scene = exchanging()
    choose(scene, 1)
    choose(scene, 1, 4, 4)
    assert (scene.asked, pools(scene)) == ((BID, "orc"), (5, 3))


def test_both_at_0_after_an_exchange_is_a_break():
    scene = exchanging(ours=3, theirs=2)
    choose(scene, 2)
    choose(scene, 3, 4, 2, 2, 2, 2)
    assert log(scene).endswith("Initiative Break: every pool is spent.")


def test_the_prize_comes_before_the_check_for_an_empty_pool():
    scene = exchanging(ours=3, theirs=2)
    choose(scene, 2)
    choose(scene, 1, 5, 5, 2)
    assert (scene.asked, pools(scene)) == ((PRIZE, "orc"), (2, 0))
    choose(scene, "add")
    assert (scene.asked, pools(scene)) == ((BID, "hero"), (2, 0)), "its one point is bid unasked"


def test_an_empty_pool_takes_a_hit_from_each_engaged_foe_with_one():
    scene = strike_with(gang(TOUGH), hero=3, orc=6, imp=4, rat=0)
    for key in ("pay:hero", "pay:hero", "pay:orc", "pay:hero"):
        choose(scene, key)
    hits = [line for line in log(scene).splitlines() if "damage to" in line]
    assert hits == [
        f"{who}, damage to Hero: {n} against Toughness 30" for who, n in (("Imp", 11), ("Orc", 12))
    ]


def test_with_several_at_0_the_attacker_picks_one():
    scene = strike_with(gang(), hero=9, orc=2, imp=0, rat=0)
    assert (scene.asked, keys(scene)) == ((PICK, "hero"), ["imp", "rat"])
    choose(scene, "rat")
    assert [scene.out(who) for who in ("orc", "imp", "rat")] == [None, None, "Incapacitated"]


@pytest.mark.parametrize(
    ("weapon", "strength", "value"),
    [
        (SWORD, "d6", 7),
        (SWORD, "d12+2", 12),
        (replace(SWORD, damage=parse_damage("2d6+1")), "d12", 7),
        (replace(SWORD, fixed_damage=3), "d12", 3),
    ],
)
def test_damage_is_half_the_faces_unless_stated_plus_the_pool(weapon, strength, value):
    scene = strike_with(facing(extra(weapon, strength=strength), TOUGH), hero=6, orc=1)
    scene.yes()
    assert damage(scene) == f"{value + 5} against Toughness 30"
    assert scene.rolled("damage").dice == ()


def test_a_hit_may_be_soaked():
    scene = Scene(blue("hero", (4, 5)), red("orc", (5, 5), wild(), bennies=1), melee="duel")
    strike_with(scene, hero=4, orc=1).yes()
    assert (scene.asked, bout(scene).phase) == (("soak", "orc"), "hits")
    scene.yes(5, 2)
    assert (scene.wounds("orc"), bout(scene)) == (0, None)


@pytest.mark.parametrize(("ours", "total"), [(3, 3 + 2), (4, 4), (5, 4)])
def test_the_defensive_style_adds_2_against_a_larger_pool(ours, total):
    scene = exchanging(extra(edges=("defensive_style",)), ours=ours, theirs=4)
    choose(scene, 1)
    choose(scene, 1, 3, 4)
    assert bout(scene).fighter("hero").total == total


@pytest.mark.parametrize(("theirs", "dice", "prize"), [(1, (2,), 2), (2, (2, 2), 1)])
def test_the_aggressive_style_wins_2_when_it_outbids(theirs, dice, prize):
    scene = exchanging(extra(edges=("aggressive_style",)))
    choose(scene, theirs)
    choose(scene, 2, *dice, 5, 5)
    choose(scene, "add")
    assert pools(scene)[0] == 6 - 2 + prize


def test_no_prize_is_more_than_was_spent():
    scene = exchanging(replace(extra(), edges=(Edge("Greed", effects=(Effect("prize", 9),)),)))
    choose(scene, 1)
    choose(scene, 3, 2, 5, 5, 5)
    choose(scene, "add")
    assert pools(scene) == (6, 3)


@pytest.mark.parametrize(("stance", "threshold"), [("bluff", 2 + 4 + 2), ("art", 2 + 4)])
def test_the_deceptive_style_raises_a_bluffed_threshold(stance, threshold):
    scene = facing(bluffer(extra(edges=("deceptive_style",))))
    scene.do(ATTACK)
    choose(scene, stance, 4, 2, 2, 2)
    assert bout(scene).fighter("hero").threshold == threshold


def test_the_deceptive_style_is_harder_to_see_through():
    sly = bluffer(extra(edges=("deceptive_style",)))
    scene = strike_with(facing(None, sly), hero=6, orc=9)
    choose(scene, "yes", 3, 4)
    assert "Hero cannot tell." in log(scene)


def test_a_bout_draws_in_whoever_is_next_to_either():
    others = blue("page", (3, 5)), red("imp", (6, 6)), red("far", (7, 5))
    scene = facing(None, None, *others, red("dozer", (5, 4), extra(notice=None), "unaware"), dice=[2])
    assert scene.battle.preview(ATTACK).caught == ("orc", "page", "imp")
    scene.do(ATTACK, *[2] * 8)
    assert [fighter.who for fighter in bout(scene).fighters] == ["hero", "orc", "page", "imp"]


def test_a_bout_that_ends_in_a_hit_is_tallied_as_one_attack():
    scene = strike_with(facing(None, TOUGH), 5, hero=5, orc=0)
    stats = stats_of(scene.table)["hero"]
    assert (stats.attacks, stats.hits) == (1, 1)


def test_one_bout_a_turn():
    scene = facing()
    scene.do(Declare(2))
    strike_with(scene, hero=0, orc=0)
    assert scene.refusal(ATTACK) == scene.offer("Sword").refusal.code == "one_bout"


def test_a_shaken_fighter_can_only_defend():
    scene = strike_with(facing(orc_is=["shaken"]), hero=2, orc=9)
    assert pools(scene) == (2, 8), "it need not be engaged"
    choose(scene, 1)
    choose(scene, 1, 2, 5)
    choose(scene, "take:hero")
    assert log(scene).endswith("Initiative Break: nobody can land a hit.")


def test_a_free_attack_a_shot_and_a_blow_from_hiding_open_no_bout():
    scene = facing(extra(PISTOL))
    scene.do(ATTACK, 2)
    scene.walk((3, 5))
    scene.yes(2)
    assert log(scene).count("A miss on") == 2
    scene = Scene(blue("hero", (4, 5), None, "hidden"), red("orc", (5, 5)), melee="duel", light="dim")
    scene.do(ATTACK, 2)
    assert "A bout" not in log(scene)


def test_the_openers_way_of_attacking_tells_in_the_bout():
    scene = facing(extra(edges=("frenzy",)), TOUGH)
    strike_with(scene, hero=5, orc=2, style=Style(wild=True, called="head", dice=2))
    choose(scene, 1, 2, 5, 5)
    assert scene.rolled("Fighting in").verdict == str(5 + 5 + 2 - 4)
    assert damage(scene) == f"{7 + 4 + 2 + 4} against Toughness 30"


def test_alone_it_is_bout_after_bout_with_recovery_between_and_no_cards():
    scene = facing(melee="bouts", dice=[2, 2, 6, 2, 5])
    choose(scene, "strike")
    assert pools(scene) == (4, 1)
    choose(scene, "no", 5, 3, 2, 2, 6, 5, 2)  # Shaken by a free strike, it fails to recover
    assert (scene.table.clock.round, bout(scene).fighter("orc").can_hit) == (2, False)
    choose(scene, "strike", 5)
    assert (scene.battle.outcome.winner, scene.table.rules.track(scene.table)) == ("blue", [])


def test_alone_two_who_cannot_hurt_each_other_draw_at_the_limit():
    scene = facing(melee="bouts", max_rounds=1, dice=[2, 2, 2, 2])
    choose(scene, "strike")
    assert (scene.battle.pending, scene.battle.outcome.winner) == (None, None)

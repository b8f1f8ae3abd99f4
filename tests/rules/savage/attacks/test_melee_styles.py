"""Two weapons, the off hand, improvised weapons, nonlethal blows, Wild Attacks, Frenzy and Sweep."""

import pytest
from msgspec.structs import replace

from game.engine.decisions import Choose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.sweep import Sweep
from game.rules.savage.character.sheet import Shield
from game.rules.savage.gear.handling import Ready
from game.rules.savage.gear.weapons import CLUB, FISTS
from game.rules.savage.state import Health
from game.rules.savage.turn.actions import Declare
from tests.support.cast import CLAWS, PISTOL, RIFLE, SPEAR, SWORD, blue, extra, red, wild
from tests.support.duel import attack, duel, labels, log, next_round, options, rows
from tests.support.scene import Scene

KNIFE = replace(SWORD, name="Knife", edged=True)
SHIELD = Shield("Shield", 1)


def paired(**fields):
    return extra(SWORD, KNIFE, off_hand=1, **fields)


def unarmed(**fields):
    return replace(extra(**fields), weapons=())


@pytest.mark.parametrize(
    ("orc", "modifiers"),
    [
        (unarmed(), {"Unarmed Defender": 2, "Two Weapons": 1}),
        (extra(SWORD), {"Two Weapons": 1}),
        (extra(PISTOL), {"Two Weapons": 1}),
        (unarmed(shield=SHIELD), {}),
        (paired(), {}),
        (extra(CLAWS), {}),
    ],
)
def test_two_weapons_and_unarmed_defender_depend_on_what_the_foe_holds(orc, modifiers):
    assert duel(paired(), orc).modifiers(attack()) == modifiers


def test_fists_gain_neither_bonus_and_claws_count_as_armed():
    assert duel(paired(), unarmed()).modifiers(attack(FISTS)) == {}
    assert duel(extra(CLAWS), unarmed()).modifiers(attack()) == {"Unarmed Defender": 2}


def test_two_weapons_are_both_melee_weapons_counting_the_one_drawn_for_the_attack():
    assert duel(extra(SWORD, PISTOL, off_hand=1)).modifiers(attack()) == {}
    assert duel(extra(PISTOL, KNIFE, SWORD, off_hand=1)).modifiers(attack(2)) == {"Two Weapons": 1}


@pytest.mark.parametrize(("edges", "penalty"), [((), -2), (("Ambidextrous",), 0)])
def test_the_off_hand_is_at_minus_two_except_for_the_ambidextrous(edges, penalty):
    scene = duel(extra(SWORD, KNIFE, edges=edges), paired())
    scene.do(scene.offer("Off hand: Knife").action)
    scene.do(scene.offer("Knife (off hand)").at_foe("orc"), 2)
    assert scene.bonus("Fighting") == penalty


def test_a_two_handed_weapon_is_at_minus_four_while_the_other_hand_is_full():
    scene = duel(extra(SPEAR, PISTOL, off_hand=1))
    assert scene.modifiers(attack()) == {"Two-handed weapon in one hand": -4}
    assert duel(extra(SWORD, SPEAR)).refusal(Ready(1, off=True)) == "main_hand_only"


@pytest.mark.parametrize(("pounds", "damage"), [(2, "d6+d4"), (5, "2d6"), (10, "d6+d8")])
def test_an_improvised_weapon_is_at_minus_two_but_armed_and_hits_by_its_weight(pounds, damage):
    scene = duel(extra(replace(RIFLE, weight=pounds)), unarmed())
    assert scene.modifiers(attack(CLUB)) == {"Improvised weapon": -2, "Unarmed Defender": 2}
    assert rows(scene, attack(CLUB))["Damage"] == f"{damage} against 5"


@pytest.mark.parametrize(("weapon", "modifiers"), [(SWORD, {}), (KNIFE, {"Nonlethal, with an edge": -1})])
def test_a_nonlethal_blow_is_free_unless_the_weapon_is_edged(weapon, modifiers):
    scene = duel(extra(weapon))
    assert scene.modifiers(scene.offer(weapon.name).tuned({"lethal": "Nonlethal"}).at_foe("orc")) == modifiers


@pytest.mark.parametrize(("blow", "damage"), [(attack(FISTS), (6, 3)), (attack(nonlethal=True), (5, 4))])
def test_a_nonlethal_blow_puts_a_wild_card_out_for_some_hours_with_no_injury(blow, damage):
    scene = Scene(blue("hero", (0, 5)), red("orc", (1, 5), wild(), wounds=3))
    scene.do(blow, 5, *damage, 4)
    assert scene.out("orc")
    assert scene.table.world.of("orc", Health).out_for == 4


def test_a_nonlethal_blow_wounds_as_usual_and_fists_may_be_made_lethal():
    scene = duel(None, wild())
    scene.do(attack(nonlethal=True), 5, 5, 4)
    assert scene.wounds("orc") == 1
    scene = duel()
    scene.do(scene.offer("Fists").tuned({"lethal": "Lethal"}).at_foe("orc"), 5, 6, 3)
    assert (bool(scene.out("orc")), scene.table.world.of("orc", Health).out_for) == (True, 0)


def test_a_wild_attack_adds_two_to_both_rolls_and_leaves_you_vulnerable_through_your_next_turn():
    scene = duel(None, extra(toughness=20))
    blow = scene.offer("Sword").tuned({"wild": "Yes"}).at_foe("orc")
    assert scene.battle.preview(blow).warnings == ("A Wild Attack makes Hero Vulnerable.",)
    scene.do(blow, 3, 2, 2)
    assert (scene.bonus("Fighting"), scene.bonus("damage")) == (2, 2)
    next_round(scene)
    assert scene.conditions("hero") == {"vulnerable"}
    scene.end_turn()
    assert scene.conditions("hero") == set()


def test_a_shot_is_neither_wild_nor_nonlethal():
    scene = duel(extra(PISTOL), inches=4)
    assert scene.refusal(attack(wild=True)) == scene.refusal(attack(nonlethal=True)) == "melee_only"
    assert list(options(scene.offer("Pistol"))) == ["Called Shot"]


@pytest.mark.parametrize(("first", "second", "bonus"), [(0, 1, -2), (1, 0, 0)])
def test_two_fisted_strikes_once_with_each_hand_for_one_action(first, second, bonus):
    scene = duel(paired(edges=["Two-Fisted"]), paired())
    scene.do(attack(first), 2)
    assert scene.refusal(attack(first)) == "no_action_left"
    scene.do(attack(second), 2)
    assert scene.bonus("Fighting") == bonus
    assert scene.refusal(attack(first)) == scene.refusal(attack(second)) == "no_action_left"


@pytest.mark.parametrize(
    ("hero", "first"), [(unarmed(edges=["Two-Fisted"]), FISTS), (extra(edges=["Two-Fisted"]), 0)]
)
def test_two_fisted_may_use_an_empty_off_hand_at_its_usual_penalty(hero, first):
    scene = duel(hero)
    scene.do(attack(first), 2)
    assert scene.modifiers(attack(FISTS)) == {"Off hand": -2}


@pytest.mark.parametrize(
    ("hero", "second"),
    [
        (paired(), 1),
        (extra(SWORD, PISTOL, off_hand=1, edges=["Two-Fisted"]), 1),
        (extra(SPEAR, edges=["Two-Fisted"]), FISTS),
        (extra(shield=SHIELD, edges=["Two-Fisted"]), FISTS),
    ],
)
def test_the_second_attack_needs_the_edge_and_a_hand_to_fight_with(hero, second):
    scene = duel(hero)
    scene.do(attack(), 2)
    assert scene.refusal(attack(second)) == "no_action_left"


@pytest.mark.parametrize(("edges", "dice"), [(["Frenzy"], 2), (["Frenzy", "Improved Frenzy"], 3)])
def test_frenzy_rolls_more_dice_on_one_attack_a_turn(edges, dice):
    scene = duel(extra(edges=edges))
    scene.do(Declare(2))
    assert scene.refusal(attack(dice=dice + 1)) == "too_many_dice"
    scene.do(scene.offer("Sword").at_foe("orc"), *[2] * dice)
    assert (scene.refusal(attack(dice=2)), scene.refusal(attack())) == ("limited", None)


def test_frenzy_drops_the_lowest_of_three_and_rolls_damage_for_each_hit():
    scene = duel(wild(edges=["Frenzy"]), wild())
    scene.do(attack(dice=2), 5, 2, 5, 2, 3, 2, 3)  # Shaken, and Shaken again
    assert (scene.bonus("Fighting"), scene.wounds("orc")) == (0, 1)


def test_frenzy_may_give_its_second_die_to_another_foe():
    scene = duel(extra(edges=["Frenzy"]), None, 1, red("other", (1, 6)), red("far", (5, 5)))
    assert scene.refusal(attack(0, "far", dice=2)) == "out_of_reach"
    scene.do(attack(0, "other", dice=2), 5, 2)
    scene.do(Choose("2"), 2, 3)
    assert (scene.conditions("orc"), scene.conditions("other")) == (set(), {"shaken"})


def sweeper(weapon=SWORD):
    hero = extra(weapon, fighting="d12", edges=["Sweep"])
    return duel(
        hero,
        None,
        1,
        blue("friend", (0, 7)),
        red("fencer", (0, 4), extra(fighting="d12")),
        red("far", (3, 5)),
    )


def test_a_sweep_is_one_roll_against_each_parry_in_reach_allies_included():
    scene = sweeper(SPEAR)
    assert scene.battle.preview(Sweep()).warnings == ("Friendly fire: Friend.",)
    scene.do(scene.offer("Sweep").action, 5, 2, 3, 2, 3)
    assert [who for who in ("orc", "friend", "fencer", "far") if scene.conditions(who)] == ["orc", "friend"]
    assert "Hero sweeps at Fencer: Spear." in log(scene)


def test_nobody_gangs_up_on_a_friend_caught_in_a_sweep():
    scene = sweeper(SPEAR)
    scene.do(Sweep(), 4)
    assert "A miss on Friend." in log(scene)


def test_a_sweep_is_at_minus_two_unless_two_handed_and_may_be_wild():
    assert (sweeper().modifiers(Sweep()), sweeper(SPEAR).modifiers(Sweep())) == ({"Sweep": -2}, {})
    scene = sweeper()
    scene.do(scene.offer("Wild Sweep").action, 5, 1, 1)
    assert (scene.bonus("Fighting"), scene.bonus("damage"), scene.conditions("hero")) == (
        0,
        2,
        {"vulnerable"},
    )


def test_a_sweep_needs_the_edge_and_a_foe_and_is_made_once_a_turn():
    assert ("Sweep" in labels(duel()), duel().refusal(Sweep())) == (False, "no_sweep")
    assert duel(extra(edges=["Sweep"]), inches=3).offer("Sweep").refusal.code == "out_of_reach"
    scene = sweeper()
    scene.do(Declare(2))
    scene.do(Sweep(), 2)
    assert (scene.refusal(Sweep()), scene.refusal(Attack(0, "orc"))) == ("limited", None)

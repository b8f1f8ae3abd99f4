import pytest

from game.core.dice.cards import DECK
from game.engine.decisions import Choose
from game.model.components import TABLE
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.state import Deck
from game.rules.savage.turn.actions import Wait
from tests.support.cast import PISTOL, blue, extra, fence, red, wild
from tests.support.duel import chances
from tests.support.scene import Scene
from tests.support.script import JOKER, OTHER_JOKER, card


def track(scene):
    return [slot.figures for slot in scene.table.rules.track(scene.table)]


def deck(scene):
    return scene.table.world.of(TABLE, Deck)


def test_the_deck_has_fifty_four_cards():
    assert (len(set(DECK)), sum(one.is_joker for one in DECK)) == (54, 2)


def test_the_ace_acts_first_the_two_last_and_ties_go_by_suit():
    dealt = ["2 spades", "K clubs", "K diamonds", "K hearts", "K spades", "A clubs"]
    figures = [(blue, red)[n % 2](f"f{n}", (3 * n, 0), wild()) for n in range(6)]
    scene = Scene(*figures, cards=map(card, dealt))
    assert scene.table.clock.queue == ("f5", "f4", "f3", "f2", "f1", "f0")


def test_allied_extras_share_their_leaders_card_and_enemy_extras_one_a_group():
    scene = Scene(
        blue("squire", (0, 0)),
        blue("hero", (0, 2), wild()),
        blue("ranger", (0, 4), wild()),
        blue("hound", (0, 6), leader="ranger"),
        red("chief", (9, 0), wild()),
        red("orc1", (9, 2)),
        red("orc2", (9, 4)),
        red("wolf", (9, 6), extra(name="Wolf")),
        red("scout", (9, 8), group="flank"),
        gm=["red"],
    )
    assert track(scene) == [
        ("hero", "squire"),
        ("ranger", "hound"),
        ("chief",),
        ("orc1", "orc2"),
        ("wolf",),
        ("scout",),
    ]


def test_a_joker_adds_two_to_traits_and_damage_for_that_round_even_out_of_turn():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5), wild()), cards=[JOKER, card("2 clubs")])
    assert scene.modifiers(Attack(0, "orc")) == {"Joker": 2}
    scene.end_turn()
    scene.walk((7, 5))
    scene.yes(3, 1, 2)
    assert scene.conditions("orc") == {"shaken"}
    scene.end_turn()
    scene.walk((6, 5))
    assert scene.modifiers(Attack(0, "orc")) == {}


def party(**scene):
    return Scene(
        blue("hero", (0, 0), wild()),
        blue("friend", (0, 2), wild()),
        red("chief", (9, 0), wild()),
        red("orc", (9, 2)),
        **scene,
    )


def purses(scene):
    return [scene.bennies(who) for who in ("hero", "friend", "chief", "orc")], scene.pool("orc")


def test_a_players_joker_pays_every_player():
    assert purses(party(cards=[JOKER], gm=["red"])) == ([1, 1, 0, 0], 2)


def test_an_enemys_joker_pays_the_gm_and_each_enemy_wild_card():
    cards = [card("2 clubs"), card("3 clubs"), card("4 clubs"), JOKER]
    assert purses(party(cards=cards, gm=["red"])) == ([0, 0, 1, 0], 3)


def test_between_two_people_a_joker_pays_only_its_own_side():
    assert purses(party(cards=[card("2 clubs"), card("3 clubs"), JOKER])) == ([0, 0, 1, 0], 0)


def test_a_joker_pays_a_player_who_is_bleeding_out():
    scene = Scene(
        red("orc", (0, 0), extra(PISTOL)),
        blue("hero", (3, 0), wild(), wounds=3),
        blue("friend", (9, 9), wild()),
    )
    scene.do(Attack(0, "hero"), 4, 5, 4, 1, 1, 2, 2)
    scene.end_turn(6, 1, 1)
    scene.end_turn(cards=[card("3 clubs"), card("2 clubs"), JOKER])
    assert (scene.conditions("hero"), scene.bennies("hero")) == ({"bleeding"}, 1)


def test_the_deck_is_shuffled_after_a_round_with_a_joker_and_only_then():
    scene = Scene(blue("hero", (0, 0)), red("orc", (9, 0)))
    scene.end_turn()
    scene.end_turn(cards=[JOKER])
    assert len(deck(scene).cards) == 50
    scene.end_turn()
    scene.end_turn()
    assert len(deck(scene).cards) == 52


def test_a_deck_that_runs_out_is_made_up_from_the_discards():
    scene = Scene(*((blue, red)[n % 2](f"f{n}", (n, n % 2 * 9), group=str(n)) for n in range(30)))
    for _ in range(30):
        scene.end_turn()
    assert (len(track(scene)), len(deck(scene).cards)) == (30, 24)
    assert sorted(deck(scene).cards + deck(scene).in_play) == sorted(DECK)


def test_a_second_deck_is_added_when_every_card_is_out():
    scene = Scene(*((blue, red)[n % 2](f"f{n}", (n // 2, n % 2 * 9), group=str(n)) for n in range(56)))
    assert (len(scene.table.clock.queue), len(deck(scene).cards)) == (56, 52)


def test_bennies_buy_further_cards_and_any_of_them_may_be_kept():
    dealt = [card("5 clubs"), card("9 clubs")]
    scene = Scene(blue("hero", (0, 0), wild(), bennies=2), red("orc", (9, 0)), cards=dealt, redraws=True)
    scene.yes(cards=[card("K clubs")])
    scene.yes(cards=[card("2 clubs")])
    options = {option.label: option.key for option in scene.battle.pending.options}
    assert list(options) == ["Keep the 2 of clubs", "Keep the 5 of clubs", "Keep the King of clubs"]
    choice = scene.battle.checkpoint()
    scene.do(Choose(options["Keep the 2 of clubs"]))
    assert scene.asked == ("turn", "orc")
    scene.battle.restore(choice)
    scene.no()
    assert scene.asked == ("turn", "hero")


def test_figures_on_one_card_act_in_any_order_but_others_may_not_wait():
    scene = Scene(blue("one", (0, 0)), blue("two", (0, 2)), red("orc", (9, 0)))
    assert scene.refusal(Wait("orc")) == "other_card"
    scene.do(Wait("two"))
    assert scene.table.clock.queue == ("two", "one", "orc")
    scene.walk((1, 2))
    assert scene.refusal(Wait("one")) == "turn_begun"


def test_a_joker_goes_after_whomever_it_likes_and_recovers_only_once():
    scene = Scene(
        blue("hero", (0, 0), extra(spirit="d4"), "shaken"),
        red("orc", (9, 0), group="a"),
        red("wolf", (9, 2), group="b"),
        cards=[OTHER_JOKER],
        dice=[1, 2],
    )
    scene.do(Wait("orc"))
    scene.end_turn()
    assert (scene.asked, scene.conditions("hero")) == (("turn", "hero"), {"shaken"})


def test_the_unaware_get_no_card_until_they_notice_a_foe():
    scene = Scene(blue("hero", (0, 0)), red("orc", (9, 0), None, "unaware"), dice=[3])
    assert track(scene) == [("hero",)]
    scene.end_turn(4)
    assert track(scene) == [("hero",), ("orc",)]


def test_the_unaware_notice_nobody_through_a_wall():
    scene = Scene(blue("hero", (0, 0)), red("orc", (9, 0), None, "unaware"), terrain=[fence("wall", 5)])
    scene.end_turn()
    assert track(scene) == [("hero",)]


def test_even_a_miss_alerts_the_unaware():
    scene = Scene(blue("hero", (0, 0), extra(PISTOL)), red("orc", (3, 0), None, "unaware"), dice=[2])
    scene.do(Attack(0, "orc"), 2)
    scene.end_turn()
    assert track(scene) == [("hero",), ("orc",)]


def test_the_odds_of_a_new_card_are_those_of_what_is_left_in_the_deck():
    dealt = [card("5 clubs"), card("9 clubs")]
    scene = Scene(blue("hero", (0, 0), wild(), bennies=1), red("orc", (9, 0)), cards=dealt, redraws=True)
    # Left above the 5: three 5s, 35 of the 36 higher cards, and two Jokers. Above the 9: 3, 20 and 2.
    odds = {"A better card": 40 / 52, "Ahead of every foe": 25 / 52, "A Joker": 2 / 52}
    assert chances(scene, scene.battle.pending.accept) == pytest.approx(odds)

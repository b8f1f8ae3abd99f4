"""The Edges that give or deny a free attack, and those that change the deal."""

import pytest

from game.engine.decisions import Choose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.pushing import Push
from game.rules.savage.manoeuvres.simple import Flee
from game.rules.savage.movement.jumping import Jump
from game.rules.savage.movement.moving import Move
from game.rules.savage.turn.actions import Declare
from game.rules.savage.turn.initiative import card_of
from tests.support.cast import PISTOL, SPEAR, blue, extra, red, wild
from tests.support.manoeuvres import log
from tests.support.scene import Scene, east
from tests.support.script import JOKER, card

STRIKE = Attack(0, "orc")


@pytest.mark.parametrize(("weapons", "cell"), [((), (4, 5)), ((SPEAR,), (3, 5))])
def test_first_strike_meets_a_foe_as_it_moves_into_reach(weapons, cell):
    scene = Scene(blue("hero", (0, 5)), red("orc", (5, 5), extra(*weapons, edges=["First Strike"])))
    move = Move(east((0, 5), 4))
    assert scene.battle.preview(move).route.provokes == ((cell, "orc"),)
    scene.do(move)
    assert (scene.asked, scene.cell("hero")) == (("free_attack", "orc"), cell)
    scene.yes(5, 2, 3)
    assert (scene.cell("hero"), scene.refusal(STRIKE)) == ((4, 5), "shaken")
    assert any("uses First Strike on Hero" in line for line in log(scene))


@pytest.mark.parametrize(("edge", "strikes"), [("First Strike", 1), ("Improved First Strike", 3)])
def test_first_strike_is_once_a_round_or_three_times_if_improved(edge, strikes):
    ways = [((3, 5), (4, 5)), ((7, 5), (6, 5)), ((5, 3), (5, 4)), ((5, 7), (5, 6))]
    comers = [blue(f"f{n}", start) for n, (start, _) in enumerate(ways)]
    scene = Scene(*comers, red("orc", (5, 5), extra(edges=[edge])), blue("late", (7, 7), group="late"))
    for n, (_, end) in enumerate(ways):
        scene.walk(end)
        assert (scene.asked == ("free_attack", "orc")) == (n < strikes)
        if n < strikes:
            scene.yes(2)
        scene.end_turn()
    for _ in range(7):  # to the last turn of the next round
        scene.end_turn()
    scene.walk((6, 6))
    assert scene.asked == ("free_attack", "orc")


@pytest.mark.parametrize("condition", ["shaken", "stunned"])
def test_the_shaken_and_stunned_have_no_first_strike(condition):
    scene = Scene(blue("hero", (3, 5)), red("orc", (5, 5), extra(edges=["First Strike"]), condition))
    scene.walk((4, 5))
    assert scene.asked == ("turn", "hero")


def test_being_pushed_into_or_out_of_reach_gives_no_free_attack():
    guard = blue("guard", (8, 5), extra(edges=["First Strike"]))
    scene = Scene(blue("hero", (5, 5)), guard, red("orc", (6, 5)))
    scene.do(Push("orc"), 4, 3, 4)
    assert (scene.cell("orc"), scene.asked) == ((7, 5), ("turn", "hero"))


def duelling(hero=None):
    return Scene(blue("hero", (5, 5), hero), red("orc", (6, 5), extra(edges=["Counterattack"])))


def test_counterattack_answers_one_miss_in_melee_a_round():
    scene = duelling()
    scene.do(Declare(2))
    scene.do(STRIKE, 2)
    assert scene.asked == ("free_attack", "orc")
    scene.yes(2)
    assert "Orc uses Counterattack on Hero: Sword." in log(scene)
    scene.do(STRIKE, 2)
    assert scene.asked == ("turn", "hero")


@pytest.mark.parametrize(("hero", "dice"), [(extra(), (5, 1, 1)), (extra(PISTOL), (2,))])
def test_neither_a_hit_nor_a_shot_draws_a_counterattack(hero, dice):
    scene = duelling(hero)
    scene.do(STRIKE, *dice)
    assert scene.asked == ("turn", "hero")


@pytest.mark.parametrize("leave", [Move(((0, 4),)), Jump((0, 3)), Flee()])
def test_extraction_costs_one_foe_its_free_attack(leave):
    scene = Scene(blue("hero", (0, 5), extra(edges=["Extraction"])), red("orc", (0, 6)), red("wolf", (1, 6)))
    assert scene.battle.preview(leave).warnings == ("Gives Wolf a free attack.",)
    scene.do(leave)
    assert (scene.asked, log(scene)[-1]) == (
        ("free_attack", "wolf"),
        "Extraction denies Orc its free attack.",
    )


def dealt(edges, *cards, bennies=0, **scene):
    hero = blue("hero", (0, 0), wild(edges=edges), bennies=bennies)
    return Scene(hero, red("orc", (9, 0)), cards=[*cards, card("Q clubs")], **scene)


TWO, FIVE, SIX, KING = map(card, ("2 spades", "5 spades", "6 clubs", "K hearts"))


@pytest.mark.parametrize(
    ("edges", "cards", "kept"),
    [
        (["Quick"], (TWO, FIVE, SIX), SIX),
        (["Level Headed"], (KING, TWO), KING),
        (["Improved Level Headed"], (TWO, SIX, KING), KING),
        (["Level Headed", "Improved Level Headed"], (TWO, SIX, KING), KING),
        (["Level Headed", "Quick"], (TWO, KING, FIVE, SIX), KING),
        (["Hesitant"], (TWO, KING), TWO),
        (["Hesitant"], (JOKER, TWO), JOKER),
    ],
)
def test_edges_change_the_deal(edges, cards, kept):
    assert card_of(dealt(edges, *cards).table, "hero") == kept


def test_the_level_headed_may_choose_the_lower_card():
    scene = dealt(["Level Headed"], KING, TWO, redraws=True)
    assert "Draw" not in scene.battle.pending.text
    scene.do(Choose("keep 0"))
    assert scene.asked == ("turn", "orc")


@pytest.mark.parametrize(
    ("edge", "cards"), [("Quick", (SIX,)), ("Level Headed", (SIX, FIVE)), ("Hesitant", (SIX, KING))]
)
def test_no_edge_touches_a_card_bought_with_a_benny(edge, cards):
    scene = dealt([edge], *cards, bennies=1, redraws=True)
    scene.yes(cards=[TWO])
    scene.no()
    assert card_of(scene.table, "hero") == SIX


@pytest.mark.parametrize("condition", ["shaken", "stunned"])
def test_combat_reflexes_is_two_more_to_recover(condition):
    hero = blue("hero", (0, 0), extra(edges=["Combat Reflexes"]), condition)
    scene = Scene(
        hero, red("orc", (9, 0)), dice=[2 if condition == "shaken" else 4]
    )  # the Stunned are Distracted
    assert condition not in scene.conditions("hero")

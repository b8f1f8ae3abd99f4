import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.harm.recovery import ShakeItOff
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.duel import chances
from tests.support.scene import Scene

SHOOT = Attack(0, "orc")


def shooter(bennies):
    return Scene(blue("hero", (5, 5), wild(PISTOL), bennies=bennies), red("orc", (8, 5)))


def test_players_start_with_three_enemy_wild_cards_with_two_and_the_gm_with_one_a_player():
    scene = Scene(
        blue("hero", (0, 0), wild(), bennies=None),
        blue("friend", (0, 2), wild(), bennies=None),
        blue("squire", (0, 4), bennies=None),
        red("chief", (9, 0), wild(), bennies=None),
        red("orc", (9, 2), bennies=None),
        gm=["red"],
    )
    assert [scene.bennies(who) for who in ("hero", "squire", "chief", "orc")] == [3, 0, 2, 0]
    assert (scene.pool("orc"), scene.pool("hero")) == (2, 0)


def test_an_enemy_spends_its_own_bennies_before_the_gms():
    scene = Scene(red("orc", (8, 5), wild(PISTOL), bennies=1), blue("hero", (5, 5), wild()), gm=["red"])
    scene.do(Attack(0, "hero"), 2, 2)
    scene.yes(2, 2)
    assert (scene.bennies("orc"), scene.pool("orc")) == (0, 1)
    scene.yes(2, 2)
    assert (scene.pool("orc"), scene.asked) == (0, ("turn", "orc"))


def test_the_gms_pool_buys_an_extra_a_soak():
    scene = Scene(blue("hero", (5, 5), wild(PISTOL)), red("orc", (8, 5)), gm=["red"])
    scene.do(SHOOT, 4, 1, 5, 4)
    scene.yes(4)
    assert (scene.out("orc"), scene.pool("orc")) == (None, 0)


def test_rerolls_repeat_and_the_best_is_kept():
    scene = shooter(bennies=2)
    scene.do(SHOOT, 2, 3)
    scene.yes(4, 1)
    scene.yes(2, 2, 2, 3)  # the 4 stands, so damage follows
    assert (scene.conditions("orc"), scene.bennies("hero")) == ({"shaken"}, 0)


def test_a_critical_failure_cannot_be_rerolled():
    scene = shooter(bennies=3)
    scene.do(SHOOT, 1, 1)
    assert scene.asked == ("turn", "hero")


def test_a_critical_failure_on_a_reroll_stands_even_over_a_hit():
    scene = shooter(bennies=3)
    scene.do(SHOOT, 5, 5)
    scene.yes(1, 1)
    assert (scene.asked, scene.conditions("orc")) == (("turn", "hero"), set())


def test_damage_is_rerolled_whole_and_the_best_is_kept():
    scene = shooter(bennies=2)
    scene.do(SHOOT, 4, 1)
    scene.no(1, 1)
    scene.yes(3, 3)
    scene.yes(1, 2)
    assert scene.conditions("orc") == {"shaken"}


def test_a_benny_ends_shaken_on_ones_own_turn():
    scene = Scene(blue("hero", (5, 5), wild(PISTOL), "shaken", bennies=1), red("orc", (8, 5)), dice=[2, 2])
    scene.no()
    scene.do(ShakeItOff())
    assert (scene.refusal(SHOOT), scene.bennies("hero")) == (None, 0)


def test_a_benny_ends_shaken_between_the_hit_and_the_damage():
    scene = Scene(blue("hero", (5, 5), extra(PISTOL)), red("orc", (8, 5), wild(), "shaken", bennies=1))
    scene.do(SHOOT, 4)
    assert scene.asked == ("unshake", "orc")
    # Of the 36 throws of 2d6, six fall short of Toughness 5.
    assert chances(scene, scene.battle.pending.accept)["A Wound if still Shaken"] == pytest.approx(30 / 36)
    scene.yes(3, 3)
    assert (scene.wounds("orc"), scene.conditions("orc")) == (0, {"shaken"})

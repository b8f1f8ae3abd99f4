"""What a roll and its reroll prompt say is what is then applied."""

import pytest
from msgspec.structs import replace

from game.rules.savage.attacks.sweep import Sweep
from game.rules.savage.powers.casting import Cast
from game.ui.table.animator import Animator
from tests.support import casters
from tests.support.cast import PISTOL, blue, extra, fence, red, wild
from tests.support.duel import attack, chances, log, rows
from tests.support.scene import Scene

BARRICADE = [fence("low_wall", 4)]


def shooter(weapon=PISTOL, orc=None, *others, orc_is=(), **setup):
    hero = blue("hero", (0, 5), wild(weapon), bennies=3)
    return Scene(hero, red("orc", (4, 5), orc, *orc_is), *others, **setup)


def banner(scene):
    return Animator(scene.table).roll.verdict


def test_a_shot_that_goes_through_cover_is_not_called_a_failure():
    scene = shooter(terrain=BARRICADE)
    scene.do(attack(), 5, 2)
    assert scene.battle.pending.text == "Hero, Shooting: 1 against 4, goes through the cover. Reroll?"
    assert scene.rolled("Shooting").tone == "good"
    assert list(chances(scene, scene.battle.pending.accept)) == ["A clean hit", "Critical Failure"]


def test_the_reroll_of_a_miss_counts_the_chance_of_going_through_cover():
    scene = shooter(terrain=BARRICADE)
    scene.do(attack(), 3, 2)
    assert "failure" in scene.battle.pending.text
    assert chances(scene, scene.battle.pending.accept)["Through the cover, or better"] == pytest.approx(3 / 4)


def test_a_bolt_that_goes_through_cover_is_not_called_a_failure():
    scene = casters.duel("bolt", terrain=[fence("low_wall", 10)], bennies=1)
    scene.do(Cast(0, ("orc",)), 5, 2)
    assert "goes through the cover" in scene.battle.pending.text


def test_a_bolt_that_meets_a_low_parry_but_does_not_activate_is_a_failure():
    scene = casters.duel("bolt", foe=extra(fighting=None), foe_at=(6, 5))
    scene.do(Cast(0, ("orc",)), 3, 2)
    assert scene.rolled("Spellcasting").verdict == "3 against 4, failure"


def test_a_sweep_that_misses_its_first_target_and_hits_another_says_so():
    hero = blue("hero", (5, 5), extra(edges=["Sweep"]))
    scene = Scene(
        hero, red("knight", (4, 5), extra(fighting="d12")), red("orc", (6, 5), extra(fighting=None))
    )
    scene.do(Sweep(), 5, 1, 1)
    assert scene.rolled("Fighting").verdict == "3 against 8 and 2, succeeds against 1 of 2"


def test_a_reroll_of_a_burst_keeps_the_one_that_does_more():
    scene = shooter(replace(PISTOL, rof=2, recoil=False), terrain=BARRICADE)
    scene.do(attack(dice=2), 4, 4, 3)
    scene.yes(5, 3, 3)
    assert scene.battle.pending.text == "Hero, Shooting: 0, 0 against 4, 2 through cover. Reroll?"


def test_the_banner_shows_the_trait_roll_and_the_damage_that_are_kept():
    scene = shooter()
    scene.do(attack(), 5, 2)
    scene.yes(2, 3)
    assert banner(scene) == "5 against 4, success"
    scene.no(5, 4)
    scene.yes(1, 2)
    assert banner(scene) == "9 against Toughness 5"
    assert "Hero, damage to Orc (earlier roll kept): 9 against Toughness 5" in log(scene)


def test_the_banner_shows_the_soak_that_is_kept():
    scene = Scene(blue("hero", (0, 5), extra(PISTOL)), red("orc", (4, 5), wild(), bennies=2))
    scene.do(attack(), 4, 6, 3, 4)
    scene.yes(5, 2)
    scene.yes(2, 3)
    assert (banner(scene), scene.wounds("orc")) == ("5 against 4, success", 1)


def test_a_wound_from_a_second_shaken_says_why():
    scene = Scene(blue("hero", (0, 5), extra(PISTOL)), red("orc", (4, 5), wild(), "shaken", bennies=1))
    assert "A second Shaken" in rows(scene, attack())
    scene.do(attack(), 4)
    scene.no(2, 3)
    assert "Orc is already Shaken, so a second Shaken is a Wound." in log(scene)
    assert scene.battle.pending.text == "Orc is about to take 1 Wound for being Shaken a second time. Soak?"


def test_a_bolt_strays_only_if_it_activates():
    lit, dim = (casters.duel("bolt", blue("friend", (11, 5)), light=light) for light in ("day", "dim"))
    assert "Strays into a bystander" not in rows(lit, Cast(0, ("orc",)))
    assert (
        rows(dim, Cast(0, ("orc",)))["Strays into a bystander"] == "4%"
    )  # a 1, and a 4 or 5 on the Wild Die

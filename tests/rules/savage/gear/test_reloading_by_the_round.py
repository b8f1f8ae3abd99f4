"""Revolvers and shotguns are loaded a round to the action."""

import pytest
from msgspec.structs import replace

from game.content.library import library
from game.content.savage.gear import read_weapon
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.gear.ammunition import Reload, rounds_left
from game.rules.savage.turn.actions import Declare
from tests.support.cast import blue, extra, red
from tests.support.manoeuvres import log
from tests.support.scene import Scene


def empty(key, **changes):
    weapon = replace(read_weapon(library.look_up("weapons", key)), loaded=False, **changes)
    return Scene(blue("hero", (5, 5), extra(weapon)), red("orc", (8, 5)))


@pytest.mark.parametrize(
    ("key", "rounds"),
    [("revolver", 1), ("pump_shotgun", 1), ("double_shotgun", 1), ("sawn_off", 1), ("pistol", 18)],
)
def test_an_action_loads_one_round_or_one_magazine(key, rounds):
    scene = empty(key)
    scene.do(Reload(0))
    assert rounds_left(scene.table, "hero", 0) == rounds


def test_a_gun_that_is_partly_loaded_can_fire():
    scene = empty("revolver")
    for action in (Declare(3), Reload(0), Reload(0)):
        scene.do(action)
    scene.reload()
    assert "Hero reloads, and has 2 of 6 rounds." in log(scene)
    assert scene.refusal(Attack(0, "orc")) is None


def test_a_clip_never_overfills():
    scene = empty("revolver", reload_rounds=4)
    for action in (Declare(3), Reload(0), Reload(0)):
        scene.do(action)
    assert (rounds_left(scene.table, "hero", 0), scene.refusal(Reload(0))) == (6, "full")

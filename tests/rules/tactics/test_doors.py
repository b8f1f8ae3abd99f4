from game.play.saves import saves
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.simple import UseDoor
from game.rules.savage.movement.moving import Move
from tests.support.cast import PISTOL, blue, extra, fence, patch, red
from tests.support.scene import Scene

DOOR = 0
DOORWAY = (fence("door", 6, 5, 6), fence("wall", 6, 0, 5), fence("wall", 6, 6, 30))


def test_an_adjacent_figure_opens_and_shuts_a_door_for_free():
    scene = Scene(blue("hero", (5, 5), extra(PISTOL)), red("orc", (9, 5)), terrain=DOORWAY)
    shot, step = Attack(0, "orc"), Move(((6, 5),))
    assert (scene.refusal(shot), scene.refusal(step)) == ("no_line_of_fire", "too_far")
    scene.do(UseDoor(DOOR))
    assert (scene.refusal(shot), scene.refusal(step), scene.stat("hero", "Pace")) == (None, None, "6 of 6")
    scene.do(UseDoor(DOOR))
    assert scene.refusal(shot) == "no_line_of_fire"


def test_a_door_is_not_worked_from_afar_and_a_wall_is_no_door():
    scene = Scene(blue("hero", (4, 5)), red("orc", (9, 5)), terrain=DOORWAY)
    assert scene.refusal(UseDoor(DOOR)) == "door_too_far"
    scene.walk((5, 5))
    assert [scene.refusal(UseDoor(piece)) for piece in (DOOR, 1, 99)] == [
        None,
        "door_too_far",
        "door_too_far",
    ]


def test_a_door_does_not_shut_on_a_figure():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5)), terrain=[patch("door", 6, 5, 7, 6, open=True)])
    assert scene.refusal(UseDoor(DOOR)) == "doorway_taken"


def test_open_doors_are_saved_alike_in_whatever_order_they_were_opened():
    # A small set lists 0 and 8 in the order that they went in.
    terrain = [fence("door", 6, 5, 6), *[fence("wall", 20)] * 7, fence("door", 5, 5, 6)]
    for order in ((0, 8), (8, 0)):
        scene = Scene(blue("hero", (5, 5)), red("orc", (9, 5)), terrain=terrain)
        for door in order:
            scene.do(UseDoor(door))
        assert b'"open":[0,8]' in saves.encode(scene.battle)

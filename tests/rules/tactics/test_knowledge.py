import pytest

from game.play.battle.match import Match
from game.play.user.settings import Settings
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.simple import UseDoor
from game.rules.savage.manoeuvres.stealth import Hide
from game.rules.savage.powers.casting import Cast
from game.rules.savage.turn.holding import Hold
from game.rules.tactics.fog.event_filter import log_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.position import base_of, foes_of, is_decoy
from tests.support.cast import PISTOL, blue, extra, fence, line, patch, red
from tests.support.casters import WORKS, duel
from tests.support.manoeuvres import skilled
from tests.support.scene import Scene, east


def log(scene, side):
    return [line.text for line in log_of(scene.table, Knowledge(scene.table, side))]


def test_with_nothing_secret_no_copy_is_made_and_nothing_is_remembered():
    scene = Scene(blue("hero", (5, 5)), red("orc", (9, 5)), terrain=[fence("wall", 7)])
    assert Knowledge(scene.table, "blue").battle(scene.battle) is scene.battle
    assert not [event for event in scene.table.events if type(event).__module__.endswith("memory")]


@pytest.mark.parametrize(("light", "x", "seen"), [("dark", 15, True), ("dark", 16, False), ("dim", 25, True)])
def test_sight_ends_at_ten_inches_in_the_dark(light, x, seen):
    knowledge = Knowledge(
        Scene(blue("hero", (5, 5)), red("orc", (x, 5)), light=light, fog=True).table, "blue"
    )
    assert (foes_of(knowledge.table, "hero") == ["orc"]) == knowledge.in_sight[x, 5] == seen


def test_a_shot_out_of_the_dark_is_felt_but_the_shooter_is_not_named():
    lamp = patch("light", 19, 4, 22, 7, level="day")
    shooter, target = blue("hero", (8, 5), extra(PISTOL)), red("orc", (20, 5))
    scene = Scene(shooter, target, light="dark", terrain=[lamp], fog=True)
    scene.do(Attack(0, "orc"), 2)
    assert "Someone unseen attacks Orc: Pistol." in log(scene, "red")
    assert "Hero" not in " ".join(log(scene, "red"))


def test_a_door_opened_out_of_sight_stays_shut():
    terrain = [fence("wall", 10), line("door", (20, 5), (20, 6))]
    scene = Scene(blue("hero", (19, 5)), red("orc", (2, 5)), terrain=terrain, fog=True)
    scene.do(UseDoor(1))
    assert Knowledge(scene.table, "blue").table.board.open_doors == {1}
    assert Knowledge(scene.table, "red").table.board.open_doors == set()


def test_the_log_keeps_a_move_before_hiding_and_leaves_out_one_after():
    thief = blue("hero", (4, 5), skilled(extra(), stealth="d6"))
    scene = Scene(thief, red("orc", (12, 5)), light="dark")
    scene.walk((5, 5))
    scene.do(Hide(), 5, 2)
    scene.walk(*east((5, 5), 2))
    assert [text[:19] for text in log(scene, "red") if "moves" in text] == ["Hero moves to [5,5]"]
    assert base_of(Knowledge(scene.table, "red").table, "hero").cell == (5, 5)


def test_the_invisible_leave_a_trace_where_they_faded():
    scene = duel("invisibility", foe=extra(PISTOL))
    scene.do(Cast(0, ("mage",)), *WORKS)
    scene.walk((5, 6))
    scene.end_turn()
    known = Knowledge(scene.table, "red").battle(scene.battle)
    assert base_of(known.table, "mage").cell == (5, 5)
    assert [modifier.value for modifier in known.preview(Attack(0, "mage")).modifiers] == [-4]


def test_an_illusion_passes_for_its_caster():
    scene = duel("illusion")
    scene.do(Cast(0, point=(7.5, 7.5), form="Figure"), *WORKS)
    known = Knowledge(scene.table, "red").table
    mage, double = foes_of(known, "orc")
    assert not is_decoy(known, double)
    assert known.name(double) == "Mage"
    assert known.rules.status(known, double) == known.rules.status(known, mage)
    assert "False" not in " ".join(log(scene, "red"))


@pytest.mark.parametrize("fog", [False, True])
def test_one_on_hold_is_not_asked_about_an_unseen_foe(fog):
    scene = Scene(
        blue("hero", (5, 5)), red("orc", (9, 5)), red("wolf", (9, 9)), terrain=[fence("wall", 7)], fog=fog
    )
    scene.do(Hold())
    scene.end_turn()
    assert "Wolf" in scene.battle.pending.text
    settings = Settings(prompts={"blue": {"hold": "ask_every_time"}})
    assert Match(scene.battle, settings).waits_on_person != fog

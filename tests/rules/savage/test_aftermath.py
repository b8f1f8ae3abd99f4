import pytest

from game.engine.decisions import Choose
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Edge
from game.rules.savage.harm.fatigue import tire
from game.rules.savage.harm.incapacitation import knock_out
from game.rules.savage.harm.injuries import injure
from game.rules.savage.manoeuvres.simple import Surrender
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.power_points import pay, points_left
from game.rules.savage.state import Health
from game.rules.tactics.systems.position import LeftFight
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.casters import BACKLASH, WORKS, caster, chances, duel, log
from tests.support.scene import Scene
from tests.support.script import Script

TREAT, CURE, HOUR, DAYS = Choose("treat hero"), Choose("cure hero"), Choose("hour"), Choose("days")


def won(hero=None, **fields):
    """The medic's Healing is a d8, and the hero's is untrained."""
    scene = Scene(
        red("orc", (5, 5)),
        blue("medic", (9, 5), wild(healing="d8")),
        blue("hero", (8, 5), hero or wild(healing=None), **fields),
    )
    scene.do(Surrender())
    return scene


def camp(scene, *dice):
    script = scene.table.rng = Script(*dice)
    scene.battle.aftermath()
    script.finish()
    return scene


def labels(scene):
    return [option.label for option in scene.battle.pending.options]


def fatigue(scene, who="hero"):
    return scene.table.world.of(who, Health).fatigue


def injuries(scene):
    return {edge.name for edge in sheet(scene.table, "hero").edges}


@pytest.mark.parametrize(("levels", "modifiers"), [(0, {}), (1, {"Fatigue": -1}), (2, {"Fatigue": -2})])
def test_each_level_of_fatigue_is_minus_one_to_trait_rolls_and_nothing_to_pace(levels, modifiers):
    scene = Scene(blue("hero", (5, 5), wild(PISTOL), fatigue=levels), red("orc", (8, 5)))
    assert (scene.modifiers(Attack(0, "orc")), scene.stat("hero", "Pace")) == (modifiers, "6 of 6")


def test_a_third_level_of_fatigue_incapacitates_with_no_injury():
    scene = duel("bolt", blue("page", (1, 1)), fatigue=2)
    scene.do(Cast(0, ("orc",)), *BACKLASH)
    assert (scene.out("mage"), sheet(scene.table, "mage").edges) == ("Incapacitated by Fatigue", ())


@pytest.mark.parametrize(("dice", "wounds"), [((3, 2), 2), ((4, 2), 1), ((8, 1, 2), 0), ((1, 1), 3)])
def test_healing_removes_a_wound_two_with_a_raise_and_adds_one_on_a_critical_failure(dice, wounds):
    scene = camp(won(wounds=2))
    assert labels(scene) == ["Medic treats Hero", "Rest an hour", "Rest five days", "Done"]
    expected = {"Heals": 1 - 3 / 8 * 3 / 6, "Two Wounds": 1 - 7 / 8 * 31 / 36, "Adds one": 1 / 48}
    assert chances(scene, TREAT) == pytest.approx(expected)
    scene.reload()
    scene.do(TREAT, *dice)
    assert scene.wounds("hero") == wounds
    assert "20 minutes later" in log(scene)


def test_each_healer_has_one_try():
    scene = camp(won(wounds=1))
    scene.do(TREAT, 3, 2)
    assert labels(scene)[0] == "Hero treats their own Wounds"
    scene.do(TREAT, 3, 2)
    assert scene.refusal(TREAT) == "not_an_option"


def test_healing_must_begin_within_the_hour():
    scene = camp(won(wounds=1))
    scene.do(HOUR)
    assert scene.refusal(TREAT) == "not_an_option"


@pytest.mark.parametrize(("dice", "wounds"), [((5, 2), 2), ((6, 1, 2), 1), ((6, 4, 2), 0), ((1, 1), 3)])
def test_five_days_bring_a_vigor_roll_to_heal(dice, wounds):
    scene = camp(won(wounds=2))
    assert chances(scene, DAYS) == pytest.approx({"Hero heals": 1 - 5 / 6 * 5 / 6})
    scene.do(DAYS, *dice)
    assert scene.wounds("hero") == wounds


def test_a_botched_treatment_can_incapacitate():
    scene = camp(won(wounds=3))
    scene.do(TREAT, 1, 1, 1, 1, 6, 1, 2)
    assert (scene.out("hero"), injuries(scene)) == ("Incapacitated", {"groin"})


def test_treatment_brings_round_the_incapacitated():
    scene = won(wounds=3)
    scene.table.emit(LeftFight("hero", "Incapacitated"))
    camp(scene).do(TREAT, 4, 2)
    assert (scene.out("hero"), scene.wounds("hero")) == (None, 3)


def test_an_hours_rest_removes_a_level_of_fatigue_and_wakes_the_exhausted():
    scene = won(fatigue=2)
    tire(scene.table, "hero")
    camp(scene).do(HOUR)
    assert (scene.out("hero"), fatigue(scene)) == (None, 2)
    scene.do(DAYS)
    assert fatigue(scene) == 0


def test_an_hours_rest_restores_five_power_points():
    scene = won(caster("bolt"))
    pay(scene.table, "hero", 8)
    camp(scene).do(HOUR)
    assert points_left(scene.table, "hero") == 7
    scene.do(HOUR)
    assert points_left(scene.table, "hero") == 10


def test_the_knocked_out_wake_when_their_hours_are_up():
    scene = won(extra())
    scene.table.rng = Script(2)
    knock_out(scene.table, "hero")
    camp(scene).do(HOUR)
    assert scene.out("hero") == "knocked out for 2 hours"
    scene.do(HOUR)
    assert scene.out("hero") is None


@pytest.mark.parametrize(("dice", "wounds", "points"), [((3, 2), 2, 9), ((6, 2), 1, 7), ((8, 2, 2), 0, 7)])
def test_the_healing_power_is_cast_after_the_fight_too(dice, wounds, points):
    scene = camp(won(caster("healing"), wounds=2))
    assert chances(scene, CURE)["Heals"] == pytest.approx(1 - 5 / 8 * 5 / 6)
    scene.do(CURE, *dice)
    assert (scene.wounds("hero"), points_left(scene.table, "hero")) == (wounds, points)


def test_the_healing_power_needs_its_points_and_a_fresh_wound():
    assert camp(won(caster("healing", power_points=2), wounds=1)).refusal(CURE) == "not_an_option"
    scene = camp(won(caster("healing"), wounds=1))
    scene.do(HOUR)
    assert scene.refusal(CURE) == "not_an_option"


def injured():
    scene = won(wounds=1)
    for lasts in ("day", "wounds", "permanent"):
        injure(scene.table, "hero", Edge(lasts), lasts)
    return camp(scene)


def test_every_injury_but_a_permanent_one_goes_with_the_last_wound():
    scene = injured()
    scene.do(TREAT, 4, 2)
    assert injuries(scene) == {"permanent"}


def test_the_lightest_injury_goes_after_a_day():
    scene = injured()
    for _ in range(23):
        scene.do(HOUR)
    assert "day" in injuries(scene)
    scene.do(HOUR)
    assert injuries(scene) == {"wounds", "permanent"}


@pytest.mark.parametrize(
    ("dice", "out"),
    [((4, 2), "Incapacitated"), ((3, 2, 5, 2), "dead"), ((3, 2, 6, 1, 2, 4, 2), "Incapacitated")],
    ids=["stabilised", "too late", "in the second round"],
)
def test_the_best_healer_races_the_bleeding_first(dice, out):
    scene = won(wounds=3)
    scene.table.emit(LeftFight("hero", "Incapacitated"))
    impose(scene.table, "hero", "bleeding")
    camp(scene, *dice)
    assert (scene.out("hero"), scene.conditions("hero"), scene.asked[0]) == (out, set(), "care")


def test_powers_and_conditions_end_with_the_fight_and_done_leaves_the_victory_standing():
    scene = duel("protection")
    scene.do(Cast(0, ("mage",)), *WORKS)
    impose(scene.table, "mage", "prone")
    scene.end_turn()
    scene.do(Surrender())
    camp(scene).no()
    assert (scene.stat("mage", "Toughness"), scene.conditions("mage")) == ("5", set())
    assert (scene.asked, scene.battle.outcome.winner) == (None, "blue")

import pytest

from game.core.dice.notation import parse_die
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.illumination import sight_tags
from game.rules.savage.character.body import attribute, sheet
from game.rules.savage.character.sheet import Shield
from game.rules.savage.character.stats import pace, running_die
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.healing import heal
from game.rules.savage.harm.incapacitation import Stabilise
from game.rules.savage.harm.injuries import injuries_of
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.scene import Scene

# Vigor rolls, before the −3 of three Wounds.
FUMBLE, FAILURE, SUCCESS, RAISE = (1, 1), (5, 2), (1, 6, 1), (1, 6, 5)


def felled(vigor_roll, injury=(1, 1), medic_at=(9, 5), light="day", **traits):
    """The hero takes a fourth Wound from the orc, who acts first."""
    scene = Scene(
        red("orc", (5, 5), extra(PISTOL, shooting="d12+2" if light == "dim" else "d6")),
        blue("medic", medic_at, wild()),
        blue("hero", (8, 5), wild(toughness=5, **traits), wounds=3),
        light=light,
    )
    scene.do(Attack(0, "hero"), 4, 5, 4, *injury, *vigor_roll)
    return scene


def injuries(scene):
    return tuple(injuries_of(sheet(scene.table, "hero")))


@pytest.mark.parametrize(
    ("roll", "out", "injury", "conditions"),
    [
        (FUMBLE, "dead", (), set()),
        (FAILURE, "Incapacitated", ("groin (permanent)",), {"bleeding"}),
        (SUCCESS, "Incapacitated", ("groin (until all Wounds heal)",), set()),
        (RAISE, "Incapacitated", ("groin (for a day at most)",), set()),
    ],
)
def test_a_wild_cards_fourth_wound_brings_an_injury_and_a_vigor_roll(roll, out, injury, conditions):
    scene = felled(roll)
    assert (scene.out("hero"), injuries(scene), scene.conditions("hero")) == (out, injury, conditions)


@pytest.mark.parametrize(
    ("dice", "word"),
    [
        ((1, 2), "arm"),
        ((2, 2), "arm"),
        ((2, 3, 2), "Agility"),
        ((3, 4, 3), "Vigor"),
        ((4, 5, 5), "Strength"),
        ((5, 5), "Slow"),
        ((5, 6), "Slow"),
        ((6, 6, 3), "scar"),
        ((6, 6, 4), "One Eye"),
        ((6, 6, 6), "Smarts"),
    ],
)
def test_the_injury_table(dice, word):
    assert word in injuries(felled(SUCCESS, dice))[0]


@pytest.mark.parametrize(("before", "after"), [("d8", "d6"), ("d4", "d4"), ("d12+2", "d12+1")])
def test_an_injury_drops_its_trait_a_die_but_not_below_d4(before, after):
    scene = felled((2, 2), (3, 4, 3), vigor=before)
    assert attribute(sheet(scene.table, "hero"), "vigor") == parse_die(after)


def revived(injury, **fields):
    """Back on its feet, with its three Wounds and the Injury."""
    scene = felled(SUCCESS, injury, **fields)
    heal(scene.table, "hero", 1)
    lift(scene.table, "hero", "prone")
    return scene


def test_an_injured_leg_is_slow():
    table = revived((5, 5)).table
    assert (pace(table, "hero"), running_die(table, "hero")) == (6 - 3 - 1, parse_die("d4"))


def test_a_useless_arm_holds_no_shield():
    shield = Shield("Shield", 2)
    assert [revived(dice, shield=shield).stat("hero", "Parry") for dice in ((1, 1), (1, 2))] == ["7 (2)", "5"]


@pytest.mark.parametrize(("inches", "bonus"), [(5, -3), (6, -5)])
def test_one_eye_tells_past_five_inches(inches, bonus):
    roll = trait_roll(revived((6, 6, 4)).table, "hero", "shooting", *sight_tags(inches))
    assert sum(modifier.value for modifier in roll.modifiers) == bonus


@pytest.mark.parametrize(
    ("roll", "out", "conditions"),
    [(FAILURE, "dead", set()), (SUCCESS, "Incapacitated", {"bleeding"}), (RAISE, "Incapacitated", set())],
)
def test_bleeding_out_is_a_vigor_roll_on_ones_card(roll, out, conditions):
    scene = felled(FAILURE)
    scene.end_turn()
    scene.end_turn(*roll)
    assert (scene.out("hero"), scene.conditions("hero")) == (out, conditions)
    assert ("hero" in scene.table.clock.queue) == bool(conditions)


@pytest.mark.parametrize(("dice", "conditions"), [((4, 1), set()), ((3, 2), {"bleeding"})])
def test_an_adjacent_allys_healing_action_stabilises(dice, conditions):
    scene = felled(FAILURE)
    scene.end_turn()
    scene.do(Stabilise("hero"), *dice)
    assert (scene.conditions("hero"), scene.refusal(Attack(0, "orc"))) == (conditions, "no_action_left")


def test_healing_needs_light():
    scene = felled(FAILURE, light="dim")
    scene.end_turn()
    assert scene.modifiers(Stabilise("hero")) == {"Dim light": -2}


def test_only_an_adjacent_bleeding_ally_is_stabilised():
    scene = felled(FAILURE, medic_at=(10, 5))
    assert scene.refusal(Stabilise("hero")) == "not_bleeding"
    scene.end_turn()
    refusals = [scene.refusal(Stabilise(who)) for who in ("hero", "medic", "nobody")]
    assert refusals == ["not_adjacent", "not_bleeding", "not_bleeding"]


def test_stabilising_is_offered_only_once_an_ally_is_bleeding_out():
    for roll, offered in ((FAILURE, True), (SUCCESS, False)):
        scene = felled(roll)
        scene.end_turn()
        assert (Stabilise("hero") in [offer.action for offer in scene.battle.offers()]) == offered

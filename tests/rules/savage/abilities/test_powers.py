import pytest

from game.content.library import library
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.body import sheet, trait_die
from game.rules.savage.manoeuvres.objects import CutFree, Smash
from game.rules.savage.movement.moving import Move
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.power_points import points_left
from game.rules.savage.powers.spells import Dismiss, decoy_of
from game.rules.savage.turn.actions import Declare
from game.rules.tactics.systems.cover import light_on
from game.rules.tactics.systems.position import LeftFight
from tests.support.cast import PISTOL, SWORD, blue, extra, fence, red, wild
from tests.support.casters import FIZZLE, RAISED, WORKS, caster, chances, duel, end_round, log, power

AT_ORC, ON_SELF, ON_PAGE = Cast(0, ("orc",)), Cast(0, ("mage",)), Cast(0, ("page",))
ORC, BETWEEN = (10.5, 5.5), (8.0, 5.5)
# On a d8 and the Wild Die.
FOUR_OR_MORE, EIGHT_OR_MORE = 1 - 3 / 8 * 3 / 6, 1 - 7 / 8 * 31 / 36

# Points, range in Smarts dice or by name, and rounds.
FIGURES = {
    "bolt": (1, 2, 0),
    "blast": (3, 2, 0),
    "deflection": (2, 1, 5),
    "illusion": (3, 1, 5),
    "invisibility": (5, 1, 5),
    "entangle": (2, 1, 0),
    "burst": (2, "cone", 0),
    "stun": (2, 1, 0),
    "barrier": (2, 1, 5),
    "healing": (3, "touch", 0),
    "protection": (1, 1, 5),
    "smite": (2, 1, 5),
    "boost": (2, 1, 5),
    "light": (2, 1, None),
}


def test_the_library_has_each_powers_cost_range_and_duration():
    powers = {key: power(key) for key in library.entries("powers")}
    assert {
        key: (one.points, one.range_times if one.range == "smarts" else one.range, one.duration)
        for key, one in powers.items()
    } == FIGURES


@pytest.mark.parametrize(("roll", "damage"), [(WORKS, (3, 2)), (RAISED, (2, 2, 1))])
def test_bolt_is_a_ranged_attack_for_2d6_or_3d6_with_a_raise(roll, damage):
    scene = duel("bolt")
    odds = chances(scene, AT_ORC)
    assert (odds["Hit"], odds["Raise"]) == pytest.approx((FOUR_OR_MORE, EIGHT_OR_MORE))
    scene.do(AT_ORC, *roll, *damage)
    assert scene.conditions("orc") == {"shaken"}


def test_bolt_meets_cover():
    assert list(duel("bolt", terrain=[fence("low_wall", 9.5)]).modifiers(AT_ORC).values()) == [-4]


@pytest.mark.parametrize(("roll", "damage"), [(WORKS, (3, 2)), (RAISED, (2, 2, 1))])
def test_blast_harms_friend_and_foe_under_a_medium_template(roll, damage):
    scene = duel("blast", blue("page", (12, 5)), red("wolf", (13, 5)))
    scene.do(scene.offer("Blast").at_point(ORC), *roll, *damage, *damage)
    assert [scene.conditions(who) for who in ("orc", "page", "wolf")] == [{"shaken"}, {"shaken"}, set()]


def test_only_a_blast_that_activates_and_misses_deviates():
    scene = duel("blast", red("wolf", (16, 5)), light="dim", deviation_cap=False)
    scene.do(Cast(0, point=ORC), *FIZZLE)
    assert points_left(scene.table, "mage") == 9
    end_round(scene)
    scene.do(Cast(0, point=ORC), *WORKS, 3, 3, 12, 3, 2)
    assert (scene.conditions("orc"), scene.conditions("wolf")) == (set(), {"shaken"})


def test_a_blasts_risk_allows_for_its_not_activating():
    risk = duel("blast").battle.preview(Cast(0, point=ORC)).risk
    assert risk["orc"] == pytest.approx(FOUR_OR_MORE)


@pytest.mark.parametrize(("roll", "damage"), [(WORKS, (3, 2)), (RAISED, (2, 2, 1))])
def test_burst_harms_those_in_a_cone(roll, damage):
    scene = duel("burst", red("wolf", (16, 5)))
    scene.do(scene.offer("Burst").at_point(ORC), *roll, *damage)
    assert [scene.conditions(who) for who in ("orc", "wolf", "mage")] == [{"shaken"}, set(), set()]


def attacks_on_the_mage(key, cast, roll, **setup):
    """The modifiers of a blow, and then of a shot."""
    scene = duel(key, red("wolf", (6, 5), wild()), foe=extra(PISTOL), **setup)
    scene.do(cast, *roll)
    found = []
    for _ in range(2):
        scene.end_turn()
        found.append(sum(scene.modifiers(Attack(0, "mage")).values()))
    return found


@pytest.mark.parametrize(
    ("form", "roll", "modifiers"),
    [("Melee", WORKS, [-2, 0]), ("Ranged", WORKS, [0, -2]), ("Melee", RAISED, [-2, -2])],
)
def test_deflection_hinders_the_chosen_kind_of_attack_or_both_with_a_raise(form, roll, modifiers):
    assert attacks_on_the_mage("deflection", Cast(0, ("mage",), form=form), roll) == modifiers


@pytest.mark.parametrize(
    ("roll", "light", "penalty"), [(WORKS, "day", -4), (RAISED, "day", -6), (WORKS, "dim", -4)]
)
def test_invisibility_hinders_every_attack_and_does_not_add_to_darkness(roll, light, penalty):
    assert attacks_on_the_mage("invisibility", ON_SELF, roll, light=light) == [penalty, penalty]


def test_invisibility_hinders_powers_too():
    scene = duel("invisibility", foe=caster("stun"))
    scene.do(ON_SELF, *WORKS)
    scene.end_turn()
    assert scene.modifiers(Cast(0, ("mage",))) == {"Invisibility": -4}


@pytest.mark.parametrize(("roll", "penalty"), [(WORKS, 0), (RAISED, -2)])
def test_an_illusory_wall_is_believed_until_a_foe_makes_a_smarts_roll(roll, penalty):
    scene = duel("illusion", foe=extra(PISTOL))
    scene.do(Cast(0, point=BETWEEN, form="Wall, across"), *roll)
    scene.end_turn(3 - penalty)
    assert (scene.bonus("Smarts"), scene.refusal(Attack(0, "mage"))) == (penalty, "no_line_of_fire")
    scene.end_turn()
    scene.end_turn(*((6, 1) if penalty else (4,)))
    assert scene.refusal(Attack(0, "mage")) is None


def false_mage(**setup):
    scene = duel("illusion", **setup)
    scene.do(Cast(0, point=(9.5, 5.5), form="Figure"), *WORKS)
    scene.end_turn(3)
    return scene


def test_an_illusory_figure_draws_attacks_and_vanishes_when_hit():
    scene = false_mage()
    scene.do(Attack(0, decoy_of(0)), 5)
    assert {"False Mage has vanished.", "Mage's Illusion ends."} <= set(log(scene))


def test_an_illusory_figure_strikes_nobody_and_takes_no_turn():
    scene = false_mage()
    scene.walk((11, 5))
    scene.end_turn()
    assert scene.table.clock.queue == ("mage", "orc")


def test_an_illusory_figure_needs_an_empty_cell():
    assert duel("illusion").refusal(Cast(0, point=ORC, form="Figure")) == "no_room"


@pytest.mark.parametrize(("roll", "condition"), [(WORKS, "entangled"), (RAISED, "bound")])
def test_entangle_entangles_or_binds_with_a_raise(roll, condition):
    scene = duel("entangle")
    assert chances(scene, AT_ORC) == pytest.approx({"Works": FOUR_OR_MORE, "Bound": EIGHT_OR_MORE})
    scene.do(AT_ORC, *roll)
    assert scene.conditions("orc") & {"entangled", "bound"} == {condition}


@pytest.mark.parametrize(("damage", "held"), [((3, 4), True), ((4, 4), False)])
def test_entangles_bonds_have_hardness_eight(damage, held):
    scene = duel("entangle", red("wolf", (11, 5), wild()))
    scene.do(AT_ORC, *WORKS)
    scene.end_turn()
    scene.do(CutFree("orc"), 4, 2, *damage)
    assert ("entangled" in scene.conditions("orc")) == held


@pytest.mark.parametrize(
    ("roll", "vigor", "stunned"), [(WORKS, 4, False), (WORKS, 3, True), (RAISED, 5, True)]
)
def test_stun_is_vigor_or_stunned_at_minus_two_with_a_raise(roll, vigor, stunned):
    scene = duel("stun")
    expected = (FOUR_OR_MORE - EIGHT_OR_MORE) * 3 / 6 + EIGHT_OR_MORE * 5 / 6
    assert chances(scene, AT_ORC)["Stunned"] == pytest.approx(expected)
    scene.do(AT_ORC, *roll, vigor)
    assert ("stunned" in scene.conditions("orc")) == stunned


def test_barrier_is_a_five_inch_wall_until_it_ends():
    scene = duel("barrier")
    cast = scene.offer("Barrier").at_point(BETWEEN)
    (top, bottom) = sorted(scene.battle.preview(cast).pieces[0].line, key=lambda end: end[1])
    assert (*top, *bottom) == pytest.approx((8, 3, 8, 8))
    scene.do(cast, *WORKS)
    across = Move(((6, 5), (7, 5), (8, 5)))
    assert scene.refusal(across)
    scene.do(Dismiss(0))
    assert scene.refusal(across) is None


@pytest.mark.parametrize(("damage", "stands"), [((4, 5), True), ((5, 5), False)])
def test_barrier_has_hardness_ten(damage, stands):
    scene = duel("barrier", foe_at=(8, 5))
    scene.do(Cast(0, point=BETWEEN, form="Wall, across"), *WORKS)
    scene.end_turn()
    scene.do(Smash(0, 0), 4, *damage)
    assert bool(scene.table.board.terrain) == stands


@pytest.mark.parametrize(("foe", "point"), [(extra(), ORC), (extra(size=4), (11.0, 5.5))])
def test_barrier_cannot_run_through_a_figure(foe, point):
    assert duel("barrier", foe=foe).refusal(Cast(0, point=point, form="Wall, across")) == "no_room"


@pytest.mark.parametrize(("roll", "left"), [(FIZZLE, 3), (WORKS, 2), (RAISED, 1)])
def test_healing_removes_a_wound_or_two_with_a_raise(roll, left):
    scene = duel("healing", blue("page", (5, 6), wild(), wounds=3))
    scene.do(ON_PAGE, *roll)
    assert scene.wounds("page") == left


def test_healing_is_by_touch_and_for_the_wounded():
    scene = duel("healing", blue("page", (5, 7), wild(), wounds=1))
    assert (scene.refusal(ON_PAGE), scene.refusal(ON_SELF)) == ("out_of_range", "unhurt")


@pytest.mark.parametrize(("roll", "left"), [(WORKS, 3), (RAISED, 2)])
def test_healing_brings_round_the_incapacitated_and_stops_their_bleeding(roll, left):
    scene = duel("healing", blue("page", (5, 6), wild(), wounds=3))
    scene.table.emit(LeftFight("page", "Incapacitated"))
    impose(scene.table, "page", "bleeding")
    scene.do(ON_PAGE, *roll)
    assert (scene.out("page"), scene.wounds("page"), scene.conditions("page")) == (None, left, {"prone"})


def test_healing_does_not_raise_the_dead():
    scene = duel("healing", blue("page", (5, 6), wild(), wounds=3))
    scene.table.emit(LeftFight("page", "dead"))
    assert scene.refusal(ON_PAGE) == "no_target"


def test_healing_reaches_each_of_several_recipients():
    page, cook = (blue(name, at, wild(), wounds=1) for name, at in (("page", (5, 6)), ("cook", (5, 4))))
    scene = duel(power("healing", per_extra=1), page, cook)
    scene.do(Cast(0, ("page", "cook")), *WORKS)
    assert (scene.wounds("page"), scene.wounds("cook")) == (0, 0)


@pytest.mark.parametrize("given", [None, 5])
@pytest.mark.parametrize(("roll", "toughness"), [(WORKS, "7 (2)"), (RAISED, "7")])
def test_protection_is_two_armour_or_two_toughness_with_a_raise(roll, toughness, given):
    scene = duel(caster("protection", toughness=given))
    scene.do(ON_SELF, *roll)
    assert scene.stat("mage", "Toughness") == toughness


def test_a_second_casting_does_not_add_to_the_first():
    scene = duel("protection")
    scene.do(Declare(2))
    scene.do(ON_SELF, 6, 2)
    scene.do(ON_SELF, 6, 2)
    assert scene.stat("mage", "Toughness") == "7 (2)"


@pytest.mark.parametrize(("roll", "weapon", "bonus"), [(WORKS, 0, 2), (RAISED, 0, 4), (WORKS, 1, 0)])
def test_smite_adds_damage_to_the_weapon_in_hand_alone(roll, weapon, bonus):
    scene = duel("smite", blue("page", (9, 5), wild(SWORD, PISTOL)), foe=extra(toughness=20))
    scene.do(ON_PAGE, *roll)
    scene.end_turn()
    scene.do(Attack(weapon, "orc"), 5, 2, 1, 1)
    assert scene.bonus("damage") == bonus


def test_smite_on_several_finds_each_ones_weapon():
    scene = duel(power("smite", per_extra=1), blue("page", (5, 6), extra(PISTOL)))
    scene.do(Cast(0, ("mage", "page")), *WORKS)
    assert {"Mage: +2 damage with Sword.", "Page: +2 damage with Pistol."} <= set(log(scene))


def die(scene, who, trait):
    return str(trait_die(sheet(scene.table, who), trait))


@pytest.mark.parametrize(
    ("before", "roll", "after", "parry"),
    [
        ("d6", WORKS, "d8", "6"),
        ("d6", RAISED, "d10", "7"),
        ("d12", RAISED, "d12+2", "9"),
        (None, WORKS, "d4", "4"),
    ],
)
def test_boost_raises_a_trait_a_die_type_or_two_with_a_raise(before, roll, after, parry):
    scene = duel(caster("boost", fighting=before))
    scene.do(scene.offer("Boost/Lower Trait").tuned({"trait": "Fighting"}).at_friend("mage"), *roll)
    assert (die(scene, "mage", "fighting"), scene.stat("mage", "Parry")) == (after, parry)


def test_boost_is_offered_for_an_arcane_skill():
    scene = duel("boost")
    scene.do(scene.offer("Boost/Lower Trait").tuned({"trait": "Spellcasting"}).at_friend("mage"), *WORKS)
    assert die(scene, "mage", "spellcasting") == "d10"


@pytest.mark.parametrize(
    ("before", "spirit", "after"),
    [("d10", (6, 1), "d10"), ("d10", (4,), "d8"), ("d10", (3,), "d6"), ("d6", (3,), "d4")],
)
def test_lower_is_opposed_by_spirit_and_stops_at_d4(before, spirit, after):
    scene = duel("boost", foe=extra(vigor=before))
    cast = scene.offer("Boost/Lower Trait").tuned({"form": "Lower", "trait": "Vigor"}).at_foe("orc")
    scene.do(cast, 7, 2, *spirit)
    assert (die(scene, "orc", "vigor"), points_left(scene.table, "mage")) == (after, 8)


@pytest.mark.parametrize(
    ("light", "form", "roll", "level"),
    [
        ("pitch", "Light", WORKS, "day"),
        ("day", "Darkness", WORKS, "dark"),
        ("day", "Darkness", RAISED, "pitch"),
    ],
)
def test_light_and_darkness_fill_a_large_template_for_the_whole_fight(light, form, roll, level):
    scene = duel("light", red("near", (12, 7)), red("far", (14, 5)), light=light)
    scene.do(Cast(0, point=ORC, form=form), *roll)
    for _ in range(7):
        end_round(scene)
    assert [light_on(scene.table, who) for who in ("orc", "near", "far")] == [level, level, light]


@pytest.mark.parametrize(
    ("form", "summary", "results"),
    [
        ("Light", "lights a 6″ circle", ["Works"]),
        ("Darkness", "darkens a 6″ circle", ["Works", "Pitch Darkness"]),
    ],
)
def test_light_and_darkness_each_tell_only_their_own_effect(form, summary, results):
    scene, cast = duel("light"), Cast(0, point=ORC, form=form)
    assert scene.battle.preview(cast).subtitle == f"{form} · {summary}"
    assert list(chances(scene, cast)) == results


def test_lower_shows_the_odds_of_its_contest():
    scene, cast = duel("boost"), Cast(0, ("orc",), form="Lower", trait="vigor")
    assert scene.battle.preview(cast).subtitle == "Lower · Vigor · a die type down"
    odds = chances(scene, cast)
    assert 0 < odds["Two die types"] < odds["Works"] < FOUR_OR_MORE

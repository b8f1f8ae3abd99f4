import pytest
from msgspec.structs import replace

from game.engine.decisions import Choose
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.sheet import ARCANE_SKILLS, Edge, Effect
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.casting_plans import Boosts
from game.rules.savage.powers.power_points import Recharge, points_left
from game.rules.savage.powers.spells import Dismiss
from game.rules.savage.state import Health
from game.rules.savage.turn.actions import Declare
from tests.support.cast import PISTOL, blue, extra, fence, red, wild
from tests.support.casters import BACKLASH, FIZZLE, WORKS, caster, chances, duel, end_round, log, power
from tests.support.manoeuvres import skilled
from tests.support.scene import Scene

AT_ORC, ON_SELF = Cast(0, ("orc",)), Cast(0, ("mage",))
FOUR_OR_MORE = 1 - 3 / 8 * 3 / 6  # on a d8 and the Wild Die


def points(scene):
    return points_left(scene.table, "mage")


def fatigue(scene):
    return scene.table.world.of("mage", Health).fatigue


def rows(scene, answer):
    return {label: value for label, value, _ in scene.battle.preview(answer).rows}


@pytest.mark.parametrize(
    ("edges", "skill", "full"),
    [
        (("arcane_background_magic",), "spellcasting", 10),
        (("arcane_background_miracles",), "faith", 10),
        (("arcane_background_psionics",), "psionics", 10),
        (("arcane_background_gifted",), "focus", 15),
        (("arcane_background_magic", "power_points", "power_points"), "spellcasting", 20),
    ],
)
def test_an_arcane_background_sets_the_skill_and_the_power_points(edges, skill, full):
    dabbler = skilled(caster("protection", edges=edges), **dict.fromkeys(ARCANE_SKILLS, "d4"))
    scene = duel(skilled(dabbler, **{skill: "d8"}))
    assert points(scene) == full
    assert scene.battle.preview(ON_SELF).roll == f"{skill.title()} d8 with Wild Die, needs 4"


def test_casting_is_an_action_and_is_offered_with_its_cost():
    scene = duel("entangle")
    offer = scene.offer("Entangle")
    assert (offer.menu, offer.refusal, offer.at_foe("orc")) == ("power", None, AT_ORC)
    assert "2 PP" in offer.hint
    scene.do(AT_ORC, *WORKS)
    assert (points(scene), scene.offer("Entangle").refusal.code) == (8, "no_action_left")
    assert "Mage spends 2 Power Points." in log(scene)


def test_the_shaken_cannot_cast():
    scene = duel("bolt")
    impose(scene.table, "mage", "shaken")
    assert scene.refusal(AT_ORC) == "shaken"


def test_a_roll_below_four_fails_and_costs_one_point():
    scene = duel("entangle")
    scene.do(AT_ORC, *FIZZLE)
    assert (points(scene), scene.conditions("orc"), fatigue(scene)) == (9, set(), 0)
    assert "Entangle does not activate." in log(scene)


@pytest.mark.parametrize(
    ("dice", "left", "conditions"),
    [((3, 2), 9, set()), ((4, 2), 8, set()), ((6, 2), 8, {"entangled", "vulnerable"})],
)
def test_activation_ignores_penalties_but_success_does_not(dice, left, conditions):
    scene = duel("entangle", light="dim")
    assert rows(scene, AT_ORC)["Activates"] == "81%"
    assert chances(scene, AT_ORC)["Works"] == pytest.approx(1 - 5 / 8 * 5 / 6)
    scene.do(AT_ORC, *dice)
    assert (points(scene), scene.conditions("orc")) == (left, conditions)


def test_a_critical_failure_is_a_level_of_fatigue_and_ends_every_power_of_the_casters():
    scene = duel("protection", blue("page", (5, 6)))
    scene.do(Declare(2))
    scene.do(Cast(0, ("page",)), 6, 2)
    assert (scene.stat("page", "Toughness"), rows(scene, ON_SELF)["Backlash"]) == ("7 (2)", "2%")
    scene.do(ON_SELF, *BACKLASH)
    assert (scene.stat("page", "Toughness"), fatigue(scene), points(scene)) == ("5", 1, 8)
    assert {"Mage suffers Backlash.", "Mage's Protection ends."} <= set(log(scene))


def test_shorting_is_minus_one_for_each_point_lacking_and_spends_what_there_is():
    scene = duel(caster("invisibility", power_points=3))
    assert scene.modifiers(ON_SELF) == {"Shorting": -2}
    assert (rows(scene, ON_SELF)["Activates"], rows(scene, ON_SELF)["Backlash"]) == ("48%", "52%")
    scene.do(ON_SELF, 6, 2)
    assert (points(scene), fatigue(scene), scene.refusal(Dismiss(0))) == (0, 0, None)


@pytest.mark.parametrize(("dice", "left"), [((5, 2), 2), ((6, 2), 0)], ids=["inactive", "activated"])
def test_any_failure_while_shorting_is_a_backlash(dice, left):
    scene = duel(caster("invisibility", power_points=3), wounds=1)
    scene.do(ON_SELF, *dice)
    assert (points(scene), fatigue(scene), scene.refusal(Dismiss(0))) == (left, 1, "not_running")


def test_a_shorted_bolt_never_goes_through_cover():
    scene = duel(caster("bolt", power_points=0), terrain=[fence("low_wall", 9.5)])
    scene.do(AT_ORC, 7, 2)
    assert (fatigue(scene), scene.conditions("orc")) == (1, set())


def test_a_benny_buys_five_power_points():
    scene = duel(caster("invisibility"), bennies=2)
    assert scene.offer("Spend a Benny").refusal.code == "full"
    scene.do(Cast(0, ("mage",), boosts=Boosts(range_times=2)), *WORKS)
    scene.no()
    scene.do(Recharge())
    assert (points(scene), scene.bennies("mage")) == (9, 1)
    scene.do(Recharge())
    assert (points(scene), scene.bennies("mage")) == (10, 0)


def test_power_points_need_a_benny_and_a_power_to_spend_them_on():
    scene = duel("bolt")
    scene.do(AT_ORC, *FIZZLE)
    assert scene.refusal(Recharge()) == "no_bennies"
    assert duel(caster(edges=("arcane_background_magic",)), bennies=1).refusal(Recharge()) == "full"


def test_modifiers_buy_a_damage_die_and_armour_piercing():
    scene = duel("bolt", foe=extra(armor=4))
    cast = scene.offer("Bolt").tuned({"damage": "3d6 (+2)", "piercing": "AP 4 (+2)"}).at_foe("orc")
    scene.do(cast, *WORKS, 2, 2, 1)
    assert (points(scene), scene.conditions("orc")) == (5, {"shaken"})


def test_a_point_buys_a_large_template():
    scene = duel("blast", red("wolf", (13, 5)))
    offer = scene.offer("Blast")
    medium, large = (one.at_point((10.5, 5.5)) for one in (offer, offer.tuned({"size": "Large (+1)"})))
    assert [set(scene.battle.preview(cast).caught) for cast in (medium, large)] == [{"orc"}, {"orc", "wolf"}]
    assert rows(scene, large)["Costs"] == "4 of 10 Power Points"


@pytest.mark.parametrize(("key", "cost"), [("deflection", 4), ("invisibility", 11)])
def test_extra_recipients_cost_as_listed(key, cost):
    scene = duel(key, blue("page", (5, 6)), blue("cook", (5, 7)))
    offer = scene.offer(key.title())
    three = next(option for option in offer.options if option.key == "recipients").values[2]
    cast = offer.tuned({"recipients": three}).at_figures(("mage", "page", "cook"))
    assert rows(scene, cast)["Costs"] == f"{cost} of 10 Power Points"


@pytest.mark.parametrize(
    ("known", "cast"),
    [
        (power("protection"), Cast(0, ("mage", "page"))),
        (power("stun", per_extra=1), Cast(0, ("orc", "wolf"))),
        (power("protection"), Cast(0, ("mage",), boosts=Boosts(damage=True))),
        (power("bolt"), Cast(0, ("orc",), boosts=Boosts(large=True))),
        (power("healing"), Cast(0, ("page",), boosts=Boosts(range_times=2))),
        (power("bolt"), Cast(0, point=(8.0, 8.0))),
        (power("boost"), Cast(0, ("mage",), form="Boost", trait="luck")),
    ],
)
def test_a_power_takes_only_the_modifiers_that_suit_it(known, cast):
    assert duel(known, blue("page", (5, 6)), red("wolf", (9, 6))).refusal(cast) == "no_such_casting"


def test_only_a_known_power_is_cast():
    assert duel("bolt").refusal(Cast(1, ("orc",))) == "no_such_power"


@pytest.mark.parametrize(("key", "cost"), [("deflection", 1), ("protection", 1), ("invisibility", 4)])
def test_a_limitation_cuts_the_cost_by_one_to_no_less_than_one(key, cost):
    scene = duel(power(key, limitation="gestures"))
    scene.do(scene.offer(key.title()).at_friend("mage"), *WORKS)
    assert points(scene) == 10 - cost


@pytest.mark.parametrize(
    ("limitation", "refusals"),
    [("self", [None, "out_of_range", "out_of_range"]), ("touch", [None, None, "out_of_range"])],
)
def test_a_limitation_may_shorten_the_range(limitation, refusals):
    scene = duel(power("protection", limitation=limitation), blue("page", (5, 6)), blue("cook", (5, 7)))
    assert [scene.refusal(Cast(0, (who,))) for who in ("mage", "page", "cook")] == refusals


@pytest.mark.parametrize(("key", "times", "inches", "cost"), [
    ("stun", 1, 6, 2), ("stun", 2, 12, 3), ("stun", 3, 18, 4), ("bolt", 1, 12, 1),
])  # fmt: skip
def test_range_is_the_smarts_die_doubled_or_tripled_at_a_price_and_with_no_penalty(key, times, inches, cost):
    scene = duel(key, red("far", (5, 6 + inches)), foe_at=(5 + inches, 5))
    cast = Cast(0, ("orc",), boosts=Boosts(range_times=times))
    assert (scene.modifiers(cast), rows(scene, cast)["Costs"]) == ({}, f"{cost} of 10 Power Points")
    assert scene.refusal(Cast(0, ("far",), boosts=cast.boosts)) == "out_of_range"


def test_the_target_must_be_in_sight_and_not_hidden():
    assert duel("stun", terrain=[fence("wall", 8)]).refusal(AT_ORC) == "no_line_of_fire"
    scene = duel("bolt")
    impose(scene.table, "orc", "hidden")
    assert scene.refusal(AT_ORC) == "hidden"


def test_harm_is_for_foes_and_help_for_allies():
    assert (duel("stun").refusal(ON_SELF), duel("smite").refusal(AT_ORC)) == ("not_a_foe", "not_an_ally")


def until_due(scene, rounds=5):
    for _ in range(rounds):
        end_round(scene)
    assert scene.stat("mage", "Toughness") == "7 (2)"
    scene.end_turn()


def test_a_duration_of_five_ends_with_the_casters_turn_five_rounds_on():
    scene = duel("protection")
    scene.do(ON_SELF, *WORKS)
    until_due(scene)
    assert (scene.table.clock.round, scene.asked) == (6, ("maintain", "mage"))
    scene.no()
    assert (scene.stat("mage", "Toughness"), points(scene)) == ("5", 9)


def test_maintaining_is_a_point_a_recipient_for_the_same_duration_again():
    scene = duel(power("protection", per_extra=1), blue("page", (5, 6)))
    scene.do(Cast(0, ("mage", "page")), *WORKS)
    until_due(scene)
    scene.reload()
    scene.do(Choose("yes"))
    assert points(scene) == 6
    until_due(scene)
    assert (scene.table.clock.round, scene.asked) == (11, ("maintain", "mage"))


def test_a_caster_with_no_points_may_buy_them_with_a_benny_to_maintain():
    scene = duel(caster(power("protection", points=10)), bennies=3)
    scene.do(ON_SELF, *WORKS)
    scene.no()
    until_due(scene)
    assert scene.battle.pending.options[0].label == "Maintain (1 of 3 Bennies)"
    scene.yes()
    assert (scene.bennies("mage"), points(scene), scene.stat("mage", "Toughness")) == (2, 4, "7 (2)")


def test_a_power_that_cannot_be_paid_for_just_ends():
    scene = duel(caster("protection", power_points=1))
    scene.do(ON_SELF, *WORKS)
    until_due(scene)
    assert (scene.asked, scene.stat("mage", "Toughness")) == (("turn", "orc"), "5")


def test_a_caster_ends_a_power_for_free():
    scene = duel("protection")
    scene.do(ON_SELF, *WORKS)
    scene.do(scene.offer("End Protection").action)
    assert scene.stat("mage", "Toughness") == "5"


def test_powers_end_with_their_caster():
    scene = Scene(
        blue("mage", (5, 5), caster("protection"), wounds=3),
        red("orc", (9, 5), extra(PISTOL)),
        blue("page", (5, 7), wild()),
    )
    scene.do(Cast(0, ("page",)), 7, 2)
    scene.end_turn()
    assert scene.stat("page", "Toughness") == "7 (2)"
    scene.do(Attack(0, "mage"), 4, 5, 4, 1, 1, 1, 1)
    assert (scene.out("mage"), scene.stat("page", "Toughness")) == ("dead", "5")


@pytest.mark.parametrize(
    ("on", "value", "dice", "conditions"),
    [("damaged", 4, (1, 1), {"shaken"}), ("immune", 1, (), set())],
    ids=["weakness", "immunity"],
)
def test_a_trapping_is_the_damage_type(on, value, dice, conditions):
    foe = replace(extra(), edges=(Edge("Of fire", effects=(Effect(on, value, ("fire",)),)),))
    scene = duel(power("bolt", trapping="fire"), foe=foe)
    scene.do(AT_ORC, *WORKS, *dice)
    assert scene.conditions("orc") == conditions


def test_a_bolt_in_melee_is_against_parry_and_at_anyone_else_leaves_the_caster_vulnerable():
    scene = duel("bolt", red("wolf", (6, 5), wild(fighting="d10")))
    assert chances(scene, Cast(0, ("wolf",)))["Hit"] == pytest.approx(1 - 6 / 8 * 5 / 6)
    scene.do(AT_ORC, *FIZZLE)
    assert scene.conditions("mage") == {"vulnerable"}


@pytest.mark.parametrize(("dice", "damage"), [((3, 2), ()), ((5, 2), (1, 1)), ((6, 2), (1, 1, 1))])
def test_against_a_low_parry_a_bolt_must_still_activate_and_raises_count_from_the_parry(dice, damage):
    scene = duel("bolt", foe=extra(fighting=None), foe_at=(6, 5))
    odds = chances(scene, AT_ORC)
    assert (odds["Hit"], odds["Raise"]) == pytest.approx((FOUR_OR_MORE, 1 - 5 / 8 * 5 / 6))
    scene.do(AT_ORC, *dice, *damage)


def test_magic_with_no_spellcasting_is_cast_unskilled():
    scene = duel(caster("protection", skill="faith", edges=["Arcane Background (Magic)"]))
    assert scene.modifiers(ON_SELF) == {"Unskilled": -2}


def test_every_choice_that_a_caster_is_offered_is_explained():
    scene = duel(caster("blast", "deflection", "boost"), blue("page", (5, 6)))
    choices = [option for offer in scene.battle.offers() for option in offer.options]
    assert {"Template", "Recipients", "Trait", "To make it", "Its roll of"} <= {
        option.label for option in choices
    }
    assert [option.label for option in choices if not option.hint] == []

"""Previews of several dice, Disarm and stray shots agree with icepool, and with real rolls."""

import math
from collections import Counter

import icepool
import pytest
from msgspec.structs import replace

from game.core.dice.rng import Rng
from game.rules.savage.attacks.bystanders import stray_chance
from game.rules.savage.character.stats import in_hand
from game.rules.savage.manoeuvres.grappling import Grapple
from tests.support import oracle
from tests.support.cast import PISTOL, blue, extra, fence, red, wild
from tests.support.duel import attack, chances, duel, log
from tests.support.scene import Scene

AUTO = replace(PISTOL, rof=3)
TRIALS = 500
OUTCOMES = ("Unharmed", "Shaken", "Wounded", "Out")


def over(dice, toughness):
    """Raises of damage; −1 is no harm."""
    return (oracle.damage(dice) - toughness).map(lambda by: min(by // 4, 4) if by >= 0 else -1)


def volley(totals, damage_for, to_fell, shaken=False, hardy=False):
    """The best result lands first, and each hit finds the target as the last one left it."""

    def hit(state, raises):
        wounds, touched = state
        if raises < 0:
            return state
        return min(to_fell, wounds + max(raises, int((shaken or touched) and not hardy))), True

    def name(wounds, touched):
        return "Out" if wounds == to_fell else "Wounded" if wounds else "Shaken" if touched else "Unharmed"

    def follow(kept):
        state = icepool.Die([(0, False)])
        for die in reversed(kept):
            if (damage := damage_for(die)) is not None:
                state = icepool.map(hit, state, damage, star=False)
        return state.map(name, star=True)

    result = totals.map(follow, star=False)
    return {label: float(result.probability(label)) for label in OUTCOMES}


def burst():
    """Recoil −2 and Medium Cover −4: a 6 goes through the window's 2 armour, 10 hits, and 14 is a raise."""
    return duel(wild(AUTO, shooting="d10"), wild(), 4, terrain=[fence("window", 3)]), attack(dice=3)


def frenzy(*edges):
    return duel(
        extra(fighting="d8", edges=["Frenzy"]), extra(edges=["Very Resilient", *edges]), orc_is=["shaken"]
    ), attack(dice=2)


def test_a_burst_through_cover_agrees_with_icepool():
    through, hit, with_raise = over((6, 6), 7), over((6, 6), 5), over((6, 6, 6), 5)
    totals = oracle.several(10, True, 3, 14).map(lambda kept: tuple((n - 2) // 4 for n in kept), star=False)
    expected = volley(totals, {1: through, 2: hit, 3: with_raise}.get, to_fell=4)
    assert {label: chances(*burst())[label] for label in OUTCOMES} == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("hardy", [False, True])
def test_a_frenzy_on_a_shaken_foe_agrees_with_icepool(hardy):
    totals = oracle.several(8, False, 2, 9).map(lambda kept: tuple((n - 1) // 4 for n in kept), star=False)
    expected = volley(totals, {1: over((6, 8), 5), 2: over((6, 8, 6), 5)}.get, 3, shaken=True, hardy=hardy)
    previewed = chances(*frenzy(*["Hardy"] * hardy))
    assert {label: previewed[label] for label in OUTCOMES} == pytest.approx(expected, abs=1e-9)


def test_dice_shared_among_targets_agree_with_icepool():
    scene = duel(wild(AUTO, shooting="d8"), None, 8, red("near", (4, 8)))
    totals = oracle.several(8, True, 2, 8)  # the near one needs a 6, and the orc an 8

    def chance(test):
        return float(totals.map(lambda kept: bool(kept) and test(*kept), star=False).probability(True))

    expected = {
        "A hit or more": chance(lambda _, high: high >= 6),
        "All hit": chance(lambda low, high: low >= 6 and high >= 8),
    }
    assert chances(scene, attack(0, "near", dice=2)) == pytest.approx(expected)


def disarm(called, dice=1):
    scene = Scene(
        blue("hero", (0, 5), wild(fighting="d12", edges=["Frenzy"])),
        red("orc", (1, 5), wild(strength="d10"), wounds=1),
    )
    return scene, attack(called=called, dice=dice)


def after_a_hit(penalty, chance):
    """Against Parry 5, with Str+d8."""
    fighting = oracle.trait(12, True) + penalty
    with_raise = fighting.probability(">=", 9)
    return float(
        (fighting.probability(">=", 5) - with_raise) * chance((6, 8)) + with_raise * chance((6, 8, 6))
    )


def test_a_disarm_at_the_arm_agrees_with_icepool():
    def drops(raises, strength):
        return 0 <= raises <= 2 and strength - 2 - (1 + raises) < 4

    def chance(dice):
        return icepool.map(drops, over(dice, 5), oracle.trait(10, True)).probability(True)

    assert chances(*disarm("disarm_arm"))["Disarmed"] == pytest.approx(after_a_hit(-2, chance), abs=1e-9)


def test_a_disarm_at_the_weapon_agrees_with_icepool():
    def chance(dice):
        return (oracle.trait(10, True) - 1 < oracle.damage(dice)).probability(True)

    assert chances(*disarm("disarm_weapon"))["Disarmed"] == pytest.approx(after_a_hit(-4, chance), abs=1e-7)


def near_a_friend(hero, inches=4, dice=1):
    return duel(hero, None, inches, blue("friend", (inches + 1, 5))), attack(dice=dice)


def strays(scene, answer):
    plan = answer.plan(scene.table, "hero")
    return stray_chance(plan.roll, plan.marks[0])


STRAYS = [
    (extra(PISTOL), 4, 1, icepool.d6 == 1),
    (wild(PISTOL), 8, 1, (icepool.d6 == 1) & (icepool.d6 < 6)),
    (wild(PISTOL, shooting="d12+3"), 4, 1, (icepool.d12 == 1) & (icepool.d6 == 1)),
    (wild(replace(PISTOL, shotgun=True)), 4, 1, icepool.d6 <= 2),
    (wild(AUTO, shooting="d8"), 4, 3, icepool.d8.lowest(3) <= 2),
]


@pytest.mark.parametrize(("hero", "inches", "dice", "expected"), STRAYS)
def test_stray_shots_agree_with_icepool(hero, inches, dice, expected):
    assert strays(*near_a_friend(hero, inches, dice)) == pytest.approx(float(expected.probability(True)))


def assert_frequencies(scene, answer, outcome, expected):
    start, scene.table.rng, counts = scene.battle.checkpoint(), Rng(1), Counter()
    for _ in range(TRIALS):
        scene.battle.restore(start._replace(rng=scene.table.rng.state))
        scene.battle.submit(answer)
        counts[outcome()] += 1
    for key, chance in expected.items():
        assert counts[key] / TRIALS == pytest.approx(
            chance, abs=4 * math.sqrt(chance * (1 - chance) / TRIALS)
        ), key


@pytest.mark.parametrize("stage", [burst, frenzy])
def test_several_dice_agree_with_real_rolls(stage):
    scene, answer = stage()
    before, previewed = scene.conditions("orc"), chances(scene, answer)

    def outcome():
        if scene.out("orc") or scene.wounds("orc"):
            return "Out" if scene.out("orc") else "Wounded"
        return "Shaken" if scene.conditions("orc") - before else "Unharmed"

    assert_frequencies(scene, answer, outcome, {label: previewed[label] for label in OUTCOMES})


@pytest.mark.parametrize("called", ["disarm_arm", "disarm_weapon"])
def test_disarms_agree_with_real_rolls(called):
    scene, answer = disarm(called, dice=2)
    assert_frequencies(
        scene, answer, lambda: in_hand(scene.table, "orc"), {None: chances(scene, answer)["Disarmed"]}
    )


@pytest.mark.parametrize(("hero", "inches", "dice"), [STRAYS[1][:3], STRAYS[4][:3]])
def test_stray_shots_agree_with_real_rolls(hero, inches, dice):
    scene, answer = near_a_friend(hero, inches, dice)
    assert_frequencies(scene, answer, lambda: "A stray shot" in log(scene), {True: strays(scene, answer)})


def test_an_opposed_roll_agrees_with_real_rolls():
    scene, answer = duel(wild(athletics="d8"), extra(athletics="d6")), Grapple("orc")
    success, with_raise = (chance.chance for chance in scene.battle.preview(answer).chances)
    expected = {(): 1 - success, ("entangled",): success - with_raise, ("bound",): with_raise}
    assert_frequencies(
        scene, answer, lambda: tuple(scene.conditions("orc") & {"entangled", "bound"}), expected
    )

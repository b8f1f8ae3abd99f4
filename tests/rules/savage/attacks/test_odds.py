"""Previews agree with icepool, and with what really happens when the dice are rolled."""

import math
from collections import Counter

import pytest

from game.core.dice.rng import Rng
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.sheet import Shield
from game.rules.tactics.systems.templates import TemplateLanded
from tests.support import oracle
from tests.support.cast import (
    FLAMER,
    GRENADE,
    LAUNCHER,
    PISTOL,
    PROD,
    RIFLE,
    blue,
    extra,
    fence,
    line,
    red,
    wild,
)
from tests.support.scene import Scene

ATTACK = Attack(0, "orc")
TRIALS = 1500


def sword_on_a_shaken_extra():
    return Scene(blue("hero", (5, 5), wild(fighting="d8")), red("orc", (6, 5), extra(armor=2), "shaken"))


def rifle_through_a_barricade():
    orc = wild(armor=1, shield=Shield("Shield", cover=2))
    return Scene(
        blue("hero", (0, 5), wild(RIFLE, shooting="d10")),
        red("orc", (8, 5), orc, wounds=2),
        terrain=[fence("low_wall", 7)],
    )


def pistol_that_only_a_fumble_misses():
    return Scene(
        blue("hero", (0, 5), extra(PISTOL, shooting="d12+2")),
        red("orc", (4, 5), extra(size=4), "vulnerable"),
        terrain=[fence("window", 3)],
    )


def prod():
    return Scene(blue("hero", (5, 5), wild(PROD)), red("orc", (6, 5)))


def previewed(scene):
    return {chance.label: chance.chance for chance in scene.battle.preview(ATTACK).outcomes}


def by_icepool(trait, hits, through, dice, toughness, behind_cover, shaken, to_fell):
    """`hits` and `through` are what the kept die must show, modifiers already reckoned."""

    def harm(over):
        wounds = max(over // 4, shaken)
        return "Unharmed" if over < 0 else "Out" if wounds >= to_fell else "Wounded" if wounds else "Shaken"

    def follow(kept):
        if kept >= hits:
            return (oracle.damage(dice + (6,) * (kept >= hits + 4)) - toughness).map(harm)
        return (oracle.damage(dice) - behind_cover).map(harm) if kept >= through else "Unharmed"

    result = trait.map(follow)
    return {label: float(result.probability(label)) for label in ("Unharmed", "Shaken", "Wounded", "Out")}


@pytest.mark.parametrize(
    ("scene", "working"),
    [
        (sword_on_a_shaken_extra, (oracle.trait(8, True), 5, 5, (6, 8), 7, 7, True, 1)),
        # Medium Cover −4, or the shield's −2 without it. Toughness 6 (1), cover 6, AP 2.
        (rifle_through_a_barricade, (oracle.trait(10, True), 8, 6, (8, 8), 5, 10, False, 2)),
        # +2 each for the die, Scale and Vulnerable; −4 for the window, whose armour is 2.
        (pistol_that_only_a_fumble_misses, (oracle.trait(12, False), 2, -2, (6, 6), 9, 11, False, 2)),
    ],
)
def test_a_whole_attack_agrees_with_icepool(scene, working):
    assert previewed(scene()) == pytest.approx(by_icepool(*working), abs=1e-9)


def trials(scene, action):
    """The same action from the same position, again and again, on one seeded stream of dice."""
    start, scene.table.rng = scene.battle.checkpoint(), Rng(1)
    for _ in range(TRIALS):
        scene.battle.restore(start._replace(rng=scene.table.rng.state))
        yield scene.battle.submit(action)


def assert_frequencies(counts, chances):
    assert counts.keys() <= chances.keys()
    for key, chance in chances.items():
        four_deviations = 4 * math.sqrt(abs(chance * (1 - chance)) / TRIALS)
        assert counts[key] / TRIALS == pytest.approx(chance, abs=four_deviations + 1e-9), key


@pytest.mark.parametrize(
    "stage", [sword_on_a_shaken_extra, rifle_through_a_barricade, pistol_that_only_a_fumble_misses, prod]
)
def test_attack_outcomes_agree_with_real_rolls(stage):
    scene = stage()
    chances, wounds, conditions = previewed(scene), scene.wounds("orc"), scene.conditions("orc")

    def outcome():
        if scene.out("orc"):
            return "Out"
        if scene.wounds("orc") > wounds:
            return "Wounded"
        gained = scene.conditions("orc") - conditions
        return "Stunned" if "stunned" in gained else "Shaken" if gained else "Unharmed"

    assert_frequencies(Counter(outcome() for _ in trials(scene, ATTACK)), chances)


@pytest.mark.parametrize(
    ("weapon", "options"),
    [(GRENADE, {"deviation_cap": False}), (LAUNCHER, {}), (FLAMER, {"cone_miss": "deviate"})],
)
def test_area_risks_among_walls_agree_with_real_rolls(weapon, options):
    scene = Scene(
        blue("hero", (2, 4), extra(weapon)),
        blue("friend", (6, 2)),
        red("orc", (9, 4)),
        red("ogre", (8, 6), extra(size=4)),
        red("sheltered", (11, 4)),
        terrain=[
            line("wall", (11, 3), (11, 6), (14, 6)),
            line("wall", (5, 7), (7, 5.5)),
            fence("door", 8, 0, 3),
        ],
        size=(14, 9),
        **options,
    )
    throw = AreaAttack(0, (9.2, 4.4))
    risk = scene.battle.preview(throw).risk
    landings = (
        event for events in trials(scene, throw) for event in events if isinstance(event, TemplateLanded)
    )
    assert_frequencies(Counter(who for landed in landings for who in landed.caught), risk)
    assert sum(0.01 < chance < 0.99 for chance in risk.values()) >= 2

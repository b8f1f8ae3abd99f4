"""What size, surprise and armour training do to defenses and attacks."""

import pytest

from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.character.gear import SagaArmor
from tests.support.saga import GRENADE, PISTOL, Fight, figure

SHOOT = Attack("foe", 0)
UNAWARE = {"conditions": ("unaware",)}


def fight_with(foe=None, weapon=PISTOL, **hero):
    figures = figure("hero", (5, 5), weapon, **hero), figure("foe", (10, 5), **foe or {})
    # A foe who is unaware first fails to notice the hero.
    return Fight(*figures, dice=(1, 20) if foe and "conditions" in foe else None)


@pytest.mark.parametrize(("size", "reflex"), [("small", 13), ("medium", 12), ("large", 11), ("huge", 10)])
def test_size_changes_reflex(size, reflex):
    assert fight_with({"size": size}).stat("foe", "Reflex") == reflex


def test_a_reflex_given_outright_includes_size():
    assert fight_with({"size": "huge", "reflex": 15}).stat("foe", "Reflex") == 15


@pytest.mark.parametrize(("dexterity", "reflex"), [(18, 12), (10, 12), (6, 10)])
def test_the_unaware_lose_a_dexterity_bonus_and_keep_a_penalty(dexterity, reflex):
    assert fight_with({"dexterity": dexterity, **UNAWARE}).stat("foe", "Reflex") == reflex


def test_the_shot_that_alerts_a_foe_meets_its_lower_reflex():
    fight = fight_with({"dexterity": 18, **UNAWARE})
    fight.do(SHOOT, 11, 1, 1, 1)
    assert any("12 against Reflex 12 (Unaware −4), hit" in line for line in fight.log())
    assert fight.stat("foe", "Reflex") == 16


def test_so_does_a_grenade():
    fight = fight_with({"dexterity": 18, **UNAWARE}, GRENADE)
    fight.do(AreaAttack(0, (10, 5)), 11, 2, 2, 2, 2)
    assert fight.hp("foe") == 30 - 8


@pytest.mark.parametrize(
    ("armor", "penalty"),
    [
        (SagaArmor("Vest", 4), -2),
        (SagaArmor("Suit", 5), -5),
        (SagaArmor("Plate", 8), -10),
        (SagaArmor("Shell", 8, weight="light"), -2),
    ],
)
def test_armour_hinders_attacks_without_proficiency(armor, penalty):
    def modifier(**hero):
        return sum(each.value for each in fight_with(armor=armor, **hero).battle.preview(SHOOT).modifiers)

    assert (modifier(), modifier(talents=("armour proficiency",))) == (1 + penalty, 1)


@pytest.mark.parametrize(
    ("talents", "numbers"), [((), [16, 13, 13]), (("armour proficiency",), [16, 15, 16])]
)
def test_armour_gives_only_reflex_without_proficiency(talents, numbers):
    fight = fight_with(armor=SagaArmor("Suit", 5, 2, 1), talents=talents)
    assert [fight.stat("hero", name) for name in ("Reflex", "Fortitude", "Threshold")] == numbers

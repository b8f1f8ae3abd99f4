"""Attacks, defenses, damage and the threshold."""

import pytest
from msgspec.structs import replace

from game.core.terrain import Piece
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.attacks.shots import Manner
from game.rules.saga.character.gear import SagaArmor
from game.rules.saga.movement.moving import Move
from game.rules.saga.turn.handling import Reload
from tests.support.saga import BLADE, GRENADE, PISTOL, RIFLE, Fight, figure

SHOOT = Attack("foe", 0)
AIMED, RAPID, MIGHTY = (Attack("foe", 0, Manner(**{way: True})) for way in ("aimed", "rapid", "mighty"))
CRATES = Piece("low_wall", line=((10, 0), (10, 12)))
ARMOR = SagaArmor("Battle armour", 5, 2)
ARMOR_TALENTS = ("armour proficiency", "armoured defense", "improved armoured defense")


def duel(weapon=PISTOL, at=(10, 5), foe=None, setup=None, **hero):
    return Fight(figure("hero", (5, 5), weapon, **hero), figure("foe", at, **foe or {}), **setup or {})


@pytest.mark.parametrize(("talents", "reflex"), [(1, 18), (2, 19), (3, 21)])
def test_the_worked_check_of_a_level_six_soldier_in_armour(talents, reflex):
    fight = duel(level=6, dexterity=14, constitution=12, armor=ARMOR, talents=ARMOR_TALENTS[:talents])
    assert [fight.stat("hero", it) for it in ("Reflex", "Fortitude", "Threshold")] == [reflex, 21, 21]
    fight.do(SHOOT, 10, 1, 1, 1)
    assert fight.hp("foe") == 30 - (3 + 3)


def test_aim_is_two_swift_actions_and_ignores_cover():
    fight = duel(setup={"terrain": [CRATES]})
    assert fight.battle.preview(SHOOT).roll == "d20+1 against Reflex 17"
    fight.do(AIMED, 11, 1, 1, 1)
    assert (fight.hp("foe"), fight.left("hero")) == (27, [])
    fight.next_round()
    fight.do(Move(((6, 5),)))
    assert fight.refusal(AIMED) == "no_action_left"


def test_an_attack_adds_base_attack_and_dexterity_or_strength_and_must_meet_reflex():
    assert duel(dexterity=16, strength=12).modifiers(SHOOT) == {"Base attack": 1, "Dexterity": 3}
    assert duel(BLADE, (6, 5), dexterity=16, strength=12).modifiers(SHOOT) == {
        "Base attack": 1,
        "Strength": 1,
    }
    fight = duel()
    fight.do(SHOOT, 10)
    fight.next_round()
    fight.do(SHOOT, 11, 1, 2, 3)
    assert fight.hp("foe") == 24


def test_level_never_adds_attacks():
    fight = duel(level=20)
    fight.do(SHOOT, 1)
    assert fight.refusal(SHOOT) == "no_action_left"


@pytest.mark.parametrize(
    ("hero", "weapon", "damage"),
    [
        ({"level": 5, "strength": 14}, BLADE, 2 + 2 + 2),
        ({"level": 5, "strength": 14}, replace(BLADE, two_handed=True), 2 + 2 + 4),
        ({"level": 8, "character_class": "nonheroic"}, BLADE, 2),
        ({"strength": 2}, BLADE, 1),
    ],
)
def test_damage_adds_half_the_heroic_level_and_strength_and_is_at_least_one(hero, weapon, damage):
    fight = duel(weapon, (6, 5), **hero)
    fight.do(SHOOT, 19, 1, 1)
    assert fight.hp("foe") == 30 - damage


def test_a_natural_twenty_hits_for_double_and_a_natural_one_misses():
    fight = duel(level=2, foe={"reflex": 40})
    fight.do(SHOOT, 20, 1, 1, 2)
    assert fight.hp("foe") == 30 - 2 * (4 + 1)
    fight = duel(base_attack=30)
    fight.do(SHOOT, 1)
    assert fight.rolled("attack").verdict == "31 against Reflex 12, a natural 1 misses"


def test_rapid_shot_is_minus_two_for_one_more_die():
    assert duel().refusal(RAPID) == "no_talent"
    fight = duel(RIFLE, talents=("rapid shot",))
    assert fight.modifiers(RAPID)["Rapid Shot"] == -2
    fight.do(RAPID, 13, 1, 1, 1, 8)
    assert (fight.hp("foe"), fight.left("hero")) == (19, ["move", "swift"])
    assert fight.offer("Rifle 23/25")


def test_mighty_swing_is_two_swift_actions_for_one_more_die():
    assert duel(BLADE, (6, 5)).refusal(MIGHTY) == "no_talent"
    fight = duel(BLADE, (6, 5), talents=("mighty swing",))
    fight.do(MIGHTY, 11, 1, 2, 3)
    assert (fight.hp("foe"), fight.left("hero")) == (24, [])


@pytest.mark.parametrize(
    ("option", "last_die", "step"), [("exceeds", 1, 0), ("exceeds", 2, 1), ("meets", 1, 1)]
)
def test_damage_past_the_threshold_moves_one_step_down(option, last_die, step):
    fight = duel(setup={"threshold": option})
    assert fight.stat("foe", "Threshold") == 13
    fight.do(SHOOT, 15, 6, 6, last_die)
    assert fight.step("foe") == step


@pytest.mark.parametrize("kind", ["robot", "object", "vehicle"])
def test_things_go_down_the_track_too(kind):
    hero, foe = figure("hero", (5, 5), PISTOL), figure("foe", (9, 5), kind=kind)
    fight = Fight(hero, foe, dice=(20,) if kind == "object" else None)
    fight.do(SHOOT, 15, 6, 6, 6)
    assert fight.step("foe") == 1


def test_the_threshold_rises_with_the_talent_and_with_size():
    foes = ({"talents": ("improved damage threshold",)}, {"size": "large"}, {"size": "huge"})
    assert [duel(foe=foe).stat("foe", "Threshold") for foe in foes] == [18, 18, 23]


@pytest.mark.parametrize(
    ("weapon", "ends"),
    [
        (PISTOL, (20, 40, 60, 80)),
        (RIFLE, (30, 60, 150, 300)),
        (replace(PISTOL, range="thrown"), (6, 8, 10, 12)),
    ],
)
def test_range_bands(weapon, ends):
    def at(squares):
        foe = figure("foe", (min(squares, 190), max(0, squares - 190)))
        return Fight(figure("hero", (0, 0), weapon), foe, size=(191, 112))

    assert [sum(at(end).modifiers(SHOOT).values()) - 1 for end in ends] == [0, -2, -5, -10]
    assert sum(at(ends[0] + 1).modifiers(SHOOT).values()) - 1 == -2
    assert at(ends[-1] + 1).refusal(SHOOT) == "out_of_range"


@pytest.mark.parametrize(("hides", "reflex"), [(0.2, 17), (0.75, 17), (0.8, 22)])
def test_cover_is_plus_five_reflex_up_to_three_quarters_and_then_plus_ten(hides, reflex):
    fight = duel(setup={"terrain": [replace(CRATES, hides=hides)]})
    assert fight.battle.preview(SHOOT).roll == f"d20+1 against Reflex {reflex}"


def test_a_wall_or_the_dark_bars_a_shot_and_dim_light_hampers_it():
    assert duel(setup={"terrain": [replace(CRATES, kind="wall")]}).refusal(AIMED) == "no_line_of_fire"
    assert duel(at=(16, 5), setup={"light": "dark"}).refusal(SHOOT) == "too_dark"
    assert duel(setup={"light": "dim"}).modifiers(SHOOT)["Dim light"] == -2


def test_shooting_into_melee_is_minus_five():
    fight = Fight(figure("hero", (5, 5), PISTOL), figure("foe", (10, 5)), figure("ally", (11, 6)))
    assert fight.modifiers(SHOOT)["Into melee"] == -5


@pytest.mark.parametrize(
    ("size", "ally", "bonus"), [("medium", (7, 5), 2), ("medium", (7, 6), None), ("large", (8, 6), 2)]
)
def test_flanking_from_opposite_sides_is_plus_two(size, ally, bonus):
    fight = Fight(figure("hero", (5, 5), BLADE), figure("foe", (6, 5), size=size), figure("ally", ally))
    assert fight.modifiers(SHOOT).get("Flanking") == bonus


def test_the_prone_are_easier_to_strike_and_harder_to_shoot():
    lying = {"conditions": ("prone",)}
    assert duel(foe=lying).modifiers(SHOOT)["Prone target"] == -5
    assert duel(BLADE, (6, 5), lying, **lying).modifiers(SHOOT) == {
        "Base attack": 1, "Prone": -5, "Prone target": 5,
    }  # fmt: skip


def crowd(weapon, **setup):
    foes = figure("foe", (8, 5)), figure("foe2", (9, 4), reflex=18), figure("foe3", (10, 5), reflex=18)
    return Fight(figure("hero", (5, 5), weapon), *foes, **setup)


@pytest.mark.parametrize(("face", "lost"), [(20, [9, 9, 9]), (11, [9, 4, 0]), (9, [4, 4, 0]), (8, [0, 0, 0])])
def test_one_roll_deals_full_on_a_hit_half_on_a_miss_and_none_in_cover_or_under_ten(face, lost):
    fight = crowd(GRENADE, terrain=[CRATES])
    fight.do(AreaAttack(0, (9, 5)), face, *(1, 2, 3, 3) * any(lost))
    assert [30 - fight.hp(who) for who in ("foe", "foe2", "foe3")] == lost


def test_a_burst_centres_on_a_grid_corner_and_grenades_run_out():
    fight = crowd(GRENADE)
    assert fight.battle.preview(AreaAttack(0, (8.7, 5.4))).template.origin == (9, 5)
    assert "Friendly fire: Hero." in fight.battle.preview(AreaAttack(0, (7, 5))).warnings
    for _ in range(2):
        fight.do(AreaAttack(0, (9, 5)), 1)
        fight.next_round()
    assert fight.refusal(AreaAttack(0, (9, 5))) == "used_up"


def test_autofire_covers_two_by_two_at_minus_five_for_ten_shots():
    fight, spray = crowd(RIFLE), AreaAttack(0, (9, 5))
    assert fight.modifiers(spray)["Autofire"] == -5
    assert fight.battle.preview(spray).caught == ("foe", "foe2")
    fight.do(spray, 16, 2, 2, 2)
    assert (fight.hp("foe"), fight.hp("foe2"), fight.left("hero")) == (24, 27, ["move"])
    fight.next_round()
    fight.do(spray, 1)
    assert fight.left("hero") == ["move", "swift"]
    fight.next_round()
    assert fight.refusal(spray) == "no_ammunition"
    fight.do(Reload(0))
    assert fight.refusal(spray) is None

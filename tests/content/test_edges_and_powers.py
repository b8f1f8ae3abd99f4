import pytest

from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.sheet import Effect, Power
from tests.content.writing import hero
from tests.support.casters import power


@pytest.mark.parametrize(
    ("written", "name", "hook", "tags", "value"),
    [
        ("weakness( Fire )", "Weakness (Fire)", "damaged", ["fire"], 4),
        ("Weakness (fire)", "Weakness (fire)", "damaged", ["ice"], 0),
        ("Flight (12)", "Flight (12)", "flight", [], 12),
        ("Flight (Pace 10)", "Flight (Pace 10)", "flight", [], 10),
        ("Flight", "Flight", "flight", [], 8),
        ("Armor +3", "Armour +3", "armor", [], 3),
        ("Frenzy (Imp)", "Improved Frenzy", "melee_dice", [], 2),
        ("Imp. Block", "Improved Block", "parry", [], 2),
        ("slow (minor)", "Slow (Minor)", "pace", [], -1),
        ("Arcane Background(gifted)", "Arcane Background (Gifted)", "arcane", ["focus"], 15),
        ("Rock and Roll!", "Rock and Roll", "ignore", ["unmoving"], 2),
        ("Trademark Weapon (long_sword)", "Trademark Weapon (Long sword)", "parry", ["weapon:long sword"], 1),
    ],
)
def test_an_edge_is_named_as_a_stat_block_names_it(tmp_path, written, name, hook, tags, value):
    character, warnings = hero(tmp_path, f'weapons = ["long_sword"]\nedges = ["{written}"]')
    assert (character.edges[0].name, amount(character, hook, tags), warnings) == (name, value, [])


def test_the_three_lists_join_and_what_does_nothing_in_a_fight_is_kept_quietly(tmp_path):
    text = 'abilities = ["Hardy"]\nhindrances = ["greedy (Major)", "Enemy (the Duke)"]\nedges = ["Rich"]'
    character, warnings = hero(tmp_path, text)
    assert [edge.name for edge in character.edges] == ["Rich", "Greedy (Major)", "Enemy (the Duke)", "Hardy"]
    assert warnings == []


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("Weakness", "needs a name in brackets"),
        ("Flight (fast)", "needs a number"),
        ("Armor -2", "needs a number"),
        ("Luck (twice)", "takes nothing after its name"),
        ("Luck (Imp)", "is not in the library"),
        ("Size +2", 'give "size" as a key'),
    ],
)
def test_a_name_that_cannot_be_played_is_kept_with_a_warning(tmp_path, written, words):
    character, (warning,) = hero(tmp_path, f'abilities = ["{written}"]')
    assert [(edge.name, edge.effects) for edge in character.edges] == [(written, ())]
    assert words in warning


def test_a_trademark_weapon_that_is_not_carried_is_warned_of(tmp_path):
    _, (warning,) = hero(tmp_path, 'weapons = ["axe"]\nedges = ["Trademark Weapon (Bow)"]')
    assert "names none of its weapons" in warning


def test_an_effects_tags_are_read_in_any_case_and_spelling(tmp_path):
    effect = '{ on = "Ignore", value = 2, when = ["Vigour"], of = [" Range"], otherwise = 1, group = "Aim" }'
    character, _ = hero(tmp_path, f'edges = [{{ name = "Keen", effects = [{effect}] }}]')
    assert character.edges[0].effects == (Effect("ignore", 2, ("vigor",), "aim", ("range",), 1),)


def test_a_power_is_the_librarys_with_only_what_is_given_changed(tmp_path):
    zap = '{ power = "Bolt", name = "Zap", trapping = "Lightning", limitation = "Touch" }'
    own = '{ name = "Ward", effect = "protection", points = 2, range = "self", duration = "Fight" }'
    text = f'power_points = 7\npowers = [{zap}, {own}, "light", {{ power = "light", duration = 3 }}]'
    character, warnings = hero(tmp_path, text)
    assert character.powers[:2] == (
        Power("Zap", "bolt", 1, power("bolt").forms, "smarts", 2, trapping="lightning", limitation="touch"),
        Power("Ward", "protection", 2, power("protection").forms, "self", duration=None),
    )
    assert [power.duration for power in character.powers[2:]] == [None, 3]
    assert (character.power_points, warnings) == (7, [])


def test_powers_with_nothing_to_pay_for_them_are_warned_of(tmp_path):
    (warning,) = hero(tmp_path, 'powers = ["bolt"]')[1]
    assert "no Power Points" in warning

import pytest

from game.content.reading.errors import BadFileError
from game.core.dice.notation import Damage, Die
from game.play.battle.starting import lay_table
from game.rules.savage.character.sheet import Armor, Shield, Weapon
from game.rules.savage.character.stats import parry, toughness
from tests.content.writing import MAT, figure, hero, read, refusal, write


def scene(table):
    return MAT + figure(character=table) + figure("b", "red", 5)


def armed(keys):
    return f'{{ weapons = [{{ name = "Gun", skill = "shooting", {keys} }}] }}'


def gun(keys):
    return armed(f'damage = "2d6", range = [3, 6, 12], {keys}')


def test_what_is_left_out_takes_its_default(tmp_path):
    character = read(tmp_path, scene(gun("ap = 1"))).recruits[0].character
    assert (character.name, character.wild_card, character.size) == ("a", False, 0)
    assert (character.traits["smarts"], character.traits["notice"]) == (Die(6), Die(4))
    assert "fighting" not in character.traits
    assert character.weapons == (Weapon("Gun", "shooting", Damage((6, 6)), (3, 6, 12), ap=1),)


@pytest.mark.parametrize(("outright", "expected"), [("", (7, 8)), (", parry = 5, toughness = 6", (5, 6))])
def test_an_outright_parry_or_toughness_has_everything_in_it(tmp_path, outright, expected):
    gear = 'size = 1, armour = 2, edges = ["Block"], shield = { parry = 1 }, skills = { fighting = "d6" }'
    scenario = read(tmp_path, scene(f"{{ {gear}{outright} }}"))
    assert (parry(lay_table(scenario), "a"), toughness(scenario.recruits[0].character)) == expected


@pytest.mark.parametrize("written", ['"party/ann.toml"', "' party\\ann.toml '"])
def test_a_character_file_is_found_from_the_scenario_and_its_warnings_come_along(tmp_path, written):
    (tmp_path / "party").mkdir()
    write(tmp_path, 'format = 1\nedges = ["Juggler"]', "party/ann.toml")
    scenario = read(tmp_path, scene(written))
    assert scenario.recruits[0].name == "ann"
    assert scenario.warnings[0].startswith('ann.toml: the Edge "Juggler" is not in the library')


def test_a_fault_in_a_character_file_names_that_file(tmp_path):
    write(tmp_path, 'attributes = { vigor = "d7" }', "ann.toml")
    with pytest.raises(BadFileError, match=r'ann\.toml: attributes, vigor: "d7" is not a Trait die'):
        read(tmp_path, scene('"ann.toml"'))


@pytest.mark.parametrize(
    ("key", "good", "value", "bad"),
    [
        ("rof", 3, 3, 7),
        ("recoil", "false", False, 0),
        ("shots", 30, 30, 0),
        ("loaded", "false", False, '"no"'),
        ("reload", 0, 0, -1),
        ("barrels", 2, 2, 3),
        ("min_strength", '" D10"', 10, '"strong"'),
        ("weight", 2.5, 2.5, -1),
        ("damage_type", '" Fire"', "fire", 4),
        *((key, "true", True, 1) for key in ("scope", "shotgun", "edged", "mechanical", "awkward")),
    ],
)
def test_a_weapons_figure_is_read_and_checked(tmp_path, key, good, value, bad):
    (weapon,) = read(tmp_path, scene(gun(f"{key} = {good}"))).recruits[0].character.weapons
    assert getattr(weapon, key) == value != getattr(Weapon("", "", Damage()), key)
    place = 'figure 1 ("a"), character, weapon 1 ("Gun")'
    assert refusal(tmp_path, scene(gun(f"{key} = {bad}"))).startswith(f"{place}, {key}: ")


@pytest.mark.parametrize(
    ("idle", "needed"),
    [("loaded = false", "shots = 2"), ("reload = 3", "shots = 1"), ("barrels = 2", "shotgun = true")],
)
def test_a_weapons_key_that_needs_another_is_warned_of(tmp_path, idle, needed):
    (warning,) = read(tmp_path, scene(gun(idle))).warnings
    assert f'"{idle.split()[0]}" has no effect' in warning
    assert read(tmp_path, scene(gun(f"{idle}, {needed}"))).warnings == ()


def test_what_is_worn_and_carried_is_read(tmp_path):
    cap = '{ name = "Cap", armour = 1, covers = ["Head", "head"], min_strength = "d6", weight = 2 }'
    text = (
        f'worn = ["Cloth Robes", {cap}, {{ armor = 3 }}]\nshield = {{ parry = 1, weight = 4 }}\nload = 12.5'
    )
    character, warnings = hero(tmp_path, text)
    robes, *rest = character.worn
    assert (robes.armor, robes.covers) == (1, ("torso", "arms", "legs"))
    assert rest == [Armor("Cap", 1, ("head",), 6, 2.0), Armor("Armour", 3, ("torso",))]
    assert (character.shield, character.load, warnings) == (Shield("Shield", 1, 0, 4.0), 12.5, [])


@pytest.mark.parametrize(("word", "place"), [("KNIFE", 2), ("pipe", 1), ("Steel pipe", 1)])
def test_the_off_hand_takes_a_weapon_that_is_not_in_the_main_hand(tmp_path, word, place):
    text = f'weapons = ["knife", "pipe", "knife"]\noff_hand = "{word}"'
    assert hero(tmp_path, text)[0].off_hand == place


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ('"rangr"', 'no character "rangr"; did you mean "ranger"?'),
        ('"gone.toml"', "gone.toml: no such file"),
        (f'"{"x" * 1000}.toml"', "cannot be read"),
        ('"a\\u0000.toml"', "control character"),
        ("7", "expected a table, not 7"),
        ("{ wildcard = true }", 'did you mean "wild_card"?'),
        ('{ wild_card = "yes" }', "wild_card: expected true or false"),
        ('{ skills = { figthing = "d6" } }', 'did you mean "fighting"?'),
        ("{ skills = { fighting = 8 } }", "skills, fighting: expected text in quotes"),
        ('{ miniature = "../emblem" }', "miniature: unknown value"),
        ('{ weapons = ["knfe"] }', 'weapon 1: no weapon "knfe"; did you mean "knife"?'),
        (
            '{ edges = [{ name = "X", effects = [{ on = "roll", when = [1] }] }] }',
            "when: expected text in quotes",
        ),
        ('{ worn = ["cloth_robe"] }', 'armor 1: no armor "cloth_robe"; did you mean "cloth_robes"?'),
        ('{ worn = [{ armor = 1, covers = ["arm"] }] }', 'did you mean "arms"?'),
        ("{ worn = [{ armor = 1, covers = [] }] }", "covers: list at least one"),
        ('{ worn = [{ name = "Cap" }] }', '"armor" is missing'),
        ('{ weapons = ["knife"], off_hand = "knife" }', "list it twice for a pair"),
        ('{ weapons = ["axe", "knife"], off_hand = "knfe" }', 'has no weapon "knfe"; did you mean "Knife"?'),
        ("{ load = -1 }", "load: expected a number"),
        ('{ edges = [{ name = "X", spell = 1 }] }', 'unknown key "spell"'),
        ('{ hindrances = [{ name = "X", injury = "day" }] }', 'hindrance 1 ("X"): unknown key "injury"'),
        ('{ edges = [{ name = "X", takes = "name" }] }', "takes: is only for a library's entry"),
        ('{ edges = [{ name = "X", effects = [{ on = "ignore" }] }] }', '"ignore" needs "of"'),
        ('{ powers = ["blot"] }', 'power 1: no power "blot"; did you mean "bolt"?'),
        ('{ powers = [{ name = "Zap" }] }', 'give "power"'),
        ('{ powers = [{ name = "Zap", effect = "bolt" }] }', '"points" is missing'),
        ('{ powers = [{ power = "bolt", duration = "ever" }] }', "duration: unknown value"),
        ('{ powers = [{ power = "bolt", range = "far" }] }', "range: unknown value"),
        (armed("range = [3, 6, 12]"), '"damage" is missing'),
        (armed('damage = "2d6"'), 'needs a "range"'),
        (armed('damage = "2d6", template = "small"'), 'a Blast needs a "range"'),
        (armed('damage = "2d6", range = [6, 3, 12]'), "range: expected three rising whole numbers"),
        (armed('damage = "2d6", range = [true, 3, 12]'), "range: expected three rising whole numbers"),
        (armed('damage = "lots"'), 'damage: "lots" is not damage'),
        (armed('damage = "101d6"'), "limit of 100 dice"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_character_is_refused_with_its_place_and_cause(tmp_path, table, words):
    message = refusal(tmp_path, scene(table))
    assert message.startswith('figure 1 ("a"), character')
    assert words in message

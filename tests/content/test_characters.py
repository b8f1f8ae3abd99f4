import pytest

from game.content import library
from game.content.characters import read_character
from game.content.errors import BadFileError
from game.content.gear import read_edge, read_shield, read_weapon
from game.core.dice import Damage, Die
from game.play.starting import lay_table
from game.rules.savage.character import Weapon
from game.rules.savage.stats import parry, toughness
from tests.content.writing import MAT, figure, read, refusal, write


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
    write(tmp_path, 'format = 1\nedges = ["Rich"]', "party/ann.toml")
    scenario = read(tmp_path, scene(written))
    assert scenario.recruits[0].name == "ann"
    assert scenario.warnings[0].startswith('ann.toml: the Edge "Rich" is not in the library')


def test_a_fault_in_a_character_file_names_that_file(tmp_path):
    write(tmp_path, 'attributes = { vigor = "d7" }', "ann.toml")
    with pytest.raises(BadFileError, match=r'ann\.toml: attributes, vigor: "d7" is not a Trait die'):
        read(tmp_path, scene('"ann.toml"'))


@pytest.mark.parametrize(
    ("key", "good", "bad"),
    [("rof", 3, 7), ("shots", 30, 0), ("loaded", "false", '"no"'), ("min_strength", '"d6"', '"strong"')],
)
def test_a_weapon_key_that_is_not_played_is_checked_and_warned_of(tmp_path, key, good, bad):
    place = 'figure 1 ("a"), character, weapon 1 ("Gun")'
    warnings = read(tmp_path, scene(gun(f"{key} = {good}"))).warnings
    assert warnings == (f'{place}: "{key}" has no effect in this version',)
    assert refusal(tmp_path, scene(gun(f"{key} = {bad}"))).startswith(f"{place}, {key}: ")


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
            "when: expected a list of words",
        ),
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


@pytest.mark.parametrize(
    ("shelf", "reader"),
    [
        ("characters", read_character),
        ("weapons", read_weapon),
        ("shields", read_shield),
        ("edges", read_edge),
    ],
)
def test_everything_in_the_library_reads_and_is_found_by_id_or_name(shelf, reader):
    for key, entry in library.shelf(shelf).items():
        name = reader(entry).name
        assert library.look_up(shelf, key.upper()) is library.look_up(shelf, name) is entry
        assert list(entry.notes) == []

"""The user's library files, over the shipped ones."""

import pytest

from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.rules.savage.abilities.edges import amount
from tests.content.writing import MAT, figure, hero, read, write

WHIP = '[whip]\nname = "Bull whip"\nskill = "fighting"\ndamage = "Str+d4"\n'


@pytest.fixture
def stock(home):
    (home / "library").mkdir(parents=True)
    return lambda shelf, text: write(home / "library", text, f"{shelf}.toml")


def test_every_shelf_can_be_added_to(tmp_path, stock):
    stock("weapons", WHIP)
    stock("shields", "[lid]\nparry = 3")
    stock("armor", "[pot]\narmor = 7")
    stock("powers", '[zap]\npower = "bolt"\npoints = 4')
    stock("edges", '[bane]\nname = "Bane"\ntakes = "name"\neffects = [{ on = "damage", when = ["{}"] }]')
    gear = 'weapons = ["Bull Whip"]\nshield = "lid"\nworn = ["pot"]\npowers = ["zap"]\nedges = ["Bane (Elf)"]'
    stock("characters", f"[lion_tamer]\n{gear}")
    scenario = read(tmp_path, MAT + figure(character='"Lion tamer"') + figure("b", "red", 5))
    tamer = scenario.recruits[0].character
    assert (tamer.name, tamer.weapons[0].name, tamer.shield.parry) == ("Lion tamer", "Bull whip", 3)
    assert (tamer.worn[0].armor, tamer.powers[0].points, amount(tamer, "damage", ["elf"])) == (7, 4, 1)
    (warning,) = scenario.warnings
    assert warning.startswith("characters.toml, lion_tamer: it has powers but no Power Points")


def test_an_entry_replaces_the_shipped_one_as_soon_as_it_is_written(tmp_path, stock):
    def sword():
        return read(tmp_path, MAT + figure(character='"knight"')).recruits[0].character.weapons[0].name

    assert sword() == "Long sword"
    stock("weapons", WHIP.replace("[whip]", "[Long-Sword]"))
    assert sword() == "Bull whip"
    stock("weapons", "format = 1")
    assert sword() == "Long sword"


def test_a_power_may_start_from_the_one_it_replaces_but_not_from_itself(tmp_path, stock):
    stock("powers", '[bolt]\npower = "bolt"\npoints = 2\n[a]\npower = "b"\n[b]\npower = "a"')
    (bolt,) = hero(tmp_path, 'powers = ["bolt"]')[0].powers
    assert (bolt.points, bolt.range_times) == (2, 2)
    with pytest.raises(BadFileError, match=r"powers\.toml: b, power: it is based on itself"):
        hero(tmp_path, 'powers = ["a"]')


def test_a_bad_entry_stops_only_what_uses_it(tmp_path, stock):
    path = stock("weapons", WHIP + '[flail]\nname = 3\nskill = "fighting"\ndamage = "d6"')
    assert hero(tmp_path, 'weapons = ["Bull whip", "Steel pipe"]')[0].weapons[1].name == "Steel pipe"
    with pytest.raises(BadFileError) as caught:
        hero(tmp_path, 'weapons = ["flail"]')
    assert str(caught.value) == f"{path}: flail, name: expected text in quotes, not 3"


@pytest.mark.parametrize(
    ("shelf", "character"),
    [("weapons", '{ weapons = ["whip"] }'), ("edges", '{ edges = ["Whip"] }'), ("characters", '"whip"')],
)
def test_an_unreadable_file_is_left_out_until_something_may_need_it(tmp_path, stock, shelf, character):
    path = stock(shelf, "[whip]\nname = Whip")
    for scenario in shipped_scenarios():
        (warning,) = read_scenario(scenario).warnings
        assert warning.startswith(f"{path}: line 2")
    with pytest.raises(BadFileError, match=rf"{shelf}\.toml: line 2.*not valid TOML"):
        read(tmp_path, MAT + figure(character=character))

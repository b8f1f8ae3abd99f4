from pathlib import Path

import pytest

from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.play.battle.starting import lay_table
from game.rules.savage.abilities.conditions import has
from tests.content.writing import MAT, figure, read, refusal, tiled_map

FORD = Path(__file__).parents[1] / "fixtures" / "ford.toml"
PAIR = figure("a", "blue", 1) + figure("b", "red", 5)


def piece(kind, more):
    return f'[[terrain]]\nkind = "{kind}"\n{more}\n'


def test_a_scenario_gives_its_mat_terrain_and_figures():
    scenario = read_scenario(FORD)
    setup, (archer, brute) = scenario.setup, scenario.recruits
    assert (setup.name, setup.size, scenario.warnings) == ("At the ford", (30, 20), ())
    assert [(piece.kind, piece.line) for piece in setup.terrain] == [("low_wall", ((8, 2), (8, 6)))]
    assert [(side.id, side.role, side.controller) for side in setup.sides] == [
        ("blue", "players", "person"),
        ("red", "gm", "normal"),
    ]
    assert (archer.at, archer.character.name) == ((2, 3), "Ranger")
    assert (brute.state, brute.conditions) == ({"wounds": 1}, ("shaken",))
    assert [weapon.template for weapon in brute.character.weapons] == [None, None, "medium", "cone"]


@pytest.mark.parametrize("path", shipped_scenarios(), ids=lambda path: path.stem)
def test_a_shipped_scenario_reads_without_a_warning(path):
    assert read_scenario(path).warnings == ()


def test_case_and_spaces_do_not_matter(tmp_path):
    text = FORD.read_text()
    for word in (
        "low_wall",
        "ranger",
        "shaken",
        "d10",
        "Block",
        "fighting",
        "Str+d8",
        "medium",
        "tape",
        "savage",
    ):
        text = text.replace(f'"{word}"', f'" {word.upper()} "')
    loud, plain = read(tmp_path, text.replace("strength", "Strength")), read_scenario(FORD)
    assert (loud.setup, loud.recruits) == (plain.setup, plain.recruits)


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_do_not_matter(tmp_path, line_end):
    (tmp_path / "a.toml").write_bytes(FORD.read_text().replace("\n", line_end).encode())
    assert read_scenario(tmp_path / "a.toml").setup == read_scenario(FORD).setup


def test_an_id_is_the_same_however_its_accents_are_encoded(tmp_path):
    text = MAT + figure("Zo\u00eb") + figure("b", x=2, more='leader = "zoe\u0308"')
    assert read(tmp_path, text).recruits[1].leader == "Zo\u00eb"


@pytest.mark.parametrize(
    ("part", "limit"),
    [("[[figure]]\n", "500 figures"), ("[[terrain]]\n", "50,000 wall"), ("[1.5, -2],", "200,000 points")],
)
def test_a_file_far_past_a_limit_is_refused_before_it_is_parsed(tmp_path, part, limit):
    assert f"past the limit of {limit}" in refusal(tmp_path, "not TOML\n" + part * 200_001)


def test_a_side_is_one_side_in_any_case(tmp_path):
    scenario = read(tmp_path, MAT + figure("a", "Blue", 1) + figure("b", " BLUE ", 2))
    assert [recruit.side for recruit in scenario.recruits] == ["Blue", "Blue"]


def test_a_condition_brings_those_it_implies(tmp_path):
    table = lay_table(read(tmp_path, MAT + figure(more='conditions = ["bound"]')))
    assert all(has(table, "a", condition) for condition in ("bound", "distracted", "vulnerable"))


def test_figures_without_ids_are_told_apart(tmp_path):
    twins = "".join(figure("", x=x, more='name = "Twin"') for x in (4, 5))
    recruits = read(tmp_path, MAT + figure("", x=1) + figure("", x=2) + twins + figure("TWIN", x=6)).recruits
    assert [recruit.id for recruit in recruits] == ["guard_1", "guard_2", "twin_2", "twin_3", "TWIN"]


def test_a_scenario_adds_to_its_map(tmp_path):
    wolf = ("figure", "rex", (7, 7, 1, 1), {"character": "wolf", "side": "red"})
    tiled_map(tmp_path, wolf, ("pit", "", (3, 3, 1, 1), {"depth": 2}))
    scenario = read(tmp_path, 'map = "./map.tmx"\n' + piece("wall", "line = [[5, 0], [5, 2]]") + figure())
    assert [piece.kind for piece in scenario.setup.terrain] == ["pit", "wall"]
    assert [recruit.id for recruit in scenario.recruits] == ["rex", "a"]
    assert (scenario.setup.terrain[0].depth, scenario.warnings) == (2, ())


def test_a_shipped_map_can_be_named_from_any_folder(tmp_path):
    assert read(tmp_path, 'map = "village.tmx"').setup.map == "shipped:village.tmx"


@pytest.mark.parametrize(
    ("key", "good", "bad"),
    [
        ("wealth", "true", "1"),
        ("skill_points", "15", "13"),
    ],
)
def test_an_option_that_is_not_played_is_checked_and_warned_of(tmp_path, key, good, bad):
    scenario = read(tmp_path, f"{MAT}[options]\n{key} = {good}\n")
    assert scenario.warnings == (f'options: "{key}" has no effect in this version',)
    assert refusal(tmp_path, f"{MAT}[options]\n{key} = {bad}\n").startswith(f"options, {key}: ")


@pytest.mark.parametrize(
    ("key", "good", "value"),
    [
        *((key, "true", True) for key in ("creative_combat", "pinned_rider", "encumbrance", "armor_weighs")),
        ("suppression_ammo", '"Table"', "table"),
    ],
)
def test_an_option_is_read_and_checked(tmp_path, key, good, value):
    scenario = read(tmp_path, f"{MAT}[options]\n{key} = {good}\n")
    assert (getattr(scenario.setup.options, key), scenario.warnings) == (value, ())
    assert refusal(tmp_path, f"{MAT}[options]\n{key} = 1\n").startswith(f"options, {key}: ")


@pytest.mark.parametrize(
    ("key", "good", "value", "bad"),
    [
        ("hazardous", "true", True, "2"),
        ("depth", 2.5, 2.5, -1),
        ("hardness", 8, 8, 0.5),
        ("immune", '[" Fire"]', ("fire",), "[1]"),
    ],
)
def test_a_figure_of_terrain_is_read_and_checked(tmp_path, key, good, value, bad):
    water = piece("water", f"line = [[1, 1], [2, 2]]\n{key} = {{}}")
    scenario = read(tmp_path, MAT + water.format(good))
    assert (getattr(scenario.setup.terrain[0], key), scenario.warnings) == (value, ())
    assert refusal(tmp_path, MAT + water.format(bad)).startswith(f"terrain 1, {key}: expected")


def test_a_warning_is_given_once_for_all_its_places(tmp_path):
    warnings = read(tmp_path, MAT + piece("wall", "line = [[1, 1], [2, 1]]\nopen = true") * 3).warnings
    assert warnings == ('terrain 1 and 2 more: "open" has no effect except on a door',)


def test_a_figure_may_be_hidden_and_fast(tmp_path):
    (recruit,) = read(tmp_path, MAT + figure(more='conditions = ["Hidden"]\nspeed = 120')).recruits
    assert (recruit.conditions, recruit.state["speed"]) == (("hidden",), 120)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (piece("wall", "line = [[64, 64], [128, 64]]"), "terrain 1: it lies off the map"),
        (piece("wall", "line = [[1, 1], [2, 1]]\nopen = true"), '"open" has no effect except on a door'),
        ('[[side]]\nid = "rde"\n' + PAIR, 'side 1 ("rde"): no figure is on this side'),
        (figure(), "at least two sides"),
    ],
)
def test_a_likely_slip_is_warned_of(tmp_path, text, warning):
    (found,) = read(tmp_path, MAT + text).warnings
    assert warning in found


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 1", "the file is empty"),
        ("format = 2\nhexes = true", "format: 2 is from a newer Inchwise"),
        ('name = "x"', 'give either "size"'),
        (MAT + 'map = "a.tmx"', 'give either "size"'),
        (MAT + 'ligth = "dim"', 'unknown key "ligth"; did you mean "light"?'),
        (MAT + '"a\\nb" = 1', 'unknown key "a b"'),
        (MAT + "Size = [2, 2]", '"Size" is given twice'),
        (MAT + 'light = "drak"', 'light: unknown value "drak"; did you mean "dark"?'),
        (MAT + '[[side]]\nid = "a"\ncontroller = "hrad"', 'did you mean "hard"'),
        (MAT + '[[side]]\nid = "a"\n[[side]]\nid = "A"', 'side 2 ("A"): each side needs an "id" of its own'),
        ("size = [10, nan]", "size: expected two numbers"),
        ("size = [10, 0x" + "F" * 5000 + "]", "not [10, a huge number]"),
        ("size = " + "[" * 5000, "nested too deeply"),
        (MAT + "map figures = false", "join the words of a key with _"),
        (MAT + "name = “Ford”", "line 2, column 8: not valid TOML: Invalid value; use straight quotes"),
        (MAT + "light = dim", "put words and dice in quotes"),
        ('map = "maps\\ford.tmx"', "map: holds a control character; write a path with /"),
        ('map = "C:\\Users\\me.tmx"', "write a path with /"),
        ('map = "gone.tmx"', "map: no such file"),
        (f'map = "{"x" * 1000}.tmx"', "map: no such file"),
        (MAT + '[figure]\nid = "a"', "figure: expected [[figure]] tables"),
        (MAT + '[[figure]]\nid = "a"', 'figure 1 ("a"): "side" is missing'),
        (MAT + figure(x=10), "at [10, 1] it is off the 10×10 map"),
        (MAT + figure(x=1.5), "at: expected two whole numbers"),
        (MAT + figure(x=9, character="{ size = 4 }"), "taking 2×2 cells, it is off"),
        (MAT + figure("a") + figure("b"), 'figure 2 ("b"): at [1, 1] it overlaps figure 1 ("a")'),
        (MAT + figure("a") + figure(" A", x=2), "another figure already has the id"),
        (MAT + figure(more="wounds = 1"), "wounds: 1 would Incapacitate Guard"),
        (MAT + figure(more='conditions = ["shakn"]'), 'did you mean "shaken"?'),
        (MAT + figure(more='leader = "z"'), "no figure has its leader's id"),
        (MAT + PAIR + 'leader = "a"', "is on another side"),
        (MAT + piece("pit", "area = [[0, 0], [3, 0], [3, 3], [0, 3]]") + figure(), "stands in a wall"),
        (MAT + piece("wal", "line = [[0, 0], [1, 1]]"), 'terrain 1, kind: unknown value "wal"'),
        (MAT + piece("wall", ""), 'give either "line" or "area"'),
        (MAT + piece("wall", "line = [[1, 1], [1, 1]]"), "at least 2 different points"),
        (MAT + piece("wall", "area = [[1, 1], [2, 2], [1, 1]]"), "at least 3 different points"),
        (MAT + piece("wall", "area = [[0, 0], [2, 2], [2, 0], [0, 2]]"), "crosses itself"),
        ("size = [501, 10]", "limit of 500 cells"),
        (MAT + "[[figure]]\n" * 501, "limit of 500 figures"),
        (MAT + "terrain = [" + "{}," * 50_001 + "]", "limit of 50,000"),
        (MAT + piece("wall", "line = [" + "[0,0],[1,1]," * 25_001 + "]") + "[[terrain]]", "limit of 50,000"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_bad_scenario_is_refused_with_its_place_and_cause(tmp_path, text, words):
    assert words in refusal(tmp_path, text)

"""The options that a new battle starts with, and those that a saved one keeps."""

from pathlib import Path

from msgspec.structs import replace

from game.play.battle.opening import open_scenario
from game.play.saves import saves
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.tactics.gm.overrides import ChangeOptions
from tests.support.cast import FLAMER, blue, extra, red
from tests.support.scene import Scene

# Written before a missed Cone fizzled and deviation was capped, with no option set.
OLD_SAVE = Path(__file__).parents[1] / "fixtures" / "default-options.json"
AT_ORC = (9.5, 10.5)


def miss_of(battle, weapon):
    return battle.preview(AreaAttack(weapon, AT_ORC)).area_odds.scatter.miss


def test_an_old_save_keeps_its_swinging_cones_and_uncapped_deviation():
    loaded = saves.load(OLD_SAVE)
    for battle in (loaded, saves.decode(saves.encode(loaded))):
        assert miss_of(battle, 0) is not None
        assert miss_of(battle, 1).cap is None


def test_a_scenario_has_fizzling_cones_and_capped_deviation_unless_it_says_otherwise(tmp_path):
    def options(text):
        figures = '[[figure]]\nside = "blue"\nat = [1, 1]\ncharacter = { name = "A" }\n'
        (file := tmp_path / "scene.toml").write_text(f"format = 1\nsize = [9, 9]\n{figures}{text}")
        read = open_scenario(file).setup.options
        return read.cone_miss, read.deviation_cap

    assert options("") == ("fizzle", True)
    assert options('[options]\ncone_miss = "deviate"\ndeviation_cap = false\n') == ("deviate", False)


def test_an_option_changed_in_a_battle_is_logged_and_saved():
    scene = Scene(blue("hero", (4, 10), extra(FLAMER)), red("orc", (9, 10)))
    said, _ = scene.battle.interject([ChangeOptions(replace(scene.table.options, cone_miss="deviate"))])
    assert said.text == "sets “A missed Cone or Stream” to “Deviates”."
    scene.reload()
    assert miss_of(scene.battle, 0) is not None

"""Warbands, worth and deployment."""

import pytest
from msgspec.structs import replace

from game.content.reading.bundled import MAPS
from game.content.reading.errors import BadFileError
from game.content.savage.warbands import SHIPPED, read_warband, toml_files
from game.content.scenario.figures import PlacedFigure, check_places
from game.content.scenario.scenarios import read_map_alone
from game.content.scenario.zones import cells_of
from game.core.dice.notation import Die
from game.play.savage.skirmish import DIFFICULTIES, build_skirmish, draw_foes
from game.rules.savage.character.worth import Scales
from tests.support.campaigning import CAMPAIGN_1

WARDENS, RAIDERS = (read_warband(SHIPPED / f"{name}.toml") for name in ("wardens", "raiders"))


def test_a_format_1_warband_opens():
    assert [each.name for each in read_warband(CAMPAIGN_1 / "warband.toml").members] == [
        "Captain",
        "Watchman",
        "Watchman",
    ]


def test_the_shipped_warbands_have_no_faults():
    assert [read_warband(file).warnings for file in toml_files(SHIPPED)] == [()] * 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "Nobody"', "member: list at least one figure"),
        ('member = ["orc", "ork"]', 'member 2, character: no character "ork"'),
        ('member = [{ character = "orc", count = 16 }, "orc"]', "member 2: past the limit of 16"),
        ('format = 2\nmember = ["orc"]', "newer Inchwise"),
    ],
)
def test_a_faulty_warband_names_the_place(tmp_path, text, cause):
    (file := tmp_path / "band.toml").write_text(text)
    with pytest.raises(BadFileError, match=cause):
        read_warband(file)


def test_worth_follows_the_fighting_figures():
    plain, scales = WARDENS.members[-1], Scales()
    assert scales.ratio([plain], [plain]) == pytest.approx(1)
    assert scales.ratio([plain] * 4, [plain] * 2) == pytest.approx(2, rel=0.2)
    skilled = {"traits": plain.traits | {"fighting": Die(10)}}
    for better in (skilled, {"armor": 4}, {"parry": 9}, {"wild_card": True}):
        assert scales.ratio([replace(plain, **better)], [plain]) > 1.1


@pytest.mark.parametrize("wanted", DIFFICULTIES.values())
def test_foes_are_drawn_to_the_difficulty_and_differ_with_the_seed(wanted):
    draws = [draw_foes(WARDENS, RAIDERS, wanted, seed) for seed in range(6)]
    for foes in draws:
        assert Scales().ratio(foes, WARDENS.members) == pytest.approx(wanted, rel=0.07)
        assert [foe.name for foe in foes].count("Ogre") <= 1
    assert len({tuple(foe.name for foe in foes) for foes in draws}) > 1
    assert draws[0] == draw_foes(WARDENS, RAIDERS, wanted, 0)


def test_both_sides_stand_in_their_zones_and_clear_of_each_other():
    ground = read_map_alone(MAPS / "village.tmx")
    skirmish = build_skirmish(ground, RAIDERS, RAIDERS, 1.4, "rush", 1)
    recruits = skirmish.scenario.recruits
    assert check_places([PlacedFigure(recruit, "", "") for recruit in recruits], ground.board) == []
    assert all(recruit.at in cells_of(ground.zones, recruit.side) for recruit in recruits)
    assert "fall short" in build_skirmish(ground, RAIDERS, WARDENS, 30, "rush", 1).doubt

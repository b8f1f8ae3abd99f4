import json
from pathlib import Path

import pytest

from game.content.reading.bundled import MAPS
from game.play.user.file_kinds import guess_kind

SAVE = Path(__file__).parents[1] / "fixtures" / "format1" / "mid-reaction.json"


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("map.json", json.dumps({"layers": [0] * 9000, "tilewidth": 32}), "Tiled map"),
        ("hero.JSON", '{"attributes": {}}', "Character"),
        ("hero.toml", 'name = "Al"\n[attributes]\nagility = "d8"', "Character"),
        ("band.toml", 'member = ["orc"]', "Warband"),
        ("package.json", "{}", "JSON"),
        ("pyproject.toml", "[build-system]", "TOML"),
        ("empty.toml", "", "TOML"),
        ("map.tmx", "<map/>", None),
    ],
)
def test_a_file_is_named_for_what_it_holds(tmp_path, name, text, kind):
    (tmp_path / name).write_text(text)
    assert guess_kind(tmp_path / name) == kind


def test_the_games_own_files_are_known():
    assert {guess_kind(file) for file in MAPS.glob("*.toml")} == {"Scenario"}
    assert guess_kind(MAPS / "campaigns" / "bell.toml") == "Campaign"
    assert guess_kind(SAVE) == "Save"


def test_a_file_that_cannot_be_read_is_named_for_its_suffix(tmp_path):
    assert guess_kind(tmp_path / "gone.json") == "JSON"

"""Editing a scenario with no window, and writing it back."""

import tomllib
from pathlib import Path

import pytest

from game.content.editing import figure_edits as edits
from game.content.editing.drafts import blank_draft, open_draft
from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.content.scenario.zones import cells_of
from game.core.dice.rng import Rng
from game.play.battle.sandbox import Sandbox
from game.play.battle.starting import playable
from game.play.user.own_scenarios import scenario_path, scenarios_folder, write_scenario
from game.play.user.settings import Settings
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.wounds import ApplyWounds
from game.rules.savage.state import Health

FIXTURES = Path(__file__).parent.parent / "fixtures"
PAIR = """
Size = [8, 8]
Options = { Wealth = true }
[[Figure]]
Side = "Us"
At = [1, 1]
Character = "hanne.toml"
Bennies = 7
[[Figure]]
side = "them"
at = [5, 5]
character = "ogre"
"""


@pytest.fixture
def pair(tmp_path):
    (tmp_path / "hanne.toml").write_text('name = "Hanne"\nwild_card = true')
    (file := tmp_path / "pair.toml").write_text(PAIR)
    return file


def meaning(scenario):
    return scenario.setup, scenario.recruits, scenario.description, scenario.zones


def rewritten(draft, tmp_path):
    write_scenario(draft, copy := tmp_path / "elsewhere" / "copy.toml")
    return copy


@pytest.mark.parametrize(
    "file", [*shipped_scenarios(), FIXTURES / "ford.toml", FIXTURES / "camp.toml"], ids=lambda file: file.stem
)
def test_writing_then_reading_gives_the_same_scenario(file, tmp_path):
    assert meaning(read_scenario(rewritten(open_draft(file), tmp_path))) == meaning(read_scenario(file))


def test_keys_that_no_edit_touches_are_kept_and_character_files_still_found(pair, tmp_path):
    copy = rewritten(edits.move(open_draft(pair), ["hanne"], (1, 0)), tmp_path)
    hanne = read_scenario(copy).recruits[0]
    assert (hanne.name, hanne.at, hanne.state["bennies"]) == ("Hanne", (2, 1), 7)
    assert tomllib.loads(copy.read_text())["Options"] == {"Wealth": True}


def test_a_maps_own_figures_are_taken_over_and_its_zones_deployed_in(tmp_path):
    (file := tmp_path / "camp.tmx").write_text(
        """
<map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="10" tileheight="10">
<objectgroup id="1" name="things">
<object id="1" name="boss" type="figure" x="10" y="10" width="10" height="10"><properties>
<property name="side" value="red"/><property name="character" value="orc"/></properties></object>
<object id="2" type="zone" x="60" y="60" width="10" height="10"><properties>
<property name="side" value="Red"/></properties></object>
</objectgroup></map>""".strip()
    )
    copy = rewritten(edits.deploy(open_draft(file), "red"), tmp_path)
    assert [(one.id, one.at) for one in read_scenario(copy).recruits] == [("boss", (6, 6))]


def test_stock_warbands_deploy_in_a_scenarios_zones(tmp_path):
    draft = blank_draft().changed(zone=[{"side": "red", "area": [[0, 0], [5, 0], [5, 1], [0, 1]]}])
    recruits = playable(read_scenario(rewritten(draft, tmp_path))).recruits
    assert {one.at for one in recruits if one.side == "red"} == {(x, 0) for x in range(5)}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[[zone]]\nside = "a"', 'zone 1: "area" is missing'),
        ('[[zone]]\nside = "a"\narea = [[0, 0], [1, 1]]', "zone 1, area: needs at least 3"),
        ('token = "face"', r'token: \[tokens\] has no "face"'),
        ('token = "face"\n[tokens]\nface = "base64:é"', "tokens, face: expected"),
        ('token = "face"\n[tokens]\nface = 3', "tokens, face: expected"),
    ],
)
def test_a_bad_zone_or_token_is_refused_by_its_place(pair, text, said):
    pair.write_text(PAIR + text)
    with pytest.raises(BadFileError, match=said):
        read_scenario(pair)


def test_a_rider_and_its_mount_are_moved_and_copied_together_and_part_when_one_is_deleted():
    draft = open_draft(next(file for file in shipped_scenarios() if file.stem == "riders"))
    draft = edits.duplicate(edits.move(draft, ["lancer"], (-1, 0)), ["horse"])
    assert (draft.recruit("lancer_2").rides, draft.recruit("horse_2").leader) == ("horse_2", "lancer_2")
    afoot = edits.delete(draft, ["horse"]).recruit("lancer")
    assert (afoot.rides, afoot.at) == (None, (3, 8))
    assert edits.delete(draft, ["lancer"]).recruit("horse").leader is None


def test_a_title_cannot_name_another_folder():
    assert scenario_path("../../up").parent == scenarios_folder()


def test_what_is_rolled_outlasts_edits_and_is_undone_and_never_saved(pair):
    sandbox = Sandbox(open_draft(pair), Settings(), Rng(1))

    def wounds():
        return sandbox.match.battle.table.world.get("hanne", Health).wounds

    sandbox.override(
        [ApplyWounds(Blow("ogre", "hanne", sandbox.draft.recruit("ogre").character.weapons[0]), 2)]
    )
    assert (wounds(), sandbox.unsaved) == (2, False)
    sandbox.edit(edits.move(sandbox.draft, ["hanne"], (1, 0)))
    sandbox.save("Tried")
    assert (wounds(), read_scenario(sandbox.file).recruits[0].state.get("wounds", 0)) == (2, 0)
    assert sandbox.match.battle.table.events
    sandbox.edit(edits.delete(sandbox.draft, ["hanne"]))
    assert not any(
        event.tell(sandbox.match.battle.table.world) for event in sandbox.match.battle.table.events
    )
    for expected in (2, 2, 2, 0):
        sandbox.undo()
        assert wounds() == expected


def test_a_scene_is_still_saved_when_a_character_file_has_gone(pair):
    sandbox = Sandbox(open_draft(pair), Settings(), Rng(1))
    (pair.parent / "hanne.toml").unlink()
    sandbox.save("Kept")
    assert len(tomllib.loads(sandbox.file.read_text())["Figure"]) == 2


def test_a_sides_own_zone_takes_the_place_of_the_maps(tmp_path):
    (file := tmp_path / "moved.toml").write_text(
        'map = "village.tmx"\n[[zone]]\nside = "Blue"\narea = [[0, 0], [2, 0], [2, 1], [0, 1]]'
    )
    zones = read_scenario(file).zones
    assert (cells_of(zones, "blue"), len(cells_of(zones, "red"))) == ({(0, 0), (1, 0)}, 24)

"""Choosing who is the GM, when people play both sides."""

from game.content.editing.drafts import open_draft
from game.play.battle.starting import with_controllers

SCENE = """size = [10, 8]
figure = [
  { side = "blue", at = [1, 3], character = "knight" },
  { side = "red", at = [8, 4], character = "orc_chief" },
]"""


def test_the_second_person_may_choose_to_be_the_gm(player, tmp_path):
    (file := tmp_path / "lair.toml").write_text(SCENE)
    player.drop(file)
    player.press("person", which=1)
    player.press("role:gm", which=1)
    player.press("start")
    assert [side.role for side in player.battle.table.setup.sides] == ["players", "gm"]


def test_editing_a_scene_chooses_no_role_for_it(tmp_path):
    (file := tmp_path / "lair.toml").write_text(SCENE)
    setup = with_controllers(open_draft(file).scenario.setup, {"red": "person"})
    assert [side.role for side in setup.sides] == ["players", "players"]

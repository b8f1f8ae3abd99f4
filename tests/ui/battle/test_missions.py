"""Writing a mission on the GM's table, and playing it, with only the mouse and keys."""

import pygame
import pytest

from game.content.scenario.objectives import KINDS
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.rules.tactics.fog.knowledge import Knowledge
from game.ui.dialogs.briefing import Briefing
from game.ui.dialogs.victory import Victory
from game.ui.panels.objectives import rows_of
from tests.support.cast import blue, red
from tests.support.scene import Scene
from tests.ui.editor.test_gm_table import Gm

FERRY = """
size = [14, 8]
briefing = "The ferry <b>waits</b>."
objective = [{ kind = "escape", side = "blue", place = "the ferry", area = [[4, 0], [5, 0], [5, 8], [4, 8]] }]
figure = [
  { id = "ann", side = "blue", at = [1, 3], character = "adventurer" },
  { side = "red", at = [12, 4], character = { name = "Post", pace = 0 } },
]
"""


@pytest.fixture
def gm():
    gm = Gm()
    gm.press("gm_table")
    gm.put("listing:Knight", 3, 3)
    gm.press("side:red")
    gm.put("listing:Orc", 10, 3)
    gm.put("listing:Orc", 10, 5)
    return gm


def test_a_mission_opens_with_its_briefing_and_ends_with_its_verdict(tmp_path):
    (file := tmp_path / "ferry.toml").write_text(FERRY)
    player = Gm()
    player.reads_briefings = True
    player.drop(file)
    player.press("start")
    assert isinstance(player.dialog, Briefing)
    player.press("close")
    player.press("objective:0")
    player.press("close")
    player.click(player.cell(4, 3))
    player.send()
    assert isinstance(player.dialog, Victory)
    assert player.dialog.why.startswith("Blue got 1 away by the ferry.")
    assert "Met: Get 1 of your figures out by the ferry" in player.labels
    assert "camp" not in player.ids  # nobody is left on the field


def test_under_fog_only_a_sides_own_reinforcements_are_listed():
    late = (blue("cat", (5, 5), arrives=3), red("imp", (6, 6), arrives=4))
    table = Scene(blue("ann", (0, 0)), red("orc", (9, 9)), *late).table
    assert [row.side for row in rows_of(Knowledge(table, "blue"))] == ["blue", "red"]
    table = Scene(blue("ann", (0, 0)), red("orc", (9, 9)), *late, fog=True).table
    assert [row.text for row in rows_of(Knowledge(table, "blue"))] == ["1 reinforcement in round 3"]


def test_objectives_and_arrivals_are_set_on_the_gms_table_and_saved(gm):
    gm.click(gm.cell(10, 5))
    gm.press("arrives:more")
    gm.press("tool:mission")
    gm.fill("briefing", "Dusk.")
    gm.press("add_objective:hold")
    gm.stroke((6.5, 6.5), (7.5, 6.5))
    gm.press("rounds:more")
    gm.fill("place", "the well")
    gm.press("side:blue")
    gm.press("add_objective:defeat")
    gm.click(gm.cell(10, 5))
    saved = read_scenario(gm.save_as("Well"))
    hold, defeat = saved.setup.objectives
    assert (hold.side, hold.text, hold.cells) == ("red", "Hold the well for 4 rounds", ((6, 6), (7, 6)))
    assert (defeat.figures, saved.setup.briefing) == (("orc", "orc_2"), "Dusk.")
    assert [one.arrives for one in saved.recruits] == [1, 1, 2]


def test_deleting_a_figure_takes_it_out_of_the_objectives(gm):
    for id in ("tool:mission", "side:blue", "add_objective:defeat"):
        gm.press(id)
    gm.click(gm.cell(10, 5))
    gm.press("tool:figures")
    for cell, aims in (((10, 3), ["Defeat Orc"]), ((10, 5), [])):
        gm.click(gm.cell(*cell))
        gm.key(pygame.K_DELETE)
        assert [objective.text for objective in gm.scenario.setup.objectives] == aims


def test_there_are_eight_scenarios_on_six_maps_with_every_kind_of_objective_reinforcements_and_fog():
    shipped = [read_scenario(file) for file in shipped_scenarios()]
    assert len(shipped) >= 8
    assert len({each.setup.map for each in shipped}) >= 6
    assert {objective.kind for each in shipped for objective in each.setup.objectives} == set(KINDS)
    assert any(recruit.arrives > 1 for each in shipped for recruit in each.recruits)
    assert any(each.setup.options.fog for each in shipped)


def test_the_panel_has_room_for_the_most_sides_and_objectives(player):
    sides, objectives = ["add_side"] * 4, ["add_objective:escape"] * 4
    for id in ("new_battle", "scenario:village", "edit", "tool:sides", *sides, "tool:mission", *objectives):
        player.press(id)
    assert not player.spot("add_objective:escape").click
    assert player.spot("remove_objective").rect.bottom < player.spot("map").rect.bottom

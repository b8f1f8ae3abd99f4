import pytest

from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario
from game.play.battle.starting import lay_table, playable, with_controllers
from game.play.simulation.batch_battles import Ending, simulate
from game.rules.savage.state import Initiative
from game.rules.savage.turn.bennies import own_bennies, pool_bennies
from tests.content.writing import MAT, figure, read, tiled_map
from tests.play.formats import FORMAT_1


def test_the_same_seed_gives_the_same_battles_and_another_gives_others():
    scenario = read_scenario(FORMAT_1 / "scenario.toml")
    rush = {side.id: "rush" for side in scenario.setup.sides}
    first, fewer, other = (list(simulate(scenario, n, seed, rush)) for n, seed in ((8, 7), (5, 7), (8, 8)))
    assert first[:5] == fewer
    assert first != other
    assert len(set(first)) > 1


def test_sides_that_cannot_meet_draw_at_the_round_limit(tmp_path):
    wall = '[options]\nmax_rounds = 3\n[[terrain]]\nkind = "wall"\nline = [[5, 0], [5, 10]]\n'
    scenario = read(tmp_path, MAT + wall + figure("a", "blue", 1) + figure("b", "red", 8))
    assert list(simulate(scenario, 1, 0, {})) == [Ending(None, 3)]


def test_two_people_are_both_players(tmp_path):
    setup = read(tmp_path, MAT + figure("a", "watch", 1) + figure("b", "gang", 8)).setup
    assert [side.role for side in with_controllers(setup, {}).sides] == ["players", "gm"]
    assert [side.role for side in with_controllers(setup, {"gang": "person"}).sides] == ["players", "players"]


LAIR = """size = [12, 8]
side = [{ id = "party" }, { id = "lair", controller = "person", role = "gm" }]
figure = [
  { id = "hero", side = "party", at = [1, 1], character = "knight" },
  { id = "boss", side = "lair", at = [8, 1], character = "orc_chief" },
  { id = "minion", side = "lair", at = [8, 5], character = "goblin" },
]"""


def test_a_person_who_runs_the_gms_side_has_its_bennies_pool_and_cards(tmp_path):
    table = lay_table(read(tmp_path, LAIR))
    assert (own_bennies(table, "boss"), pool_bennies(table, "minion")) == (2, 1)
    assert table.world.get("boss", Initiative) != table.world.get("minion", Initiative)


def test_one_side_alone_cannot_be_played(tmp_path):
    with pytest.raises(BadFileError, match="at least two sides"):
        playable(read(tmp_path, MAT + figure("a", "blue", 1)))


def test_an_empty_mat_gets_two_warbands_clear_of_its_pits(tmp_path):
    pit = '[[terrain]]\nkind = "pit"\narea = [[0, 0], [2, 0], [2, 10], [0, 10]]\n'
    recruits = playable(read(tmp_path, MAT + pit)).recruits
    assert len({recruit.at for recruit in recruits}) == len({recruit.id for recruit in recruits}) == 9
    assert all((2 <= r.at[0] < 5) if r.side == "blue" else r.at[0] > 5 for r in recruits)


def test_a_mat_too_small_for_two_warbands_is_refused(tmp_path):
    with pytest.raises(BadFileError, match="no room"):
        playable(read(tmp_path, "size = [2, 1]"))


@pytest.mark.parametrize("sides", [("Blue", "Red"), ("heroes", "monsters"), ("heroes", "red")])
def test_warbands_deploy_in_the_maps_zones(tmp_path, sides):
    zones = [("zone", "", (0, y, 10, 1), {"side": side}) for y, side in zip((0, 9), sides, strict=True)]
    recruits = playable(read_scenario(tiled_map(tmp_path, *zones))).recruits
    assert {(recruit.side, recruit.at[1]) for recruit in recruits} == {("blue", 0), ("red", 9)}

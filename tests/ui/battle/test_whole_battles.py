"""From the menu to the victory screen, by mouse and keys alone."""

from game.engine.events import Rolled
from game.ui.dialogs.victory import Victory
from game.ui.menus.picker import Picker
from tests.ui.player import Player


def play_to_the_end(player):
    """Returns the sides that were asked anything."""
    asked = set()
    for _ in range(2000):
        if player.dialog:
            return asked
        asked.add(player.battle.pending.side)
        player.play_a_step()
    raise AssertionError("the battle did not end")


def make_animation_instant(player):
    for id in ("settings", "speed:0.0", "done"):
        player.press(id)


def test_a_new_user_plays_the_first_scenario_against_the_computer(player):
    make_animation_instant(player)
    player.press("new_battle")
    player.press("start")

    assert play_to_the_end(player) == {"blue"}
    assert isinstance(player.dialog, Victory)
    table = player.battle.table
    assert player.log[-1] == f"Victory: {table.setup.side(player.battle.outcome.winner).name}"
    details = "\n".join(line.detail for line in player.scene.animator.log)
    dice = [str(die) for event in table.events if isinstance(event, Rolled) for die in event.dice]
    assert len(dice) > 20
    assert all(die in details for die in dice)

    player.press("another")
    assert isinstance(player.scene, Picker)


def test_two_friends_play_at_one_screen_and_both_are_players(tmp_path):
    (file := tmp_path / "duel.toml").write_text(
        """size = [10, 8]
        figure = [
          { side = "blue", at = [1, 3], character = "knight" },
          { side = "red", at = [8, 4], character = "orc_chief" },
          { side = "red", at = [8, 2], character = "goblin" },
        ]"""
    )
    player = Player()
    player.drop(file)
    player.press("person", which=1)
    player.press("start")

    assert [side.role for side in player.battle.table.setup.sides] == ["players", "players"]
    assert play_to_the_end(player) == {"blue", "red"}
    assert isinstance(player.dialog, Victory)

    player.press("again")
    assert (player.dialog, player.battle.table.clock.round) == (None, 1)

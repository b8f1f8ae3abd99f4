import pytest

from tests.ui.player import Player

YARD = """
format = 1
name = "Practice"
size = [24, 14]

[[terrain]]
kind = "wall"
line = [[20, 0], [20, 14]]

[[terrain]]
kind = "low_wall"
line = [[12, 1], [12, 4]]

[[terrain]]
kind = "door"
line = [[2, 6], [2, 7]]

[[figure]]
id = "hero"
side = "blue"
at = [2, 6]
[figure.character]
name = "Hero"
wild_card = true
pace = 6
skills = { shooting = "d8", fighting = "d8", athletics = "d6" }
weapons = [
  { name = "Pistol", skill = "shooting", damage = "2d6", range = [6, 12, 24] },
  { name = "Grenade", skill = "athletics", damage = "3d6", range = [5, 10, 20], template = "medium" },
  { name = "Flamer", skill = "shooting", damage = "3d6", template = "cone" },
]

[[figure]]
id = "covered"
side = "red"
at = [12, 2]
character = { name = "<b>Covered</b> %{x}", toughness = 90, pace = 0 }

[[figure]]
id = "open"
side = "red"
at = [9, 10]
character = { name = "Open", toughness = 90, pace = 0 }

[[figure]]
id = "walled"
side = "red"
at = [22, 6]
character = { name = "Walled", toughness = 90, pace = 0 }
"""


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def practice(player, tmp_path):
    """Hero's turn, against three foes that can neither move nor be hurt."""
    (file := tmp_path / "practice.toml").write_text(YARD)
    player.drop(file)
    player.press("start")
    while player.battle.pending.options:
        player.answer(player.battle.pending.options[-1])
    return player

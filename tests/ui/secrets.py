"""A small keep, in which a lurker can be put anywhere."""

import pygame

from tests.ui.player import Player

KEEP = """
format = 1
name = "Keep"
size = [18, 10]
light = "{light}"
options = {{ fog = {fog} }}
side = [{{ id = "blue", controller = "person" }}, {{ id = "red", controller = "{red}" }}]
terrain = [
  {{ kind = "wall", line = [[10, 0], [10, 4]] }},
  {{ kind = "door", line = [[10, 4], [10, 5]] }},
  {{ kind = "wall", line = [[10, 5], [10, 10]] }},
  {{ kind = "brush", area = [[6, 0], [9, 0], [9, 10], [6, 10]] }},
]

[[figure]]
id = "hero"
side = "blue"
at = [4, 4]
[figure.character]
name = "Hero"
wild_card = true
skills = {{ shooting = "d8", fighting = "d8", athletics = "d6" }}
weapons = [
  {{ name = "Pistol", skill = "shooting", damage = "2d6", range = [6, 12, 24] }},
  {{ name = "Grenade", skill = "athletics", damage = "3d6", range = [5, 10, 20], template = "medium" }},
]

[[figure]]
id = "guard"
side = "red"
at = [2, 8]
character = {{ name = "Guard", toughness = 90, pace = 0 }}

[[figure]]
id = "lurker"
side = "red"
at = {at}
conditions = {conditions}
character = {{ name = "{name}", toughness = {toughness}, pace = {pace} }}
"""


def at_the_keep(
    folder, at, fog=False, hidden=False, red="rush", light="day", name="Lurker", toughness=90, pace=0
):
    player, file = Player(), folder / "keep.toml"
    player.surface = pygame.Surface(player.surface.size)
    for side in ("blue", "red"):
        player.window.settings.set_policy(side, "redraw", "never")
    words = {"fog": str(fog).lower(), "conditions": ["hidden"] * hidden, "at": list(at)}
    file.write_text(KEEP.format(**words, red=red, light=light, name=name, toughness=toughness, pace=pace))
    player.drop(file)
    player.press("start")
    return player


def screen_of(player):
    """Every pixel, and all that can be read."""
    return pygame.image.tobytes(player.surface, "RGB"), player.labels, player.scene.animator.log

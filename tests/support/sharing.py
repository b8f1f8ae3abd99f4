"""A user's own map, characters and library, and a scene that uses them all."""

from game.content.library import library
from tests.support.own_maps import write_map

SCENE = """
name = "Raid"
map = "maps/keep.tmx"
figure = [
  { id = "by_id", side = "blue", at = [3, 3], character = "hero" },
  { id = "by_path", side = "blue", at = [4, 3], character = "squire.toml" },
  { id = "inline", side = "red", at = [5, 5], character = { weapons = ["trunk"], edges = ["Mossy"] } },
  { id = "rearmed", side = "red", at = [7, 5], character = "knight" },
  { id = "shipped", side = "red", at = [9, 5], character = "goblin" },
]
"""


def furnish(documents, strength):
    """Users of another `strength` have other things under all the same ids and paths."""
    write_map(documents, ["0" * strength + "2" + "0" * (11 - strength)])
    (documents / "squire.toml").write_text(f'name = "Squire"\npace = {strength}\nweapons = ["trunk"]')
    library.characters_folder().mkdir(parents=True, exist_ok=True)
    (library.characters_folder() / "hero.toml").write_text(
        f'name = "Hero"\nparry = {strength}\nweapons = ["trunk", "knife"]\nworn = ["bark"]\nshield = "lid"\n'
        'edges = ["Mossy", "Arcane Background (Magic)"]\npowers = ["bolt", "spark"]'
    )
    weapon = f'skill = "fighting"\ndamage = "Str+d6"\nap = {strength}'
    shelves = {
        "weapons": f'[trunk]\nname = "Trunk"\n{weapon}\n[long_sword]\nname = "Long sword"\n{weapon}',
        "armor": f'[bark]\nname = "Bark"\narmor = {strength}',
        "shields": f'[lid]\nname = "Lid"\nparry = {strength}',
        "edges": f'[mossy]\nname = "Mossy"\neffects = [{{ on = "toughness", value = {strength} }}]',
        "powers": f'[bolt]\npower = "bolt"\npoints = {strength}\n[spark]\npower = "burst"\nname = "Spark"',
    }
    for shelf, text in shelves.items():
        library.own_path(shelf).write_text(text)
    (documents / "scene.toml").write_text(SCENE)
    return documents / "scene.toml"

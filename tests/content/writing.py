"""Small files for tests to read."""

import pytest

from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import open_toml
from game.content.savage.characters import read_character
from game.content.scenario.scenarios import read_scenario

MAT = "size = [10, 10]\n"


def figure(who="a", side="blue", x=1, character='{ name = "Guard" }', more=""):
    return f'[[figure]]\nid = "{who}"\nside = "{side}"\nat = [{x}, 1]\ncharacter = {character}\n{more}\n'


def write(folder, text, name="scene.toml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def read(folder, text):
    return read_scenario(write(folder, text))


def hero(folder, text):
    """A character file's character, and its warnings."""
    entry = open_toml(write(folder, text, "hero.toml"))
    return read_character(entry), list(entry.warnings)


def refusal(folder, text):
    """The place and the cause, once the message is seen to be one line that names the file."""
    with pytest.raises(BadFileError) as caught:
        read(folder, text)
    file, _, rest = str(caught.value).partition(": ")
    assert file == str(folder / "scene.toml")
    assert rest.isprintable()
    return rest


def tiled_map(folder, *objects):
    """Ten inches square. Each object is its class, its name, its box in inches and its properties."""
    text = '<map orientation="orthogonal" width="10" height="10" tilewidth="1" tileheight="1"><objectgroup>'
    for number, (kind, name, (x, y, width, height), properties) in enumerate(objects, 1):
        text += f'<object id="{number}" type="{kind}" name="{name}" x="{x}" y="{y}"'
        text += f' width="{width}" height="{height}"><properties>'
        text += "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
        text += "</properties></object>"
    return write(folder, text + "</objectgroup></map>", "map.tmx")

"""A save whose map has been spoiled since still opens, and every command says that its art is lost."""

from pathlib import Path

import pygame
import pytest

from game.engine.battle import Battle
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table, playable
from game.play.saves import saves

MAP = """<map orientation="orthogonal" width="12" height="8" tilewidth="16" tileheight="16">
<imagelayer id="1" name="Art"><image source="art.png" width="192" height="128"/></imagelayer>
<objectgroup id="2" name="Things"/></map>"""
SPOILINGS = {
    "map gone": lambda: Path("field.tmx").unlink(),
    "map cut short": lambda: Path("field.tmx").write_text(MAP[:100]),
    "map resized": lambda: Path("field.tmx").write_text(MAP.replace('"12"', '"13"')),
    "image gone": lambda: Path("art.png").unlink(),
    "image cut short": lambda: Path("art.png").write_bytes(Path("art.png").read_bytes()[:60]),
}


@pytest.fixture
def field(terminal):
    pygame.image.save(pygame.Surface((192, 128)), "art.png")
    Path("field.tmx").write_text(MAP)
    return Path("field.tmx").resolve()


@pytest.mark.parametrize("spoil", SPOILINGS.values(), ids=SPOILINGS)
def test_each_command_warns_of_a_plain_mat(terminal, field, spoil):
    saves.save(Battle(lay_table(playable(open_scenario(field)))), Path("fight.json"))
    assert terminal.json("check fight.json")["warnings"] == []
    spoil()
    for line in (
        "check fight.json",
        "render fight.json -o a.png",
        "print fight.json -o a.pdf --no-templates",
    ):
        (warning,) = terminal.json(line)["warnings"]
        assert "a plain mat is used" in warning
    assert "warning: " in terminal.text("render fight.json -o a.png")


def test_check_says_how_to_give_an_unmarked_map_its_walls(terminal, field):
    assert "mark its tiles or layers" in terminal.text("check field.tmx")
    assert "mark its tiles or layers" not in terminal.text("check yard.tmx")

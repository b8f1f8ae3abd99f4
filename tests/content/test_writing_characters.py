import pygame
import pytest
from msgspec.structs import replace

from game.content.library import library
from game.content.library.character_lookup import find_character
from game.content.library.tokens import as_token
from game.content.reading.toml_table import open_toml
from game.content.savage.character_writing import character_toml
from game.content.savage.characters import read_character
from game.core.dice.notation import Die
from game.model.temperament import Temperament
from game.rules.savage.character.sheet import Edge, Effect


def reopened(tmp_path, character):
    (tmp_path / "one.toml").write_text(character_toml(character), encoding="utf-8")
    return open_toml(tmp_path / "one.toml")


@pytest.mark.parametrize("word", library.shipped("characters"))
def test_a_shipped_character_reads_back_equal(tmp_path, word):
    character = find_character(word, tmp_path, "")
    assert read_character(reopened(tmp_path, character)) == character


def test_what_no_library_holds_is_written_out(tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "face.png")
    mage = find_character("mage", tmp_path, "")
    odd = replace(
        mage,
        name='竜 "<b>" \\ [x]',
        miniature=as_token((tmp_path / "face.png").read_bytes()),
        edges=(Edge("Shy (Minor)"), Edge("Luck", "More.", (Effect("bennies", 3),)), *mage.edges),
        weapons=(replace(mage.weapons[0], ap=3, weight=0.5), replace(mage.weapons[0], name="Rod")),
        off_hand=1,
        running=8,
        powers=(replace(mage.powers[0], duration=None, limitation="touch"),),
        temperament=Temperament(caution=2.5),
        notes=("One.", '"""two"""'),
        advances=5,
        taken_this_rank=("attribute",),
        maximums={"agility": Die(12, 1)},
    )
    assert read_character(reopened(tmp_path, odd)) == odd

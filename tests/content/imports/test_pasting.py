"""However a block is wrapped or bulleted it reads the same, and damage never ends in a traceback."""

import contextlib
import random
import re
import textwrap

import pytest

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.savage.characters import read_character
from game.content.savage.imports.export import stat_block
from game.content.savage.imports.importing import import_text
from tests.support.sheets import block, in_a_fight, one, sample

FILES = ("toll-captain.txt", "fen-lurker.txt", "hedge-witch.txt")
BLOCKS = [*(sample(name).strip() for name in FILES), *sample("bestiary.txt").strip().split("\n\n")]
SHIPPED = {key: read_character(entry) for key, entry in library.shipped("characters").items()}


def fights(text):
    return [in_a_fight(each.character) for each in import_text(text)]


def repasted(text, rng):
    text = re.sub("[•\x84]", rng.choice(["•", "@", "\x84", "\uf0a7", "▪"]), text)
    text = re.sub(r"[–−](?=[0-9])", rng.choice("-–−"), text)
    pieces = rng.choice([[" ".join(text.split("\n"))], text.split("\n")])
    width = rng.choice([rng.randint(22, 90), 9999])
    return "\n".join(line for piece in pieces for line in textwrap.wrap(piece, width))


@pytest.mark.parametrize("number", range(len(BLOCKS)))
def test_wrapping_and_bullets_change_nothing(number):
    expected, rng = fights(BLOCKS[number]), random.Random(number)
    for _ in range(25):
        text = repasted(BLOCKS[number], rng)
        assert fights(text) == expected, text


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\n17\n\n"])
def test_blocks_in_any_order_read_as_they_do_alone(between):
    rng = random.Random(between)
    for _ in range(10):
        chosen = rng.sample(BLOCKS, 3)
        assert fights(between.join(chosen)) == [fights(each)[0] for each in chosen], between.join(chosen)


def test_a_wrapped_page_reads_as_its_blocks_do():
    rng = random.Random(0)
    for _ in range(30):
        chosen = rng.sample(BLOCKS, 3)
        text = "\n".join(repasted(each, rng) for each in chosen)
        assert fights(text) == [fights(each)[0] for each in chosen], text


def test_damage_gives_a_character_or_a_message():
    rng, read = random.Random(1), 0
    for _ in range(200):
        text = rng.choice(BLOCKS)
        for _ in range(rng.randint(1, 5)):
            start, other = rng.randrange(len(text) + 1), rng.choice(BLOCKS)
            stray = rng.choice([*"():,;•\n\0-/9", "999", "", other[rng.randrange(len(other)) :][:30]])
            text = text[:start] + stray + text[start + rng.choice([0, 1, 12]) :]
        with contextlib.suppress(BadFileError):
            read += all(stat_block(each.character) for each in import_text(text))
    assert read > 100


@pytest.mark.parametrize("key", SHIPPED)
def test_export_then_import_gives_the_same_fighter(key):
    imported = one(stat_block(SHIPPED[key]))
    assert in_a_fight(imported.character) == in_a_fight(SHIPPED[key])
    assert (imported.character.temperament, imported.kept, imported.warnings) == (
        SHIPPED[key].temperament,
        (),
        (),
    )


def test_the_whole_library_goes_through_one_paste():
    assert fights("\n".join(map(stat_block, SHIPPED.values()))) == [*map(in_a_fight, SHIPPED.values())]


def test_every_library_weapon_survives_export():
    for key in library.shipped("weapons"):
        armed = one(block(f"Gear: {key}")).character
        assert one(stat_block(armed)).character.weapons == armed.weapons != ()


@pytest.mark.parametrize("text", BLOCKS, ids=range(len(BLOCKS)))
def test_an_import_survives_export(text):
    assert fights(stat_block(one(text).character)) == fights(text)


@pytest.mark.parametrize(
    "name", ["W Smith", "Meg (Wild Card)", "[red]x[/red]", "meg", "7", "Gear: Head", "ميغ"]
)
def test_an_awkward_name_survives_export(name):
    character = one(block(head=f"Name: {name}")).character
    assert (character.name, character.wild_card) == (name, False)
    assert fights(stat_block(character)) == [in_a_fight(character)]


def test_a_page_number_is_dropped():
    text = block("Special Abilities:\n• Keen Nose: Smells blood.\n142\n• Size\n2")
    assert (one(text).kept, one(text).character.size) == (("Keen Nose: Smells blood.",), 2)


def test_a_hindrance_that_the_library_lacks_is_exported_as_one():
    text = stat_block(one(block("Hindrances: Mulish\nEdges: Hedge Lore")).character)
    assert "Hindrances: Mulish\nEdges: Hedge Lore\n" in text

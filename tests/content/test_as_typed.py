"""Every kind of file reads the same however it was typed or saved."""

import re
from itertools import cycle

import pytest

from game.content.editing.drafts import open_draft
from game.content.reading.toml_table import open_toml
from game.content.savage.campaigns import read_campaign
from game.content.savage.characters import read_character
from game.content.savage.warbands import read_warband
from game.content.scenario.scenarios import read_scenario
from game.play.user.own_scenarios import write_scenario
from tests.support.damage import lay_samples

WORDS = "kind|controller|role|light|diagonals|template|temperament|layer|tileset|side|leader|character"
MORE = "skill|map|of|file|figures|conditions|weapons"


def values(keys, change):
    pattern = rf'\b((?:{keys}) = \[?")([^"]+)'
    return lambda text: re.sub(pattern, lambda found: found[1] + change(found[2]), text)


def uneven_headings(text):
    cases = cycle([str.upper, str.lower, str.title])
    return re.sub(r"^\[.*\]$", lambda found: next(cases)(found[0]), text, flags=re.M)


STYLES = {
    "headings": uneven_headings,
    "flags": lambda text: text.replace("= true", "= True").replace("= false", "= FALSE"),
    "pasted": lambda text: re.sub(r"^(\w+) = ", "\u200b\\1\u00a0=\u00a0", text, flags=re.M),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "keys": lambda text: re.sub(r"\w+ = |^\[.*\]$", lambda found: found[0].title(), text, flags=re.M),
    "capitals": values(f"{WORDS}|{MORE}", str.upper),
    "spaces": values(f"{WORDS}|{MORE}|id|name|place|label", lambda word: f" {word}  "),
    "backslashes": lambda text: re.sub(r"/(?=\w+(\.t|/))", r"\\\\", text),
    "shorthand": lambda text: text.replace("[12, 24, 48]", '"12/24/48"').replace("Str+d", "Str + d"),
}


def scene(scenario):
    return scenario.setup, scenario.recruits, [zone.cells for zone in scenario.zones], scenario.pins


def edited(path):
    write_scenario(open_draft(path), copy := path.with_name("edited.toml"))
    return scene(read_scenario(copy))


def campaign(path):
    read = read_campaign(path)
    return read.party, read.ending, [(each.foes, each.hours, each.scenario.recruits) for each in read.fights]


READERS = [
    ("mission.toml", lambda path: scene(read_scenario(path))),
    ("mission.toml", edited),
    ("character.toml", lambda path: read_character(open_toml(path))),
    ("campaign1/warband.toml", lambda path: read_warband(path).members),
    ("campaign1/campaign.toml", campaign),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    lay_samples(folder := tmp_path_factory.mktemp("samples"))
    return folder


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("sample", "read"), READERS)
def test_a_file_as_typed_reads_as_a_clean_one(folder, sample, read, style):
    clean = folder / sample
    typed = STYLES[style](clean.read_text(encoding="utf-8"))
    (file := clean.with_name("typed.toml")).write_bytes(typed if isinstance(typed, bytes) else typed.encode())
    assert read(file) == read(clean)


@pytest.mark.parametrize("quote", ['"""', "'''"])
def test_a_text_is_left_as_it_was_typed(tmp_path, quote):
    story = 'True\u00a0grit, "FALSE" # hope\n[[FIGURE]]\nit\'s True'
    typed = f"# Bob's\n[[figure]]\nname = 'True'\nstory = {quote}{story}{quote}\n[[Figure]]\nmount = True"
    (file := tmp_path / "typed.toml").write_text(typed, encoding="utf-8")
    assert open_toml(file).raw("figure") == [{"name": "True", "story": story}, {"mount": True}]

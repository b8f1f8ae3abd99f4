"""Any valid file reads back as what was written, and any damaged one is read or refused with its place."""

import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.library.character_lookup import format_of, read_rules, read_under
from game.content.reading.bundled import miniatures
from game.content.reading.errors import BadFileError
from game.content.reading.structs import keys_of, read_struct, write_struct
from game.content.reading.toml_table import parse_toml
from game.content.saga.gear import weapon_fault
from game.content.savage.builds import read_build
from game.content.savage.campaigns import campaign_from
from game.content.savage.characters import read_character
from game.content.savage.warbands import MemberTable, warband_from
from game.content.scenario.figures import FigureTable
from game.content.scenario.markings import MarkTable
from game.content.scenario.objectives import ObjectiveTable
from game.content.scenario.pins import PinTable
from game.content.scenario.scenarios import ScenarioTable, scenario_from
from game.core.terrain import Piece
from game.model.setup import Options, Side
from game.model.temperament import Temperament
from game.rules.saga.character.gear import SagaArmor, SagaItem, SagaWeapon
from game.rules.saga.character.sheet import SCORES, Outright, SagaCharacter, Scores, Talent
from game.rules.savage.character.creation import Build
from game.rules.savage.character.sheet import (
    ATTRIBUTES,
    CORE_SKILLS,
    SKILLS,
    Armor,
    Character,
    Shield,
    Weapon,
)
from tests.support.strategies import (
    DAMAGE,
    DICE,
    TEXT,
    as_toml,
    damaged,
    examples,
    structs,
    tuples_of,
    untidy,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
FILE = FIXTURES / "generated.toml"
TABLES = (ScenarioTable, FigureTable, ObjectiveTable, PinTable, MarkTable, MemberTable, Options, Side, Piece)
KEYS = sorted({key for kind in (*TABLES, Character, Weapon, Build, SagaWeapon) for key in keys_of(kind)})

NAMES = TEXT.filter(bool)
_RANGES = st.lists(st.integers(1, 999), min_size=3, max_size=3).map(sorted).map(tuple)
WEAPONS = structs(Weapon, abilities=st.just(()), range=_RANGES) | structs(
    Weapon, abilities=st.just(()), range=st.none(), template=st.none(), skill=st.just("fighting")
)
_COMMON = {"name": NAMES, "miniature": st.sampled_from(miniatures()), "notes": tuples_of(NAMES)}
CHARACTERS = structs(
    Character,
    **_COMMON,
    traits=st.builds(
        lambda needed, more: needed | more,
        st.fixed_dictionaries(dict.fromkeys((*ATTRIBUTES, *CORE_SKILLS), DICE)),
        st.dictionaries(st.sampled_from([*SKILLS]), DICE, max_size=3),
    ),
    weapons=tuples_of(WEAPONS),
    shield=st.none() | structs(Shield, cover=st.integers(0, 8)),
    worn=tuples_of(structs(Armor, name=NAMES)),
    off_hand=st.none(),
    edges=st.just(()),
    powers=st.just(()),
)
_SAGA_WEAPONS = structs(SagaWeapon, damage=DAMAGE.map(lambda damage: replace(damage, strength=False)))
SAGA_CHARACTERS = structs(
    SagaCharacter,
    **_COMMON,
    scores=st.builds(Scores, *[st.sampled_from(SCORES)] * 6),
    talents=tuples_of(st.from_type(Talent), unique=True),
    weapons=tuples_of(_SAGA_WEAPONS.filter(lambda weapon: not weapon_fault(weapon))),
    items=tuples_of(structs(SagaItem, cures=st.just("")) | structs(SagaItem, effect=st.just("antidote"))),
    outright=structs(Outright),
)


def opened(table):
    return parse_toml(FILE, as_toml(table), may_be_empty=True)


@examples(150)
@given(st.one_of(*map(structs, (*TABLES, Temperament, Shield, Armor, SagaArmor, SagaItem))), st.data())
def test_any_struct_reads_back_however_its_keys_are_typed(value, data):
    assert read_struct(opened(data.draw(untidy(write_struct(value)))), type(value)) == value


@examples(60)
@given(CHARACTERS | SAGA_CHARACTERS, st.data())
def test_any_character_reads_back_however_its_keys_are_typed(character, data):
    file_format = format_of(character)
    table = data.draw(untidy(tomllib.loads(file_format.write(character))))
    assert read_under(file_format.rules, opened(table)) == character


def any_character(entry):
    return read_under(read_rules(entry), entry)


@pytest.mark.parametrize(
    ("sample", "read"),
    [
        ("ford.toml", scenario_from),
        ("saga.toml", scenario_from),
        ("format1/scenario.toml", scenario_from),
        ("format1/character.toml", any_character),
        ("oru.toml", any_character),
        ("build1/ysolde.toml", lambda entry: read_build(entry, read_character(entry))),
        ("campaign1/warband.toml", warband_from),
        ("campaign1/campaign.toml", lambda entry: campaign_from(entry).read_scenarios()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_read_or_else_refused_with_a_place(sample, read):
    path, refused = FIXTURES / sample, []
    read(parse_toml(path, text := path.read_text(encoding="utf-8")))

    @examples(30)
    @given(damaged(tomllib.loads(text), KEYS))
    def check(table):
        try:
            read(parse_toml(path, as_toml(table)))
        except BadFileError as error:
            refused.append(error)
            # A fault at the top of a file has no place, but quotes its key.
            assert refused[-1].place or re.search(r'".*"|is empty', refused[-1].cause)

    check()
    assert refused

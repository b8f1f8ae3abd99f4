"""Saga character files, the library, and the figures derived from them."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.library import library
from game.content.library.roster import roster
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.saga.characters import read_character
from game.content.saga.file_format import SAGA_FORMAT
from game.content.saga.writing import character_toml
from game.content.scenario.scenarios import read_scenario
from game.core.dice.notation import Damage
from game.rules.saga.character import stats
from game.rules.saga.character.gear import Affliction, SagaArmor, SagaItem, SagaWeapon
from game.rules.saga.character.sheet import SKILLS, TALENTS, Outright, Scores

ORU = Path(__file__).parents[1] / "fixtures" / "oru.toml"
MANUAL = (Path(__file__).parents[2] / "docs" / "characters" / "saga.md").read_text(encoding="utf-8")


def made(character_class="nonheroic", **keys):
    return read_character(TomlTable(Path("a.toml"), "", {"class": character_class, **keys}))


def read(folder, text):
    (folder / "a.toml").write_text(text, encoding="utf-8")
    return read_character(open_toml(folder / "a.toml"))


def defenses(character):
    return tuple(stats.defense(character, name) for name in stats.DEFENSES)


def test_format_1_reads_as_it_always_has():
    oru = read_character(open_toml(ORU))
    assert (oru.character_class, oru.level, oru.scores) == ("soldier", 6, Scores(15, 14, 12, wisdom=9))
    assert (oru.armor, oru.outright) == (SagaArmor("Old plate", 5, 2, 1), Outright(speed=4))
    poison = Affliction("Poison", 7, "will", 2)
    assert oru.weapons[1] == SagaWeapon(
        "Dart gun", Damage((6, 6), 1), "pistol", shots=6, bonus=1, inflicts=poison
    )
    assert oru.items[1] == SagaItem("Purifier", "antidote", None, "Poison")
    assert (defenses(oru), stats.threshold(oru), stats.speed(oru)) == ((21, 21, 15), 22, 4)
    assert [stats.attack_bonus(oru, weapon) for weapon in oru.weapons] == [8, 9, 8, 8]
    assert [stats.damage_bonus(oru, weapon) for weapon in oru.weapons] == [3, 4, 7, 3]
    assert [stats.skill_bonus(oru, skill) for skill in ("initiative", "treat injury", "climb")] == [10, 7, 5]


@pytest.mark.parametrize(
    ("character_class", "figures"),
    [
        ("soldier", ((16, 17, 15), 59, 5, 7)),
        ("mystic", ((16, 16, 16), 59, 5, 7)),
        ("scout", ((17, 16, 15), 49, 3, 7)),
        ("scoundrel", ((17, 15, 16), 39, 3, 7)),
        ("noble", ((16, 15, 17), 39, 3, 7)),
        ("nonheroic", ((10, 10, 10), 20, 3, 0)),
    ],
)
def test_the_class_table_at_level_5(character_class, figures):
    one, hardy = made(character_class, level=5), made(character_class, level=5, scores={"con": 12})
    assert (
        defenses(one),
        stats.hit_points(hardy),
        stats.base_attack(one),
        stats.force_points(one),
    ) == figures


def test_size_and_the_feat_raise_the_threshold():
    sizes = [made(size=size) for size in ("small", "medium", "large", "huge")]
    assert [(stats.threshold(each), stats.footprint(each)) for each in sizes] == [
        (10, 1),
        (10, 1),
        (15, 2),
        (20, 3),
    ]
    assert stats.threshold(made(feats=["Improved-Damage-Threshold"], fortitude=14)) == 19


def test_an_armour_talent_without_proficiency_is_warned_of_and_does_nothing():
    keys = {"class": "soldier", "level": 6, "armor": "padded_suit", "talents": ["armoured defense"]}
    entry = TomlTable(Path("a.toml"), "", keys)
    assert stats.defense(read_character(entry), "reflex") == 13
    assert list(entry.warnings) == ["Armoured Defense: Needs Armour Proficiency."]


def test_what_is_written_reads_back_the_same(tmp_path):
    oru = replace(read_character(open_toml(ORU)), name='Oru "the <b>Wall</b>" \\ Ø')
    for character in (oru, *(each.character for each in roster("saga"))):
        assert read(tmp_path, character_toml(character)) == character


def test_eight_figures_ship_each_with_its_own_miniature_and_no_warning():
    assert len({each.miniature for each in roster("saga")} - {each.miniature for each in roster()}) == 8
    assert [note for each in roster("saga") for note in each.entry.warnings] == []


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('class = "solder"', 'class: unknown value "solder"; did you mean "soldier"?'),
        ("level = 21", "level: expected a whole number from 1 to 20, not 21"),
        ("scores = { dex = 12, dexterity = 14 }", "scores, dexterity: dexterity is given twice"),
        ('weapons = ["rifel"]', 'weapon 1: no weapon "rifel"; did you mean "rifle"?'),
        ('weapons = [{ name = "Axe", damage = "Str+d8" }]', "names Strength, which melee adds by itself"),
        ('weapons = [{ name = "Axe", damage = "d8", autofire = true }]', "only a pistol or a rifle can have"),
        ('weapons = [{ name = "Axe", damage = "d8", inflicts = "" }]', "inflicts: may not be empty"),
        ('items = [{ name = "Pill", effect = "stimulant", cures = "x" }]', 'only for the effect "antidote"'),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, error):
    with pytest.raises(BadFileError, match=re.escape(error)):
        read(tmp_path, text)


def test_the_users_gear_is_found_and_is_spelled_out_in_a_file_that_travels(tmp_path):
    shelf = library.own_path("saga/weapons")
    shelf.parent.mkdir(parents=True)
    shelf.write_text('[hook]\nname = "Boat hook"\ndamage = "2d4"\nreach = 2')
    sailor = made(weapons=["hook", "pistol"])
    assert 'weapons = ["hook", "pistol"]' in character_toml(sailor)
    text = SAGA_FORMAT.write(sailor)
    shelf.unlink()
    assert read(tmp_path, text) == sailor


def test_a_scenario_takes_a_character_by_id_by_path_or_inline(tmp_path):
    (tmp_path / "oru.toml").write_bytes(ORU.read_bytes())
    ways = ('"Hull stalker"', '"oru.toml"', '{ name = "Crate", kind = "object", hit_points = 5 }')
    figures = (
        f'[[figure]]\nside = "s{n}"\nat = [{3 * n}, 0]\ncharacter = {way}\n' for n, way in enumerate(ways)
    )
    (tmp_path / "s.toml").write_text('rules = "saga"\nsize = [9, 9]\n' + "".join(figures))
    recruits = read_scenario(tmp_path / "s.toml").recruits
    assert [each.name for each in recruits] == ["Hull stalker", "Sergeant Oru", "Crate"]
    assert [stats.hit_points(each.character) for each in recruits[1:]] == [66, 5]


def test_the_manual_has_every_word_and_its_example_is_right(tmp_path):
    records = (Outright, Scores, SagaWeapon, SagaArmor, SagaItem, Affliction)
    words = {
        *SKILLS,
        *TALENTS,
        *library.characters("saga"),
        *(k for r in records for k in r.__struct_fields__),
    }
    assert [word for word in words if f"`{word}`" not in MANUAL] == []
    oru = read(tmp_path, re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    said = "Reflex {reflex}, Fortitude {fortitude}, Will {will}, threshold {threshold} and {hit_points} hit"
    assert said.format(**SAGA_FORMAT.facts(oru)) in MANUAL


def test_a_robot_with_no_miniature_does_not_look_like_a_soldier(tmp_path):
    (path := tmp_path / "drone.toml").write_text('format = 1\nrules = "saga"\nkind = "robot"\n')
    assert read_character(open_toml(path)).miniature == "sentry_robot"

import contextlib
import copy
import json
import random

import pytest

from game.content.reading.errors import BadFileError
from game.content.savage.imports.importing import import_text
from game.rules.savage.character.body import armor_at
from tests.support.sheets import in_a_fight, one, sample


def arms(imported):
    return [(each.name, each.skill, str(each.damage)) for each in imported.character.weapons]


def test_a_savaged_us_hero():
    hero = one(sample("savaged.json"))
    fight = in_a_fight(hero.character)
    assert (fight["figures"], fight["armor"][0], fight["build"][0], fight["points"]) == ((6, 7, 9), 2, 1, 15)
    assert hero.table["skills"] == {
        "fighting": "d8",
        "notice": "d6+2",
        "shooting": "d6",
        "spellcasting": "d8",
    }
    assert arms(hero) == [
        ("Boat axe", "fighting", "Str+d6"),
        ("Boat axe (Thrown)", "athletics", "Str+d6"),
        ("Hand crossbow", "shooting", "2d4"),
    ]
    assert hero.table["powers"] == [{"power": "bolt", "name": "Hot rivet", "trapping": "fire"}, "protection"]
    assert hero.table["hindrances"] == ["Greedy (Minor)", "Enemy (Major)"]
    assert hero.kept == (
        "Edge: Ferry Lore",
        "Power: Call the Ferry",
        "Gear: Parade plate (not equipped)",
        "Gear: Lantern",
    )


def test_a_foundry_actor():
    actor = one(sample("foundry.json"))
    fight = in_a_fight(actor.character)
    assert (fight["figures"], fight["armor"][0], fight["points"]) == ((8, 7, 14), 4, 20)
    assert arms(actor) == [("Bell hammer", "fighting", "Str+d8+1"), ("Censer", "shooting", "3d6")]
    assert (actor.character.running, actor.table["attributes"]["strength"]) == (8, "d12+1")
    assert actor.kept == ("Gear: Spare plate (not equipped)", "Gear: Hymnal")
    assert "Ink & ash." in actor.character.notes


@pytest.mark.parametrize(("file", "armor"), [("savaged.json", [2, 2, 0, 0]), ("foundry.json", [4, 0, 0, 0])])
def test_armour_counts_only_where_the_sheet_says_it_is_worn(file, armor):
    character = one(sample(file)).character
    assert [armor_at(character, place) for place in ("torso", "arms", "legs", "head")] == armor


def test_an_older_foundry_actor_reads_the_same():
    old = json.loads(json.dumps(sample("foundry.json")).replace('"system":', '"data":'))
    del old["data"]["pace"]
    old["data"]["stats"]["speed"] = {"value": "6", "runningDie": 6}
    old["data"]["powerPoints"] = {"value": 4, "max": "20"}
    for item in old["items"]:
        if "equipStatus" in item["data"]:
            item["data"]["equipped"] = item["data"].pop("equipStatus") > 1
    assert in_a_fight(one(old).character) == in_a_fight(one(sample("foundry.json")).character)


def test_figures_that_foundry_works_out_are_worked_out():
    actor = sample("foundry.json")
    actor["system"]["details"] |= {"autoCalcToughness": True, "autoCalcParry": True}
    for name, key in (("Block", "parry"), ("Oak Ribs", "toughness")):
        change = {"key": f"system.stats.{key}.value", "mode": 2, "value": "1"}
        actor["items"].append(
            {"name": name, "type": "edge", "effects": [{"name": name, "changes": [change]}]}
        )
    imported = one(actor)
    assert (imported.table["parry"], imported.table["toughness"]) == (2 + 4 + 1, 2 + 4 + 4 + 1)
    assert any("Toughness 14" in warning for warning in imported.warnings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Meg"}', "not a character"),
        ('{"name": "Meg",\n', "line 2: not valid JSON"),
        (
            '{"name": "Cart", "type": "vehicle", "system": {"size": 3}, "items": []}',
            "vehicle has no Savage Worlds",
        ),
        ('{"attributes": [], "skills": []}', "no attributes"),
    ],
)
def test_other_json_is_refused(text, cause):
    with pytest.raises(BadFileError, match=cause):
        import_text(text)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@pytest.mark.parametrize("name", ["savaged.json", "foundry.json"])
def test_any_value_anywhere_gives_a_character_or_a_message(name):
    rng, read = random.Random(name), 0
    for _ in range(120):
        sheet = sample(name)
        for holder, key in rng.sample(list(slots(sheet)), 5):
            odd = [
                None,
                "",
                "x",
                -7,
                1e300,
                float("nan"),
                10**30,
                True,
                [],
                [[1]],
                {"a": None},
                "\ud800(",
                "9/0/9",
            ]
            holder[key] = copy.deepcopy(rng.choice(odd))
        with contextlib.suppress(BadFileError):
            read += bool(one(sheet))
    assert read > 60


def test_an_items_type_is_read_in_any_case():
    actor = sample("foundry.json")
    for item in actor["items"]:
        item["type"] = f" {item['type'].upper()}"
    assert one(actor) == one(sample("foundry.json"))

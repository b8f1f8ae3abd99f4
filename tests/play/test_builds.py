"""Builds as files: what they come to, and why one is not legal."""

import tomllib
from pathlib import Path

import pytest

from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.savage.ancestries import shipped_ancestries
from game.content.savage.builds import read_build
from game.content.savage.campaigns import read_campaign
from game.content.savage.catalogue import Catalogue
from game.content.savage.characters import read_character
from game.play.savage.building import equipment
from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.summary import funds_text, summary
from game.play.savage.builds import faults_in
from game.play.savage.camp import Camp
from game.play.savage.campaign_run import CampaignRun
from game.play.user.settings import Settings

SAMPLE = Path(__file__).parents[1] / "fixtures" / "build1" / "ysolde.toml"
MAGE = """
ancestry = "elf"
hindrances = ["Quirk", "Jealous (Minor)", "Secret (Major)"]
bought = { edges = 2 }
attributes = { smarts = "d10", spirit = "d6", vigor = "d6" }
edges = ["Arcane Background (Magic)", "Luck"]
powers = ["bolt", "deflection", "illusion"]
[skills]
notice = "d6"
spellcasting = "d10"
occult = "d8"
academics = "d6"
fighting = "d4"
research = "d4"
"""
ADVANCES = [
    {"edge": "Power Points"},
    {"traits": ["smarts"]},
    {"traits": ["fighting", "spellcasting"]},
    {"edge": "New Powers", "powers": ["blast", "invisibility"]},
]


def made(gear=None, **choices):
    gear = {"weapons": ["staff"], "worn": ["cloth_robes"]} if gear is None else gear
    build = tomllib.loads(MAGE) | choices
    entry = TomlTable(Path("mage.toml"), "", {"name": "Ysolde", "wild_card": True, **gear, "build": build})
    draft = SavageDraft()
    draft.put(read_build(entry, read_character(entry)))
    return draft


def saved(draft, path):
    draft.save(lambda text, name: path.write_text(text, encoding="utf-8"))
    return path


def test_the_worked_mage_comes_out_exactly():
    draft = made()
    sheet = summary(draft)
    assert (draft.faults, sheet.reminders, funds_text(draft)) == ([], [], "$460 left")
    assert [str(die) for _, die in sheet.attributes] == ["d6", "d10", "d6", "d4", "d6"]
    figures = [sheet.figures[key] for key in ("Parry", "Toughness", "Bennies", "Power Points")]
    assert figures == ["5 (1)", "6 (1)", "4", "10"]
    assert sheet.lists["Powers"] == "Bolt (20″), Deflection (10″), Illusion (10″)"


def test_and_after_her_four_advances():
    draft = made(made_with=4, advances=ADVANCES)
    sheet = summary(draft)
    assert (draft.faults, sheet.reminders, sheet.title) == ([], [], "Seasoned · Elf · Wild Card")
    assert (sheet.figures["Parry"], sheet.figures["Power Points"]) == ("6 (1)", "15")
    assert (
        sheet.lists["Powers"]
        == "Bolt (24″), Deflection (12″), Illusion (12″), Blast (24″), Invisibility (12″)"
    )
    assert "Spellcasting d12" in sheet.lists["Skills"]


def test_a_format_1_build_is_still_read():
    assert faults_in(open_toml(SAMPLE)) == []
    assert (
        SavageDraft(open_toml(SAMPLE)).build.advances == made(made_with=4, advances=ADVANCES).build.advances
    )


@pytest.mark.parametrize(
    ("choices", "fault"),
    [
        ({"hindrances": ["Quirk"]}, "It has 1 Hindrance point, and spends 4."),
        (
            {"hindrances": ["Enemy (Major)", "Secret (Major)", "Quirk"], "bought": {"edges": 2, "funds": 1}},
            "It has 4 Hindrance points, and spends 5.",
        ),
        ({"hindrances": ["Enemy (Major)", "Quirk (Major)"]}, "Quirk is not a Major Hindrance."),
        ({"hindrances": ["Enemy (Major)", "Quirk", "All Thumbs"]}, "It has All Thumbs already."),
        ({"attributes": {"smarts": "d8"}}, "It has 12 skill points, and spends 13."),
        ({"attributes": {"smarts": "d12", "vigor": "d8"}}, "It has 5 attribute points, and spends 6."),
        ({"attributes": {"smarts": "d12+1"}}, "Smarts cannot go past d12."),
        (
            {"edges": ["Arcane Background (Magic)", "Dodge"]},
            "Dodge: Needs Seasoned Rank, Agility d8 (it has d6).",
        ),
        ({"edges": ["Arcane Background (Magic)", "Undead"]}, "Undead: This is not an Edge."),
        ({"edges": ["Arcane Background (Gifted)"]}, "It has 1 power, and spends 3."),
        ({"powers": ["blast"]}, "Blast: Needs Seasoned Rank."),
        ({"powers": ["bolt", "bolt"]}, "A second Trapping of a power needs New Powers."),
        ({"powers": [{"power": "stun", "points": 1}]}, "Stun: This power is not in the library."),
        ({"other_gear": 461}, "It has $500, and spends $501."),
        (
            {"gear": {"load": 80, "weapons": ["staff"]}, "encumbrance": True},
            "It can carry 80 lb at most, not 84.",
        ),
        ({"gear": {"shield": {"name": "Door", "parry": 5}}}, "Door has no price in the library."),
        (
            {"earned": 1, "advances": [{"edge": "New Powers", "powers": ["bolt"]}]},
            "Advance 1, New Powers: Bolt: Bolt is already known, with that Trapping.",
        ),
        ({"advances": ADVANCES[:1]}, "It has 0 Advances, and spends 1."),
        (
            {"earned": 1, "advances": ADVANCES[2:3]},
            "Advance 1, Fighting d6 and Spellcasting d12: Spellcasting is not below Smarts d10, "
            "so it takes a whole Advance.",
        ),
        (
            {"made_with": 4, "advances": [{"remove": "Quirk"}]},
            "Advance 1, No longer Quirk (Minor): A new character may not buy off its Hindrances.",
        ),
    ],
)
def test_each_broken_rule_is_named(choices, fault):
    assert [each.text for each in made(**choices).faults] == [fault]


def test_what_the_rules_allow_is_no_fault():
    assert made(attributes={"agility": "d12+1"}, skills={}).faults == []
    assert made(earned=3, advances=[{"remove": "Quirk"}, {"remove": "Secret (Major)"}]).faults == []
    assert made(skill_points=15).budgets["skills"].left == 3
    assert {ancestry.points for ancestry in shipped_ancestries().values()} == {2}
    assert None not in Catalogue().prices.values()


@pytest.mark.parametrize(
    ("choices", "funds", "wealth"),
    [
        ({}, 500, "d6"),
        ({"bought": {"funds": 1}}, 1500, "d6"),
        ({"hindrances": ["Poverty"]}, 250, "d4"),
        ({"edges": ["Rich"]}, 1500, "d8"),
        ({"edges": ["Rich", "Filthy Rich"]}, 2500, "d10"),
    ],
)
def test_funds_and_wealth(choices, funds, wealth):
    assert made(**choices).budgets["funds"].given == funds
    assert funds_text(made(**choices, wealth=True)) == f"Wealth {wealth}"


def test_minimum_strength_and_load_show_on_the_sheet():
    gear = {"weapons": ["bow"], "worn": ["mail_hauberk"]}
    assert [row.fault for row in equipment.gear(made(gear, wealth=True))] == [
        "Under Strength d6: −1 to hit.",
        "Under Strength d8: −2 to Pace, Agility and its skills.",
    ]
    assert summary(made(gear, encumbrance=True)).figures["Pace"] == "4 + d6"
    assert summary(made(gear, encumbrance=True, armor_weighs=True)).figures["Pace"] == "2 + d6−2"


def test_figures_edited_by_hand_are_kept_and_reported(tmp_path):
    path = saved(made(), tmp_path / "mage.toml")
    path.write_text(
        path.read_text(encoding="utf-8").replace('strength = "d4"', 'strength = "d8"'), encoding="utf-8"
    )
    assert faults_in(open_toml(path)) == ["Strength is d8, but its build gives d4."]
    assert SavageDraft(open_toml(path)).character == read_character(open_toml(path))


@pytest.mark.parametrize(
    "choices",
    [
        {"skill_points": 13},
        {"ancestry": "gnome"},
        {"attributes": {"agility": "d4"}},
        {"advances": [{}]},
        {"edges": [3]},
    ],
)
def test_a_damaged_build_names_its_place(choices):
    with pytest.raises(BadFileError, match=f"mage.toml: build, {next(iter(choices))}"):
        made(**choices)


def test_rank_and_what_it_has_had_this_rank_go_into_a_campaign(tmp_path):
    more = [{"traits": ["vigor"]}]
    saved(made(made_with=4, earned=1, advances=ADVANCES + more), tmp_path / "mage.toml")
    (tmp_path / "field.toml").write_text("size = [20, 20]")
    (tmp_path / "war.toml").write_text(
        'member = ["mage.toml"]\n[[fight]]\nscenario = "field.toml"\nfoes = ["orc"]'
    )
    training = Camp(CampaignRun.begin(read_campaign(tmp_path / "war.toml"), 1), Settings()).training(
        "party 1"
    )
    training.earned = 1
    assert (training.rank, training.left) == ("Seasoned", 1)
    assert "raised at Seasoned" in next(c.lack for c in training.choices("Attribute") if "Spirit" in c.label)
    assert next(each.lack for each in training.choices("Edge") if each.label == "Combat Reflexes") == ""

"""Sample sheets to import, and what a fight would notice of a character."""

import json
from pathlib import Path
from typing import get_args

from game.content.savage.imports.export import sheet_pace
from game.content.savage.imports.importing import import_text
from game.rules.savage.character import stats
from game.rules.savage.character.body import armor_at
from game.rules.savage.character.sheet import Location
from game.rules.savage.powers.power_points import full_points

SHEETS = Path(__file__).parents[1] / "fixtures" / "imports"
ATTRIBUTES = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6"
FIGURES = "Pace: 6; Parry: 5; Toughness: 5"


def sample(name):
    text = (SHEETS / name).read_text(encoding="utf-8")
    return json.loads(text) if name.endswith(".json") else text


def block(rest="", head="Someone", figures=FIGURES):
    return f"{head}\n{ATTRIBUTES}\nSkills: Fighting d6, Shooting d6\n{figures}\n{rest}"


def one(sheet):
    (imported,) = import_text(sheet if isinstance(sheet, str) else json.dumps(sheet))
    return imported


def in_a_fight(character):
    same = "name traits wild_card weapons shield off_hand load mount powers miniature"
    return {key: getattr(character, key) for key in same.split()} | {
        "figures": (sheet_pace(character), stats.sheet_parry(character), stats.toughness(character)),
        "build": (stats.size(character), stats.footprint(character), stats.wounds_stood(character)),
        "armor": [armor_at(character, place) for place in get_args(Location)],
        "points": full_points(character),
        "effects": sorted(
            repr(each) for edge in character.edges for each in edge.effects if each.on != "armor"
        ),
    }

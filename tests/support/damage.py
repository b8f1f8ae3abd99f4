"""Damages good files at random. Each must still work, or be refused in one line that names a file."""

import contextlib
import io
import json
import random
import re
import shutil
from pathlib import Path

import pygame

from game.ai.levels import play
from game.cli.app import run
from game.content.editing.drafts import open_draft
from game.content.maps.tiled.terrain.placements import tiles_at
from game.content.scenario.scenarios import read_scenario
from game.engine.battle import Battle
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table
from game.play.saves import saves
from game.play.user.own_scenarios import write_scenario
from game.ui.board.ground.map_art import MapPainter
from tests.play.forgery import resealed
from tests.support.own_maps import write_map

FIXTURES = Path(__file__).parents[1] / "fixtures"
ODD_VALUES = (
    0,
    -1,
    2,
    99,
    1.5,
    10**30,
    True,
    "",
    " ",
    "d12+9",
    "bully",
    "a/../b",
    "\0",
    [],
    [[]],
    [0, 0],
    {},
)
ODD_TOML = (*map(json.dumps, ODD_VALUES), "nan", "-inf", "1e-320", "2020-01-01", '"100d12"', "[1, 1, 1]")
TOML_VALUE = re.compile(r'"[^"\n]*"|\b[0-9.]+\b|\btrue\b|\[[^\[\]\n]*\]|\{[^{}\n]*\}')
ODD_XML = (
    "",
    " ",
    "0",
    "-1",
    "1",
    "3",
    "0.5",
    "99999",
    "4294967295",
    "1e300",
    "1e-300",
    "nan",
    "wall",
    "..",
    "0,0",
)
XML_VALUE = re.compile(r'(?<==")[^"]*|(?<=,)[0-9]+')
XML_PART = re.compile(r'<\w[^<>]*/>| \w+="[^"]*"')


def damage_bytes(data, chance):
    at, length = chance.randrange(len(data)), chance.choice((1, 3, 40, len(data)))
    return data[:at] + chance.randbytes(chance.randrange(3)) + data[at + length :]


def damage_toml(data, chance):
    text = data.decode()
    if chance.random() < 0.25:
        lines = text.splitlines()
        moved = lines.pop(chance.randrange(len(lines)))
        lines.insert(chance.randrange(len(lines)), chance.choice((moved, "")))
        return "\n".join(lines).encode()
    value = chance.choice(list(TOML_VALUE.finditer(text)))
    return (text[: value.start()] + chance.choice(ODD_TOML) + text[value.end() :]).encode()


def mistake_toml(data, chance):
    """Values of the right type, which get past the first checks."""
    text = data.decode()
    for _ in range(chance.randint(1, 3)):
        pattern = chance.choice((r'(?<=[ \[])"[^"\n]+"', r"(?<=[ \[])[0-9.]+(?=[],\s])"))
        if found := list(re.finditer(pattern, text)):
            value, other = chance.choice(found), chance.choice(found)
            text = text[: value.start()] + other[0] + text[value.end() :]
    return text.encode()


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


def damage_save(data, chance):
    document = json.loads(data)
    _spoil(chance.choice([part for part in document["battle"].values() if any(slots(part))]), chance)
    return resealed(document).encode()


def damage_json(data, chance):
    _spoil(document := json.loads(data), chance)
    return json.dumps(document).encode()


def _spoil(document, chance):
    node, key = chance.choice(list(slots(document)))
    if chance.random() < 0.3:
        del node[key]
    else:
        node[key] = chance.choice(ODD_VALUES)


def damage_xml(data, chance):
    text = data.decode()
    if chance.random() < 0.2:
        found = chance.choice(list(XML_PART.finditer(text)))
        return (text[: found.start()] + found[0] * chance.choice((0, 2)) + text[found.end() :]).encode()
    value = chance.choice(list(XML_VALUE.finditer(text)))
    return (text[: value.start()] + chance.choice(ODD_XML) + text[value.end() :]).encode()


# The file to damage, how, and the file to open if that is another.
SAMPLES = [
    ("scenario.toml", damage_toml, None),
    ("scenario.toml", damage_bytes, None),
    ("ford.toml", damage_toml, None),
    ("mission.toml", damage_toml, None),
    ("mission.toml", mistake_toml, None),
    ("character.toml", damage_toml, None),
    ("character.toml", damage_bytes, None),
    ("campaign1/campaign.toml", damage_toml, None),
    ("campaign1/warband.toml", damage_toml, None),
    ("mid-reaction.json", damage_save, None),
    ("mid-reaction.json", damage_bytes, None),
    ("mission.json", damage_save, None),
    ("maps/keep.tmx", damage_xml, "mission.toml"),
    ("art/stone.tsx", damage_xml, "mission.toml"),
    ("art/tiles.png", damage_bytes, "maps/keep.tmx"),
    ("loads/shapes.tmx", damage_xml, None),
    ("loads/json_map.tmj", damage_json, None),
    ("loads/unit.tx", damage_xml, "loads/template.tmx"),
    ("loads/ext.tsj", damage_json, "loads/ext_tsj.tmx"),
]


def lay_samples(folder):
    for source, name in (
        ("format1", ""),
        ("format1", "format1"),
        ("campaign1",) * 2,
        ("maps/loads", "loads"),
    ):
        shutil.copytree(FIXTURES / source, folder / name, dirs_exist_ok=True)
    for name in ("ford.toml", "mission.toml"):
        shutil.copy(FIXTURES / name, folder)
    write_map(folder)
    mission = read_scenario(folder / "mission.toml")
    battle = Battle(lay_table(mission))
    battle.pins = mission.pins
    for _ in range(4):
        play(battle)
    (folder / "mission.json").write_bytes(saves.encode(battle))


def is_refused(folder, sample, damage, opened, seed):
    """Raises unless the damaged file is refused properly, or can be used."""
    file, path, out = folder / sample, folder / (opened or sample), io.StringIO()
    good = file.read_bytes()
    file.write_bytes(damage(good, random.Random(seed)))
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(out):
            status = run(["check", str(path), "--json"])
        if status:
            assert (status, out.getvalue().count("\n")) == (2, 1), out.getvalue()
            assert out.getvalue().startswith(str(folder)), out.getvalue()
        else:
            _use(path, json.loads(out.getvalue())["kind"])
    finally:
        file.write_bytes(good)
    return bool(status)


def _use(path, kind):
    if kind == "scenario":
        scenario = open_scenario(path)
        battle = Battle(lay_table(scenario))
        assert saves.decode(saves.encode(battle)).pending == battle.pending
        for _ in range(3):
            if battle.pending and all(side.controller == "rush" for side in scenario.setup.sides):
                play(battle)
        write_scenario(open_draft(path), copy := path.parent / "written" / path.name)
        assert read_scenario(copy).recruits == scenario.recruits
    elif kind == "map":
        tiled = open_scenario(path).map
        MapPainter(tiled.art).paint(pygame.Rect((0, 0), tiled.size).clip(0, 0, 8, 8), 8)
        for layer in tiled.layers:
            layer.shapes_of([layer.name, *tiles_at(tiled.layers, (0.5, 0.5))])
    elif kind == "save" and (battle := saves.decode(path.read_bytes())).pending:
        battle.offers()

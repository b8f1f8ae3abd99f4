"""Whatever happens to a good file, it either still works or is refused in one line that names it."""

import json
import random
import re
from pathlib import Path

import pytest

from game.engine.battle import Battle
from game.play import saves
from game.play.opening import open_scenario
from game.play.starting import lay_table
from tests.play.forgery import resealed

TRIES = 60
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


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


def damage_save(data, chance):
    document = json.loads(data)
    part = chance.choice(("setup", "pieces", "stack", "events"))
    node, key = chance.choice(list(slots(document["battle"][part])))
    if chance.random() < 0.3:
        del node[key]
    else:
        node[key] = chance.choice(ODD_VALUES)
    return resealed(document).encode()


@pytest.mark.parametrize(
    ("sample", "damage"),
    [
        ("scenario.toml", damage_toml),
        ("scenario.toml", damage_bytes),
        ("ford.toml", damage_toml),
        ("character.toml", damage_toml),
        ("character.toml", damage_bytes),
        ("mid-reaction.json", damage_save),
        ("mid-reaction.json", damage_bytes),
    ],
)
def test_a_damaged_file_works_or_is_refused_by_name(terminal, sample, damage):
    good, path, refused = Path(sample).read_bytes(), Path(f"damaged{Path(sample).suffix}"), 0
    for seed in range(TRIES):
        path.write_bytes(damage(good, random.Random(seed)))
        status, text = terminal.run(f"check {path} --json")
        if status:
            assert text.startswith(f"{path}: "), seed
            refused += 1
        elif json.loads(text)["kind"] == "scenario":
            battle = Battle(lay_table(open_scenario(path)))
            assert saves.decode(saves.encode(battle)).pending == battle.pending, seed
    assert refused > TRIES // 4

"""A damaged picture or Universal VTT file still works, or is refused in one line that names it."""

import json
import random

import pytest

from tests.cli.test_damaged_files import TRIES
from tests.support.damage import ODD_VALUES, damage_bytes, slots
from tests.support.exports import cellar, picture


def odd_value(data, chance):
    document = json.loads(data)
    node, key = chance.choice(list(slots(document)))
    node[key] = chance.choice((*ODD_VALUES, None, 1e-300, 999_999, 0.011, "nan", 7, 2.5))
    return json.dumps(document).encode()


def flipped(data, chance):
    """Near the start, where the sizes are."""
    at = chance.randrange(min(len(data), chance.choice((40, 200))))
    return data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :]


EXPORT = json.dumps(cellar()).encode()
SAMPLES = [("a.uvtt", EXPORT, odd_value), ("a.dd2vtt", EXPORT, damage_bytes)] + [
    (f"a_10x6.{kind}", picture(kind=kind), damage)
    for kind in ("png", "jpeg", "webp")
    for damage in (damage_bytes, flipped)
]


@pytest.mark.parametrize(("name", "data", "damage"), SAMPLES, ids=range(len(SAMPLES)))
def test_damage_never_yields_a_traceback(terminal, tmp_path, name, data, damage):
    chance, refused = random.Random(name), 0
    for _ in range(TRIES if damage is odd_value else TRIES // 3):
        (tmp_path / name).write_bytes(damage(data, chance))
        status, text = terminal.run(f"render {name} -o out.png --ppi 4")
        assert status == 0 or name in text
        refused += bool(status)
    assert refused

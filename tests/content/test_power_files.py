"""Reading and writing powers that say what they do."""

import pytest

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable, parse_toml
from game.content.savage.character_writing import character_toml, self_contained_toml
from game.content.savage.powers import power_table, read_power
from game.play.battle.opening import open_file
from tests.play.formats import FIXTURES
from tests.support.casters import caster, power

STUN = 'effects = [{ do = "stun" }]'


def stock(text=None):
    path = library.own_path("powers")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text or (FIXTURES / "fear.toml").read_text(encoding="utf-8"), encoding="utf-8")
    return path


def read(text):
    return read_power(parse_toml("hex.toml", f'name = "Hex"\npoints = 1\n{text}'))


def test_effect_names_a_shipped_power_whatever_the_users_library_holds():
    bolt = power("bolt")
    stock(f'format = 1\n[bolt]\nname = "Bolt"\npoints = 1\ntarget = "foe"\n{STUN}')
    assert read('effect = "Bolt"').forms == bolt.forms != power("bolt").forms
    assert read_power(TomlTable("bolt.toml", "", power_table(bolt))) == bolt


def test_a_users_power_is_written_by_its_id_and_may_be_built_on():
    stock()
    assert power_table(power("fear")) == "fear"
    assert power_table(power("fear", trapping="shadow")) == {"power": "fear", "trapping": "shadow"}
    assert read('effect = "fear"').forms == power("fear").forms


@pytest.mark.parametrize("write", [character_toml, self_contained_toml])
def test_a_power_that_is_in_no_library_is_written_whole(tmp_path, write):
    path = stock()
    powers = (power("fear"), *(power(key, effect=f"own {key}") for key in library.shipped("powers")))
    path.unlink()
    (tmp_path / "mage.toml").write_text(write(caster(*powers, power_points=5)), encoding="utf-8")
    assert open_file(tmp_path / "mage.toml").powers == powers


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('effect = "blot"', 'did you mean "bolt"'),
        ("", '"effect" or "effects"'),
        (STUN, '"target" is missing'),
        ('target = "foe"\neffects = []', "list at least one"),
        (f'target = "point"\n{STUN}', '"point" takes'),
        (f'target = "point"\ntemplate = "cone"\n{STUN}', 'one "damage"'),
        (f'target = "ally"\nopposed = "spirit"\n{STUN}', 'needs target = "foe"'),
        (f'target = "foe"\nopposed = "sprit"\n{STUN}', 'did you mean "spirit"'),
        ('target = "foe"\neffects = [{ do = "spawn" }]', 'only for a power with target = "point"'),
        ('target = "point"\neffects = [{ do = "spawn" }, { do = "spawn" }]', "only once"),
        (
            'target = "foe"\neffects = [{ do = "table", die = 6, rows = [{ up_to = 3 }, { up_to = 3 }] }]',
            "higher",
        ),
        (f'target = "foe"\n{STUN}\nraise = [{{ do = "apply", status = "shakn" }}]', 'did you mean "shaken"'),
        (f'forms = [{{ target = "foe", {STUN} }}, {{ target = "foe", {STUN} }}]', "a name of its own"),
        (f'target = "foe"\nforms = [{{ target = "foe", {STUN} }}]', "belongs in each"),
    ],
)
def test_a_power_that_makes_no_sense_is_refused(text, words):
    with pytest.raises(BadFileError, match=words):
        read(text)

"""Reading, checking and writing the ability language."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.reading.errors import BadFileError
from game.content.reading.structs import keys_of
from game.content.savage.character_writing import character_toml, self_contained_toml
from game.content.savage.edge_names import find_edge
from game.content.savage.powers import read_power
from game.content.savage.short_form import SHORT_WORDS
from game.rules.savage.abilities.running import VERBS
from game.rules.savage.abilities.vocabulary import Ability, AnyEffect, Cost, Form, Target
from game.rules.savage.abilities.words import PASSIVES, PENALTIES, TRIGGERS
from tests.content.writing import hero
from tests.support.abilities import EXAMPLES, PAGE, TABLES, ability

VERB_RECORDS = get_args(AnyEffect)


def test_every_verb_has_rules():
    assert set(VERB_RECORDS) == set(VERBS)


def test_the_manual_lists_every_word():
    words = {*SHORT_WORDS, *PENALTIES, *TRIGGERS, *(record.__struct_config__.tag for record in VERB_RECORDS)}
    words |= {tag for stat in PASSIVES.values() for tag in stat.tags if "<" not in tag}
    words |= {key for record in (*VERB_RECORDS, Ability, Cost, Form, Target) for key in keys_of(record)}
    assert [word for word in words if f"`{word}`" not in PAGE and f"`{word} = " not in PAGE] == []


def test_the_manuals_power_loads():
    assert read_power(TABLES.table("dread")).name == "Dread"


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('on = "wonded_foe"', 'on: unknown value "wonded_foe"; did you mean "wounded_foe"?'),
        ('on = "hit"\neffects = [{ do = "rol" }]', 'did you mean "roll"?'),
        (
            'effects = [{ do = "modify", stat = "roll", when = ["figthing"] }]',
            'effects 1, when: unknown tag "figthing"; did you mean "fighting"?',
        ),
        ('effects = [{ do = "modify", stat = "toughness", when = ["fire"] }]', '"toughness" takes no "when"'),
        ('on = "turn_start"\nwhen = ["melee"]\neffects = [{ do = "heal" }]', 'when: unknown tag "melee"'),
        ('on = "hit"\nunless = ["has:shakn"]\neffects = [{ do = "heal" }]', 'did you mean "has:shaken"?'),
        (
            'on = "hit"\neffects = [{ do = "roll", trait = "vigor", '
            'raise = [{ do = "apply", status = "stuned" }] }]',
            'effects 1, raise 1, status: unknown condition "stuned"; did you mean "stunned"?',
        ),
        ('effects = [{ do = "heal" }]', '"heal" needs a trigger'),
        ('on = "hit"\neffects = [{ do = "modify", stat = "roll" }]', '"modify" needs on = "always"'),
        ('on = "moved"\ntarget = "other"\neffects = [{ do = "heal" }]', 'on = "moved" has no "other"'),
        ('on = "action"\ntarget = "foe"\neffects = [{ do = "heal" }]', '"within" is missing'),
        ('when = ["joker"]\neffects = [{ do = "modify", stat = "size" }]', "only these may change: roll,"),
    ],
)
def test_a_mistake_is_refused_with_its_place(toml, message):
    with pytest.raises(BadFileError) as caught:
        ability(toml)
    assert message in str(caught.value)


@pytest.mark.parametrize("depth", [6, 300])
def test_effects_nested_too_deeply_are_refused(depth):
    rolls = (f'[[effects{".success" * n}]]\ndo = "roll"\ntrait = "vigor"\n' for n in range(depth))
    with pytest.raises(BadFileError, match="nested"):
        ability('on = "hit"\n' + "".join(rolls))


@pytest.mark.parametrize(
    ("effect", "warning"),
    [
        ('on = "roll", when = ["figthing"]', 'unknown tag "figthing"; did you mean "fighting"?'),
        ('on = "toughness", when = ["fire"]', '"toughness" takes no "when"'),
        ('on = "ignore", of = ["rnage"]', 'unknown penalty "rnage"; did you mean "range"?'),
    ],
)
def test_the_short_form_only_warns(tmp_path, effect, warning):
    character, [note] = hero(tmp_path, f'edges = [{{ name = "Odd", effects = [{{ {effect} }}] }}]')
    assert note.endswith(warning)
    assert hero(tmp_path, character_toml(character))[0] == character


@pytest.mark.parametrize(
    ("name", "effect"),
    [
        ("Counterattack", 'on = "counterattack"'),
        ("Improved First Strike", 'on = "first_strike", value = 3, group = "first_strike"'),
        ("Frenzy", 'on = "frenzy", group = "frenzy"'),
        ("Extraction", 'on = "extraction"'),
        ("Sweep", 'on = "sweep"'),
        ("Two-Fisted", 'on = "two_fisted"'),
        ("Hardy", 'on = "hardy"'),
    ],
)
def test_the_short_form_means_what_the_shipped_edge_does(name, effect):
    short, shipped = ability(f"effects = [{{ {effect} }}]"), find_edge(name)
    assert (short.effects, short.abilities) == (shipped.effects, shipped.abilities)


@pytest.mark.parametrize("write", [character_toml, self_contained_toml])
def test_abilities_are_written_back_as_they_were_read(tmp_path, write):
    plain, _ = hero(tmp_path, 'weapons = ["dagger"]\nedges = ["Counterattack", "Frenzy"]')
    fang = replace(plain.weapons[0], abilities=(EXAMPLES["venom"],))
    character = replace(plain, edges=(*plain.edges, *EXAMPLES.values()), weapons=(fang,))
    assert hero(tmp_path, write(character)) == (character, [])


def test_a_weapon_names_an_ability_from_the_library(tmp_path, monkeypatch):
    monkeypatch.setenv("INCHWISE_HOME", str(tmp_path))
    (tmp_path / "library").mkdir()
    (tmp_path / "library" / "edges.toml").write_text(
        '[venom]\nname = "Venom"\ntakes = "number"\non = "wounded_foe"\ntarget = "other"\n'
        'effects = [{ do = "roll", trait = "vigor", failure = [{ do = "fatigue" }] }]'
    )
    bite = 'weapons = [{{ name = "Bite", skill = "fighting", damage = "Str", abilities = ["{}"] }}]'.format
    [venom] = hero(tmp_path, bite("Venom (-2)"))[0].weapons[0].abilities
    assert (venom.name, venom.abilities[0].effects[0].by) == ("Venom -2", -2)
    with pytest.raises(BadFileError, match='did you mean "venom"'):
        hero(tmp_path, bite("Venum"))
    with pytest.raises(BadFileError, match="may only fire on hit"):
        hero(tmp_path, bite("Counterattack"))

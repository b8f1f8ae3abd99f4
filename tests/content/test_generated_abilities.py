"""Any valid ability reads, writes back, describes itself and plays; a misspelt word in it is refused."""

import random
from collections import Counter
from functools import cache
from operator import attrgetter
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.library.character_lookup import find_character
from game.content.reading.errors import BadFileError
from game.content.reading.structs import write_struct
from game.content.reading.toml_table import parse_toml
from game.content.savage.abilities import edge_table, read_edge
from game.content.savage.powers import read_power, whole_power_table
from game.core.areas.templates import Shape
from game.core.dice.notation import Die
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.contracts.recruits import Recruit
from game.rules.savage.abilities.conditions import MEANINGS
from game.rules.savage.abilities.running import describe
from game.rules.savage.abilities.vocabulary import (
    Ability,
    Allow,
    Apply,
    Chart,
    Cost,
    Flee,
    Form,
    Grant,
    Harm,
    Heal,
    Lighting,
    Modify,
    Remove,
    Roll,
    Row,
    Spawn,
    Strike,
    Stun,
    Target,
    Tire,
    Wall,
)
from game.rules.savage.abilities.words import (
    CONDITION,
    DAMAGE_TYPE,
    PASSIVES,
    PENALTIES,
    STATES,
    STATS,
    SWITCHES,
    TRAIT,
    TRIGGERS,
)
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS, Power
from tests.engine.test_random_play import answer_at_random
from tests.support.invariants import assert_replays
from tests.support.scene import lay
from tests.support.strategies import (
    as_toml,
    examples,
    paths_in,
    replaced,
    structs,
    tuples_of,
    untidy,
    value_at,
)

TRAITS = (*ATTRIBUTES, *SKILLS)
_UP_TO = attrgetter("up_to")
_FAMILIES = {TRAIT: TRAITS, CONDITION: [f"has:{name}" for name in MEANINGS]}


def tags(allowed):
    """Often none, so that most abilities come into play."""
    named = (word.replace(DAMAGE_TYPE, "fire").replace("<name>", "knife") for word in allowed)
    words = [st.sampled_from(_FAMILIES.get(word, [word])) for word in named]
    return st.just(()) | tuples_of(st.one_of(words), most=1) if words else st.just(())


@cache
def passive(name):
    when = tags(PASSIVES[name].tags)
    if name in SWITCHES:
        return structs(Allow, what=st.just(name), when=when)
    return structs(Modify, stat=st.just(name), when=when, of=tuples_of(st.sampled_from(PENALTIES), 1))


def passives(names):
    return tuples_of(st.sampled_from([*names]).flatmap(passive), 1)


@cache
def actives(facts, depth=1):
    tested = dict.fromkeys(("when", "unless"), tags((*STATES, *facts)))
    status = st.sampled_from([*MEANINGS])
    verbs = [
        *(structs(verb, **tested) for verb in (Harm, Heal, Strike, Tire, Stun, Flee)),
        structs(Apply, **tested, status=status).filter(lambda effect: effect.lasts != "next_roll"),
        structs(Remove, **tested, status=status),
        structs(Grant, **tested, effects=passives(PASSIVES), only_for=st.sampled_from((None, "held_weapon"))),
    ]
    if depth:
        results = ("success", "raised", "failure", "critical")
        branches = dict.fromkeys(results, st.just(()) | actives(facts, depth - 1))
        verbs.insert(0, structs(Roll, **tested, **branches, trait=st.sampled_from(TRAITS)))
        rows = st.lists(
            structs(Row, effects=actives(facts, depth - 1)), min_size=1, max_size=2, unique_by=_UP_TO
        )
        verbs.append(structs(Chart, **tested, rows=rows.map(lambda rows: tuple(sorted(rows, key=_UP_TO)))))
    return tuples_of(st.one_of(verbs), 1)


@cache
def abilities_on(on):
    trigger = TRIGGERS[on]
    whom = st.sampled_from(("self", *["other"] * trigger.has_other, "ally", "foe", "anyone"))
    chosen = dict.fromkeys(("when", "unless"), tags((*STATES, *trigger.facts)))
    chosen |= {
        "on": st.just(on),
        "target": structs(Target, who=whom, within=st.integers(0, 9), only=tags(STATES)),
    }
    if on in ("always", "action"):
        chosen["ask"] = st.just(False)
    if on != "always":
        cost = structs(Cost, points=st.sampled_from((0, 0, 1)), bennies=st.sampled_from((0, 0, 1)))
        return structs(Ability, **chosen, cost=cost, effects=actives(trigger.facts))
    situational = passives(name for name, stat in STATS.items() if stat.situational)
    return structs(Ability, **chosen, cost=st.just(Cost()), effects=situational) | st.builds(
        Ability, effects=passives(PASSIVES)
    )


ABILITIES = st.sampled_from([on for on in TRIGGERS if on != "cast"]).flatmap(abilities_on)


def forms(target, effects, **chosen):
    usual = {"raised": st.just(()) | effects, "template": st.none(), "opposed": st.just("")}
    return structs(Form, target=st.just(target), effects=effects, **usual | chosen)


_UNTESTED = dict.fromkeys(("when", "unless"), st.just(()))
FORMS = st.one_of(
    forms("ally", actives(("raise",))),
    forms("foe", actives(("raise",)), opposed=st.sampled_from(("", "spirit", "athletics"))),
    forms("point", st.tuples(st.one_of(structs(verb, **_UNTESTED) for verb in (Wall, Lighting, Spawn)))),
    forms(
        "point",
        st.tuples(structs(Harm, **_UNTESTED, to=st.just("target"))),
        template=st.from_type(Shape),
        raised=st.just(()),
    ),
)
POWERS = structs(Power, effect=st.just("homebrew"), points=st.integers(1, 3), forms=st.tuples(FORMS))


def opened(table):
    return parse_toml(Path("library.toml"), as_toml(table))


def edge_of(table):
    return read_edge(opened(table))


def table_of(*abilities):
    return {"name": "Gift", "abilities": [write_struct(ability) for ability in abilities]}


@examples(60)
@given(ABILITIES, st.data())
def test_any_ability_reads_writes_back_and_describes_itself(ability, data):
    edge = edge_of(data.draw(untidy(table_of(ability))))
    assert edge.abilities == (ability,) or len(edge.effects) == len(ability.effects)
    assert edge_of(edge_table(edge)) == edge
    assert describe(ability.effects)


@examples(40)
@given(POWERS)
def test_any_power_reads_back(power):
    assert read_power(opened(whole_power_table(power))) == power


_FREE_TEXT = ("name", "group", "type", "dice", "text")


@examples(40)
@given(ABILITIES, st.data())
def test_a_misspelt_word_is_refused_with_the_right_one(ability, data):
    table = table_of(ability)
    path = data.draw(st.sampled_from([*paths_in(table)]))
    value = value_at(table, path)
    if isinstance(value, str) and path[-1] not in _FREE_TEXT and "fire" not in value and "knife" not in value:
        word, table = value, replaced(table, path, value + value[-1])
    else:
        assume(isinstance(word := path[-1], str))
        table = replaced(replaced(table, path), (*path[:-1], word + word[-1]), value)
    with pytest.raises(BadFileError, match=f'did you mean "{word}"'):
        edge_of(table)


@examples(12)
@given(tuples_of(ABILITIES, 1, 3), POWERS, st.integers(0, 99))
def test_any_abilities_and_power_play_through_saving_and_loading(abilities, power, seed):
    edge, figures = edge_of(table_of(*abilities)), []
    for place, (word, side) in enumerate(
        (("knight", "blue"), ("orc", "red"), ("rogue", "red"), ("orc", "blue"))
    ):
        character = find_character(word, Path(), "")
        character = replace(character, edges=(*character.edges, edge), powers=(power,), power_points=9)
        character = replace(character, traits=character.traits | {"spellcasting": Die(10)})
        figures.append(Recruit(f"{word}{place}", word, side, (2 + place % 2, 2 + place // 2), character))
    battle = Battle(lay(figures, Rng(seed), size=(6, 6)))
    answer_at_random(battle, random.Random(seed), 12, Counter())
    assert_replays(battle)

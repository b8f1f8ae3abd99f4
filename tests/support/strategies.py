"""Hypothesis strategies for files: values drawn from the annotations that the readers follow, and damage.

INCHWISE_SOAK=20 tries twenty times as many examples.
"""

import datetime
import os
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec import inspect

from game.content.editing.toml_values import inline
from game.content.reading.structs import forms_of, keys_of
from game.content.reading.text import fold, printable
from game.core.dice.notation import SIDES, Damage, Die


def examples(count):
    """The same examples every time. A failure is still shrunk."""
    return settings(
        max_examples=count * int(os.environ.get("INCHWISE_SOAK", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )


SIDES_OF_A_DIE = st.sampled_from(SIDES)
DICE = st.builds(Die, SIDES_OF_A_DIE, st.integers(-2, 4))
DAMAGE = st.builds(
    Damage,
    st.lists(SIDES_OF_A_DIE, min_size=1, max_size=3).map(sorted).map(tuple),
    st.integers(-3, 9),
    st.booleans(),
)
TEXT = st.text("aZ 9_-'\"\\#=[]{}<>é竜", max_size=8).map(lambda text: printable(text).strip())
# For the values that a file writes as text, by their type.
_WRITTEN_AS_TEXT = {Die: DICE, Damage: DAMAGE, int: SIDES_OF_A_DIE}


def structs(kind, /, **chosen):
    """Any value of that struct within its annotations. `chosen` gives the strategies for some fields."""
    fields = {key.field.name: key for key in keys_of(kind).values() if key.field.name not in chosen}
    drawn = {name: st.deferred(lambda key=key: _values(key.forms)) for name, key in fields.items()}
    needed = {name: drawn.pop(name) for name, key in fields.items() if key.field.required}
    return st.fixed_dictionaries(needed | chosen, optional=drawn).map(lambda values: kind(**values))


_any_struct = cache(structs)


def _values(forms):
    return st.one_of(*map(_of_form, forms), *[st.none()] * ("none" in forms[0].hints))


def _of_form(form):
    kind, hints = form
    match kind:
        case _ if "parse" in hints:
            return _WRITTEN_AS_TEXT[getattr(kind, "cls", int)]
        case _ if form.words:
            return st.sampled_from(form.words)
        case inspect.BoolType():
            return st.booleans()
        case inspect.IntType():
            return st.integers(*form.limits)
        case inspect.FloatType():
            return st.floats(*form.limits)
        case inspect.StrType():
            text = TEXT.map(fold) if "folded" in hints else TEXT
            return text.map(lambda text: text or "a") if "filled" in hints else text
        case inspect.StructType():
            return _any_struct(kind.cls)
        case inspect.TupleType():
            return st.tuples(*(_values(forms_of(item)) for item in kind.item_types))
        case inspect.DictType():
            return st.dictionaries(
                *(_values(forms_of(each)) for each in (kind.key_type, kind.value_type)), max_size=3
            )
    least, most = kind.min_length or int("filled" in hints), min(kind.max_length or 3, 3)
    return tuples_of(_values(forms_of(kind.item_type)), least, most, "distinct" in hints)


def tuples_of(items, least=0, most=2, unique=False):
    return st.lists(items, min_size=least, max_size=most, unique=unique).map(tuple)


def as_toml(table):
    return "".join(f"{inline({key: value})[2:-2]}\n" for key, value in table.items())


_SPELLINGS = (
    str,
    str.upper,
    str.title,
    lambda key: key.replace("_", "-"),
    lambda key: key.replace("_", " ").replace("armor", "Armour").replace("vigor", "vigour"),
)


@st.composite
def untidy(draw, value):
    """The same tables, with their keys in any letter case, spelling and order."""
    if isinstance(value, dict):
        keys, spell = draw(st.sampled_from((list, reversed)))(value), draw(st.sampled_from(_SPELLINGS))
        return {spell(key): draw(untidy(value[key])) for key in keys}
    return [draw(untidy(each)) for each in value] if isinstance(value, list) else value


def paths_in(value):
    """The keys and list places that lead to each value within this one."""
    for step in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield (step,)
        yield from ((step, *rest) for rest in paths_in(value[step]))


def value_at(value, path):
    return value_at(value[path[0]], path[1:]) if path else value


def replaced(value, path, *new):
    """A copy with another value at the end of the path, or with none there."""
    step, copy = path[0], value.copy()
    if path[1:] or new:
        copy[step] = replaced(value[step], path[1:], *new) if path[1:] else new[0]
    else:
        del copy[step]
    return copy


_SCALARS = (
    st.integers(-2, 100)
    | st.booleans()
    | st.text(max_size=6)
    | st.floats()
    | st.integers()
    | st.just(datetime.date(2020, 1, 1))
)
TOML_VALUES = st.recursive(
    _SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def damaged(draw, table, keys):
    """The table with a few values removed, replaced or copied within it, or with some of `keys` added."""
    for _ in range(draw(st.integers(1, 3))):
        if not (paths := list(paths_in(table))):
            break
        path, other = draw(st.sampled_from(paths)), draw(st.sampled_from(paths))
        values = TOML_VALUES | st.just(value_at(table, other))
        change = draw(st.sampled_from(("replace", "remove", "add")))
        if change == "add" and isinstance(path[-1], str):
            path = (*path[:-1], draw(st.sampled_from(keys)))
        table = replaced(table, path) if change == "remove" else replaced(table, path, draw(values))
    return table

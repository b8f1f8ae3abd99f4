"""What a power's Limitation rules out. It is read clause by clause; other words are left to the table."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.savage.abilities.vocabulary import Form
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS, Power

_TRAITS = tuple(trait.replace(" ", "_") for trait in (*ATTRIBUTES, *SKILLS))
_RANGES = ("self", "touch")
_SAME = {"personal": "self", "caster": "self", "vigour": "vigor", "walls": "wall", "figures": "figure"}
_FILLER = {
    "a",
    "against",
    "aspect",
    "attacks",
    "can",
    "cast",
    "may",
    "of",
    "on",
    "only",
    "or",
    "range",
    "the",
}
_FILLER |= {"trait", "traits"}
_NEGATIONS = {"no", "not", "never", "cannot", "can't"}
_NEEDS_HANDS = r"\b(gestures?|somatic|hands?|wand|staff)\b"


class Limits(NamedTuple):
    range: str  # as the power has it, or "self" or "touch"
    forms: tuple[str, ...]  # the words of those that are left
    traits: tuple[str, ...]  # that can be boosted or lowered
    needs_hands: bool
    table_rules: tuple[str, ...]  # clauses that no rule here can judge


def _word_for(form: Form) -> str:
    return re.split(r"\W", form.name.strip().casefold())[0]


def form_words(power: Power) -> tuple[str, ...]:
    """The words by which a Limitation can choose among the forms: the first of each name."""
    words = tuple(dict.fromkeys(map(_word_for, power.forms)))
    return words if words[1:] else ()


def _words(clause: str) -> set[str]:
    for trait in _TRAITS:
        clause = clause.replace(trait.replace("_", " "), trait)
    return {_SAME.get(word, word) for word in re.findall(r"[\w']+", clause.replace("’", "'"))} - _FILLER


@lru_cache(maxsize=256)
def limits_of(power: Power) -> Limits:
    forms, traits = form_words(power), _TRAITS if any(form.takes_trait for form in power.forms) else ()
    only, never, table_rules = set[str](), set[str](), []
    for clause in filter(None, map(str.strip, re.split(r"[,;]|\band\b", power.limitation.casefold()))):
        words = _words(clause)
        named, negated = words - _NEGATIONS, bool(words & _NEGATIONS)
        if named and named <= {*forms, *traits, *(() if negated else _RANGES)}:
            (never if negated else only).update(named)
        else:
            table_rules.append(clause)

    def left(choices: tuple[str, ...]) -> tuple[str, ...]:
        allowed = (only.intersection(choices) or set(choices)) - never
        return tuple(each.replace("_", " ") for each in choices if each in allowed or not allowed)

    shorter = () if power.range in ("self", "cone") else [each for each in _RANGES[::-1] if each in only]
    needs_hands = any(re.search(_NEEDS_HANDS, clause) for clause in table_rules)
    return Limits(
        next(iter(shorter), power.range), left(forms), left(traits), needs_hands, tuple(table_rules)
    )


@lru_cache(maxsize=256)
def is_limited(power: Power) -> bool:
    """A Limitation that takes nothing away earns no discount."""
    return limits_of(power) != limits_of(replace(power, limitation=""))


@lru_cache(maxsize=256)
def forms_of(power: Power) -> tuple[Form, ...]:
    """Those that its Limitation leaves. At a Range of Self, one for a foe is left only if no other is."""
    limits = limits_of(power)
    left = tuple(form for form in power.forms if not limits.forms or _word_for(form) in limits.forms)
    return tuple(form for form in left if limits.range != "self" or form.target != "foe") or left


def form_of(power: Power, name: str = "") -> Form:
    """The form with that name, or else the first that the Limitation leaves."""
    return next((form for form in power.forms if form.name == name), None) or forms_of(power)[0]

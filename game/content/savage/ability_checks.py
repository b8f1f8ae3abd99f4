"""Checks that an ability's words are known, and that its parts make sense together."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec import structs

from game.content.reading.errors import suggest
from game.content.reading.text import shown
from game.content.reading.toml_table import TomlTable
from game.rules.savage.abilities.conditions import MEANINGS
from game.rules.savage.abilities.edges import as_effect
from game.rules.savage.abilities.vocabulary import (
    Ability,
    Active,
    Apply,
    Chart,
    Cost,
    Do,
    Form,
    Grant,
    Passive,
    Placed,
    Remove,
    Roll,
    Spawn,
    all_within,
)
from game.rules.savage.abilities.words import CONDITION, PASSIVES, PENALTIES, STATES, TRAIT, TRIGGERS
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS, Effect

_TRAITS = (*ATTRIBUTES, *SKILLS)
_FAMILIES = {TRAIT: _TRAITS, CONDITION: tuple(f"has:{name}" for name in MEANINGS)}
_CAST, _AT_POINT = "cast", "at_point"  # facts that only a power has
_DEEPEST = 5  # effects within effects


def _unknown(noun: str, words: Iterable[str], allowed: Iterable[str]) -> Iterator[str]:
    """A sentence for each word that is not allowed. An allowed "weapon:<name>" lets any name follow."""
    known = [word for each in allowed for word in _FAMILIES.get(each, (each,))]
    prefixes = tuple(word.partition("<")[0] for word in known if "<" in word)
    for word in words:
        if word not in known and not word.startswith(prefixes) and "{}" not in word:
            yield f"unknown {noun} {shown(word)}; {suggest(word, known)}"


def passive_faults(effect: Effect) -> Iterator[tuple[str, str]]:
    """The key and the cause, for each word that keeps a passive effect from applying."""
    tags = PASSIVES[effect.on].tags if effect.on in PASSIVES else ()
    if effect.when and not tags:
        yield "when", f'"{effect.on}" takes no "when"'
    else:
        yield from (("when", cause) for cause in _unknown("tag", effect.when, tags))
    yield from (("of", cause) for cause in _unknown("penalty", effect.of, PENALTIES))


def require_penalties(entry: TomlTable, effect: Effect) -> None:
    if effect.on == "ignore" and not effect.of:
        raise entry.error("", '"ignore" needs "of", the penalties that it ignores, such as ["range"]')


def _require(entry: TomlTable, key: str, noun: str, words: Iterable[str], allowed: Iterable[str]) -> None:
    for cause in _unknown(noun, words, allowed):
        raise entry.error(key, cause)


def check_effects(
    entry: TomlTable,
    key: str,
    effects: Sequence[Do],
    facts: Sequence[str],
    passive: bool = False,
    depth: int = 1,
) -> None:
    """`effects` were read from that key. `facts` are those of their trigger."""
    if depth > _DEEPEST:
        raise entry.error(key, f"effects are nested past the limit of {_DEEPEST}")
    for table, effect in zip(entry.tables(key), effects, strict=True):
        check_effect(table, effect, facts, passive, depth)


def check_effect(entry: TomlTable, effect: Do, facts: Sequence[str], passive: bool, depth: int = 1) -> None:
    verb = effect.__struct_config__.tag
    if isinstance(effect, Passive):
        if not passive:
            raise entry.error("do", f'"{verb}" needs on = "always", or a place in the effects of a "grant"')
        require_penalties(entry, as_effect(effect))
        for key, cause in passive_faults(as_effect(effect)):
            raise entry.error(key, cause)
        return
    assert isinstance(effect, Active)
    if passive:
        raise entry.error("do", f'"{verb}" needs a trigger, such as on = "turn_start"')
    _require(entry, "when", "tag", effect.when, (*STATES, *facts))
    _require(entry, "unless", "tag", effect.unless, (*STATES, *facts))
    if isinstance(effect, Roll):
        _require(entry, "trait", "Trait", [effect.trait], _TRAITS)
    if isinstance(effect, Apply | Remove):
        _require(entry, "status", "condition", [effect.status], MEANINGS)
    if isinstance(effect, Apply) and effect.lasts == "next_roll":
        raise entry.error("lasts", '"next_roll" is only for a "grant"')
    if isinstance(effect, Grant) and effect.only_for == "chosen_trait" and _CAST not in facts:
        raise entry.error("only_for", '"chosen_trait" is only for a power')
    if isinstance(effect, Placed) and _AT_POINT not in facts:
        raise entry.error("do", f'"{verb}" is only for a power with target = "point"')
    if isinstance(effect, Chart):
        if any(row.up_to >= after.up_to for row, after in pairwise(effect.rows)):
            raise entry.error("rows", 'each "up_to" must be higher than the one before')
        for table, row in zip(entry.tables("rows"), effect.rows, strict=True):
            check_effects(table, "effects", row.effects, facts, depth=depth + 1)
    for field in structs.fields(effect):
        if (inner := getattr(effect, field.name)) and isinstance(inner, tuple) and isinstance(inner[0], Do):
            check_effects(entry, field.encode_name, inner, facts, isinstance(effect, Grant), depth + 1)


def check_ability(entry: TomlTable, ability: Ability) -> None:
    """`ability` was read from this table."""
    trigger, target, always = TRIGGERS[ability.on], ability.target, ability.on == "always"
    _require(entry, "when", "tag", ability.when, (*STATES, *trigger.facts))
    _require(entry, "unless", "tag", ability.unless, (*STATES, *trigger.facts))
    _require(entry, "target, only", "tag", target.only, STATES)
    faults = (
        ("effects", not ability.effects, "list at least one"),
        ("target", target.who == "other" and not trigger.has_other, f'on = "{ability.on}" has no "other"'),
        ("target", target.who not in ("self", "other") and target.within is None, '"within" is missing'),
        ("cost", always and ability.cost != Cost(), 'needs a trigger, such as on = "action"'),
        (
            "ask",
            ability.ask and ability.on in ("always", "action"),
            f'has no meaning with on = "{ability.on}"',
        ),
    )
    for key, found, cause in faults:
        if found:
            raise entry.error(key, cause)
    check_effects(entry, "effects", ability.effects, trigger.facts, passive=always)
    if always and not is_constant(ability):
        situational = ", ".join(name for name, stat in PASSIVES.items() if stat.situational)
        for table, effect in zip(entry.tables("effects"), ability.effects, strict=True):
            if isinstance(effect, Passive) and not PASSIVES[as_effect(effect).on].situational:
                raise table.error(
                    "", f'with a "target", "when" or "unless", only these may change: {situational}'
                )


def check_form(entry: TomlTable, form: Form) -> Form:
    """Returns the form, which was read from this table."""
    at_point, effects = form.target == "point", (*form.effects, *form.raised)
    _require(entry, "opposed", "Trait", filter(None, [form.opposed]), _TRAITS)
    on_nobody = not form.template and any(
        isinstance(e, Active) and not isinstance(e, Placed) and e.to != "self" for e in effects
    )
    doubles = max(
        sum(isinstance(part, Spawn) for part in all_within(each)) for each in (form.effects, form.raised)
    )
    faults = (
        (
            "template",
            form.template and not (at_point and form.attack),
            'needs target = "point" and one "damage"',
        ),
        (
            "target",
            at_point and on_nobody,
            '"point" takes "wall", "light", "spawn", or a "template" and "damage"',
        ),
        ("opposed", form.opposed and form.target != "foe", 'needs target = "foe"'),
        ("effects", doubles > 1, 'a power may "spawn" only once'),
    )
    for key, found, cause in faults:
        if found:
            raise entry.error(key, cause)
    for key, listed in (("effects", form.effects), ("raise", form.raised)):
        check_effects(entry, key, listed, ("raise", _CAST, *[_AT_POINT] * at_point))
    return form


def is_constant(ability: Ability) -> bool:
    """Whether it always applies, and to its owner alone."""
    return ability == Ability(effects=ability.effects, group=ability.group)

"""Reads and writes a power: a whole one, or a library's with some of its keys changed."""

from contextlib import suppress
from typing import Any

from msgspec import structs

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.reading.structs import keys_of, read_struct, write_struct
from game.content.reading.text import fold, keyword
from game.content.reading.toml_table import TomlTable
from game.content.savage.ability_checks import check_form
from game.content.savage.requirements import read_rank
from game.rules.savage.abilities.vocabulary import Form
from game.rules.savage.character.sheet import Power

_POWER_KEYS = (*keys_of(Power), "power", "rank")
_FORM_KEYS = keys_of(Form).keys() - {"name"}
_LONGEST_CHAIN = 20


def read_power(entry: TomlTable, heirs: tuple[TomlTable, ...] = ()) -> Power:
    """`heirs` are the tables that are based on this one."""
    entry.allow((*_POWER_KEYS, *_FORM_KEYS))
    read_rank(entry)
    heirs, forms = (*heirs, entry), _own_forms(entry)
    if "power" in entry:
        base = _based_on(entry, "power", heirs)
    elif forms or "effect" in entry:
        entry.need("name", "points")
        base = Power("", fold(entry.text("name")), 1, forms)
    else:
        raise entry.error(
            "", 'give "power", such as "bolt", or else "name", "points" and "effect" or "effects"'
        )
    effect = fold(entry.text("effect", base.effect))
    if "effect" in entry and not forms:
        model = shipped_power(effect) or _based_on(entry, "effect", heirs)
        effect, forms = model.effect, model.forms
    return read_struct(
        entry,
        Power,
        structs.asdict(base),
        (*_POWER_KEYS, *_FORM_KEYS),
        effect=lambda _: effect,
        forms=lambda _: forms or base.forms,
        duration=lambda table: _read_duration(table, base.duration),
    )


def shipped_power(effect: str) -> Power | None:
    entry = library.shipped("powers").get(keyword(effect))
    return None if entry is None else read_power(entry)


def _based_on(entry: TomlTable, key: str, heirs: tuple[TomlTable, ...]) -> Power:
    word = entry.text(key)
    found: TomlTable | None = library.fetch("powers", word, entry, key)
    if found in heirs:  # a user's [bolt] may start from the shipped one that it replaces
        found = library.shipped("powers").get(keyword(word))
    if found is None or len(heirs) > _LONGEST_CHAIN:
        raise entry.error(key, "it is based on itself, or on too long a chain of others")
    return read_power(found, heirs)


def _own_forms(entry: TomlTable) -> tuple[Form, ...]:
    """A power with one form may give that form's keys itself."""
    if given := [key for key in entry if key in _FORM_KEYS]:
        if "forms" in entry:
            raise entry.error(given[0], 'belongs in each of the "forms"')
        return (check_form(entry, read_struct(entry, Form, also=_POWER_KEYS, name=lambda _: "")),)
    forms = tuple(check_form(table, read_struct(table, Form)) for table in entry.tables("forms"))
    if forms[1:] and len({form.name.strip() for form in forms} - {""}) < len(forms):
        raise entry.error("forms", "each needs a name of its own")
    return forms


def _read_duration(entry: TomlTable, usual: int | None) -> int | None:
    if isinstance(entry.raw("duration"), str):
        words = {"fight": None, "instant": 0}
        return words[entry.choice("duration", words, "instant")]
    return entry.whole("duration", usual, most=999)


def _every_key(power: Power) -> dict[str, Any]:
    duration = "fight" if power.duration is None else power.duration
    return structs.asdict(power) | {"duration": duration, "forms": [write_struct(f) for f in power.forms]}


def whole_power_table(power: Power) -> dict[str, Any]:
    """A table that no user's library can alter. It leaves out the forms that `effect` names."""
    table, shipped = _every_key(power), shipped_power(power.effect)
    if shipped and shipped.forms == power.forms:
        del table["forms"]
    return table


def power_table(power: Power) -> str | dict[str, Any]:
    """A library's id, or that id and what differs, or else the whole power."""
    with suppress(BadFileError):
        entry = library.look_up("powers", power.effect)
        usual = read_power(entry.without_warnings()) if entry else None
        if usual and (usual.effect, usual.forms) == (power.effect, power.forms):
            table = _every_key(power)
            changed = {key: table[key] for key in table if getattr(usual, key) != getattr(power, key)}
            return {"power": power.effect, **changed} if changed else power.effect
    return whole_power_table(power)

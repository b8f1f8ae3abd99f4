"""Reads a TOML table into a msgspec struct, as the struct's annotations direct, and writes one back."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec import NODEFAULT, Struct, inspect

from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword
from game.content.reading.toml_table import TomlTable
from game.core.dice.notation import Damage, Die, parse_damage, parse_die

S = TypeVar("S", bound=Struct)

_PARSERS: dict[type, Callable[[str], object]] = {Die: parse_die, Damage: parse_damage}
_EXPECTED: dict[object, str] = {
    bool: "true or false",
    float: "a number",
    str: "text in quotes",
    list: "a list in [ ]",
    dict: "a table",
}


class ValueForm(NamedTuple):
    """One way in which a value may be written: its type, and the hints from `game.core.schema`."""

    type: inspect.Type
    hints: Mapping[str, Any]

    @property
    def limits(self) -> tuple[Any, Any]:
        least, most = getattr(self.type, "ge", None), getattr(self.type, "le", None)
        return self.hints.get("limits") or (least or 0, 99 if most is None else most)

    @property
    def words(self) -> Collection[str]:
        """The words to choose from, or none for anything else."""
        if isinstance(self.type, inspect.LiteralType):
            return [word for word in self.type.values if isinstance(word, str)]
        return [*self.hints["words"]()] if "words" in self.hints else ()

    @property
    def written_as(self) -> object:
        """The kind of TOML value. `float` stands for any number."""
        match self.type:
            case _ if "parse" in self.hints:
                return str
            case inspect.BoolType():
                return bool
            case inspect.IntType() | inspect.FloatType() | inspect.LiteralType(values=(int(), *_)):
                return float
            case inspect.CollectionType() | inspect.TupleType():
                return list
            case inspect.StructType() | inspect.DictType():
                return dict
        return str


def forms_of(kind: inspect.Type, hints: Mapping[str, Any] | None = None) -> list[ValueForm]:
    """A union has a form for each member but None, which a file gives by leaving the key out."""
    hints = hints or {}
    match kind:
        case inspect.Metadata():
            return forms_of(kind.type, {**(kind.extra or {}), **hints})
        case inspect.UnionType():
            return [form for member in kind.types for form in forms_of(member, hints)]
        case inspect.NoneType():
            return []
        case inspect.StructType() if kind.cls in _PARSERS:
            return [ValueForm(kind, {"parse": _PARSERS[kind.cls], "write": str, **hints})]
    return [ValueForm(kind, hints)]


class Key(NamedTuple):
    """A struct's field, as a key of a file."""

    field: inspect.Field
    forms: list[ValueForm]

    @property
    def hints(self) -> Mapping[str, Any]:
        return self.forms[0].hints


@cache
def _type_info(kind: Any) -> Any:
    return inspect.type_info(kind)


@cache
def keys_of(kind: type[Struct]) -> dict[str, Key]:
    keys = (Key(field, forms_of(field.type)) for field in _type_info(kind).fields)
    shown = (key for key in keys if "hidden" not in key.hints)
    return {keyword(key.hints.get("key", key.field.encode_name)): key for key in shown}


def limits_of(kind: type[Struct], key: str) -> tuple[int, int]:
    """The least and the most that a file may give for the key."""
    return keys_of(kind)[key].forms[0].limits


def _tag_key(kind: type[Struct]) -> str | None:
    """The key that tells the structs of a union apart. The one that saves use is not for files."""
    key = kind.__struct_config__.tag_field
    return None if key == "is" else key


def read_struct(
    table: TomlTable,
    kind: type[S],
    /,
    defaults: Mapping[str, object] | None = None,
    also: Collection[str] = (),
    **readers: Callable[[TomlTable], object],
) -> S:
    """Reads the table as a `kind`. Any fault, or a `ValueError` from `__post_init__`, is a `BadFileError`.

    `defaults` replace the struct's own. `also` lists further keys, which the caller reads.
    `readers` work out the named fields from the whole table, whether or not it has their keys.
    """
    keys, values = keys_of(kind), dict(defaults or {})
    table.allow({*keys, *also, *filter(None, [_tag_key(kind)])})
    wanted = {name: key for name, key in keys.items() if key.field.name not in readers}
    table.need(*(name for name, key in wanted.items() if key.field.required and key.field.name not in values))
    try:
        values |= {
            key.field.name: _read(table, name, key.forms) for name, key in wanted.items() if name in table
        }
    except RecursionError:
        raise BadFileError(table.file, "", "its tables are nested too deeply") from None
    values |= {name: read(table) for name, read in readers.items()}
    try:
        return kind(**values)
    except ValueError as error:
        raise table.error("", str(error)) from None


def read_value(table: TomlTable, key: str, kind: Any, default: Any = None) -> Any:
    """One key's value, of any type that a field may have. With the key "", the table itself."""
    if not key:
        return _read_table(table, forms_of(_type_info(kind)))
    return _read(table, key, forms_of(_type_info(kind))) if key in table else default


def _read(table: TomlTable, key: str, forms: list[ValueForm], number: int = 0) -> Any:
    """`number` is the value's place in a list, if it is in one."""
    value = table.raw(key)
    if isinstance(value, str) and keyword(value) == forms[0].hints.get("none"):
        return None
    written_as = float if type(value) is int else type(value)
    fitting = [form for form in forms if form.written_as is written_as]
    if not fitting:
        for form in forms:
            if short := _short_key(form):
                return _read_short(table, key, form, short)
        if len(kinds := dict.fromkeys(_EXPECTED[form.written_as] for form in forms)) > 1:
            raise table.wrong(key, " or ".join(kinds))
    form = (fitting or forms)[0]
    if form.written_as is dict:
        return _read_table(table.child(key, number, value) if number else table.table(key), fitting or forms)
    if form.written_as is list:
        return _read_list(table, key, form)
    if (found := _read_plain(table, key, form, fitting)) == "" and "filled" in form.hints:
        raise table.error(key, f"item {number} may not be empty" if number else "may not be empty")
    return found


def _short_key(form: ValueForm) -> str | None:
    keys = keys_of(form.type.cls) if isinstance(form.type, inspect.StructType) else {}
    return next((name for name, key in keys.items() if "short" in key.hints), None)


def _read_short(table: TomlTable, key: str, form: ValueForm, short: str) -> Any:
    assert isinstance(form.type, inspect.StructType)
    field, forms = keys_of(form.type.cls)[short]
    return read_struct(
        TomlTable(table.file, table.at(key), {}), form.type.cls, {field.name: _read(table, key, forms)}
    )


def _read_plain(table: TomlTable, key: str, form: ValueForm, others: list[ValueForm]) -> Any:
    match form.type:
        case _ if "parse" in form.hints:
            return table.parsed(key, form.hints["parse"])
        case inspect.BoolType():
            return table.flag(key)
        case inspect.IntType():
            return table.whole(key, 0, *form.limits)
        case inspect.FloatType():
            return table.number(key, 0, *form.limits)
        case inspect.LiteralType(values=(int(), *_) as numbers):
            if isinstance(table.raw(key), bool) or table.raw(key) not in numbers:
                raise table.wrong(key, " or ".join(map(str, numbers)))
            return numbers[numbers.index(table.raw(key))]
        case _ if form.words:
            return table.choice(key, [word for each in others or [form] for word in each.words], None)
    return fold(table.text(key)) if "folded" in form.hints else table.text(key)


def _read_list(table: TomlTable, key: str, form: ValueForm) -> Any:
    if isinstance(form.type, inspect.TupleType):
        return _read_pair(table, key, forms_of(form.type.item_types[0])[0])
    assert isinstance(form.type, inspect.CollectionType)
    items, item_forms = table.items(key), forms_of(form.type.item_type)
    if not items and (form.type.min_length or "filled" in form.hints):
        words = ", ".join(item_forms[0].words)
        raise table.error(key, f"list at least one{words and f' of {words}'}")
    if form.type.max_length is not None and len(items) > form.type.max_length:
        raise table.error(key, f"past the limit of {form.type.max_length:,}")
    found = [_read(table.holding(key, item), key, item_forms, n) for n, item in enumerate(items, 1)]
    return tuple(dict.fromkeys(found) if "distinct" in form.hints else found)


def _read_pair(table: TomlTable, key: str, form: ValueForm) -> tuple[float, float]:
    """Two numbers of one form, such as a point. They have no limits unless some are given."""
    pair = table.pair(key) if isinstance(form.type, inspect.IntType) else table.point(key, table.raw(key))
    least, most = form.limits
    limited = "limits" in form.hints or getattr(form.type, "le", None)
    if limited and not all(least <= number <= most for number in pair):
        raise table.error(key, f"each number must be from {least} to {most}")
    return pair


def _read_table(table: TomlTable, forms: list[ValueForm]) -> Any:
    if isinstance(kind := forms[0].type, inspect.DictType):
        names, values = forms_of(kind.key_type)[0].words, forms_of(kind.value_type)
        known = {keyword(name): name for name in names or table}
        table.allow(known)
        return {name: _read(table, key, values) for key, name in known.items() if key in table}
    kinds = {str(form.type.tag): form.type.cls for form in forms if isinstance(form.type, inspect.StructType)}
    first = next(iter(kinds.values()))
    if not (tag_key := _tag_key(first)):
        return read_struct(table, first)
    if tag_key not in table:
        table.allow({tag_key, *(name for each in kinds.values() for name in keys_of(each))})
    table.need(tag_key)
    return read_struct(table, kinds[table.choice(tag_key, kinds, "")])


def write_struct(value: Struct) -> dict[str, Any]:
    """The table that `read_struct` reads as this value. Defaults are left out."""
    tag_key = _tag_key(type(value))
    table: dict[str, Any] = {tag_key: value.__struct_config__.tag} if tag_key else {}
    for name, (field, forms) in keys_of(type(value)).items():
        usual = field.default if field.default_factory is NODEFAULT else field.default_factory()
        held = getattr(value, field.name)
        if held != usual and (held is not None or "none" in forms[0].hints):
            table[name] = forms[0].hints["none"] if held is None else _write(held, forms)
    return table


def _write(value: Any, forms: list[ValueForm]) -> Any:
    for form in forms:
        match form.type:
            case kind if "write" in form.hints and isinstance(value, getattr(kind, "cls", object)):
                return form.hints["write"](value)
            case inspect.StructType(cls=kind) if type(value) is kind:
                table, short = write_struct(value), _short_key(form)
                return table[short] if short and [*table] == [short] and len(forms) == 1 else table
            case inspect.DictType(value_type=kind) if isinstance(value, dict):
                return {keyword(name): _write(each, forms_of(kind)) for name, each in value.items()}
            case inspect.CollectionType(item_type=kind) if isinstance(value, tuple):
                return [_write(each, forms_of(kind)) for each in value]
    if isinstance(value, tuple):
        return list(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value

"""The base of everything that a save holds."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Frozen data. A field at its default is not saved, so a default may never change."""


class Record(Value, frozen=True, tag=_tag, tag_field="is"):
    """A value saved under its class's name in snake case. A renamed class must keep its old tag."""


class Component(Record, frozen=True):
    """One aspect of a figure, or of the table."""


def words_in(record: object) -> Iterator[str]:
    """Every string in a record, which includes the ids of the figures that the record concerns."""
    if isinstance(record, str):
        yield record
    elif isinstance(record, Struct | tuple):
        for part in astuple(record) if isinstance(record, Struct) else record:
            yield from words_in(part)

"""The base of everything that a save holds."""

import re

from msgspec import Struct


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Frozen data. A field at its default is not saved, so a default may never change."""


class Record(Value, frozen=True, tag=_tag, tag_field="is"):
    """A value saved under its class's name in snake case. A renamed class must keep its old tag."""


class Component(Record, frozen=True):
    """One aspect of a figure, or of the table."""

"""Reads the Tiled project that a map belongs to: a map does not save its classes' defaults."""

import os
from collections import defaultdict
from pathlib import Path
from typing import Any

import msgspec

from game.content.maps.tiled.place import Place
from game.content.maps.tiled.xml.from_json import property_text
from game.content.reading.errors import BadFileError
from game.content.reading.files import files_in, read_text
from game.core.terrain import KINDS, LIGHTS


def _members(kind: str) -> dict[str, object]:
    traits = KINDS[kind]
    own: dict[str, dict[str, object]] = {
        "door": {"open": False},
        "water": {"hazardous": False},
        "climb": {"hazardous": False},
        "pit": {"depth": ""},
        "light": {"level": LIGHTS[0]},
    }
    screen = {"hides": traits.hides, "armor": traits.armor, "hardness": traits.hardness or "", "immune": ""}
    return (screen if traits.hides else {}) | own.get(kind, {})


# What the shipped project defines. Tiled has no blank number, so one that may be unset is text.
CLASSES: dict[str, dict[str, object]] = {
    **{kind: _members(kind) for kind in KINDS},
    "none": {},
    "figure": {"character": "", "side": ""},
    "zone": {"side": ""},
    "battlefield": {"name": "", "light": LIGHTS[0], "cells_per_tile": 1.0},
}


class _Member(msgspec.Struct, rename="camel"):
    name: str
    value: Any = None
    property_type: str = ""


class _Type(msgspec.Struct, rename="camel"):
    name: str
    members: list[_Member] = []
    values: list[str] = []
    storage_type: str = "string"
    values_as_flags: bool = False


class _Project(msgspec.Struct, rename="camel"):
    folders: list[str] = []
    property_types: list[_Type] = []


def with_project(place: Place) -> Place:
    """The place, with the custom types of its file's project."""
    types = [each for project in _nearest(place) for each in project.property_types]
    numbered = {
        each.name: (each.values, each.values_as_flags) for each in types if each.storage_type == "int"
    }
    place = place._replace(enums=numbered)
    classes: dict[str, dict[str, str]] = defaultdict(dict)
    for each in types:
        classes[each.name] |= {
            member.name: place.spelled(member.property_type, property_text(member.value))
            for member in each.members
            # A default that is ours says nothing, and must not overrule what a layer sets.
            if member.value != CLASSES.get(each.name, {}).get(member.name)
        }
    return place._replace(classes=classes)


def _nearest(place: Place) -> list[_Project]:
    """The projects beside the map, or above it with the map in one of their folders."""
    file = Path(os.path.abspath(place.file))
    for folder in file.parents:
        found = []
        for path in files_in(folder, ".tiled-project"):
            try:
                project = msgspec.json.decode(read_text(path), type=_Project)
            except (BadFileError, msgspec.DecodeError, RecursionError) as error:
                place.warn(f'the project "{path.name}" cannot be read, so its defaults are not used: {error}')
                continue
            held = (file.is_relative_to(os.path.normpath(folder / each)) for each in project.folders)
            if folder == file.parent or any(held):
                found.append(project)
        if found:
            return found
    return []

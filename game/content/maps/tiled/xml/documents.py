"""Opens a map, tileset or template, saved as XML or as JSON, and finds the files that it names."""

import json
import os
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from game.content.maps.tiled.place import Place
from game.content.maps.tiled.xml.from_json import as_element
from game.content.reading.files import find_file, read_text


def load(place: Place, tag: str) -> Element:
    """The root of the place's file, which must be a `tag`. The content decides the format, not the suffix."""
    text = read_text(place.file)
    if text.lstrip().startswith("{"):
        root = _json(place, text, tag)
    elif text.lstrip().startswith("<"):
        root = _xml(place, text)
    else:
        raise place.error(f"not a Tiled {tag}: it is {'neither XML nor JSON' if text.strip() else 'empty'}")
    if root.tag != tag:
        raise place.error(f'not a Tiled {tag}: it holds a "{root.tag}"')
    return root


def find(place: Place, what: str, source: str) -> Path:
    """A file named from the place's file."""
    if os.path.isfile(path := find_file(place.file.parent, source)):
        return path
    raise place.error(f'the {what} "{source}" is missing (looked for {path})')


def _xml(place: Place, text: str) -> Element:
    if "<!ENTITY" in text:  # a few lines of them can unpack to gigabytes
        raise place.error("XML entities are not supported; save the file from Tiled")
    body = text.lstrip()
    try:
        return ElementTree.fromstring(body)
    except ElementTree.ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        raise place.at(f"line {line}").error(f"damaged XML ({expat.ErrorString(error.code)})") from None


def _json(place: Place, text: str, tag: str) -> Element:
    try:
        return as_element(place, json.loads(text), tag)
    except json.JSONDecodeError as error:
        raise place.at(f"line {error.lineno}").error(f"damaged JSON ({error.msg})") from None

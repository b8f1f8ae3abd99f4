"""Carries classes and custom properties through pytmx, which rejects many names and types."""

import re
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, SubElement

from game.content.maps.tiled.place import Place

_PREFIX = "custom:"  # keeps a property named "height" or "source" apart from pytmx's own
_SPELLINGS = {"armour": "armor"}


def plain(name: str) -> str:
    """A name without regard to case, or to how its words are joined: "Low Wall" is low_wall."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def copy_marks(place: Place, target: Element, *sources: Element, below: Iterable[Element] = ()) -> None:
    """Gives the target the sources' class and properties, all as text. Later sources win.

    What is `below`, an object's tile, outranks the defaults of the object's class.
    """
    defaults: dict[str, str] = {}
    values: dict[str, str] = {}
    target.set("type", "")
    for source in sources:
        # Tiled 1.9 alone wrote `class` on tiles and objects.
        if name := source.get("class", "").strip() or source.get("type", "").strip():
            target.set("type", name)
            defaults = {_key(key): text for key, text in place.classes.get(name, {}).items() if text}
        values |= _values(place, source)
    taken = {name for node in below for name in _values(place, node)} if defaults else ()
    defaults = {name: text for name, text in defaults.items() if name not in taken}
    properties = SubElement(target, "properties")
    for name, value in (defaults | values).items():
        SubElement(properties, "property", name=_PREFIX + name, value=value)


def custom(properties: Mapping[str, object]) -> dict[str, str]:
    """The custom ones among the properties that pytmx reports. A blank one is unset."""
    return {k.removeprefix(_PREFIX): str(v) for k, v in properties.items() if k.startswith(_PREFIX) and v}


def _key(name: str) -> str:
    return _SPELLINGS.get(plain(name), plain(name))


def _value(place: Place, node: Element) -> str:
    if node.get("type") == "class":
        return "a class"  # wrong wherever the game wants a value, harmless elsewhere
    if items := node.findall("item"):
        return ",".join(_value(place, item) for item in items)
    return place.spelled(node.get("propertytype", ""), (node.get("value") or node.text or "").strip())


def _values(place: Place, source: Element) -> dict[str, str]:
    values: dict[str, str] = {}
    for node in source.findall("properties/property"):
        name, value = _key(node.get("name", "")), _value(place, node)
        if values.get(name, value) != value:
            place.warn(f'the property "{name}" is given twice; the last one counts')
        values[name] = value
    return values

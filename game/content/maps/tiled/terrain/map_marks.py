"""Reads what a map marks things as, by class, `kind` property or layer name, and makes Pieces of them."""

import difflib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.content.maps.tiled.place import Place, quoted
from game.content.maps.tiled.xml.properties import plain
from game.content.reading.errors import suggest
from game.content.reading.text import fold
from game.core.terrain import KINDS, LIGHTS, Piece

FIGURE, ZONE, NOTHING = "figure", "zone", "none"
_SOLID = ("collision", "collisions", "obstacles")  # what other games call walls
_PIECE_PROPERTIES = ("hides", "armor", "hardness", "immune", "hazardous", "depth", "level", "open")

_SINGULAR = {
    **{kind: kind for kind in (*KINDS, FIGURE, ZONE)},
    **{plain(traits.label): kind for kind, traits in KINDS.items()},
}
# Keyed without separators, so that "LowWalls" is found too.
_NAMES = {name.replace("_", "") + end: kind for name, kind in _SINGULAR.items() for end in ("", "s")}
_NAMES |= {"brushes": "brush", NOTHING: NOTHING}

Values = dict[str, tuple[str, Place]]  # each property's text, and where it was set


class Mark(NamedTuple):
    kind: str | None  # a terrain kind, FIGURE, ZONE or NOTHING
    values: Values

    def over(self, outer: "Mark") -> "Mark":
        """This mark plus what it inherits. A door in a layer of walls takes none of the walls' properties."""
        if self.kind and outer.kind and self.kind != outer.kind:
            return self
        return Mark(self.kind or outer.kind, outer.values | self.values)

    def text(self, name: str) -> str:
        return self.values[name][0] if name in self.values else ""


UNMARKED = Mark(None, {})


def kind_named(name: str) -> str | None:
    return _NAMES.get(plain(name).replace("_", ""))


def read_mark(place: Place, class_name: str, properties: dict[str, str], layer_name: str = "") -> Mark:
    word = properties.get("kind", "")
    kind = kind_named(class_name) or kind_named(word)
    if word and not kind_named(word):
        place.warn(f"the kind {quoted(word)} is unknown and ignored; {suggest(word, KINDS)}")
    elif word and kind != kind_named(word):
        place.warn(f"its class and its kind differ; the class {quoted(class_name)} counts")
    if not kind and (meant := _suggested_kind(class_name) or _nearest(plain(class_name), (FIGURE, ZONE))):
        place.warn(f'the class {quoted(class_name)} is unknown and ignored; did you mean "{meant}"?')
    for name, text in properties.items():
        if not kind and text.lower() == "true" and (meant := kind_named(name)):
            place.warn(f'the property "{name}" is ignored; set the class to "{meant}" if it should be one')
    return Mark(kind or kind_named(layer_name), {name: (text, place) for name, text in properties.items()})


def warn_of_name(place: Place, name: str) -> None:
    """Warns of a layer or shape that gave no terrain, if its name suggests some."""
    if meant := _suggested_kind(name):
        place.warn(f'it is not terrain; set its class to "{meant}" if it should be, or else "{NOTHING}"')


def _suggested_kind(name: str) -> str | None:
    """The kind that a name such as "Wals", "Stone walls" or "Collision" hints at."""
    words = plain(name).split("_")
    phrases = ["_".join(words[at : at + length]) for length in (2, 1) for at in range(len(words))]
    for phrase in phrases:
        if (kind := "wall" if phrase in _SOLID else kind_named(phrase)) in KINDS:
            return kind
    return _nearest(plain(name).removesuffix("s"), tuple(KINDS))


def warn_of_properties(values: Values, known: Iterable[str]) -> None:
    wanted = ("kind", *known)
    for name, (_, place) in values.items():
        if name not in wanted and (meant := _nearest(name, wanted)):
            place.warn(f'the property {quoted(name)} is unknown and ignored; did you mean "{meant}"?')


@lru_cache(maxsize=1024)
def _nearest(word: str, known: tuple[str, ...]) -> str | None:
    close = difflib.get_close_matches(word, known, cutoff=0.77) if 0 < len(word) < 40 else []
    close += [each for each in known if sorted(each) == sorted(word)]
    # A slip seldom changes the first letter, while "ball" and "night" are words of their own.
    return next((each for each in close if each[0] == word[0]), None)


def piece_for(mark: Mark) -> Piece | None:
    """The piece that a mark describes, still without a shape; None if it is not terrain."""
    if mark.kind is None or mark.kind not in KINDS:
        return None
    warn_of_properties(mark.values, _PIECE_PROPERTIES)
    found = {name: (place, text) for name, (text, place) in mark.values.items()}

    def number(name: str, *bounds: float) -> float | None:
        return found[name][0].number(name, found[name][1], *bounds) if name in found else None

    def whole(name: str) -> int | None:
        return found[name][0].whole(name, found[name][1], least=0) if name in found else None

    def truth(name: str) -> bool:
        return name in found and found[name][0].truth(name, found[name][1])

    level = LIGHTS[0] if mark.kind == "light" else None
    if level and "level" in found:  # elsewhere it is likelier to mean a storey
        level = found["level"][0].choice("level", found["level"][1], LIGHTS)
    return Piece(
        mark.kind,
        hides=number("hides", 0, 1),
        armor=whole("armor"),
        hardness=whole("hardness"),
        immune=tuple(filter(None, map(fold, found["immune"][1].split(",")))) if "immune" in found else (),
        hazardous=truth("hazardous"),
        depth=number("depth", 0),
        level=level,
        open=mark.kind == "door" and truth("open"),
    )


def misspelling(values: Values, wanted: str) -> str | None:
    return next((name for name in values if _nearest(name, (wanted,))), None)

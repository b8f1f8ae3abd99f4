"""What a scenario says that a map's tiles and layers are, where the map itself does not."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.maps.tiled.terrain.map_marks import Mark
from game.content.reading.text import fold, printable


class TileKey(NamedTuple):
    """A tile's tileset and number. Unlike a gid, it is unchanged when the map gains or loses a tileset."""

    tileset: str
    number: int  # the ID that Tiled shows


Subject = TileKey | str  # a tile, or the name of a layer


class Marking(NamedTuple):
    subject: Subject
    kind: str  # of terrain, or "none"


def compared(subject: Subject) -> Subject:
    if isinstance(subject, str):
        return fold(printable(subject))
    return TileKey(fold(printable(subject.tileset)), subject.number)


class Markings:
    def __init__(self, markings: Iterable[Marking]) -> None:
        self._kinds = {compared(subject): kind for subject, kind in markings}

    def kind_of(self, subject: Subject) -> str | None:
        return self._kinds.get(compared(subject)) if self._kinds else None

    def over(self, subject: Subject, own: Mark) -> Mark:
        """The scenario's mark for a tile or layer, which replaces the map's own class."""
        kind = self.kind_of(subject)
        return Mark(kind, {}).over(own) if kind else own

"""Warnings gathered while a file is read."""

from collections.abc import Iterator

from game.content.reading.text import printable


class Warnings:
    """Each cause is reported once, at its first place, however many figures or walls share it."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = {}

    def add(self, place: str, cause: str) -> None:
        self._places.setdefault(cause, {})[place] = None

    def include(self, file: str, other: "Warnings") -> None:
        """Takes over the warnings of a file that this one names."""
        for cause, places in other._places.items():
            for place in places:
                self.add(f"{file}, {place}" if place else file, cause)

    def __iter__(self) -> Iterator[str]:
        for cause, (first, *rest) in self._places.items():
            place = f"{first} and {len(rest):,} more" if rest else first
            yield printable(f"{place}: {cause}" if place else cause)

"""Notices that an open map's files have changed, and reads them again."""

import time
from collections.abc import Callable
from pathlib import Path

from game.content.editing.drafts import EditError
from game.content.maps.tiled import TiledMap
from game.content.reading.errors import BadFileError
from game.content.reading.files import Sources, recording_reads, version_of

_INTERVAL = 0.4  # seconds between checks, by the wall clock, since an idle window's frames count no time


class MapWatch:
    def __init__(self) -> None:
        self.trouble = ""  # why the map on show is not the one in the files
        self._map: TiledMap | None = None
        self._sources: Sources = ()  # the files' versions at the last read, even a failed one
        self._seen: Sources = ()
        self._due = 0.0

    def poll(self, tiled: TiledMap | None, reload: Callable[[], object]) -> bool:
        """Calls `reload` once changed files have stopped changing, and returns whether it did."""
        if tiled is not self._map:
            self._map, self.trouble = tiled, ""
            self._sources = self._seen = tiled.sources if tiled else ()
        if time.monotonic() < self._due:
            return False
        self._due = time.monotonic() + _INTERVAL
        before, self._seen = self._seen, self._now()
        if self._seen == self._sources or self._seen != before:
            return False
        self.attempt(reload)
        return True

    def attempt(self, reload: Callable[[], object]) -> None:
        before, self.trouble = self._now(), ""
        with recording_reads() as read:
            try:
                reload()
            except BadFileError as error:
                self.trouble = str(error).replace(error.file, Path(error.file).name, 1)
            except EditError as error:
                self.trouble = str(error)
        # A broken map may name new files, and a fix to any of them should reload it.
        self._sources = self._seen = tuple((read | dict(before)).items())

    def _now(self) -> Sources:
        return tuple((path, version_of(path)) for path, _ in self._sources)

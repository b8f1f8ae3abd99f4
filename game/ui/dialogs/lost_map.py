"""Pointing a saved battle to a map that has moved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.maps.map_files import MAP_KINDS
from game.content.reading.errors import BadFileError
from game.engine.table import Table
from game.play.saves import moved_maps
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.loading import Browser
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host

FIND = "Find the map…"


class LostMap(Dialog):
    title = "The map has moved or changed"

    def __init__(self, host: Host, table: Table, trouble: str, use: Callable[[Mat], None]) -> None:
        super().__init__(host)
        self.text = f"{trouble}\n\nIf it has moved, show where it is now. The battle is the same either way."
        self._browser = partial(MapBrowser, host, table, use, lost=True)

    def draw(self, canvas: Canvas) -> None:
        choices = (("find_map", FIND, self._find), ("plain_mat", "Use a plain mat", self.host.close))
        self.message(canvas, self.title, self.text, 520, *choices)

    def _find(self) -> None:
        self.host.close()
        self.host.open(self._browser())

    def takes_file(self, path: Path) -> bool:
        if is_map := path.suffix.lower() in MAP_KINDS:
            self._find()
            self.host.top.takes_file(path)
        return is_map


class MapBrowser(Browser):
    def __init__(self, host: Host, table: Table, use: Callable[[Mat], None], lost: bool) -> None:
        """`lost`: the battle has no art, so its other saves need to be told where the map is too."""
        super().__init__(host, f"Where is {moved_maps.map_name(table.setup)}?", MAP_KINDS, self._open)
        self._table, self._use, self._lost = table, use, lost

    def takes_file(self, path: Path) -> bool:
        self._open(path)
        return True

    def _open(self, file: Path) -> None:
        setup = self._table.setup
        try:
            mat = Mat(setup, self._table.board, moved_maps.open_for(setup, file))
        except BadFileError as error:
            self.host.tell("That map does not fit this battle", str(error))
            return
        self.host.close()
        self._table.setup = moved_maps.linked(setup, file)
        self._use(mat)
        try:
            if self._lost:
                moved_maps.remember(setup, file)
        except BadFileError as error:
            self.host.tell("The map's location was not saved", str(error))

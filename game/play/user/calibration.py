"""Fitting a grid to a plain picture, and keeping the fit as one of the user's scenarios."""

import contextlib
import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from game.content.editing.drafts import Draft
from game.content.maps.map_files import open_map
from game.content.maps.pictures import grids
from game.content.maps.pictures.grid_lines import ruled_grid
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import FORMAT, TomlTable
from game.content.scenario.scenarios import scenario_from
from game.core import limits
from game.core.grid.geometry import Point
from game.core.sight.segments import Floats
from game.model.setup import Grid
from game.play.user.own_scenarios import scenario_path, scenarios_on, write_scenario


class Calibration:
    def __init__(self, path: Path, grid: Grid | None = None) -> None:
        self.path = path.absolute()
        read = open_map(self.path, grid)
        assert read.grid
        self.art, self.title, self.grid = read.art, read.name or path.stem, read.grid
        self.source = "A guess, so far." if read.warnings else "From the file's name."
        self._kept = _grids_kept(self.path)
        if earlier := next(
            (g for g in (grid, *self._kept) if g and not grids.fault_in(g, self.art.size)), None
        ):
            self.grid, self.source = earlier, "As you fitted it before."
        self.fault = ""  # why the last change was refused
        self.box: tuple[Point, Point] | None = None  # the corners of the dragged box
        self.counted = 3  # how many squares are across that box
        self.earlier: list[tuple[Grid, str]] = []

    @property
    def cells(self) -> tuple[int, int]:
        return grids.grid_extent(self.grid, self.art.size)[1]

    @property
    def corner(self) -> Point:
        return grids.grid_extent(self.grid, self.art.size)[0]

    def remember(self) -> None:
        """Records the grid before a change, for `undo`."""
        if self.earlier[-1:] != [(self.grid, self.source)]:
            self.earlier.append((self.grid, self.source))

    def undo(self) -> None:
        if self.earlier:
            (self.grid, self.source), self.box, self.fault = self.earlier.pop(), None, ""

    def span(self, start: Point, end: Point) -> None:
        """Fits the grid to a dragged box. The width gives a square's size, and the height refines it."""
        (left, right), (top, bottom) = (sorted(edges) for edges in zip(start, end, strict=True))
        if right <= left:
            return
        down = round((bottom - top) / (right - left) * self.counted)
        side = (right - left + (bottom - top) * bool(down)) / (self.counted + down)
        self.box = ((left, top), (right, bottom))
        self._try(Grid((side, side), (left, top)), self.box)

    def snap(self, shades: Sequence[Floats]) -> None:
        """Snaps the grid after a drag to the picture's own lines, if it has any. See `ruled_grid`."""
        if self.box and not self.fault and (ruled := ruled_grid(self.grid, shades)):
            self._try(ruled, self.box)
            self.source = "Snapped to the picture's own lines."

    def recount(self, counted: int) -> None:
        self.counted = counted
        if self.box:
            self.span(*self.box)

    def nudge(self, across: float, down: float) -> None:
        x, y = self.grid.offset
        self._try(Grid(self.grid.square, (x + across, y + down)))

    def grow(self, pixels: float) -> None:
        """Grows the squares about the corner where the drag began, so that the fit there is kept."""
        across, down = self.grid.square
        self._try(Grid((across + pixels, down + pixels), self.grid.offset))

    def set_square(self, side: float) -> None:
        self._try(Grid((side, side), self.grid.offset))

    def set_offset(self, axis: int, at: float) -> None:
        x, y = self.corner
        self._try(Grid(self.grid.square, (x, at) if axis else (at, y)))

    def divide(self, axis: int, squares: float) -> None:
        """Fits the grid so that the picture is that many squares across (axis 0) or down."""
        if 1 <= squares <= limits.MAP_CELLS:
            self._try(Grid((self.art.size[axis] / squares,) * 2))
        else:
            self.fault = f"A side is from 1 to {limits.MAP_CELLS} squares."

    def _try(self, grid: Grid, box: tuple[Point, Point] | None = None) -> None:
        if fault := grids.fault_in(grid, self.art.size):
            self.fault = f"{fault[0].upper()}{fault[1:]}."
        else:
            self.grid, self.box, self.fault, self.source = grid, box, "", "As you have fitted it."

    @property
    def rounded(self) -> Grid:
        (across, down), (x, y) = self.grid.square, self.corner
        return Grid((round(across, 4), round(down, 4)), (round(x, 2), round(y, 2)))

    def keep(self) -> Path:
        """Returns the scenario: one that has this picture and grid already, or else a new one."""
        grid = self.rounded
        if found := self._kept.get(self.grid) or self._kept.get(grid):
            return found
        stem = self.title[:40]
        titles = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        title = next(title for title in titles if not os.path.lexists(scenario_path(title)))
        written = {"format": FORMAT, "name": title, "map": self.path.name, "grid": grids.grid_table(grid)}
        file = scenario_path(title)
        write_scenario(Draft(written, scenario_from(TomlTable(self.path, "", written))), file)
        return file


def _grids_kept(picture: Path) -> dict[Grid, Path]:
    """The grids that the user's scenarios give the picture, newest first, each with its scenario."""
    found: dict[Grid, Path] = {}
    for entry in scenarios_on(picture):
        with contextlib.suppress(BadFileError):
            if grid := grids.read_grid(entry):
                found.setdefault(grid, entry.file)
    return found

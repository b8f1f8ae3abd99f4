"""Where the squares lie on a plain picture: from a scenario, from the file's name, or guessed."""

import math
import re

from game.content.reading.structs import read_struct
from game.content.reading.toml_table import TomlTable
from game.core import limits
from game.model.setup import Grid

Size = tuple[int, int]

_USUAL_SQUARE = 70  # pixels; most maps that are made for screens have it
_NEARLY_SQUARE = 0.04
COUNTS = re.compile(r"(?<!\d)(\d{1,5})[ _]?[x×][ _]?(\d{1,5})(?!\d)([ _]?px)?", re.IGNORECASE)
DENSITY = re.compile(r"(?<!\d)(\d{1,4})[ _-]?(?:ppi|dpi|ppg|pps|px)(?![a-z])", re.IGNORECASE)


def grid_extent(grid: Grid, picture: Size) -> tuple[tuple[float, float], Size]:
    """The mat's corner in pixels, and its cells. A square counts if half of it is on the picture."""
    x, y = ((at + side / 2) % side - side / 2 for at, side in zip(grid.offset, grid.square, strict=True))
    columns, rows = (
        max(1, math.floor((extent - at) / side + 0.5))
        for extent, at, side in zip(picture, (x, y), grid.square, strict=True)
    )
    return (x, y), (columns, rows)


def fault_in(grid: Grid, picture: Size) -> str:
    if min(grid.square) < limits.SQUARE_PIXELS:
        return f"a square must be at least {limits.SQUARE_PIXELS} pixels a side"
    if max(grid.square) > limits.IMAGE_PIXELS:
        return f"a square must be at most {limits.IMAGE_PIXELS:,} pixels a side"
    columns, rows = grid_extent(grid, picture)[1]
    if max(columns, rows) > limits.MAP_CELLS:
        return f"that makes {columns}×{rows} squares; the limit is {limits.MAP_CELLS} a side"
    return ""


def divided(picture: Size, columns: int, rows: int) -> Grid:
    return Grid((picture[0] / columns, picture[1] / rows))


def named_grid(name: str, picture: Size) -> Grid | None:
    """The grid that a file's name gives. A count must give square cells: 1920x1080 is likely pixels."""
    counts = [(int(a), int(b)) for a, b, pixels in COUNTS.findall(name) if int(a) * int(b) and not pixels]
    grids = [divided(picture, *count[::way]) for way in (1, -1) for count in counts]
    grids += [Grid((float(side),) * 2) for side in DENSITY.findall(COUNTS.sub(" ", name))]
    square = (grid for grid in grids if math.isclose(*grid.square, rel_tol=_NEARLY_SQUARE))
    return next((g for g in square if not fault_in(g, picture) and g.square[0] <= picture[0]), None)


def guessed_grid(picture: Size) -> Grid:
    return Grid((_USUAL_SQUARE,) * 2) if min(picture) >= 8 * _USUAL_SQUARE else _small(picture)


def _small(picture: Size) -> Grid:
    side = max(limits.SQUARE_PIXELS, min(picture) // 12, math.ceil(max(picture) / limits.MAP_CELLS))
    return Grid((side, side))


def read_grid(entry: TomlTable) -> Grid | None:
    if "grid" not in entry:
        return None
    table = entry.table("grid")
    if "square" not in table or isinstance(table.raw("square"), list):
        return read_struct(table, Grid)
    side = table.number("square", 0.0, limits.SQUARE_PIXELS, limits.IMAGE_PIXELS)
    return read_struct(table, Grid, square=lambda _: (side, side))


def grid_table(grid: Grid) -> dict[str, object]:
    across, down = grid.square
    table: dict[str, object] = {"square": across if across == down else [across, down]}
    return table | ({"offset": list(grid.offset)} if any(grid.offset) else {})

"""Reads a plain picture as a map of open ground."""

import re
from pathlib import Path

from game.content.maps.pictures import grids
from game.content.maps.pictures.images import picture_size
from game.content.maps.tiled import MapArt, TiledMap
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes
from game.model.setup import Grid


def read_picture_map(path: Path, grid: Grid | None) -> TiledMap:
    data = read_bytes(path)
    size, warnings = picture_size(data, path), []
    if not (grid := grid or grids.named_grid(path.stem, size)):
        grid = grids.guessed_grid(size)
        count = grids.COUNTS.search(path.stem)
        why = f', since the "{count[0]}" in its name is no count of its squares' if count else ""
        warnings.append(
            f"the picture's grid is a guess, at {grid.square[0]:g} pixels a square{why}; open the picture in"
            " the window to fit it, or put its count of squares, such as 30x20, in its name"
        )
    if fault := grids.fault_in(grid, size):
        raise BadFileError(path, "grid", fault)
    corner, cells = grids.grid_extent(grid, size)
    board = (*corner, cells[0] * grid.square[0], cells[1] * grid.square[1])
    art = MapArt(path, size, board, cells, (), picture=data)
    return TiledMap(cells, (), None, title_of(path), (), (), art, tuple(warnings), grid=grid)


def title_of(path: Path) -> str:
    """The file's name without its sizes."""
    words = grids.DENSITY.sub(" ", grids.COUNTS.sub(" ", path.stem))
    title = " ".join(re.sub(r"[(\[][\W_]*[)\]]|_", " ", words).split()).strip(" -,.") or path.stem
    return title[:1].upper() + title[1:]

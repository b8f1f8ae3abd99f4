"""Keeps a battle's art in step with its map's files, and says when a map cannot be reloaded."""

from msgspec import structs
from pygame import FRect

from game.content.maps.map_files import open_map
from game.content.reading.errors import BadFileError
from game.engine.table import Table
from game.ui.board.ground.mat import Mat
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas

RELOADED = "The map was reloaded."
ART_ONLY = (
    "This battle keeps the terrain that it began with, now drawn over the new art. "
    "Changes to terrain apply when you next open the scenario."
)


def repainted(mat: Mat, table: Table) -> tuple[Mat, bool]:
    """A mat with the new art, and whether the terrain is the same. Undo and replays need the old."""
    setup, old = table.setup, mat.map
    assert old
    tiled = open_map(old.art.file, old.grid, old.markings)
    if tiled.size != setup.size:
        raise BadFileError(tiled.art.file, "", "its size has changed, which a battle under way cannot follow")
    same = tiled.terrain == setup.terrain[: setup.painted]
    # Terrain that the art no longer shows is drawn over it, so that no wall is invisible.
    new = Mat(setup if same else structs.replace(setup, painted=0), table.board, tiled)
    new.tracing = mat.tracing
    return new, same


def draw_trouble(canvas: Canvas, area: FRect, trouble: str) -> None:
    """Shows why the map could not be reloaded, along the foot of the map."""
    if not trouble:
        return
    text, room = f"This is the last good map. {trouble}", min(640, area.width - 44)
    lines = canvas.wrap(text, room, 13)[:4]
    box = FRect(0, 0, max(canvas.width(line, 13) for line in lines) + 24, len(lines) * 13 * LEADING + 16)
    box.midbottom = (area.centerx, area.bottom - 10)
    canvas.plate(box, palette.PANEL, palette.BAD)
    canvas.paragraph(text, (box.left + 12, box.top + 8), room, 13, palette.BAD, 4)
    canvas.hotspot(box, "map_trouble", label=text)

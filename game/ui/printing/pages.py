"""What every tiled page has: trim marks, a label, and a ruler to check the scale by."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.grid.geometry import Point
from game.ui.printing.pdf import Pdf
from game.ui.printing.tiling import OVERLAP, Tile, Tiling

_MARK = (0.03, 0.15)  # how far from the picture a trim mark starts and ends


@contextmanager
def tile_page(pdf: Pdf, tiling: Tiling, tile: Tile, label: str, title: str, note: str) -> Iterator[Point]:
    """Starts a page, and yields the position on it of the whole drawing's top left corner."""
    (left, top), (width, height) = tiling.corner, tiling.printed(tile)
    with pdf.page(tiling.page):
        with pdf.clipped((left - 0.01, top - 0.01, width + 0.02, height + 0.02)):
            yield left - tile.left, top - tile.top
        if tiling.pages > 1:
            for x in (left, left + tile.width):
                pdf.line([(x, top - far) for far in _MARK])
                pdf.line([(x, top + height + far * 0.8) for far in _MARK])
            for y in (top, top + tile.height):
                pdf.line([(left - far, y) for far in _MARK])
                pdf.line([(left + width + far, y) for far in _MARK])
        foot, right = top + tiling.step[1] + OVERLAP + 0.36, left + tiling.step[0] + OVERLAP
        pdf.text(label, (left + 0.05, foot), 16, True)
        pdf.text(title, (left + 0.75, foot - 0.11), 8, True, room=tiling.step[0] - 3.2)
        pdf.text(note, (left + 0.75, foot + 0.02), 8)
        check_ruler(pdf, (right - 1, foot))


def check_ruler(pdf: Pdf, start: Point) -> None:
    x, y = start
    pdf.line([(x, y), (x + 1, y)], weight=0.8)
    for quarter, tall in enumerate((0.16, 0.06, 0.1, 0.06, 0.16)):
        pdf.line([(x + quarter / 4, y), (x + quarter / 4, y - tall)])
    pdf.text("Check: 1 inch (25.4 mm)", (x - 0.08, y), 8, align=1)

"""The whole PDF: an assembly key, the map's pages, and the templates."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.content.maps.tiled import TiledMap
from game.content.reading.text import printable
from game.engine.table import Table
from game.ui.board.camera import Camera
from game.ui.board.ground.marks import draw_door
from game.ui.board.ground.mat import Mat, find_mat
from game.ui.board.miniatures import draw_miniatures
from game.ui.kit.vector_batch import VectorBatch
from game.ui.printing import cutouts
from game.ui.printing.pages import check_ruler, tile_page
from game.ui.printing.pdf import Pdf
from game.ui.printing.tiling import PAPERS, Tile, Tiling

MOST_PAGES = 200  # of map
_PPI, _KEY_PIXELS = 160, 1100
_GRID = "#00000080"
_STEPS = (
    "1. Print on one side, at 100% or “Actual size”, and measure the ruler on any page.",
    "2. Cut the left and top margins off each page, between the trim marks.",
    "3. Lay each cut edge on the marks of the page before it, over its ¼″ of overlap, and glue.",
)


class Printout(NamedTuple):
    table: Table | None  # None leaves the map out
    paper: str = "A4"
    figures: bool = True
    grid: bool = True
    templates: bool = True

    @property
    def tiling(self) -> Tiling | None:
        return Tiling.of(self.table.setup.size, self.paper) if self.table else None

    @property
    def pages(self) -> int:
        return (1 + self.tiling.pages if self.tiling else 0) + cutouts.PAGES * self.templates

    def refusal(self) -> str:
        if (tiling := self.tiling) and tiling.pages > MOST_PAGES:
            size = f"{tiling.size[0]}×{tiling.size[1]}″"
            return (
                f"A {size} map would take {tiling.pages:,} pages of {self.paper}; the limit is {MOST_PAGES}."
            )
        return "" if self.pages else "There is nothing to print without the map or the templates."

    def draw(self, art: TiledMap | None = None) -> Iterator[int | bytes]:
        """Yields the count of pages done as it goes, and at last the file."""
        table, tiling = self.table, self.tiling
        pdf = Pdf(printable(table.setup.name) if table else "Templates")
        if table and tiling:
            mat = find_mat(table, art)[0]
            mat.on_paper = True
            self._draw_key(pdf, table, mat, tiling)
            for done, tile in enumerate(tiling.tiles(), 1):
                yield done
                self._draw_tile(pdf, table, mat, tiling, tile)
        if self.templates:
            cutouts.draw_cutouts(pdf, self.paper)
        yield pdf.finish()

    def _paint(
        self, table: Table, mat: Mat, tile: Tile, size: tuple[float, float], ppi: int
    ) -> pygame.Surface:
        picture, ink = pygame.Surface((round(size[0] * ppi), round(size[1] * ppi))), VectorBatch()
        camera = Camera(table.setup.size, picture.get_rect(), ppi)
        camera.origin = (-tile.left * ppi, -tile.top * ppi)
        mat.draw(picture, camera, table.board)
        for door in table.board.doors:
            draw_door(
                ink, table.board.terrain[door], door in table.board.open_doors, camera.pixel, ppi, False
            )
        ink.onto(picture, keep=False)
        if self.figures:
            draw_miniatures(picture, camera, table, {})
        return picture

    def _draw_tile(self, pdf: Pdf, table: Table, mat: Mat, tiling: Tiling, tile: Tile) -> None:
        size, (left, top) = tiling.printed(tile), tiling.corner
        note = " · ".join(f"{label} {way}" for way, label in tiling.neighbours(tile).items())
        with tile_page(pdf, tiling, tile, tile.label, table.setup.name, note):
            pdf.picture(self._paint(table, mat, tile, size, _PPI), (left, top, *size))
            if self.grid:
                for x in range(tile.width + 1):
                    pdf.line([(left + x, top), (left + x, top + size[1])], _GRID)
                for y in range(tile.height + 1):
                    pdf.line([(left, top + y), (left + size[0], top + y)], _GRID)

    def _draw_key(self, pdf: Pdf, table: Table, mat: Mat, tiling: Tiling) -> None:
        (width, height), page = tiling.size, PAPERS[self.paper]
        left, top, room = 0.6, 2.4, page[0] - 1.2
        scale = min(room / width, (page[1] - top - 1.1) / height, 1)
        ppi = max(2, min(_PPI, _KEY_PIXELS // max(width, height)))
        with pdf.page(page):
            pdf.text(table.setup.name, (left, 0.9), 20, True, room=room)
            columns, rows = tiling.counts
            facts = f"{width}×{height}″ ({width * 2.54:.0f}×{height * 2.54:.0f} cm), on {self.paper}"
            pdf.text(f"Assembly key: {facts}, {columns} across and {rows} down", (left, 1.2), 11)
            for number, step in enumerate(_STEPS):
                pdf.text(step, (left, 1.6 + 0.21 * number), 10)
            whole = self._paint(table, mat, Tile("", 0, 0, width, height), tiling.size, ppi)
            pdf.picture(whole, (left, top, width * scale, height * scale))
            size = min(14, 22 * scale * min(tiling.step))
            for tile in tiling.tiles():
                x, y = left + tile.left * scale, top + tile.top * scale
                pdf.box((x, y, tile.width * scale, tile.height * scale), weight=1)
                pdf.box((x, y, size * (0.5 + 0.6 * len(tile.label)) / 72, size * 1.3 / 72), fill="#ffffff")
                pdf.text(tile.label, (x + size * 0.2 / 72, y + size / 72), size, True)
            check_ruler(pdf, (page[0] - 1.6, page[1] - 0.6))

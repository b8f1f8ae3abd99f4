"""Packs painted stamps into a tileset, and writes its .png and .tsx.

Maps refer to tiles by position, so add new stamps after the existing ones and never resize one.
"""

import itertools
import xml.etree.ElementTree as ET
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame

from .canvas import Canvas
from .noise import TILE

Painter = Callable[[Canvas], None]

COLUMNS = 16
COLOUR_STEP = 4  # too fine to see under the texture, and it makes the files much smaller


class Sheet:
    def __init__(self, name: str, on_corners: bool = False) -> None:
        """Tiles `on_corners` are drawn centred on their cell's top-left corner, for walls on cell edges."""
        self.name, self.on_corners = name, on_corners
        self._cells: dict[int, Canvas] = {}
        self._kinds: dict[int, str] = {}
        self._labels: dict[int, str] = {}
        self._brushes: dict[tuple[str, str], dict[int, list[int]]] = {}

    def add(self, name: str, art: Canvas, kind: str = "", footprint: tuple[int, int] | None = None) -> int:
        """Place a stamp and return its first tile. `kind` marks the footprint, by default all of it."""
        cells = [(x, y) for y in range(art.height) for x in range(art.width)]
        first = next(
            tile
            for tile in itertools.count()
            if tile % COLUMNS + art.width <= COLUMNS
            and not any(tile + y * COLUMNS + x in self._cells for x, y in cells)
        )
        width, height = footprint or (art.width, art.height)
        self._labels[first] = f"{name} {art.width}x{art.height}"
        for x, y in cells:
            self._cells[first + y * COLUMNS + x] = art.cell(x, y)
            if kind and x < width and y < height:
                self._kinds[first + y * COLUMNS + x] = kind
        return first

    def decal(self, name: str, paint: Painter, width: int = 1, height: int = 1, count: int = 1) -> None:
        """Art with no effect on play."""
        for variant in range(count):
            art = Canvas(width, height, f"{name}{variant}")
            paint(art)
            self.add(name, art)

    def prop(
        self, name: str, paint: Painter, kind: str, width: int = 1, height: int = 1, ways: str = "-"
    ) -> None:
        """Terrain with a spare column and row for its shadow: one variant for each of `ways`, - or |."""
        for variant, way in enumerate(ways):
            art = Canvas(width + 1, height + 1, f"{name}{variant}")
            paint(art)
            if way == "-":
                self.add(name, art, kind, (width, height))
            else:
                self.add(f"{name} upright", art.transposed(), kind, (height, width))

    def both_ways(self, name: str, paint: Painter, width: int = 1) -> None:
        """A strip of art with no effect on play, lying and upright."""
        art = Canvas(width, 1, name)
        paint(art)
        self.add(name, art)
        self.add(f"{name} upright", art.transposed())

    def brush(self, name: str, style: str, tile: int, filled: list[int]) -> None:
        """Offer a tile to Tiled's terrain brush; `filled` runs clockwise from the top edge."""
        self._brushes.setdefault((name, style), {})[tile] = filled

    def save(self, folder: Path) -> Path:
        rows = max(self._cells) // COLUMNS + 1
        folder.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self._picture(rows), folder / f"{self.name}.png")
        document, path = self._document(rows), folder / f"{self.name}.tsx"
        ET.indent(document, " ")
        path.write_bytes(ET.tostring(document, "UTF-8", xml_declaration=True) + b"\n")
        return path

    def _picture(self, rows: int) -> pygame.Surface:
        image = np.zeros((rows * TILE, COLUMNS * TILE, 4), np.uint8)
        for tile, art in self._cells.items():
            alpha = art.pixels[..., 3:]
            colour = np.round(art.pixels[..., :3] / np.maximum(alpha, 1e-6) * 255 / COLOUR_STEP) * COLOUR_STEP
            cover = np.round(alpha * 85) * 3
            top, left = tile // COLUMNS * TILE, tile % COLUMNS * TILE
            image[top : top + TILE, left : left + TILE] = np.dstack([colour * (cover > 0), cover]).clip(
                0, 255
            )
        return pygame.image.frombytes(image.tobytes(), (COLUMNS * TILE, rows * TILE), "RGBA")

    def _document(self, rows: int) -> ET.Element:
        root = ET.Element("tileset", version="1.8", name=self.name, tilewidth=str(TILE), tileheight=str(TILE))
        root.attrib.update(tilecount=str(rows * COLUMNS), columns=str(COLUMNS))
        if self.on_corners:
            _child(root, "tileoffset", x=-TILE // 2, y=-TILE // 2)
        _child(root, "image", source=f"{self.name}.png", width=COLUMNS * TILE, height=rows * TILE)
        for tile in sorted(self._kinds | self._labels):
            element = _child(root, "tile", id=tile)
            if tile in self._kinds:
                element.set("type", self._kinds[tile])
            if tile in self._labels:
                _child(_child(element, "properties"), "property", name="stamp", value=self._labels[tile])
        brushes = _child(root, "wangsets")
        for (name, style), tiles in self._brushes.items():
            brush = _child(brushes, "wangset", name=name, type=style, tile=max(tiles))
            _child(brush, "wangcolor", name=name, color="#e0a030", tile=-1, probability=1)
            for tile, filled in tiles.items():
                _child(brush, "wangtile", tileid=tile, wangid=",".join(map(str, filled)))
        return root


def _child(parent: ET.Element, tag: str, **attributes: str | int) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})

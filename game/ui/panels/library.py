"""The library of characters: search it, then click or drag one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.library.character_lookup import is_hero
from game.content.library.roster import Listing, roster
from game.core.grid.geometry import Base, Point, cell_at
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows
from game.ui.kit.palette import Livery
from game.ui.kit.widgets import Scroller

_ACROSS, _TILE, _NOTE = 4, 73, 44


class LibraryPanel:
    def __init__(self, on_choice: Callable[[Listing], object] | None = None) -> None:
        self._on_choice = on_choice
        self.chosen: Listing | None = None
        self.dragging = False  # set when a tile is pressed; the tool clears it on release
        self._search, self._scroller = "", Scroller()

    def base_at(self, point: Point) -> Base:
        """Where the chosen one would stand, held by its middle."""
        assert self.chosen
        back = (self.chosen.footprint - 1) / 2
        return Base(cell_at((point[0] - back, point[1] - back)), self.chosen.footprint)

    def draw(self, canvas: Canvas, box: FRect, livery: Livery, rules: str) -> None:
        rows = Rows(box)
        canvas.field(rows.take(30, 6), Field("Search the library", self._search, self._find, id="search"), 13)
        found = [listing for listing in roster(rules) if listing.matches(self._search)]
        tiles, noted = rows.take(rows.rest.height - _NOTE), self.chosen
        if not found:
            canvas.paragraph(
                "No name, weapon or ability matches.", tiles.topleft, box.width, 13, palette.MUTED
            )
        for tile, listing in self._scroller.cells(canvas, tiles, found, _ACROSS, _TILE, 3):
            self._draw_tile(canvas, tile, listing, livery)
            noted = listing if canvas.hovering(tile) else noted
        if noted and noted.character:
            canvas.text(noted.name, (box.left, tiles.bottom + 7), 13, bold=True, room=box.width)
            canvas.paragraph(noted.summary, (box.left, tiles.bottom + 16), box.width, 11, palette.MUTED, 2)
        elif found:
            hint = "Point at one to read about it. A star marks a hero."
            canvas.text(hint, (box.left, tiles.bottom + 7), 11, palette.FAINT, room=box.width)

    def _find(self, search: str) -> None:
        self._search, self._scroller.first = search, 0

    def _take(self, listing: Listing) -> None:
        self.chosen, self.dragging = listing, True
        if self._on_choice:
            self._on_choice(listing)

    def _draw_tile(self, canvas: Canvas, tile: FRect, listing: Listing, livery: Livery) -> None:
        chosen = self.chosen is not None and listing.id == self.chosen.id
        if chosen or canvas.hovering(tile):
            canvas.plate(tile, *(("#54431f", palette.GOLD) if chosen else (palette.RAISED, palette.EDGE)))
        colour = palette.GOLD if chosen else palette.TEXT if listing.character else palette.FAINT
        canvas.text(
            listing.name, (tile.centerx, tile.bottom - 9), 10, colour, False, "center", tile.width + 2
        )
        id = f"listing:{listing.name}"
        if listing.character is None:
            canvas.icon("warning", (tile.centerx, tile.top + 30), 28)
            canvas.hotspot(tile, id, tip=say(listing.name, refusal=listing.summary), label=listing.name)
            return
        canvas.image(art.base(livery, canvas.px(38)), (tile.centerx, tile.top + 35))
        canvas.image(art.miniature(listing.miniature, canvas.px(52)), (tile.centerx, tile.top + 29))
        if is_hero(listing.character):
            canvas.icon("wild_card", (tile.centerx - 17, tile.top + 47), 14)
        canvas.hotspot(tile, id, grab=partial(self._take, listing), label=listing.name)

"""The tool that says which of a Tiled map's tiles and layers are terrain."""

from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
import shapely
from pygame import FRect

from game.content.editing import mark_edits
from game.content.maps.tiled import TiledMap
from game.content.maps.tiled.terrain.map_marks import NOTHING
from game.content.maps.tiled.terrain.placements import MapLayer, tiles_at
from game.content.maps.tiled.terrain.scenario_marks import Markings, Subject, TileKey, compared
from game.content.reading.text import printable
from game.core.grid.geometry import Point
from game.core.sight.shapes import shape_of
from game.core.terrain import Piece
from game.ui.board.overlays import highlights
from game.ui.board.view import Overlay
from game.ui.editor.editing import EditHost, EditingTool
from game.ui.editor.terrain_panel import draw_kinds
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.widgets import Scroller, button, heading, panel_rows

_HUES = {"water": "#4aa8ff", "brush": "#7fe06a", "difficult": "#d9a05b", "pit": "#b98cff", "light": "#fff3b0"}
_SOLID, _OTHER = "#ff5a4a", "#ff9d3c"
_ROW = 26


class MarksTool(EditingTool):
    id, label, icon = "marks", "Marks", "tool_marks"
    purpose = "Say which of the map's tiles and layers are walls, or other terrain."

    def __init__(self, scene: EditHost) -> None:
        super().__init__(scene)
        self._chosen: list[Subject] = []
        self._marked = False  # the next click begins another choice
        self._pressed: Point | None = None
        self._list = Scroller()

    @property
    def _map(self) -> TiledMap:
        assert self.draft.scenario.map
        return self.draft.scenario.map

    def hint(self) -> str:
        if self._chosen and not self._marked:
            return (
                "Now say what they are, at the right. Click more tiles to add them, or one again to drop it."
            )
        return "Click a tile, drag a box over several, or choose a layer. Shift takes the tile beneath."

    def grab(self, point: Point) -> bool:
        self._pressed = point
        return True

    def drop(self, point: Point) -> None:
        start, self._pressed = self._pressed, None
        if start:
            self._choose(self._tiles_in(start, point))

    def _tiles_in(self, a: Point, b: Point) -> list[TileKey]:
        """The uppermost tile in each cell of a box; with Shift, the one beneath it."""
        xs, ys = (sorted(map(int, ends)) for ends in zip(self.within(a), self.within(b), strict=True))
        points = [(x + 0.5, y + 0.5) for x in range(xs[0], xs[1] + 1) for y in range(ys[0], ys[1] + 1)]
        depth = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        stacks = (tiles_at(self._map.layers, point) for point in (points if len(points) > 1 else [b]))
        return list(dict.fromkeys(stack[min(depth, len(stack) - 1)] for stack in stacks if stack))

    def _choose(self, subjects: Sequence[Subject]) -> None:
        if not subjects:
            self.scene.complain("There is no tile there.")
            return
        kept = [] if self._marked else [each for each in self._chosen if type(each) is type(subjects[0])]
        if all(each in kept for each in subjects):
            self._chosen = [each for each in kept if each not in subjects]
        else:
            self._chosen = list(dict.fromkeys([*kept, *subjects]))
        self._marked = False

    def _mark_as(self, kind: str) -> None:
        if self._chosen:
            self._marked |= self.scene.edit(mark_edits.mark, self._chosen, kind)
        else:
            self.scene.complain("First click a tile on the map, or choose a layer.")

    def put_down(self) -> None:
        self.back_out()

    def back_out(self) -> bool:
        chosen, self._chosen, self._pressed = self._chosen, [], None
        return bool(chosen)

    def show(self, over: Overlay, point: Point | None) -> None:
        layers = self._map.layers
        for colour, rings in _terrain_rings(self.setup.terrain[: self.setup.painted]):
            over.washes.append(partial(highlights.draw, rings, colour, 0.34))
        if self._chosen:
            rings = _rings(layers, tuple(self._chosen))
            over.washes.append(partial(highlights.draw, rings, palette.GOLD, 0 if self._marked else 0.5))
        if point and self._pressed:
            box = shapely.box(*self._pressed, *point)
            over.marks.append(partial(highlights.draw, highlights.rings_of([box]), "#ffffff", 0.15))
        elif point and (under := self._tiles_in(point, point)):
            over.washes.append(partial(highlights.draw, _rings(layers, tuple(under)), "#ffffff", 0.3))

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, markings = panel_rows(box), Markings(self._map.markings)
        kinds = {markings.kind_of(each) for each in self._chosen}
        title = rows.take(20, 4)
        canvas.text(self._title(), title.midleft, 14, palette.GOLD, True, room=title.width)
        draw_kinds(canvas, rows, (kinds.pop() or "") if len(kinds) == 1 else "", self._mark_as)
        why = "" if self._chosen else "First click a tile on the map, or choose a layer."
        hint = "Unmarks them. A tile is also left out of a layer that is marked."
        button(
            canvas,
            rows.take(28, 10),
            "Not terrain",
            partial(self._mark_as, NOTHING),
            hint,
            why,
            id="not_terrain",
        )
        heading(canvas, rows.take(16, 2), "Layers, and marked tiles")
        for row, (name, kind, subjects) in self._list.rows(canvas, rows.rest, self._listed(markings), _ROW):
            spot, click = row.inflate(0, -2), partial(self._choose, subjects)
            canvas.button(
                spot, "", click, chosen=all(each in self._chosen for each in subjects), id=f"layer:{name}"
            )
            words = "" if kind is None else "not terrain" if kind == NOTHING else kind.replace("_", " ")
            colour = palette.MUTED if kind in (None, NOTHING) else _hue(kind or "")
            right = canvas.text(words, (spot.right - 8, spot.centery), 12, colour, True, "midright")
            canvas.text(name, (spot.left + 8, spot.centery), 12, room=right.left - spot.left - 16)
            canvas.hotspot(
                spot, f"layer:{name}", click, tip=say(name, "Click to light it up on the map."), label=name
            )

    def _title(self) -> str:
        match self._chosen:
            case []:
                return "Click a tile, or choose a layer"
            case [str(name)]:
                return f"The layer {printable(name)} is…"
            case [TileKey(tileset, number)]:
                return f"Tile {number} of {printable(tileset)} is…"
        return f"These {len(self._chosen)} {'layers' if isinstance(self._chosen[0], str) else 'tiles'} are…"

    def _listed(self, markings: Markings) -> list[tuple[str, str | None, list[Subject]]]:
        """A marked layer that the map has lost is listed too, so that it can be unmarked."""
        names = [layer.name for layer in self._map.layers]
        tiles: dict[str, list[Subject]] = {}
        for subject, kind in self._map.markings:
            if isinstance(subject, TileKey):
                tiles.setdefault(kind, []).append(subject)
            elif compared(subject) not in map(compared, names):
                names.append(subject)
        layers: list[tuple[str, str | None, list[Subject]]] = [
            (printable(name) or "(no name)", markings.kind_of(name), [name]) for name in dict.fromkeys(names)
        ]
        return layers + [(f"{len(keys)} tile{'s' * (len(keys) > 1)}", k, keys) for k, keys in tiles.items()]


def _hue(kind: str) -> str:
    return _HUES.get(kind, _SOLID if kind == "wall" else _OTHER)


@lru_cache(maxsize=16)
def _rings(layers: tuple[MapLayer, ...], subjects: tuple[Subject, ...]) -> highlights.Rings:
    return highlights.rings_of([shape for layer in layers for shape in layer.shapes_of(subjects)])


@lru_cache(maxsize=2)
def _terrain_rings(terrain: tuple[Piece, ...]) -> list[tuple[str, highlights.Rings]]:
    return [
        (hue, highlights.rings_of([shape_of(piece) for piece in terrain if _hue(piece.kind) == hue]))
        for hue in sorted({_hue(piece.kind) for piece in terrain})
    ]

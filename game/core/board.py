"""The mat and its terrain: what lies on a line, how a cell is lit, which doors are open."""

import copy
import math
from collections.abc import Callable, Collection, Sequence

import numpy as np
import shapely
from shapely.ops import nearest_points

from game.core.grid.geometry import EPSILON, Base, Cell, Point, advance, bearing, centre_of
from game.core.grid.ground import Ground
from game.core.sight.segments import Floats
from game.core.sight.shapes import Shapes, lines, shape_of
from game.core.terrain import LIGHTS, Kind, Light, Piece

_SHORT_OF_WALL = 0.01


def _is_peril(piece: Piece) -> bool:
    return piece.hazardous or piece.kind == "pit"


def _of_note(piece: Piece) -> bool:
    return _is_peril(piece) or piece.traits.hardness is not None


class Board:
    def __init__(self, size: tuple[int, int], terrain: Sequence[Piece] = (), light: Light = "day") -> None:
        self.size, self.terrain, self.light = size, tuple(terrain), light
        self.traits = [piece.traits for piece in terrain]
        self.doors = tuple(n for n, piece in enumerate(terrain) if piece.kind == "door")
        self.open_doors = frozenset(n for n in self.doors if terrain[n].open)
        self.screens = self._shapes(lambda kind: kind.hides > 0)
        self.hiding = self._hiding()
        self._solids = self._shapes(lambda kind: kind.movement == "blocks" and kind.hides >= 1)
        self._walls = self._shapes(lambda kind: kind.stops_templates)
        self._lights = Shapes(terrain, [n for n, piece in enumerate(terrain) if piece.kind == "light"])
        self._lights_over: dict[Cell, list[int]] = {}
        self._lit: dict[Cell, Light] = {}
        self.doors_change_light = light != "day" and any(piece.lamp for piece in terrain)
        self.ground = Ground(size, self.terrain)
        self.air = Ground(size, self.terrain, flying=True)
        self._pieces = Shapes(terrain, [n for n, p in enumerate(terrain) if _of_note(p)])
        self._perilous = any(map(_is_peril, terrain))
        self._first_added = len(self.terrain)
        self._all_walls, self._all_doors = self._walls, frozenset(self.doors)  # including those hidden by fog

    def _shapes(self, wanted: Callable[[Kind], bool]) -> Shapes:
        return Shapes(self.terrain, [n for n, kind in enumerate(self.traits) if wanted(kind)])

    def with_doors(self, open_doors: frozenset[int]) -> "Board":
        """The same board, sharing its indexes, with other doors open."""
        board = copy.copy(self)
        board.open_doors = open_doors
        board.hiding = board._hiding()
        board._lit = {} if self.doors_change_light else self._lit
        return board

    def _hiding(self) -> Floats:
        """The share of sight that each part of `screens` hides. An open door hides nothing."""
        return np.array(
            [0.0 if n in self.open_doors else self.traits[n].hides for n in self.screens.piece_of]
        )

    def altered(self, broken: Collection[int], added: Sequence[Piece]) -> "Board":
        """The board with pieces broken or added. A broken one keeps its number, as difficult ground."""
        left = [
            Piece("difficult", piece.line, piece.area, piece.holes) if n in broken else piece
            for n, piece in enumerate(self.terrain)
        ]
        board = Board(self.size, (*left, *added), self.light)
        board._first_added = len(left)
        return board

    def hazards_on(self, here: Base, there: Base) -> list[Piece]:
        """The hazardous ground or pits that a step enters."""
        if not self._perilous:
            return []
        pairs = [(centre_of(a), centre_of(b)) for a, b in zip(here.cells, there.cells, strict=True)]
        crossed = [
            self.terrain[self._pieces.piece_of[part]] for _, part in self._pieces.touching(lines(pairs))
        ]
        if not (perils := list(filter(_is_peril, crossed))):
            return []
        ends = shapely.MultiPoint([end for _, end in pairs])
        return [p for p in perils if p.line or shape_of(p).intersects(ends)]

    def breakable_at(self, point: Point, within: float) -> int | None:
        spot = shapely.Point(point)
        near = [part for _, part in self._pieces.touching([spot.buffer(within)])]
        near.sort(key=lambda part: spot.distance(self._pieces.parts[part]))
        pieces = (self._pieces.piece_of[part] for part in near)
        return next((piece for piece in pieces if self.traits[piece].hardness is not None), None)

    def breakables_near(self, point: Point, within: float) -> list[int]:
        """The breakable pieces within that distance of the point, along either axis."""
        x, y = point
        found = self._pieces.touching([shapely.box(x - within, y - within, x + within, y + within)])
        pieces = {self._pieces.piece_of[part] for _, part in found}
        return sorted(piece for piece in pieces if self.traits[piece].hardness is not None)

    def nearest_on(self, piece: int, point: Point) -> Point:
        """The nearest spot on the piece, moved slightly towards the point."""
        spot = nearest_points(shape_of(self.terrain[piece]), shapely.Point(point))[0]
        length = math.dist(point, (spot.x, spot.y))
        return advance(point, bearing(point, (spot.x, spot.y)), max(0.0, length - _SHORT_OF_WALL))

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    def fits(self, base: Base) -> bool:
        """Whether the terrain lets a figure stand there. Other figures are ignored."""
        doors = self.ground.stance(base)
        return doors is not None and doors <= self.open_doors

    def light_at(self, cell: Cell) -> Light:
        if cell not in self._lit:
            if cell not in self._lights_over:
                found = self._lights.touching([shapely.Point(centre_of(cell))])
                self._lights_over[cell] = sorted(self._lights.piece_of[part] for _, part in found)
            pieces = [
                piece
                for piece in self._lights_over[cell]
                if not ((lamp := self.terrain[piece].lamp) and self._shaded(lamp, centre_of(cell)))
            ]
            # Conjured light or darkness overrules the map's, and the latest overrules any earlier.
            pieces = pieces[-1:] if pieces and pieces[-1] >= self._first_added else pieces
            levels = [self.terrain[piece].level or "day" for piece in pieces]
            self._lit[cell] = min(levels, key=LIGHTS.index, default=self.light)
        return self._lit[cell]

    def _shaded(self, lamp: Point, point: Point) -> bool:
        """Whether a shut door is between the lamp and the point. A lamp in a door lights both sides."""
        walls = self._all_walls
        met = (
            walls.piece_of[part] for part, inches in walls.edges.met(lamp, point) if inches > _SHORT_OF_WALL
        )
        return any(piece in self._all_doors and piece not in self.open_doors for piece in met)

    def solid_between(self, a: Point, b: Point) -> bool:
        """Whether the line touches anything that blocks both movement and sight."""
        return self._blocked(self._solids, a, b)

    def wall_between(self, a: Point, b: Point) -> bool:
        return self._blocked(self._walls, a, b)

    def carry(self, start: Point, end: Point) -> Point:
        """How far something gets before a wall, a shut door or the rim of the map stops it."""
        length, walls = math.dist(start, end), self._walls
        stops = [
            at for part, at in walls.edges.met(start, end) if walls.piece_of[part] not in self.open_doors
        ]
        for axis in (0, 1):
            edge = self.size[axis] if end[axis] > start[axis] else 0
            travel = end[axis] - start[axis]
            if abs(travel) > EPSILON and (edge - start[axis]) / travel <= 1 + EPSILON:
                stops.append((edge - start[axis]) / travel * length)
        if not stops:
            return end
        return advance(start, bearing(start, end), max(0.0, min(stops) - _SHORT_OF_WALL))

    def doors_beside(self, base: Base) -> list[int]:
        """The doors within a step of the figure and on its side of the walls."""
        (x, y), far, edges = base.centre, base.footprint + 1.5, self._walls.edges
        near = (edges.rows[edge][4] for edge in edges.boxes.near(x - far, y - far, x + far, y + far))
        found = {self._walls.piece_of[part] for part in (*near, *edges.around((x, y)))}
        doors = sorted(piece for piece in found if self.terrain[piece].kind == "door")
        return [door for door in doors if any(self._handles(centre_of(cell), door) for cell in base.cells)]

    def _handles(self, point: Point, door: int) -> bool:
        handle = self.nearest_on(door, point)
        return math.dist(point, handle) < math.sqrt(2) and not self.wall_between(point, handle)

    def walls_within(self, centre: Point, radius: float) -> list[shapely.Geometry]:
        """The walls and closed doors near a point."""
        (x, y), walls = centre, self._walls
        found = walls.touching([shapely.box(x - radius, y - radius, x + radius, y + radius)])
        return [walls.parts[part] for _, part in found if walls.piece_of[part] not in self.open_doors]

    def _blocked(self, shapes: Shapes, a: Point, b: Point) -> bool:
        return any(shapes.piece_of[part] not in self.open_doors for part, _ in shapes.edges.met(a, b))

"""Which steps the terrain allows and which cost double, worked out a patch at a time on demand."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.core.grid.geometry import Base, Cell
from game.core.sight.shapes import Shapes, lines
from game.core.terrain import Piece

_PATCH = 16
# Straight steps come first, so that they win ties between routes.
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_NO_DOORS: frozenset[int] = frozenset()


class Exit(NamedTuple):
    """A step to a neighbouring cell."""

    to: Cell
    diagonal: bool
    slow: bool
    doors: frozenset[int]  # the doors that must be open


class Ground:
    def __init__(self, size: tuple[int, int], terrain: Sequence[Piece], flying: bool = False) -> None:
        self._size, self._terrain = size, terrain
        felt = ("blocks",) if flying else ("blocks", "climbed", "slow", "gap")
        moving = [(n, piece) for n, piece in enumerate(terrain) if piece.traits.movement in felt]
        # A line has no inside, so ground drawn as one (a hedge, a ditch) counts when it is crossed.
        by_shape = {n for n, p in moving if p.line or p.traits.movement in ("blocks", "climbed")}
        self._crossed = Shapes(terrain, sorted(by_shape))
        self._stood_on = Shapes(terrain, [n for n, _ in moving if n not in by_shape])
        self._surveyed: set[Cell] = set()
        self._on_step: dict[tuple[Cell, Cell], set[int]] = {}
        self._under: dict[Cell, set[int]] = {}
        self._exits: dict[Base, tuple[Exit, ...]] = {}
        self._stances: dict[Base, frozenset[int] | None] = {}

    def exits(self, base: Base) -> tuple[Exit, ...]:
        if (known := self._exits.get(base)) is None:
            found = (self._exit(base, dx, dy) for dx, dy in DIRECTIONS)
            known = self._exits[base] = tuple(step for step in found if step)
        return known

    def stance(self, base: Base) -> frozenset[int] | None:
        """The doors that must be open for a figure to stand there; None if it never can."""
        if base not in self._stances:
            self._stances[base] = self._stance(base)
        return self._stances[base]

    def footing(self, base: Base) -> list[Piece]:
        """The slow ground that a figure would stand in there."""
        pieces = sorted({n for cell in base.cells for n in self._pieces_under(cell)})
        return [self._terrain[n] for n in pieces if self._terrain[n].traits.movement in ("slow", "climbed")]

    def _stance(self, base: Base) -> frozenset[int] | None:
        (x, y), far = base.cell, base.footprint - 0.5
        if x < 0 or y < 0 or x + base.footprint > self._size[0] or y + base.footprint > self._size[1]:
            return None
        pieces = {n for cell in base.cells for n in self._pieces_under(cell)}
        if base.footprint > 1:
            straddled = self._crossed.touching([shapely.box(x + 0.5, y + 0.5, x + far, y + far)])
            pieces |= {self._crossed.piece_of[part] for _, part in straddled}
        return self._doors_among(pieces)

    def _exit(self, base: Base, dx: int, dy: int) -> Exit | None:
        to = (base.cell[0] + dx, base.cell[1] + dy)
        stance = self.stance(base.at(to))
        if stance is None:
            return None
        cells = base.cells
        swept: set[int] = set()
        entered: set[int] = set()
        for x, y in cells:
            self._survey((x, y))
            cell = (x + dx, y + dy)
            touched = self._on_step.get(((x, y), cell), ())
            swept.update(touched)
            if cell not in cells:
                entered.update(touched, self._pieces_under(cell))
        doors = self._doors_among(swept)
        if doors is None:
            return None
        slow = any(self._terrain[n].traits.movement in ("slow", "climbed") for n in entered)
        return Exit(to, bool(dx and dy), slow, doors | stance or _NO_DOORS)

    def _doors_among(self, pieces: set[int]) -> frozenset[int] | None:
        barring = [n for n in pieces if self._terrain[n].traits.movement in ("blocks", "gap")]
        if any(self._terrain[n].kind != "door" for n in barring):
            return None
        return frozenset(barring) or _NO_DOORS

    def _pieces_under(self, cell: Cell) -> set[int]:
        self._survey(cell)
        return self._under.get(cell, set())

    def _survey(self, cell: Cell) -> None:
        left, top = patch = (cell[0] - cell[0] % _PATCH, cell[1] - cell[1] % _PATCH)
        if patch in self._surveyed:
            return
        self._surveyed.add(patch)
        cells = [(left + x, top + y) for y in range(_PATCH) for x in range(_PATCH)]
        centres = shapely.points(np.array(cells) + 0.5)
        for shapes in (self._stood_on, self._crossed):
            for probe, part in shapes.touching(centres):
                self._under.setdefault(cells[probe], set()).add(shapes.piece_of[part])
        if self._crossed:
            steps = [((x, y), (x + dx, y + dy)) for x, y in cells for dx, dy in DIRECTIONS]
            for probe, part in self._crossed.touching(lines(np.array(steps) + 0.5)):
                self._on_step.setdefault(steps[probe], set()).add(self._crossed.piece_of[part])

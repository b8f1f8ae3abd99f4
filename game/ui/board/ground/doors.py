"""The doors in view. Doors of one form share a picture."""

from functools import lru_cache

import pygame
from msgspec.structs import replace

from game.core.board import Board
from game.core.terrain import Piece
from game.ui.board.camera import Camera
from game.ui.board.ground.marks import door_boxes, draw_door
from game.ui.kit.vector_batch import VectorBatch

_LARGEST = 256  # pixels across; a door that is wider is drawn only where it shows


@lru_cache(maxsize=4)
def _forms(board: Board) -> tuple[list[int], list[Piece]]:
    """The form of each door, and a door of each form as it would lie with its box at the origin."""
    forms, seen = [], dict[Piece, int]()
    for door, box in zip(*door_boxes(board), strict=True):
        piece = board.terrain[door]
        line, area = (tuple((x - box.x, y - box.y) for x, y in points) for points in (piece.line, piece.area))
        forms.append(seen.setdefault(replace(piece, line=line, area=area), len(seen)))
    return forms, list(seen)


def _door_batch(piece: Piece, is_open: bool, lit: bool, ppi: int) -> VectorBatch:
    draw_door(
        batch := VectorBatch(), piece, is_open, lambda point: (point[0] * ppi, point[1] * ppi), ppi, lit
    )
    return batch


@lru_cache(maxsize=512)
def _picture(piece: Piece, is_open: bool, lit: bool, ppi: int) -> tuple[pygame.Surface, int, int]:
    box = (batch := _door_batch(piece, is_open, lit, ppi)).box
    batch.onto(picture := pygame.Surface(box.size, pygame.SRCALPHA), False, (-box.left, -box.top))
    return picture, box.left, box.top


def draw_doors(surface: pygame.Surface, camera: Camera, board: Board, lit: int | None) -> None:
    (numbers, boxes), (forms, pieces) = door_boxes(board), _forms(board)
    ppi, (left, top) = camera.ppi, camera.origin
    pictures: dict[tuple[int, bool, bool], tuple[pygame.Surface, int, int]] = {}
    blits = []
    for place in camera.cells_in_view().collidelistall(boxes):
        door, box = numbers[place], boxes[place]
        x, y = left + box.x * ppi, top + box.y * ppi
        form, is_open, is_lit = key = (forms[place], door in board.open_doors, door == lit)
        if key not in pictures:
            if max(box.size) * ppi > _LARGEST:
                _door_batch(pieces[form], is_open, is_lit, ppi).onto(surface, shift=(x, y))
                continue
            pictures[key] = _picture(pieces[form], is_open, is_lit, ppi)
        picture, dx, dy = pictures[key]
        blits.append((picture, (x + dx, y + dy)))
    surface.fblits(blits)

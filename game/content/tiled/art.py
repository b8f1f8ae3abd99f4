"""A map's art as plain data: which parts of which images go where, in the picture's pixels."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.tiled.affine import Affine, Box

Colour = tuple[int, int, int, int]  # red, green, blue, alpha
WHITE: Colour = (255, 255, 255, 255)


class Sprite(NamedTuple):
    """A rectangle of an image. One that runs past the image's edge repeats the image."""

    image: Path
    rect: tuple[int, int, int, int]  # x, y, width, height
    transparent: Colour | None = None  # the colour that stands for nothing
    tint: Colour = WHITE
    opacity: float = 1.0


class Stamp(NamedTuple):
    sprite: Sprite
    placing: Affine  # from the sprite's own pixels
    token: bool = False  # it stands for a figure, so it is no part of the ground

    @property
    def box(self) -> Box:
        return self.placing.around((0, 0, *self.sprite.rect[2:]))


class TileArt(msgspec.Struct, frozen=True):
    """A layer of tiles, or an image layer."""

    rows: tuple[tuple[int, ...], ...]  # keys of `stamps`; 0 is an empty tile
    stamps: dict[int, Stamp]  # each as it would lie in the first column of the first row
    step: tuple[int, int]
    leftward: bool = False  # the order of drawing, which shows where tiles overlap
    upward: bool = False


class LooseArt(msgspec.Struct, frozen=True):
    """A layer of tile objects."""

    stamps: tuple[Stamp, ...]


class MapArt(msgspec.Struct, frozen=True):
    file: Path
    size: tuple[int, int]  # of the picture, which grows to hold layers that are offset
    board: tuple[float, float, float, float]  # the x, y, width and height that the cells cover
    cells: tuple[int, int]
    layers: tuple[TileArt | LooseArt, ...]  # lowest first
    picture: bytes = b""  # a PNG, JPEG or WebP, in place of layers

"""A map's art as plain data: which parts of which images go where, in the picture's pixels."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.maps.tiled.affine import Affine, Box
from game.content.maps.tiled.art.blending import NORMAL

Colour = tuple[int, int, int, int]  # red, green, blue, alpha
WHITE: Colour = (255, 255, 255, 255)
Rhythm = tuple[int, ...]  # the milliseconds that each frame of an animation lasts


def frame_at(rhythm: Rhythm, milliseconds: int) -> int:
    """The frame shown at that time. As in Tiled, an animation stops at a frame that lasts no time."""
    left = milliseconds % sum(rhythm) if all(rhythm) else milliseconds
    frame = 0
    while 0 < rhythm[frame] <= left:
        left, frame = left - rhythm[frame], frame + 1
    return frame


class Sprite(NamedTuple):
    """A rectangle of an image. One that runs past the image's edge repeats the image."""

    image: Path | bytes  # a file, or one that is stored inside the map
    rect: tuple[int, int, int, int]  # x, y, width, height
    transparent: Colour | None = None  # the colour that stands for nothing
    tint: Colour = WHITE
    opacity: float = 1.0


class Stamp(NamedTuple):
    sprite: Sprite
    placing: Affine  # from the sprite's own pixels
    token: bool = False  # it stands for a figure, so it is no part of the ground
    frames: tuple[Sprite, ...] = ()  # shown in its place, each stretched to its size
    rhythm: Rhythm = ()

    def at(self, milliseconds: int) -> "Stamp":
        if not self.frames:
            return self
        frame = self.frames[frame_at(self.rhythm, milliseconds)]
        fitted = Affine(xx=self.sprite.rect[2] / frame.rect[2], yy=self.sprite.rect[3] / frame.rect[3])
        return Stamp(frame, fitted.then(self.placing), self.token)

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
    mode: str = NORMAL


class LooseArt(msgspec.Struct, frozen=True):
    """A layer of tile objects."""

    stamps: tuple[Stamp, ...]
    mode: str = NORMAL


class MapArt(msgspec.Struct, frozen=True):
    file: Path
    size: tuple[int, int]  # of the picture, which grows to hold layers that are offset
    board: tuple[float, float, float, float]  # the x, y, width and height that the cells cover
    cells: tuple[int, int]
    layers: tuple[TileArt | LooseArt, ...]  # lowest first
    picture: bytes = b""  # a PNG, JPEG or WebP, in place of layers
    darkened: bool = False  # it shows the night already
    background: Colour | None = None

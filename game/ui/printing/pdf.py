"""A PDF being drawn, in inches from the top left of each page."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.core.grid.geometry import Point
from game.ui.kit import fonts
from game.ui.kit.font_fallback import font_file

INCH = 72
BLACK = "#000000"
_FINE = 4  # pixels to a printer's point, where text is drawn as a picture
_MIDDLE = 0.388  # ems from the baseline to the middle of such a picture
_PLAIN = re.compile(r"[\x20-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u2bff]")
Box = tuple[float, float, float, float]

rl_config.useA85 = 0  # it would make every picture a quarter larger


def _face(bold: bool) -> TTFont:
    name = f"Lettering{'Bold' * bold}"
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(name, str(font_file(bold))))
    face = pdfmetrics.getFont(name)
    assert isinstance(face, TTFont)
    return face


def _is_simple(text: str) -> bool:
    """reportlab neither shapes letters nor orders them, so it gets only those that need neither."""
    glyphs = _face(True).face.charToGlyph
    return all(ord(each) in glyphs and _PLAIN.match(each) and each.isprintable() for each in text)


def wrapped(text: str, room: float, size: float, bold: bool = False) -> tuple[str, ...]:
    return fonts.wrapped(text, round(room * INCH * _FINE), round(size * _FINE), bold)


class Pdf:
    def __init__(self, title: str) -> None:
        self._file = io.BytesIO()
        self._pdf = Canvas(self._file)
        self._pdf.setTitle(title)
        self._pdf.setCreator("Inchwise")
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        self._pdf.setViewerPreference("PrintScaling", "None")
        self._height = 0.0

    def finish(self) -> bytes:
        self._pdf.save()
        return self._file.getvalue()

    @contextmanager
    def page(self, size: Point) -> Iterator[None]:
        self._height = size[1]
        self._pdf.setPageSize((size[0] * INCH, size[1] * INCH))
        yield
        self._pdf.showPage()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self._pdf.saveState()
        path = self._pdf.beginPath()
        path.rect(*self._box(box))
        self._pdf.clipPath(path, stroke=0)
        yield
        self._pdf.restoreState()

    def _at(self, point: Point) -> Point:
        return point[0] * INCH, (self._height - point[1]) * INCH

    def _box(self, box: Box) -> Box:
        left, top, width, height = box
        return (*self._at((left, top + height)), width * INCH, height * INCH)

    def line(
        self,
        points: Sequence[Point],
        colour: str = BLACK,
        weight: float = 0.6,
        fill: str = "",
        dash: float = 0,
    ) -> None:
        """`weight` and `dash` are in printer's points. With a fill, it is closed."""
        pdf, path = self._pdf, self._pdf.beginPath()
        path.moveTo(*self._at(points[0]))
        for point in points[1:]:
            path.lineTo(*self._at(point))
        if fill:
            path.close()
            pdf.setFillColor(HexColor(fill, hasAlpha=len(fill) > 7))
        pdf.setStrokeColor(HexColor(colour, hasAlpha=len(colour) > 7))
        pdf.setLineWidth(weight)
        pdf.setDash([dash, dash] if dash else [])
        pdf.drawPath(path, fill=bool(fill))

    def box(self, box: Box, colour: str = BLACK, fill: str = "#ffffff00", weight: float = 0.6) -> None:
        x, y, width, height = box
        self.line([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour, weight, fill)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 9,
        bold: bool = False,
        align: float = 0,
        room: float = 99,
        colour: str = BLACK,
    ) -> None:
        """`at` is on the baseline; `align` runs from 0, its left end, to 1, its right."""
        face = _face(bold)
        text = text[:400]
        if not _is_simple(text):
            pixels, ppi = round(size * _FINE), INCH * _FINE
            image = fonts.render(fonts.shortened(text, round(room * ppi), pixels, bold), pixels, colour, bold)
            width, height = image.width / ppi, image.height / ppi
            self.cutout(
                image, (at[0] - align * width, at[1] - _MIDDLE * size / INCH - height / 2, width, height)
            )
            return
        while face.stringWidth(text, size) > room * INCH and text[1:]:
            text = text[:-2] + "…"
        x, y = self._at(at)
        self._pdf.setFillColor(HexColor(colour))
        self._pdf.setFont(face.fontName, size)
        self._pdf.drawString(x - align * face.stringWidth(text, size), y, text)

    def picture(self, picture: pygame.Surface, box: Box) -> None:
        data = io.BytesIO()
        pygame.image.save(picture, data, "jpg")
        data.seek(0)
        self._pdf.drawImage(ImageReader(data), *self._box(box))

    def cutout(self, picture: pygame.Surface, box: Box) -> None:
        """A picture that keeps its clear parts."""
        image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
        self._pdf.setFillAlpha(1)
        self._pdf.drawImage(ImageReader(image), *self._box(box), mask="auto")

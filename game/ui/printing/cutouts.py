"""The Blast, Cone and Stream templates at true size, to cut out."""

import math

from game.core.areas.templates import LENGTH, RADIUS, Template
from game.core.grid.geometry import Point, advance
from game.ui.printing.pages import tile_page
from game.ui.printing.pdf import Pdf
from game.ui.printing.tiling import PAPERS, Tiling

_DOWN = math.pi / 2
# Laid out so that on either paper only the Stream is split.
_LAYOUTS = (
    ((7, 9), (Template("large", (3.5, 3.2)), Template("small", (3.5, 7.6)))),
    (
        (7, 15),
        (
            Template("cone", (2.5, 0), _DOWN),
            Template("stream", (6, 0), _DOWN),
            Template("medium", (2.5, 12.6)),
        ),
    ),
)
PAGES = 3
_FILL, _FAINT = "#fff1d6", "#8a6a3a"


def draw_cutouts(pdf: Pdf, paper: str) -> None:
    number = 0
    for size, templates in _LAYOUTS:
        tiling = Tiling(size, PAPERS[paper])
        for tile in tiling.tiles():
            number += 1
            note = "The Stream is in two parts: lay T3's cut end on T2's dashed line." * (tiling.pages > 1)
            with tile_page(pdf, tiling, tile, f"T{number}", "Templates", note) as (x, y):
                for template in templates:
                    ys = [point[1] for point in template.outline()]
                    if max(ys) > tile.top + 0.01 and min(ys) < tile.top + tile.height:
                        origin = (x + template.origin[0], y + template.origin[1])
                        _draw(pdf, Template(template.shape, origin, template.angle), tiling.step[1])


def _draw(pdf: Pdf, template: Template, split: int) -> None:
    x, y = template.origin
    pdf.line(template.outline(), weight=1, fill=_FILL)
    if template.is_blast:
        radius = RADIUS[template.shape]
        _draw_clock(pdf, template.origin, radius)
        pdf.text(template.name, (x, y - 0.24), 8 + 2 * radius, True, 0.5)
        pdf.text(f"{2 * radius:g}″ across", (x, y + 0.34), 8, align=0.5)
        return
    length = int(LENGTH[template.shape])
    for inch in range(1, length):
        pdf.line([(x - 0.1, y + inch), (x + 0.1, y + inch)], _FAINT)
        pdf.text(str(inch), (x, y + inch - 0.05), 7, align=0.5)
    if length > split:
        pdf.line([(x - 0.5, y + split), (x + 0.5, y + split)], dash=3)
    pdf.text(template.name, (x, y + 6.45), 13, True, 0.5)
    pdf.text(f"{length}″ long", (x, y + 6.62), 8, align=0.5)


def _draw_clock(pdf: Pdf, centre: Point, radius: float) -> None:
    """A clock face, whose hours give the direction of deviation."""
    for angle in (0, _DOWN):
        pdf.line([advance(centre, angle, 0.12), advance(centre, angle, -0.12)])
    for hour in range(1, 13):
        angle = math.tau * hour / 12 - _DOWN
        pdf.line([advance(centre, angle, radius - inset) for inset in (0, 0.1)], _FAINT)
        x, y = advance(centre, angle, radius - 0.22)
        pdf.text(str(hour), (x, y + 0.04), 8, align=0.5)

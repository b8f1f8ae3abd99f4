"""Rows and columns: ways to divide a rectangle among the things drawn in it."""

from collections.abc import Iterator, Sequence
from itertools import count

from pygame import FRect


class Rows:
    """Cuts rows off a box, each followed by a gap. `rest` is what remains of the box."""

    def __init__(self, box: FRect, gap: float = 0) -> None:
        self.rest, self.gap = box.copy(), gap

    def take(self, height: float, gap: float | None = None) -> FRect:
        """The next row from the top."""
        row = self.rest.move_to(height=height)
        self.skip(height + (self.gap if gap is None else gap))
        return row

    def take_last(self, height: float, gap: float | None = None) -> FRect:
        """The next row from the bottom."""
        row = self.rest.move_to(height=height, bottom=self.rest.bottom)
        self.rest = self.rest.move_to(height=self.rest.height - height - (self.gap if gap is None else gap))
        return row

    def skip(self, height: float) -> None:
        self.rest = self.rest.move_to(top=self.rest.top + height, height=self.rest.height - height)

    def grid(self, cells: int, across: int, height: float, gap: float = 4) -> list[FRect]:
        """Takes enough rows for that many cells, and returns the cells in reading order."""
        rows = [self.take(height, gap) for _ in range(0, cells, across)]
        return [cell for row in rows for cell in columns(row, across, gap)][:cells]


class Columns:
    """Cuts columns off a box, each followed by a gap. `rest` is what remains of the box."""

    def __init__(self, box: FRect, gap: float = 0) -> None:
        self.rest, self.gap = box.copy(), gap

    def take(self, width: float, gap: float | None = None) -> FRect:
        """The next column from the left."""
        column = self.rest.move_to(width=width)
        self.skip(width + (self.gap if gap is None else gap))
        return column

    def take_last(self, width: float, gap: float | None = None) -> FRect:
        """The next column from the right."""
        column = self.rest.move_to(width=width, right=self.rest.right)
        self.rest = self.rest.move_to(width=self.rest.width - width - (self.gap if gap is None else gap))
        return column

    def skip(self, width: float) -> None:
        self.rest = self.rest.move_to(left=self.rest.left + width, width=self.rest.width - width)


def columns(box: FRect, widths: int | Sequence[float | None], gap: float = 4) -> list[FRect]:
    """Splits a box into that many equal columns, or by a list of widths in which Nones share what is left."""
    sizes = [None] * widths if isinstance(widths, int) else widths
    spare = box.width - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    cut = Columns(box, gap)
    return [cut.take(spare / sizes.count(None) if size is None else size) for size in sizes]


def grid(box: FRect, across: int, height: float, gap: float = 4) -> Iterator[FRect]:
    """Equal cells in reading order from the top of a box, without end. Zip them with what they hold."""
    for number in count():
        yield from columns(box.move_to(top=box.top + number * (height + gap), height=height), across, gap)

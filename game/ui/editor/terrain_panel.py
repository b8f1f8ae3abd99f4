"""The terrain tool's controls: the kinds, and the properties that matter to each."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.content.editing.drafts import Written
from game.content.reading.text import keyword
from game.core.terrain import KINDS, LIGHTS, Kind, Piece
from game.ui.board.overlays import sketches
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows
from game.ui.kit.vector_batch import VectorBatch
from game.ui.kit.widgets import one_of, stepper, switch

_ACROSS = 4
_MOVEMENT = {
    "blocks": "Blocks movement.",
    "climbed": "Crossed at double cost.",
    "slow": "Costs double to cross.",
    "gap": "Nobody can stand in it.",
    "open": "An area with a light of its own.",
}
LIGHT_LEVELS = [(level.title(), level) for level in LIGHTS]


def is_thin(kind: str) -> bool:
    """Whether that kind of terrain is usually drawn as a line."""
    return KINDS[kind].movement in ("blocks", "climbed")


@lru_cache(maxsize=32)
def _swatch(kind: str, ppi: int) -> pygame.Surface:
    picture, ink = pygame.Surface((2 * ppi, ppi)), VectorBatch()
    picture.fill("#687c54")
    piece = (
        Piece(kind, ((0.2, 0.5), (1.8, 0.5)))
        if is_thin(kind)
        else Piece(kind, area=sketches.corners((0, 0), (2, 1)))
    )
    sketches.sketch_piece(ink, piece, lambda point: (point[0] * ppi, point[1] * ppi), ppi)
    ink.onto(picture, keep=False)
    return picture


def _effects(kind: Kind) -> str:
    sight = " Blocks sight." if kind.hides == 1 else f" Hides {kind.hides:.0%} of a figure behind it."
    return _MOVEMENT[kind.movement] + sight * bool(kind.hides)


def draw_kinds(canvas: Canvas, rows: Rows, chosen: str, choose: Callable[[str], object]) -> None:
    for spot, (name, kind) in zip(rows.grid(len(KINDS), _ACROSS, 50, 3), KINDS.items(), strict=True):
        label = name.replace("_", " ").capitalize()
        canvas.button(spot, "", partial(choose, name), chosen=name == chosen, id=f"terrain:{name}")
        canvas.image(_swatch(name, canvas.px(26)), (spot.centerx, spot.top + 19))
        canvas.text(label, (spot.centerx, spot.bottom - 10), 11, palette.TEXT, anchor="center")
        tip = say(kind.label.capitalize(), _effects(kind))
        canvas.hotspot(spot, f"terrain:{name}", partial(choose, name), tip=tip, label=label)
    rows.skip(4)


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


class Properties:
    def __init__(self) -> None:
        self._typed = ""  # with the commas and spaces that a list of words would lose

    def draw(
        self, canvas: Canvas, rows: Rows, piece: Written, change: Callable[[str, object], object], unit: str
    ) -> None:
        name = piece["kind"]
        kind = KINDS[name]
        if name == "light":
            one_of(
                canvas,
                rows.take(28),
                LIGHT_LEVELS,
                keyword(piece.get("level", "day")),
                partial(change, "level"),
                id="level",
            )
        if name == "door":
            switch(
                canvas,
                rows.take(24),
                "Starts open",
                piece.get("open", False),
                partial(change, "open"),
                id="starts_open",
            )
        if kind.hides:
            self._draw_strength(canvas, rows, piece, change)
        if name in ("water", "climb"):
            hint = "Crossing it takes an Athletics roll."
            switch(
                canvas,
                rows.take(24),
                "Hazardous",
                piece.get("hazardous", False),
                partial(change, "hazardous"),
                hint,
                id="hazardous",
            )
        if name in ("pit", "climb"):
            depth = round(piece.get("depth", 0))
            shown = f"{depth}{unit}" if depth else "usual"
            stepper(
                canvas,
                rows.take(26),
                "Fall",
                depth,
                range(10_001),
                lambda n: change("depth", n or None),
                shown,
                id="depth",
            )
        if name == "difficult":
            canvas.text(_MOVEMENT[kind.movement], rows.take(20).midleft, 13, palette.MUTED)

    def _draw_strength(
        self, canvas: Canvas, rows: Rows, piece: Written, change: Callable[[str, object], object]
    ) -> None:
        kind = KINDS[piece["kind"]]
        hides, armor = round(10 * piece.get("hides", kind.hides)), int(piece.get("armor", kind.armor))
        stepper(
            canvas,
            rows.take(26, 3),
            "Hides",
            hides,
            range(11),
            lambda n: change("hides", n / 10),
            f"{hides * 10}%",
            id="hides",
        )
        stepper(canvas, rows.take(26, 3), "Armour", armor, range(100), partial(change, "armor"), id="armor")
        hardness = int(piece.get("hardness", kind.hardness) or 0)
        allowed, shown = range(bool(kind.hardness), 100), "" if hardness else "never"
        stepper(
            canvas,
            rows.take(26),
            "Breaks at",
            hardness,
            allowed,
            lambda n: change("hardness", n or None),
            shown,
            id="hardness",
        )
        if not hardness:
            return
        if _words(self._typed) != piece.get("immune", []):
            self._typed = ", ".join(piece.get("immune", []))

        def retype(text: str) -> None:
            self._typed = text
            change("immune", _words(text))

        canvas.field(rows.take(28), Field("Immune to, such as fire", self._typed, retype, id="immune"), 13)

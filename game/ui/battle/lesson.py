"""The guided battle's card, and its arrow to the cell, figure or button that it means."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.library.lessons import Card
from game.engine.steps import Step
from game.engine.table import Table
from game.play.savage.guide import Guide
from game.rules.tactics.systems.position import base_of, fighters
from game.ui.board.camera import Camera
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.kit.layout import Columns
from game.ui.kit.vector_batch import VectorBatch
from game.ui.kit.widgets import button
from game.ui.table.regions import box_around, figure_box, regions

_WIDTH, _PAD, _ARROW = 320, 14, 34
_DICE = 84  # the top of the map is kept for them
_INK, _FAINT_INK = "#2a2016", "#7a6648"
_CORNERS = ("topleft", "bottomleft", "topright", "bottomright")


class Lesson(NamedTuple):
    card: Card
    guide: Guide
    table: Table
    camera: Camera
    armed: bool  # an action is waiting for its target
    close: Callable[[Card | None], None]  # one card, or with None the whole guide
    stage: Callable[[Sequence[Step]], None]

    def subject(self, canvas: Canvas) -> FRect | None:
        """The box that the arrow points at. The buttons must have been drawn already."""
        card, table = self.card, self.table
        for wanted in () if self.armed and card.figures else card.buttons:
            for spot in canvas.hotspots:
                if spot.id.startswith(wanted) and (spot.click or spot.id == "prompt"):
                    return canvas.points(spot.rect)
        if (who := self.guide.figure(card)) and who in fighters(table):
            box = figure_box(canvas, self.camera, base_of(table, who))
        elif card.cell:
            box = box_around(canvas, self.camera, [card.cell, (card.cell[0] + 1, card.cell[1] + 1)], 0)
        else:
            return None
        return box.clamp(regions(canvas).map)  # when panned out of view, the arrow still shows the way

    def draw(self, canvas: Canvas) -> FRect:
        """Returns the card's box."""
        card, subject, room = self.card, self.subject(canvas), _WIDTH - 2 * _PAD
        paragraphs = [text for text in (card.text, card.staged) if text]
        task = canvas.wrap(card.task, room, 14, True)
        lines = sum(len(canvas.wrap(text, room, 14)) for text in paragraphs) + len(task)
        box = self._place(canvas, 102 + lines * 14 * LEADING + 6 * len(paragraphs), subject)
        # While a template is aimed at the subject, the arrow would hide its odds.
        if subject and not (card.figures and self.armed and canvas.hovering(subject.inflate(90, 90))):
            _point_at(canvas, subject, from_below=card is self.guide.course.aside["soak"])
        canvas.plate(box.move(2, 3), "#00000070", "#00000000")
        canvas.plate(box, palette.PAPER, palette.GOLD)
        canvas.hotspot(box, "lesson")
        left, y = box.left + _PAD, box.top + 46
        canvas.text(card.title, (left, box.top + 24), 18, _INK, True)
        self._draw_progress(canvas, box)
        for text in paragraphs:
            y += 6 + canvas.paragraph(text, (left, y), room, 14, _INK)
        for number, line in enumerate(task):
            canvas.text(line, (left, y + (number + 0.5) * 14 * LEADING), 14, "#8a3d0c", True)
        self._draw_buttons(canvas, Columns(FRect(left, box.bottom - 42, room, 30), 6))
        return box

    def _place(self, canvas: Canvas, height: float, subject: FRect | None) -> FRect:
        """The corner of the map in which the card hides least."""
        inside = regions(canvas).map.inflate(-40, -_DICE - 32).move(8, _DICE / 2 - 16)
        spare = [figure_box(canvas, self.camera, base_of(self.table, who)) for who in fighters(self.table)]
        spare += [subject.inflate(20, 2 * _ARROW)] * 4 if subject else []
        spare += [canvas.points(spot.rect) for spot in canvas.hotspots if spot.id == "prompt"]
        spots = [FRect(0, 0, _WIDTH, height).move_to(**{at: getattr(inside, at)}) for at in _CORNERS]
        return min(spots, key=lambda spot: odds_card.covered(spot, spare))

    def _draw_progress(self, canvas: Canvas, box: FRect) -> None:
        pips = Columns(FRect(box.left, box.top + 19, box.width - _PAD, 10), 4)
        for lesson in reversed(self.guide.course.lesson):
            fill = _FAINT_INK if self.guide.learned(lesson) else palette.PAPER
            canvas.plate(pips.take_last(10), palette.GOLD if lesson.id == self.card.id else fill, _FAINT_INK)

    def _draw_buttons(self, canvas: Canvas, row: Columns) -> None:
        close = partial(self.close, None)
        if self.card is self.guide.course.last:
            canvas.button(row.take_last(90), "Got it", close, style="primary", size=13, id="finish_guide")
            return
        button(
            canvas, row.take(96), "Close guide", close, "No more cards. The battle goes on.", id="close_guide"
        )
        hint = "Put this card away, and go on to the next."
        button(canvas, row.take(56), "Skip", partial(self.close, self.card), hint, id="skip_lesson")
        if self.card.staged:
            hit = partial(self.stage, self.guide.staged_hit())
            canvas.button(row.take_last(120), "Stage a hit", hit, style="primary", size=13, id="stage_hit")


def _point_at(canvas: Canvas, subject: FRect, from_below: bool) -> None:
    """Draws the arrow. From below, it leaves clear the odds above a prompt's buttons."""
    batch, frame = VectorBatch(), canvas.pixels(subject.inflate(6, 6))
    outline = [frame.topleft, frame.topright, frame.bottomright, frame.bottomleft]
    batch.shapes([outline], None, palette.NIGHT, canvas.px(6))
    batch.shapes([outline], "#ffffff22", palette.PAPER, canvas.px(3))
    tip, way = (Vector2(frame.midbottom), -1) if from_below else (Vector2(frame.midtop), 1)
    half = ((0, 0), (13, -16), (5, -16), (5, -_ARROW + 4))
    arrow = [
        tip + Vector2(x, way * (y - 5)) * canvas.scale for x, y in (*half, *((-x, y) for x, y in half[:0:-1]))
    ]
    batch.shapes([[(x, y) for x, y in arrow]], palette.PAPER, palette.NIGHT, canvas.px(2))
    batch.onto(canvas.surface)

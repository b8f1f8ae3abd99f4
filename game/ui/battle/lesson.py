"""The guided battle's card, and its arrow to the cell, figure or button that it means."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.content.library.lessons import Card
from game.rules.tactics.systems.position import base_of, fighters
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.vector_batch import VectorBatch
from game.ui.table import table_layout

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

LABEL = "lesson"
_WIDTH, _PAD, _ARROW = 320, 14, 34
_DICE = 84  # the top of the map is kept for them
_INK, _FAINT_INK = "#2a2016", "#7a6648"
_CORNERS = ("topleft", "bottomleft", "topright", "bottomright")


def card_of(scene: BattleScene) -> Card | None:
    if not scene.listening or scene.toolbar.in_hand:
        return None
    return scene.guide.card(scene.aiming.offers if scene.aiming else [])


def subject_of(canvas: Canvas, scene: BattleScene, card: Card) -> FRect | None:
    """The buttons must have been drawn already."""
    table, armed = scene.known.table, scene.aiming is not None and scene.aiming.intent
    for label in () if armed and card.figures else card.buttons:
        if spot := next(
            (
                spot
                for spot in canvas.hotspots
                if spot.label.startswith(label) and (spot.click or spot.label == "prompt")
            ),
            None,
        ):
            return canvas.points(spot.rect)
    if (who := scene.guide.figure(card)) and who in fighters(table):
        box = table_layout.figure_box(canvas, scene.camera, base_of(table, who))
    elif card.cell:
        box = table_layout.box_around(
            canvas, scene.camera, [card.cell, (card.cell[0] + 1, card.cell[1] + 1)], 0
        )
    else:
        return None
    return box.clamp(table_layout.regions(canvas).map)  # panned out of view, it still shows the way


def draw_lesson(canvas: Canvas, scene: BattleScene) -> FRect | None:
    """Returns the room that the card took."""
    if (card := card_of(scene)) is None:
        return None
    subject, room = subject_of(canvas, scene, card), _WIDTH - 2 * _PAD
    paragraphs = [text for text in (card.text, card.staged) if text]
    task = canvas.wrap(card.task, room, 14, True)
    lines = sum(len(canvas.wrap(text, room, 14)) for text in paragraphs) + len(task)
    box = _place(canvas, scene, 102 + lines * 14 * LEADING + 6 * len(paragraphs), subject)
    aimed_at = (
        subject
        and card.figures
        and scene.aiming
        and scene.aiming.intent
        and canvas.hovering(subject.inflate(90, 90))
    )
    if subject and not aimed_at:  # the arrow would hide the template's odds
        _point_at(canvas, subject, from_below=card is scene.guide.course.aside["soak"])
    canvas.plate(box.move(2, 3), "#00000070", "#00000000")
    canvas.plate(box, palette.PAPER, palette.GOLD)
    canvas.hotspot(box, LABEL)
    left, y = box.left + _PAD, box.top + 46
    canvas.text(card.title, (left, box.top + 24), 18, _INK, True)
    _draw_progress(canvas, box, scene, card)
    for text in paragraphs:
        y += 6 + canvas.paragraph(text, (left, y), room, 14, _INK)
    for number, line in enumerate(task):
        canvas.text(line, (left, y + (number + 0.5) * 14 * LEADING), 14, "#8a3d0c", True)
    _draw_buttons(canvas, FRect(left, box.bottom - 42, room, 30), scene, card)
    return box


def _place(canvas: Canvas, scene: BattleScene, height: float, subject: FRect | None) -> FRect:
    table, inside = (
        scene.known.table,
        table_layout.regions(canvas).map.inflate(-40, -_DICE - 32).move(8, _DICE / 2 - 16),
    )
    spare = [table_layout.figure_box(canvas, scene.camera, base_of(table, who)) for who in fighters(table)]
    spare += [subject.inflate(20, 2 * _ARROW)] * 4 if subject else []
    spare += [canvas.points(spot.rect) for spot in canvas.hotspots if spot.label == "prompt"]
    spots = [FRect(0, 0, _WIDTH, height).move_to(**{corner: getattr(inside, corner)}) for corner in _CORNERS]
    return min(spots, key=lambda spot: odds_card.covered(spot, spare))


def _point_at(canvas: Canvas, subject: FRect, from_below: bool) -> None:
    """From below, it spares the odds that a prompt has over its buttons."""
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


def _draw_progress(canvas: Canvas, box: FRect, scene: BattleScene, card: Card) -> None:
    lessons = scene.guide.course.lesson
    for number, lesson in enumerate(lessons):
        pip = FRect(box.right - _PAD - 14 * (len(lessons) - number) + 4, box.top + 19, 10, 10)
        fill = (
            palette.GOLD
            if lesson.id == card.id
            else _FAINT_INK
            if scene.guide.learned(lesson)
            else palette.PAPER
        )
        canvas.plate(pip, fill, _FAINT_INK)


def _draw_buttons(canvas: Canvas, row: FRect, scene: BattleScene, card: Card) -> None:
    guide = scene.guide
    if card is guide.course.last:
        canvas.button(
            row.move_to(width=90, right=row.right), "Got it", scene.close_card, style="primary", size=13
        )
        return
    tip = say("Close guide", "No more cards. The battle goes on.")
    canvas.button(row.move_to(width=96), "Close guide", scene.close_card, tip, size=12)
    tip = say("Skip", "Put this card away, and go on to the next.")
    canvas.button(
        FRect(row.left + 102, row.top, 56, row.height), "Skip", partial(scene.close_card, card), tip, size=12
    )
    if card.staged:
        spot = FRect(row.right - 120, row.top, 120, row.height)
        canvas.button(
            spot, "Stage a hit", partial(scene.override, guide.staged_hit()), style="primary", size=13
        )

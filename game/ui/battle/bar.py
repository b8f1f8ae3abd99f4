"""The strip along the foot of the battle scene: actions, a hint, undo and End turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.core.grid.geometry import Point
from game.model.setup import PERSON
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.table.aiming import Aiming

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene

_RIGHT_END, _NARROWEST_HINT = 300, 110


def draw_bar(canvas: Canvas, box: FRect, scene: BattleScene, aiming: Aiming | None) -> None:
    canvas.fill(box, palette.PANEL)
    left = scene.bar.draw(canvas, box, aiming) + 6 if aiming else box.left + 16
    room, hint = box.right - _RIGHT_END - left - 8, _hint(scene, aiming)
    if room > _NARROWEST_HINT:
        size = 13 if len(canvas.wrap(hint, room, 13)) < 3 else 11
        lines = min(3, len(canvas.wrap(hint, room, size)))
        canvas.paragraph(hint, (left, box.centery - lines * size * LEADING / 2), room, size, palette.MUTED, 3)
    draw_undo(canvas, (box.right - _RIGHT_END + 4, box.top + 8), scene)
    last = FRect(box.right - 152, box.top + 8, 142, 36)
    if aiming:
        spent = all(offer.refusal for offer in aiming.menu("attack"))
        scene.bar.button(canvas, last, aiming.menu("end")[0], "primary" if spent else "plain")
    elif not scene.battle.pending and not scene.animator.busy:
        canvas.button(last, "Result", scene.show_result, style="primary")
        again = FRect(box.right - _RIGHT_END - 104, last.top, 96, last.height)
        canvas.button(
            again, "Replay", scene.replay, say("Replay", "Watch the battle again, or step through it.")
        )


def draw_undo(canvas: Canvas, corner: Point, scene: BattleScene) -> None:
    steps = (
        (
            "Undo",
            scene.undo,
            scene.match.can_undo,
            "Ctrl+Z",
            "Nothing to undo. Whatever was rolled, drawn or discovered stands.",
        ),
        ("Redo", scene.redo, scene.match.can_redo, "Ctrl+Y", "Nothing has been undone."),
    )
    for number, (label, click, able, keys, why_not) in enumerate(steps):
        spot = FRect(corner[0] + number * 68, corner[1], 64, 36)
        canvas.button(spot, label, click if able else None, say(label, keys, "" if able else why_not))


def _hint(scene: BattleScene, aiming: Aiming | None) -> str:
    shown = scene.animator.shown
    if scene.toolbar.in_hand:
        return scene.toolbar.in_hand.hint()
    if aiming is None:
        if scene.listening and scene.battle.pending:
            return f"{shown.setup.side(scene.battle.pending.side).name}: answer the prompt."
        playing = scene.battle.pending or scene.animator.busy
        if playing and (who := shown.clock.acting) and shown.side(who).controller != PERSON:
            return f"The computer is playing {shown.name(who)}. Click the map to skip ahead."
        return "Click the map to skip ahead." if scene.animator.busy else ""
    if aiming.armed and aiming.intent:
        armed = aiming.armed
        what = (
            "a point"
            if armed.at_point
            else f"figure {len(aiming.picked) + 1} of {armed.picks}"
            if armed.picks > 1
            else "a figure"
        )
        return f"{armed.label}: click {what}. Right-click or Esc backs out."
    can_move = bool(aiming.move and aiming.move.cells)
    if any(not offer.refusal for offer in aiming.menu("attack")):
        return (
            "Click a tinted cell to move, or a foe to attack."
            if can_move
            else "Click a foe to attack, or end the turn."
        )
    if aiming.menu("urgent") and aiming.weapon and aiming.weapon.refusal:
        return aiming.weapon.refusal.reason
    return "Move on, or end the turn." if can_move else "End the turn."

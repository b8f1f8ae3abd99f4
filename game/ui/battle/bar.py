"""The strip along the foot of the battle scene: actions, a hint, undo and End turn."""

from collections.abc import Callable

from pygame import FRect

from game.model.setup import PERSON
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.kit.layout import Columns, columns
from game.ui.kit.widgets import button
from game.ui.panels.action_bar import ActionBar
from game.ui.table.aiming import Aiming
from game.ui.table.scene import TableScene

_RIGHT_END, _NARROWEST_HINT = 300, 110


def draw_bar(
    canvas: Canvas, box: FRect, scene: TableScene, actions: ActionBar, aiming: Aiming | None
) -> None:
    canvas.fill(box, palette.PANEL)
    left = actions.draw(canvas, box, aiming) + 6 if aiming else box.left + 16
    room, hint = box.right - _RIGHT_END - left - 8, _hint(scene, aiming)
    if room > _NARROWEST_HINT:
        size = 13 if len(canvas.wrap(hint, room, 13)) < 3 else 11
        lines = min(3, len(canvas.wrap(hint, room, size)))
        canvas.paragraph(hint, (left, box.centery - lines * size * LEADING / 2), room, size, palette.MUTED, 3)
    undo, _, last = _buttons(box)
    draw_undo(canvas, undo, scene)
    if aiming:
        actions.button(canvas, last, aiming.menu("end")[0], "plain" if aiming.can_act else "primary")


def _buttons(bar: FRect) -> tuple[FRect, FRect, FRect]:
    """The places for Undo and Redo, for Replay, and for End turn or Result."""
    row = Columns(bar.inflate(-20, -16), 12)
    last, undo = row.take_last(142), row.take_last(132)
    return undo, row.take_last(96), last


def draw_result_buttons(
    canvas: Canvas, bar: FRect, show_result: Callable[[], None], replay: Callable[[], None]
) -> None:
    _, spot, last = _buttons(bar)
    canvas.button(last, "Result", show_result, style="primary", id="result")
    button(
        canvas, spot, "Replay", replay, "Watch the battle again, or step through it.", size=14, id="replay"
    )


def draw_undo(canvas: Canvas, row: FRect, scene: TableScene) -> None:
    undo, redo = columns(row, 2)
    why_not = (
        "" if scene.match.can_undo else "Nothing to undo. Whatever was rolled, drawn or discovered stands."
    )
    button(canvas, undo, "Undo", scene.undo, "Ctrl+Z", why_not, size=14, id="undo")
    why_not = "" if scene.match.can_redo else "Nothing has been undone."
    button(canvas, redo, "Redo", scene.redo, "Ctrl+Y", why_not, size=14, id="redo")


def _hint(scene: TableScene, aiming: Aiming | None) -> str:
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
    if aiming.armed and aiming.is_targeting:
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
    if aiming.can_act:
        return "Choose an action from the menus, or end the turn."
    return "Move on, or end the turn." if can_move else "End the turn."

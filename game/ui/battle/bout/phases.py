"""The strip of a bout's steps, and what each is for in a sentence."""

from pygame import FRect

from game.engine.contracts.bouts import BoutView, Phase
from game.ui.battle.bout.tracker import is_face_down
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.vector_batch import VectorBatch

_STEPS: dict[str, tuple[Phase, ...]] = {
    "Threshold": ("threshold",),
    "Passes": ("passes",),
    "Reveal": ("tie", "check", "mitigate"),
    "Engage": ("engage", "free_strikes"),
    "Exchange": ("exchange",),
    "Hit or Break": ("hits", "over"),
}
EXPLAINED: dict[Phase, str] = {
    "threshold": "A Threshold is a secret guard: the higher yours is, the fewer tokens your foe will get.",
    "passes": "Each pass adds a secret roll to everyone's Advantage, until somebody calls the Strike.",
    "tie": "The pools are level, so the fighters may agree to break off and begin again.",
    "check": "Advantage over the foe's Threshold becomes tokens: the Combat Pool, or CP.",
    "mitigate": "One token takes away a penalty, such as darkness, for the rest of the bout.",
    "engage": "Engaging a foe costs one token (CP). A foe whom nobody engages strikes for free.",
    "free_strikes": "A fighter whom nobody engaged strikes for free.",
    "exchange": "Each token (CP) bid is a die, and the best total wins a token. Whoever runs out is hit.",
    "hits": "A fighter with no tokens is hit, for the weapon's damage plus the tokens the attacker kept.",
    "over": "The bout is over.",
}


def phase_of(view: BoutView) -> Phase:
    """The phase to show. The reveal begins while the rules are still in the passes."""
    return "check" if view.phase == "passes" and not is_face_down(view) else view.phase


def draw_phases(canvas: Canvas, row: FRect, view: BoutView | None) -> None:
    now = next((n for n, phases in enumerate(_STEPS.values()) if view and phase_of(view) in phases), -1)
    counts = {"Passes": f"Pass {view.passes}", "Exchange": f"Exchange {view.exchanges}"} if view else {}
    width, point, batch = row.width / len(_STEPS), 11, VectorBatch()
    spots = [FRect(row.left + n * width, row.top, width, row.height) for n in range(len(_STEPS))]
    for number, spot in enumerate(spots):
        left, right, notch = spot.left, spot.right - 4, point * bool(number)
        outline = [(left, spot.top), (right, spot.top), (right + point, spot.centery), (right, spot.bottom)]
        outline += [(left, spot.bottom), (left + notch, spot.centery)]
        fill, edge = ("#d9a441", "#f7d98a") if number == now else ("#40341e", "#6b5a45")
        if number > now:
            fill, edge = palette.NIGHT, palette.EDGE
        batch.shapes([[(canvas.px(x), canvas.px(y)) for x, y in outline]], fill, edge)
    batch.onto(canvas.surface)
    for number, (spot, (label, phases)) in enumerate(zip(spots, _STEPS.items(), strict=True)):
        colour = "#1f1608" if number == now else palette.GOLD if number < now else palette.MUTED
        text = counts.get(label, label).removesuffix(" 0") if number == now else label
        canvas.text(text, (spot.centerx + 5, spot.centery), 13, colour, True, "center", spot.width - 12)
        canvas.hotspot(spot, tip=say(label, EXPLAINED["check" if label == "Reveal" else phases[0]]))

"""How to play, on one card."""

from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas

_HELP = (
    (
        "Move",
        "Click a blue cell. Yellow cells need a run, and are fainter the less likely you are to get there.",
    ),
    ("Attack", "Point at a foe for the odds, then click. The tag over each is your chance to hit."),
    ("Other weapons", "Pick one from Attack. A grenade or a Cone then follows the pointer."),
    ("Options", "Wild Attack, Called Shots and the like are under the log. They last for the turn."),
    ("Doors", "Click one that you stand beside."),
    ("Look closer", "Point at any figure. Right-click one to keep it in the panel."),
    ("The map", "Wheel zooms. Drag, WASD or the window's edges pan. F fits it; T traces the terrain."),
    ("Keys", "Enter ends the turn. Esc backs out. Ctrl+Z and Ctrl+Y undo and redo. Ctrl+S saves."),
    ("In a hurry", "A click or Space skips an animation."),
    ("To win", "Meet an objective of the mission, or be the last side with a figure in the fight."),
)


class Help(Dialog):
    def draw(self, canvas: Canvas) -> None:
        heights = [len(canvas.wrap(text, 500)) * 19 + 10 for _, text in _HELP]
        inner = self.frame(canvas, "How to play", 630, sum(heights))
        y = inner.top
        for (topic, text), height in zip(_HELP, heights, strict=True):
            canvas.text(topic, (inner.left, y + 9), 14, palette.MUTED, True)
            canvas.paragraph(text, (inner.left + 130, y), 500)
            y += height
        self.buttons(canvas, inner, ("Close", self.host.close))

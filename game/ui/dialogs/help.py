"""How to play, on one card."""

from collections.abc import Sequence
from functools import partial

from game.rules.catalogue import RULE_SETS, USUAL_RULES
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows
from game.ui.kit.widgets import one_of
from game.ui.screen import Host

_WIDTH = 680
_HELP = (
    ("Doors", "Click one that you stand beside."),
    ("Look closer", "Point at any figure. Right-click one to keep it in the panel."),
    ("The map", "Wheel zooms. Drag, WASD or the window's edges pan. F fits it; T traces the terrain."),
    ("Keys", "Tab, the arrows and Enter play with no mouse. E ends the turn. F1 lists every key."),
    ("In a hurry", "A click or Space skips an animation."),
    ("To win", "Meet an objective of the mission, or be the last side with a figure in the fight."),
)


class Help(Dialog):
    def __init__(self, host: Host, rules: str = USUAL_RULES) -> None:
        super().__init__(host)
        self._rules = rules

    def draw(self, canvas: Canvas) -> None:
        def heights(topics: Sequence[tuple[str, str]]) -> list[int]:
            return [len(canvas.wrap(text, _WIDTH)) * 19 + 8 for _, text in topics]

        pages = {rules.id: (*rules.words.help, *_HELP) for rules in RULE_SETS.values()}
        tallest = max(sum(heights(page)) for page in pages.values())
        inner = self.frame(canvas, "How to play", _WIDTH + 130, tallest + 42)
        tabs = [(rules.name, rules.id) for rules in RULE_SETS.values()]
        rows, page = Rows(inner), pages[self._rules]
        one_of(canvas, rows.take(30, 12), tabs, self._rules, partial(setattr, self, "_rules"), id="rules")
        for (topic, text), row in zip(page, map(rows.take, heights(page)), strict=True):
            canvas.text(topic, (row.left, row.top + 9), 14, palette.MUTED, True)
            canvas.paragraph(text, (row.left + 130, row.top), _WIDTH)
        self.buttons(canvas, inner, ("close", "Close", self.host.close))

"""The table options for a battle about to start."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.ruleset import RuleSet
from game.model.setup import Options
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host

_ROW = 48


class TableOptions(Dialog):
    def __init__(
        self, host: Host, rules: RuleSet, options: Options, keep: Callable[[Options], object]
    ) -> None:
        super().__init__(host)
        self._rules, self._options, self._keep = rules, options, keep

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, "Table options", 840, _ROW * len(self._rules.settings))
        for number, setting in enumerate(self._rules.settings):
            row = FRect(inner.left, inner.top + number * _ROW, inner.width, _ROW)
            canvas.text(setting.label, (row.left, row.top + 13), 14, bold=True)
            canvas.text(setting.hint, (row.left, row.top + 31), 12, palette.MUTED, room=row.width - 370)
            for place, (label, value) in enumerate(reversed(setting.choices), 1):
                spot = FRect(row.right - 90 * place + 4, row.top + 6, 86, 32)
                chosen = getattr(self._options, setting.key) == value
                canvas.button(spot, label, partial(self._set, setting.key, value), chosen=chosen, size=12)
        self.buttons(canvas, inner, ("Done", self.host.close))

    def _set(self, key: str, value: object) -> None:
        self._options = replace(self._options, **{key: value})
        self._keep(self._options)

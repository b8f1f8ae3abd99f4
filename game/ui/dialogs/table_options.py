"""The table options for a battle about to start."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.ruleset import RuleSet
from game.model.setup import Options
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Columns, grid
from game.ui.kit.widgets import one_of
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
        for row, setting in zip(grid(inner, 1, _ROW, 0), self._rules.settings, strict=False):
            canvas.text(setting.label, (row.left, row.top + 13), 14, bold=True)
            canvas.text(setting.hint, (row.left, row.top + 31), 12, palette.MUTED, room=row.width - 370)
            spot = Columns(row.move_to(top=row.top + 6, height=32)).take_last(90 * len(setting.choices) - 4)
            now, choose = getattr(self._options, setting.key), partial(self._set, setting.key)
            one_of(canvas, spot, setting.choices, now, choose, id=setting.key)
        self.buttons(canvas, inner, ("done", "Done", self.host.close))

    def _set(self, key: str, value: object) -> None:
        self._options = replace(self._options, **{key: value})
        self._keep(self._options)

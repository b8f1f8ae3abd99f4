"""The menu inside a battle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.engine.battle import Battle
from game.engine.real_dice.dice_input import whose
from game.engine.ruleset import REAL_DICE
from game.ui.dialogs.battles import LoadList
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.help import Help
from game.ui.dialogs.lost_map import FIND
from game.ui.dialogs.saving import SaveAs
from game.ui.dialogs.settings import SettingsBox
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import heading, one_of
from game.ui.screen import Host


class Pause(Dialog):
    def __init__(
        self,
        host: Host,
        battle: Battle,
        switch_dice: Callable[[Any], None],
        own_file: Callable[[], Path | None],
        find_map: Callable[[], None] | None,
    ) -> None:
        super().__init__(host)
        self._battle, self._switch_dice = battle, switch_dice
        self._own_file, self._find_map = own_file, find_map
        self.usual = host.close

    def draw(self, canvas: Canvas) -> None:
        host = self.host
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            ("Save…", lambda: host.open(SaveAs(host, self._battle))),
            ("Load…", partial(host.scene.before_leaving, lambda: host.open(LoadList(host, self._own_file)))),
            *([(FIND, self._find_map)] if self._find_map else []),
            ("Settings", lambda: host.open(SettingsBox(host, self._battle.table))),
            ("How to play", lambda: host.open(Help(host, self._battle.table.rules.id))),
            ("Main menu", partial(host.scene.before_leaving, host.show_menu)),
        )
        inner = self.frame(canvas, self._battle.table.setup.name, 300, 44 * len(entries) + 54)
        for number, (label, action) in enumerate(entries):
            spot = FRect(inner.left, inner.top + 44 * number, inner.width, 36)
            canvas.button(spot, label, partial(self._leave_for, action))
        dice = next(each for each in self._battle.table.rules.settings if each.key == REAL_DICE.key)
        heading(canvas, FRect(inner.left, inner.bottom - 54, inner.width, 20), dice.label)
        row, real = FRect(inner.left, inner.bottom - 30, inner.width, 30), whose(self._battle.table)
        one_of(canvas, row, dice.choices, real, self._switch_dice, dice.hint)
        canvas.button(
            FRect(inner.left, inner.bottom + 14, inner.width, 36), "Resume", host.close, style="primary"
        )

    def _leave_for(self, action: Callable[[], None]) -> None:
        self.host.close()
        action()

"""The menu inside a battle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.battle import Battle
from game.engine.real_dice.dice_input import whose
from game.engine.ruleset import REAL_DICE, rules_of
from game.ui.dialogs.battles import LoadList
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.help import Help
from game.ui.dialogs.saving import SaveAs
from game.ui.dialogs.settings import SettingsBox
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows
from game.ui.kit.widgets import heading, one_of
from game.ui.screen import Host


class Pause(Dialog):
    def __init__(
        self,
        host: Host,
        battle: Battle,
        switch_dice: Callable[[Any], None],
        own_file: Callable[[], Path | None],
        choose_map: tuple[str, Callable[[], None]] | None,
    ) -> None:
        """`choose_map` is the label and action of the button that picks the map's file, if any."""
        super().__init__(host)
        self._battle, self._switch_dice = battle, switch_dice
        self._own_file, self._choose_map = own_file, choose_map
        self.usual = host.close

    def draw(self, canvas: Canvas) -> None:
        host = self.host
        load = partial(host.scene.before_leaving, lambda: host.open(LoadList(host, self._own_file)))
        entries: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("save", "Save…", lambda: host.open(SaveAs(host, self._battle))),
            ("load", "Load…", load),
            *([("find_map", *self._choose_map)] if self._choose_map else []),
            ("settings", "Settings", lambda: host.open(SettingsBox(host, self._battle.table))),
            ("help", "How to play", lambda: host.open(Help(host, self._battle.table.rules.id))),
            ("main_menu", "Main menu", partial(host.scene.before_leaving, host.show_menu)),
        )
        rows = Rows(self.frame(canvas, self._battle.table.setup.name, 300, 44 * len(entries) + 54))
        for id, label, action in entries:
            canvas.button(rows.take(36, 8), label, partial(self._leave_for, action), id=id)
        dice = next(each for each in rules_of(self._battle.table).settings if each.key == REAL_DICE.key)
        heading(canvas, rows.take(20, 4), dice.label)
        real = whose(self._battle.table)
        one_of(canvas, rows.take(30, 14), dice.choices, real, self._switch_dice, dice.hint, id=dice.key)
        canvas.button(rows.take(36), "Resume", host.close, style="primary", id="resume")

    def _leave_for(self, action: Callable[[], None]) -> None:
        self.host.close()
        action()

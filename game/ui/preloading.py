"""Imports the rest of the game between the window's frames, so that the first click need not wait for it."""

import gc
from importlib import import_module

from game.ui.menus.menu import Menu
from game.ui.screen import Host

# Each builds on those before it, so that no step holds up a click for long.
_MODULES = (
    "game.core.board",
    "game.engine.battle",
    "game.rules.savage.ruleset",
    "game.rules.saga.ruleset",
    "game.rules.catalogue",
    "game.content.maps.map_files",
    "game.content.scenario.scenarios",
    "game.play.battle.match",
    "game.ui.table.scene",
    "game.ui.printing.printout",
    "game.ui.battle.scene",
    "game.ui.editor.scene",
    "game.ui.menus.picker",
    "game.ui.menus.skirmish",
    "game.ui.menus.campaigns",
    "game.ui.battle.bout.duel_setup",
    "game.ui.characters.roster.importing",
    "game.ui.characters.roster.characters",
)


class Preloading:
    def __init__(self, host: Host) -> None:
        self._host, self.left = host, list(_MODULES)

    def go_on(self, idle: bool) -> None:
        """Imports one more module, if the window is idle or shows the menu, where nothing moves."""
        on_menu = isinstance(self._host.scene, Menu)
        if self.left and (idle or on_menu):
            import_module(self.left.pop(0))
            if on_menu:  # a battle must stay collectable
                gc.freeze()  # the collector need not walk the whole program again and again

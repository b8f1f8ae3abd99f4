"""Imports the rest of the game between the window's frames, so that the first click need not wait for it."""

import gc
from importlib import import_module

from game.ui.scenes.menu import Menu
from game.ui.screen import Host

# Each builds on those before it, so that no step holds up a click for long.
_MODULES = (
    "core.board",
    "engine.battle",
    "rules.savage.ruleset",
    "rules.saga.ruleset",
    "rules.catalogue",
    "content.maps",
    "content.scenarios",
    "play.match",
    "ui.scenes.table",
    "ui.printing.printout",
    "ui.scenes.battle",
    "ui.scenes.gm_table",
    "ui.scenes.picker",
    "ui.scenes.skirmish",
    "ui.scenes.campaigns",
    "ui.bout.challenge",
    "ui.roster.importing",
    "ui.roster.characters",
)


class Preloading:
    def __init__(self, host: Host) -> None:
        self._host, self.left = host, list(_MODULES)

    def go_on(self, idle: bool) -> None:
        """One step. Nothing moves on the menu, so there it need not wait for the pointer to rest."""
        on_menu = isinstance(self._host.scene, Menu)
        if self.left and (idle or on_menu):
            import_module(f"game.{self.left.pop(0)}")
            if on_menu:  # a battle must stay collectable
                gc.freeze()  # the collector need not walk the whole program again and again

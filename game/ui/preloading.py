"""Imports the rest of the game in the window's idle frames, so that the first click need not wait for it."""

from collections.abc import Iterator
from importlib import import_module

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


def preload() -> Iterator[str]:
    for name in _MODULES:
        yield import_module(f"game.{name}").__name__

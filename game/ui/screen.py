"""What scenes and dialogs have in common, and what they may ask of the window."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from game.play.user.settings import Settings
from game.ui.kit.canvas import Canvas

if TYPE_CHECKING:
    from game.content.scenario.scenarios import Scenario
    from game.engine.battle import Battle
    from game.ui.keyboard.cursor import Cursor
    from game.ui.sound.speaker import Speaker
    from game.ui.tv.window import TvWindow

MAP = "map"  # the label of the hotspot whose events the scene handles itself


class Screen:
    """A scene, or a dialog over one."""

    cursor: Cursor | None = None  # the keyboard's place on its map
    own_keys: tuple[int, ...] = ()  # kept from the focus ring, while that is on no control

    def __init__(self, host: Host) -> None:
        self.host = host

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Returns whether anything moved, and needs drawing again."""
        return False

    def sound(self) -> None:
        """Once a frame, when it and the players' screen have moved on."""

    @property
    def patience(self) -> float:
        """Seconds that an idle window may sleep before something on it is due to change."""
        return math.inf

    def handle(self, event: pygame.Event) -> None:
        """Any event but a click or a scroll on one of its hotspots."""

    def enter(self) -> None:
        """It has become the scene, and the one before has left."""

    def before_leaving(self, go: Callable[[], object]) -> None:
        """Its chance to ask first."""
        go()

    @property
    def unkept(self) -> str:
        """Of a dialog: a sentence on what has been entered in it and would be lost, if anything."""
        return ""

    def keep_draft(self) -> None:
        """After each frame that is drawn, even under a dialog: its chance to autosave unsaved edits."""

    def rescue(self) -> str:
        """After an unexpected error, in place of `leave`: saves what would be lost, and says where it is."""
        return ""

    def takes_file(self, path: Path) -> bool:
        """Of a dialog that asks for a file: its chance to use one that is dropped on the window."""
        return False

    def dropped(self, path: Path) -> None:
        self.host.open_file(path)

    def leave(self) -> None:
        """It is about to be closed."""


class Host(Protocol):
    settings: Settings
    scene: Screen
    tv: TvWindow
    speaker: Speaker
    canvas: Canvas  # the frame last drawn
    last_folder: Path | None  # where a file was last looked for

    @property
    def top(self) -> Screen: ...
    def open(self, dialog: Screen) -> None: ...
    def close(self) -> None: ...
    def tell(self, title: str, text: str) -> None: ...
    def notify(self, text: str) -> None: ...
    def show(self, scene: Screen) -> None: ...
    def show_menu(self) -> None: ...
    def show_picker(self, extra: Scenario | None = None) -> None: ...
    def start(self, scenario: Scenario, controllers: dict[str, str]) -> None: ...
    def replay(self, battle: Battle, file: Path | str) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def apply_settings(self) -> None: ...
    def keep_settings(self) -> None: ...
    def quit(self) -> None: ...


def pressed(event: pygame.Event, *keys: int) -> bool:
    return event.type == pygame.KEYDOWN and event.key in keys

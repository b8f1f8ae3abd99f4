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
    from game.ui.tv.picture import TvFeed
    from game.ui.tv.window import TvWindow

MAP = "map"  # the id of the hotspot whose events the scene handles itself


class Screen:
    """A scene, or a dialog over one."""

    cursor: Cursor | None = None  # the keyboard's place on its map
    own_keys: tuple[int, ...] = ()  # keys that the screen gets while no control has the focus

    def __init__(self, host: Host) -> None:
        self.host = host

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Returns whether anything moved, and needs drawing again."""
        return False

    def sound(self) -> None:
        """Plays any sounds. Called once a frame, after both windows have been updated."""

    @property
    def patience(self) -> float:
        """Seconds that an idle window may sleep before something on this screen is due to change."""
        return math.inf

    @property
    def tv_feed(self) -> TvFeed | None:
        """What the players' screen should show, if this scene has a map."""
        return None

    def handle(self, event: pygame.Event) -> None:
        """Handles any event but a click or a scroll on a hotspot."""

    def enter(self) -> None:
        """Called when this becomes the scene, after the previous one has left."""

    def before_leaving(self, go: Callable[[], object]) -> None:
        """Calls `go` to leave. A screen with unsaved work asks first."""
        go()

    @property
    def unkept(self) -> str:
        """For a dialog: a sentence on what closing it would lose, or an empty string."""
        return ""

    def keep_draft(self) -> None:
        """Autosaves unsaved edits. Called after each frame that is drawn, even under a dialog."""

    def rescue(self) -> str:
        """Replaces `leave` after an unexpected error: saves any work, and returns where it is."""
        return ""

    def takes_file(self, path: Path) -> bool:
        """For a dialog that asks for a file: returns whether it used one dropped on the window."""
        return False

    def dropped(self, path: Path) -> None:
        self.host.open_file(path)

    def leave(self) -> None:
        """Called just before the screen is closed."""


class Host(Protocol):
    """What a screen may use of the window."""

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

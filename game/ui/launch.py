"""Opens the real window and runs it."""

import os
import sys
import time
from pathlib import Path

import pygame

from game.content.reading.errors import BadFileError
from game.ui.error_screen import FatalError, failed_to_open, guarded
from game.ui.kit import art
from game.ui.kit.canvas import SMALLEST
from game.ui.preloading import Preloading
from game.ui.window import Window

_FRAMES_A_SECOND = 60
_LONGEST_SLEEP = 0.25  # seconds
_LONGEST_FRAME = 0.1  # seconds; after a hitch, animation carries on and does not jump


class NoDisplayError(Exception):
    def __str__(self) -> str:
        return "No display was found to open a window on. Every command but play works without one."


def launch(file: Path | None = None, seed: int | None = None) -> None:
    try:
        _run(_window_on(file, seed) if file else Window(_open_display(), seed))
    except KeyboardInterrupt:
        pass
    except (BadFileError, NoDisplayError, FatalError):
        raise
    except Exception as error:
        raise failed_to_open(error) from error
    finally:
        pygame.display.quit()


def _window_on(file: Path, seed: int | None) -> Window:
    """A bad file is refused before any window opens."""
    from game.content.maps.map_files import is_picture
    from game.content.scenario.scenarios import Scenario, is_unmarked
    from game.engine.battle import Battle
    from game.play.battle.opening import open_board
    from game.play.battle.starting import playable
    from game.play.saves.unfinished import Source

    source, opened = Source.of(file), open_board(file)
    unfitted = is_picture(file) and isinstance(opened, Scenario) and opened.warnings
    if isinstance(opened, Scenario) and not unfitted:
        opened = playable(opened)
    window = Window(_open_display(), seed)
    if unfitted:
        window.open_file(file)
    elif isinstance(opened, Battle):
        window.resume(opened, source)
    elif is_unmarked(opened):
        window.show_picker(opened)  # which offers to mark it
    else:
        window.start(opened, {})
        if opened.warnings:
            window.tell(f"Warnings for {opened.file.name}", "\n".join(f"• {w}" for w in opened.warnings))
    return window


def _open_display() -> pygame.Surface:
    asked = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    if sys.platform == "linux" and not asked:  # before SDL prints its own complaints
        raise NoDisplayError
    try:
        pygame.display.init()
    except pygame.error:
        raise NoDisplayError from None
    # With no screen SDL falls back on a driver that shows nothing, where the game would seem to hang.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError
    pygame.font.init()
    pygame.display.set_caption("Inchwise")
    pygame.display.set_icon(art.icon("emblem", 64))
    return pygame.display.set_mode(first_size(pygame.display.get_desktop_sizes()[0]), pygame.RESIZABLE)


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The window's size at launch: most of the desktop, in steps of a quarter of the smallest size."""
    quarters = max(4, int(3.4 * min(desktop[0] / SMALLEST[0], desktop[1] / SMALLEST[1])))
    return SMALLEST[0] * quarters // 4, SMALLEST[1] * quarters // 4


def _wait_for_events(seconds: float) -> list[pygame.Event]:
    """Sleeps until an event comes. `pygame.event.wait` polls every millisecond, at up to 3% of a core."""
    until = time.monotonic() + seconds
    while not (events := pygame.event.get()) and (left := until - time.monotonic()) > 0:
        time.sleep(min(left, 1 / _FRAMES_A_SECOND))
    return events


def _run(window: Window) -> None:
    clock, active, preloading = pygame.Clock(), True, Preloading(window)
    while window.running:
        active, was_active = True, active  # after an error there is a message to draw
        with guarded(window):
            busy = was_active or preloading.left
            events = (
                pygame.event.get() if busy else _wait_for_events(min(_LONGEST_SLEEP, window.top.patience))
            )
            # A sleep counts for the map's animated tiles, but not for what the event that ends it begins.
            most = _LONGEST_FRAME if was_active else 1 / _FRAMES_A_SECOND if events else _LONGEST_SLEEP
            seconds = min(clock.tick(_FRAMES_A_SECOND) / 1000, most)
            surface = pygame.display.get_surface()
            assert surface
            if active := window.frame(surface, events, seconds):
                pygame.display.flip()
            preloading.go_on(idle=not active)

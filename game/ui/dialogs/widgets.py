"""Dialogs that hold pygame_gui's widgets: typing text, and choosing a file."""

import json
import warnings
from pathlib import Path

import pygame
import pygame_gui
from pygame_gui.windows import UIFileDialog

from game.content.bundled import ASSETS
from game.content.scenarios import MAP_SUFFIXES
from game.ui.dialogs.box import Dialog
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host


class WidgetDialog(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        theme = json.loads((ASSETS / "theme.json").read_text(encoding="utf-8"))
        for element in ("button", "label", "text_entry_line", "selection_list"):
            theme.setdefault(element, {})["font"] = {"name": "noto_sans", "size": str(host.canvas.px(14))}
        with warnings.catch_warnings(action="ignore"):  # it warns of each font that it loads on demand
            self.widgets = pygame_gui.UIManager(
                host.canvas.surface.size, theme, enable_live_theme_updates=False
            )

    def update(self, seconds: float) -> bool:
        self.widgets.update(seconds)
        return True

    def handle(self, event: pygame.Event) -> None:
        self.widgets.process_events(event)
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self.widgets.set_window_resolution(canvas.surface.size)
        self.widgets.draw_ui(canvas.surface)


class OpenFile(WidgetDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        box = pygame.Rect(0, 0, host.canvas.px(640), host.canvas.px(480))
        box.center = host.canvas.surface.get_rect().center
        with warnings.catch_warnings(action="ignore"):
            chooser = UIFileDialog(
                box,
                self.widgets,
                "Open a scenario, a Tiled map or a save",
                {".toml", ".json", *MAP_SUFFIXES},
                allow_existing_files_only=True,
            )
        chooser.delete_button.visible = False  # nobody opens a file in order to delete it

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame_gui.UI_FILE_DIALOG_PATH_PICKED:
            self.host.close()
            self.host.open_file(Path(event.text))
        elif event.type == pygame_gui.UI_WINDOW_CLOSE:
            self.host.close()
        else:
            super().handle(event)

"""The main menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play import saves
from game.ui.dialogs.help import Help
from game.ui.dialogs.loading import LoadList, browse
from game.ui.dialogs.settings import SettingsBox
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.palette import Livery
from game.ui.scenes.backdrop import tabletop
from game.ui.scenes.gm_table import GmTable
from game.ui.screen import Screen

_NOTICE = (
    "An unofficial fan tool. Savage Worlds belongs to Pinnacle Entertainment Group, who do not endorse it."
)
# Miniature, points from the middle, points down, and height; the farthest first.
_HEROES = (
    ("ranger", 490, 330, 170),
    ("alchemist", 290, 300, 160),
    ("trooper", 520, 540, 180),
    ("knight", 320, 500, 230),
)
_FOES = (("drake", 440, 300, 290), ("goblin", 540, 550, 160), ("orc", 320, 510, 220))


class Menu(Screen):
    def draw(self, canvas: Canvas) -> None:
        host, middle, top = self.host, canvas.rect.centerx, canvas.rect.centery - 360
        canvas.surface.blit(tabletop(*canvas.surface.size))
        for cast, livery, way in ((_HEROES, Livery("#4a9df8", 0), -1), (_FOES, Livery("#ee4f45", 12), 1)):
            for name, across, down, height in cast:
                x, y = middle + way * across, top + down
                canvas.image(art.base(livery, canvas.px(height * 0.72)), (x, y + height * 0.13))
                canvas.image(art.miniature(name, canvas.px(height), way > 0), (x, y))
        canvas.icon("emblem", (middle, top + 118), 140)
        canvas.text("INCHWISE", (middle + 2, top + 229), 58, palette.NIGHT, True, "center")
        canvas.text("INCHWISE", (middle, top + 226), 58, palette.GOLD, True, "center")
        canvas.text("Every inch measured. Every roll foreseen.", (middle, top + 274), 15, anchor="center")
        resume = partial(host.open_file, saves.autosave_path()) if saves.autosave_path().is_file() else None
        entries: tuple[tuple[str, Callable[[], object] | None], ...] = (
            ("New battle", host.show_picker),
            ("GM's table", lambda: host.show(GmTable(host))),
            ("Continue", resume),
            ("Load a battle", lambda: host.open(LoadList(host))),
            ("Open a file…", partial(browse, host)),
            ("How to play", lambda: host.open(Help(host))),
            ("Settings", lambda: host.open(SettingsBox(host))),
            ("Quit", host.quit),
        )
        for number, (label, click) in enumerate(entries):
            spot = FRect(middle - 130, top + 306 + number * 46, 260, 39)
            tip = None if click else say(label, refusal="No battle has been played yet.")
            canvas.button(spot, label, click, tip, "plain" if number else "primary", size=16)
        canvas.text(_NOTICE, (middle, canvas.rect.bottom - 22), 12, palette.MUTED, anchor="center")

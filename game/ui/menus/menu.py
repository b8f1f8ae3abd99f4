"""The main menu. Each entry imports its screen when it is chosen, so that the menu shows sooner."""

from collections.abc import Callable

from pygame import FRect

from game.content.reading.errors import BadFileError
from game.play.saves.save_paths import last_played
from game.ui.dialogs.recovery import offer_drafts
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Style
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button
from game.ui.menus.backdrop import tabletop
from game.ui.menus.title_picture import title_picture
from game.ui.screen import Screen

_Entry = tuple[str, str, Callable[[], object] | None, str]  # id, label, click and hint
_NOTICE = (
    "An unofficial fan tool, not endorsed by Pinnacle Entertainment Group, who own Savage Worlds, "
    "or by the makers of the other rules."
)


class Menu(Screen):
    def enter(self) -> None:
        offer_drafts(self.host)

    def leave(self) -> None:
        # Each is as large as the window, and a battle needs neither.
        title_picture.cache_clear()
        tabletop.cache_clear()

    def draw(self, canvas: Canvas) -> None:
        middle, top = canvas.rect.centerx, canvas.rect.centery - 360
        canvas.surface.blit(title_picture(canvas.surface.size, canvas.scale))
        canvas.plate(FRect(middle - 194, top + 196, 388, 464), "#1a1512f2", "#6b5a45", 0.03)
        canvas.icon("emblem", (middle, top + 112), 150)
        canvas.text("INCHWISE", (middle + 2, top + 247), 58, palette.NIGHT, True, "center")
        canvas.text("INCHWISE", (middle, top + 244), 58, palette.GOLD, True, "center")
        canvas.text("Every inch measured. Every roll foreseen.", (middle, top + 292), 15, anchor="center")
        self._draw_entries(canvas, Rows(FRect(middle - 170, top + 326, 340, 320), gap=8))
        canvas.text(_NOTICE, (middle, canvas.rect.bottom - 22), 12, palette.MUTED, anchor="center")
        corner = (canvas.rect.right - 20, canvas.rect.bottom - 22)
        canvas.text("F1: help", corner, 12, palette.MUTED, anchor="midright")

    def _draw_entries(self, canvas: Canvas, rows: Rows) -> None:
        host, resume = self.host, self._resume()
        plays: tuple[tuple[_Entry, ...], ...] = (
            # The pointer often starts here, where a tip would cover the title.
            (("continue", "Continue" if resume else "Continue: no battle under way", resume, ""),),
            (
                ("learn", "Learn to play", self._learn, "A guided battle of five minutes."),
                ("skirmish", "Quick skirmish", self._skirmish, "A balanced fight, at once."),
            ),
            (
                (
                    "new_battle",
                    "New battle",
                    host.show_picker,
                    "A scenario, against the computer or a friend.",
                ),
                ("campaign", "Campaign", self._campaigns, "One party, from fight to fight."),
                ("duel", "Duel", self._duel, "Bluff, bid and strike, hand to hand."),
            ),
            (
                ("gm_table", "GM's table", self._gm_table, "Lay out a scene, measure it and run it."),
                (
                    "characters",
                    "Characters",
                    self._characters,
                    "Build or import your own, and form warbands.",
                ),
            ),
        )
        others: tuple[tuple[_Entry, ...], ...] = (
            (("load", "Load a battle", self._load, ""), ("open_file", "Open a file…", self._browse, "")),
            (
                ("help", "How to play", self._help, ""),
                ("settings", "Settings", self._settings, ""),
                ("quit", "Quit", host.quit, ""),
            ),
        )
        first = "continue" if resume else "learn"
        for lines, height, size in ((plays, 46, 16), (others, 34, 13)):
            for line in lines:
                spots = columns(rows.take(height), len(line), 8)
                for spot, (id, label, click, hint) in zip(spots, line, strict=True):
                    style: Style = "primary" if id == first else "plain"
                    button(canvas, spot, label, click, hint, size=size, style=style, id=id)
            rows.skip(14)

    def _resume(self) -> Callable[[], object] | None:
        return self._continue if last_played() else None

    def _learn(self) -> None:
        from game.content.library.lessons import GUIDED_BATTLE
        from game.content.scenario.scenarios import read_scenario

        try:
            self.host.start(read_scenario(GUIDED_BATTLE), {})
        except BadFileError as error:  # the user's library may have changed one of its characters
            self.host.tell("That file cannot be opened", str(error))

    def _continue(self) -> None:
        """Looks for the battle again, because another window may have played in the meantime."""
        path, campaign = last_played() or (None, None)
        if path and campaign:
            from game.ui.menus.campaigns import continue_campaign

            continue_campaign(self.host, campaign, path)
        elif path:
            self.host.open_file(path)

    def _skirmish(self) -> None:
        from game.ui.menus.skirmish import SkirmishScreen

        self.host.show(SkirmishScreen(self.host))

    def _campaigns(self) -> None:
        from game.ui.menus.campaigns import Campaigns

        self.host.open(Campaigns(self.host))

    def _duel(self) -> None:
        from game.ui.battle.bout.duel_setup import DuelSetup

        self.host.show(DuelSetup(self.host))

    def _gm_table(self) -> None:
        from game.ui.editor.scene import GmTable

        self.host.show(GmTable(self.host))

    def _characters(self) -> None:
        from game.ui.characters.roster.characters import show_roster

        show_roster(self.host)

    def _load(self) -> None:
        from game.ui.dialogs.battles import LoadList

        self.host.open(LoadList(self.host))

    def _browse(self) -> None:
        from game.ui.dialogs.loading import browse

        browse(self.host)

    def _help(self) -> None:
        from game.ui.dialogs.help import Help

        self.host.open(Help(self.host))

    def _settings(self) -> None:
        from game.ui.dialogs.settings import SettingsBox

        self.host.open(SettingsBox(self.host))

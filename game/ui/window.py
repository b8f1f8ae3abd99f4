"""The window: one scene, the dialogs over it, and the loop that feeds them events.

What the menu does not need is imported where it is used, so that the menu shows sooner.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.content.reading.errors import BadFileError
from game.core.dice.rng import Rng
from game.play.user.settings import Settings, load_settings, store_settings
from game.ui.dialogs.box import Message
from game.ui.dialogs.leaving import ask_to_quit
from game.ui.full_screen import FullScreen
from game.ui.keyboard.focus import Focus
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas, Hotspot, largest_scale
from game.ui.kit.typing import Typing
from game.ui.menus.menu import Menu
from game.ui.screen import MAP, Screen, pressed
from game.ui.sound.speaker import Speaker
from game.ui.tv.window import TvWindow

if TYPE_CHECKING:
    from game.content.scenario.scenarios import Scenario
    from game.engine.battle import Battle
    from game.play.saves.unfinished import Source

_NOTICE_SECONDS = 2.5
_LEAST = (640, 360)  # pixels; in fewer, panels have no room at the smallest scale
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PRESSES = (*_MOUSE[1:], pygame.KEYDOWN, pygame.TEXTINPUT)


class Window:
    def __init__(self, surface: pygame.Surface, seed: int | None = None) -> None:
        self.scene: Screen = Menu(self)
        self.dialogs: list[Screen] = []
        self.running = True
        self.last_folder: Path | None = None
        self._seed, self._stale = seed, True
        self._pointer: tuple[int, int] | None = None
        self._pressed: Hotspot | None = None
        self._notice = ("", 0.0)
        self._typing = Typing()
        self.focus = Focus(self, self._typing, self._handle, lambda: self._draw(self.canvas.surface))
        self._full_screen = FullScreen()
        self.speaker = Speaker()
        self._keeps_settings = True
        try:
            self.settings = load_settings()
        except BadFileError as error:
            self.settings, self._keeps_settings = Settings(), False
            self.tell(
                "Settings not loaded", f"{error}\n\nThe usual ones are used, and that file is left as it is."
            )
        self._stored_settings = deepcopy(self.settings)
        self.canvas: Canvas = Canvas(surface, self._scale(surface), None)
        self.apply_settings()
        self.tv = TvWindow(self.settings)
        self.scene.enter()

    def open(self, dialog: Screen) -> None:
        self.dialogs.append(dialog)
        self._stale = True

    def close(self) -> None:
        self.dialogs.pop().leave()

    def tell(self, title: str, text: str) -> None:
        self.open(Message(self, title, text))

    def notify(self, text: str) -> None:
        self._notice = (text, _NOTICE_SECONDS)

    def show(self, scene: Screen) -> None:
        while self.dialogs:
            self.close()
        self.scene.leave()
        self.scene, self._stale = scene, True
        scene.enter()

    def show_menu(self) -> None:
        self.show(Menu(self))

    def show_picker(self, extra: Scenario | None = None) -> None:
        from game.ui.menus.picker import Picker

        self.show(Picker(self, extra))

    def start(self, scenario: Scenario, controllers: dict[str, str]) -> None:
        from game.engine.battle import Battle
        from game.play.battle.match import Match
        from game.play.battle.starting import fresh_seed, lay_table
        from game.play.saves.autosave import BattleAutosave
        from game.ui.battle.scene import BattleScene
        from game.ui.board.ground.mat import Mat
        from game.ui.table.animator import Animator

        table = lay_table(scenario, Rng(fresh_seed() if self._seed is None else self._seed), controllers)
        mat, animator = Mat(table.setup, table.board, scenario.map), Animator(table)
        battle = Battle(table)
        battle.pins = scenario.pins
        animator.play(table.events)
        again = partial(self.start, scenario, controllers)
        self.show(
            BattleScene(self, Match(battle, self.settings), mat, animator, BattleAutosave(battle), again)
        )

    def replay(self, battle: Battle, file: Path | str) -> None:
        """Shows a replay. Closing it returns to the current scene."""
        from game.play.saves import saves
        from game.ui.battle.replay import ReplayScene
        from game.ui.board.ground.mat import find_mat
        from game.ui.dialogs.lost_map import LostMap

        try:
            saves.require_replayable(battle, file)
        except BadFileError as error:
            self.tell("That battle cannot be replayed", str(error))
            return
        mat, trouble = find_mat(battle.table)
        self.show(scene := ReplayScene(self, battle, mat, self.scene))
        if trouble:
            self.open(LostMap(self, battle.table, trouble, scene.use_mat))

    def resume(self, battle: Battle, source: Source) -> None:
        from game.play.saves.autosave import BattleAutosave
        from game.ui.battle.scene import resume_battle

        resume_battle(self, battle, BattleAutosave(battle, source))

    def open_file(self, path: Path) -> None:
        from game.content.maps.map_files import is_picture
        from game.engine.battle import Battle
        from game.play.battle.opening import open_board
        from game.play.battle.starting import playable
        from game.play.saves.unfinished import Source
        from game.ui.board.ground.mat import Mat
        from game.ui.characters.roster.importing import offer_file
        from game.ui.dialogs.loading import why_unopened
        from game.ui.editor.new_picture import open_picture

        if offer_file(self, path):
            return
        try:
            if is_picture(path):
                open_picture(self, path)
                return
            source, opened = Source.of(path), open_board(path)
            if isinstance(opened, Battle):
                self.resume(opened, source)
            else:
                Mat(opened.setup, opened.board, opened.map)  # a damaged picture is refused here
                self.show_picker(playable(opened))
        except BadFileError as error:
            self.tell(*why_unopened(error))

    def apply_settings(self) -> None:
        palette.use(self.settings.colour_blind)
        self._full_screen.set(self.settings.full_screen)

    def keep_settings(self) -> None:
        try:
            if self._keeps_settings:
                store_settings(self.settings, self._stored_settings)
                self._stored_settings = deepcopy(self.settings)
        except BadFileError as error:
            self.tell("Settings not saved", str(error))

    def quit(self) -> None:
        while self.dialogs:
            self.close()
        self.scene.leave()
        self.tv.close()
        self.speaker.close()
        self.running = False

    def frame(self, surface: pygame.Surface, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Returns whether the surface was drawn on; an idle window is left alone."""
        if surface.width < _LEAST[0] or surface.height < _LEAST[1]:  # it shows the corner that fits
            whole = pygame.Surface((max(surface.width, _LEAST[0]), max(surface.height, _LEAST[1])))
            if drawn := self.frame(whole, events, seconds):
                surface.blit(whole)
            return drawn
        for event in events:
            if self.tv.take(event):
                self._stale |= event.type in (
                    pygame.WINDOWCLOSE,
                    pygame.KEYDOWN,
                )  # its panel may have changed
                continue
            # A click or a key must meet the hotspots of the screen as it now is.
            if self._stale and event.type in _PRESSES:
                self._draw(surface)
            if not (self._is_shortcut(event) or self.focus.take(event)):
                self._handle(event)
            self._stale = True
        self._stale |= self.focus.update(seconds)
        self._stale |= self.top.update(seconds) or self._notice[1] > 0
        self._notice = (self._notice[0], self._notice[1] - seconds)
        if self.tv.window:
            self._stale |= self.tv.frame(self.scene.tv_feed, seconds)
        self.scene.sound()
        self.speaker.rest()
        drawn = self._stale
        if drawn:
            self._draw(surface)
        if drawn and self.running:
            self.scene.keep_draft()
        return drawn

    @property
    def top(self) -> Screen:
        return self.dialogs[-1] if self.dialogs else self.scene

    def _scale(self, surface: pygame.Surface) -> float:
        largest = largest_scale(surface)
        fitted = 1 + int((largest - 1) * 3) / 4
        return min(self.settings.scale or fitted, largest)

    def _is_shortcut(self, event: pygame.Event) -> bool:
        """Handles the keys that mean the same on every screen. Returns whether the event was one."""
        if event.type != pygame.KEYDOWN:
            return False
        if event.key == pygame.K_F11:
            self.settings.full_screen = not self.settings.full_screen
            self.apply_settings()
            self.keep_settings()
        elif event.key == pygame.K_F1 or (getattr(event, "unicode", "") == "?" and not self._typing.caret):
            from game.ui.dialogs import overview

            overview.toggle(self)
        else:
            return False
        return True

    def _pastes(self, event: pygame.Event) -> bool:
        if not pressed(event, pygame.K_v):
            return False
        from game.ui.characters.roster.importing import asks_to_paste, paste

        if asked := asks_to_paste(self, event, self._typing.caret is not None):
            paste(self)
        return asked

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _MOUSE:
            self._pointer = self.canvas.pointer = event.pos
        spot = self.canvas.at(self._pointer)
        on_widget = spot is not None and spot.id != MAP
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._typing.begin(spot.field if spot else None)
        if self._pastes(event) or self._typing.take(event):
            pass
        # While a second window is open, SDL sends no QUIT.
        elif event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and self.tv.window):
            ask_to_quit(self, self.dialogs)
        elif event.type == pygame.DROPFILE:
            from game.ui.characters.roster.importing import offer_file

            if not (self.top.takes_file(Path(event.file)) or offer_file(self, Path(event.file))):
                self.scene.dropped(Path(event.file))
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
        elif event.type in _MOUSE[1:] and event.button > pygame.BUTTON_RIGHT:
            pass  # the wheel, which also comes as its own event
        elif (
            event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and spot and spot.grab
        ):
            spot.grab()
        elif event.type == pygame.MOUSEBUTTONDOWN and on_widget:
            self._pressed = spot if event.button == pygame.BUTTON_LEFT else None
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            held, self._pressed = self._pressed, None
            if spot and spot.click and (spot.id, spot.label, spot.rect) == (held.id, held.label, held.rect):
                spot.click()
        elif event.type == pygame.MOUSEWHEEL and on_widget:
            for under in self.canvas.hotspots:
                if under.scroll and self._pointer and under.rect.collidepoint(self._pointer):
                    under.scroll(event.y)
        else:
            self.top.handle(event)

    def _draw(self, surface: pygame.Surface) -> None:
        if self.focus.on:
            self._pointer = self.focus.pointer
        canvas = Canvas(surface, self._scale(surface), None if self.dialogs else self._pointer)
        canvas.caret = self._typing.caret
        self.scene.draw(canvas)
        if self.dialogs:
            canvas.fill(canvas.rect, "#0c0907b0")
            canvas.pointer, canvas.hotspots = self._pointer, []
            self.dialogs[-1].draw(canvas)
        moved = self.focus.follow(canvas)
        spot = canvas.at(self._pointer)
        if not moved and spot and spot.tip and (tip := spot.tip()):
            subject = canvas.points(spot.rect)
            widgets = [canvas.points(other.rect) for other in canvas.hotspots if other.tip]
            odds_card.draw_clear_of(canvas, tip, subject, canvas.rect, widgets, leash=120)
        elif canvas.cut_short and not canvas.caret:
            odds_card.draw_full_text(canvas, *canvas.cut_short)
        if self._notice[1] > 0:
            box = FRect(0, 0, canvas.width(self._notice[0], 15, True) + 40, 40).move_to(
                center=(canvas.rect.centerx, 110)
            )
            canvas.plate(box, palette.PANEL, palette.GOOD)
            canvas.text(self._notice[0], box.center, 15, palette.GOOD, True, "center")
        # What is under the pointer is read from the frame before, so a change there needs one more.
        before = self.canvas.at(self._pointer)
        self._stale = (spot.id if spot else None) != (before.id if before else None)
        self._stale |= self._typing.follow(canvas) or moved
        self.canvas = canvas

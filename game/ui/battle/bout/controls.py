"""A bout with a person at it: the choices, the log, undo and saving, and a duel's result."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.engine.contracts.bouts import BOUT_KINDS
from game.engine.decisions import TURN
from game.engine.ruleset import only_bouts, rules_of
from game.model.setup import PERSON
from game.rules.tactics.systems.position import fighters
from game.ui.battle.bar import draw_undo
from game.ui.battle.bout.choice_panel import ChoicePanel
from game.ui.battle.bout.screen import BoutScreen, draw_news, draw_words, is_on, regions, sentence
from game.ui.dialogs.victory import Choice
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Style, say
from game.ui.kit.fonts import outlined
from game.ui.kit.layout import Columns, columns
from game.ui.kit.widgets import button
from game.ui.panels.prompt import draw_stop_asking
from game.ui.screen import pressed
from game.ui.table.scene import TableScene


class BoutControls:
    def __init__(self, scene: TableScene, after_duel: Callable[[], list[Choice]]) -> None:
        self._scene, self._screen, self._after_duel = scene, BoutScreen(), after_duel
        self._tray: tuple[object, ChoicePanel] | None = None
        self.set_aside = False  # for a look at the map

    @property
    def on_show(self) -> bool:
        return is_on(self._scene.animator) and not self.set_aside

    @property
    def tray(self) -> ChoicePanel | None:
        scene, pending = self._scene, self._scene.known.pending
        if not (scene.listening and pending) or pending.kind == TURN or scene.battle.entry:
            return None
        if self._tray is None or self._tray[0] is not pending:
            self._tray = pending, ChoicePanel(scene.known, pending, scene.answer)
        return self._tray[1]

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was the bout's. Keys that mean the same on the map are left."""
        animator = self._scene.animator
        if animator.bout.held and pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            animator.go_on()
        elif pressed(event, *range(pygame.K_1, pygame.K_9 + 1)) and self.tray:
            self.tray.choose(event.key - pygame.K_0)
        elif event.type == pygame.MOUSEBUTTONDOWN and animator.busy:
            self._scene.skip()
        else:
            return event.type != pygame.KEYDOWN
        return True

    def draw(self, canvas: Canvas) -> None:
        scene, places, tray = self._scene, regions(canvas.rect), self.tray
        animator = scene.animator
        self._screen.draw(canvas, places, animator, scene.mat, tray.decision.who if tray else None)
        scene.log.draw(canvas, places.log.inflate(0, -2), animator.log, animator.truth)
        self._draw_buttons(canvas, places.top)
        if animator.bout.held:
            self._draw_ending(canvas, places.tray)
        elif tray:
            self._draw_choice(canvas, places.tray, tray)
        elif scene.battle.outcome and not animator.busy:
            self._draw_result(canvas, places.stage, places.tray)
        else:
            room = draw_words(canvas, places.tray, sentence(animator.bout.view), self._waiting())
            draw_news(canvas, room, animator.bout.news)
        if scene.listening and scene.battle.entry:
            scene.entry_card.draw(canvas, canvas.rect, scene.known, [places.top, places.stage])

    def _waiting(self) -> str:
        if self._scene.animator.busy:
            return "Click to skip ahead."
        return "Type in the dice." if self._scene.battle.entry else "The computer is thinking."

    def _draw_buttons(self, canvas: Canvas, top: FRect) -> None:
        scene, row = self._scene, Columns(top.inflate(-20, -20), 14)
        look, save, menu = columns(row.take_last(212), 3)
        draw_undo(canvas, row.take_last(132), scene)
        hint = "A look at the table, with its tools. The bout waits."
        button(canvas, look, "Map", self._look_at_map, hint, size=14, id="look_at_map")
        button(canvas, save, "Save", scene.save, "Ctrl+S", size=14, id="save")
        button(canvas, menu, "Menu", scene.pause, "Save, load, settings, help.", size=14, id="menu")

    def _look_at_map(self) -> None:
        self.set_aside = True

    def show_again(self) -> None:
        self.set_aside = False

    def draw_way_back(self, canvas: Canvas, area: FRect) -> None:
        spot = FRect(0, 0, 190, 38).move_to(topright=(area.right - 12, area.top + 32))
        canvas.button(spot, "Back to the bout", self.show_again, style="primary", id="back_to_bout")

    def _draw_choice(self, canvas: Canvas, box: FRect, tray: ChoicePanel) -> None:
        scene, decision = self._scene, tray.decision
        table = scene.animator.shown
        note = sentence(scene.animator.bout.view) if decision.kind in BOUT_KINDS else ""
        room = draw_words(canvas, box, decision.text, note, palette.livery(table.setup, decision.side).colour)
        if kind := rules_of(table).prompts.get(decision.kind):
            draw_stop_asking(canvas, (room.right, room.top - 26), kind, scene.stop_asking)
        tray.draw(canvas, room)

    def _draw_ending(self, canvas: Canvas, box: FRect) -> None:
        scene, animator = self._scene, self._scene.animator
        room = draw_words(canvas, box, sentence(animator.bout.view))
        told = [line for line in animator.bout.news if line.text != sentence(animator.bout.view)]
        draw_news(canvas, room.move_to(width=room.width - 220), told)
        label = "Go on" if only_bouts(animator.shown) else "Back to the map"
        spot = FRect(0, 0, 200, 46).move_to(bottomright=room.move(0, -6).bottomright)
        canvas.button(spot, label, scene.animator.go_on, say(label, "Enter"), "primary", size=16, id="go_on")

    def _draw_result(self, canvas: Canvas, stage: FRect, box: FRect) -> None:
        scene, table = self._scene, self._scene.animator.shown
        assert scene.battle.outcome
        winner, bouts = scene.battle.outcome.winner, table.clock.round
        people = [side.id for side in table.setup.sides if side.controller == PERSON]
        lost = bool(winner and people and winner not in people)
        title = "Defeat" if lost else "Victory" if winner else "A draw"
        banner = outlined(title, canvas.px(62), palette.HARM if lost else palette.GOLD)
        canvas.image(banner, (stage.centerx, stage.top + 56))
        standing = " and ".join(table.name(who) for who in fighters(table))
        result = f"The duel goes to {table.setup.side(winner).name}" if winner else "Nobody has won"
        headline = f"{result} after {bouts} bout{'s' * (bouts != 1)}."
        room = draw_words(canvas, box, headline, f"Still standing: {standing or 'nobody'}.")
        choices = self._after_duel()
        row = FRect(room.left, room.centery - 30, room.width, 52)
        for spot, (id, label, click) in zip(columns(row, len(choices), 12), choices, strict=True):
            style: Style = "primary" if id == choices[0][0] else "plain"
            canvas.button(spot, label, click, style=style, size=17, id=id)

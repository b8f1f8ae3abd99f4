"""Watching a finished battle again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.engine.battle import Battle
from game.model.setup import PERSON
from game.play.battle.match import Match
from game.play.battle.replay import Replay
from game.rules.tactics.fog.memory import Remembered
from game.ui.battle import replay_layout
from game.ui.battle.bout.screen import BoutScreen, is_on
from game.ui.battle.playback import Playback
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.briefing import Briefing
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host, Screen, pressed
from game.ui.table.scene import TableScene


class ReplayScene(TableScene):
    own_keys = (pygame.K_SPACE,)

    def __init__(self, host: Host, battle: Battle, mat: Mat, back: Screen) -> None:
        self.playback = Playback(Replay(battle), _opening_side(battle, back), self._jumped)
        super().__init__(host, Match(battle, host.settings), mat, self.playback.animator)
        self.tv_reveals = isinstance(back, TableScene) and back.battle is battle and back.tv_reveals
        self._back, self._bout = back, BoutScreen()

    @property
    def viewer(self) -> str | None:
        return self.playback.side

    @property
    def listening(self) -> bool:
        return False

    @property
    def holds_dice(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        if is_on(self.animator):
            replay_layout.draw_bout(canvas, self, self.playback, self._bout)
        else:
            replay_layout.draw_table(canvas, self, self.playback, self._brief)

    def update(self, seconds: float) -> bool:
        animator = self.animator
        moving = self.playback.playing or animator.busy or bool(animator.effects)
        moving |= self.pan_zoom.update(seconds, self.host.canvas.pointer, self.host.canvas.surface.size)
        moving |= self.mat.animate(seconds * self.host.settings.speed) | self.prerenderer.work(seconds)
        self.playback.update(seconds)
        self.follow_focus()
        return moving

    def _jumped(self) -> None:
        self.animator, self.inspected = self.playback.animator, None

    def use_mat(self, mat: Mat) -> None:
        self.mat = mat

    def _brief(self) -> None:
        self.host.open(Briefing(self.host, self.animator.knowledge, "Back to the replay", shared=False))

    def skip(self) -> None:
        self.animator.skip()

    def pause(self) -> None:
        self.host.show(self._back)

    def before_leaving(self, go: Callable[[], object]) -> None:
        self._back.before_leaving(go)

    def dropped(self, path: Path) -> None:
        self.before_leaving(partial(super().dropped, path))

    def key(self, event: pygame.Event) -> None:
        stops = self.playback.replay.turns if event.mod & pygame.KMOD_SHIFT else self.playback.replay.actions
        if pressed(event, pygame.K_SPACE):
            self.playback.toggle()
        elif pressed(event, pygame.K_PERIOD):
            self.playback.forward(stops)
        elif pressed(event, pygame.K_COMMA):
            self.playback.back(stops)
        elif pressed(event, pygame.K_HOME, pygame.K_END):
            self.playback.jump(0 if event.key == pygame.K_HOME else self.playback.replay.end)
        elif not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):  # there is nothing to undo or save
            super().key(event)


def _opening_side(battle: Battle, back: Screen) -> str | None:
    """The side whose view a replay opens on. None only if nothing was secret, or all was revealed."""
    if not any(isinstance(event, Remembered) for event in battle.table.events):
        return None
    if isinstance(back, TableScene) and back.battle is battle:
        return back.viewer
    sides = sorted(battle.table.setup.sides, key=lambda side: side.role == "gm")
    return next((side.id for side in sides if side.controller == PERSON), None)

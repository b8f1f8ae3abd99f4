"""Watching a finished battle again."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.engine.battle import Battle
from game.play.battle.match import Match
from game.play.battle.replay import Replay, after, before
from game.ui.battle import replay_layout
from game.ui.battle.bout.screen import BoutScreen
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.briefing import Briefing
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host, Screen, pressed
from game.ui.table.animator import Animator
from game.ui.table.scene import TableScene, replay_side


class ReplayScene(TableScene):
    own_keys = (pygame.K_SPACE,)

    def __init__(self, host: Host, battle: Battle, mat: Mat, back: Screen) -> None:
        self.replay = Replay(battle)
        self.side = replay_side(battle, back)  # whose eyes it is seen through
        animator = Animator(self.replay.table_at(0), self.side)
        super().__init__(host, Match(battle, host.settings), mat, animator)
        self.tv_reveals = isinstance(back, TableScene) and back.battle is battle and back.tv_reveals
        self.place = 0  # where it will be once the animation in hand is over
        self.playing, self.speed = True, 1.0
        self._back, self.bout = back, BoutScreen()

    @property
    def viewer(self) -> str | None:
        return self.side

    @property
    def listening(self) -> bool:
        return False

    @property
    def holds_dice(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        replay_layout.draw(canvas, self)

    def update(self, seconds: float) -> bool:
        animator = self.animator
        moving = self.playing or animator.busy or bool(animator.effects)
        moving |= self.pan_zoom.update(seconds, self.host.canvas.pointer, self.host.canvas.surface.size)
        moving |= self.mat.animate(seconds * self.host.settings.speed) | self.prerenderer.work(seconds)
        animator.update(seconds * self.speed)
        if self.playing and not animator.busy:
            self.playing = self.place < self.replay.end
            self._play_to(after(self.replay.actions, self.place))
        self.follow_focus()
        return moving

    def toggle(self) -> None:
        """A pause falls at the end of the action in hand."""
        if self.playing:
            self.animator.skip()
        elif self.place == self.replay.end:
            self.jump(0)
        self.playing = not self.playing

    def forward(self, stops: Sequence[int]) -> None:
        self.playing = False
        self.animator.skip()
        self._play_to(after(stops, self.place))

    def back(self, stops: Sequence[int]) -> None:
        self.playing = False
        self.jump(before(stops, self.place))

    def jump(self, place: int) -> None:
        self.place, self.inspected = place, None
        self.animator = Animator(self.replay.table_at(place), self.side)

    def use_mat(self, mat: Mat) -> None:
        self.mat = mat

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    def see_as(self, side: str | None) -> None:
        self.side = side
        self.jump(self.place)

    def _play_to(self, place: int) -> None:
        self.animator.play(self.replay.events[self.place : place])
        self.place = place

    def brief(self) -> None:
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
        stops = self.replay.turns if event.mod & pygame.KMOD_SHIFT else self.replay.actions
        if pressed(event, pygame.K_SPACE):
            self.toggle()
        elif pressed(event, pygame.K_PERIOD):
            self.forward(stops)
        elif pressed(event, pygame.K_COMMA):
            self.back(stops)
        elif pressed(event, pygame.K_HOME, pygame.K_END):
            self.jump(0 if event.key == pygame.K_HOME else self.replay.end)
        elif not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):  # there is nothing to undo or save
            super().key(event)

"""A replay's position and speed, and the commands that change them."""

from collections.abc import Callable, Sequence

from game.play.battle.replay import Replay, after, before
from game.ui.table.animator import Animator


class Playback:
    def __init__(self, replay: Replay, side: str | None, on_jump: Callable[[], None]) -> None:
        """`on_jump` is called whenever `animator` is replaced."""
        self.replay, self._on_jump = replay, on_jump
        self.side = side  # whose view is shown; None shows everything
        self.animator = Animator(replay.table_at(0), side)
        self.place = 0  # the number of events played, once the current animation is over
        self.playing, self.speed = True, 1.0

    def update(self, seconds: float) -> None:
        self.animator.update(seconds * self.speed)
        if self.playing and not self.animator.busy:
            self.playing = self.place < self.replay.end
            self._play_to(after(self.replay.actions, self.place))

    def toggle(self) -> None:
        """Plays, or pauses at the end of the current action."""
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
        self.place, self.animator = place, Animator(self.replay.table_at(place), self.side)
        self._on_jump()

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    def see_as(self, side: str | None) -> None:
        self.side = side
        self.jump(self.place)

    def _play_to(self, place: int) -> None:
        self.animator.play(self.replay.events[self.place : place])
        self.place = place

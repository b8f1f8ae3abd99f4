"""The audio device. It is opened for the first sound and closed after a silence, so it costs nothing idle."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.ui.sound import synthesis

VOICES = 4  # at once; with the peaks in `synthesis`, they cannot clip
_GAP = 0.09  # seconds before the same sound may start again
_SILENCE = 20.0


class Speaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._played: dict[str, tuple[float, int]] = {}  # when each last started, and which take
        self._open = self._missing = False

    def since(self, *names: str) -> float:
        """Seconds since any of these sounds last started."""
        return self._clock() - max(self._played.get(name, (-1e9, 0))[0] for name in names)

    def play(self, name: str, volume: float) -> None:
        """Plays a sound now. If every channel is busy the sound is dropped, not queued."""
        if not volume or self._missing or self.since(name) < _GAP:
            return
        take = (self._played.get(name, (0, -1))[1] + 1) % synthesis.TAKES
        self._played[name] = (self._clock(), take)
        try:
            if not self._open:
                with _stderr_silenced():
                    pygame.mixer.init(synthesis.RATE, -16, 1, 1024, allowedchanges=0)
                pygame.mixer.set_num_channels(VOICES)
                self._open = True
            sound = pygame.mixer.Sound(buffer=synthesis.samples(name, take).tobytes())
            sound.set_volume(volume)
            sound.play()
        except (pygame.error, NotImplementedError):  # no device, or a pygame built with no mixer
            self._missing = True

    def rest(self) -> None:
        """Closes the device after a long silence."""
        if self._open and self.since(*synthesis.SOUNDS) > _SILENCE:
            self.close()

    def close(self) -> None:
        if self._open:
            pygame.mixer.quit()
        self._open = False


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints to the terminal."""
    try:
        kept = os.dup(2)
    except OSError:  # there is no terminal
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)

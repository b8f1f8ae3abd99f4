"""Picks a sound for each effect that starts. Sounds follow effects, not events, so they reveal no secrets."""

from game.core.dice.cards import Card
from game.ui.battle.bout.tracker import Flight
from game.ui.board.effects import Cue, Effects, Floater, Missile, Slide
from game.ui.kit import palette
from game.ui.sound.speaker import Speaker
from game.ui.sound.synthesis import SOUNDS

_BLOWS = ("Shaken", "Stunned")  # hits that the log does not colour as harm
_HURRIED_GAP = 0.4  # seconds between sounds while animation is instant or skipped


def sound_of(effect: object) -> str | None:
    match effect:
        case Cue(name="dice"):
            return "dice"
        case Cue(name="burst"):
            return "blast"
        case Cue(name=Card()):
            return "card"
        case Flight():
            return "tokens"
        case Slide(points=points):
            return "swish" if points[0] == points[-1] else "step"
        case Missile():
            return "swish"
        case Floater(text=text, colour=colour) if colour == palette.HARM or text in _BLOWS:
            return "hit"
    return None


class EffectSounds:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._steps = 0
        self._hushed = False

    def listen(self, effects: Effects, volume: float, hushed: bool) -> None:
        """Plays this frame's sounds. The first frame after `hushed` is silent too: it may hold a secret."""
        names = [name for name in map(sound_of, effects.begun) if name]
        effects.begun.clear()
        silent, self._hushed = hushed or self._hushed, hushed
        walks = [(slide, done) for slide, done in effects.each(Slide) if sound_of(slide) == "step"]
        steps, self._steps = self._steps, sum(int(done * (len(it.points) + 2) / 2) for it, done in walks)
        if silent:
            return
        if not effects:  # they were skipped: one sound stands for them all
            names = [name for name in SOUNDS if name in names][-1:]
            names *= self.speaker.since(*SOUNDS) > _HURRIED_GAP
        for name in names + ["step"] * (self._steps > steps):
            self.speaker.play(name, volume)

"""The source of every die and card."""

from collections.abc import Sequence

from game.core.dice.cards import Card

_MASK = 2**64 - 1


class Rng:
    """A SplitMix64 generator. Its state is one number, which is saved and is the same on any Python."""

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    def roll(self, sides: int) -> int:
        return self.number() % sides + 1

    def throw(self, sides: int, role: str, aces: bool) -> tuple[int, ...]:
        """The faces that one die shows. `role` names the die when real dice are asked for."""
        faces = [self.roll(sides)]
        while aces and faces[-1] == sides:
            faces.append(self.roll(sides))
        return tuple(faces)

    def draw(self, cards: Sequence[Card]) -> Card:
        """A random card. This equals shuffling, and leaves no deck order that could leak."""
        return cards[self.number() % len(cards)]

    def number(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

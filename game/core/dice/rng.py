"""The source of every die and card."""

from collections.abc import Sequence

from game.core.dice.cards import Card

_MASK = 2**64 - 1


class Rng:
    """SplitMix64. Its whole state is one number, which a save keeps and no Python version changes."""

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    def roll(self, sides: int) -> int:
        return self.number() % sides + 1

    def throw(self, sides: int, role: str, aces: bool) -> tuple[int, ...]:
        """One die's faces. `role` is for an Rng that has to ask somebody."""
        faces = [self.roll(sides)]
        while aces and faces[-1] == sides:
            faces.append(self.roll(sides))
        return tuple(faces)

    def draw(self, cards: Sequence[Card]) -> Card:
        """Drawing at random equals shuffling, and leaves no order for anyone to peek at."""
        return cards[self.number() % len(cards)]

    def number(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

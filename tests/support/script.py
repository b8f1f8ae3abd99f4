"""Dice and cards that a test dictates."""

from collections import deque

import pytest

from game.core.dice.cards import SUITS, Card
from game.core.dice.rng import Rng

_RANKS = {"J": 11, "Q": 12, "K": 13, "A": 14}
JOKER, OTHER_JOKER = Card(15, 1), Card(15, 0)


def card(text):
    """Such as "K spades" or "2 clubs"."""
    rank, suit = text.split()
    return Card(_RANKS.get(rank) or int(rank), SUITS.index(suit))


class Script(Rng):
    """Unscripted cards come from the Ace down, so figures act in the order they are listed."""

    def __init__(self, *dice, cards=()):
        super().__init__(0)
        self.dice, self.cards = deque(dice), deque(cards)

    def roll(self, sides):
        if not self.dice:
            pytest.fail(f"a d{sides} was rolled that the test did not script")
        if not 1 <= self.dice[0] <= sides:
            pytest.fail(f"a d{sides} cannot show the scripted {self.dice[0]}")
        return self.dice.popleft()

    def draw(self, cards):
        if not self.cards:
            return max(cards, key=lambda card: (not card.is_joker, card))
        if self.cards[0] not in cards:
            pytest.fail(f"the scripted {self.cards[0]} is not in the deck")
        return self.cards.popleft()

    def finish(self):
        if self.dice or self.cards:
            pytest.fail(f"scripted but never used: {[*self.dice, *map(str, self.cards)]}")

"""Action Cards. A greater card acts earlier."""

from typing import NamedTuple

SUITS = ("clubs", "diamonds", "hearts", "spades")
_FACES = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
_JOKER = 15


class Card(NamedTuple):
    rank: int
    suit: int

    @property
    def is_joker(self) -> bool:
        return self.rank == _JOKER

    @property
    def pip(self) -> str:
        """The rank as printed in the card's corner."""
        return _FACES[self.rank][0] if self.rank in _FACES else str(self.rank)

    def __str__(self) -> str:
        return "Joker" if self.is_joker else f"{_FACES.get(self.rank, self.rank)} of {SUITS[self.suit]}"


DECK = (*(Card(rank, suit) for rank in range(2, 15) for suit in range(4)), Card(_JOKER, 0), Card(_JOKER, 1))

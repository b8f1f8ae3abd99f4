"""Reading a typed die or card, and refusing one that cannot be."""

import re

from game.core.dice.cards import DECK, SUITS, Card
from game.engine.decisions import Refusal, RefusedError
from game.engine.real_dice.trial import CARD, Face, Throw, Want

_MOST_ACES = 20
_RANKS = {card.pip.lower(): card.rank for card in DECK if not card.is_joker} | {"t": 10}
_RANKS |= {"jack": 11, "queen": 12, "king": 13, "ace": 14}
_SUITS = {word: n for n, suit in enumerate(SUITS) for word in (suit, suit[:-1], suit[0], "♣♦♥♠"[n])}


def _refuse(reason: str) -> RefusedError:
    return RefusedError(Refusal("impossible", reason))


def words(text: str, want: Want) -> list[str]:
    """Splits typed text into one word for each die or card."""
    text = text.lower()
    if want.cards:
        text = re.sub(r"\s+(?:of\s+)?(?=[cdhs♣♦♥♠])", "", text)
    return re.findall(r"[^\s,+]+", text)


def read(word: str, want: Want) -> tuple[Face, ...]:
    if die := want.die:
        return tuple(Face(die.sides, value) for value in _faces(word, die))
    return (Face(CARD, DECK.index(_card(word, want.cards))),)


def _faces(word: str, die: Throw) -> tuple[int, ...]:
    """Returns the faces that a number stands for. One past the die's size is a total that includes Aces."""
    if not re.fullmatch(r"-?[0-9]{1,9}", word):
        raise _refuse(f"Type the number that the d{die.sides} shows.")
    number, sides = int(word), die.sides
    if 1 <= number <= sides:
        return (number,)
    if not die.aces:
        raise _refuse(f"A d{sides} cannot show {number}: this one is rolled only once.")
    if die.faces or not 0 < number < _MOST_ACES * sides:
        raise _refuse(f"A d{sides} cannot show {number}.")
    aces, last = divmod(number, sides)
    if not last:
        raise _refuse(f"A d{sides} cannot total {number}: its last {sides} would Ace again.")
    return (*(sides,) * aces, last)


def _card(word: str, left: tuple[Card, ...]) -> Card:
    if word in ("joker", "jo", "*"):
        if not max(left).is_joker:
            raise _refuse("Both Jokers have been dealt since the last shuffle.")
        return max(left)
    for rank, number in _RANKS.items():
        if word.startswith(rank) and word[len(rank) :] in _SUITS:
            card = Card(number, _SUITS[word[len(rank) :]])
            if card not in left:
                raise _refuse(f"The {card} has been dealt since the last shuffle.")
            return card
    raise _refuse("Type a card such as KS, 10h or joker.")

"""The components that Savage Worlds adds to a figure and to the table."""

from game.core.cards import DECK, Card
from game.core.rolls import Result
from game.model.record import Component, Value


class Health(Component, frozen=True):
    wounds: int = 0
    fatigue: int = 0
    injuries: tuple[str, ...] = ()


class Condition(Value, frozen=True):
    name: str
    turn_ends: int | None = None  # how many of its own turns must end first; None: until removed


class Conditions(Component, frozen=True):
    held: tuple[Condition, ...] = ()


class Bennies(Component, frozen=True):
    count: int = 0


class Pools(Component, frozen=True):
    """The GM's Bennies, for each side that the GM runs."""

    by_side: tuple[tuple[str, int], ...] = ()


class Hands(Component, frozen=True):
    weapon: int | None = None  # its place among the character's weapons
    used: tuple[int, ...] = ()  # one entry for each grenade or the like that is gone


class Turn(Component, frozen=True):
    """What the figure has declared and done this turn."""

    declared: int = 1
    taken: int = 0
    run: int | None = None  # the running die's result
    readied: int = 0
    struck_by: tuple[str, ...] = ()  # foes that have had their free attack


class Initiative(Component, frozen=True):
    shares: str  # figures with the same key act on one card
    card: Card | None = None


class Deck(Component, frozen=True):
    cards: tuple[Card, ...] = DECK
    in_play: tuple[Card, ...] = ()  # drawn this round
    discards: tuple[Card, ...] = ()


class LastRoll(Component, frozen=True):
    """The roll that was kept, left on the table for the step that asked for it."""

    result: Result

"""The components that Savage Worlds adds to a figure and to the table."""

from game.core.dice.cards import DECK, Card
from game.core.dice.rolls import Result
from game.core.grid.geometry import Cell
from game.model.record import Component, Value
from game.rules.savage.character.sheet import Weapon


class Health(Component, frozen=True):
    wounds: int = 0
    fatigue: int = 0
    out_for: int = 0  # hours, when knocked out


class WoundTypes(Component, frozen=True):
    """The damage types that have Wounded the figure in this fight."""

    taken: tuple[str, ...] = ()


class Bennies(Component, frozen=True):
    count: int = 0


class Pools(Component, frozen=True):
    """The GM's Bennies, for each side that the GM runs."""

    by_side: tuple[tuple[str, int], ...] = ()


class Hands(Component, frozen=True):
    """Weapons are named by their place on the character's list."""

    weapon: int | None = None
    used: tuple[int, ...] = ()  # one entry for each grenade or the like that is gone
    off: int | None = None
    fired: tuple[tuple[int, int], ...] = ()  # a weapon, and the rounds gone from its load
    lost: tuple[int, ...] = ()  # dropped or broken
    loading: tuple[int, ...] = ()  # one entry for each action spent so far on a slow reload


class Dropped(Value, frozen=True):
    cell: Cell
    weapon: Weapon
    fired: int = 0


class DroppedWeapons(Component, frozen=True, tag="litter"):
    """The weapons that lie on the map."""

    items: tuple[Dropped, ...] = ()


class Turn(Component, frozen=True):
    """What the figure has declared and done this turn."""

    declared: int = 1
    taken: int = 0
    readied: int = 0
    struck_by: tuple[str, ...] = ()  # foes that have had their free attack
    done: tuple[str, ...] = ()  # things that happen once a turn


class Reactions(Component, frozen=True):
    """The figure's uses of its abilities, each named by its group or its Edge."""

    round: int = 0
    made: tuple[str, ...] = ()  # in that round
    this_fight: tuple[str, ...] = ()  # only those that are limited by the fight
    running: tuple[str, ...] = ()  # begun in that round, and not yet finished


class Holding(Component, frozen=True):
    since: int  # the round


class Aimed(Component, frozen=True):
    target: str


class Held(Component, frozen=True):
    """In a grapple."""

    by: str


class Speed(Component, frozen=True):
    mph: int = 0


class PowerPoints(Component, frozen=True):
    left: int = 0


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

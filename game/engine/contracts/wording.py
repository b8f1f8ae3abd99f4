"""A rule set's own words, where the screen speaks of something that every rule set has."""

from typing import NamedTuple


class Term(NamedTuple):
    label: str
    hint: str


ATTACKING = Term(
    "Attack", "Point at a foe for the odds, then click. The tag over each is your chance to hit."
)


class Wording(NamedTuple):
    death: str = "one of them dies"
    followers: str = "figures"  # those who are not heroes, and may be given one order
    harm: Term = Term("Damage", "Dealt to foes.")
    target: Term = Term("Target number", "It takes the place of the usual number.")
    hardness: str = ""  # what a door resists a blow with, if it can be broken
    roles: Term | None = None  # what follows from being the players or the GM, if anything does
    help: tuple[Term, ...] = ()  # how to move and attack
    order: str = "Initiative"  # what says who acts when
    farther: str = "a second move"  # what reaches the cells beyond a walk
    unit: str = "″"  # follows a distance in cells
    units: str = "inches"

    def extent(self, size: tuple[int, int]) -> str:
        return f"{size[0]} × {size[1]} {self.units}"

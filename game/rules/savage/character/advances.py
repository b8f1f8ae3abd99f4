"""Ranks and Advances. A career is a character as first made, and the Advances taken since."""

from functools import reduce

from msgspec.structs import replace

from game.core.dice.notation import SIDES, Die, stepped
from game.model.record import Value
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.sheet import Character, Edge, Power
from game.rules.savage.character.stats import sheet_parry, toughness
from game.rules.savage.powers.power_points import full_points

RANKS = ("Novice", "Seasoned", "Veteran", "Heroic", "Legendary")
_ADVANCES_A_RANK = 4


class Advance(Value, frozen=True):
    """It holds all that it brings, so a career needs no library."""

    traits: tuple[str, ...] = ()  # each goes up a step
    edge: Edge | None = None
    powers: tuple[Power, ...] = ()
    hindrance: str = ""  # the one that goes
    lessened: Edge | None = None  # and the Minor one that takes its place
    cost: int = 1


class Career(Value, frozen=True):
    base: Character
    taken: tuple[Advance, ...] = ()
    before: int = 0  # Advances that the base already includes

    @property
    def count(self) -> int:
        return self.before + sum(advance.cost for advance in self.taken)

    @property
    def character(self) -> Character:
        return reduce(advanced, self.taken, self.base)

    def plus(self, advance: Advance) -> "Career":
        return replace(self, taken=(*self.taken, advance))

    def undone(self) -> "Career":
        return replace(self, taken=self.taken[:-1])

    def numbered(self) -> list[tuple[int, Advance]]:
        """Each with the count of Advances that it made."""
        return [(replace(self, taken=self.taken[: n + 1]).count, each) for n, each in enumerate(self.taken)]


def rank_at(advances: int) -> int:
    """A place in RANKS."""
    return min(advances // _ADVANCES_A_RANK, len(RANKS) - 1)


def step_up(character: Character, trait: str) -> Die:
    return stepped(character.traits[trait], 1) if trait in character.traits else Die(SIDES[0])


def advanced(character: Character, advance: Advance) -> Character:
    edges = list(character.edges)
    if gone := next((edge for edge in edges if edge.name == advance.hindrance), None):
        edges.remove(gone)
    after = replace(
        character,
        traits=character.traits | {trait: step_up(character, trait) for trait in advance.traits},
        edges=(*edges, *filter(None, (advance.lessened, advance.edge))),
        powers=(*character.powers, *advance.powers),
    )
    # A figure that was given outright moves by as much as the derived one would.
    old, new = _derived(character), _derived(after)
    given = {key: getattr(character, key) for key in old if getattr(character, key) is not None}
    after = replace(after, **{key: value + new[key] - old[key] for key, value in given.items()})
    if character.running is None:
        return after
    steps = amount(after, "running") - amount(character, "running")
    return replace(after, running=stepped(Die(character.running), steps).sides)


def _derived(character: Character) -> dict[str, int]:
    plain = replace(character, parry=None, toughness=None, power_points=None)
    return {
        "parry": sheet_parry(plain),
        "toughness": toughness(plain),
        "pace": amount(plain, "pace"),
        "power_points": full_points(plain),
    }


def describe(advance: Advance, before: Character) -> str:
    if advance.edge:
        powers = ", ".join(power.name for power in advance.powers)
        return f"{advance.edge.name}: {powers}" if powers else advance.edge.name
    if advance.hindrance:
        return f"Now only {advance.lessened.name}" if advance.lessened else f"No longer {advance.hindrance}"
    return " and ".join(f"{trait.title()} {step_up(before, trait)}" for trait in advance.traits)

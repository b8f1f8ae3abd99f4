"""Making a character: the choices, what they cost, and the character that they give."""

from typing import Annotated, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.dice.notation import SIDES, Die, stepped
from game.core.schema import NOT_IN_FILES, between, one_of
from game.rules.savage.character.advances import RANKS, Advance, Career, rank_at
from game.rules.savage.character.sheet import ATTRIBUTES, CORE_SKILLS, SKILLS, Character, Edge, Power, Weapon

ANCESTRY_POINTS, ATTRIBUTE_POINTS, MOST_HINDRANCE_POINTS = 2, 5, 4
SKILL_POINTS = (12, 15)
FUNDS = 500
SIZES = range(-1, 4)
PRICES = {"attributes": 2, "edges": 2, "skills": 1, "funds": 1}  # in Hindrance points
TRAITS = (*ATTRIBUTES, *SKILLS)


class Ability(Struct, frozen=True):
    """One of an ancestry's."""

    name: str
    points: int
    summary: str = ""
    edge: Edge | None = None
    trait: str = ""  # it starts, and may end, a step higher
    free_edges: int = 0
    size: int = 0
    weapon: Weapon | None = None
    most: int = 1  # times that an ancestry may have it


class Ancestry(Struct, frozen=True):
    name: str
    abilities: tuple[Ability, ...] = ()

    @property
    def points(self) -> int:
        return sum(ability.points for ability in self.abilities)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return tuple(ability.weapon for ability in self.abilities if ability.weapon)

    def raises(self, trait: str) -> int:
        return sum(ability.trait == trait for ability in self.abilities)

    def start(self, trait: str) -> int:
        """The rung that a Trait has for nothing."""
        return (trait in ATTRIBUTES or trait in CORE_SKILLS) + self.raises(trait)

    def most(self, trait: str) -> Die:
        return Die(SIDES[-1], self.raises(trait))


class Build(Struct, frozen=True):
    kit: Annotated[Character, NOT_IN_FILES]  # only its name, look, gear and notes count
    ancestry: Ancestry
    concept: str = ""
    hindrances: tuple[Edge, ...] = ()  # each has (Minor) or (Major) in its name
    bought: dict[Annotated[str, one_of(PRICES)], int] = {}  # with Hindrance points
    steps: Annotated[dict[str, int], NOT_IN_FILES] = {}  # of each Trait, above its start
    edges: tuple[Edge, ...] = ()
    powers: tuple[Power, ...] = ()
    other_gear: Annotated[int, between(0, 1_000_000)] = 0  # dollars
    made_with: int = 0  # Advances
    earned: int = 0  # in play, since
    advances: tuple[Advance, ...] = ()
    skill_points: int = SKILL_POINTS[0]
    wealth: bool = False
    encumbrance: bool = False
    armor_weighs: bool = False

    def rung(self, trait: str) -> int:
        return self.ancestry.start(trait) + self.steps.get(trait, 0)


class Budget(NamedTuple):
    given: int
    spent: int

    @property
    def left(self) -> int:
        return self.given - self.spent


def die_at(rung: int) -> Die | None:
    """Unskilled is rung 0, and d4 is 1."""
    return stepped(Die(SIDES[0]), rung - 1) if rung > 0 else None


def rung_of(die: Die | None) -> int:
    return SIDES.index(die.sides) + 1 + max(0, die.bonus) * (die.sides == SIDES[-1]) if die else 0


def hindrance_worth(hindrance: Edge) -> int:
    return 2 if hindrance.name.endswith("(Major)") else 1


def hindrance_budget(build: Build) -> Budget:
    gained = min(MOST_HINDRANCE_POINTS, sum(map(hindrance_worth, build.hindrances)))
    return Budget(gained, sum(PRICES[kind] * count for kind, count in build.bought.items()))


def attribute_budget(build: Build) -> Budget:
    spent = sum(build.steps.get(name, 0) for name in ATTRIBUTES)
    return Budget(ATTRIBUTE_POINTS + build.bought.get("attributes", 0), spent)


def skill_cost(build: Build, skill: str) -> int:
    rungs = range(build.ancestry.start(skill) + 1, build.rung(skill) + 1)
    return sum(1 + (rung > build.rung(SKILLS[skill])) for rung in rungs)


def skill_budget(build: Build) -> Budget:
    spent = sum(skill_cost(build, skill) for skill in build.steps if skill in SKILLS)
    return Budget(build.skill_points + build.bought.get("skills", 0), spent)


def edge_budget(build: Build) -> Budget:
    free = sum(ability.free_edges for ability in build.ancestry.abilities)
    return Budget(free + build.bought.get("edges", 0), len(build.edges))


def kit_of(character: Character) -> Character:
    """What no points pay for."""
    kept = ("wild_card", "miniature", "weapons", "shield", "worn", "off_hand", "load", "temperament", "notes")
    return Character(character.name, {}, **{key: getattr(character, key) for key in kept})


def career_of(build: Build) -> Career:
    ancestry = build.ancestry
    base = replace(
        build.kit,
        traits={trait: die for trait in TRAITS if (die := die_at(build.rung(trait)))},
        size=sum(ability.size for ability in ancestry.abilities),
        edges=(*build.edges, *build.hindrances, *(each.edge for each in ancestry.abilities if each.edge)),
        weapons=(*build.kit.weapons, *ancestry.weapons),
        powers=build.powers,
        maximums={each.trait: ancestry.most(each.trait) for each in ancestry.abilities if each.trait},
    )
    return Career(base, build.advances)


def with_past(career: Career, once_a_rank: frozenset[str]) -> Character:
    """The character, with what later Advances need to know of these. `once_a_rank` names Edges."""
    rank, taken = rank_at(career.count), []
    for count, advance in career.numbered():
        if rank_at(count) < rank:
            continue
        if advance.edge and advance.edge.name in once_a_rank:
            taken.append(advance.edge.name.casefold())
        elif set(advance.traits) & set(ATTRIBUTES) and (rank < len(RANKS) - 1 or count == career.count):
            taken.append("attribute")
    return replace(career.character, advances=career.count, taken_this_rank=tuple(taken))

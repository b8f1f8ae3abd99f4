"""What an Advance needs. Each function says what is lacking, or returns "" if nothing is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from game.core.dice.notation import SIDES, Die
from game.rules.savage.character.advances import RANKS, Career, rank_at, step_up
from game.rules.savage.character.sheet import SKILLS, Character, Edge

Repeat = Literal["never", "each_rank", "always"]
USUAL_MOST = Die(SIDES[-1])


@dataclass(frozen=True)
class Needs:
    """An Edge's requirements."""

    rank: int = 0
    traits: tuple[tuple[tuple[str, ...], Die], ...] = ()  # any one of each group, at that die
    edges: tuple[str, ...] = ()  # without their brackets
    repeat: Repeat = "never"

    def __str__(self) -> str:
        traits = (f"{_any_of(names)} {die}" for names, die in self.traits)
        return ", ".join((RANKS[self.rank], *traits, *self.edges))


def _any_of(traits: Sequence[str]) -> str:
    return " or ".join(trait.title() for trait in traits)


def _height(die: Die | None) -> tuple[int, int]:
    """A bonus is a step only past d12."""
    return (die.sides, max(0, die.bonus) * (die.sides == SIDES[-1])) if die else (0, 0)


def family(name: str) -> str:
    return name.partition(" (")[0]


def next_rank(career: Career) -> int:
    """The Advance that reaches a Rank already counts as of that Rank."""
    return rank_at(career.count + 1)


def rank_lack(career: Career, rank: int) -> str:
    return f"Needs {RANKS[rank]} Rank." * (next_rank(career) < rank)


def edge_lack(career: Career, edge: Edge, needs: Needs) -> str:
    character = career.character
    if any(own.name == edge.name for own in character.edges):
        if needs.repeat == "never":
            return "It has this Edge already."
        if needs.repeat == "each_rank" and _taken_this_rank(career, edge):
            return f"Once a Rank, and it has been taken at {RANKS[next_rank(career)]}."
    if _is_arcane(edge) and any(map(_is_arcane, character.edges)):
        return "It has an Arcane Background already."
    lacking = [RANKS[needs.rank] + " Rank"] * (next_rank(career) < needs.rank) + [*_unmet(character, needs)]
    return f"Needs {', '.join(lacking)}." * bool(lacking)


def _is_arcane(edge: Edge) -> bool:
    return any(effect.on == "arcane" for effect in edge.effects)


def _taken_this_rank(career: Career, edge: Edge) -> bool:
    rank = next_rank(career)
    if sum(own.name == edge.name for own in career.base.edges) > rank:
        return True
    if rank == rank_at(career.before) and edge.name.casefold() in career.base.taken_this_rank:
        return True
    return any(
        rank_at(n) == rank and each.edge and each.edge.name == edge.name for n, each in career.numbered()
    )


def _unmet(character: Character, needs: Needs) -> Iterator[str]:
    for names, die in needs.traits:
        best = max((character.traits.get(name) for name in names), key=_height)
        if _height(best) < _height(die):
            yield f"{_any_of(names)} {die} (it has {best or 'none'})"
    held = {family(edge.name).casefold() for edge in character.edges}
    yield from (name for name in needs.edges if name.casefold() not in held)


def _top_lack(character: Character, trait: str) -> str:
    most = character.maximums.get(trait, USUAL_MOST)
    return f"{trait.title()} cannot go past {most}." * (_height(step_up(character, trait)) > _height(most))


def attribute_lack(career: Career, attribute: str) -> str:
    rank = next_rank(career)
    raised = [n for n, each in career.numbered() if each.traits and each.traits[0] not in SKILLS]
    raised += [career.before] * ("attribute" in career.base.taken_this_rank)
    raised = [n for n in raised if rank_at(n) == rank]
    if lack := _top_lack(career.character, attribute):
        return lack
    if rank == len(RANKS) - 1:
        return "A Legendary character raises an attribute only every other Advance." * (
            career.count in raised
        )
    return f"One attribute a Rank, and one has been raised at {RANKS[rank]}." * bool(raised)


def is_below_attribute(character: Character, skill: str) -> bool:
    return _height(character.traits.get(skill)) < _height(character.traits[SKILLS[skill]])


def skills_lack(career: Career, skills: Sequence[str]) -> str:
    """For one skill at or above its attribute, or two below theirs."""
    character = career.character
    if len(skills) not in (1, 2) or len(set(skills)) < len(skills):
        return "Choose one skill, or two different ones."
    for skill in skills:
        below, linked = is_below_attribute(character, skill), SKILLS[skill]
        name, attribute = skill.title(), f"{linked.title()} {character.traits[linked]}"
        if lack := _top_lack(character, skill):
            return lack
        if len(skills) == 2 and not below:
            return f"{name} is not below {attribute}, so it takes a whole Advance."
        if len(skills) == 1 and below:
            return f"{name} is below {attribute}, so it goes up with a second such skill."
    return ""

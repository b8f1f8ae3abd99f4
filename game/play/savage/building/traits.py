"""Editing attributes and skills, by steps or by typing, and the other numbers that a GM may type."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.savage.requirements import SEVERITIES
from game.core.dice.notation import Die, parse_die, stepped
from game.play.savage.building.draft import SavageDraft, State
from game.play.savage.builds import counted
from game.play.savage.training import Choice
from game.rules.savage.character.creation import SKILL_POINTS, die_at, skill_cost
from game.rules.savage.character.sheet import ATTRIBUTES, CORE_SKILLS, SKILLS

__all__ = ["ATTRIBUTES", "SEVERITIES", "SKILL_POINTS"]
_LARGEST_BONUS = 99


class TraitRow(NamedTuple):
    name: str
    die: Die | None
    dear: bool  # whether the skill is above its linked attribute
    down: Choice
    up: Choice
    type_in: Callable[[str], None] | None  # raises ValueError


class NumberField(NamedTuple):
    """A number that may be typed in. An empty field means `usual`."""

    key: str
    label: str
    hint: str
    least: int = 0
    most: int = 99
    usual: int | None = None


NUMBER_FIELDS = (
    NumberField("size", "Size", "Adds to Toughness. From 4 up, it gives more Wounds and Reach.", -4, 30, 0),
    NumberField("armor", "Armour", "Natural armour, everywhere, under anything worn.", usual=0),
    NumberField("pace", "Pace", "Inches a turn, with its Edges counted in."),
    NumberField("running", "Running die", "d4 to d12."),
    NumberField("parry", "Parry", "With its Edges, weapon and shield counted in."),
    NumberField("toughness", "Toughness", "With its Size, armour and abilities counted in.", -9, 199),
    NumberField(
        "power_points", "Power Points", "For its powers, with or without an Arcane Background.", most=999
    ),
    NumberField("footprint", "Base", "Inches a side. It follows from Size.", 1, 12),
    NumberField("advances", "Advances", "Those that it has had. Each four are a Rank.", usual=0),
)


def skills_of(attribute: str) -> list[str]:
    return [skill for skill, linked in SKILLS.items() if linked == attribute]


def trait_row(draft: SavageDraft, trait: str) -> TraitRow:
    name, build = trait.title(), draft.build
    if build is None:
        return _free_row(draft, trait)
    steps, rung = build.steps.get(trait, 0), build.rung(trait)

    def moved(by: int) -> State:
        return draft.having(steps={t: n for t, n in (build.steps | {trait: steps + by}).items() if n})

    linked = SKILLS.get(trait)
    if linked:
        above = rung >= build.rung(linked)
        price = f"{counted(1 + above, 'skill point')}: {'above' if above else 'not above'} {linked.title()}."
    else:
        price = "1 attribute point."
    least = "" if steps else f"{name} starts at {die_at(rung)}." if rung else "Already unskilled."
    return TraitRow(
        name,
        die_at(rung),
        bool(linked) and skill_cost(build, trait) > steps,
        Choice(f"Lower {name}", "Gives its points back.", least, partial(draft.put, moved(-1))),
        draft.offer(f"{name} {die_at(rung + 1)}", price, moved(1)),
        None,
    )


def _with_die(draft: SavageDraft, trait: str, die: Die | None) -> State:
    return draft.having(traits={t: each for t, each in (draft.kit.traits | {trait: die}).items() if each})


def _free_row(draft: SavageDraft, trait: str) -> TraitRow:
    die, name = draft.kit.traits.get(trait), trait.title()
    needed = trait in ATTRIBUTES or trait in CORE_SKILLS
    lower = stepped(die, -1) if die and stepped(die, -1) != die else None
    higher = stepped(die, 1) if die else die_at(1)
    least = "Already unskilled." if die is None else "Everyone has at least a d4." * (needed and not lower)
    most = "That is the most it can be." * bool(higher and higher.bonus > _LARGEST_BONUS)

    def type_in(text: str) -> None:
        typed = parse_die(text.replace("−", "-")) if text.strip() or needed else None
        draft.put(_with_die(draft, trait, typed), trait)

    down = draft.offer(f"Lower {name}", "", _with_die(draft, trait, lower), lack=least)
    up = draft.offer(f"{name} {higher}", "", _with_die(draft, trait, higher), lack=most)
    return TraitRow(name, die, False, down, up, type_in)


def number_text(draft: SavageDraft, figure: NumberField) -> str:
    value = getattr(draft.kit, figure.key)
    return "" if value == figure.usual else f"d{value}" if figure.key == "running" else str(value)


def type_number(draft: SavageDraft, figure: NumberField, text: str) -> None:
    """Sets the number from typed text. Raises ValueError."""
    value = figure.usual
    if text.strip():
        value = parse_die(text).sides if figure.key == "running" else whole(text, figure.least, figure.most)
    draft.set(figure.key, value, typed=True)


def whole(text: str, least: int, most: int) -> int:
    digits = text.strip().replace("−", "-")
    if not (digits.removeprefix("-").removeprefix("+").isdecimal() and least <= int(digits) <= most):
        raise ValueError(f"write a whole number from {least} to {most:,}")
    return int(digits)

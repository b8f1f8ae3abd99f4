"""Trait rolls: the dice, and the modifiers that every roll shares."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.dice import Die, signed
from game.core.modifiers import Modifier, stacked, total
from game.core.rolls import TraitRoll
from game.engine.hooks import Hook
from game.engine.table import Table
from game.rules.savage.conditions import has
from game.rules.savage.edges import effects
from game.rules.savage.state import Health, Initiative, Turn
from game.rules.savage.stats import sheet, wound_penalty

ACTION = "action"  # the tag of a roll that is one of the turn's actions
_UNSKILLED = Die(4, -2)


class Attempt(NamedTuple):
    who: str
    trait: str
    tags: frozenset[str]


def joker_bonus(table: Table, who: str) -> Iterator[Modifier]:
    initiative = table.world.find(who, Initiative)
    if initiative and initiative.card and initiative.card.is_joker:
        yield Modifier("Joker", 2)


def _training(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    character = sheet(table, attempt.who)
    die = character.traits.get(attempt.trait)
    yield Modifier(attempt.trait.title(), die.bonus) if die else Modifier("Unskilled", _UNSKILLED.bonus)
    yield from effects(character, "roll", attempt.tags)


def _health(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    yield Modifier("Wounds", -wound_penalty(table, attempt.who))
    yield Modifier("Fatigue", -min(table.world.of(attempt.who, Health).fatigue, 2))


def _situation(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    if has(table, attempt.who, "distracted"):
        yield Modifier("Distracted", -2)
    if attempt.trait == "fighting" and has(table, attempt.who, "prone"):
        yield Modifier("Prone", -2)
    yield from joker_bonus(table, attempt.who)


def _haste(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    if ACTION in attempt.tags:
        turn = table.world.of(attempt.who, Turn)
        yield Modifier("Multi-Action", -2 * (turn.declared - 1))
        if turn.run is not None:
            yield Modifier("Running", -2)


TRAIT = Hook[Attempt](_training, _health, _situation, _haste)


def trait_roll(
    table: Table,
    who: str,
    trait: str,
    *tags: str,
    extra: Iterable[Modifier] = (),
    target: int = 4,
) -> TraitRoll:
    character = sheet(table, who)
    modifiers = stacked([*extra, *TRAIT(table, Attempt(who, trait, frozenset((trait, *tags))))])
    return TraitRoll(character.traits.get(trait, _UNSKILLED).sides, character.wild_card, modifiers, target)


def describe(trait: str, roll: TraitRoll, against: str = "") -> str:
    """Such as "Shooting d8 −2 with Wild Die, needs 4"."""
    bonus = f" {signed(total(roll.modifiers))}" if total(roll.modifiers) else ""
    wild = " with Wild Die" if roll.wild else ""
    return f"{trait.title()} d{roll.sides}{bonus}{wild}, " + (
        f"against {against} {roll.target}" if against else f"needs {roll.target}"
    )

"""The Saga character being made, and the choices that it has of class, scores, skills and talents."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from game.content.library import library
from game.content.reading.bundled import miniatures
from game.content.reading.structs import keys_of, limits_of
from game.content.reading.toml_table import TomlTable
from game.content.saga.characters import RULES, USUAL_MINIATURES, read_character
from game.content.saga.writing import character_toml
from game.core.dice.notation import signed
from game.play.character_draft import CharacterDraft
from game.play.saga.sheet import SagaSheet, numbers_of, sheet_of, sum_of
from game.play.savage.building.draft import Owned
from game.play.savage.builds import Fault
from game.play.savage.sheet import joined
from game.play.savage.training import Choice
from game.rules.saga.character import stats
from game.rules.saga.character.creation import faults, talent_lack
from game.rules.saga.character.sheet import (
    ABILITIES,
    LEVELS,
    SCORES,
    SKILLS,
    TALENTS,
    ClassName,
    Kind,
    Outright,
    SagaCharacter,
    Size,
)

SIZES, KINDS = get_args(Size), get_args(Kind)
_USES = {
    "strength": "Melee attacks and damage",
    "dexterity": "Reflex, ranged attacks and Initiative",
    "constitution": "Fortitude, hit points and second wind",
    "intelligence": "Mechanics and Use Computer",
    "wisdom": "Will, Perception and Treat Injury",
    "charisma": "Persuasion and Deception",
}


class Dial(NamedTuple):
    """A number that is stepped up and down."""

    label: str
    value: int
    allowed: range
    change: Callable[[int], object]
    detail: str = ""


class Toggle(NamedTuple):
    label: str
    on: bool
    change: Callable[[bool], object]
    detail: str = ""
    note: str = ""


class Blank(NamedTuple):
    """A text field. `change` raises ValueError for text that it cannot use."""

    label: str
    text: str
    change: Callable[[str], object]
    hint: str = ""  # what an empty field means


def whole(text: str, least: int, most: int) -> int | None:
    if not (text := text.strip().replace("−", "-")):
        return None
    if not (re.fullmatch(r"[+-]?[0-9]{1,9}", text) and least <= int(text) <= most):
        raise ValueError(f"give a whole number from {least} to {most}")
    return int(text)


class SagaDraft(CharacterDraft[SagaCharacter]):
    def __init__(self, entry: TomlTable | None = None) -> None:
        """Opens the character, or starts a new one. Raises BadFileError."""
        if entry is None:
            super().__init__(SagaCharacter("", "soldier", miniature=USUAL_MINIATURES["soldier"]))
        else:
            super().__init__(
                read_character(entry.without_warnings(), entry.place.replace("_", " ").capitalize())
            )

    @property
    def faults(self) -> list[Fault]:
        return [Fault("Talents", "", text) for text in faults(self.state)]

    @property
    def sheet(self) -> SagaSheet:
        return self.seen(_sheet)

    def set(self, key: str, value: object, typed: bool = False) -> None:
        self.put(replace(self.state, **{key: value}), key * typed)

    def written(self, character: SagaCharacter) -> str:
        return character_toml(character)

    def miniatures(self) -> tuple[str, ...]:
        """The miniatures to choose from, those of the shipped Saga characters first."""
        ours = [entry.text("miniature") for entry in library.shipped("characters", RULES).values()]
        return tuple(dict.fromkeys((*ours, *miniatures())))

    def classes(self) -> list[Choice]:
        return [
            Choice(name.title(), _class_line(name), "", partial(self._join, name)) for name in stats.CLASSES
        ]

    def _join(self, character_class: ClassName) -> None:
        """Sets the class. The miniature changes too, if it was the old class's default."""
        now = self.state
        was_default = now.miniature == USUAL_MINIATURES[now.character_class]
        look = USUAL_MINIATURES[character_class] if was_default else now.miniature
        self.put(replace(now, character_class=character_class, miniature=look))

    def level(self) -> Dial:
        return Dial("Level", self.state.level, LEVELS, partial(self.set, "level"))

    def scores(self) -> list[Dial]:
        return [
            Dial(name.title(), stats.score(self.state, name), SCORES, partial(self._score, name), _USES[name])
            for name in ABILITIES
        ]

    def _score(self, name: str, value: int) -> None:
        self.set("scores", replace(self.state.scores, **{name: value}))

    def skills(self) -> list[Toggle]:
        return [
            Toggle(
                skill.title(),
                skill in self.state.trained,
                partial(self._have, "trained", skill),
                sum_of(stats.skill_parts(self.state, skill)),
                signed(stats.skill_bonus(self.state, skill)),
            )
            for skill in SKILLS
        ]

    def _have(self, key: str, word: Any, wanted: bool) -> None:
        self.set(key, (*(each for each in getattr(self.state, key) if each != word), *[word] * wanted))

    def talents(self) -> list[Owned]:
        now = self.state
        return [
            Owned(
                t.title(), TALENTS[t].summary, talent_lack(now, t), partial(self._have, "talents", t, False)
            )
            for t in now.talents
        ]

    def talent_offers(self) -> list[Choice]:
        now = self.state
        return [
            Choice(t.title(), rule.summary, talent_lack(now, t), partial(self._have, "talents", t, True))
            for t, rule in TALENTS.items()
            if t not in now.talents
        ]

    def figures(self) -> list[Blank]:
        """A field for each number that can be given outright, with the derived value as its hint."""
        blanks = []
        for key in keys_of(Outright):
            given, plain = getattr(self.state.outright, key), self._given(key, None)
            number = numbers_of(plain).get(key)
            label, usual = (
                (number.label, number.value) if number else ("Footprint", str(stats.footprint(plain)))
            )
            blanks.append(Blank(label, "" if given is None else str(given), partial(self._give, key), usual))
        return blanks

    def _given(self, key: str, value: int | None) -> SagaCharacter:
        return replace(self.state, outright=replace(self.state.outright, **{key: value}))

    def _give(self, key: str, text: str) -> None:
        self.put(self._given(key, whole(text, *limits_of(Outright, key))), key)


def _sheet(draft: SagaDraft) -> SagaSheet:
    return sheet_of(draft.state)


def _class_line(name: ClassName) -> str:
    row = stats.CLASSES[name]
    bonuses = joined(
        *(f"{key.title()} {signed(getattr(row, key))}" for key in stats.DEFENSES if getattr(row, key))
    )
    return (
        f"{bonuses or 'No class bonus, level bonus or Force Points'}. "
        f"{row.first_hit_points} hit points, then {row.later_hit_points} a level. "
        f"Base attack is {'the' if row.full_attack else '¾ of the'} level."
    )

"""A Saga character's sheet. A save holds all of it, and so needs no library."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import field

from game.core.schema import (
    NO_REPEATS,
    NOT_IN_FILES,
    between,
    called,
)
from game.model.record import Component, Value
from game.model.temperament import Temperament
from game.rules.saga.character.gear import SagaArmor, SagaItem, SagaWeapon

Ability = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
ClassName = Literal["soldier", "mystic", "scout", "scoundrel", "noble", "nonheroic"]
Size = Literal["small", "medium", "large", "huge"]
Kind = Literal["creature", "robot", "object", "vehicle"]
Skill = Literal[
    "acrobatics", "climb", "deception", "endurance", "initiative", "jump", "mechanics", "perception",
    "persuasion", "pilot", "stealth", "survival", "treat injury", "use computer",
]  # fmt: skip
Talent = Literal[
    "armour proficiency", "armoured defense", "improved armoured defense", "improved damage threshold",
    "rapid shot", "mighty swing", "unsettling words", "rallying words", "inner resolve",
]  # fmt: skip

ABILITIES: tuple[Ability, ...] = get_args(Ability)
LEVELS, SCORES = range(1, 21), range(1, 51)
SKILLS: dict[Skill, Ability] = {
    "acrobatics": "dexterity",
    "climb": "strength",
    "deception": "charisma",
    "endurance": "constitution",
    "initiative": "dexterity",
    "jump": "strength",
    "mechanics": "intelligence",
    "perception": "wisdom",
    "persuasion": "charisma",
    "pilot": "dexterity",
    "stealth": "dexterity",
    "survival": "wisdom",
    "treat injury": "wisdom",
    "use computer": "intelligence",
}


class TalentRule(NamedTuple):
    summary: str
    needs: Talent | None = None
    only: ClassName | None = None


TALENTS: dict[Talent, TalentRule] = {
    "armour proficiency": TalentRule(
        "Attacks at no penalty in armour, and gains its Fortitude and threshold bonuses."
    ),
    "armoured defense": TalentRule(
        "Counts its level for Reflex, if that beats its armour.", "armour proficiency"
    ),
    "improved armoured defense": TalentRule(
        "Adds half its armour to its level for Reflex, unless the armour alone is better.", "armoured defense"
    ),
    "improved damage threshold": TalentRule("+5 to the damage threshold."),
    "rapid shot": TalentRule("A shot may take −2 to roll another damage die."),
    "mighty swing": TalentRule("May spend two swift actions for one more damage die in melee."),
    "unsettling words": TalentRule(
        "A Persuasion check above a foe's Will pushes it one step down the track.", only="mystic"
    ),
    "rallying words": TalentRule("Lifts an ally one step up the track.", only="noble"),
    "inner resolve": TalentRule("A Force Point and a swift action: two steps up the track.", only="mystic"),
}


class Scores(Value, frozen=True):
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10


class Outright(Value, frozen=True):
    """Numbers that are given directly, in place of the derived ones."""

    hit_points: Annotated[int | None, between(1, 9999)] = None
    reflex: int | None = None
    fortitude: int | None = None
    will: int | None = None
    threshold: Annotated[int | None, between(0, 999)] = None
    base_attack: Annotated[int | None, between(-20, 50)] = None
    initiative: Annotated[int | None, between(-20, 50)] = None
    speed: int | None = None
    force_points: int | None = None
    footprint: Annotated[int | None, between(1, 12)] = None


class SagaCharacter(Component, frozen=True):
    name: str
    character_class: Annotated[ClassName, called("class")] = field(default="nonheroic", name="calling")
    level: Annotated[int, between(LEVELS[0], LEVELS[-1])] = 1
    scores: Scores = Scores()
    size: Size = "medium"
    kind: Kind = "creature"
    miniature: str = ""  # a bundled one's name, or a picture
    trained: Annotated[tuple[Skill, ...], NO_REPEATS] = ()
    talents: tuple[Talent, ...] = ()  # and feats
    armor: SagaArmor | None = None
    weapons: tuple[SagaWeapon, ...] = ()  # the first starts in hand
    items: tuple[SagaItem, ...] = ()
    outright: Annotated[Outright, NOT_IN_FILES] = Outright()  # a file has its keys beside these
    temperament: Temperament = Temperament()
    notes: tuple[str, ...] = ()  # free text, which does nothing in a fight

    @property
    def is_hero(self) -> bool:
        return self.character_class != "nonheroic"

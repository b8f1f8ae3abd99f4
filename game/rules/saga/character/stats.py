"""The numbers derived from a Saga character's sheet, before anything that happens in a fight."""

from typing import NamedTuple

from game.core.dice.modifiers import Modifier, stacked, total
from game.rules.saga.character.gear import UNTRAINED_PENALTIES, DefenseName, SagaWeapon
from game.rules.saga.character.sheet import (
    SKILLS,
    TALENTS,
    Ability,
    ClassName,
    SagaCharacter,
    Size,
    Skill,
    Talent,
)

Parts = tuple[Modifier, ...]


class ClassRow(NamedTuple):
    reflex: int
    fortitude: int
    will: int
    first_hit_points: int
    hit_die: int
    full_attack: bool  # base attack is the level, and otherwise three quarters of it

    @property
    def later_hit_points(self) -> int:
        return self.hit_die // 2 + 1


CLASSES: dict[ClassName, ClassRow] = {
    "soldier": ClassRow(1, 2, 0, 30, 10, True),
    "mystic": ClassRow(1, 1, 1, 30, 10, True),
    "scout": ClassRow(2, 1, 0, 24, 8, False),
    "scoundrel": ClassRow(2, 0, 1, 18, 6, False),
    "noble": ClassRow(1, 0, 2, 18, 6, False),
    "nonheroic": ClassRow(0, 0, 0, 3, 4, False),
}
DEFENSES: dict[DefenseName, Ability] = {"reflex": "dexterity", "fortitude": "constitution", "will": "wisdom"}
_SIZE_REFLEX: dict[Size, int] = {"small": 1, "large": -1, "huge": -2}
_SIZE_THRESHOLD: dict[Size, int] = {"large": 5, "huge": 10}
_FOOTPRINT: dict[Size, int] = {"large": 2, "huge": 3}
_SPEED = 6


def score(character: SagaCharacter, ability: Ability) -> int:
    value: int = getattr(character.scores, ability)
    return value


def ability_modifier(character: SagaCharacter, ability: Ability) -> int:
    return (score(character, ability) - 10) // 2


def heroic_level(character: SagaCharacter) -> int:
    return character.level if character.is_hero else 0


def has(character: SagaCharacter, talent: Talent) -> bool:
    """Whether the character has the talent and all its prerequisites."""
    needs = TALENTS[talent].needs
    return talent in character.talents and (needs is None or has(character, needs))


def skill_parts(character: SagaCharacter, skill: Skill) -> Parts:
    if skill == "initiative" and character.outright.initiative is not None:
        return (Modifier("Initiative", character.outright.initiative),)
    trained = Modifier("Trained", 5 * (skill in character.trained))
    return stacked((Modifier("Half level", character.level // 2), _of(character, SKILLS[skill]), trained))


def skill_bonus(character: SagaCharacter, skill: Skill) -> int:
    return total(skill_parts(character, skill))


def force_points(character: SagaCharacter) -> int:
    return _given(character.outright.force_points, 5 + character.level // 2 if character.is_hero else 0)


def base_attack(character: SagaCharacter) -> int:
    usual = character.level if CLASSES[character.character_class].full_attack else character.level * 3 // 4
    return _given(character.outright.base_attack, usual)


def attack_parts(character: SagaCharacter, weapon: SagaWeapon) -> Parts:
    ability = _of(character, "strength" if weapon.is_melee else "dexterity")
    parts = [Modifier("Base attack", base_attack(character)), ability, Modifier(weapon.name, weapon.bonus)]
    if character.armor and not has(character, "armour proficiency"):
        parts.append(Modifier("No armour proficiency", UNTRAINED_PENALTIES[character.armor.weight_class]))
    return stacked(parts)


def attack_bonus(character: SagaCharacter, weapon: SagaWeapon) -> int:
    return total(attack_parts(character, weapon))


def damage_parts(character: SagaCharacter, weapon: SagaWeapon) -> Parts:
    """The modifiers to the weapon's damage, its own bonus included. Two hands never double a penalty."""
    strength = ability_modifier(character, "strength") if weapon.is_melee else 0
    doubled = weapon.two_handed and strength > 0
    return stacked(
        (
            Modifier(weapon.name, weapon.damage.bonus),
            Modifier("Half level", heroic_level(character) // 2),
            Modifier("Strength, two-handed", 2 * strength) if doubled else Modifier("Strength", strength),
        )
    )


def damage_bonus(character: SagaCharacter, weapon: SagaWeapon) -> int:
    return total(damage_parts(character, weapon))


def defense_parts(character: SagaCharacter, name: DefenseName) -> Parts:
    if (given := getattr(character.outright, name)) is not None:
        return (Modifier(name.title(), given),)
    level = Modifier("Level", heroic_level(character))
    parts = [
        Modifier("Base", 10),
        _level_or_armor(character, level) if name == "reflex" else level,
        _of(character, DEFENSES[name]),
        Modifier(character.character_class.title(), getattr(CLASSES[character.character_class], name)),
    ]
    if name == "reflex":
        parts.append(Modifier(character.size.title(), _SIZE_REFLEX.get(character.size, 0)))
    if name == "fortitude" and character.armor and has(character, "armour proficiency"):
        parts.append(Modifier(character.armor.name, character.armor.fortitude))
    return stacked(parts)


def defense(character: SagaCharacter, name: DefenseName) -> int:
    return total(defense_parts(character, name))


def threshold_parts(character: SagaCharacter) -> Parts:
    if character.outright.threshold is not None:
        return (Modifier("Threshold", character.outright.threshold),)
    parts = [
        Modifier("Fortitude", defense(character, "fortitude")),
        Modifier("Improved Damage Threshold", 5 * has(character, "improved damage threshold")),
        Modifier(character.size.title(), _SIZE_THRESHOLD.get(character.size, 0)),
    ]
    if character.armor and has(character, "armour proficiency"):
        parts.append(Modifier(character.armor.name, character.armor.threshold))
    return stacked(parts)


def threshold(character: SagaCharacter) -> int:
    return total(threshold_parts(character))


def hit_points(character: SagaCharacter) -> int:
    """Maximum hit points. Each level after the first adds its die's average, rounded up; at least 1."""
    row, hardiness = CLASSES[character.character_class], ability_modifier(character, "constitution")
    later = max(1, row.later_hit_points + hardiness) * (character.level - 1)
    return _given(character.outright.hit_points, max(1, row.first_hit_points + hardiness) + later)


def speed(character: SagaCharacter) -> int:
    return _given(character.outright.speed, _SPEED)


def footprint(character: SagaCharacter) -> int:
    return _given(character.outright.footprint, _FOOTPRINT.get(character.size, 1))


def _level_or_armor(character: SagaCharacter, level: Modifier) -> Modifier:
    armor = character.armor
    if armor is None:
        return level
    if has(character, "improved armoured defense"):
        return Modifier("Improved Armoured Defense", max(armor.reflex, level.value + armor.reflex // 2))
    if has(character, "armoured defense"):
        return Modifier("Armoured Defense", max(armor.reflex, level.value))
    return Modifier(armor.name, armor.reflex)


def _of(character: SagaCharacter, ability: Ability) -> Modifier:
    return Modifier(ability.title(), ability_modifier(character, ability))


def _given(outright: int | None, derived: int) -> int:
    return derived if outright is None else outright

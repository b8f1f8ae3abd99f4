"""A Saga character's sheet, as words and numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.saga.file_format import rank_of
from game.core.dice.modifiers import total
from game.core.dice.notation import Damage, signed
from game.play.savage.builds import counted
from game.play.savage.sheet import Section, joined
from game.rules.saga.character import stats
from game.rules.saga.character.gear import ITEM_EFFECTS, UNTRAINED_PENALTIES, SagaArmor, SagaItem, SagaWeapon
from game.rules.saga.character.sheet import ABILITIES, TALENTS, SagaCharacter


class Number(NamedTuple):
    label: str
    value: str
    why: str


class SagaSheet(NamedTuple):
    name: str
    subtitle: str
    miniature: str
    scores: tuple[tuple[str, int, str], ...]  # with the modifier
    numbers: dict[str, Number]  # by the key that gives it outright
    skills: tuple[tuple[str, str], ...]
    sections: tuple[Section, ...]


def sheet_of(character: SagaCharacter, warnings: Iterable[str] = ()) -> SagaSheet:
    sort = f"{character.size} {character.kind}".capitalize()
    sections = (
        Section("Weapons", tuple((each.name, weapon_line(each, character)) for each in character.weapons)),
        Section(
            "Armour",
            tuple((each.name, armor_line(each, character)) for each in filter(None, [character.armor])),
        ),
        Section("Feats and talents", tuple((t.title(), TALENTS[t].summary) for t in character.talents)),
        Section("Items", tuple((each.name, item_line(each)) for each in character.items)),
        Section("Notes", tuple(("", note) for note in character.notes)),
        Section("Warnings", tuple(("", warning) for warning in warnings)),
    )
    skills = sorted({*character.trained, "initiative", "perception"})
    return SagaSheet(
        character.name,
        f"{rank_of(character)} · {sort}",
        character.miniature,
        tuple(
            (each.title(), stats.score(character, each), signed(stats.ability_modifier(character, each)))
            for each in ABILITIES
        ),
        numbers_of(character),
        tuple((each.title(), signed(stats.skill_bonus(character, each))) for each in skills),
        tuple(section for section in sections if section.rows),
    )


def numbers_of(character: SagaCharacter) -> dict[str, Number]:
    row, initiative = stats.CLASSES[character.character_class], stats.skill_parts(character, "initiative")
    sums: dict[str, stats.Parts] = {name: stats.defense_parts(character, name) for name in stats.DEFENSES}
    growth = (
        f"{row.first_hit_points}, then {row.later_hit_points} a level, each with the Constitution modifier."
    )
    attack = "Equal to the level." if row.full_attack else "Three quarters of the level."
    numbers = {
        **{key: Number(key.title(), str(total(parts)), sum_of(parts)) for key, parts in sums.items()},
        "hit_points": Number("Hit points", str(stats.hit_points(character)), growth),
        "threshold": Number(
            "Threshold", str(stats.threshold(character)), sum_of(stats.threshold_parts(character))
        ),
        "force_points": Number(
            "Force Points", str(stats.force_points(character)), "A hero has 5 and half its level."
        ),
        "base_attack": Number("Base attack", signed(stats.base_attack(character)), attack),
        "initiative": Number("Initiative", signed(total(initiative)), sum_of(initiative)),
        "speed": Number("Speed", str(stats.speed(character)), "Squares for a move action."),
    }
    return {
        key: number if getattr(character.outright, key) is None else number._replace(why="Given outright.")
        for key, number in numbers.items()
    }


def sum_of(parts: stats.Parts) -> str:
    return ", ".join(map(str, parts)).replace("Base +", "Base ") or "Nothing adds to it."


def _blow(weapon: SagaWeapon, bearer: SagaCharacter) -> str:
    damage = Damage(weapon.damage.dice, stats.damage_bonus(bearer, weapon))
    return f"{signed(stats.attack_bonus(bearer, weapon))} for {damage}"


def weapon_line(weapon: SagaWeapon, bearer: SagaCharacter) -> str:
    ill = weapon.inflicts
    return joined(
        _blow(weapon, bearer),
        weapon.range,
        f"reach {weapon.reach}" * (weapon.reach > 1),
        f"{weapon.burst}-square burst" * bool(weapon.burst),
        "autofire" * weapon.autofire,
        counted(weapon.shots, "shot") if weapon.shots else "",
        f"{weapon.uses} carried" * bool(weapon.uses),
        "two hands" * weapon.two_handed,
        f"{ill.name} {signed(ill.attack)} against {ill.defense.title()}" if ill else "",
    )


def armor_line(armor: SagaArmor, wearer: SagaCharacter) -> str:
    weight, trained = armor.weight_class, stats.has(wearer, "armour proficiency")
    bonuses = {"Reflex": armor.reflex}
    if trained:
        bonuses |= {"Fortitude": armor.fortitude, "threshold": armor.threshold}
    return joined(
        weight.title(),
        *(f"{name} {signed(bonus)}" for name, bonus in bonuses.items() if bonus),
        ""
        if trained
        else f"attacks {signed(UNTRAINED_PENALTIES[weight])} and no other bonus, without Armour Proficiency",
    )


def item_line(item: SagaItem) -> str:
    does = f"Cures {item.cures}." if item.cures else ITEM_EFFECTS[item.effect]
    return f"{does} {counted(item.uses, 'use')}." if item.uses else does


def brief_lists(character: SagaCharacter) -> dict[str, str]:
    lists = {
        "Attacks": joined(*(f"{each.name} {_blow(each, character)}" for each in character.weapons)),
        "Armour": character.armor.name if character.armor else "",
        "Talents": joined(*map(str.title, character.talents)),
        "Skills": joined(*map(" ".join, sheet_of(character).skills)),
        "Items": joined(*(each.name for each in character.items)),
    }
    return {title: text for title, text in lists.items() if text}


def headlines(character: SagaCharacter) -> tuple[tuple[str, str], ...]:
    sheet = sheet_of(character)
    return (
        ("Class", sheet.subtitle),
        ("Abilities", joined(*(f"{name[:3]} {score}" for name, score, _ in sheet.scores))),
        *((number.label, number.value) for number in sheet.numbers.values()),
        ("Skills", joined(*map(" ".join, sheet.skills))),
    )


def stat_block(character: SagaCharacter) -> str:
    rows = (*headlines(character), *(row for section in sheet_of(character).sections for row in section.rows))
    return "\n".join((character.name, *(": ".join(filter(None, row)) for row in rows))) + "\n"

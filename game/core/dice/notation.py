"""Dice as they are written: a Trait's die, and a weapon's damage."""

import re
from collections import Counter

from msgspec import Struct

from game.core import limits

SIDES = (4, 6, 8, 10, 12)
_DASHES = str.maketrans("−–—", "---", " \t\u00a0")
_LARGEST_BONUS = 999


class Die(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{signed(self.bonus) if self.bonus else ''}"


class Damage(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    dice: tuple[int, ...] = ()  # the sides of each
    bonus: int = 0
    strength: bool = False

    def __str__(self) -> str:
        text = "+".join(["Str"] * self.strength + [name_dice(self.dice)] * bool(self.dice))
        return text + signed(self.bonus) if text and self.bonus else text or str(self.bonus)


def stepped(die: Die, steps: int) -> Die:
    """The die moved up or down by die types: never below d4, and past d12 by +1 a step."""
    over = max(die.bonus, 0) if die.sides == SIDES[-1] else 0
    rung = max(0, SIDES.index(die.sides) + over + steps)
    return Die(SIDES[min(rung, len(SIDES) - 1)], die.bonus - over + max(0, rung - len(SIDES) + 1))


def signed(value: int) -> str:
    return f"−{-value}" if value < 0 else f"+{value}"


def name_dice(dice: tuple[int, ...]) -> str:
    return "+".join(f"{n if n > 1 else ''}d{sides}" for sides, n in Counter(dice).items())


def parse_die(text: str) -> Die:
    found = re.fullmatch(r"1?d([0-9]{1,2})([+-][0-9]{1,2})?", text.lower().translate(_DASHES))
    if not found or int(found[1]) not in SIDES:
        raise ValueError(f'"{text}" is not a Trait die; write d4, d6, d8, d10 or d12, or one like d12+2')
    return Die(int(found[1]), int(found[2] or 0))


def parse_damage(text: str) -> Damage:
    dice: list[int] = []
    bonus, strength = 0, False
    for term in re.split(r"\+|(?<=[^+])(?=-)", text.lower().translate(_DASHES)):
        if term in ("str", "strength") and not strength:
            strength = True
        elif re.fullmatch(r"-?[0-9]{1,9}", term):
            bonus += int(term)
        elif (found := re.fullmatch(r"([1-9][0-9]{0,8})?d(4|6|8|10|12|20)", term)) is not None:
            count = int(found[1] or 1)
            if len(dice) + count > limits.DICE:
                raise ValueError(f'"{text}" is past the limit of {limits.DICE} dice in a roll')
            dice += [int(found[2])] * count
        else:
            raise ValueError(f'"{text}" is not damage; write it like 2d6, 2d8+1 or Str+d8')
    if abs(bonus) > _LARGEST_BONUS:
        raise ValueError(f'"{text}" adds more than the limit of {_LARGEST_BONUS}')
    return Damage(tuple(dice), bonus, strength)

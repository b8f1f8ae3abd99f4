"""Roll specifications. One frozen value is both rolled here and read by odds.py."""

from msgspec import Struct

from game.core.fortune import Fortune
from game.core.modifiers import Modifier, total

WILD_DIE = 6
RAISE = 4


class RolledDie(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    sides: int
    faces: tuple[int, ...]  # more than one when it Aced
    role: str = ""  # such as "Wild"

    @property
    def value(self) -> int:
        return sum(self.faces)

    def __str__(self) -> str:
        return f"{self.role} d{self.sides}: {'+'.join(map(str, self.faces))}".strip()


class Result(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    dice: tuple[RolledDie, ...]
    total: int
    target: int
    critical: bool = False

    @property
    def success(self) -> bool:
        return self.total >= self.target and not self.critical

    @property
    def raises(self) -> int:
        return (self.total - self.target) // RAISE if self.success else 0


class TraitRoll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A Trait die and, for a Wild Card, the Wild Die; the higher is kept."""

    sides: int
    wild: bool
    modifiers: tuple[Modifier, ...] = ()
    target: int = 4

    def roll(self, fortune: Fortune) -> Result:
        dice = [acing(fortune, self.sides)]
        if self.wild:
            dice.append(acing(fortune, WILD_DIE, "Wild"))
        kept = max(die.value for die in dice)
        if kept == 1 and not self.wild:
            dice.append(plain(fortune, WILD_DIE, "Confirm"))
        critical = all(die.value == 1 for die in dice)
        return Result(tuple(dice), kept + total(self.modifiers), self.target, critical)


class DamageRoll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Acing dice, summed."""

    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    target: int = 0

    def roll(self, fortune: Fortune) -> Result:
        dice = tuple(acing(fortune, sides) for sides in self.dice)
        return Result(dice, sum(die.value for die in dice) + total(self.modifiers), self.target)


def acing(fortune: Fortune, sides: int, role: str = "") -> RolledDie:
    faces = [fortune.roll(sides)]
    while faces[-1] == sides:
        faces.append(fortune.roll(sides))
    return RolledDie(sides, tuple(faces), role)


def plain(fortune: Fortune, sides: int, role: str = "") -> RolledDie:
    return RolledDie(sides, (fortune.roll(sides),), role)

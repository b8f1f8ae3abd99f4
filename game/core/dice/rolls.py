"""Roll specifications. One frozen value is both rolled here and read by odds.py."""

from msgspec import Struct

from game.core.dice.modifiers import Modifier, total
from game.core.dice.rng import Rng

WILD_DIE = 6
RAISE = 4
D20 = 20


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
    others: tuple[int, ...] = ()  # the lesser totals of a roll of several dice

    @property
    def success(self) -> bool:
        return self.total >= self.target and not self.critical

    @property
    def raises(self) -> int:
        return (self.total - self.target) // RAISE if self.success else 0

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.total, *self.others)

    def beats(self, other: "Result") -> bool:
        """Whether this result has more successes than the other, or as many and higher totals."""
        mine, theirs = ((sum(t >= self.target for t in r.totals), r.totals) for r in (self, other))
        return mine > theirs


class TraitRoll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Trait dice and, for a Wild Card, one Wild Die that may take the place of the lowest."""

    sides: int
    wild: bool
    modifiers: tuple[Modifier, ...] = ()
    target: int = 4
    dice: int = 1
    ruled: tuple[int, int] | None = None  # the usual Target Number, and the one that the GM set
    free_rerolls: int = 0  # of a failure that is not critical, with one Trait die; the odds count them

    def roll(self, rng: Rng) -> Result:
        dice = [acing(rng, self.sides) for _ in range(self.dice)]
        if self.wild:
            dice.append(acing(rng, WILD_DIE, "Wild"))
        best, *rest = sorted((die.value + total(self.modifiers) for die in dice), reverse=True)[: self.dice]
        botched = 2 * sum(die.value == 1 for die in dice) > len(dice)
        if botched and not self.wild:
            dice.append(plain(rng, WILD_DIE, "Confirm"))
        return Result(tuple(dice), best, self.target, botched and dice[-1].value == 1, tuple(rest))


class D20Roll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A roll of one d20 against a target number."""

    modifiers: tuple[Modifier, ...] = ()
    target: int = 10
    naturals: bool = False  # a 20 always succeeds, and a 1 always fails
    ruled: tuple[int, int] | None = None

    def total(self, face: int) -> int:
        return face + total(self.modifiers)

    def succeeds(self, face: int) -> bool:
        return face == D20 if self.naturals and face in (1, D20) else self.total(face) >= self.target


class DamageRoll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Damage dice, which are summed."""

    dice: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    target: int = 0
    aces: bool = True
    against: str = "Toughness"
    ruled: tuple[int, int] | None = None

    def roll(self, rng: Rng) -> Result:
        dice = tuple((acing if self.aces else plain)(rng, sides) for sides in self.dice)
        return Result(dice, sum(die.value for die in dice) + total(self.modifiers), self.target)


def acing(rng: Rng, sides: int, role: str = "") -> RolledDie:
    return RolledDie(sides, rng.throw(sides, role, aces=True), role)


def plain(rng: Rng, sides: int, role: str = "") -> RolledDie:
    return RolledDie(sides, rng.throw(sides, role, aces=False), role)

"""The ability language as data. Files and saves spell these records alike."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from game.core.areas.templates import Shape
from game.core.dice.notation import Damage
from game.core.schema import NOT_EMPTY, SHORT_FORM, Word, between, one_of
from game.core.terrain import Light
from game.model.record import Value
from game.rules.savage.abilities.words import PENALTIES, ROLL_KINDS, STATS, SWITCHES, TRIGGERS

Tags = tuple[Word, ...]
Signed = Annotated[int, between(-99, 99)]
Lasts = Annotated[int, between(1, 99)] | Literal["next_roll", "next_turn", "fight"]  # a number is rounds


class Scaled(Value, frozen=True):
    """A number that is different when the casting or the hit had a raise."""

    base: Signed
    raised: Signed = field(name="raise")


Amount = Signed | Scaled


def amount_for(amount: Amount, raised: bool) -> int:
    if isinstance(amount, int):
        return amount
    return amount.raised if raised else amount.base


class Do(Value, frozen=True, tag_field="do"):
    """One effect of an ability. Its tag is the verb."""


class Modify(Do, frozen=True, tag="modify"):
    """Adds to a roll or a statistic whenever that has all the tags in `when`."""

    stat: Annotated[str, one_of(STATS)]
    by: Amount = 1
    when: Tags = ()
    group: Word = ""  # of those that share a group, only the strongest counts
    of: tuple[Annotated[str, one_of(PENALTIES)], ...] = ()  # for "ignore": the penalties ignored
    otherwise: Signed = 0  # for "ignore": the bonus when there are none


class Allow(Do, frozen=True, tag="allow"):
    """Switches on a rule that is written in Python."""

    what: Annotated[str, one_of(SWITCHES)]
    when: Tags = ()


Passive = Modify | Allow


class Active(Do, frozen=True, kw_only=True):
    """An effect that happens once. `when` and `unless` ask about the figure that it happens to."""

    to: Literal["target", "self"] = "target"
    when: Tags = ()
    unless: Tags = ()


class Roll(Active, frozen=True, tag="roll"):
    """A Trait roll. A raise counts as a success, and a Critical Failure as a failure, unless listed."""

    trait: Word
    by: Amount = 0
    tags: tuple[Annotated[str, one_of(ROLL_KINDS)], ...] = ()
    success: "Effects" = ()
    raised: "Effects" = field(default=(), name="raise")
    failure: "Effects" = ()
    critical: "Effects" = ()


class Strike(Active, frozen=True, tag="attack"):
    """A free attack with the owner's melee weapon."""


class Harm(Active, frozen=True, tag="damage"):
    dice: Damage
    type: Word = ""
    ap: int = 0


class Heal(Active, frozen=True, tag="heal"):
    wounds: Amount = 1


class Tire(Active, frozen=True, tag="fatigue"):
    """One level of Fatigue."""


class Apply(Active, frozen=True, tag="apply"):
    status: Word
    lasts: Lasts | None = None  # None: the condition ends in its usual way


class Remove(Active, frozen=True, tag="remove"):
    status: Word


class Grant(Active, frozen=True, tag="grant"):
    """Gives passive effects for a time."""

    effects: Annotated[tuple[Passive, ...], NOT_EMPTY]
    lasts: Lasts | None = None  # None: as long as the power, or else the fight
    only_for: Literal["chosen_trait", "held_weapon"] | None = None  # adds that tag to each effect's `when`
    text: str = ""  # for the log and the badge; {} stands for the name of that Trait or weapon


class Stun(Active, frozen=True, tag="stun"):
    """A hit as from a weapon that stuns: Vigor, at −2 after a raise, or be Stunned."""


class Flee(Active, frozen=True, tag="flee"):
    """Moves as far from the owner as Pace and the running die allow, and gives no free attacks."""


class Row(Value, frozen=True):
    up_to: Signed  # the highest total; the last row also takes any above it
    effects: "Effects" = ()


class Chart(Active, frozen=True, tag="table"):
    """Rolls one die, which does not Ace, and runs the first row that reaches its total."""

    die: Annotated[int, between(2, 100)]
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=20)]
    by: Amount = 0


class Placed(Active, frozen=True):
    """Puts something at the point that a power is cast on, until the power ends."""


class Wall(Placed, frozen=True, tag="wall"):
    inches: Annotated[int, between(1, 20)]
    lies: Literal["across", "along"] = "across"  # the line from the caster
    hardness: Annotated[int, between(1, 99)] | None = None  # None: it cannot be broken
    armor: int | None = None  # that it gives as cover, if not a wall's usual


class Lighting(Placed, frozen=True, tag="light"):
    """Sets the light in a Large Blast Template."""

    level: Light


class Spawn(Placed, frozen=True, tag="spawn"):
    """An illusory double of the caster."""


AnyEffect = (
    Modify
    | Allow
    | Roll
    | Strike
    | Harm
    | Heal
    | Tire
    | Apply
    | Remove
    | Grant
    | Stun
    | Flee
    | Chart
    | Wall
    | Lighting
    | Spawn
)
Effects = Annotated[tuple[AnyEffect, ...], Meta(max_length=20)]


def all_within(parts: Iterable[object]) -> Iterator[object]:
    """The parts, and every effect, number and word inside them."""
    for part in parts:
        yield part
        if isinstance(part, Value | tuple):
            yield from all_within(structs.astuple(part) if isinstance(part, Value) else part)


class Target(Value, frozen=True):
    """An action asks for one ally or foe, unless `all` is set. Any other trigger affects all that fit."""

    who: Annotated[Literal["self", "other", "ally", "foe", "anyone"], SHORT_FORM] = "self"
    within: int | None = None  # inches
    only: Tags = ()
    all: bool = False


class Cost(Value, frozen=True):
    actions: Annotated[int, between(0, 1)] = 1  # for the trigger "action" only
    points: int = 0
    bennies: int = 0
    per_round: Annotated[int, between(1, 99)] | None = None
    per_fight: Annotated[int, between(1, 99)] | None = None


class Ability(Value, frozen=True):
    """When something happens, to whom, and at what cost. `when` and `unless` ask about the owner."""

    on: Annotated[str, one_of(TRIGGERS)] = "always"
    effects: Effects = ()
    when: Tags = ()
    unless: Tags = ()
    target: Target = Target()
    cost: Cost = Cost()
    ask: bool = False  # its owner may decline
    group: Word = ""  # abilities in one group share their count of uses


class Form(Value, frozen=True):
    """One way of casting a power: at what, and with which effects."""

    target: Literal["foe", "ally", "point"]  # an ally may be the caster
    effects: Annotated[Effects, Meta(min_length=1)]
    raised: Effects = field(default=(), name="raise")  # after a raise, in place of `effects`
    name: str = ""
    template: Shape | None = None
    opposed: Word = ""  # the Trait that a foe resists with
    disbelief: Amount | None = None  # for an illusion, the modifier to seeing through it
    summary: str = ""  # in place of the effects' own description
    with_raise: str = ""  # says what a raise adds
    if_alone: str = ""  # the summary when a Limitation leaves no other form; `raise` is then unused

    @property
    def attack(self) -> Harm | None:
        """The damage of a form that does nothing else. Such a form is a ranged or an area attack."""
        first = self.effects[0]
        if not isinstance(first, Harm) or self.effects[1:] or self.raised or self.opposed:
            return None
        return None if first.when or first.unless or first.to == "self" or self.target == "ally" else first

    @property
    def is_shot(self) -> bool:
        return self.target == "foe" and self.attack is not None

    @property
    def only_heals(self) -> bool:
        return self.target == "ally" and all(isinstance(effect, Heal) for effect in self.effects)

    @property
    def brightens(self) -> bool:
        return any(isinstance(effect, Lighting) and effect.level == "day" for effect in self.effects)

    def _parts(self) -> Iterator[object]:
        return all_within((self.effects, self.raised))

    @property
    def deals_damage(self) -> bool:
        """Whether it does damage or adds to it."""
        parts = self._parts()
        return any(isinstance(p, Harm) or (isinstance(p, Modify) and p.stat == "damage") for p in parts)

    @property
    def takes_trait(self) -> bool:
        return any(isinstance(part, Grant) and part.only_for == "chosen_trait" for part in self._parts())

    @property
    def keeps_running(self) -> bool:
        """Whether it leaves something that ends with the power."""
        parts = self._parts()
        return any(isinstance(p, Placed) or (isinstance(p, Grant) and p.lasts is None) for p in parts)

    @property
    def rewards_raise(self) -> bool:
        return bool(self.raised) or any(isinstance(p, Scaled | Stun) or p == "raise" for p in self._parts())

"""The ability language as data. Files and saves spell these records alike."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.core.dice.notation import Damage
from game.core.schema import NOT_EMPTY, SHORT_FORM, Word, between, one_of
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


AnyEffect = Modify | Allow | Roll | Strike | Harm | Heal | Tire | Apply | Remove | Grant
Effects = Annotated[tuple[AnyEffect, ...], Meta(max_length=20)]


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

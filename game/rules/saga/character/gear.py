"""What a Saga character carries: weapons, armour and items."""

from typing import Annotated, Literal

from game.core.dice.notation import Damage, parse_damage
from game.core.schema import (
    SHORT_FORM,
    Name,
    Word,
    as_text,
    between,
    none_as,
)
from game.model.record import Value

RangeKind = Literal["melee", "pistol", "rifle", "thrown"]
DefenseName = Literal["reflex", "fortitude", "will"]
ArmorWeight = Literal["light", "medium", "heavy"]
ItemEffect = Literal["medical kit", "stimulant", "restorative", "antidote"]

# The last square of each band.
RANGES: dict[RangeKind, tuple[int, ...]] = {
    "melee": (),
    "pistol": (20, 40, 60, 80),
    "rifle": (30, 60, 150, 300),
    "thrown": (6, 8, 10, 12),
}
UNTRAINED_PENALTIES: dict[ArmorWeight, int] = {"light": -2, "medium": -5, "heavy": -10}  # to attacks
AUTOFIRE_SHOTS = 10
ITEM_EFFECTS: dict[ItemEffect, str] = {
    "medical kit": "+2 to Treat Injury.",
    "stimulant": "One step up the condition track.",
    "restorative": "Clears the condition track.",
    "antidote": "Cures a persistent condition.",
}


def parse_dice(text: str) -> Damage:
    """Damage as Saga writes it: with dice, and without Strength."""
    try:
        damage = parse_damage(text)
    except ValueError as error:
        raise ValueError(str(error).replace("2d6, 2d8+1 or Str+d8", "3d6 or 2d8+1")) from None
    if damage.strength:
        raise ValueError(f'"{text}" names Strength, which melee adds by itself; give only the dice')
    if not damage.dice:
        raise ValueError(f'"{text}" has no dice; write it like 3d6 or 2d8+1')
    return damage


class Affliction(Value, frozen=True):
    """A persistent condition. After a damaging hit it rolls d20 + `attack` against `defense`."""

    name: Annotated[Name, SHORT_FORM]
    attack: Annotated[int, between(-20, 50)] = 5
    defense: DefenseName = "fortitude"
    steps: Annotated[int, between(1, 5)] = 1  # down the track


class SagaWeapon(Value, frozen=True):
    name: Name
    damage: Annotated[Damage, as_text(parse_dice)]
    range: RangeKind = "melee"
    two_handed: bool = False
    autofire: bool = False  # can fire on autofire as well as single shots
    shots: Annotated[int | None, between(1, 999)] = None  # in a full load; None never needs reloading
    burst: Annotated[int, between(0, 12)] = 0  # the radius in squares; 0 has one target
    uses: Annotated[int | None, between(1, 99)] = None  # how many are carried, if it is used up
    reach: Annotated[int, between(1, 6)] = 1  # squares
    natural: bool = False  # always ready, never dropped
    bonus: Annotated[int, between(-20, 20)] = 0  # to attacks
    inflicts: Affliction | None = None
    damage_type: Word = ""

    @property
    def is_melee(self) -> bool:
        return self.range == "melee"

    @property
    def bands(self) -> tuple[int, ...]:
        return RANGES[self.range]


UNARMED = SagaWeapon("Unarmed", Damage((4,)), natural=True)


class SagaArmor(Value, frozen=True):
    name: Name
    reflex: Annotated[int, between(0, 30)]
    fortitude: Annotated[int, between(0, 30)] = 0
    threshold: Annotated[int, between(0, 50)] = 0
    weight: ArmorWeight | None = None  # None derives the weight from the Reflex bonus

    @property
    def weight_class(self) -> ArmorWeight:
        return self.weight or ("light" if self.reflex <= 4 else "medium" if self.reflex <= 7 else "heavy")


class SagaItem(Value, frozen=True):
    name: Name
    effect: ItemEffect
    uses: Annotated[int | None, between(1, 99), none_as("unlimited")] = 1
    cures: str = ""  # for an antidote, the condition's name; "" is any

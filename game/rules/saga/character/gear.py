"""What a Saga character carries: weapons, armour and items."""

from typing import Literal

from game.core.dice.notation import Damage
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


class Affliction(Value, frozen=True):
    """A persistent condition. After a damaging hit it rolls d20 + `attack` against `defense`."""

    name: str
    attack: int = 5
    defense: DefenseName = "fortitude"
    steps: int = 1  # down the track


class SagaWeapon(Value, frozen=True):
    name: str
    damage: Damage
    range: RangeKind = "melee"
    two_handed: bool = False
    autofire: bool = False  # has that mode, besides single shots
    shots: int | None = None  # in a full load; None never needs reloading
    burst: int = 0  # the radius in squares; 0 has one target
    uses: int | None = None  # how many are carried, of something that is used up
    reach: int = 1  # squares
    natural: bool = False  # always ready, never dropped
    bonus: int = 0  # to attacks
    inflicts: Affliction | None = None
    damage_type: str = ""

    @property
    def is_melee(self) -> bool:
        return self.range == "melee"

    @property
    def bands(self) -> tuple[int, ...]:
        return RANGES[self.range]


UNARMED = SagaWeapon("Unarmed", Damage((4,)), natural=True)


class SagaArmor(Value, frozen=True):
    name: str
    reflex: int
    fortitude: int = 0
    threshold: int = 0
    weight: ArmorWeight | None = None  # None goes by its Reflex bonus

    @property
    def weight_class(self) -> ArmorWeight:
        return self.weight or ("light" if self.reflex <= 4 else "medium" if self.reflex <= 7 else "heavy")


class SagaItem(Value, frozen=True):
    name: str
    effect: ItemEffect
    uses: int | None = 1  # None is never used up
    cures: str = ""  # for an antidote, the condition's name; "" is any

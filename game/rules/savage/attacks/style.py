"""The ways of making an attack."""

from typing import NamedTuple

from game.model.record import Value
from game.rules.savage.character.sheet import Location


class Call(NamedTuple):
    label: str
    penalty: int
    location: Location
    damage: int = 0
    disarms: bool = False
    gear: str = ""  # "weapon" or "shield", when that is struck and not the body


AT_WEAPON = "disarm_weapon"
CALLS = {
    "": Call("None", 0, "torso"),
    "arm": Call("Arm", -2, "arms"),
    "leg": Call("Leg", -2, "legs"),
    "hand": Call("Hand", -4, "arms"),
    "head": Call("Head", -4, "head", damage=4),
    "vitals": Call("Vitals", -4, "torso", damage=4),
    "disarm_arm": Call("Disarm: arm", -2, "arms", disarms=True),
    "disarm_hand": Call("Disarm: hand", -4, "arms", disarms=True),
    AT_WEAPON: Call("Disarm: weapon", -4, "arms", disarms=True, gear="weapon"),  # −2 for a long one
    "break_weapon": Call("Break: weapon", -4, "arms", gear="weapon"),
    "break_shield": Call("Break: shield", -2, "arms", gear="shield"),
}
CALLS["limb"] = CALLS["arm"]


class Style(Value, frozen=True):
    wild: bool = False
    called: str = ""
    nonlethal: bool | None = None  # None: only fists are
    dice: int = 1  # by Rate of Fire or Frenzy
    both_barrels: bool = False
    moves_on: bool = False  # gives up the Edges that need it to stand still


PLAIN = Style()

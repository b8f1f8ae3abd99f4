"""Which hand an attack is made with, and when the other hand's attack is no further action."""

from game.engine.table import Table
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import raised_shield, ready_weapons
from game.rules.savage.gear.weapons import FISTS, arsenal, weapon_of
from game.rules.savage.state import Hands
from game.rules.savage.turn.actions import ActionTaken, Did, did

_MAIN, _OFF, _BOTH = "main hand", "off hand", "two-fisted"


def _second_hand(table: Table, who: str, index: int) -> str | None:
    """The hand that has yet to strike, if this weapon is in it, or is that hand itself."""
    if did(table, who, _BOTH) or did(table, who, _MAIN) == did(table, who, _OFF):
        return None
    if index not in arsenal(table, who) or not (weapon := weapon_of(table, who, index)).is_melee:
        return None
    hands = table.world.of(who, Hands)
    hand, held = (_OFF, hands.off) if did(table, who, _MAIN) else (_MAIN, hands.weapon)
    busy = (
        any(ready.two_handed for ready in ready_weapons(table, who))
        or raised_shield(table, who)
        or amount(sheet(table, who), "one_armed")
    )
    bare = held is None and not busy and (index == FISTS or weapon.natural)
    return hand if bare or index == held else None


def is_second_attack(table: Table, who: str, index: int) -> bool:
    return _second_hand(table, who, index) is not None


def is_off_hand(table: Table, who: str, index: int) -> bool:
    return index == table.world.of(who, Hands).off or _second_hand(table, who, index) == _OFF


def count_attack(table: Table, who: str, index: int) -> None:
    """Spends the action, or the other hand's attack."""
    if is_second_attack(table, who, index):
        table.emit(Did(who, _BOTH))
        return
    table.emit(ActionTaken(who))
    if weapon_of(table, who, index).is_melee and amount(sheet(table, who), "free_off_hand_attack"):
        table.emit(Did(who, _OFF if is_off_hand(table, who, index) else _MAIN))

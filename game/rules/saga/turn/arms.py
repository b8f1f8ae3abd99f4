"""Which weapons a figure holds, their ammunition, and the cost of readying one."""

from game.engine.decisions import Refusal
from game.engine.table import Table
from game.rules.saga.character.gear import UNARMED, SagaWeapon
from game.rules.saga.harm.damage import damage_roll, describe_damage
from game.rules.saga.state import Kit, change, counted, kit, sheet, tell
from game.rules.saga.turn.budget import Cost

FISTS = -1  # the weapon index for bare hands


def weapon_at(table: Table, who: str, index: int) -> SagaWeapon:
    return UNARMED if index == FISTS else sheet(table, who).weapons[index]


def needs_hand(weapon: SagaWeapon) -> bool:
    """Whether the weapon must be drawn. Natural and thrown weapons need not be."""
    return not weapon.natural and weapon.range != "thrown"


def carried(table: Table, who: str) -> list[int]:
    dropped = dict(kit(table, who).dropped)
    return [*(index for index in range(len(sheet(table, who).weapons)) if index not in dropped), FISTS]


def in_hand(table: Table, who: str) -> list[int]:
    hands = kit(table, who)
    return [index for index in (hands.held, hands.off) if index is not None]


def usual_weapon(table: Table, who: str) -> int:
    natural = (index for index in carried(table, who) if weapon_at(table, who, index).natural)
    return next(iter(in_hand(table, who)), next(natural))


def shots_left(table: Table, who: str, index: int) -> int | None:
    weapon = weapon_at(table, who, index)
    load = weapon.shots if weapon.uses is None else weapon.uses
    return None if load is None else load - dict(kit(table, who).fired).get(index, 0)


def set_fired(table: Table, who: str, index: int, shots: int) -> None:
    change(table, who, Kit, fired=tuple(sorted({**dict(kit(table, who).fired), index: shots}.items())))


def carry_refusal(table: Table, who: str, index: int) -> Refusal | None:
    if index not in carried(table, who):
        return Refusal("no_such_weapon", f"{table.name(who)} is not carrying that weapon.")
    return None


def ammunition_refusal(table: Table, who: str, index: int, shots: int = 1) -> Refusal | None:
    left, weapon = shots_left(table, who, index), weapon_at(table, who, index)
    if left is None or left >= shots:
        return None
    if weapon.uses is not None:
        return Refusal("used_up", f"{table.name(who)} has {left or 'none'} left.")
    return Refusal(
        "no_ammunition", f"This takes {counted(shots, 'shot')}, and the weapon holds {left}. Reload it."
    )


def readying(table: Table, who: str, index: int, auto: bool = False) -> Cost:
    """The cost of readying a weapon: a move action to draw it, and a swift one to change its mode."""
    stowed = needs_hand(weapon_at(table, who, index)) and index not in in_hand(table, who)
    return Cost(move=stowed, swift=auto != (index in kit(table, who).on_auto))


def readying_notes(table: Table, who: str, index: int, auto: bool = False) -> tuple[str, ...]:
    cost, mode = readying(table, who, index, auto), "autofire" if auto else "single shots"
    draws = (f"Draws the {weapon_at(table, who, index).name} first: a move action.",)
    return draws * cost.move + (f"Switches to {mode} first: a swift action.",) * cost.swift


def draw(table: Table, who: str, index: int, off: bool = False, verb: str = "draws") -> None:
    """Draws a weapon, putting away in the same action any that is in the way."""
    hands, weapon = kit(table, who), weapon_at(table, who, index)
    other = hands.held if off else hands.off
    if other is not None and (other == index or weapon.two_handed or weapon_at(table, who, other).two_handed):
        other = None
    change(table, who, Kit, held=other if off else index, off=index if off else other)
    tell(table, who, f"{verb} the {weapon.name}{' in the off hand' * off}.")


def switch_mode(table: Table, who: str, index: int) -> None:
    on_auto = set(kit(table, who).on_auto) ^ {index}
    change(table, who, Kit, on_auto=tuple(sorted(on_auto)))
    mode = "autofire" if index in on_auto else "single shots"
    tell(table, who, f"switches the {weapon_at(table, who, index).name} to {mode}.", "quiet")


def ready_and_fire(table: Table, who: str, index: int, shots: int = 1, auto: bool = False) -> None:
    """Readies the weapon and spends its ammunition. The caller pays the actions."""
    cost = readying(table, who, index, auto)
    if cost.move:
        draw(table, who, index)
    if cost.swift:
        switch_mode(table, who, index)
    if shots_left(table, who, index) is not None:
        set_fired(table, who, index, dict(kit(table, who).fired).get(index, 0) + shots)


def ammunition_label(table: Table, who: str, index: int) -> str:
    """The ammunition or count shown after the weapon's name in a menu."""
    weapon, left = weapon_at(table, who, index), shots_left(table, who, index)
    return "" if left is None else f" {left}/{weapon.shots}" if weapon.uses is None else f" ×{left}"


def summary(table: Table, who: str, weapon: SagaWeapon) -> str:
    parts = [
        describe_damage(damage_roll(table, who, weapon)),
        "/".join(map(str, weapon.bands)),
        f"reach {weapon.reach}" * (weapon.is_melee and weapon.reach > 1),
        f"burst {weapon.burst}" * bool(weapon.burst),
        weapon.inflicts.name if weapon.inflicts else "",
    ]
    return ", ".join(filter(None, parts))

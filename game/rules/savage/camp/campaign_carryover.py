"""What a figure takes from one fight to the next: Wounds, Injuries, Fatigue, Power Points and ammunition."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.table import Table
from game.model.components import DEAD, Out
from game.rules.savage.abilities.conditions import Condition, has
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Character
from game.rules.savage.gear.weapons import WeaponLost
from game.rules.savage.harm.fatigue import MOST_FATIGUE
from game.rules.savage.harm.healing import OldWounds, is_felled, wounds_to_heal
from game.rules.savage.harm.injuries import Injury
from game.rules.savage.powers.power_points import full_points, points_left
from game.rules.savage.state import Bennies, Hands, Health, PowerPoints
from game.rules.tactics.active_effects import ActiveEffects, held


def is_dead(table: Table, who: str) -> bool:
    out = table.world.find(who, Out)
    return out is not None and out.reason == DEAD


def _hands(table: Table, who: str, character: Character) -> Hands:
    """It picks up what it dropped and leaves what it found, but what broke stays broken."""
    hands, own = table.world.of(who, Hands), range(len(character.weapons))
    dropped = {e.weapon for e in table.events if isinstance(e, WeaponLost) and e.who == who and not e.broken}
    lost = tuple(index for index in hands.lost if index in own and index not in dropped)
    whole = [n for n in own if n not in lost and hands.used.count(n) != character.weapons[n].uses]
    first = next((n for n in whole if n != character.off_hand), None)
    return Hands(
        weapon=None if first is None or character.weapons[first].natural else first,
        off=character.off_hand if character.off_hand in whole else None,
        used=tuple(index for index in hands.used if index in own),
        fired=tuple(pair for pair in hands.fired if pair[0] in own),
        lost=lost,
    )


def kept(table: Table, who: str, character: Character) -> Iterator[object]:
    """The components that last, but for the character."""
    health, out = table.world.of(who, Health), table.world.find(who, Out)
    asleep = out is not None and out.on_map and bool(health.out_for or health.fatigue > MOST_FATIGUE)
    yield health if asleep else replace(health, out_for=0)
    yield _hands(table, who, character)
    if out and (asleep or is_dead(table, who) or is_felled(table, who)):
        yield Out(out.reason)
    if character.powers:
        yield PowerPoints(min(points_left(table, who), full_points(character)))


def just_after(table: Table, who: str) -> Iterator[object]:
    """What else it has as the fight ends."""
    bleeding = [Condition("bleeding")] * has(table, who, "bleeding")
    yield ActiveEffects((*bleeding, *held(table.world, who, Injury)))
    yield table.world.of(who, Bennies)
    yield table.world.of(who, OldWounds)


def later(table: Table, who: str) -> Iterator[object]:
    yield ActiveEffects(tuple(held(table.world, who, Injury)))
    yield OldWounds(wounds_to_heal(table, who))


class Stock(NamedTuple):
    """A weapon that can run out or has broken, and what one supply would do for it."""

    text: str
    gain: str  # "" if it lacks nothing
    after: Hands


def stocks(table: Table, who: str) -> Iterator[Stock]:
    hands = table.world.of(who, Hands)
    for index, weapon in enumerate(sheet(table, who).weapons):
        if index in hands.lost:
            after = replace(hands, lost=tuple(n for n in hands.lost if n != index))
            yield Stock(f"{weapon.name} broken", "mends it", after)
        elif weapon.uses:
            gone = hands.used.count(index)
            back = min(gone, math.ceil(weapon.uses / 2))
            after = replace(hands, used=(*(n for n in hands.used if n != index), *[index] * (gone - back)))
            yield Stock(
                f"{weapon.name} {weapon.uses - gone}/{weapon.uses}", f"brings {back} more" * bool(back), after
            )
        elif weapon.shots:
            gone = dict(hands.fired).get(index, 0)
            after = replace(hands, fired=tuple(pair for pair in hands.fired if pair[0] != index))
            yield Stock(f"{weapon.name} {weapon.shots - gone}/{weapon.shots}", "loads it" * bool(gone), after)

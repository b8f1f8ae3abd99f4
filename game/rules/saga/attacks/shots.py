"""An attack on one figure, as it would be rolled: who can be reached, and all that modifies it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.rolls import D20, D20Roll, DamageRoll
from game.engine.decisions import Refusal
from game.engine.systems import System, modifiers_for
from game.engine.table import Table
from game.model.record import Value
from game.rules.saga.character import stats
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.harm import track
from game.rules.saga.harm.damage import Share, damage_roll
from game.rules.saga.state import sheet, stance
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.systems.contexts import AtFigure, Defending
from game.rules.tactics.systems.cover import cover_of, view_refusal
from game.rules.tactics.systems.position import foe_refusal
from game.rules.tactics.systems.ranges import band_at, distance
from game.rules.tactics.systems.reach import allies_beside, reach_refusal


class Manner(Value, frozen=True):
    aimed: bool = False
    rapid: bool = False
    mighty: bool = False
    charging: bool = False
    paired: bool = False  # one of two weapons


PLAIN = Manner()


class Line(AtFigure, frozen=True, kw_only=True):
    """An attack's circumstances."""

    weapon: SagaWeapon
    manner: Manner


class Shot(NamedTuple):
    line: Line
    roll: D20Roll
    guard: tuple[Modifier, ...]  # how the target's Reflex differs from that on its sheet
    damage: DamageRoll

    def share(self, face: int) -> Share | None:
        return None if not self.roll.succeeds(face) else "double" if face == D20 else "full"


def own_modifiers(table: Table, who: str, weapon: SagaWeapon) -> tuple[Modifier, ...]:
    return *stats.attack_parts(sheet(table, who), weapon), track.penalty(table, who)


def range_refusal(weapon: SagaWeapon, squares: int) -> Refusal:
    return Refusal(
        "out_of_range",
        f"That is {squares} squares away; this reaches {max(weapon.bands, default=weapon.reach)}.",
    )


class Attackers(System):
    """Adds to an attack the attacker's own bonus, and what follows from the way of making it."""

    contexts = (Line,)

    def modifiers(self, table: Table, line: Line) -> Iterator[Modifier]:
        yield from own_modifiers(table, line.attacker, line.weapon)
        yield Modifier("Rapid Shot", -2 * line.manner.rapid)
        yield Modifier("Charge", 2 * line.manner.charging)
        yield Modifier("Two weapons", -10 * line.manner.paired)


class Targets(System):
    """Adds to an attack what follows from lying prone, and from shooting into melee."""

    contexts = (Line,)

    def modifiers(self, table: Table, line: Line) -> Iterator[Modifier]:
        if line.band is None:
            yield Modifier("Prone", -5 * stance(table, line.attacker).prone)
        elif allies_beside(table, line.attacker, line.target):
            yield Modifier("Into melee", -5)
        if stance(table, line.target).prone:
            yield Modifier("Prone target", 5 if line.band is None else -5)


def against_reflex(
    table: Table, who: str, target: str, modifiers: tuple[Modifier, ...], hidden: float
) -> tuple[D20Roll, tuple[Modifier, ...]]:
    guard = stacked(
        [*track.defense_changes(table, target, "reflex"), *modifiers_for(table, Defending(target, hidden))]
    )
    reflex = stats.defense(sheet(table, target), "reflex") + total(guard)
    return ruled(table, who, D20Roll(modifiers, reflex, naturals=True)), guard


def _line(table: Table, who: str, target: str, weapon: SagaWeapon, manner: Manner) -> Line | Refusal:
    line = Line(who, target, distance(table, who, target), weapon=weapon, manner=manner)
    if weapon.is_melee:
        return reach_refusal(table, who, target, weapon.reach - 1) or line
    if (band := band_at(weapon.bands, line.distance)) is None:
        return range_refusal(weapon, line.distance)
    return view_refusal(table, who, target) or replace(
        line, band=band, sight=cover_of(table, who, target).sight
    )


def line_up(
    table: Table, who: str, target: str, weapon: SagaWeapon, manner: Manner = PLAIN
) -> Shot | Refusal:
    line = foe_refusal(table, who, target) or _line(table, who, target, weapon, manner)
    if isinstance(line, Refusal):
        return line
    hidden = line.sight.hidden if line.sight and not manner.aimed else 0
    roll, guard = against_reflex(table, who, target, stacked(modifiers_for(table, line)), hidden)
    return Shot(line, roll, guard, damage_roll(table, who, weapon, manner.rapid + manner.mighty))

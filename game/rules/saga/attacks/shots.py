"""An attack on one figure, as it would be rolled: who can be reached, and all that modifies it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.rolls import D20, D20Roll, DamageRoll
from game.core.grid.geometry import Base
from game.engine.decisions import Refusal
from game.engine.hooks import Hook
from game.engine.table import Table
from game.model.record import Value
from game.rules.saga.character import stats
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.harm import track
from game.rules.saga.harm.damage import Share, damage_roll
from game.rules.saga.state import sheet, stance
from game.rules.saga.turn.initiative import is_alert
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.systems.cover import Cover, cover_of, light_on
from game.rules.tactics.systems.darkness import dimness, view_refusal
from game.rules.tactics.systems.position import allies_of, base_of, foe_refusal
from game.rules.tactics.systems.ranges import band_at, distance
from game.rules.tactics.systems.reach import adjacent, within_reach

BANDS = (("Point-blank", 0), ("Short range", -2), ("Medium range", -5), ("Long range", -10))
_GOOD_COVER = 0.75


class Manner(Value, frozen=True):
    aimed: bool = False
    rapid: bool = False
    mighty: bool = False
    charging: bool = False
    paired: bool = False  # one of two weapons


PLAIN = Manner()


class Line(NamedTuple):
    """An attack's circumstances, as the modifier hook sees them."""

    who: str
    target: str
    weapon: SagaWeapon
    manner: Manner
    squares: int
    band: int | None = None  # None in melee
    cover: Cover | None = None


class Shot(NamedTuple):
    line: Line
    roll: D20Roll
    guard: tuple[Modifier, ...]  # how the target's Reflex differs from that on its sheet
    damage: DamageRoll

    def share(self, face: int) -> Share | None:
        return None if not self.roll.succeeds(face) else "double" if face == D20 else "full"


def cover_bonus(hidden: float) -> Modifier:
    return Modifier("Improved cover", 10) if hidden > _GOOD_COVER else Modifier("Cover", 5 * (hidden > 0))


def own_modifiers(table: Table, who: str, weapon: SagaWeapon) -> tuple[Modifier, ...]:
    return *stats.attack_parts(sheet(table, who), weapon), track.penalty(table, who)


def range_refusal(weapon: SagaWeapon, squares: int) -> Refusal:
    return Refusal(
        "out_of_range",
        f"That is {squares} squares away; this reaches {max(weapon.bands, default=weapon.reach)}.",
    )


def _side_of(base: Base, target: Base) -> tuple[int, ...]:
    """Where the base is, across and down: −1 wholly before the target, 1 wholly past it, or else 0."""
    pairs = zip(base.cell, target.cell, strict=True)
    return tuple((at >= its + target.footprint) - (at + base.footprint <= its) for at, its in pairs)


def flanks(table: Table, who: str, target: str) -> bool:
    return flanks_from(table, who, base_of(table, who), target)


def flanks_from(table: Table, who: str, base: Base, target: str) -> bool:
    middle = base_of(table, target)
    opposite = tuple(-way for way in _side_of(base, middle))
    beside = (ally for ally in allies_of(table, who) if adjacent(table, ally, target))
    return any(is_alert(table, a) and _side_of(base_of(table, a), middle) == opposite for a in beside)


def _manner(table: Table, line: Line) -> Iterator[Modifier]:
    yield Modifier("Rapid Shot", -2 * line.manner.rapid)
    yield Modifier("Charge", 2 * line.manner.charging)
    yield Modifier("Two weapons", -10 * line.manner.paired)


def _melee(table: Table, line: Line) -> Iterator[Modifier]:
    if line.band is None:
        yield Modifier("Flanking", 2 * flanks(table, line.who, line.target))
        yield Modifier("Prone", -5 * stance(table, line.who).prone)
        yield Modifier("Prone target", 5 * stance(table, line.target).prone)


def _ranged(table: Table, line: Line) -> Iterator[Modifier]:
    if line.band is not None:
        yield Modifier(*BANDS[line.band])
        engaged = any(adjacent(table, ally, line.target) for ally in allies_of(table, line.who))
        yield Modifier("Into melee", -5 * engaged)
        yield Modifier("Prone target", -5 * stance(table, line.target).prone)


ATTACK = Hook[Line](
    lambda table, line: own_modifiers(table, line.who, line.weapon),
    _manner,
    _melee,
    _ranged,
    lambda table, line: dimness(light_on(table, line.target)),
)


def against_reflex(
    table: Table, who: str, target: str, modifiers: tuple[Modifier, ...], hidden: float
) -> tuple[D20Roll, tuple[Modifier, ...]]:
    guard = stacked([*track.defense_changes(table, target, "reflex"), cover_bonus(hidden)])
    reflex = stats.defense(sheet(table, target), "reflex") + total(guard)
    return ruled(table, who, D20Roll(modifiers, reflex, naturals=True)), guard


def _line(table: Table, who: str, target: str, weapon: SagaWeapon, manner: Manner) -> Line | Refusal:
    line = Line(who, target, weapon, manner, distance(table, who, target))
    if weapon.is_melee:
        if within_reach(table, base_of(table, who), base_of(table, target), weapon.reach - 1):
            return line
        if line.squares <= weapon.reach:
            return Refusal("wall_between", "A wall or a closed door is in the way.")
        away = f"{table.name(target)} is {line.squares} squares away"
        return Refusal("out_of_reach", f"{away}; this reaches {weapon.reach}.")
    if (band := band_at(weapon.bands, line.squares)) is None:
        return range_refusal(weapon, line.squares)
    return view_refusal(table, who, target) or line._replace(band=band, cover=cover_of(table, who, target))


def line_up(
    table: Table, who: str, target: str, weapon: SagaWeapon, manner: Manner = PLAIN
) -> Shot | Refusal:
    line = foe_refusal(table, who, target) or _line(table, who, target, weapon, manner)
    if isinstance(line, Refusal):
        return line
    hidden = line.cover.sight.hidden if line.cover and not manner.aimed else 0
    roll, guard = against_reflex(table, who, target, stacked(ATTACK(table, line)), hidden)
    return Shot(line, roll, guard, damage_roll(table, who, weapon, manner.rapid + manner.mighty))

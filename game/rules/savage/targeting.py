"""One attack on one figure: whether it can be made, and every modifier to it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core import odds
from game.core.modifiers import Modifier, stacked, total
from game.core.rolls import RAISE, TraitRoll
from game.engine.decisions import Refusal
from game.engine.hooks import Hook
from game.engine.table import Table
from game.rules.savage.character import Weapon
from game.rules.savage.conditions import has
from game.rules.savage.damage import Blow
from game.rules.savage.edges import amount, effects
from game.rules.savage.illumination import gloom, sight_refusal
from game.rules.savage.stats import in_hand, parry, scale, sheet
from game.rules.savage.traits import trait_roll
from game.rules.savage.weapons import FISTS, is_armed, reach_of, weapon_of
from game.rules.tactics.cover import Cover, cover_of, light_on
from game.rules.tactics.position import allies_of, base_of, in_fight, side_of
from game.rules.tactics.ranges import band_at, distance
from game.rules.tactics.reach import adjacent, within_reach

BANDS = ("short", "medium", "long")
COVER = {"none": 0, "light": -2, "medium": -4, "heavy": -6, "near_total": -8}
_MOST_GANG_UP = 4
_PRONE_COVER_BEYOND = 3


class Shot(NamedTuple):
    """An attack's circumstances, melee or ranged, as the modifier hooks see them."""

    attacker: str
    target: str
    slot: int
    weapon: Weapon
    inches: int
    band: int | None = None  # None in melee
    cover: Cover | None = None  # None against Parry


def range_modifier(band: int) -> Modifier:
    return Modifier(f"{BANDS[band].title()} range", -2 * band, ("range",))


def range_refusal(weapon: Weapon, inches: int) -> Refusal:
    assert weapon.range
    return Refusal("out_of_range", f"{inches}″ is past the weapon's Long range of {weapon.range[-1]}″.")


def line_up(table: Table, who: str, target: str, index: int) -> Shot | Refusal:
    if not in_fight(table, target):
        return Refusal("no_target", "That figure is out of the fight.")
    if side_of(table, target) == side_of(table, who):
        return Refusal("not_a_foe", f"{table.name(target)} is on the same side.")
    weapon = weapon_of(table, who, index)
    shot = Shot(who, target, index, weapon, distance(table, who, target))
    if weapon.template:
        return Refusal("area_weapon", f"{weapon.name} is aimed at a point, not at a figure.")
    if weapon.range is None:
        return _reach_refusal(table, shot) or shot
    band = band_at(weapon.range, shot.inches)
    if band is None:
        return range_refusal(weapon, shot.inches)
    if adjacent(table, who, target):
        if weapon.two_handed:
            return Refusal(
                "two_handed_in_melee", "A two-handed weapon cannot shoot an adjacent foe. Club it instead."
            )
        return shot._replace(band=band)
    if refusal := sight_refusal(light_on(table, target), shot.inches):
        return refusal
    cover = cover_of(table, who, target)
    if not cover.line_of_fire:
        return Refusal("no_line_of_fire", f"There is no line of fire: {table.name(target)} is wholly hidden.")
    return shot._replace(band=band, cover=cover)


def _reach_refusal(table: Table, shot: Shot) -> Refusal | None:
    reach = reach_of(table, shot.attacker, shot.weapon)
    if within_reach(table, base_of(table, shot.attacker), base_of(table, shot.target), reach):
        return None
    if shot.inches <= 1 + reach:
        return Refusal("wall_between", "A wall or a closed door is in the way.")
    return Refusal(
        "out_of_reach", f"{table.name(shot.target)} is {shot.inches}″ away; this reaches {1 + reach}″."
    )


def _range(table: Table, shot: Shot) -> Iterator[Modifier]:
    if shot.band is not None:
        yield range_modifier(shot.band)


def _cover(table: Table, shot: Shot) -> Iterator[Modifier]:
    if shot.cover is None:
        return
    target, level = sheet(table, shot.target), shot.cover.level
    yield Modifier(f"{level.replace('_', '-').title()} Cover", COVER[level], ("cover", "obstacle"), "cover")
    if has(table, shot.target, "prone") and shot.inches > _PRONE_COVER_BEYOND:
        yield Modifier("Prone target", COVER["medium"], ("cover",), "cover")
    held = in_hand(table, shot.target)
    if target.shield and not (held and held.two_handed):
        yield Modifier(target.shield.name, -target.shield.cover, ("cover",), "cover")


def _target(table: Table, shot: Shot) -> Iterator[Modifier]:
    target = sheet(table, shot.target)
    yield from gloom(light_on(table, shot.target))
    yield Modifier("Scale", scale(target) - scale(sheet(table, shot.attacker)), ("scale",))
    if has(table, shot.target, "vulnerable"):
        yield Modifier("Vulnerable target", 2)
    yield from effects(target, "attacked", ("ranged",) if shot.cover else ("melee",))


def _melee(table: Table, shot: Shot) -> Iterator[Modifier]:
    if not shot.weapon.is_melee:
        return
    yield Modifier("Gang Up", gang_up(table, shot.attacker, shot.target))
    if shot.slot != FISTS and not is_armed(table, shot.target):
        yield Modifier("Unarmed Defender", 2)
    if shot.weapon.improvised:
        yield Modifier("Improvised weapon", -2)


def gang_up(table: Table, attacker: str, target: str) -> int:
    def beside_target(friends_of: str) -> int:
        friends = allies_of(table, friends_of)
        return sum(
            adjacent(table, friend, target) and not has(table, friend, "stunned") for friend in friends
        )

    if not (pressing := min(beside_target(attacker), _MOST_GANG_UP)):
        return 0
    return max(0, pressing - beside_target(target) + amount(sheet(table, target), "gang_up"))


ATTACK = Hook[Shot](_range, _cover, _target, _melee)


class Plan(NamedTuple):
    """What is rolled, and what the odds are read from."""

    shot: Shot
    roll: TraitRoll
    obstacle: int  # a miss by no more than this goes through the cover

    @property
    def cover_armor(self) -> int:
        return self.shot.cover.sight.armor if self.shot.cover else 0

    def blows(self) -> list[tuple[float, Blow]]:
        """The chances of a plain hit, a raise, and a shot through cover."""
        who = (self.shot.attacker, self.shot.target, self.shot.slot)
        through, hit, with_raise = (
            odds.trait_at_least(self.roll, self.roll.target + margin) for margin in (-self.obstacle, 0, RAISE)
        )
        return [
            (hit - with_raise, Blow(*who)),
            (with_raise, Blow(*who, with_raise=True)),
            (through - hit, Blow(*who, cover_armor=self.cover_armor)),
        ]


def plan_attack(table: Table, shot: Shot, *tags: str) -> Plan:
    modifiers = ATTACK(table, shot)
    target = 4 if shot.cover else parry(table, shot.target)
    roll = trait_roll(
        table, shot.attacker, shot.weapon.skill, "attack", *tags, extra=modifiers, target=target
    )
    in_the_open = stacked(modifier for modifier in modifiers if "obstacle" not in modifier.tags)
    return Plan(shot, roll, total(in_the_open) - total(stacked(modifiers)))

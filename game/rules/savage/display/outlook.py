"""A figure's ranges, Pace and eyesight, for the overlays."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.areas.templates import LENGTH
from game.core.dice.modifiers import total
from game.core.terrain import LIGHTS, Light
from game.engine.contracts.outlook import Arm, Band, Eyes, Outlook
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.attacks.targeting import BANDS, EXTREME, limits
from game.rules.savage.board import COVER
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.stats import pace
from game.rules.savage.gear.ammunition import ammunition_refusal
from game.rules.savage.gear.weapons import CLUB, current_weapon, reach_of, usable, weapon_of
from game.rules.savage.manoeuvres.simple import STANDING_UP
from game.rules.savage.movement.pace import longest_run
from game.rules.savage.powers.casting_plans import Boosts, cost_of, weapon_for
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.power_points import points_left
from game.rules.tactics.systems.cover import light_penalty, sight_limit
from game.rules.tactics.systems.movement import walker
from game.rules.tactics.systems.position import mount_of, rider_of
from game.rules.tactics.systems.ranges import range_penalty


def outlook(table: Table, who: str) -> Outlook:
    """It is taken to recover from being Shaken or Stunned, and to stand up, but not to break free."""
    carrier = mount_of(table, who) or who
    held = any(has(table, one, bond) for one in (who, carrier) for bond in ("bound", "entangled"))
    walk = pace(table, who) - STANDING_UP * has(table, carrier, "prone")
    stays = held or rider_of(table, who) or not pace(table, who)
    return Outlook(
        tuple(_arms(table, who)),
        replace(walker(table, who), crawling=False),
        0 if stays else max(0, walk),
        0 if stays else max(0, walk + longest_run(table, who)),
        {light: _eyes(table, who, light) for light in LIGHTS},
        {level: _penalty(value) for level, value in COVER.items()},
    )


def _penalty(value: int) -> str:
    return f"−{-value}" if value else ""


def _eyes(table: Table, who: str, light: Light) -> Eyes:
    return Eyes(_penalty(total(light_penalty(table, who, light))), sight_limit(table, who, light))


def _arms(table: Table, who: str) -> Iterator[Arm]:
    held = current_weapon(table, who)
    for index in sorted(usable(table, who), key=lambda index: index != held):
        if index != CLUB:
            weapon = weapon_of(table, who, index)
            ready = weapon.reload == 0 or not ammunition_refusal(table, who, index)
            yield Arm(weapon.name, _bands(table, who, weapon), reach_of(table, who, weapon), ready)
    for power in sheet(table, who).powers:
        if form_of(power).attack:
            bands = _bands(table, who, weapon_for(table, who, power, Boosts()))[:1]
            ready = points_left(table, who) >= cost_of(power, Boosts())
            yield Arm(power.name, (bands[0]._replace(label="In range"),), ready=ready)


def _bands(table: Table, who: str, weapon: Weapon) -> tuple[Band, ...]:
    if weapon.template in LENGTH:
        return (Band(weapon.template.title(), round(LENGTH[weapon.template])),)
    return tuple(
        Band(
            BANDS[band].title() + ", after Aiming" * (band == EXTREME),
            inches,
            _penalty(range_penalty(table, band, weapon.scope).value),
            band < EXTREME,
        )
        for band, inches in enumerate(limits(weapon, aimed=True) if weapon.range else ())
    )

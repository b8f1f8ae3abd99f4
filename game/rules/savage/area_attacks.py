"""Area attacks: one roll at a point, deviation on a miss, then Evasion and damage for each figure caught."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core import odds
from game.core.deviation import Deviation
from game.core.geometry import Point, cell_at
from game.core.modifiers import Modifier
from game.core.rolls import TraitRoll
from game.core.sight import look
from game.core.templates import LENGTH, Template, lay
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Said, Tone
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.attacks import begin_attack, side_effects, summary, weapon_offer
from game.rules.savage.conditions import lift
from game.rules.savage.damage import Blow
from game.rules.savage.illumination import gloom, sight_refusal
from game.rules.savage.rolling import RollTrait, last_roll, trait_chances
from game.rules.savage.targeting import BANDS, COVER, range_modifier, range_refusal
from game.rules.savage.traits import ACTION, describe, trait_roll
from game.rules.savage.turn import action_refusal
from game.rules.savage.weapons import arsenal, weapon_of, weapon_refusal
from game.rules.savage.wounds import land
from game.rules.tactics import areas
from game.rules.tactics.cover import Cover
from game.rules.tactics.position import base_of, in_fight, side_of
from game.rules.tactics.ranges import band_at, distance_to


class Throw(NamedTuple):
    """An area attack as it would be rolled."""

    template: Template
    roll: TraitRoll
    miss: Deviation | None  # None: a miss does nothing
    inches: int
    band: int | None

    @property
    def on_target(self) -> float:
        return odds.trait_at_least(self.roll, self.roll.target)


def plan_throw(table: Table, who: str, index: int, point: Point) -> Throw | Refusal:
    weapon, options = weapon_of(table, who, index), table.options
    if weapon.template is None:
        return Refusal("no_template", f"{weapon.name} has no template.")
    if refusal := areas.aim_refusal(table, who, point):
        return refusal
    template = lay(table.board, weapon.template, base_of(table, who), point)
    inches = distance_to(table, who, point)
    band, miss = None, Deviation() if options.cone_miss == "deviate" else None
    if not template.is_blast and math.dist(template.origin, point) > LENGTH[template.shape]:
        point = template.tip
    x, y = cell_at(point)
    light = table.board.light_at((min(x, table.board.size[0] - 1), min(y, table.board.size[1] - 1)))
    modifiers = list(gloom(light))
    if template.is_blast and weapon.range:
        if (band := band_at(weapon.range, inches)) is None:
            return range_refusal(weapon, inches)
        if refusal := sight_refusal(light, inches):
            return refusal
        modifiers.insert(0, range_modifier(band))
        miss = Deviation(
            1 if weapon.is_thrown else 2, band + 1, inches / 2 if options.deviation_cap else None
        )
    return Throw(
        template, trait_roll(table, who, weapon.skill, "attack", ACTION, extra=modifiers), miss, inches, band
    )


class AreaAttack(Action, frozen=True):
    weapon: int
    point: Point

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arsenal(table, who):
            if weapon_of(table, who, index).template:
                yield replace(
                    weapon_offer(table, who, index), at_point=partial(cls.towards, table, who, index)
                )

    @classmethod
    def towards(cls, table: Table, who: str, index: int, point: Point) -> "AreaAttack":
        """A Cone or Stream needs only a direction, so its aim point is drawn back from any wall."""
        if weapon_of(table, who, index).template in LENGTH:
            point = table.board.carry(base_of(table, who).centre, point)
        return cls(index, point)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := action_refusal(table, who) or weapon_refusal(table, who, self.weapon):
            return refusal
        throw = plan_throw(table, who, self.weapon, self.point)
        return throw if isinstance(throw, Refusal) else None

    def plan(self, table: Table, who: str) -> Throw:
        throw = plan_throw(table, who, self.weapon, self.point)
        assert isinstance(throw, Throw)
        return throw

    def preview(self, table: Table, who: str) -> Preview:
        throw, weapon = self.plan(table, who), weapon_of(table, who, self.weapon)
        caught = areas.caught_by(table, who, throw.template)
        rows: list[tuple[str, str, Tone]] = [("Effect", summary(weapon).split(",")[0], "plain")]
        if miss := throw.miss:
            times = f" × {miss.multiplier}" if miss.multiplier > 1 else ""
            cap = f", at most {miss.cap:g}″" if miss.cap is not None else ""
            rows.append(("A miss deviates", f"{miss.dice}d6″{times}{cap}", "plain"))
        if weapon.evadable:
            rows.append(("Evasion", "Agility −2", "plain"))
        friends = [table.name(other) for other in caught if side_of(table, other) == side_of(table, who)]
        friendly_fire = (f"Friendly fire: {', '.join(friends)}.",) if friends else ()
        band = "" if throw.band is None else f"{throw.inches}″ · {BANDS[throw.band].title()} range · "
        return Preview(
            weapon.name,
            band + throw.template.name,
            throw.roll.modifiers,
            describe(weapon.skill, throw.roll),
            trait_chances(throw.roll, "On target"),
            rows=tuple(rows),
            warnings=friendly_fire + side_effects(table, who, self.weapon),
            template=throw.template,
            caught=caught,
            risk=areas.risks(table, who, throw.template, throw.on_target, throw.miss),
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        throw, weapon = self.plan(table, who), weapon_of(table, who, self.weapon)
        begin_attack(table, who, self.weapon)
        table.emit(areas.TemplatePlaced(who, weapon.name, throw.template))
        return RollTrait(who, weapon.skill.title(), throw.roll), ResolveArea(
            who, self.weapon, throw.template, throw.miss
        )


class ResolveArea(Step, frozen=True):
    who: str
    weapon: int
    template: Template
    miss: Deviation | None

    def run(self, table: Table) -> Sequence[Step]:
        result, template = last_roll(table), self.template
        if not result.success:
            if self.miss is None:
                table.emit(areas.TemplateFizzled(template))
                return ()
            template = areas.roll_deviation(table, self.who, template, self.miss)
        caught = areas.caught_by(table, self.who, template)
        table.emit(areas.TemplateLanded(template, caught))
        blows = (
            Blow(self.who, target, self.weapon, result.raises > 0, self._shelter(table, template, target))
            for target in caught
        )
        return [CatchInArea(blow) for blow in blows]

    def _shelter(self, table: Table, template: Template, target: str) -> int:
        """Medium or better cover from the blast adds its armour."""
        own = None if template.is_blast else base_of(table, self.who)
        cover = Cover(look(table.board, template.origin, base_of(table, target), own))
        return cover.sight.armor if COVER[cover.level] <= COVER["medium"] else 0


class CatchInArea(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        blow = self.blow
        if not in_fight(table, blow.target):
            return ()
        lift(table, blow.target, "unaware")
        if blow.cover_armor:
            table.emit(Said(f"Cover gives {table.name(blow.target)} {blow.cover_armor} armour.", "quiet"))
        if not weapon_of(table, blow.attacker, blow.weapon).evadable:
            return land(table, blow)
        roll = trait_roll(table, blow.target, "agility", "evasion", extra=[Modifier("Evasion", -2)])
        return RollTrait(blow.target, "Evasion", roll), ResolveEvasion(blow)


class ResolveEvasion(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        if not last_roll(table).success:
            return land(table, self.blow)
        table.emit(Said(f"{table.name(self.blow.target)} evades.", "good", self.blow.target, "Evaded"))
        return ()

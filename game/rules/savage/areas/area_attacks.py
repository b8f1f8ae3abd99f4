"""Area attacks: one roll at a point, deviation on a miss, then Evasion and damage for each figure caught."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.areas.deviation import Deviation
from game.core.areas.scatter import scatter
from game.core.areas.templates import LENGTH, Shape, Template, lay
from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import RAISE, TraitRoll
from game.core.grid.geometry import Point
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Said, Tone
from game.engine.previews import FRIENDLY_FIRE, Preview
from game.engine.steps import Step
from game.engine.systems import modifiers_for
from game.engine.table import Table
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.areas.area_odds import area_blow, area_odds_of, evasion_bar, evasion_roll, shelter
from game.rules.savage.attacks.attack import attack_refusal, begin_attack, side_effects, weapon_offer
from game.rules.savage.attacks.attack_modifiers import handling
from game.rules.savage.attacks.attack_previews import summary
from game.rules.savage.attacks.hitting import CheckBreakage
from game.rules.savage.attacks.illumination import sight_tags
from game.rules.savage.attacks.plans import weapon_tags
from game.rules.savage.attacks.targeting import BANDS, EXTREME, aimed_at, limits, range_refusal
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.traits import ACTION, NO_BONUS, describe, trait_roll
from game.rules.savage.gear.weapons import arsenal, weapon_of
from game.rules.savage.harm.breaking import batter_under
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.fallen import strike_fallen
from game.rules.savage.harm.wounds import land
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.systems import templates
from game.rules.tactics.systems.contexts import AtPoint
from game.rules.tactics.systems.cover import light_at, sight_refusal
from game.rules.tactics.systems.position import base_of, fighters, in_fight, is_down, side_of
from game.rules.tactics.systems.ranges import band_at, distance_to

_ROUNDING = 1e-12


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


def plan_throw(
    table: Table,
    who: str,
    weapon: Weapon,
    slot: int | None,
    point: Point,
    extra: Iterable[Modifier] = (),
    aimed: bool = False,
) -> Throw | Refusal:
    """`aimed` supposes the turn of Aim that Extreme range needs."""
    if weapon.template is None:
        return Refusal("no_template", f"{weapon.name} has no template.")
    if refusal := templates.aim_refusal(table, who, point):
        return refusal
    template = lay(table.board, weapon.template, base_of(table, who), point)
    inches = distance_to(table, who, point)
    band, miss = None, templates.cone_deviation(table)
    if not template.is_blast and math.dist(template.origin, point) > LENGTH[template.shape]:
        point = template.tip
    light = light_at(table, point)
    tags = (ACTION, *weapon_tags(weapon), *(sight_tags(inches) if template.is_blast else ()))
    if template.is_blast and weapon.range:
        foe = aimed_at(table, who)
        if (band := band_at(limits(weapon, aimed or foe is not None), inches)) is None:
            return range_refusal(weapon, inches)
        if band == EXTREME and not aimed and foe not in templates.caught_by(table, who, template):
            return Refusal("needs_aim", "At Extreme range the Blast must cover the foe that was Aimed at.")
        if refusal := sight_refusal(table, who, light, inches):
            return refusal
        tags += (NO_BONUS,) * (band == EXTREME)
        miss = templates.blast_deviation(table, weapon.is_thrown, band, inches)
    board = modifiers_for(table, AtPoint(who, template, light, band, weapon.scope))
    modifiers = [*board, *handling(table, who, weapon, slot), *extra]
    return Throw(template, trait_roll(table, who, weapon.skill, *tags, extra=modifiers), miss, inches, band)


def preview_throw(
    table: Table, who: str, weapon: Weapon, throw: Throw, lands: float = 1.0, side: str | None = None
) -> Preview:
    """`lands` is the chance that the template comes down anywhere at all; `side` is whom to spare."""
    side = side_of(table, who) if side is None else side
    if not throw.template.is_blast:  # a Critical Failure never swings a Cone or Stream aside
        lands = min(lands, 1 - odds.critical_failure(throw.roll))
    on_target = min(lands, throw.on_target)
    # A power with no penalties hits whenever it activates, and so never deviates.
    source, miss = templates.source_of(table, who), throw.miss if lands > on_target + _ROUNDING else None
    spread = scatter(table.board, source, throw.template, on_target, miss, lands - on_target)
    raised = odds.trait_at_least(throw.roll, throw.roll.target + RAISE)
    area_odds = area_odds_of(table, who, weapon, spread, min(on_target, raised), side)
    caught = tuple(other for other, landings in area_odds.landings.items() if 0 in landings)
    rows: list[tuple[str, str, Tone]] = [("Effect", summary(weapon).split(",")[0], "plain")]
    if miss:
        times = f" × {miss.multiplier}" if miss.multiplier > 1 else ""
        cap = f", at most {miss.cap:g}″" if miss.cap is not None else ""
        rows.append(("A miss deviates", f"{miss.dice}d6″{times}{cap}", "plain"))
    else:
        rows.append(("A miss", "fizzles", "plain"))
    if weapon.evadable:
        rows.append(("Evasion", "Agility −2", "plain"))
        bars = ((table.name(other), evasion_bar(table, other)) for other in caught)
        rows += [(name, f"{bar}: cannot Evade", "plain") for name, bar in bars if bar]
    friends = [table.name(other) for other in caught if side_of(table, other) == side]
    band = "" if throw.band is None else f"{throw.inches}″ · {BANDS[throw.band].title()} range · "
    return Preview(
        weapon.name,
        band + throw.template.name,
        throw.roll.modifiers,
        describe(weapon.skill, throw.roll),
        trait_chances(throw.roll, "On target"),
        rows=tuple(rows),
        warnings=(f"{FRIENDLY_FIRE}: {', '.join(friends)}.",) if friends else (),
        template=throw.template,
        caught=caught,
        risk=dict.fromkeys(fighters(table), 0.0)
        | {other: target.caught for other, target in area_odds.targets.items()},
        area_odds=area_odds,
    )


def towards(table: Table, who: str, shape: Shape | None, point: Point) -> Point:
    """A Cone or Stream needs only a direction, so its aim point is drawn back from any wall."""
    return table.board.carry(base_of(table, who).centre, point) if shape in LENGTH else point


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
        return cls(index, towards(table, who, weapon_of(table, who, index).template, point))

    def _throw(self, table: Table, who: str) -> Throw | Refusal:
        return plan_throw(table, who, weapon_of(table, who, self.weapon), self.weapon, self.point)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        throw = attack_refusal(table, who, self.weapon) or self._throw(table, who)
        return throw if isinstance(throw, Refusal) else None

    def plan(self, table: Table, who: str) -> Throw:
        throw = self._throw(table, who)
        assert isinstance(throw, Throw)
        return throw

    def preview(self, table: Table, who: str) -> Preview:
        preview = preview_throw(table, who, weapon_of(table, who, self.weapon), self.plan(table, who))
        return replace(preview, warnings=preview.warnings + side_effects(table, who, self.weapon))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        throw, weapon = self.plan(table, who), weapon_of(table, who, self.weapon)
        begin_attack(table, who, self.weapon)
        lift(table, who, "hidden")
        table.emit(templates.TemplatePlaced(who, weapon.name, throw.template, weapon.damage_type))
        return (
            RollTrait(who, weapon.skill.title(), throw.roll),
            CheckBreakage(who, weapon, self.weapon),
            ResolveArea(who, weapon, throw.template, throw.miss),
        )


class ResolveArea(Step, frozen=True):
    who: str
    weapon: Weapon
    template: Template
    miss: Deviation | None

    def run(self, table: Table) -> Sequence[Step]:
        result, template = last_roll(table), self.template
        if not result.success:
            if self.miss is None or (result.critical and not template.is_blast):
                table.emit(templates.TemplateFizzled(template))
                return ()
            template = templates.roll_deviation(table, self.who, template, self.miss)
        caught = templates.caught_by(table, self.who, template, down_too=not self.weapon.stun)
        table.emit(templates.TemplateLanded(template, caught))
        incidental = any(in_fight(table, target) for target in caught)
        return batter_under(table, self.who, self.weapon, template, incidental) + [
            CatchInArea(area_blow(self.who, target, self.weapon, result.raises > 0, armor))
            for target in caught
            for armor in [shelter(table, self.who, template, target)]
        ]


class CatchInArea(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        blow = self.blow
        down = is_down(table, blow.target) and not blow.weapon.stun
        if not (down or in_fight(table, blow.target)):
            return ()
        lift(table, blow.target, "unaware")
        if blow.cover_armor:
            table.emit(Said(f"Cover gives {table.name(blow.target)} {blow.cover_armor} armour.", "quiet"))
        if down:
            return strike_fallen(table, blow)
        if not blow.weapon.evadable:
            return land(table, blow)
        if bar := evasion_bar(table, blow.target):
            table.emit(Said(f"{table.name(blow.target)} is {bar}, and cannot Evade.", about=blow.target))
            return land(table, blow)
        return RollTrait(blow.target, "Evasion", evasion_roll(table, blow.target)), ResolveEvasion(blow)


class ResolveEvasion(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        if not last_roll(table).success:
            return land(table, self.blow)
        table.emit(Said(f"{table.name(self.blow.target)} evades.", "good", self.blow.target, "Evaded"))
        return ()

"""Grenades and autofire: one roll against the Reflex of everyone in the area."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.areas.scatter import scatter
from game.core.areas.templates import Template
from game.core.dice import odds
from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.notation import signed
from game.core.dice.rolls import D20Roll
from game.core.grid.geometry import Point
from game.core.sight.sight_lines import look
from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.previews import FRIENDLY_FIRE, AreaOdds, Chance, Preview, TargetOdds
from game.engine.steps import Step
from game.engine.systems import modifiers_for
from game.engine.table import Table
from game.rules.saga.attacks.attack import rings_of
from game.rules.saga.attacks.shots import against_reflex, own_modifiers, range_refusal
from game.rules.saga.attacks.striking import reflex_met, ways_of
from game.rules.saga.character.gear import AUTOFIRE_SHOTS, SagaWeapon
from game.rules.saga.harm.damage import (
    RollHarm,
    Share,
    damage_roll,
    describe_damage,
    durability_of,
    harm_odds,
)
from game.rules.saga.harm.unconscious import can_be_harmed
from game.rules.saga.state import counted, tell
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import STANDARD, Cost, SagaAction, cost_refusal, pay
from game.rules.saga.turn.checks import roll_d20
from game.rules.saga.turn.initiative import alert
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.systems import templates
from game.rules.tactics.systems.contexts import AtPoint
from game.rules.tactics.systems.cover import cover_of, light_at, sight_refusal
from game.rules.tactics.systems.position import base_of, fighters, in_fight, side_of
from game.rules.tactics.systems.ranges import band_at, distance_to, range_penalty

_WILD = 10  # a miss with a total under this does nothing
_HEADINGS = ("Hurt", "Step", "Out")


class Mark(NamedTuple):
    """One figure in the area."""

    who: str
    roll: D20Roll
    guard: tuple[Modifier, ...]
    covered: bool

    def share(self, face: int) -> Share | None:
        if self.roll.succeeds(face):
            return "full"
        return None if self.covered or self.roll.total(face) < _WILD else "half"


def corner(point: Point) -> Point:
    return float(math.floor(point[0] + 0.5)), float(math.floor(point[1] + 0.5))


def template_for(weapon: SagaWeapon, point: Point) -> Template:
    if weapon.burst:
        return Template("medium", corner(point), radius=float(weapon.burst))
    return Template("small", corner(point), square=True)


class Volley(Step, frozen=True):
    """An area attack as it would be rolled, and the step that rolls it."""

    who: str
    weapon: SagaWeapon
    template: Template
    modifiers: tuple[Modifier, ...]

    def marks(self, table: Table) -> list[Mark]:
        """The figures in the area. Cover is measured from a burst's centre, or from the shooter."""
        marks = []
        for target in templates.caught_by(table, self.who, self.template, down_too=True):
            if not can_be_harmed(table, target):
                continue
            if not self.template.square:
                hidden = look(table.board, self.template.origin, base_of(table, target)).hidden
            elif target != self.who and (cover := cover_of(table, self.who, target)).line_of_fire:
                hidden = cover.sight.hidden
            else:
                continue
            marks.append(
                Mark(target, *against_reflex(table, self.who, target, self.modifiers, hidden), hidden > 0)
            )
        return marks

    def _roll(self, table: Table) -> D20Roll:
        return D20Roll(ruled(table, self.who, D20Roll(self.modifiers, _WILD)).modifiers, _WILD)

    def preview(self, table: Table, side: str, subtitle: str, warnings: tuple[str, ...] = ()) -> Preview:
        """The attack's odds. Figures of `side` count as friendly fire."""
        marks, damage, roll = self.marks(table), damage_roll(table, self.who, self.weapon), self._roll(table)
        targets = {}
        for mark in marks:
            harm = harm_odds(durability_of(table, mark.who), damage, ways_of(mark.share))
            friend = side_of(table, mark.who) == side
            targets[mark.who] = (
                TargetOdds(1.0, harm.hurt, harm.stepped, harm.dropped, friend)
                if in_fight(table, mark.who)
                else TargetOdds(1.0, out=harm.kills, friend=friend, down=True)
            )
        friends = ", ".join(table.name(who) for who, target in targets.items() if target.friend)
        spread = scatter(table.board, None, self.template, 1.0, None, 0.0)
        hits = (Chance(f"Hits {table.name(it.who)}", odds.d20_success(it.roll), "good") for it in marks)
        return Preview(
            self.weapon.name,
            f"{subtitle} · {self.template.name}",
            roll.modifiers,
            f"d20{signed(total(roll.modifiers))} against each Reflex",
            tuple(hits),
            rows=(
                ("Damage", describe_damage(damage), "plain"),
                ("A miss", "half; none in cover or under 10", "plain"),
            ),
            warnings=(f"{FRIENDLY_FIRE}: {friends}.",) * bool(friends) + warnings,
            template=self.template,
            caught=tuple(targets),
            risk={who: float(who in targets) for who in (*fighters(table), *targets)},
            area_odds=AreaOdds(spread, targets, dict.fromkeys(targets, (0,)), _HEADINGS),
        )

    def run(self, table: Table) -> Sequence[Step]:
        who, weapon, roll, marks = self.who, self.weapon, self._roll(table), self.marks(table)
        table.emit(templates.TemplatePlaced(who, weapon.name, self.template, weapon.damage_type))
        face = roll_d20(table, who, "area attack", roll)
        table.emit(templates.TemplateLanded(self.template, tuple(mark.who for mark in marks)))
        shares = []
        for mark in marks:
            share, spared = mark.share(face), "in cover" if mark.covered else f"by a total under {_WILD}"
            outcome = {"full": "is hit", "half": "is missed, for half damage"}.get(share or "")
            outcome = outcome or f"is missed {spared}, and unharmed"
            tell(table, mark.who, f"{outcome}: {reflex_met(mark.roll, mark.guard)}.", "quiet")
            alert(table, mark.who)
            shares += [(mark.who, share)] if share else []
        damage = damage_roll(table, who, weapon)
        return (RollHarm(who, damage, tuple(shares), weapon.inflicts),) if shares else ()


def plan_volley(
    table: Table, who: str, weapon: SagaWeapon, template: Template
) -> tuple[Volley, str] | Refusal:
    """The area attack with a few words on its range, or why it cannot be made."""
    if refusal := templates.aim_refusal(table, who, template.origin):
        return refusal
    squares, light = distance_to(table, who, template.origin), light_at(table, template.origin)
    if (band := band_at(weapon.bands or (weapon.reach,), squares)) is None:
        return range_refusal(weapon, squares)
    if refusal := sight_refusal(table, who, light, squares):
        return refusal
    modifiers = [
        *own_modifiers(table, who, weapon),
        *modifiers_for(table, AtPoint(who, template, light, band)),
    ]
    volley = Volley(who, weapon, template, stacked(modifiers))
    return volley, f"{counted(squares, 'square')} · {range_penalty(table, band).source}"


class AreaAttack(SagaAction, frozen=True):
    """A burst or autofire attack at the grid corner nearest the point."""

    weapon: int
    point: Point

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arms.carried(table, who):
            weapon = arms.weapon_at(table, who, index)
            if weapon.burst or weapon.autofire:
                sprays = (
                    f"{describe_damage(damage_roll(table, who, weapon))}, 2×2 at −5, {AUTOFIRE_SHOTS} shots"
                )
                yield Offer(
                    "attack",
                    weapon.name + arms.ammunition_label(table, who, index)
                    if weapon.burst
                    else f"Autofire: {weapon.name}",
                    arms.summary(table, who, weapon) if weapon.burst else sprays,
                    cls(index, (0, 0))._unready(table, who),
                    chosen=bool(weapon.burst) and index == arms.usual_weapon(table, who),
                    at_point=partial(cls.at, index),
                    rings=rings_of(table, weapon),
                )

    @classmethod
    def at(cls, index: int, point: Point) -> "AreaAttack":
        return cls(index, corner(point))

    def _auto(self, table: Table, who: str) -> bool:
        return not arms.weapon_at(table, who, self.weapon).burst

    def _shots(self, table: Table, who: str) -> int:
        return AUTOFIRE_SHOTS if self._auto(table, who) else 1

    def _cost(self, table: Table, who: str) -> Cost:
        return STANDARD.plus(arms.readying(table, who, self.weapon, self._auto(table, who)))

    def _unready(self, table: Table, who: str) -> Refusal | None:
        if refusal := arms.carry_refusal(table, who, self.weapon):
            return refusal
        if not ((weapon := arms.weapon_at(table, who, self.weapon)).burst or weapon.autofire):
            return Refusal("no_area", f"{weapon.name} has no area attack.")
        empty = arms.ammunition_refusal(table, who, self.weapon, self._shots(table, who))
        return empty or cost_refusal(table, who, self._cost(table, who))

    def _plan(self, table: Table, who: str) -> tuple[Volley, str] | Refusal:
        weapon = arms.weapon_at(table, who, self.weapon)
        return plan_volley(table, who, weapon, template_for(weapon, self.point))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        plan = self._unready(table, who) or self._plan(table, who)
        return plan if isinstance(plan, Refusal) else None

    def preview(self, table: Table, who: str) -> Preview:
        plan = self._plan(table, who)
        assert not isinstance(plan, Refusal)
        notes = arms.readying_notes(table, who, self.weapon, self._auto(table, who))
        return plan[0].preview(table, side_of(table, who), plan[1], notes)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        plan = self._plan(table, who)
        assert not isinstance(plan, Refusal)
        pay(table, who, self._cost(table, who))
        arms.ready_and_fire(table, who, self.weapon, self._shots(table, who), self._auto(table, who))
        return (plan[0],)

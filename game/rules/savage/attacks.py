"""Attacking a figure, in melee or at range."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.core.sight import Sight
from game.engine.actions import Action, Offer, Ring
from game.engine.decisions import Refusal
from game.engine.events import Said, Tone
from game.engine.previews import Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.character import Weapon
from game.rules.savage.conditions import impose_briefly, lift
from game.rules.savage.damage import Blow, damage_roll, describe_damage
from game.rules.savage.rolling import RollTrait, last_roll, trait_chances
from game.rules.savage.targeting import BANDS, Plan, Shot, line_up, plan_attack
from game.rules.savage.traits import ACTION, describe
from game.rules.savage.turn import ActionTaken, action_refusal
from game.rules.savage.weapons import (
    arsenal,
    current_weapon,
    reach_of,
    readies_for,
    uses_left,
    weapon_of,
    weapon_refusal,
    wield,
)
from game.rules.savage.wounds import blow_outcomes, land
from game.rules.tactics.position import base_of
from game.rules.tactics.reach import Attacked, adjacent_foes, cells_in_reach


def summary(weapon: Weapon) -> str:
    parts = [
        "Stuns" if weapon.stun else str(weapon.damage),
        "/".join(map(str, weapon.range or ())),
        f"AP {weapon.ap}" * bool(weapon.ap),
        f"Reach {weapon.reach}" * bool(weapon.reach),
        (weapon.template or "").title() + " Blast" * (weapon.template in ("small", "medium", "large")),
    ]
    return ", ".join(part for part in parts if part)


def weapon_offer(table: Table, who: str, index: int) -> Offer:
    """A weapon's entry in the Attack menu, still to be given its way of aiming."""
    weapon, left = weapon_of(table, who, index), uses_left(table, who, index)
    bands = zip(BANDS, weapon.range, strict=True) if weapon.range else ()
    base, reach = base_of(table, who), reach_of(table, who, weapon)
    return Offer(
        "attack",
        weapon.name if left is None else f"{weapon.name} ×{left}",
        summary(weapon),
        action_refusal(table, who) or weapon_refusal(table, who, index),
        chosen=index == current_weapon(table, who),
        rings=tuple(Ring(band.title(), inches) for band, inches in bands),
        reach=partial(cells_in_reach, table, base, reach) if weapon.is_melee else None,
    )


def exposes(table: Table, who: str, weapon: Weapon, target: str | None = None) -> bool:
    """Shooting past a foe in melee makes the shooter Vulnerable."""
    foes = [] if weapon.is_melee else adjacent_foes(table, who)
    return bool(foes) and target not in foes


def side_effects(table: Table, who: str, index: int, target: str | None = None) -> tuple[str, ...]:
    weapon = weapon_of(table, who, index)
    exposed = [f"Shooting while in melee makes {table.name(who)} Vulnerable."] * exposes(
        table, who, weapon, target
    )
    return (*exposed, *["Readies this weapon first, for free."] * bool(readies_for(table, who, index)))


def begin_attack(table: Table, who: str, index: int, target: str | None = None) -> None:
    table.emit(ActionTaken(who))
    wield(table, who, index)
    if exposes(table, who, weapon_of(table, who, index), target):
        impose_briefly(table, who, "vulnerable")


def _what_hides(table: Table, sight: Sight) -> str:
    pieces = sorted({table.board.traits[line.piece].label for line in sight.lines if line.piece is not None})
    return f"{sight.hidden:.0%} by {' and '.join(pieces)}"


def preview_attack(table: Table, plan: Plan, warnings: tuple[str, ...] = ()) -> Preview:
    shot, blows = plan.shot, plan.blows()
    rows: list[tuple[str, str, Tone]] = []
    if not shot.weapon.stun:
        rows.append(("Damage", describe_damage(damage_roll(table, blows[0][1])), "plain"))
    if shot.cover and shot.cover.sight.hidden:
        rows.append(("Hidden", _what_hides(table, shot.cover.sight), "plain"))
    if plan.obstacle:
        rows.append(("Through the cover", f"{percent(blows[-1][0])}, at +{plan.cover_armor} armour", "plain"))
    band = "Melee" if shot.band is None else f"{BANDS[shot.band].title()} range"
    return Preview(
        f"{shot.weapon.name} at {table.name(shot.target)}",
        f"{shot.inches}″ · {band}",
        plan.roll.modifiers,
        describe(shot.weapon.skill, plan.roll, "" if shot.cover else "Parry"),
        trait_chances(plan.roll, "Hit"),
        blow_outcomes(table, blows),
        tuple(rows),
        warnings,
        sight=shot.cover.sight if shot.cover else None,
    )


def strike(table: Table, plan: Plan, how: str = "attacks") -> Sequence[Step]:
    shot = plan.shot
    table.emit(Attacked(shot.attacker, shot.target, shot.weapon.name, how, not shot.weapon.is_melee))
    lift(table, shot.target, "unaware")
    return (
        RollTrait(shot.attacker, shot.weapon.skill.title(), plan.roll),
        ResolveAttack(
            Blow(shot.attacker, shot.target, shot.slot, cover_armor=plan.cover_armor), plan.obstacle
        ),
    )


class Attack(Action, frozen=True):
    weapon: int
    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arsenal(table, who):
            if not weapon_of(table, who, index).template:
                yield replace(weapon_offer(table, who, index), at_foe=partial(cls, index))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := action_refusal(table, who) or weapon_refusal(table, who, self.weapon):
            return refusal
        shot = line_up(table, who, self.target, self.weapon)
        return shot if isinstance(shot, Refusal) else None

    def plan(self, table: Table, who: str) -> Plan:
        shot = line_up(table, who, self.target, self.weapon)
        assert isinstance(shot, Shot)
        return plan_attack(table, shot, ACTION)

    def preview(self, table: Table, who: str) -> Preview:
        return preview_attack(
            table, self.plan(table, who), side_effects(table, who, self.weapon, self.target)
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        plan = self.plan(table, who)
        begin_attack(table, who, self.weapon, self.target)
        return strike(table, plan)


class ResolveAttack(Step, frozen=True):
    through_cover: Blow
    obstacle: int

    def run(self, table: Table) -> Sequence[Step]:
        result, blow = last_roll(table), self.through_cover
        if result.success:
            return land(table, Blow(blow.attacker, blow.target, blow.weapon, result.raises > 0))
        if not result.critical and result.total + self.obstacle >= result.target:
            text = f"The shot goes through the cover, which adds {blow.cover_armor} armour."
            table.emit(Said(text, about=blow.target, flash="Through cover"))
            return land(table, blow)
        table.emit(Said("A miss.", "quiet", blow.target, "Miss"))
        return ()

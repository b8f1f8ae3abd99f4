"""Suppressive Fire: one roll against each figure under a Medium Blast Template."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.core.areas.templates import Template, place
from game.core.dice import odds
from game.core.grid.geometry import Point
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.previews import Chance, Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import impose_briefly, lift
from game.rules.savage.abilities.stationary_edges import stand_still, stillness_notes
from game.rules.savage.attacks.attack import attack_refusal, begin_attack, side_effects, weapon_offer
from game.rules.savage.attacks.attack_modifiers import RECOIL
from game.rules.savage.attacks.hitting import CheckBreakage, ResolveHit
from game.rules.savage.attacks.plans import SPRAYED, Mark, Plan, plan_attack
from game.rules.savage.attacks.targeting import EXTREME, Shot, aim_weapon
from game.rules.savage.character.traits import ACTION, describe
from game.rules.savage.gear.ammunition import ROUNDS
from game.rules.savage.gear.weapons import arsenal, weapon_of
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems import templates
from game.rules.tactics.systems.position import base_of, fighters, mount_of, side_of


def _rounds(table: Table, who: str, index: int) -> int:
    rof = min(weapon_of(table, who, index).rof, len(ROUNDS))
    return 3 * (ROUNDS[rof - 1] if table.options.suppression_ammo == "table" else rof)


def _suits(table: Table, who: str, index: int) -> bool:
    """A gun that can be fired three times without reloading."""
    weapon = weapon_of(table, who, index)
    return weapon.skill == "shooting" and not weapon.template and (weapon.rof > 1 or (weapon.shots or 0) >= 3)


def _most_exposed(marks: Sequence[Mark]) -> list[Mark]:
    """The only ones that can be hit: a total that would hit any other hits all of these."""
    return sorted(marks, key=lambda mark: mark.needs)[: marks[0].blow.weapon.rof]


class Suppress(Action, frozen=True):
    weapon: int
    point: Point

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in filter(partial(_suits, table, who), arsenal(table, who)):
            rounds, name = _rounds(table, who, index), weapon_of(table, who, index).name
            offer = weapon_offer(table, who, index, rounds)
            hint = f"Medium Blast, {rounds} rounds"
            yield replace(
                offer,
                label=f"Suppress: {name}",
                hint=hint,
                chosen=False,
                rings=offer.rings[:EXTREME],
                at_point=partial(cls, index),
            )

    def _template(self, table: Table, who: str) -> Template:
        return place("medium", base_of(table, who), self.point)

    def _shots(self, table: Table, who: str) -> list[Shot]:
        """Those under the template that could be shot at, each with its own cover."""
        template, weapon = self._template(table, who), weapon_of(table, who, self.weapon)
        others = (other for other in fighters(table) if other not in (who, mount_of(table, who)))
        under = [other for other in others if template.overlaps(base_of(table, other))]
        shots = (aim_weapon(table, who, other, weapon, self.weapon) for other in under)
        return [shot for shot in shots if isinstance(shot, Shot) and shot.band != EXTREME]

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.weapon not in arsenal(table, who) or not _suits(table, who, self.weapon):
            return Refusal("cannot_suppress", "That weapon cannot lay down Suppressive Fire.")
        refusal = attack_refusal(table, who, self.weapon, _rounds(table, who, self.weapon))
        refusal = refusal or templates.aim_refusal(table, who, self.point)
        if not refusal and not self._shots(table, who):
            return Refusal("no_target", "Put the template over a figure that can be shot at.")
        return refusal

    def _plan(self, table: Table, who: str) -> Plan:
        return plan_attack(table, self._shots(table, who), ACTION, SPRAYED, extra=[RECOIL])

    def preview(self, table: Table, who: str) -> Preview:
        plan = self._plan(table, who)
        at_least, exposed = partial(odds.trait_at_least, plan.roll), _most_exposed(plan.marks)
        chances = {
            m.blow.target: (at_least(m.needs), at_least(m.goals[-1]) * (m in exposed)) for m in plan.marks
        }
        distracts, hits = chances[plan.shot.target]
        friends = [table.name(other) for other in chances if side_of(table, other) == side_of(table, who)]
        warnings = (f"Friendly fire: {', '.join(friends)}.",) if friends else ()
        return Preview(
            "Suppressive Fire",
            f"Modifiers are for {table.name(plan.shot.target)}. At most {plan.shot.weapon.rof} can be hit.",
            plan.roll.modifiers,
            describe("shooting", plan.roll),
            (Chance("Distracts", distracts, "good"), Chance("Hits", hits, "gold")),
            rows=tuple(
                (table.name(foe), f"{percent(a)}, hit {percent(b)}", "plain")
                for foe, (a, b) in chances.items()
            ),
            warnings=warnings
            + side_effects(table, who, self.weapon)
            + stillness_notes(table, who, plan.roll),
            template=self._template(table, who),
            caught=tuple(chances),
            risk={foe: distracted for foe, (distracted, _) in chances.items()},
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        plan, template = self._plan(table, who), self._template(table, who)
        weapon, caught = plan.shot.weapon, tuple(mark.blow.target for mark in plan.marks)
        goals = tuple((mark.needs, *mark.goals[1:]) for mark in plan.marks)  # it never goes through cover
        begin_attack(table, who, self.weapon, rounds=_rounds(table, who, self.weapon))
        stand_still(table, who, plan.roll)
        lift(table, who, "hidden")
        table.emit(templates.TemplatePlaced(who, f"Suppressive Fire, {weapon.name}", template))
        table.emit(templates.TemplateLanded(template, caught))
        return (
            RollTrait(who, "Shooting", plan.roll, goals=goals),
            CheckBreakage(who, weapon, self.weapon),
            ResolveSuppression(plan.marks),
        )


class ResolveSuppression(Step, frozen=True):
    marks: tuple[Mark, ...]

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        for mark in self.marks:
            lift(table, mark.blow.target, "unaware")
            if result.total >= mark.needs and not result.critical:
                impose_briefly(table, mark.blow.target, "distracted")
        hit = [m for m in _most_exposed(self.marks) if result.total >= m.goals[-1] and not result.critical]
        return [ResolveHit(mark, mark.needs) for mark in hit]  # as plain hits: there is no bonus die

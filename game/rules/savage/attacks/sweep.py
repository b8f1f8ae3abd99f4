"""Sweep: one Fighting roll against everyone in Reach."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.dice.modifiers import Modifier
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.edges import amount
from game.rules.savage.attacks.attack import WILD, begin_attack, side_effects
from game.rules.savage.attacks.attack_previews import preview_attack
from game.rules.savage.attacks.hitting import strike
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.attacks.targeting import Shot, aim_weapon
from game.rules.savage.character.body import sheet
from game.rules.savage.character.traits import ACTION
from game.rules.savage.gear.weapons import melee_weapon, weapon_of
from game.rules.savage.turn.actions import Did, action_refusal, limited_refusal
from game.rules.tactics.systems.position import fighters, mount_of, rider_of


class Sweep(Action, frozen=True):
    wild: bool = False

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if amount(sheet(table, who), "attack_all_in_reach"):
            hint = "A limited action: one roll at friend and foe in Reach, at −2 with a one-handed weapon."
            yield cls().offer(table, who, "manoeuvre", "Sweep", hint)
            yield cls(wild=True).offer(table, who, "manoeuvre", "Wild Sweep", f"A Sweep. {WILD.hint}")

    def _shots(self, table: Table, who: str) -> list[Shot]:
        index = melee_weapon(table, who)
        aim = partial(
            aim_weapon, table, who, weapon=weapon_of(table, who, index), slot=index, style=Style(self.wild)
        )
        others = [other for other in fighters(table) if other not in (who, mount_of(table, who))]
        shots = [shot for shot in map(aim, others) if isinstance(shot, Shot)]
        return sorted(shots, key=lambda shot: table.side(shot.target) == table.side(who))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if not amount(sheet(table, who), "attack_all_in_reach") or rider_of(table, who):
            return Refusal("no_sweep", "Sweep needs the Edge, and a ridden mount cannot use it.")
        if refusal := limited_refusal(table, who, "sweep"):
            return refusal
        if all(table.side(shot.target) == table.side(who) for shot in self._shots(table, who)):
            return Refusal("out_of_reach", "No foe is in Reach.")
        return action_refusal(table, who)

    def plan(self, table: Table, who: str) -> Plan:
        shots = self._shots(table, who)
        return plan_attack(
            table, shots, ACTION, extra=[Modifier("Sweep", 0 if shots[0].weapon.two_handed else -2)]
        )

    def preview(self, table: Table, who: str) -> Preview:
        plan = self.plan(table, who)
        struck = [mark.blow.target for mark in plan.marks]
        friends = [table.name(other) for other in struck if table.side(other) == table.side(who)]
        warnings = (f"Friendly fire: {', '.join(friends)}.",) if friends else ()
        notes = side_effects(table, who, melee_weapon(table, who), wild=self.wild)
        return preview_attack(table, plan, warnings + notes)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        plan = self.plan(table, who)
        begin_attack(table, who, melee_weapon(table, who), wild=self.wild)
        table.emit(Did(who, "sweep"))
        return strike(table, plan, "sweeps at")

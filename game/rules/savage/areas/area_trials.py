"""Area attacks outside any turn: by a figure with what it carries, or a stock one by nobody."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.areas.templates import RADIUS, Template
from game.core.dice import odds
from game.core.dice.modifiers import stacked
from game.core.dice.rolls import TraitRoll
from game.engine.contracts.area_trials import AreaTrial, AreaTrials
from game.engine.decisions import Refusal
from game.engine.events import Rolled, Tone
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.savage.areas.area_attacks import (
    ResolveArea,
    Throw,
    plan_throw,
    preview_throw,
    towards,
)
from game.rules.savage.attacks.attack_previews import summary
from game.rules.savage.attacks.targeting import limits
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Power, Weapon
from game.rules.savage.powers.casting import Activate
from game.rules.savage.powers.casting_plans import Boosts, CastPlan, weapon_for, work_out
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.powers import Casting
from game.rules.savage.turn.rolling import RollKept, RollTrait
from game.rules.savage.turn.verdicts import verdict
from game.rules.tactics.systems import templates
from game.rules.tactics.systems.ranges import range_penalty


class _Plan(NamedTuple):
    weapon: Weapon
    throw: Throw
    cast: CastPlan | None = None


def _arms(table: Table, who: str) -> dict[str, tuple[Weapon, Power | None]]:
    character = sheet(table, who)
    powers = [power for power in character.powers if form_of(power).attack]
    arms: list[tuple[Weapon, Power | None]] = [(weapon, None) for weapon in character.weapons]
    arms += [(weapon_for(table, who, power, Boosts()), power) for power in powers]
    return {weapon.name: (weapon, power) for weapon, power in arms if weapon.template}


def _stock(trial: AreaTrial) -> Weapon:
    short, blast = trial.short_range, trial.shape in RADIUS
    name = ("Shell" if trial.launched else "Grenade") if blast else "Spray"
    skill = "shooting" if trial.launched or not blast else "athletics"
    ranges = (short, 2 * short, 4 * short)
    return Weapon(name, skill, trial.damage, ranges, template=trial.shape, evadable=trial.evadable)


def _by_nobody(table: Table, trial: AreaTrial, weapon: Weapon) -> Throw | Refusal:
    """It comes from the far end of its range band."""
    if refusal := templates.aim_refusal(table, TABLE, trial.point):
        return refusal
    template = Template(trial.shape, trial.point, trial.angle)
    if not template.is_blast:
        return Throw(template, TraitRoll(trial.die, trial.wild), templates.cone_deviation(table), 0, None)
    bands = limits(weapon, aimed=True)
    band = min(trial.band, len(bands) - 1)
    roll = TraitRoll(trial.die, trial.wild, stacked([range_penalty(table, band)]))
    return Throw(
        template,
        roll,
        templates.blast_deviation(table, weapon.is_thrown, band, bands[band]),
        bands[band],
        band,
    )


def _plan(table: Table, trial: AreaTrial) -> _Plan | Refusal:
    weapon, power = (_arms(table, trial.who) if trial.who else {}).get(trial.arm, (_stock(trial), None))
    point = towards(table, trial.who, weapon.template, trial.point) if trial.who else trial.point
    if power:
        worked = work_out(table, Casting(trial.who, power, (), point, form_of(power).name), Boosts())
        if isinstance(worked, Refusal):
            return worked
        assert worked.throw
        return _Plan(weapon, worked.throw, worked)
    throw = (
        plan_throw(table, trial.who, weapon, None, point, aimed=True)
        if trial.who
        else _by_nobody(table, trial, weapon)
    )
    if isinstance(throw, Refusal):
        return throw
    if not trial.arm and throw.template.is_blast:
        throw = throw._replace(template=replace(throw.template, radius=trial.radius))
    return _Plan(weapon, throw)


def _preview(table: Table, trial: AreaTrial) -> Preview | Refusal:
    plan = _plan(table, trial)
    if isinstance(plan, Refusal):
        return plan
    lands = odds.trait_at_least(plan.cast.roll, plan.cast.needs) if plan.cast else 1.0
    return preview_throw(table, trial.who, plan.weapon, plan.throw, lands, None if trial.who else trial.side)


def _steps(table: Table, trial: AreaTrial) -> Sequence[Step]:
    plan = _plan(table, trial)
    assert isinstance(plan, _Plan)
    (weapon, throw, cast), who = plan, trial.who
    area = (weapon, throw.template, throw.miss)
    hurl = Hurl(who, weapon, throw.template, throw.roll)
    if cast:
        return hurl, replace(Activate.of(cast), area=area)
    return hurl, ResolveArea(who, *area)


class Hurl(Step, frozen=True):
    who: str
    weapon: Weapon
    template: Template
    roll: TraitRoll

    def run(self, table: Table) -> Sequence[Step]:
        who, skill = self.who, self.weapon.skill.title()
        table.emit(templates.TemplatePlaced(who, self.weapon.name, self.template, self.weapon.damage_type))
        if who:
            return (RollTrait(who, skill, self.roll),)
        result = self.roll.roll(table.rng)  # nobody has Bennies to reroll it with
        tone: Tone = "good" if result.success else "bad"
        table.emit(Rolled(who, skill, result.dice, verdict(result), tone, self.roll.modifiers))
        table.emit(RollKept(result))
        return ()


AREA_TRIALS = AreaTrials(
    lambda table, who: {name: summary(weapon) for name, (weapon, _) in _arms(table, who).items()},
    _preview,
    _steps,
    ("shapes", "evasion", "delivery", "range", "die"),
    AreaTrial(band=0),
)

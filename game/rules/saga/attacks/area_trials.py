"""Area attacks tried outside any turn: a figure's own weapons, or a stock attack with no attacker."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.areas.templates import RADIUS, Template, lay
from game.core.dice.modifiers import Modifier, stacked
from game.engine.contracts.area_trials import AreaTrial, AreaTrials
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.attacks.area_attacks import Volley, corner, plan_volley, template_for
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.state import sheet
from game.rules.saga.turn.arms import summary
from game.rules.tactics.systems import templates
from game.rules.tactics.systems.position import base_of, side_of
from game.rules.tactics.systems.ranges import range_penalty


def _arms(table: Table, who: str) -> dict[str, SagaWeapon]:
    return {weapon.name: weapon for weapon in sheet(table, who).weapons if weapon.burst or weapon.autofire}


def _plan(table: Table, trial: AreaTrial) -> tuple[Volley, str] | Refusal:
    if weapon := _arms(table, trial.who).get(trial.arm) if trial.who else None:
        return plan_volley(table, trial.who, weapon, template_for(weapon, trial.point))
    blast = trial.shape in RADIUS
    name = ("Shell" if trial.launched else "Grenade") if blast else "Spray"
    weapon = SagaWeapon(name, replace(trial.damage, strength=False), "rifle" if trial.launched else "thrown")
    template = Template(trial.shape, trial.point, trial.angle)
    if blast:
        template = Template(trial.shape, corner(trial.point), radius=trial.radius)
    elif trial.who:
        template = lay(table.board, trial.shape, base_of(table, trial.who), trial.point)
    if trial.who:
        return plan_volley(table, trial.who, weapon, template)
    band = range_penalty(table, trial.band * blast)
    volley = Volley(trial.who, weapon, template, stacked([Modifier("Attack bonus", trial.bonus), band]))
    return templates.aim_refusal(table, trial.who, template.origin) or (volley, band.source)


def _preview(table: Table, trial: AreaTrial) -> Preview | Refusal:
    plan = _plan(table, trial)
    if isinstance(plan, Refusal):
        return plan
    return plan[0].preview(table, side_of(table, trial.who) if trial.who else trial.side, plan[1])


def _steps(table: Table, trial: AreaTrial) -> Sequence[Step]:
    plan = _plan(table, trial)
    assert not isinstance(plan, Refusal)
    return (plan[0],)


AREA_TRIALS = AreaTrials(
    lambda table, who: {name: summary(table, who, weapon) for name, weapon in _arms(table, who).items()},
    _preview,
    _steps,
)

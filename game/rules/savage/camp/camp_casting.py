"""Powers that heal, cast after a fight, when nobody is out of Touch and nothing is hurried."""

from collections.abc import Iterable, Sequence

from game.core.dice import odds
from game.engine.events import Said
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.character.body import sheet
from game.rules.savage.character.traits import describe, merit, trait_roll
from game.rules.savage.powers.casting import Activate
from game.rules.savage.powers.casting_plans import Boosts, CastPlan, cost_of, reach_kind
from game.rules.savage.powers.limitations import forms_of
from game.rules.savage.powers.power_points import arcane_skill, points_left
from game.rules.savage.powers.powers import Casting, raise_label
from game.rules.savage.turn.rolling import RollTrait, trait_chances


def best_cure(table: Table, casters: Iterable[str], patient: str) -> CastPlan | None:
    """The likeliest casting that can be paid for in full."""
    cures = [
        CastPlan(
            Casting(who, power, (patient,), form_name=form.name),
            cost_of(power, Boosts()),
            trait_roll(table, who, arcane_skill(sheet(table, who))),
        )
        for who in casters
        for power in sheet(table, who).powers
        for form in forms_of(power)
        if form.only_heals and (who == patient or reach_kind(power) != "self")
    ]
    affordable = (cure for cure in cures if cure.cost <= points_left(table, cure.casting.caster))
    return max(affordable, key=lambda cure: merit(cure.roll), default=None)


def preview_cure(table: Table, cure: CastPlan) -> Preview:
    who, roll = cure.casting.caster, cure.roll
    with_raise = raise_label(cure.casting.power, cure.casting.form)
    return Preview(
        cure.casting.power.name,
        f"Costs {cure.cost} of {points_left(table, who)} Power Points.",
        roll.modifiers,
        describe(arcane_skill(sheet(table, who)), roll),
        (
            *trait_chances(roll, "Heals", with_raise)[: 1 + bool(with_raise)],
            Chance("Backlash", odds.critical_failure(roll), "harm"),
        ),
    )


def cast_cure(table: Table, cure: CastPlan) -> Sequence[Step]:
    casting, who = cure.casting, cure.casting.caster
    text = f"{table.name(who)} casts {casting.power.name} on {table.name(casting.targets[0])}."
    table.emit(Said(text, about=who))
    return (
        RollTrait(who, arcane_skill(sheet(table, who)).title(), cure.roll),
        Activate(casting, cure.cost, cure.activates_at, shorted=False, roll=cure.roll),
    )

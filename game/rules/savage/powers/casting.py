"""Casting a power: the choices, the odds, activation and Backlash."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.core.areas.deviation import Deviation
from game.core.areas.templates import Template
from game.core.dice import odds
from game.core.dice.rolls import TraitRoll
from game.core.grid.geometry import Base, Point
from game.core.terrain import Piece
from game.engine.actions import Action, ActionOption, Offer, Ring, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Chance, PredictedChange, Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import impose_briefly, lift
from game.rules.savage.abilities.odds import merged, outcome_rows
from game.rules.savage.abilities.vocabulary import Chart, Roll, all_within
from game.rules.savage.areas.area_attacks import ResolveArea, preview_throw, towards
from game.rules.savage.attacks.attack import exposes
from game.rules.savage.attacks.attack_previews import Row, preview_attack
from game.rules.savage.attacks.hitting import ResolveAttack, announce
from game.rules.savage.attacks.plans import Mark, Plan
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import ARCANE_SKILLS, ATTRIBUTES, Character, Power, Weapon
from game.rules.savage.character.traits import describe, trait_roll
from game.rules.savage.harm.fatigue import tire
from game.rules.savage.powers.casting_plans import (
    MOST_PIERCING,
    Boosts,
    CastPlan,
    cost_of,
    is_mental,
    range_of,
    reach_kind,
    takes_extras,
    weapon_for,
    work_out,
)
from game.rules.savage.powers.limitations import form_of, forms_of, limits_of
from game.rules.savage.powers.power_points import arcane_skill, pay, points_left
from game.rules.savage.powers.powers import Casting, casting_outcomes, raise_label, summary_of, take_effect
from game.rules.savage.powers.spells import end_spell, running
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.opposed import Contest, Resist
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import TemplateFizzled, TemplatePlaced

_TIMES = ("Normal", "Double (+1)", "Triple (+2)")
_PIERCING = ("None", *(f"AP {2 * n} (+{n})" for n in range(1, MOST_PIERCING + 1)))
_PRICED = "In brackets: the extra Power Points."
_MORE_DAMAGE = "(+2)"
_MOST_RECIPIENTS = 5
_TELLS_FOR = 3  # turns: a fight seldom stays the same for longer
_USUAL_TRAITS = ("Fighting", "Shooting", "Athletics", *map(str.title, ATTRIBUTES), "Stealth", "Notice")
_RARER_SKILLS = (*ARCANE_SKILLS, "healing", "riding", "intimidation", "taunt")


def _traits(table: Table, power: Power) -> tuple[str, ...]:
    """The few that a Limitation leaves; or the usual ones, and rarer skills that someone here has."""
    allowed = tuple(map(str.title, limits_of(power).traits))
    if len(allowed) <= len(_USUAL_TRAITS):
        return allowed or ("",)
    trained = {trait for _, character in table.world.each(Character) for trait in character.traits}
    likely = (*_USUAL_TRAITS, *(skill.title() for skill in _RARER_SKILLS if skill in trained))
    return tuple(trait for trait in likely if trait in allowed)


def power_options(table: Table, power: Power) -> list[ActionOption]:
    forms, further = forms_of(power), reach_kind(power) in ATTRIBUTES
    harms = [form.attack.dice for form in forms if form.attack]
    more = [f"{structs.replace(dice, dice=(*dice.dice, 6))} {_MORE_DAMAGE}" for dice in harms[:1]]
    most = _MOST_RECIPIENTS if any(takes_extras(power, form.name) for form in forms) else 1
    recipients = [f"{n + 1} (+{n * power.per_extra})" for n in range(1, most)]
    return [
        ActionOption(
            "form",
            "Form",
            tuple(form.name for form in forms),
            "What this casting does. Each form costs the same.",
        ),
        ActionOption("trait", "Trait", _traits(table, power), "The die that changes."),
        ActionOption("recipients", "Recipients", ("1", *recipients), f"Click each in turn. {_PRICED}"),
        ActionOption("range", "Range", _TIMES if further else _TIMES[:1], f"How far it reaches. {_PRICED}"),
        ActionOption(
            "damage", "Damage", (str(harms[0]) if harms else "", *more), f"A raise adds another d6. {_PRICED}"
        ),
        ActionOption(
            "piercing", "Piercing", _PIERCING if harms else _PIERCING[:1], f"Armour ignored. {_PRICED}"
        ),
        ActionOption(
            "size",
            "Template",
            ("Medium", "Large (+1)")[: 1 + any(form.template == "medium" for form in forms)],
            f"4″ or 6″ across. {_PRICED}",
        ),
    ]


def boosts_from(tuning: Tuning) -> Boosts:
    return Boosts(
        range_times=1 + _TIMES.index(tuning["range"]),
        damage=tuning["damage"].endswith(_MORE_DAMAGE),
        piercing=_PIERCING.index(tuning["piercing"]),
        large=tuning["size"] != "Medium",
    )


class Cast(Action, frozen=True):
    power: int  # its place on the character's list
    targets: tuple[str, ...] = ()
    point: Point | None = None
    form: str = ""
    trait: str = ""
    boosts: Boosts = Boosts()

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index, power in enumerate(sheet(table, who).powers):
            yield tunable(partial(cls._offer, table, who, index), *power_options(table, power))

    @classmethod
    def _offer(cls, table: Table, who: str, index: int, tuning: Tuning) -> Offer:
        power = sheet(table, who).powers[index]
        picks = int(tuning["recipients"].split()[0]) if takes_extras(power, tuning["form"]) else 1
        boosts = boosts_from(tuning)
        inches, form = range_of(table, who, power, boosts), form_of(power, tuning["form"])
        trait = tuning["trait"].lower() if form.takes_trait else ""
        cast = partial(cls, index, form=form.name, trait=trait, boosts=boosts)
        hint = f"{summary_of(power, form)} · {cost_of(power, boosts, picks)} PP"
        offer = Offer(
            "power",
            power.name,
            hint,
            action_refusal(table, who, even_if_bound=is_mental(table, who, power)),
            rings=(Ring("Range", inches),) * (inches > 1),
        )
        if form.target == "point":
            return replace(
                offer,
                at_point=lambda point: cast(point=towards(table, who, form.template, point)),
            )
        if picks > 1:
            return replace(offer, picks=picks, at_figures=lambda targets: cast(tuple(dict.fromkeys(targets))))
        aim = "at_foe" if form.target == "foe" else "at_friend"
        return replace(offer, **{aim: lambda target: cast((target,))})  # type: ignore[arg-type]

    def _work_out(self, table: Table, who: str) -> CastPlan | Refusal:
        power = sheet(table, who).powers[self.power]
        return work_out(
            table, Casting(who, power, self.targets, self.point, self.form, self.trait), self.boosts
        )

    def _worked(self, table: Table, who: str) -> CastPlan:
        worked = self._work_out(table, who)
        assert isinstance(worked, CastPlan)
        return worked

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.power not in range(len(sheet(table, who).powers)):
            return Refusal("no_such_power", f"{table.name(who)} knows no such power.")
        mental = is_mental(table, who, sheet(table, who).powers[self.power], self.targets)
        worked = action_refusal(table, who, even_if_bound=mental) or self._work_out(table, who)
        return worked if isinstance(worked, Refusal) else None

    def preview(self, table: Table, who: str) -> Preview:
        worked = self._worked(table, who)
        roll, weapon = worked.roll, weapon_for(table, who, worked.casting.power, self.boosts, self.form)
        activates, preview = odds.trait_at_least(roll, worked.needs), self._odds(table, worked, weapon)
        backlash = 1 - activates if worked.shorted else odds.critical_failure(roll)
        rows: tuple[Row, ...] = (
            ("Costs", f"{worked.cost} of {points_left(table, who)} Power Points", "plain"),
            ("Activates", percent(activates), "plain"),
            ("Backlash", percent(backlash), "harm"),
        )
        table_rules = ", ".join(limits_of(worked.casting.power).table_rules)
        notes = {
            f"Limitation, for the table to judge: {table_rules}.": bool(table_rules),
            "Shorting: any failure is a Backlash.": worked.shorted,
            f"Casting this in melee makes {table.name(who)} Vulnerable.": self._exposes(
                table, worked, weapon
            ),
        }
        warnings = tuple(note for note, applies in notes.items() if applies)
        return replace(preview, rows=preview.rows + rows, warnings=preview.warnings + warnings)

    def _odds(self, table: Table, worked: CastPlan, weapon: Weapon) -> Preview:
        if worked.plan:
            return _preview_bolt(table, worked.plan)
        if worked.throw:
            activates = odds.trait_at_least(worked.roll, worked.needs)
            return preview_throw(table, worked.casting.caster, weapon, worked.throw, activates)
        return _preview_effect(table, worked)

    def _exposes(self, table: Table, worked: CastPlan, weapon: Weapon) -> bool:
        attacks = worked.casting.form.attack is not None
        return attacks and exposes(table, worked.casting.caster, weapon, self.targets)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        worked = self._worked(table, who)
        weapon = weapon_for(table, who, worked.casting.power, self.boosts, self.form)
        table.emit(ActionTaken(who))
        lift(table, who, "aiming", quietly=True)
        if self._exposes(table, worked, weapon):
            impose_briefly(table, who, "vulnerable")
        enough, goals = max(worked.roll.target, worked.activates_at), worked.plan.goals if worked.plan else ()
        roll = RollTrait(who, weapon.skill.title(), worked.roll, enough, goals=goals)
        return roll, self._begin(table, worked, weapon)

    def _begin(self, table: Table, worked: CastPlan, weapon: Weapon) -> "Activate":
        """Announces the casting, and returns the step that follows its roll."""
        _announce(table, worked, weapon)
        mark, throw = worked.plan.marks[0] if worked.plan else None, worked.throw
        area = (weapon, throw.template, throw.miss) if throw else None
        return structs.replace(Activate.of(worked), mark=mark, area=area)


def _preview_bolt(table: Table, plan: Plan) -> Preview:
    """Against a low Parry, it is activation that sets the chance to hit."""
    preview = preview_attack(table, plan)
    chances = (
        chance._replace(chance=odds.trait_at_least(plan.roll, goal))
        for chance, goal in zip(preview.chances, plan.marks[0].goals[1:], strict=True)
    )
    return replace(preview, chances=tuple(chances))


def _announce(table: Table, worked: CastPlan, weapon: Weapon) -> None:
    who, power = worked.casting.caster, worked.casting.power
    if worked.plan:
        announce(table, worked.plan, "casts at")
    elif worked.throw:
        table.emit(TemplatePlaced(who, power.name, worked.throw.template, power.trapping))
    elif others := [target for target in worked.casting.targets if target != who]:
        for target in others:
            table.emit(Attacked(who, target, power.name, "casts on", True, power.trapping or "arcane"))
            if table.side(target) != table.side(who):
                lift(table, target, "unaware")
    else:
        table.emit(Said(f"{table.name(who)} casts {power.name}.", about=who))
    if worked.throw or worked.casting.form.target == "foe":
        lift(table, who, "hidden")


def _resistance(table: Table, casting: Casting) -> TraitRoll | None:
    return trait_roll(table, casting.targets[0], casting.form.opposed) if casting.form.opposed else None


def _preview_effect(table: Table, worked: CastPlan) -> Preview:
    casting, roll, form = worked.casting, worked.roll, worked.casting.form
    skill, names = arcane_skill(sheet(table, casting.caster)), ", ".join(map(table.name, casting.targets))
    title = f"{casting.power.name} on {names}" if names else casting.power.name
    subtitle = " · ".join(filter(None, (form.name, casting.trait.title(), summary_of(casting.power, form))))
    with_raise = raise_label(casting.power, form)
    if resistance := _resistance(table, casting):
        contest = Contest(casting.caster, skill, roll, casting.targets[0], form.opposed, resistance)
        preview = contest.preview(table, title, subtitle, "Works", with_raise)
    else:
        chances = trait_chances(roll, "Works", with_raise)[: 1 + bool(with_raise)]
        preview = Preview(title, subtitle, roll.modifiers, describe(skill, roll), chances)
    return _with_outcomes(table, preview, casting)


def _with_outcomes(table: Table, preview: Preview, casting: Casting) -> Preview:
    """Adds what the effects may do to a preview whose chances are of working, and of a raise."""
    works, raised = (*(chance.chance for chance in preview.chances), 0.0)[:2]
    plain = casting_outcomes(table, casting, False, works - raised)
    found = merged([*plain, *casting_outcomes(table, casting, True, raised)])
    about, lasts = next(iter(casting.targets), casting.caster), casting.power.duration
    turns = _TELLS_FOR if lasts is None else min(lasts, _TELLS_FOR) or 1.5
    harms = [each for each in found if not (each.change or each.adds) and each.who == about]
    unharmed = Chance("Unharmed", max(0.0, 1 - sum(each.chance for each in harms)), "quiet")
    # The two chances say it all, unless the effects roll dice of their own.
    rolls = any(isinstance(part, Roll | Chart) for part in all_within([casting.form]))
    return replace(
        preview,
        outcomes=(unharmed, *(Chance(each.label, each.chance, each.tone) for each in harms)) if harms else (),
        rows=(*preview.rows, *outcome_rows(table, (e for e in found if rolls and e not in harms), about)),
        pieces=tuple(each.adds for each in plain if isinstance(each.adds, Piece)),
        places=tuple(each.adds for each in plain if isinstance(each.adds, Base)),
        predictions=tuple(PredictedChange(e.chance, (e.who,), e.change, turns) for e in found if e.change),
    )


class Activate(Step, frozen=True):
    casting: Casting
    cost: int
    least: int  # the total at which it activates
    shorted: bool
    roll: TraitRoll
    mark: Mark | None = None
    area: tuple[Weapon, Template, Deviation | None] | None = None

    @staticmethod
    def of(worked: CastPlan) -> "Activate":
        return Activate(worked.casting, worked.cost, worked.activates_at, worked.shorted, worked.roll)

    def run(self, table: Table) -> Sequence[Step]:
        result, who = last_roll(table), self.casting.caster
        activates = not result.critical and result.total >= self.least
        pay(table, who, self.cost if activates else 1)
        if not activates or (self.shorted and not result.success):
            return self._fail(table, backlash=result.critical or self.shorted)
        return self.take_effect(table)

    def take_effect(self, table: Table) -> Sequence[Step]:
        if self.mark:
            return (ResolveAttack(self.roll, (self.mark,)),)
        if self.area:
            return (ResolveArea(self.casting.caster, *self.area),)
        resistance = _resistance(table, self.casting)
        resist = (
            [Resist(self.casting.targets[0], self.casting.form.opposed, resistance)] if resistance else []
        )
        return *resist, TakeEffect(self.casting)

    def _fail(self, table: Table, backlash: bool) -> Sequence[Step]:
        who = self.casting.caster
        if self.area:
            table.emit(TemplateFizzled(self.area[1]))
        if not backlash:
            table.emit(Said(f"{self.casting.power.name} does not activate.", "bad", who, "Fizzles"))
            return ()
        table.emit(Said(f"{table.name(who)} suffers Backlash.", "harm", who, "Backlash"))
        for spell in running(table, who):
            end_spell(table, spell.key)
        return tire(table, who)


class TakeEffect(Step, frozen=True):
    casting: Casting

    def run(self, table: Table) -> Sequence[Step]:
        if (result := last_roll(table)).success:
            return take_effect(table, self.casting, result.raises > 0)
        table.emit(
            Said(
                f"{self.casting.power.name} activates, but to no effect.",
                "bad",
                self.casting.caster,
                "No effect",
            )
        )
        return ()

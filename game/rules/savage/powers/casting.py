"""Casting a power: the choices, the odds, activation and Backlash."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.core.areas.deviation import Deviation
from game.core.areas.templates import Template
from game.core.dice import odds
from game.core.dice.rolls import TraitRoll
from game.core.grid.geometry import Point
from game.engine.actions import Action, ActionOption, Offer, Ring, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Preview, percent, with_sequels
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import impose_briefly, lift
from game.rules.savage.areas.area_attacks import ResolveArea, preview_throw, towards
from game.rules.savage.attacks.attack import exposes
from game.rules.savage.attacks.attack_previews import Row, preview_attack
from game.rules.savage.attacks.hitting import ResolveAttack, announce
from game.rules.savage.attacks.plans import Mark, Plan
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import ARCANE_SKILLS, ATTRIBUTES, Character, Power, Weapon
from game.rules.savage.character.traits import describe, trait_roll
from game.rules.savage.harm.fatigue import tire
from game.rules.savage.harm.wounds import blow_outcomes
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
from game.rules.savage.powers.limitations import limits_of
from game.rules.savage.powers.power_points import arcane_skill, pay, points_left
from game.rules.savage.powers.powers import (
    RULES,
    TRAITS,
    Casting,
    aim_of,
    conjured,
    decoy_base,
    forms_of,
    rule_of,
    stunning,
)
from game.rules.savage.powers.spells import end_spell, running
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.savage.turn.opposed import Contest, Resist
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.systems.areas import TemplateFizzled, TemplatePlaced
from game.rules.tactics.systems.reach import Attacked

_TIMES = ("Normal", "Double (+1)", "Triple (+2)")
_PIERCING = ("None", *(f"AP {2 * n} (+{n})" for n in range(1, MOST_PIERCING + 1)))
_PRICED = "In brackets: the extra Power Points."
_MOST_RECIPIENTS = 5
_TELLS_FOR = 3  # turns: a fight seldom stays the same for longer
_RARER_SKILLS = (*ARCANE_SKILLS, "healing", "riding", "intimidation", "taunt")


def _traits(table: Table, power: Power) -> tuple[str, ...]:
    """The few that a Limitation leaves; or the usual ones, and rarer skills that someone here has."""
    allowed = tuple(map(str.title, limits_of(power).traits))
    if len(allowed) <= len(TRAITS):
        return allowed or ("",)
    trained = {trait for _, character in table.world.each(Character) for trait in character.traits}
    likely = (*TRAITS, *(skill.title() for skill in _RARER_SKILLS if skill in trained))
    return tuple(trait for trait in likely if trait in allowed)


def power_knobs(table: Table, power: Power) -> list[ActionOption]:
    rule, forms = RULES[power.effect], forms_of(power)
    harms, further = rule.works is None, reach_kind(power) in ATTRIBUTES
    most = _MOST_RECIPIENTS if takes_extras(power, forms[0]) else 1
    recipients = [f"{n + 1} (+{n * power.per_extra})" for n in range(1, most)]
    return [
        ActionOption("form", "Form", forms, "What this casting does. Each form costs the same."),
        ActionOption("trait", "Trait", _traits(table, power), "The die that changes."),
        ActionOption("recipients", "Recipients", ("1", *recipients), f"Click each in turn. {_PRICED}"),
        ActionOption("range", "Range", _TIMES if further else _TIMES[:1], f"How far it reaches. {_PRICED}"),
        ActionOption(
            "damage", "Damage", ("2d6", "3d6 (+2)")[: 1 + harms], f"A raise adds another d6. {_PRICED}"
        ),
        ActionOption(
            "piercing", "Piercing", _PIERCING if harms else _PIERCING[:1], f"Armour ignored. {_PRICED}"
        ),
        ActionOption(
            "size",
            "Template",
            ("Medium", "Large (+1)")[: 1 + (rule.shape == "medium")],
            f"4″ or 6″ across. {_PRICED}",
        ),
    ]


def boosts_from(tuning: Tuning) -> Boosts:
    return Boosts(
        range_times=1 + _TIMES.index(tuning["range"]),
        damage=tuning["damage"] != "2d6",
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
            yield tunable(partial(cls._offer, table, who, index), *power_knobs(table, power))

    @classmethod
    def _offer(cls, table: Table, who: str, index: int, tuning: Tuning) -> Offer:
        power = sheet(table, who).powers[index]
        picks = int(tuning["recipients"].split()[0]) if takes_extras(power, tuning["form"]) else 1
        boosts = boosts_from(tuning)
        cast = partial(cls, index, form=tuning["form"], trait=tuning["trait"].lower(), boosts=boosts)
        inches, aim = range_of(table, who, power, boosts), aim_of(power, tuning["form"])
        hint = f"{rule_of(power, tuning['form']).summary} · {cost_of(power, boosts, picks)} PP"
        offer = Offer(
            "power",
            power.name,
            hint,
            action_refusal(table, who, even_if_bound=is_mental(table, who, power)),
            rings=(Ring("Range", inches),) * (inches > 1),
        )
        if aim == "point":
            return replace(
                offer,
                at_point=lambda point: cast(point=towards(table, who, RULES[power.effect].shape, point)),
            )
        if picks > 1:
            return replace(offer, picks=picks, at_figures=lambda targets: cast(tuple(dict.fromkeys(targets))))
        return replace(offer, **{f"at_{aim}": lambda target: cast((target,))})  # type: ignore[arg-type]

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
        roll, weapon = worked.roll, weapon_for(table, who, worked.casting.power, self.boosts)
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
        attacks = RULES[worked.casting.power.effect].works is None
        return attacks and exposes(table, worked.casting.caster, weapon, self.targets)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        worked = self._worked(table, who)
        weapon = weapon_for(table, who, worked.casting.power, self.boosts)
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
    if worked.throw or aim_of(power, worked.casting.form) == "foe":
        lift(table, who, "hidden")


def _resistance(table: Table, casting: Casting) -> TraitRoll | None:
    return trait_roll(table, casting.targets[0], "spirit") if casting.form == "Lower" else None


def _preview_effect(table: Table, worked: CastPlan) -> Preview:
    casting, roll = worked.casting, worked.roll
    rule = rule_of(casting.power, casting.form)
    skill, names = arcane_skill(sheet(table, casting.caster)), ", ".join(map(table.name, casting.targets))
    title = f"{casting.power.name} on {names}" if names else casting.power.name
    subtitle = " · ".join(filter(None, (casting.form, casting.trait.title(), rule.summary)))
    if resistance := _resistance(table, casting):
        contest = Contest(casting.caster, skill, roll, casting.targets[0], "spirit", resistance)
        return _with_effect(contest.preview(table, title, subtitle, "Works", rule.with_raise), casting)
    chances = trait_chances(roll, "Works", rule.with_raise)[: 1 + bool(rule.with_raise)]
    piece, base = conjured(table, casting), decoy_base(casting)
    pieces, places = (piece,) if piece else (), (base,) if base else ()
    preview = Preview(title, subtitle, roll.modifiers, describe(skill, roll), chances)
    if casting.power.effect == "stun":
        plain, raised = stunning(casting, False), stunning(casting, True)
        works, with_raise = (chance.chance for chance in chances)
        ways = [(1 - works, ()), (works - with_raise, (plain,)), (with_raise, (raised,))]
        return replace(preview, outcomes=blow_outcomes(table, plain, ways))
    return _with_effect(replace(preview, pieces=pieces, places=places), casting)


def _with_effect(preview: Preview, casting: Casting) -> Preview:
    works, lasts = RULES[casting.power.effect].works, casting.power.duration
    assert works
    turns = _TELLS_FOR if lasts is None else min(lasts, _TELLS_FOR) or 1.5
    return with_sequels(preview, casting.targets, lambda table, raised: works(table, casting, raised), turns)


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
        resist = [Resist(self.casting.targets[0], "spirit", resistance)] if resistance else []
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
        result, works = last_roll(table), RULES[self.casting.power.effect].works
        if works and result.success:
            return works(table, self.casting, result.raises > 0)
        table.emit(
            Said(
                f"{self.casting.power.name} activates, but to no effect.",
                "bad",
                self.casting.caster,
                "No effect",
            )
        )
        return ()

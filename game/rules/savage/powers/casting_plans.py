"""One casting, worked out: its cost and range, whether it is allowed, and the roll that it makes."""

from typing import NamedTuple

import shapely
from msgspec.structs import replace

from game.core.dice.modifiers import Modifier, total
from game.core.dice.notation import Damage
from game.core.dice.rolls import TraitRoll
from game.core.grid.geometry import Base, centre_of
from game.core.sight.shapes import shape_of
from game.core.terrain import Piece
from game.engine.decisions import Refusal
from game.engine.table import Table
from game.model.components import Figure
from game.model.record import Value
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.vocabulary import Form, Harm
from game.rules.savage.areas.area_attacks import Throw, plan_throw
from game.rules.savage.attacks.illumination import against, sight_tags
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.targeting import aim_weapon, foe_refusal
from game.rules.savage.character.body import attribute, sheet
from game.rules.savage.character.sheet import ATTRIBUTES, MENTAL_SKILLS, SKILLS, Power, Weapon
from game.rules.savage.character.traits import ACTION, trait_roll
from game.rules.savage.harm.healing import fresh_wounds, is_felled, wounds_to_heal
from game.rules.savage.powers.limitations import form_of, forms_of, is_limited, limits_of
from game.rules.savage.powers.power_points import arcane_skill, points_left
from game.rules.savage.powers.powers import Casting, casting_outcomes
from game.rules.tactics.systems.cover import light_at, light_penalty, sight_refusal, view_refusal
from game.rules.tactics.systems.position import base_of, fighters, in_fight, side_of
from game.rules.tactics.systems.ranges import distance, distance_to
from game.rules.tactics.systems.reach import adjacent
from game.rules.tactics.systems.templates import aim_refusal

_SHORTING = "shorting"
_CLEARANCE = 0.3  # inches
MOST_PIERCING = 3


class Boosts(Value, frozen=True):
    """The Modifiers bought for one casting."""

    range_times: int = 1
    damage: bool = False
    piercing: int = 0  # each is 2 points of Armour Piercing
    large: bool = False


def reach_kind(power: Power) -> str:
    return limits_of(power).range


def takes_extras(power: Power, form: str) -> bool:
    """Each foe would need a roll of its own, so only allies share a casting."""
    return power.per_extra > 0 and form_of(power, form).target == "ally"


def is_mental(table: Table, who: str, power: Power, targets: tuple[str, ...] = ()) -> bool:
    """Whether it is cast with no movement at all, so that the Bound can."""
    limits = limits_of(power)
    touches = limits.range == "touch" and any(target != who for target in targets)
    return arcane_skill(sheet(table, who)) in MENTAL_SKILLS and not (touches or limits.needs_hands)


def range_of(table: Table, who: str, power: Power, boosts: Boosts) -> int:
    kind = reach_kind(power)
    if kind not in ATTRIBUTES:
        return int(kind == "touch")
    return attribute(sheet(table, who), kind).sides * power.range_times * boosts.range_times


def cost_of(power: Power, boosts: Boosts, recipients: int = 1) -> int:
    extras = boosts.range_times - 1 + 2 * boosts.damage + boosts.piercing + boosts.large
    return max(1, power.points + extras + power.per_extra * (recipients - 1) - is_limited(power))


def weapon_for(table: Table, who: str, power: Power, boosts: Boosts, form: str = "") -> Weapon:
    """An attacking power is a weapon with one range band, so that every rule for attacks applies to it."""
    chosen, inches = form_of(power, form), max(1, range_of(table, who, power, boosts))
    harm, shape = chosen.attack or Harm(Damage()), chosen.template
    return Weapon(
        power.name,
        arcane_skill(sheet(table, who)),
        replace(harm.dice, dice=(*harm.dice.dice, *[6] * boosts.damage)),
        None if shape == "cone" else (inches,) * 3,
        ap=harm.ap + 2 * boosts.piercing,
        template="large" if boosts.large else shape,
        damage_type=power.trapping or harm.type,
    )


class CastPlan(NamedTuple):
    casting: Casting
    cost: int
    roll: TraitRoll
    plan: Plan | None = None
    throw: Throw | None = None

    @property
    def shorted(self) -> bool:
        return any(_SHORTING in modifier.tags for modifier in self.roll.modifiers)

    @property
    def activates_at(self) -> int:
        """The total that is 4 before penalties. Shorting is the one penalty that counts."""
        penalties = (
            m for m in self.roll.modifiers if (m.value < 0 and _SHORTING not in m.tags) or "relief" in m.tags
        )
        return (self.roll.ruled[1] if self.roll.ruled else 4) + min(0, total(penalties))

    @property
    def needs(self) -> int:
        """The total below which nothing comes of it: a Shorted casting must succeed outright."""
        return max(self.activates_at, self.roll.target) if self.shorted else self.activates_at


def shorting(table: Table, who: str, cost: int) -> list[Modifier]:
    return [Modifier("Shorting", min(0, points_left(table, who) - cost), (_SHORTING,))]


def work_out(table: Table, casting: Casting, boosts: Boosts) -> CastPlan | Refusal:
    who, power = casting.caster, casting.power
    if refusal := _choice_refusal(casting, boosts) or _aim_refusal(
        table, casting, range_of(table, who, power, boosts)
    ):
        return refusal
    cost = cost_of(power, boosts, max(1, len(casting.targets)))
    short = shorting(table, who, cost)
    weapon = weapon_for(table, who, power, boosts, casting.form_name)
    if not casting.form.attack:
        return CastPlan(casting, cost, _plain_roll(table, casting, weapon.skill, short))
    if casting.point:
        throw = plan_throw(table, who, weapon, None, casting.point, short)
        return throw if isinstance(throw, Refusal) else CastPlan(casting, cost, throw.roll, throw=throw)
    shot = aim_weapon(table, who, casting.targets[0], weapon, None)
    if isinstance(shot, Refusal):
        return shot
    plan = plan_attack(table, [shot], ACTION, extra=short)
    # What does not activate cannot hit, however low the Parry or thin the cover.
    worked = CastPlan(casting, cost, plan.roll)
    return worked._replace(plan=plan._replace(marks=(replace(plan.marks[0], least=worked.needs),)))


def _plain_roll(table: Table, casting: Casting, skill: str, extra: list[Modifier]) -> TraitRoll:
    who, target = casting.caster, next(iter(casting.targets), None)
    tags: tuple[str, ...] = ()
    if casting.point and not casting.form.brightens:  # darkness is no bar to dispelling it
        extra = [*light_penalty(table, who, light_at(table, casting.point)), *extra]
        tags = sight_tags(distance_to(table, who, casting.point))
    elif target and casting.form.target == "foe":
        extra = [*against(table, who, target), *extra]
        tags = (f"against:{target}", *sight_tags(distance(table, who, target)))
    return trait_roll(table, who, skill, ACTION, *tags, extra=extra)


def _choice_refusal(casting: Casting, boosts: Boosts) -> Refusal | None:
    power, form = casting.power, casting.form
    at_point, recipients = form.target == "point", len(casting.targets)
    allowed = (
        casting.form_name == form.name,
        not form.takes_trait or casting.trait in (*SKILLS, *ATTRIBUTES),
        (casting.point is not None and not recipients)
        if at_point
        else (casting.point is None and recipients > 0),
        recipients == len(set(casting.targets))
        and (recipients < 2 or takes_extras(power, casting.form_name)),
    )
    if not all(allowed):
        return _no_such_casting(power)
    traits = limits_of(power).traits
    if form not in forms_of(power) or (form.takes_trait and casting.trait not in traits):
        return Refusal("limitation", f"{power.name} has the Limitation “{power.limitation}”.")
    return boosts_refusal(power, form, boosts)


def boosts_refusal(power: Power, form: Form, boosts: Boosts) -> Refusal | None:
    allowed = (
        boosts.range_times in ((1, 2, 3) if reach_kind(power) in ATTRIBUTES else (1,)),
        0 <= boosts.piercing <= MOST_PIERCING and bool(form.attack or not (boosts.damage or boosts.piercing)),
        not boosts.large or form.template == "medium",
    )
    return None if all(allowed) else _no_such_casting(power)


def _no_such_casting(power: Power) -> Refusal:
    return Refusal("no_such_casting", f"{power.name} cannot be cast that way.")


def _aim_refusal(table: Table, casting: Casting, inches: int) -> Refusal | None:
    for target in casting.targets:
        if refusal := _target_refusal(table, casting, target, inches):
            return refusal
    who, point = casting.caster, casting.point
    if point is None or casting.form.template == "cone":
        return None
    if refusal := aim_refusal(table, who, point):
        return refusal
    if (away := distance_to(table, who, point)) > inches:
        return Refusal("out_of_range", f"{away}″ is past the power's Range of {inches}″.")
    if not casting.form.brightens and (refusal := sight_refusal(table, who, light_at(table, point), away)):
        return refusal
    return _room_refusal(table, casting)


def _room_refusal(table: Table, casting: Casting) -> Refusal | None:
    if casting.form.attack:
        return None
    taken = [base_of(table, other) for other in fighters(table)]
    for new in (each.adds for raised in (False, True) for each in casting_outcomes(table, casting, raised)):
        if isinstance(new, Base) and (not table.board.fits(new) or any(new.cell in b.cells for b in taken)):
            return Refusal("no_room", "There is no room for a figure there.")
        if isinstance(new, Piece) and new.line and any(_runs_through(new, other) for other in taken):
            return Refusal("no_room", "The wall would run through a figure.")
    return None


def _runs_through(wall: Piece, base: Base) -> bool:
    """It may clip a base's rim, but not part the cells of a large one."""
    centres = shapely.MultiPoint([centre_of(cell) for cell in base.cells])
    return shape_of(wall).distance(centres.convex_hull) < _CLEARANCE


def _target_refusal(table: Table, casting: Casting, target: str, inches: int) -> Refusal | None:
    who, power = casting.caster, casting.power
    if casting.form.target == "foe":
        if refusal := foe_refusal(table, who, target):
            return refusal
        if has(table, target, "hidden"):
            return Refusal("hidden", f"{table.name(target)} is hidden, so a power cannot be aimed at it.")
    elif table.world.find(target, Figure) is None or side_of(table, target) != side_of(table, who):
        return Refusal("not_an_ally", f"{power.name} is for the caster or an ally.")
    elif not in_fight(table, target) and not (casting.form.only_heals and is_felled(table, target)):
        return Refusal("no_target", "That figure is out of the fight.")
    elif casting.form.only_heals and not wounds_to_heal(table, target):
        return Refusal("unhurt", f"{table.name(target)} has no Wounds.")
    elif casting.form.only_heals and not fresh_wounds(table, target):
        return Refusal("old_wounds", "Only rest heals the Wounds of an earlier fight.")
    kind, away = reach_kind(power), distance(table, who, target)
    if target != who and (
        kind == "self" or (not adjacent(table, who, target) if kind == "touch" else away > inches)
    ):
        limit = kind.title() if kind in ("self", "touch") else f"{inches}″"
        return Refusal("out_of_range", f"{table.name(target)} is {away}″ away; the power's Range is {limit}.")
    return view_refusal(table, who, target)

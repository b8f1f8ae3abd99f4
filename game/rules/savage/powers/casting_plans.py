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
from game.rules.savage.areas.area_attacks import Throw, plan_throw
from game.rules.savage.attacks.illumination import against, gloom, sight_refusal, sight_tags
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.targeting import aim_weapon, foe_refusal
from game.rules.savage.character.body import attribute, sheet
from game.rules.savage.character.sheet import ATTRIBUTES, MENTAL_SKILLS, SKILLS, Power, Weapon
from game.rules.savage.character.traits import ACTION, trait_roll
from game.rules.savage.harm.healing import fresh_wounds, is_felled, wounds_to_heal
from game.rules.savage.powers.limitations import is_limited, limits_of
from game.rules.savage.powers.power_points import arcane_skill, points_left
from game.rules.savage.powers.powers import RULES, Casting, aim_of, conjured, decoy_base, forms_of
from game.rules.tactics.systems.areas import aim_refusal
from game.rules.tactics.systems.cover import light_at
from game.rules.tactics.systems.darkness import view_refusal
from game.rules.tactics.systems.position import base_of, fighters, in_fight, side_of
from game.rules.tactics.systems.ranges import distance, distance_to
from game.rules.tactics.systems.reach import adjacent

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
    return power.per_extra > 0 and aim_of(power, form) == "friend"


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


def weapon_for(table: Table, who: str, power: Power, boosts: Boosts) -> Weapon:
    """An attacking power is a weapon with one range band, so that every rule for attacks applies to it."""
    inches, shape = max(1, range_of(table, who, power, boosts)), RULES[power.effect].shape
    return Weapon(
        power.name,
        arcane_skill(sheet(table, who)),
        Damage((6,) * (2 + boosts.damage)),
        None if shape == "cone" else (inches,) * 3,
        ap=2 * boosts.piercing,
        template="large" if boosts.large else shape,
        damage_type=power.trapping,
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
    weapon = weapon_for(table, who, power, boosts)
    if RULES[power.effect].works:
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
    if casting.point and casting.form != "Light":  # darkness is no bar to dispelling it
        extra = [*gloom(table, who, light_at(table, casting.point)), *extra]
        tags = sight_tags(distance_to(table, who, casting.point))
    elif target and aim_of(casting.power, casting.form) == "foe":
        extra = [*against(table, who, target), *extra]
        tags = (f"against:{target}", *sight_tags(distance(table, who, target)))
    return trait_roll(table, who, skill, ACTION, *tags, extra=extra)


def _choice_refusal(casting: Casting, boosts: Boosts) -> Refusal | None:
    power, rule = casting.power, RULES[casting.power.effect]
    at_point, recipients = aim_of(power, casting.form) == "point", len(casting.targets)
    allowed = (
        casting.form in rule.forms,
        power.effect != "boost" or casting.trait in (*SKILLS, *ATTRIBUTES),
        (casting.point is not None and not recipients)
        if at_point
        else (casting.point is None and recipients > 0),
        recipients == len(set(casting.targets)) and (recipients < 2 or takes_extras(power, casting.form)),
    )
    if not all(allowed):
        return _no_such_casting(power)
    traits = limits_of(power).traits
    if casting.form not in forms_of(power) or (traits and casting.trait not in traits):
        return Refusal("limitation", f"{power.name} has the Limitation “{power.limitation}”.")
    return boosts_refusal(power, boosts)


def boosts_refusal(power: Power, boosts: Boosts) -> Refusal | None:
    rule = RULES[power.effect]
    allowed = (
        boosts.range_times in ((1, 2, 3) if reach_kind(power) in ATTRIBUTES else (1,)),
        0 <= boosts.piercing <= MOST_PIERCING and not (rule.works and (boosts.damage or boosts.piercing)),
        not boosts.large or rule.shape == "medium",
    )
    return None if all(allowed) else _no_such_casting(power)


def _no_such_casting(power: Power) -> Refusal:
    return Refusal("no_such_casting", f"{power.name} cannot be cast that way.")


def _aim_refusal(table: Table, casting: Casting, inches: int) -> Refusal | None:
    for target in casting.targets:
        if refusal := _target_refusal(table, casting, target, inches):
            return refusal
    who, point = casting.caster, casting.point
    if point is None or RULES[casting.power.effect].shape == "cone":
        return None
    if refusal := aim_refusal(table, who, point):
        return refusal
    if (away := distance_to(table, who, point)) > inches:
        return Refusal("out_of_range", f"{away}″ is past the power's Range of {inches}″.")
    if casting.form != "Light" and (refusal := sight_refusal(table, who, light_at(table, point), away)):
        return refusal
    return _room_refusal(table, casting)


def _room_refusal(table: Table, casting: Casting) -> Refusal | None:
    base, piece = decoy_base(casting), conjured(table, casting)
    taken = [base_of(table, other) for other in fighters(table)]
    if base and (not table.board.fits(base) or any(base.cell in other.cells for other in taken)):
        return Refusal("no_room", "There is no room for a figure there.")
    if piece and piece.line and any(_runs_through(piece, other) for other in taken):
        return Refusal("no_room", "The wall would run through a figure.")
    return None


def _runs_through(wall: Piece, base: Base) -> bool:
    """It may clip a base's rim, but not part the cells of a large one."""
    centres = shapely.MultiPoint([centre_of(cell) for cell in base.cells])
    return shape_of(wall).distance(centres.convex_hull) < _CLEARANCE


def _target_refusal(table: Table, casting: Casting, target: str, inches: int) -> Refusal | None:
    who, power = casting.caster, casting.power
    if aim_of(power, casting.form) == "foe":
        if refusal := foe_refusal(table, who, target):
            return refusal
        if has(table, target, "hidden"):
            return Refusal("hidden", f"{table.name(target)} is hidden, so a power cannot be aimed at it.")
    elif table.world.find(target, Figure) is None or side_of(table, target) != side_of(table, who):
        return Refusal("not_an_ally", f"{power.name} is for the caster or an ally.")
    elif not in_fight(table, target) and not (power.effect == "healing" and is_felled(table, target)):
        return Refusal("no_target", "That figure is out of the fight.")
    elif power.effect == "healing" and not wounds_to_heal(table, target):
        return Refusal("unhurt", f"{table.name(target)} has no Wounds.")
    elif power.effect == "healing" and not fresh_wounds(table, target):
        return Refusal("old_wounds", "Only rest heals the Wounds of an earlier fight.")
    kind, away = reach_kind(power), distance(table, who, target)
    if target != who and (
        kind == "self" or (not adjacent(table, who, target) if kind == "touch" else away > inches)
    ):
        limit = kind.title() if kind in ("self", "touch") else f"{inches}″"
        return Refusal("out_of_range", f"{table.name(target)} is {away}″ away; the power's Range is {limit}.")
    return view_refusal(table, who, target)

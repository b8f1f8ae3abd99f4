"""The powers, one small function each. Casting them is in casting.py."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.core.areas.templates import Shape, Template
from game.core.dice.notation import Damage
from game.core.grid.geometry import Base, Point, advance, bearing, cell_at
from game.core.terrain import Light, Piece
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE, Figure, Position
from game.model.record import Value
from game.rules.savage.abilities.granted import grant_edge
from game.rules.savage.attacks.illumination import UNSEEN
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Character, Edge, Effect, Power, PowerEffect, Weapon
from game.rules.savage.character.stats import weapon_tag
from game.rules.savage.gear.weapons import current_weapon, weapon_of
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.healing import heal
from game.rules.savage.harm.wounds import land
from game.rules.savage.manoeuvres.grappling import entangle
from game.rules.savage.powers.limitations import allows_form, limits_of
from game.rules.savage.powers.spells import DecoyAppeared, Spell, SpellRunning, SpellsCast, decoy_of
from game.rules.tactics.scenery import PieceAdded
from game.rules.tactics.systems.position import base_of, side_of

_WALL = 5.0  # inches
_BARRIER_HARDNESS = 10
TRAITS = (
    "Fighting",
    "Shooting",
    "Athletics",
    "Agility",
    "Smarts",
    "Spirit",
    "Strength",
    "Vigor",
    "Stealth",
    "Notice",
)


class Casting(Value, frozen=True):
    """One use of a power."""

    caster: str
    power: Power
    targets: tuple[str, ...] = ()
    point: Point | None = None
    form: str = ""  # one of its rule's forms
    trait: str = ""  # that is boosted or lowered


class Rule(NamedTuple):
    summary: str
    aim: Literal["foe", "friend", "point"]
    works: Callable[[Table, Casting, bool], Sequence[Step]] | None = None  # given whether there was a raise
    forms: tuple[str, ...] = ("",)
    shape: Shape | None = None  # of an attack, which has no `works`
    with_raise: str = "Raise"

    @property
    def headline(self) -> str:
        return self.summary[0].upper() + self.summary[1:]


def _begin(table: Table, casting: Casting, disbelief: int | None = None) -> int:
    """Returns the key that ties what it makes to its end."""
    power, key = casting.power, table.world.of(TABLE, SpellsCast).count
    until = None if power.duration is None else table.clock.round + power.duration
    table.emit(
        SpellRunning(
            Spell(
                key,
                casting.caster,
                power.name,
                max(1, len(casting.targets)),
                power.duration,
                until,
                disbelief,
            )
        )
    )
    return key


def _enchant(table: Table, casting: Casting, summary: str, *effects: Effect) -> Sequence[Step]:
    key = _begin(table, casting)
    for target in casting.targets:
        grant_edge(table, target, Edge(casting.power.name, summary, effects), spell=key)
    return ()


def _deflection(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    kinds = sorted(limits_of(casting.power).forms) if raised else (casting.form.lower(),)
    effects = (Effect("attacked", -2, (kind,), "deflection") for kind in kinds)
    return _enchant(table, casting, f"{' and '.join(kinds)} attacks on it are at −2.", *effects)


def _invisibility(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    penalty = 6 if raised else 4
    return _enchant(
        table,
        casting,
        f"whatever needs to see it is at −{penalty}.",
        Effect("attacked", -penalty, group=UNSEEN),
    )


def _protection(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    hook, word = ("toughness", "Toughness") if raised else ("armor", "armour")
    return _enchant(table, casting, f"+2 {word}.", Effect(hook, 2, group="protection"))


def _smite(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    key, bonus = _begin(table, casting), 4 if raised else 2
    for target in casting.targets:
        weapon = weapon_of(table, target, current_weapon(table, target))
        summary = f"+{bonus} damage with {weapon.name}."
        effect = Effect("damage", bonus, (weapon_tag(weapon),), "smite")
        grant_edge(table, target, Edge(casting.power.name, summary, (effect,)), spell=key)
    return ()


def _boost(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    steps, way = 1 + raised, 1 if casting.form == "Boost" else -1
    summary = f"{casting.trait.title()} is {steps} die type{'s' * raised} {'higher' if way > 0 else 'lower'}."
    return _enchant(table, casting, summary, Effect("die", way * steps, (casting.trait,), casting.form))


def _entangle(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    entangle(table, casting.targets[0], raised)
    return ()


def stunning(casting: Casting, raised: bool) -> Blow:
    weapon = Weapon(casting.power.name, "", Damage(), stun=True, damage_type=casting.power.trapping)
    return Blow(casting.caster, casting.targets[0], weapon, raised)


def _stun(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    return land(table, stunning(casting, raised))


def _healing(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    for target in casting.targets:
        heal(table, target, 1 + raised)
    return ()


def conjured(table: Table, casting: Casting, raised: bool = False) -> Piece | None:
    """The terrain that it would add."""
    point, form = casting.point, casting.form
    if point is None or form in ("", "Figure"):
        return None
    if casting.power.effect == "light":
        level: Light = "day" if form == "Light" else "pitch" if raised else "dark"
        return Piece("light", area=tuple(Template("large", point).outline()[::3]), level=level)
    angle = bearing(base_of(table, casting.caster).centre, point) + (
        0 if form.endswith("along") else math.pi / 2
    )
    line = (advance(point, angle, -_WALL / 2), advance(point, angle, _WALL / 2))
    if casting.power.effect == "barrier":
        return Piece("wall", line, hardness=_BARRIER_HARDNESS)
    return Piece("wall", line, armor=0)


def decoy_base(casting: Casting) -> Base | None:
    return Base(cell_at(casting.point)) if casting.point and casting.form == "Figure" else None


def _conjure(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    key = _begin(table, casting, -2 * raised if casting.power.effect == "illusion" else None)
    if piece := conjured(table, casting, raised):
        table.emit(PieceAdded(key, piece))
    if base := decoy_base(casting):
        caster = sheet(table, casting.caster)
        double = Character("Illusion", caster.traits, miniature=caster.miniature)
        figure = Figure(
            f"False {table.name(casting.caster)}", side_of(table, casting.caster), caster.miniature
        )
        table.emit(DecoyAppeared(decoy_of(key), figure, Position(base.cell), double))
    return ()


_WALLS = ("Wall, across", "Wall, along")
RULES: dict[PowerEffect, Rule] = {
    "bolt": Rule("2d6 at one foe", "foe"),
    "blast": Rule("2d6, Medium Blast", "point", shape="medium"),
    "burst": Rule("2d6, Cone", "point", shape="cone"),
    "deflection": Rule("−2 to attacks", "friend", _deflection, ("Ranged", "Melee"), with_raise="Both kinds"),
    "illusion": Rule(
        "a false figure or wall", "point", _conjure, ("Figure", *_WALLS), with_raise="Smarts at −2"
    ),
    "invisibility": Rule("−4 to be seen", "friend", _invisibility, with_raise="−6"),
    "entangle": Rule("Entangles a foe", "foe", _entangle, with_raise="Bound"),
    "stun": Rule("Vigor or Stunned", "foe", _stun, with_raise="Vigor at −2"),
    "barrier": Rule("a 5″ wall", "point", _conjure, _WALLS, with_raise=""),
    "healing": Rule("heals a Wound", "friend", _healing, with_raise="Two Wounds"),
    "protection": Rule("+2 armour", "friend", _protection, with_raise="+2 Toughness"),
    "smite": Rule("+2 damage", "friend", _smite, with_raise="+4"),
    "boost": Rule("a die type up", "friend", _boost, ("Boost", "Lower"), with_raise="Two die types"),
    "light": Rule("lights a 6″ circle", "point", _conjure, ("Light", "Darkness"), with_raise=""),
}
# The forms that differ from their power's first.
_FORMS = {
    "Lower": RULES["boost"]._replace(summary="a die type down", aim="foe"),
    "Darkness": RULES["light"]._replace(summary="darkens a 6″ circle", with_raise="Pitch Darkness"),
}


def forms_of(power: Power) -> tuple[str, ...]:
    """Those that its Limitation leaves."""
    return tuple(form for form in RULES[power.effect].forms if allows_form(power, form))


def rule_of(power: Power, form: str) -> Rule:
    if power.effect == "deflection" and not forms_of(power)[1:]:
        return RULES[power.effect]._replace(summary=f"−2 to {form.lower()} attacks", with_raise="")
    return _FORMS.get(form, RULES[power.effect])


def aim_of(power: Power, form: str) -> str:
    return rule_of(power, form).aim

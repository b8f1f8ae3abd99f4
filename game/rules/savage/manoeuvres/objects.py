"""Breaking things: doors, walls with a Hardness, and bonds."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import DamageRoll, TraitRoll
from game.core.grid.geometry import Point
from game.engine.actions import Action, ActionOption, Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has, lift
from game.rules.savage.attacks.attack import attack_refusal, begin_attack, side_effects
from game.rules.savage.attacks.attack_modifiers import handling
from game.rules.savage.attacks.attack_previews import Row
from game.rules.savage.attacks.hitting import CheckBreakage
from game.rules.savage.attacks.illumination import sight_tags
from game.rules.savage.attacks.plans import weapon_tags
from game.rules.savage.attacks.targeting import range_refusal
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.traits import ACTION, describe, trait_roll
from game.rules.savage.gear.weapons import at_band, current_weapon, melee_weapon, reach_of, usable, weapon_of
from game.rules.savage.harm.breaking import Batter, can_break
from game.rules.savage.harm.damage import Blow, describe_damage, force_roll
from game.rules.savage.state import Held
from game.rules.savage.turn.actions import action_refusal
from game.rules.savage.turn.rolling import RollTrait
from game.rules.tactics.systems.cover import light_at, light_penalty, sight_refusal
from game.rules.tactics.systems.position import allies_of, base_of
from game.rules.tactics.systems.ranges import band_at, distance_to, range_penalty
from game.rules.tactics.systems.reach import adjacent

_PARRY = 2
_BONDS = 8  # Hardness
_POINTING = 0.4  # inches
_ROUNDING = 0.05  # inches: the spot struck lies just short of the piece, which must not bring it into Reach


def has_breakables(table: Table) -> bool:
    return any(kind.hardness is not None for kind in table.board.traits)


def piece_at(table: Table, point: Point) -> int | None:
    return table.board.breakable_at(point, _POINTING)


def spot_on(table: Table, who: str, piece: int) -> Point:
    return table.board.nearest_on(piece, base_of(table, who).centre)


def piece_refusal(table: Table, piece: int | None) -> Refusal | None:
    traits = table.board.traits
    if piece is None or piece not in range(len(traits)) or traits[piece].hardness is None:
        return Refusal("unbreakable", "Point at a door, or at something else that has a Hardness.")
    return None


def strike_refusal(table: Table, who: str, weapon: Weapon, piece: int) -> Refusal | None:
    base, spot, label = base_of(table, who), spot_on(table, who, piece), table.board.traits[piece].label
    if weapon.template:
        return Refusal("area_weapon", f"{weapon.name} is aimed at a point: put it over the {label}.")
    if not can_break(table, weapon, piece):
        return Refusal("immune", f"{weapon.name} can do nothing to that {label}.")
    if table.board.wall_between(base.centre, spot):
        return Refusal("wall_between", "A wall or a closed door is in the way.")
    if weapon.range:
        inches = distance_to(table, who, spot)
        if band_at(weapon.range, inches) is None:
            return range_refusal(weapon, inches, can_aim=False)
        return sight_refusal(table, who, light_at(table, spot), inches)
    if math.dist(base.centre, spot) - base.radius + _ROUNDING < 1 + reach_of(table, who, weapon):
        return None
    return Refusal("out_of_reach", f"Move next to the {label} first.")


def object_rolls(
    table: Table,
    who: str,
    weapon: Weapon,
    slot: int | None,
    at: Point,
    hardness: int,
    extra: Iterable[Modifier] = (),
) -> tuple[TraitRoll, DamageRoll]:
    """To hit, and for damage."""
    inches = distance_to(table, who, at)
    band = band_at(weapon.range, inches) if weapon.range else None
    modifiers = [
        range_penalty(table, band or 0),
        *handling(table, who, weapon, slot),
        *light_penalty(table, who, light_at(table, at)),
        *extra,
    ]
    tags = (ACTION, *weapon_tags(weapon), *sight_tags(inches))
    return (
        trait_roll(table, who, weapon.skill, *tags, extra=modifiers, target=_PARRY if weapon.is_melee else 4),
        force_roll(table, Blow(who, who, at_band(weapon, band)), hardness),
    )


def object_preview(title: str, weapon: Weapon, roll: TraitRoll, force: DamageRoll) -> Preview:
    hit = odds.trait_at_least(roll, roll.target)
    chances = (
        Chance("Breaks", hit * odds.damage_at_least(force, force.target), "good"),
        Chance("Hit", hit, "gold"),
    )
    damage: Row = ("Damage", f"{describe_damage(force)}, no Aces", "plain")
    return Preview(title, weapon.name, roll.modifiers, describe(weapon.skill, roll), chances, rows=(damage,))


def _rolls(table: Table, who: str, index: int, at: Point, hardness: int) -> tuple[TraitRoll, DamageRoll]:
    return object_rolls(table, who, weapon_of(table, who, index), index, at, hardness)


def _preview(table: Table, who: str, index: int, title: str, roll: TraitRoll, force: DamageRoll) -> Preview:
    preview = object_preview(title, weapon_of(table, who, index), roll, force)
    return replace(preview, warnings=side_effects(table, who, index))


def _swing(table: Table, who: str, index: int, at: str, roll: TraitRoll, last: Batter) -> Sequence[Step]:
    weapon = weapon_of(table, who, index)
    begin_attack(table, who, index)
    lift(table, who, "hidden")
    table.emit(Said(f"{table.name(who)} attacks {at}: {weapon.name}.", about=who))
    return RollTrait(who, weapon.skill.title(), roll), CheckBreakage(who, weapon, index), last


class Smash(Action, frozen=True):
    weapon: int
    piece: int | None  # None when nothing breakable is pointed at

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if not has_breakables(table):
            return
        fit = [
            n
            for n in usable(table, who)
            if not (weapon_of(table, who, n).template or weapon_of(table, who, n).stun)
        ]
        fit.sort(key=lambda index: index != current_weapon(table, who))
        names = {weapon_of(table, who, index).name: index for index in fit}

        def build(tuning: Tuning) -> Offer:
            index, hint = (
                names[tuning["weapon"]],
                "Click a door, or anything else with a Hardness. Damage must meet it, without Aces.",
            )

            return Offer(
                "manoeuvre",
                "Break something",
                hint,
                action_refusal(table, who),
                at_point=lambda point: cls(index, piece_at(table, point)),
            )

        yield tunable(build, ActionOption("weapon", "With", tuple(names), "The weapon to break it with."))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := piece_refusal(table, self.piece) or attack_refusal(table, who, self.weapon):
            return refusal
        assert self.piece is not None
        return strike_refusal(table, who, weapon_of(table, who, self.weapon), self.piece)

    def _rolls(self, table: Table, who: str) -> tuple[TraitRoll, DamageRoll]:
        assert self.piece is not None
        hardness = table.board.traits[self.piece].hardness or 0
        return _rolls(table, who, self.weapon, spot_on(table, who, self.piece), hardness)

    def preview(self, table: Table, who: str) -> Preview:
        assert self.piece is not None
        title = f"Break the {table.board.traits[self.piece].label}"
        return replace(
            _preview(table, who, self.weapon, title, *self._rolls(table, who)),
            pieces=(table.board.terrain[self.piece],),
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        assert self.piece is not None
        roll, force = self._rolls(table, who)
        return _swing(
            table,
            who,
            self.weapon,
            f"the {table.board.traits[self.piece].label}",
            roll,
            Batter(who, force, self.piece),
        )


class CutFree(Action, frozen=True):
    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for other in (who, *allies_of(table, who)):
            if _in_bonds(table, other):
                hint = f"An attack on the bonds, which have Hardness {_BONDS}."
                yield cls(other).offer(table, who, "manoeuvre", f"Cut {table.name(other)} free", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.target not in (who, *allies_of(table, who)) or not _in_bonds(table, self.target):
            return Refusal("not_held", "That is no ally in bonds.")
        if not adjacent(table, who, self.target):
            return Refusal("not_adjacent", f"Move next to {table.name(self.target)} first.")
        return attack_refusal(table, who, melee_weapon(table, who))

    def _rolls(self, table: Table, who: str) -> tuple[TraitRoll, DamageRoll]:
        return _rolls(table, who, melee_weapon(table, who), base_of(table, self.target).centre, _BONDS)

    def preview(self, table: Table, who: str) -> Preview:
        return _preview(table, who, melee_weapon(table, who), "Cut the bonds", *self._rolls(table, who))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        roll, force = self._rolls(table, who)
        return _swing(
            table, who, melee_weapon(table, who), "the bonds", roll, Batter(who, force, frees=self.target)
        )


def _in_bonds(table: Table, who: str) -> bool:
    return has(table, who, "entangled", "bound") and table.world.find(who, Held) is None

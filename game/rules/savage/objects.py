"""Breaking things: doors, walls with a Hardness, and bonds."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core import odds
from game.core.geometry import Point
from game.core.rolls import DamageRoll, TraitRoll
from game.engine.actions import Action, Knob, Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.attack_modifiers import handling, range_modifier
from game.rules.savage.attacks import attack_refusal, begin_attack, side_effects
from game.rules.savage.breaking import Batter, can_break
from game.rules.savage.conditions import has, lift
from game.rules.savage.damage import Blow, describe_damage, force_roll
from game.rules.savage.hitting import CheckBreakage
from game.rules.savage.illumination import gloom, sight_refusal, sight_tags
from game.rules.savage.plans import weapon_tags
from game.rules.savage.rolling import RollTrait
from game.rules.savage.state import Held
from game.rules.savage.targeting import range_refusal
from game.rules.savage.traits import ACTION, describe, trait_roll
from game.rules.savage.turn import action_refusal
from game.rules.savage.weapons import at_band, current_weapon, melee_weapon, reach_of, usable, weapon_of
from game.rules.tactics.cover import light_at
from game.rules.tactics.position import allies_of, base_of
from game.rules.tactics.ranges import band_at, distance_to
from game.rules.tactics.reach import adjacent

_PARRY = 2
_BONDS = 8  # Hardness
_POINTING = 0.4  # inches
_ROUNDING = 0.05  # inches: the spot struck lies just short of the piece, which must not bring it into Reach


def _rolls(table: Table, who: str, index: int, at: Point, hardness: int) -> tuple[TraitRoll, DamageRoll]:
    weapon, inches = weapon_of(table, who, index), distance_to(table, who, at)
    band = band_at(weapon.range, inches) if weapon.range else None
    extra = [
        range_modifier(band or 0),
        *handling(table, who, weapon, index),
        *gloom(table, who, light_at(table, at)),
    ]
    tags = (ACTION, *weapon_tags(weapon), *sight_tags(inches))
    blow = Blow(who, who, at_band(weapon, band))
    return (
        trait_roll(table, who, weapon.skill, *tags, extra=extra, target=_PARRY if weapon.is_melee else 4),
        force_roll(table, blow, hardness),
    )


def _preview(table: Table, who: str, index: int, title: str, roll: TraitRoll, force: DamageRoll) -> Preview:
    hit = odds.trait_at_least(roll, roll.target)
    chances = (
        Chance("Breaks", hit * odds.damage_at_least(force, force.target), "good"),
        Chance("Hit", hit, "gold"),
    )
    weapon, damage = weapon_of(table, who, index), f"{describe_damage(force)}, no Aces"
    warnings = side_effects(table, who, index)
    return Preview(
        title,
        weapon.name,
        roll.modifiers,
        describe(weapon.skill, roll),
        chances,
        (),
        (("Damage", damage, "plain"),),
        warnings,
    )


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
        if all(kind.hardness is None for kind in table.board.traits):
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
                at_point=lambda point: cls(index, table.board.breakable_at(point, _POINTING)),
            )

        yield tunable(build, Knob("weapon", "With", tuple(names), "The weapon to break it with."))

    def _spot(self, table: Table, who: str) -> Point:
        assert self.piece is not None
        return table.board.nearest_on(self.piece, base_of(table, who).centre)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        board, base = table.board, base_of(table, who)
        if (
            self.piece is None
            or self.piece not in range(len(board.terrain))
            or board.traits[self.piece].hardness is None
        ):
            return Refusal("unbreakable", "Point at a door, or at something else that has a Hardness.")
        if refusal := attack_refusal(table, who, self.weapon):
            return refusal
        weapon, spot, label = (
            weapon_of(table, who, self.weapon),
            self._spot(table, who),
            board.traits[self.piece].label,
        )
        if weapon.template:
            return Refusal("area_weapon", f"{weapon.name} is aimed at a point: put it over the {label}.")
        if not can_break(table, weapon, self.piece):
            return Refusal("immune", f"{weapon.name} can do nothing to that {label}.")
        if board.wall_between(base.centre, spot):
            return Refusal("wall_between", "A wall or a closed door is in the way.")
        if weapon.range:
            inches = distance_to(table, who, spot)
            if band_at(weapon.range, inches) is None:
                return range_refusal(weapon, inches, can_aim=False)
            return sight_refusal(table, who, light_at(table, spot), inches)
        gap = math.dist(base.centre, spot) - base.radius + _ROUNDING
        return (
            None
            if gap < 1 + reach_of(table, who, weapon)
            else Refusal("out_of_reach", f"Move next to the {label} first.")
        )

    def _rolls(self, table: Table, who: str) -> tuple[TraitRoll, DamageRoll]:
        assert self.piece is not None
        hardness = table.board.traits[self.piece].hardness or 0
        return _rolls(table, who, self.weapon, self._spot(table, who), hardness)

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

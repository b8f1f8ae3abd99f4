"""A bolt cast at a door, or at other terrain with a Hardness."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.core.dice.rolls import DamageRoll, TraitRoll
from game.core.grid.geometry import Point
from game.engine.actions import Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.harm.breaking import Batter
from game.rules.savage.manoeuvres.objects import (
    has_breakables,
    object_preview,
    object_rolls,
    piece_at,
    piece_refusal,
    spot_on,
    strike_refusal,
)
from game.rules.savage.powers.casting import Activate, Cast, boosts_from, power_options
from game.rules.savage.powers.casting_plans import (
    CastPlan,
    boosts_refusal,
    cost_of,
    range_of,
    shorting,
    weapon_for,
)
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.powers import Casting
from game.rules.tactics.systems.ranges import distance_to


class CastAtObject(Cast, frozen=True):
    piece: int | None = None  # None when nothing breakable is pointed at

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index, power in enumerate(sheet(table, who).powers):
            if form_of(power).is_shot and has_breakables(table):
                options = [
                    option._replace(values=option.values[:1])
                    if option.key in ("form", "piercing")
                    else option
                    for option in power_options(table, power)
                ]
                yield tunable(partial(cls._offer, table, who, index), *options)

    @classmethod
    def _offer(cls, table: Table, who: str, index: int, tuning: Tuning) -> Offer:
        def at_point(point: Point) -> "CastAtObject":
            return cls(index, boosts=boosts_from(tuning), piece=piece_at(table, point))

        offer = Cast._offer(table, who, index, tuning)
        cost = cost_of(sheet(table, who).powers[index], boosts_from(tuning))
        label, hint = f"Break something: {offer.label}", f"at a door or the like · {cost} PP"
        return replace(offer, label=label, hint=hint, at_foe=None, at_point=at_point)

    def _work_out(self, table: Table, who: str) -> CastPlan | Refusal:
        power = sheet(table, who).powers[self.power]
        if self.form or not form_of(power).is_shot:
            return Refusal("no_such_casting", f"{power.name} cannot be cast at an object.")
        if refusal := boosts_refusal(power, form_of(power), self.boosts) or piece_refusal(table, self.piece):
            return refusal
        assert self.piece is not None
        spot, inches = spot_on(table, who, self.piece), range_of(table, who, power, self.boosts)
        if (away := distance_to(table, who, spot)) > inches:
            return Refusal("out_of_range", f"{away}″ is past the power's Range of {inches}″.")
        if refusal := strike_refusal(table, who, weapon_for(table, who, power, self.boosts), self.piece):
            return refusal
        return CastPlan(
            Casting(who, power, (), spot, "", ""), cost_of(power, self.boosts), self._rolls(table, who)[0]
        )

    def _rolls(self, table: Table, who: str) -> tuple[TraitRoll, DamageRoll]:
        assert self.piece is not None
        power, hardness = sheet(table, who).powers[self.power], table.board.traits[self.piece].hardness or 0
        weapon, extra = (
            weapon_for(table, who, power, self.boosts),
            shorting(table, who, cost_of(power, self.boosts)),
        )
        return object_rolls(table, who, weapon, None, spot_on(table, who, self.piece), hardness, extra)

    def _odds(self, table: Table, worked: CastPlan, weapon: Weapon) -> Preview:
        assert self.piece is not None
        title = f"Break the {table.board.traits[self.piece].label}"
        preview = object_preview(title, weapon, *self._rolls(table, worked.casting.caster))
        return replace(preview, pieces=(table.board.terrain[self.piece],))

    def _begin(self, table: Table, worked: CastPlan, weapon: Weapon) -> Activate:
        assert self.piece is not None
        who, label = worked.casting.caster, table.board.traits[self.piece].label
        table.emit(Said(f"{table.name(who)} casts {weapon.name} at the {label}.", about=who))
        lift(table, who, "hidden")
        return ActivateAtObject(
            **structs.asdict(Activate.of(worked)), force=self._rolls(table, who)[1], piece=self.piece
        )


class ActivateAtObject(Activate, frozen=True, kw_only=True):
    force: DamageRoll
    piece: int

    def take_effect(self, table: Table) -> Sequence[Step]:
        return (Batter(self.casting.caster, self.force, self.piece),)

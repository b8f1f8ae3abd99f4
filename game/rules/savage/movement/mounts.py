"""Mounts: getting on and off, and being thrown. A rider shares its mount's place on the board."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from game.core.dice.notation import Damage
from game.core.grid.geometry import Base, Point
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Mounted, PaceSpent, Position
from game.model.world import World
from game.rules.savage.abilities.conditions import has, impose, lift
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import footprint
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.movement.falling import fall
from game.rules.savage.movement.pace import move_refusal, pace_left
from game.rules.savage.turn.actions import hampered
from game.rules.savage.turn.initiative import share_card
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.movement import PacePaid, forget_trail
from game.rules.tactics.systems.position import (
    Dismounted,
    allies_of,
    base_of,
    free_bases,
    in_fight,
    mount_of,
    put_in_saddle,
)
from game.rules.tactics.systems.reach import adjacent, within_reach

_PRICE = 2  # inches of Pace, to mount or dismount


class MountedUp(Event, frozen=True):
    who: str
    mount: str

    def apply(self, world: World) -> None:
        put_in_saddle(world, self.who, self.mount)
        forget_trail(world, self.who)  # steps on foot are no part of a Charge
        share_card(world, self.mount, self.who)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} mounts {name(world, self.mount)}.", about=self.who)


def _pace_refusal(table: Table, who: str) -> Refusal | None:
    if pace_left(table, who) < _PRICE and table.world.of(who, PaceSpent).inches:
        return Refusal("no_pace", f"That costs {_PRICE}″, and {pace_left(table, who)}″ is left.")
    return hampered(table, who, "get on or off", "entangled", "bound", "prone")


class Mount(Action, frozen=True):
    mount: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if table.world.find(who, Mounted) is None and not sheet(table, who).mount:
            for ally in allies_of(table, who):
                if sheet(table, ally).mount and table.world.find(ally, Mounted) is None:
                    hint = (
                        f"Costs {_PRICE}″. You move at its Pace, strike with the worse "
                        "of Fighting and Riding, and shoot at −2."
                    )
                    yield cls(ally).offer(table, who, "manoeuvre", f"Mount {table.name(ally)}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        paired = any(table.world.find(each, Mounted) is not None for each in (who, self.mount))
        if (
            paired
            or sheet(table, who).mount
            or self.mount not in allies_of(table, who)
            or not sheet(table, self.mount).mount
        ):
            return Refusal("no_mount", "That is no free mount of this side's.")
        if not adjacent(table, who, self.mount):
            return Refusal("not_adjacent", f"Move next to {table.name(self.mount)} first.")
        return (
            move_refusal(table, who)
            or _pace_refusal(table, who)
            or hampered(table, self.mount, "be mounted", "prone")
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(PacePaid(who, float(_PRICE)))
        table.emit(MountedUp(who, self.mount))
        return ()


def _landings(table: Table, who: str) -> list[Base]:
    return free_bases(table, base_of(table, who), footprint(sheet(table, who)), besides=who)


class Dismount(Action, frozen=True):
    trivial: ClassVar[bool] = True

    towards: Point

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if mount_of(table, who):
            hint = f"Costs {_PRICE}″. Click the side to get down on."
            yield Offer("manoeuvre", "Dismount", hint, _pace_refusal(table, who), at_point=cls)

    def _landing(self, table: Table, who: str) -> Base | None:
        beside = [spot for spot in _landings(table, who) if within_reach(table, base_of(table, who), spot)]
        return min(beside, key=lambda spot: math.dist(spot.centre, self.towards), default=None)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if not mount_of(table, who):
            return Refusal("not_mounted", f"{table.name(who)} is not mounted.")
        return (
            _pace_refusal(table, who)
            if self._landing(table, who)
            else Refusal("no_room", "There is no room to get down.")
        )

    def preview(self, table: Table, who: str) -> Preview:
        spot = self._landing(table, who)
        assert spot
        return Preview("Dismount", f"At [{spot.cell[0]},{spot.cell[1]}], for {_PRICE}″", places=(spot,))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        spot = self._landing(table, who)
        assert spot
        table.emit(PacePaid(who, float(_PRICE)))
        table.emit(Dismounted(who, Position(*spot)))
        lift(table, who, "galloping", quietly=True)
        return ()


def saddle_roll(table: Table, rider: str) -> Iterator[Step]:
    """Yields the Riding roll, if the rider can make one, and the step that acts on it."""
    if able := in_fight(table, rider) and not has(table, rider, "stunned"):
        yield RollTrait(rider, "Riding to keep the saddle", trait_roll(table, rider, "riding"))
    yield KeepSaddle(rider, rolled=able)


class KeepSaddle(Step, frozen=True):
    who: str
    rolled: bool

    def run(self, table: Table) -> Sequence[Step]:
        who, mount = self.who, mount_of(table, self.who)
        if mount is None:
            return ()
        kept = self.rolled and last_roll(table).success
        down = not in_fight(table, mount) or has(table, mount, "stunned")
        room = _landings(table, who)
        if (kept and not down) or (not room and in_fight(table, mount) and in_fight(table, who)):
            return ()  # with nowhere to fall, the press of bodies holds it up
        galloping = has(table, who, "galloping")
        table.emit(
            Dismounted(
                who,
                Position(
                    *(room[0] if room else Base(base_of(table, who).cell, footprint(sheet(table, who))))
                ),
            )
        )
        lift(table, who, "galloping", quietly=True)
        if kept or not in_fight(table, who):
            return ()
        if down and table.options.pinned_rider:
            impose(table, who, "bound" if self.rolled and last_roll(table).critical else "entangled")
        return fall(table, who, Damage((6, 6) * galloping))

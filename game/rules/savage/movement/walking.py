"""A path is walked until something happens on it: a free attack, a hazard, or a chance to interrupt."""

from collections.abc import Iterable, Sequence

from game.core.grid.geometry import Base, Cell
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Stride, Walker
from game.engine.events import Said
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.attacks.free_attacks import OfferFreeAttack, provoke, threatens
from game.rules.savage.character.stats import flies
from game.rules.savage.gear.weapons import melee_weapon, reach_of, weapon_of
from game.rules.savage.movement.falling import ResolveHazard, hazard_between, hazard_roll
from game.rules.savage.movement.pace import allowance, move_refusal
from game.rules.savage.turn.holding import OfferInterrupt, holders_against
from game.rules.savage.turn.rolling import RollTrait
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.movement import Displaced, advance, stride_of, walker_for
from game.rules.tactics.systems.position import (
    base_of,
    crowded_cells,
    foes_of,
    free_bases,
    in_fight,
    mount_of,
)
from game.rules.tactics.systems.reach import within_reach


def walker(table: Table, who: str) -> Walker:
    return walker_for(table, who, crawling=has(table, who, "prone"), flying=flies(table, who))


def no_landing(table: Table, who: str, cell: Cell, crowded: frozenset[Cell]) -> bool:
    """Even a flyer ends its move where it could stand."""
    return cell in crowded or not table.board.fits(base_of(table, who).at(cell))


def left_behind(table: Table, foes: Iterable[str], here: Base, there: Base) -> list[str]:
    beside = [foe for foe in foes if within_reach(table, here, base_of(table, foe))]
    return [foe for foe in beside if not within_reach(table, there, base_of(table, foe))]


def newly_in_reach(table: Table, foes: Iterable[str], here: Base, there: Base) -> list[str]:
    def reaches(foe: str, base: Base) -> bool:
        reach = reach_of(table, foe, weapon_of(table, foe, melee_weapon(table, foe)))
        return within_reach(table, base_of(table, foe), base, reach)

    return [foe for foe in foes if reaches(foe, there) and not reaches(foe, here)]


def first_strikers(table: Table, who: str) -> list[str]:
    return [foe for foe in foes_of(table, who) if threatens(table, foe, who, "first_strike")]


class Walk(Step, frozen=True):
    who: str
    path: tuple[Cell, ...]
    last_free: Cell  # to fall back to, if stopped while passing an ally
    withdrawing: bool = False  # the free attacks on its first step have been dealt with

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if not in_fight(table, who):
            return ()
        crowded, foes, here = crowded_cells(table, who), foes_of(table, who), base_of(table, who)
        strides, strikers, holders = (
            self._affordable(table, crowded),
            first_strikers(table, who),
            holders_against(table, who),
        )
        passing = no_landing(table, who, here.cell, crowded)
        if passing and not strides:
            back = here.at(self.last_free)
            if no_landing(table, who, back.cell, crowded):  # the GM has put something there since
                back = next(iter(free_bases(table, back, back.footprint, besides=who)), back)
            table.emit(Displaced(who, back.cell, "stumbles back"))
        last_free = self.last_free if passing else here.cell
        for count, stride in enumerate(strides):
            there = here.at(stride.cell)
            steps = (
                provoke(who, left_behind(table, foes, here, there)) if count or not self.withdrawing else []
            )
            # The hazard waits for the free attacks, which may leave nobody to brave it.
            if steps := steps or self._hazard(table, here, there):
                advance(table, who, strides[:count])
                return *steps, Walk(who, self.path[count:], last_free, withdrawing=True)
            steps = [
                OfferFreeAttack(foe, who, "first_strike")
                for foe in newly_in_reach(table, strikers, here, there)
            ]
            if not no_landing(table, who, there.cell, crowded):
                steps += self._windows(table, holders, here.at(last_free), there)
                last_free = there.cell
            if steps:
                advance(table, who, strides[: count + 1])
                return *steps, Walk(who, self.path[count + 1 :], last_free)
            here = there
        advance(table, who, strides)
        if len(strides) < len(self.path) and not move_refusal(table, who):
            table.emit(Said(f"{table.name(who)} can go no further that way.", "quiet", who))
        return ()

    def _hazard(self, table: Table, here: Base, there: Base) -> list[Step]:
        if not (hazard := hazard_between(table, self.who, here, there)):
            return []
        roller, purpose = mount_of(table, self.who) or self.who, f"Athletics in the {hazard.traits.label}"
        return [RollTrait(roller, purpose, hazard_roll(table, self.who)), ResolveHazard(self.who, hazard)]

    def _windows(self, table: Table, holders: list[str], here: Base, there: Base) -> list[Step]:
        """Those on Hold are asked when the mover comes into their view, and into their Reach."""
        if not holders:
            return []
        trial, unseen = table.fork(), []
        for base in (here, there):
            trial.emit(Displaced(self.who, base.cell, ""))
            unseen.append({holder for holder in holders if view_refusal(trial, holder, self.who)})
        reached = newly_in_reach(table, holders, here, there)
        return [
            OfferInterrupt(holder, self.who, "comes within Reach" if holder in reached else "comes into view")
            for holder in holders
            if holder in reached or holder in unseen[0] - unseen[1]
        ]

    def _affordable(self, table: Table, crowded: frozenset[Cell]) -> list[Stride]:
        """A Wound, a poor running die or an interruption may have shortened the move."""
        who = self.who
        if move_refusal(table, who):
            return []
        strides, pace = walker(table, who).follow(stride_of(table, who), self.path), allowance(table, who)
        while strides and (
            whole_inches(strides[-1].spent) > pace or no_landing(table, who, strides[-1].cell, crowded)
        ):
            strides.pop()
        return strides

"""The verbs that change the board: walls, light, illusory figures, and running away."""

import math
from collections.abc import Iterable, Sequence

from game.core.areas.templates import Template
from game.core.dice.rolls import plain
from game.core.grid.geometry import Base, advance, bearing, cell_at
from game.core.grid.paths import Routes, Stride
from game.core.terrain import Piece
from game.engine.events import Line, Rolled, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Figure, PaceSpent, Position
from game.model.world import World
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.verbs import Outcome, Use, Verb
from game.rules.savage.abilities.vocabulary import Flee, Lighting, Spawn, Wall
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import pace, running_die
from game.rules.savage.powers.spells import DecoyAppeared, decoy_of
from game.rules.tactics.systems.cover import PieceAdded
from game.rules.tactics.systems.movement import Moved, walker
from game.rules.tactics.systems.position import base_of, crowded_cells, side_of


class TerrainVerb(Verb[Wall | Lighting]):
    def _piece(self, table: Table, use: Use, effect: Wall | Lighting) -> Piece:
        assert use.point
        if isinstance(effect, Lighting):
            return Piece("light", area=tuple(Template("large", use.point).outline()[::3]), level=effect.level)
        angle = bearing(base_of(table, use.owner).centre, use.point) + (effect.lies == "across") * math.pi / 2
        line = (advance(use.point, angle, -effect.inches / 2), advance(use.point, angle, effect.inches / 2))
        return Piece("wall", line, hardness=effect.hardness, armor=effect.armor)

    def steps(self, table: Table, use: Use, who: str, effect: Wall | Lighting) -> Sequence[Step]:
        assert use.spell is not None
        table.emit(PieceAdded(use.spell, self._piece(table, use, effect)))
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Wall | Lighting) -> Iterable[Outcome]:
        yield Outcome(who, self.describe(effect), adds=self._piece(table, use, effect))

    def describe(self, effect: Wall | Lighting) -> str:
        if isinstance(effect, Wall):
            return f"a {effect.inches}″ wall"
        return f"{'lights' if effect.level == 'day' else 'darkens'} a 6″ circle"


class SpawnVerb(Verb[Spawn]):
    def steps(self, table: Table, use: Use, who: str, effect: Spawn) -> Sequence[Step]:
        assert use.point
        assert use.spell is not None
        caster = sheet(table, use.owner)
        double = Character("Illusion", caster.traits, miniature=caster.miniature)
        figure = Figure(f"False {table.name(use.owner)}", side_of(table, use.owner), caster.miniature)
        table.emit(DecoyAppeared(decoy_of(use.spell), figure, Position(cell_at(use.point)), double))
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Spawn) -> Iterable[Outcome]:
        assert use.point
        yield Outcome(who, self.describe(effect), adds=Base(cell_at(use.point)))

    def describe(self, effect: Spawn) -> str:
        return "an illusory double"


class RanAway(Moved, frozen=True):
    """A move that spends no Pace."""

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} runs away.", about=self.who)


class FleeVerb(Verb[Flee]):
    def _can_move(self, table: Table, who: str) -> bool:
        return pace(table, who) > 0 and not has(table, who, "stunned", "bound", "entangled")

    def steps(self, table: Table, use: Use, who: str, effect: Flee) -> Sequence[Step]:
        if not self._can_move(table, who):
            return ()
        die, here, source = running_die(table, who), base_of(table, who), base_of(table, use.owner).centre
        rolled = plain(table.rng, die.sides)
        inches = pace(table, who) + max(1, rolled.value + die.bonus)
        table.emit(Rolled(who, "running away", (rolled,), f"up to {inches}″"))
        routes = Routes(walker(table, who), Stride(here.cell, 0, 0), inches)
        reached = sorted(routes.costs.keys() - crowded_cells(table, who))
        free = (base for base in map(here.at, reached) if table.board.fits(base))
        there = max((here, *free), key=lambda base: math.dist(base.centre, source))
        if path := routes.path(there.cell):
            table.emit(RanAway(who, path, table.world.of(who, PaceSpent)))
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Flee) -> Iterable[Outcome]:
        return [Outcome(who, "Runs away", change=lambda table: None)] * self._can_move(table, who)

    def describe(self, effect: Flee) -> str:
        return "runs away"

"""A figure that joins a battle under way."""

from collections.abc import Sequence

from game.core import limits
from game.core.grid.geometry import Base, Cell
from game.engine.events import Event, Line, Said
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Figure, Position
from game.model.world import World
from game.rules.savage.abilities.conditions import Condition
from game.rules.savage.abilities.granted import Granted
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import footprint
from game.rules.savage.harm.injuries import Injury
from game.rules.savage.muster import components_of
from game.rules.savage.state import Bennies, Hands, Health, Initiative, PowerPoints
from game.rules.savage.turn.initiative import deal_in
from game.rules.tactics.active_effects import ActiveEffects
from game.rules.tactics.gm.overrides import Override, place_refusal
from game.rules.tactics.missions import arrivals
from game.rules.tactics.systems.position import free_bases

_Part = Figure | Position | Character | Health | Bennies | Hands | Initiative | PowerPoints


class Arrived(Event, frozen=True):
    who: str
    components: tuple[_Part | ActiveEffects[Condition | Granted | Injury], ...]

    def apply(self, world: World) -> None:
        world.spawn(self.who, *self.components)

    def tell(self, world: World) -> Line:
        return arrivals.arrival_line(world, self.who)


class Arrive(Step, frozen=True):
    """At that place, or the nearest free one."""

    character: Character
    side: str
    at: Cell
    name: str = ""
    group: str | None = None

    def run(self, table: Table) -> Sequence[Step]:
        figures, base = table.world.each(Figure), Base(self.at, footprint(self.character))
        room = free_bases(table, base, base.footprint) if place_refusal(table, base) else [base]
        called = self.name or self.character.name
        if not room or len(figures) >= limits.FIGURES:
            table.emit(Said(f"There is no room for {called}.", "quiet"))
            return ()
        recruit = arrivals.newcomer(table, self.character, called, self.side, room[0].cell, self.group)
        parts = components_of(table.setup, recruit, [recruit])
        table.emit(
            Arrived(recruit.id, tuple(part for part in parts if isinstance(part, _Part | ActiveEffects)))
        )
        return deal_in(table, recruit.id)


class Reinforce(Override, frozen=True):
    character: Character
    side: str
    at: Cell

    def objection(self, table: Table) -> str:
        return arrivals.arrival_refusal(table, Base(self.at, footprint(self.character)))

    def make(self, table: Table) -> Sequence[Step]:
        steps = Arrive(self.character, self.side, self.at).run(table)
        arrivals.announce(table, table.world.each(Figure)[-1][0])
        return steps

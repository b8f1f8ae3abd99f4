"""Putting characters on the table, at the start or in the middle of a battle."""

from collections.abc import Sequence

from game.core.grid.geometry import Base, Cell
from game.engine.contracts.recruits import Recruit
from game.engine.events import Event, Line
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE, Figure, Out, Position
from game.model.missions import DUE, Due
from game.model.setup import Setup
from game.model.world import Snapshot, World
from game.rules.saga.character import stats
from game.rules.saga.character.sheet import SagaCharacter
from game.rules.saga.harm.track import FOOT
from game.rules.saga.state import Kit, Part, Rank, Reserve, Stance, Vitals
from game.rules.saga.turn.arms import needs_hand
from game.rules.saga.turn.initiative import join
from game.rules.tactics.gm.overrides import Override
from game.rules.tactics.missions import arrivals
from game.rules.tactics.systems.cover import doors_at_start

_STANCES = ("prone", "unaware")
_Piece = Figure | Position | SagaCharacter | Part


def muster(setup: Setup, recruits: Sequence[Recruit]) -> Snapshot:
    late = {it.id: (Due(it.arrives), Out(DUE, on_map=False)) for it in recruits if it.arrives > 1}
    figures = {it.id: components_of(it, recruits) + late.get(it.id, ()) for it in recruits}
    return {TABLE: (doors_at_start(setup),), **figures}


def components_of(recruit: Recruit, recruits: Sequence[Recruit]) -> tuple[_Piece, ...]:
    character: SagaCharacter = recruit.character
    state, leader = recruit.state, arrivals.leader_of(recruit, recruits)
    return (
        Figure(recruit.name, recruit.side, character.miniature),
        Position(recruit.at, stats.footprint(character)),
        character,
        Vitals(
            min(state.get("damage", 0), stats.hit_points(character) - 1),
            min(state.get("track", 0), FOOT - 1),
            tuple(condition for condition in recruit.conditions if condition not in _STANCES),
        ),
        Stance(prone="prone" in recruit.conditions, unaware="unaware" in recruit.conditions),
        Kit(0 if character.weapons and needs_hand(character.weapons[0]) else None),
        Reserve(state.get("force_points", stats.force_points(character))),
        Rank(f"group {leader.side} {leader.group}" if leader.group else f"figure {leader.id}"),
    )


class Mustered(Event, frozen=True):
    who: str
    components: tuple[_Piece, ...]

    def apply(self, world: World) -> None:
        world.spawn(self.who, *self.components)

    def tell(self, world: World) -> Line:
        return arrivals.arrival_line(world, self.who)


class Enlist(Override, frozen=True):
    character: SagaCharacter
    side: str
    at: Cell

    def objection(self, table: Table) -> str:
        return arrivals.arrival_refusal(table, Base(self.at, stats.footprint(self.character)))

    def make(self, table: Table) -> Sequence[Step]:
        recruit = arrivals.newcomer(table, self.character, self.character.name, self.side, self.at)
        table.emit(Mustered(recruit.id, components_of(recruit, [recruit])))
        arrivals.announce(table, recruit.id)
        return join(table, recruit.id)

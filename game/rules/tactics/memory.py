"""What each side remembers: ground it has seen, doors as it left them, and where a foe vanished.

It is kept on the table, so it is saved and undone with everything else.
"""

from collections.abc import Iterable, Sequence
from typing import ClassVar

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.shapes import shape_of
from game.core.terrain import Piece
from game.engine.events import Event, Said
from game.engine.steps import Moment, Step
from game.engine.systems import System
from game.engine.table import Table
from game.model.components import TABLE, Doors, Figure, Position, Scenery
from game.model.record import Component, Value
from game.model.world import World
from game.rules.tactics.position import base_of, fighters, side_of
from game.rules.tactics.reach import Attacked
from game.rules.tactics.seeing import Cells, eyes_of, ground_in_sight, in_sight, is_beside, unseen_by

FOILED = "Foiled"
_AT_A_GLANCE = 0.75  # inches from the middle of a cell in sight


class Memory(Value, frozen=True):
    unseen: tuple[str, ...] = ()
    figures: int = 0  # how many there were; the rest came later
    concealed: tuple[str, ...] = ()
    traces: tuple[tuple[str, Position], ...] = ()  # where each concealed foe last gave itself away
    doors: Doors | None = None  # None: as the battle began
    scenery: Scenery = Scenery()


class Memories(Component, frozen=True):
    by_side: tuple[tuple[str, Memory], ...] = ()
    ground: tuple[tuple[str, bytes], ...] = ()  # for each side, a bit for every cell that it has seen


class Remembered(Event, frozen=True):
    side: str
    memory: Memory

    def apply(self, world: World) -> None:
        by_side = dict(world.of(TABLE, Memories).by_side) | {self.side: self.memory}
        world.change(TABLE, Memories, by_side=tuple(by_side.items()))


class Explored(Event, frozen=True):
    side: str
    ground: bytes

    def apply(self, world: World) -> None:
        ground = dict(world.of(TABLE, Memories).ground) | {self.side: self.ground}
        world.change(TABLE, Memories, ground=tuple(ground.items()))


class Discovered(Event, frozen=True):
    """The side whose turn it is has seen a new foe or new ground, which cannot be undone."""

    reveals: ClassVar[bool] = True


def memory_of(table: Table, side: str) -> Memory:
    return dict(table.world.of(TABLE, Memories).by_side).get(side, Memory())


def ground_remembered(table: Table, side: str) -> Cells:
    (width, height), bits = table.board.size, dict(table.world.of(TABLE, Memories).ground).get(side, b"")
    cells = np.unpackbits(np.frombuffer(bits.ljust(width * height // 8 + 1, b"\0"), np.uint8))
    return cells[: width * height].reshape(width, height).astype(bool)


def terrain_known(table: Table, side: str, seen: Cells) -> tuple[Doors, Scenery]:
    """As it is where it is in sight, and elsewhere as it was last seen."""
    memory, terrain = memory_of(table, side), table.board.terrain
    doors, scenery, was = table.world.of(TABLE, Doors), table.world.of(TABLE, Scenery), memory.scenery
    known = memory.doors or Doors(frozenset(n for n, piece in enumerate(table.setup.terrain) if piece.open))
    if (doors, scenery) == (known, was):
        return doors, scenery
    middles = shapely.multipoints(np.argwhere(seen) + 0.5)

    def shows(piece: Piece) -> bool:
        return bool(shapely.dwithin(shape_of(piece), middles, _AT_A_GLANCE))

    swung = {door for door in doors.open ^ known.open if door < len(terrain) and shows(terrain[door])}
    added = tuple(entry for entry in scenery.added if entry in was.added or shows(entry[1]))
    # A conjured piece goes by its place in the list, which means nothing once the list is cut.
    count = len(terrain) if added == scenery.added else len(table.setup.terrain)
    broken = tuple(n for n in scenery.broken if n < count and (n in was.broken or shows(terrain[n])))
    return Doors(known.open ^ swung), Scenery(broken, added)


class Remember(Step, frozen=True):
    opening: bool = False  # whoever hid before the battle began has left no trace

    def run(self, table: Table) -> Sequence[Step]:
        for side in table.setup.sides:
            before = memory_of(table, side.id)
            memory = self._foes(table, side.id, before)
            learnt = bool(set(before.unseen) - set(memory.unseen))
            if table.options.fog:
                seen, ground = ground_in_sight(table, side.id), ground_remembered(table, side.id)
                if (seen & ~ground).any():
                    learnt = True
                    table.emit(Explored(side.id, np.packbits(seen | ground).tobytes()))
                doors, scenery = terrain_known(table, side.id, seen)
                memory = replace(memory, doors=doors, scenery=scenery)
            # The marks of an action's end let an old log be censored as it was at the time.
            if memory != before or memory.unseen:
                table.emit(Remembered(side.id, memory))
            acting = table.clock.acting
            if acting and side_of(table, acting) == side.id and learnt:
                table.emit(Discovered())
        return ()

    def _foes(self, table: Table, side: str, before: Memory) -> Memory:
        fog, eyes = table.options.fog, eyes_of(table, side)
        unseen = unseen_by(table, side, fog)
        concealed = [who for who in _concealed(table) if side_of(table, who) != side]
        traces = {
            who: place
            for who, place in before.traces
            if who in unseen and not is_beside(table, eyes, place.base)
        }
        for who in concealed:
            vanished = who not in before.concealed and who not in before.unseen and not self.opening
            noticed = vanished or who not in unseen or _has_just_attacked(table, who, side)
            if noticed and (not fog or in_sight(table, eyes, base_of(table, who))):
                traces[who] = table.world.get(who, Position)
        return replace(
            before,
            figures=len(table.world.each(Figure)),
            unseen=tuple(sorted(unseen)),
            concealed=tuple(concealed),
            traces=tuple(traces.items()),
        )


class FindNobody(Step, frozen=True):
    who: str
    sought: tuple[str, ...] = ()  # with none, something unseen has got in the way

    def run(self, table: Table) -> Sequence[Step]:
        side, name = side_of(table, self.who), table.name(self.who)
        if not self.sought:
            table.emit(Said(f"{name} tries, but something unseen prevents it.", "bad", self.who, FOILED))
        else:
            table.emit(Said(f"{name} finds nobody there.", "bad", self.who, "Nobody there"))
            memory = memory_of(table, side)
            traces = tuple(trace for trace in memory.traces if trace[0] not in self.sought)
            table.emit(Remembered(side, replace(memory, traces=traces)))
        table.emit(Discovered())
        return ()


def _has_just_attacked(table: Table, who: str, side: str) -> bool:
    """Since the side last took stock."""
    for event in reversed(table.events):
        if isinstance(event, Remembered) and event.side == side:
            break
        if isinstance(event, Attacked) and event.who == who:
            return True
    return False


def _concealed(table: Table) -> list[str]:
    return [who for who in fighters(table) if table.rules.secrecy.concealed(table, who)]


class Remembering(System):
    """Listed last, to see what the other systems have brought about."""

    moments: ClassVar[tuple[Moment, ...]] = ("turn_start", "after_action", "turn_end")

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        mindful = any(it.unseen or it.concealed for _, it in table.world.of(TABLE, Memories).by_side)
        if table.options.fog or mindful or _concealed(table):
            yield Remember(opening=not who and table.clock.round == 1)


class FirstLook(Remembering):
    """Listed before the cards are dealt."""

    moments = ("round_start",)

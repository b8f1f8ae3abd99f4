"""What each side remembers: ground it has seen, doors as it left them, and where a foe vanished.

It is kept on the table, so it is saved and undone with everything else.
"""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.grid.geometry import Cell
from game.core.sight.seen_terrain import UNSEEN, Cells, seen_part
from game.core.terrain import Piece
from game.engine.events import Event, Said
from game.engine.ruleset import rules_of
from game.engine.steps import Moment, MomentKind, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.components import TABLE, Doors, Figure, Position, Scenery
from game.model.record import Component, Value
from game.model.world import World
from game.rules.tactics.fog.seeing import eyes_of, ground_in_sight, in_sight, is_beside, unseen_by
from game.rules.tactics.systems.cover import doors_at_start
from game.rules.tactics.systems.position import LeftFight, base_of, fighters, in_fight, side_of
from game.rules.tactics.systems.reach import Attacked

FOILED = "Foiled"


class Memory(Value, frozen=True):
    unseen: tuple[str, ...] = ()
    figures: int = 0  # how many there were; the rest came later
    concealed: tuple[str, ...] = ()
    traces: tuple[tuple[str, Position], ...] = ()  # where each concealed foe last gave itself away
    doors: Doors | None = None  # None: as the battle began
    scenery: Scenery = Scenery()
    last_seen: Cell | None = None  # where a foe was, until that cell is seen to be empty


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


def never_seen(table: Table, side: str, unseen: frozenset[str]) -> frozenset[str]:
    """Returns those of the unseen figures that the side has never seen."""
    figures = [who for who, _ in table.world.each(Figure)]
    for event in table.events:
        if isinstance(event, Remembered) and event.side == side:
            unseen &= {*event.memory.unseen, *figures[event.memory.figures :]}
    return unseen


def seen_to_leave(table: Table, side: str) -> frozenset[str]:
    """Returns the figures out of the fight that the side saw go, or has seen since."""
    out, seen, memory = set[str](), set[str](), Memory()
    for event in table.events:
        if isinstance(event, LeftFight):
            out.add(event.who)
        elif isinstance(event, Remembered) and event.side == side:
            memory = event.memory
        else:
            continue
        seen |= out.difference(memory.unseen)
    return frozenset(who for who in seen if not in_fight(table, who))


def _ground_remembered(table: Table, side: str) -> Cells:
    (width, height), bits = table.board.size, dict(table.world.of(TABLE, Memories).ground).get(side, b"")
    cells = np.unpackbits(np.frombuffer(bits.ljust(width * height // 8 + 1, b"\0"), np.uint8))
    return cells[: width * height].reshape(width, height).astype(bool)


class KnownTerrain(NamedTuple):
    """The ground that a side has seen, with the doors and scenery as it last saw them."""

    ground: Cells
    doors: Doors
    scenery: Scenery


def terrain_known(table: Table, side: str, seen: Cells, before: KnownTerrain | None = None) -> KnownTerrain:
    """Returns the terrain as it is where the side can see it, and elsewhere as it was last seen.

    `before` is what a screen last showed the side, for when the table itself remembers less.
    """
    memory, board, ground = memory_of(table, side), table.board, seen | _ground_remembered(table, side)
    doors, scenery = table.world.of(TABLE, Doors), table.world.of(TABLE, Scenery)
    known, was = memory.doors or doors_at_start(table.setup), memory.scenery
    if before:
        ground, known, was = ground | before.ground, before.doors, before.scenery
    if (doors, scenery) == (known, was):
        return KnownTerrain(ground, doors, scenery)

    def shows(piece: Piece) -> bool:
        return seen_part(board, piece, seen) is not UNSEEN

    terrain = board.terrain
    swung = {door for door in doors.open ^ known.open if door < len(terrain) and shows(terrain[door])}
    added = tuple(entry for entry in scenery.added if entry in was.added or shows(entry[1]))
    gone = tuple(entry for entry in was.added if entry not in scenery.added and not shows(entry[1]))
    # A conjured piece goes by its place in the list, which means nothing once the list is cut.
    count = len(terrain) if added == scenery.added else len(table.setup.terrain)
    broken = tuple(n for n in scenery.broken if n < count and (n in was.broken or shows(terrain[n])))
    return KnownTerrain(ground, Doors(known.open ^ swung), Scenery(broken, added + gone))


def _take_in(table: Table, side: str, memory: Memory, seen: Cells) -> tuple[Memory, bool]:
    """Explores the cells. Returns the memory with their doors and scenery, and whether any cell was new."""
    ground, doors, scenery = terrain_known(table, side, seen)
    if new := bool((ground != _ground_remembered(table, side)).any()):
        table.emit(Explored(side, np.packbits(ground).tobytes()))
    return replace(memory, doors=doors, scenery=scenery), new


def _last_seen(table: Table, side: str, memory: Memory, seen: Cells) -> Cell | None:
    unseen = set(memory.unseen)
    foes = (who for who in fighters(table) if who not in unseen and side_of(table, who) != side)
    if foe := next(foes, None):
        return base_of(table, foe).cell
    return None if memory.last_seen is None or seen[memory.last_seen] else memory.last_seen


class Remember(Step, frozen=True):
    opening: bool = False  # whoever hid before the battle began has left no trace

    def run(self, table: Table) -> Sequence[Step]:
        for side in table.setup.sides:
            before = memory_of(table, side.id)
            memory = self._foes(table, side.id, before)
            learnt = bool(set(before.unseen) - set(memory.unseen))
            if table.options.fog:
                seen = ground_in_sight(table, side.id)
                memory, new_ground = _take_in(table, side.id, memory, seen)
                learnt |= new_ground
                memory = replace(memory, last_seen=_last_seen(table, side.id, memory, seen))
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
    walls: tuple[Cell, ...] = ()  # where it met terrain that it had not seen, and now knows

    def run(self, table: Table) -> Sequence[Step]:
        side, name = side_of(table, self.who), table.name(self.who)
        if not self.sought:
            table.emit(Said(f"{name} tries, but something unseen prevents it.", "bad", self.who, FOILED))
            if self.walls:
                met = np.zeros(table.board.size, bool)
                met[tuple(zip(*self.walls, strict=True))] = True
                table.emit(Remembered(side, _take_in(table, side, memory_of(table, side), met)[0]))
        else:
            table.emit(Said(f"{name} finds nobody there.", "bad", self.who, "Nobody there"))
            memory = memory_of(table, side)
            traces = tuple(trace for trace in memory.traces if trace[0] not in self.sought)
            table.emit(Remembered(side, replace(memory, traces=traces)))
        table.emit(Discovered())
        return ()


def _has_just_attacked(table: Table, who: str, side: str) -> bool:
    """Returns whether the figure has attacked since the side's memory was last updated."""
    for event in reversed(table.events):
        if isinstance(event, Remembered) and event.side == side:
            break
        if isinstance(event, Attacked) and event.who == who:
            return True
    return False


def _concealed(table: Table) -> list[str]:
    return [who for who in fighters(table) if rules_of(table).secrecy.concealed(table, who)]


class Fog(System):
    """Updates what each side remembers, once the other systems have acted."""

    phase = Phase.FOG
    owns = (Memories,)
    moments: tuple[MomentKind, ...] = ("turn_start", "after_action", "turn_end")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        mindful = any(it.unseen or it.concealed for _, it in table.world.of(TABLE, Memories).by_side)
        if table.options.fog or mindful or _concealed(table):
            yield Remember(opening=not moment.who and table.clock.round == 1)


class FogAtRoundStart(Fog):
    """Updates the memories before initiative too, so that the first player already knows what is in sight."""

    phase = Phase.AWARENESS
    moments = ("round_start",)

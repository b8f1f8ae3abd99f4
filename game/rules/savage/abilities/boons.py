"""Boons: Support, and other modifiers that wait for one roll."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from game.core.dice.modifiers import Modifier
from game.engine.events import Event
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.state import Boon, Boons

SUPPORT = "Support"
_MOST_SUPPORT = 4
_TAG = "boon:"


class BoonsChanged(Event, frozen=True):
    who: str
    held: tuple[Boon, ...]

    def apply(self, world: World) -> None:
        world.put(self.who, Boons(self.held))


def grant(table: Table, who: str, boon: Boon) -> None:
    table.emit(BoonsChanged(who, (*table.world.of(who, Boons).held, boon)))


def boons_for(table: Table, who: str, tags: Collection[str]) -> Iterator[Modifier]:
    sums: dict[tuple[str, str], int] = {}
    for boon in table.world.of(who, Boons).held:
        if boon.tag in tags:
            sums[boon.source, boon.tag] = sums.get((boon.source, boon.tag), 0) + boon.value
    for (source, tag), value in sums.items():
        yield Modifier(source, min(value, _MOST_SUPPORT) if source == SUPPORT else value, (_TAG + tag,))


def is_boon(modifier: Modifier) -> bool:
    return any(tag.startswith(_TAG) for tag in modifier.tags)


def spend_boons(table: Table, who: str, modifiers: Iterable[Modifier]) -> None:
    if held := table.world.of(who, Boons).held:
        spent = {tag for modifier in modifiers for tag in modifier.tags}
        if (left := tuple(boon for boon in held if _TAG + boon.tag not in spent)) != held:
            table.emit(BoonsChanged(who, left))


class AgeBoons(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        held = (boon for boon in table.world.of(self.who, Boons).held if boon.turn_ends != 1)
        aged = tuple(Boon(b.source, b.value, b.tag, b.turn_ends and b.turn_ends - 1) for b in held)
        table.emit(BoonsChanged(self.who, aged))
        return ()


class BoonExpiry(System):
    phase = Phase.EFFECTS
    moments = ("turn_end",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if table.world.of(moment.who, Boons).held:
            yield AgeBoons(moment.who)

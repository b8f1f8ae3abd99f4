"""The time that passes after a fight, and who survived it."""

from game.engine.events import Event, Line
from game.engine.table import Table
from game.model.components import DEAD, TABLE, Figure, Out, Outcome
from game.model.record import Component
from game.model.world import World
from game.rules.tactics.systems.position import is_decoy

HOUR, DAY = 60, 24 * 60  # minutes


class Camp(Component, frozen=True):
    minutes: int = 0
    treated: tuple[tuple[str, str], ...] = ()  # each healer has one try at each patient


class TimePassed(Event, frozen=True):
    minutes: int
    treated: tuple[tuple[str, str], ...] = ()

    def apply(self, world: World) -> None:
        camp = world.of(TABLE, Camp)
        world.put(TABLE, Camp(camp.minutes + self.minutes, camp.treated + self.treated))

    def tell(self, world: World) -> Line:
        return Line(f"{duration(self.minutes)} later" if self.minutes else "After the fight", "heading")


def duration(minutes: int) -> str:
    counts = {"day": minutes // DAY, "hour": minutes % DAY // HOUR, "minute": minutes % HOUR}
    return ", ".join(f"{count} {unit}{'s' * (count != 1)}" for unit, count in counts.items() if count)


def survivors(table: Table) -> list[str]:
    """Returns the winners who are alive and on the map."""
    side, found = table.world.get(TABLE, Outcome).winner, []
    for who, figure in table.world.each(Figure):
        out = table.world.find(who, Out)
        if (
            figure.side == side
            and not is_decoy(table, who)
            and (out is None or (out.on_map and out.reason != DEAD))
        ):
            found.append(who)
    return found

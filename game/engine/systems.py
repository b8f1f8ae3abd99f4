"""Systems: esper processors that the rules world runs at fixed moments, to append steps."""

from collections.abc import Iterable
from typing import ClassVar

from game.engine.steps import Moment, RunSystems, Step
from game.engine.table import Table
from game.model.world import Processor


class System(Processor):
    moments: ClassVar[tuple[Moment, ...]]

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        """`who` is the figure that the moment is about, if any."""
        raise NotImplementedError

    def react(self, table: Table, who: str, by: str) -> Iterable[Step]:
        """For a system that also needs to know who caused the moment."""
        return self.steps(table, who)

    def process(self, call: RunSystems, table: Table, steps: list[Step]) -> None:
        if call.moment in self.moments:
            steps.extend(self.react(table, call.who, call.by))

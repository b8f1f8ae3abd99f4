"""Systems: esper processors that the rules world runs at fixed moments, to append steps."""

from collections.abc import Iterable
from typing import ClassVar

from game.engine.steps import Moment, Step
from game.engine.table import Table
from game.model.world import Processor


class System(Processor):
    moments: ClassVar[tuple[Moment, ...]]

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        """`who` is the figure whose turn it is; between turns it is empty."""
        raise NotImplementedError

    def process(self, moment: Moment, table: Table, who: str, steps: list[Step]) -> None:
        if moment in self.moments:
            steps.extend(self.steps(table, who))

"""The steps of a bout. Each does nothing once the bout is over, or its fighter is out of it."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine.contracts.bouts import Phase
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.previews import Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.duel.state import Bout, PhaseBegan, live_bout
from game.rules.tactics.systems.position import in_fight


def enter(table: Table, phase: Phase) -> None:
    if table.world.get(TABLE, Bout).phase != phase:
        table.emit(PhaseBegan(phase))


class BoutStep(Step, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        raise NotImplementedError

    def run(self, table: Table) -> Sequence[Step]:
        bout = live_bout(table)
        return self.fight(table, bout) if bout else ()


class BoutChoice(Prompt, frozen=True):
    """One fighter's choice. A single option is taken without asking, and with none nothing happens."""

    kind: ClassVar[str]

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        """The options, cheapest last."""
        raise NotImplementedError

    def question(self, table: Table, bout: Bout) -> str:
        raise NotImplementedError

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        """The preview of an option. This must not read another side's `Guard`."""
        raise NotImplementedError

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        raise NotImplementedError

    def is_routine(self, bout: Bout) -> bool:
        return False

    def _bout(self, table: Table) -> Bout | None:
        return live_bout(table) if in_fight(table, self.who) else None

    def ask(self, table: Table) -> Decision | None:
        bout = self._bout(table)
        if bout is None or len(options := tuple(self.options(table, bout))) < 2:
            return None
        side, text = table.side(self.who).id, self.question(table, bout)
        return Decision(self.kind, side, self.who, text, options, self.is_routine(bout))

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        assert isinstance(answer, Choose)
        bout = self._bout(table)
        return self.weigh(table, bout, answer.option) if bout else None

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        assert isinstance(answer, Choose)
        bout = self._bout(table)
        return self.choose(table, bout, answer.option) if bout else ()

    def run(self, table: Table) -> Sequence[Step]:
        bout = self._bout(table)
        options = self.options(table, bout) if bout else ()
        return self.choose(table, bout, options[-1].key) if bout and options else ()

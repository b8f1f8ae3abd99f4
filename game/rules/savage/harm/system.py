"""The Harm system: the rolls that a hurt or overloaded figure makes as its turn starts."""

from collections.abc import Iterable

from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.rules.savage.harm.fatigue import overload_rolls
from game.rules.savage.harm.incapacitation import bleeding_rolls
from game.rules.savage.harm.recovery import recovery_rolls
from game.rules.savage.state import Health


class Harm(System):
    phase = Phase.HARM
    owns = (Health,)
    moments = ("turn_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        for rolls in (bleeding_rolls, recovery_rolls, overload_rolls):
            yield from rolls(table, moment.who)

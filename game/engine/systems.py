"""Systems: esper processors that own components, react to moments and contribute modifiers."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import cache
from typing import Any, ClassVar, TypeVar, cast

from game.core.dice.modifiers import Modifier
from game.engine.steps import Moment, MomentKind, Step
from game.engine.table import Table
from game.model.world import Processor, in_order


class Phase(IntEnum):
    """The order in which systems react to a moment. Systems that share a phase go by name."""

    MOVEMENT = auto()  # first, so that nothing after a turn sees the Pace spent in it
    MISSIONS = auto()
    AWARENESS = auto()
    BEFORE_INITIATIVE = auto()
    INITIATIVE = auto()
    STANCE = auto()
    HARM = auto()
    BOARD = auto()
    GRAPPLES = auto()
    TRIGGERS = auto()
    STEALTH = auto()
    EFFECTS = auto()
    CLEANUP = auto()
    EXTRA_TURNS = auto()
    FOG = auto()  # last, to see what the others have brought about


class System(Processor):
    """A system keeps no state of its own, so every copy of a battle shares the one instance."""

    phase: ClassVar[Phase] = Phase.BOARD  # it matters only to a system that reacts
    owns: ClassVar[tuple[type, ...]] = ()  # the components that only its events write
    moments: tuple[MomentKind, ...] = ()  # those passed to `react`
    contexts: tuple[type, ...] = ()  # the kinds of question passed to `modifiers`

    def __init_subclass__(cls) -> None:
        cls.priority = -cls.phase

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        """Returns the steps that follow from the moment. Only those steps change anything."""
        return ()

    def modifiers(self, table: Table, context: Any) -> Iterable[Modifier]:
        """Returns what the system adds to a roll. Previews call this, so it must change nothing."""
        return ()

    def process(self, table: Table, moment: Moment, steps: list[Step]) -> None:
        if moment.kind in self.moments:
            steps.extend(self.react(table, moment))


S = TypeVar("S", bound=System)


def system_of(table: Table, kind: type[S]) -> S:
    """Returns the rule set's instance of a system, which holds that rule set's numbers."""
    return cast(S, _by_class(table.rules.systems)[kind])


def modifiers_for(table: Table, context: object) -> list[Modifier]:
    """Returns what every system contributes to the context, before stacking."""
    kind: type = type(context)
    systems = _contributors(table.rules.systems, table.rules.modifier_order, kind)
    return [modifier for system in systems for modifier in system.modifiers(table, context)]


@cache
def _by_class(systems: frozenset[System]) -> dict[type, System]:
    return {type(system): system for system in systems}


@cache
def _contributors(systems: frozenset[System], order: tuple[type, ...], kind: type) -> list[System]:
    listed = [_by_class(systems)[each] for each in order]
    others = in_order(systems.difference(listed))
    return [system for system in (*listed, *others) if issubclass(kind, system.contexts)]

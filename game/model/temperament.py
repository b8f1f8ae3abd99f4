"""How the computer plays a figure."""

from typing import Annotated

from game.core.schema import NOT_IN_FILES, between
from game.model.record import Value


class Temperament(Value, frozen=True):
    name: Annotated[str, NOT_IN_FILES] = ""
    caution: Annotated[float, between(0, 10)] = 1.0  # how much danger to the figure counts
    # the caution added as the figure is hurt, or its friends fall
    panic: Annotated[float, between(0, 10)] = 0.0
    drive: Annotated[float, between(0.1, 10)] = 1.0  # how hard the figure presses towards a foe
    melee: Annotated[float, between(0.1, 10)] = 1.0  # how much the figure prefers melee to shooting
    waits: int = 0  # the figure stays put until attacked, or until a foe is within this many inches

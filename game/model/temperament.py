"""How the computer plays a figure."""

from typing import Annotated

from game.core.schema import NOT_IN_FILES, between
from game.model.record import Value


class Temperament(Value, frozen=True):
    name: Annotated[str, NOT_IN_FILES] = ""
    caution: Annotated[float, between(0, 10)] = 1.0  # how much its own danger counts
    panic: Annotated[float, between(0, 10)] = 0.0  # the caution added as it is hurt, or its friends fall
    drive: Annotated[float, between(0.1, 10)] = 1.0  # how hard it presses towards a foe
    melee: Annotated[float, between(0.1, 10)] = 1.0  # how much it likes a blow, against a shot
    waits: int = 0  # it holds its ground until a foe is this many inches near, or it is attacked

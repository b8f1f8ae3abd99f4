"""How the computer plays a figure."""

from game.model.record import Value


class Temperament(Value, frozen=True):
    name: str = ""
    caution: float = 1.0  # how much its own danger counts
    panic: float = 0.0  # the caution added as it is hurt, or its friends fall
    drive: float = 1.0  # how hard it presses towards a foe
    melee: float = 1.0  # how much it likes a blow, against a shot
    waits: int = 0  # it holds its ground until a foe is this many inches near, or it is attacked

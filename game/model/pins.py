"""A template left on the map as a note. No rule reads it, and undoing a move does not remove it."""

from game.core.areas.templates import Template
from game.model.record import Value

LONGEST_LABEL = 30
RADII = (0.5, 10.0)


class PinnedTemplate(Value, frozen=True):
    label: str
    template: Template
    on_tv: bool = True
    side: str = ""  # the only side that sees the pin, when players share one screen

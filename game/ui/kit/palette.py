"""The colours, and each side's colour and shape.

`use` switches to colour-blind colours, so read these when drawing instead of copying them to constants.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the menu draws with this module before the engine is imported
    from game.engine.events import Tone
    from game.model.setup import Setup

NIGHT = "#14110f"
PANEL = "#211c19"
RAISED = "#322a25"
EDGE = "#4d4137"
TEXT = "#efe6d5"
MUTED = "#a99c89"
FAINT = "#786d60"
GOLD = "#e9bb55"
GOOD = "#8fd47c"
BAD = "#f2975a"
HARM = "#f26a5e"
PAPER = "#f6eedb"
WALK = "#2b9bff"
RUN = "#ffdc4f"
REACH = HARM

TONES: dict[Tone, str] = {
    "plain": TEXT,
    "heading": GOLD,
    "turn": TEXT,
    "quiet": MUTED,
    "good": GOOD,
    "bad": BAD,
    "harm": HARM,
    "gold": GOLD,
}


class Livery(NamedTuple):
    """How a side is marked on the screen."""

    colour: str
    points: int  # spikes on the rim of a base, so that sides differ by more than colour


_COLOURS = {
    "blue": "#4a9df8",
    "red": "#ee4f45",
    "green": "#55c565",
    "yellow": "#f0d040",
    "purple": "#b47cf0",
    "orange": "#f59440",
    "white": "#e8e8e8",
}
TINTS = {
    "green": "#2fdc6a50", "yellow": "#ffe12e58", "orange": "#ff861a68", "red": "#ff2a3c64",
    "purple": "#a63dff60", "blue": "#1f84ff60", "white": "#8ff0ff58",
}  # fmt: skip
_USUAL = (GOOD, BAD, HARM, REACH), dict(_COLOURS), dict(TINTS)
# Found by searching for the colours that stay farthest apart with any one kind of cone missing.
_CLEAR_SIDES = {
    "blue": "#4777fb", "red": "#d4373a", "green": "#03bb92", "yellow": "#ffef10",
    "purple": "#9356b0", "orange": "#f6a650", "white": "#e0ffff",
}  # fmt: skip
_COLOUR_BLIND = (
    ("#70c0ff", "#dc680d", "#ff3793", "#ff9500"),
    _CLEAR_SIDES,
    {name: colour + "90" for name, colour in _CLEAR_SIDES.items()},
)
colour_blind = False
_POINTS = (0, 12, 6, 4, 8, 3, 20)


def use(for_colour_blind: bool) -> None:
    global GOOD, BAD, HARM, REACH, colour_blind
    colour_blind = for_colour_blind
    (GOOD, BAD, HARM, REACH), sides, tints = _COLOUR_BLIND if colour_blind else _USUAL
    TONES.update({"good": GOOD, "bad": BAD, "harm": HARM})
    _COLOURS.update(sides)
    TINTS.update(tints)


def livery(setup: Setup, side: str) -> Livery:
    """A side whose id is a colour gets that colour; the other sides take the unused ones."""
    ids = [each.id.casefold() for each in setup.sides]
    spare = [colour for name, colour in _COLOURS.items() if name not in ids] or list(_COLOURS.values())
    place = ids.index(side.casefold())
    unnamed_before = sum(other not in _COLOURS for other in ids[:place])
    colour = _COLOURS.get(ids[place], spare[unnamed_before % len(spare)])
    return Livery(colour, _POINTS[place % len(_POINTS)])


_DAMAGE_COLOURS = {
    "": "#ff7a2f", "fire": "#ff7a2f", "lightning": "#9fd4ff", "ice": "#bff3ff", "cold": "#bff3ff",
    "acid": "#a5e83a", "light": "#fff2a8", "holy": "#fff2a8", "laser": "#ff4f6a", "shadow": "#8a6fd1",
}  # fmt: skip


def damage_colour(damage_type: str) -> str:
    """The colour of a Trapping. Unlisted ones are purple."""
    return _DAMAGE_COLOURS.get(damage_type, "#c98bff")

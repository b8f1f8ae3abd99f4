"""The dice tray: each die tumbles, shows its face, and rolls again beside itself when it Aces."""

import pygame
from pygame import FRect

from game.core.dice.modifiers import total
from game.core.dice.notation import signed
from game.core.dice.rolls import RolledDie
from game.core.grid.geometry import Point
from game.engine.events import Rolled
from game.engine.table import Table
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas

_DIE, _MOST_SHOWN = 42, 14
_COLOURS = {"": "#f3ead6", "Wild": "#f2b544"}
_OTHER_DICE = "#a9cbe8"


def die_colour(role: str) -> str:
    return _COLOURS.get(role, _OTHER_DICE)


def draw_die(
    canvas: Canvas, at: Point, size: float, die: RolledDie, ace: int, rolled: float, spin: int
) -> bool:
    """One throw of a die, which tumbles as `rolled` goes from 0 to 1. Returns whether it now shows an Ace."""
    face, colour = die.faces[ace], die_colour(die.role)
    if rolled >= 1:
        canvas.image(art.die_face(die.sides, face, canvas.px(size), colour), at)
    elif rolled >= 0:
        tumbling = (face + spin + int(rolled * 7) * 5) % die.sides + 1
        image = art.die_face(die.sides, tumbling, canvas.px(size), colour)
        canvas.image(pygame.transform.rotozoom(image, 400 * (1 - rolled) ** 2, 1), at)
    return rolled >= 1 and ace < len(die.faces) - 1


def draw_dice(canvas: Canvas, view: FRect, table: Table, roll: Rolled, progress: float, low: bool) -> None:
    """`low` puts the tray at the foot of the view, clear of whoever is rolling."""
    faces = [(die, ace) for die in roll.dice for ace in range(len(die.faces))][:_MOST_SHOWN]
    title, bonus = f"{table.name(roll.who)}, {roll.purpose}", total(roll.modifiers)
    row = len(faces) * (_DIE + 4) + 40 * bool(bonus)
    words = max(canvas.width(title, 12), canvas.width(roll.verdict, 16, True))
    tray = FRect(0, 0, min(row + words + 40, view.width - 20), 68)
    tray.midtop = (view.centerx, view.bottom - tray.height - 8 if low else view.top + 8)
    canvas.plate(tray, "#181411ee", "#6b5a45")
    stages = max((ace for _, ace in faces), default=0) + 1
    x = tray.left + 12 + _DIE / 2
    for number, (die, ace) in enumerate(faces):
        rolled = progress * stages - ace
        if rolled >= 0:
            aced = draw_die(canvas, (x, tray.top + 28), _DIE, die, ace, rolled, number)
            note = "ACE!" if aced else "again" if ace else die.role or f"d{die.sides}"
            canvas.text(
                note, (x, tray.bottom - 11), 10, palette.GOLD if aced else palette.MUTED, aced, "center"
            )
        x += _DIE + 4
    if bonus:
        canvas.text(
            signed(bonus),
            (x - 3, tray.top + 29),
            18,
            palette.GOOD if bonus > 0 else palette.BAD,
            True,
            "center",
        )
    left = tray.left + row + 24
    canvas.text(title, (left, tray.top + 21), 12, palette.MUTED, room=tray.right - left - 8)
    if progress >= 1:
        canvas.text(
            roll.verdict,
            (left, tray.top + 43),
            16,
            palette.TONES[roll.tone],
            True,
            room=tray.right - left - 8,
        )

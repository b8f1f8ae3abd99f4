"""Combat Pool as tokens, and the plaques that a fighter's numbers lie on."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.ui.kit import art, palette
from game.ui.kit.art import mixed
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import outlined
from game.ui.kit.vector_batch import rasterise

_IN_A_STACK, _MOST_STACKS = 5, 6


@lru_cache(maxsize=32)
def token(colour: str, width: int) -> pygame.Surface:
    across, deep, thick, side = width / 2 - 1, width * 0.22, width * 0.15, mixed(colour, "#000000", 0.35)
    edge = f'stroke="#120e0c" stroke-width="{max(1, width / 36)}"'
    body = f'<path d="M{-across} 0v{thick}a{across} {deep} 0 0 0 {2 * across} 0V0Z" fill="{side}" {edge}/>'
    for angle in (0.6, 1.57, 2.54):
        x, y, half = across * math.cos(angle), deep * math.sin(angle), width * 0.06 * math.sin(angle)
        body += f'<rect x="{x - half}" y="{y}" width="{2 * half}" height="{thick}" fill="#e8dcc0"/>'
    body += f'<ellipse rx="{across}" ry="{deep}" fill="{mixed(colour, "#ffffff", 0.12)}" {edge}/>'
    ring = f'fill="{mixed(colour, "#000000", 0.15)}" stroke="#ffe9b0" stroke-width="{width / 30}"'
    body += f'<ellipse rx="{across * 0.6}" ry="{deep * 0.6}" {ring}/>'
    return rasterise(body, width, math.ceil(2 * deep + thick + 2), -width / 2, -deep - 1)


def draw_stacks(canvas: Canvas, at: Point, count: int, colour: str, width: float, caption: str) -> None:
    """Draws tokens in stacks of five, three abreast, with the count beneath."""
    stacks = min(_MOST_STACKS, -(-count // _IN_A_STACK))
    for stack in reversed(range(stacks)):
        row, place = divmod(stack, 3)
        x = at[0] + (place - (min(3, stacks) - 1) / 2 + row / 2) * width * 0.98
        for level in range(min(_IN_A_STACK, count - stack * _IN_A_STACK)):
            lean = (level * 7 + stack * 3) % 3 - 1
            spot = (x + lean * width / 40, at[1] - (row * 0.42 + level * 0.16) * width)
            canvas.image(token(colour, canvas.px(width)), spot)
    ink = palette.TEXT if count else palette.HARM
    canvas.image(
        outlined(f"{caption} {count}", canvas.px(8 + width / 5), ink), (at[0], at[1] + width * 0.3 + 9)
    )


def draw_plaque(canvas: Canvas, box: FRect, value: str | None, colour: str, turned: float = 1) -> None:
    """None lies face down, and "" is a place not yet filled. `turned` is how far it has come face up."""
    shown = box.inflate(-(box.width - 4) * (1 - abs(math.cos(math.pi * turned))), 0)
    if value == "":
        canvas.plate(box, palette.NIGHT, palette.RAISED)
        canvas.text("–", box.center, 14, palette.FAINT, anchor="center")
    elif value is None or turned < 0.5:
        canvas.plate(shown, mixed(colour, "#120e0c", 0.6), palette.GOLD, 0.1)
        if shown.width > box.height:
            canvas.image(art.icon("hidden", canvas.px(min(34, box.height * 0.66))), box.center)
    else:
        canvas.plate(shown, "#dccba4", "#8d8068", 0.6)
        if shown.width > box.width * 0.7:
            canvas.text(value, box.center, min(30, box.height * 0.6), "#1f1608", True, "center")

"""Cottage walls, field boundaries and the larger things that stand in a village."""

import math

from ..canvas import SMOOTH, WOOD, WOOD_DOWN, Canvas, Grain, mix
from ..joinery import IRON, OAK, boards
from ..marks import huddle, rock
from ..shapes import box, disc, polar, ray, stroke
from ..tiling import Step, spine, straight


def cottage_wall(c: Canvas, arms: list[Step]) -> None:
    """A dark wall plate on a line of limewash: heavier and darker than any low wall."""
    c.shadow(spine(arms, 0.34), 0.25, 0.62)
    c.paint(spine(arms, 0.38), "#241b16")
    c.solid(spine(arms, 0.35), "#c9bb9b", 0, 0.04, Grain(0.02, 0.1, 0.1), 0.1)
    c.solid(spine(arms, 0.25), "#46342a", 0, 0.04, Grain(0.03, 0.1, 0.1), relief=0.5)
    for dx, dy in arms:
        with c.at(0, 0, math.atan2(dy, dx)):
            for _ in range(7):
                x, y = c.between(-0.05, 0.25), c.between(-0.085, 0.085)
                c.paint(stroke(x, y, x + 0.24, y, 0.012), c.rng.choice(("#715440", "#2b1f19")), 0.6)
    if not straight(arms):
        c.solid(box(-0.19, -0.19, 0.19, 0.19, 0.02), "#523c2d", 0, 0.05, WOOD, 0.6, 0.55)


def dry_stone(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.26), 0.1, 0.5)
    c.paint(spine(arms, 0.22), "#45443b")
    for dx, dy in arms:
        with c.at(0, 0, math.atan2(dy, dx)):
            for x in (0.1, 0.26, 0.42):
                for y in (-0.08, 0.08):
                    rock(c, x, y + c.between(-0.015, 0.015), 0.095, "#8e8d80", 0)
            rock(c, c.between(0.27, 0.35), c.between(-0.02, 0.02), 0.125, "#aaa797", 0.015)
    rock(c, 0, 0, 0.15 if len(arms) == 2 else 0.19, "#aeab9b", 0.02)
    c.glaze("#66793c", (c.noise(0.2) - 0.6).clip(0, 0.5))


def fence(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.08), 0.1, 0.4)
    for dx, dy in arms:
        with c.at(0, 0, math.atan2(dy, dx)):
            c.solid(box(0, -0.05, 0.7, 0.05), "#ad8a5a", grain=WOOD, ink=0.55)
    c.solid(disc(0, 0, 0.1).rough(0.005), "#7d5b39", 0.09, 0.04, ink=0.6)
    c.paint(disc(0, 0, 0.05), "#bd9c6a")


def window(c: Canvas) -> None:
    c.solid(box(0.5, 0.36, 1.5, 0.64), "#b39a72", 0.09, grain=WOOD)
    c.solid(box(0.6, 0.43, 1.4, 0.57), "#9fd0dc", 0, 0.03, SMOOTH, 0.6)
    c.paint(box(0.98, 0.42, 1.02, 0.58), "#3d2c1e")


def threshold(c: Canvas) -> None:
    c.solid(box(0.55, 0.33, c.width - 0.55, 0.67, 0.03), "#a39a86", 0.01, ink=0.3, relief=0.2)


def bridge(c: Canvas) -> None:
    """Five cells by three, with a spare row above and below for its rails and shadow."""
    c.shadow(box(0.9, 1, 4, 4), 0.3, 0.5)
    c.paint(box(0.1, 1, 4.9, 4), "#33271c")
    for i in range(20):
        plank = box(i / 4, 0.95 + c.between(0, 0.06), i / 4 + 0.24, 4.05 - c.between(0, 0.06))
        arch = 1.06 - 0.011 * i + 0.08 * math.sin(i / 19 * math.pi)
        c.solid(plank, c.vary("#9c7c55") * arch, 0, grain=WOOD_DOWN, ink=0.25, relief=0.2)
        for y in (1.25, 2.5, 3.75):
            c.paint(disc(i / 4 + 0.12, y, 0.014), IRON, 0.8)
    for y in (1, 4):
        c.solid(box(0, y - 0.07, 5, y + 0.07), OAK, 0.11, grain=WOOD, ink=0.6)
        for x in (0.12, 1.7, 3.3, 4.86):
            c.solid(box(x - 0.11, y - 0.11, x + 0.11, y + 0.11, 0.02), "#8d6841", 0.03, 0.08, WOOD, 0.6)


def footbridge(c: Canvas) -> None:
    """Loose planks, five cells by two, with a spare row below for their shadow."""
    c.shadow(box(0.9, 0.15, 4, 1.9), 0.2, 0.5)
    for x in (0.6, 2.5, 4.4):
        c.solid(stroke(x, 0.1, x, 1.92, 0.18), "#5c452f", 0.04, 0.09, WOOD_DOWN)
    for i in range(7):
        joint = 2.5 + c.between(-0.05, 0.05)
        for start, end in ((c.between(0.15, 0.45), joint), (joint, c.between(4.55, 4.85))):
            with c.at(0, 0.12 + i * 0.255):
                c.solid(box(start, 0, end, 0.235), c.vary("#9a8566", 0.1), 0.015, grain=WOOD, ink=0.3)
                for x in (0.6, 2.42, 2.58, 4.4):
                    c.paint(disc(x, 0.12, 0.014), IRON, 0.8)


def well(c: Canvas) -> None:
    c.solid(disc(1, 1, 0.9), "#57554b", 0.16)
    c.solid(disc(1, 1, 0.62), "#24434f", 0, 0.35, SMOOTH, relief=-0.9)
    for i in range(13):
        with c.at(1, 1, i * math.tau / 13):
            c.solid(box(0.58, -0.17, 0.92, 0.17, 0.06).rough(0.008), c.vary("#a6a394", 0.1), 0.015, 0.05)
    c.solid(box(0.1, 0.93, 1.9, 1.07, 0.03), OAK, 0.12, 0.07, WOOD)
    for i in range(7):
        c.solid(stroke(0.85 + i * 0.05, 0.92, 0.86 + i * 0.05, 1.08, 0.05), "#c7b07c", ink=0.3)
    c.solid(disc(1.5, 1.55, 0.15), OAK, 0.05)
    c.solid(disc(1.5, 1.55, 0.1), "#4f8490", relief=-0.5)


def haystack(c: Canvas) -> None:
    c.solid(disc(1, 1, 0.88).rough(0.02), "#a98a3f", 0.22, 0.8)
    for i in range(1100):
        turn, reach = c.angle(), 0.8 * math.sqrt(1 - i / 1100)
        sun = 0.55 - math.cos(turn - math.pi / 4) * 0.38 * min(1, reach * 3) + c.between(-0.2, 0.2)
        stalk = ray(*polar(1, 1, turn, reach), turn + c.between(-0.35, 0.35), 0.17, 0.018, 0.008)
        c.paint(stalk, mix("#6f5526", "#ecd27e", sun), 0.85)
    c.solid(disc(1, 1, 0.05), OAK, 0.08)


def bale(c: Canvas) -> None:
    with c.at(0.5, 0.5, c.between(-0.15, 0.15)):
        c.solid(
            box(-0.43, -0.33, 0.43, 0.33, 0.09).rough(0.012, 0.06),
            "#c0a55c",
            0.13,
            0.1,
            Grain(0.14, 0.3, 0.025),
        )
        for x in (-0.2, 0.2):
            c.paint(stroke(x, -0.32, x, 0.32, 0.022), "#6a4d27")


def logs(c: Canvas) -> None:
    for y in (0.2, 0.4, 0.6, 0.8, 0.3, 0.7, 0.5):
        left, right = c.between(0.06, 0.22), c.between(1.75, 1.94)
        c.solid(box(left, y - 0.11, right, y + 0.11, 0.04), c.vary("#7a5a3c", 0.15), 0.08, 0.11, WOOD)
        c.solid(box(left, y - 0.095, left + 0.06, y + 0.095, 0.03), "#d3b27a", ink=0.2)


def hearth(c: Canvas) -> None:
    c.solid(box(0.08, 0.1, 0.92, 0.92, 0.05), "#8b877c", 0.1)
    c.solid(disc(0.5, 0.5, 0.3), "#2c2420", relief=-0.4)
    c.paint(disc(0.5, 0.5, 0.17), "#e2702a", 0.9, soft=0.1)
    for _ in range(12):
        c.paint(disc(*huddle(c, 0.5, 0.5, 0.14), 0.028), mix("#d9531e", "#ffd978", c.rng.random()))
    for i in range(10):
        rock(c, *polar(0.5, 0.5, i * math.tau / 10, 0.32), 0.1, "#a09b8d", 0.015)


def boulder(c: Canvas) -> None:
    rock(c, 0.47, 0.47, 0.46, "#9a998d", 0.13)
    rock(c, 0.78, 0.76, 0.18, "#9a998d", 0.05)
    c.glaze("#66793c", (c.noise(0.25) - 0.3).clip(0, 0.55))


def trough(c: Canvas) -> None:
    c.shadow(box(0.1, 0.18, 1.9, 0.82), 0.12, 0.5)
    boards(c, (0.1, 0.18, 1.9, 0.82), 5, OAK)
    c.solid(box(0.22, 0.3, 1.78, 0.7, 0.03), "#55868c", 0, 0.1, SMOOTH, relief=-0.6)

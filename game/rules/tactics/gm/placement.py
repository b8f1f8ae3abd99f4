"""The best place for a template: the most expected harm to foes, within a risk to friends."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from game.core.areas.templates import Template
from game.core.grid.geometry import EPSILON, Base, Point, advance, bearing
from game.engine.previews import AreaOdds

OddsAt = Callable[[Point], AreaOdds | None]  # None where it cannot be aimed

_MOST_TRIED = 240  # points of the first pass, which bounds the wait
_REFINED = 3
_POINTER = 3.0  # inches from its pivot to the point that a Cone or Stream is aimed by


def best_placement(
    odds_at: OddsAt, template: Template, foes: Sequence[Base], pivot: Point, risk: float
) -> Point | None:
    """Returns the best point to aim at, or None if no foe can be harmed within the risk.

    `template` gives the shape, `pivot` is what a Cone or Stream turns about, and `risk` is the highest
    chance allowed of catching any friend.
    """
    scores: dict[Point, tuple[float, float]] = {}
    allowed = 0

    def score(point: Point) -> tuple[float, float]:
        nonlocal allowed
        if point not in scores:
            area_odds = odds_at(point)
            allowed += area_odds is not None
            if area_odds is None:
                scores[point] = (-math.inf, 0)
            else:  # too risky a point still scores, so that the search can climb from it to a safe one
                danger = area_odds.friendly_fire
                scores[point] = (
                    round(area_odds.harm, 9) if danger <= risk + EPSILON else risk - danger,
                    -danger,
                )
        return scores[point]

    for point in _blast_points(template, foes) if template.is_blast else _directions(template, foes, pivot):
        if allowed < _MOST_TRIED:
            score(point)
    for point in sorted(scores, key=score, reverse=True)[: _REFINED * template.is_blast]:
        for step in (0.5, 0.5, 0.25):
            x, y = point
            point = max(((x + dx, y + dy) for dx, dy in product((0, -step, step), repeat=2)), key=score)
    best = max(scores, key=score, default=None)
    return best if best and scores[best][0] > 0 else None


def _blast_points(template: Template, foes: Sequence[Base]) -> Iterable[Point]:
    """Returns the centres of the cells from which a Blast touches a foe, those that touch most first."""
    touched = Counter[Point]()
    stride = max(1, round(template.spread / 3))
    for foe in foes:
        reach = template.spread + foe.radius
        xs, ys = (range(int(at - reach) // stride * stride, int(at + reach) + 1, stride) for at in foe.centre)
        centres = ((x + 0.5, y + 0.5) for x, y in product(xs, ys))
        touched.update(point for point in centres if math.dist(point, foe.centre) < reach)
    return (point for point, _ in touched.most_common())


def _directions(template: Template, foes: Sequence[Base], pivot: Point) -> Iterable[Point]:
    near = [foe for foe in foes if math.dist(pivot, foe.centre) < template.length + foe.radius + _POINTER]
    angles = [bearing(pivot, foe.centre) for foe in near]
    turns = (math.radians(degrees) for degrees in range(0, 360, 2))
    angles += [turn for turn in turns if any(math.cos(turn - angle) > 0.8 for angle in angles)]
    return (advance(pivot, angle, _POINTER) for angle in angles)

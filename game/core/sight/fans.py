"""Fans of sight lines, in arrays. A set of a fan's lines is stored as the bits of an integer."""

from typing import NamedTuple

import numpy as np
import shapely

from game.core.grid.geometry import EPSILON, Point
from game.core.sight.segments import Edges, Floats, Ints

LINES = 20
ALL_LINES = (1 << LINES) - 1
OFFSETS = (np.arange(LINES) + 0.5) * 2 / LINES - 1  # along the target's diameter, in radii
OWN_COVER = 1.0  # inches from the attacker's base
TINY = 1e-30  # stands in for a divisor of zero


def clamp(values: Floats, least: Floats | float, most: Floats | float) -> Floats:
    """A faster `np.clip`, whose checks take longer than its work on a small array."""
    return np.minimum(np.maximum(values, least), most)


class Fans(NamedTuple):
    """Fans, each from (x, y) in the direction (dx, dy) to a base whose centre is `length` away."""

    x: Floats
    y: Floats
    dx: Floats
    dy: Floats
    length: Floats
    radius: Floats

    def only(self, which: Ints) -> "Fans":
        return Fans(*(column[which] for column in self))

    def frame(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """The points in each fan's own coordinates: distance ahead, and distance to the right."""
        x, y = x - self.x, y - self.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy

    def passing(self, ends: Floats) -> tuple[Ints, Ints]:
        """The (fan, edge) pairs that are near enough to be worth testing."""
        ax, ay, bx, by = ends.T
        x, y, half = (ax + bx) / 2, (ay + by) / 2, np.hypot(bx - ax, by - ay) / 2 + 1e-6
        # Like `frame`, but one product and in place: this fan-by-edge table is the largest array made.
        across = np.array((-self.dy, self.dx, self.x * self.dy - self.y * self.dx)).T
        aside = across @ np.array((x, y, np.ones(len(x))))
        np.abs(aside, out=aside)
        aside -= half
        fan, edge = np.divmod(np.flatnonzero(aside <= self.radius[:, None]), len(x))
        ahead = (x[edge] - self.x[fan]) * self.dx[fan] + (y[edge] - self.y[fan]) * self.dy[fan]
        near = (ahead >= -half[edge]) & (ahead - half[edge] <= self.length[fan])
        return fan[near], edge[near]

    def touching(self, ends: Floats) -> Ints:
        """The lines of each fan that touch the edge paired with it: those in the edge's shadow."""
        (ua, va), (ub, vb) = self.frame(ends[:, 0], ends[:, 1]), self.frame(ends[:, 2], ends[:, 3])
        far, scale = self.length + EPSILON, self.length / self.radius * (LINES / 2)
        slope = (vb - va) / np.where(ub == ua, TINY, ub - ua)
        lows, highs = [], []
        for u, v in ((ua, va), (ub, vb)):
            cut = clamp(u, -EPSILON, far)
            aside, ahead = v + (cut - u) * slope, np.maximum(cut, TINY)
            lows.append((aside - EPSILON) / ahead)
            highs.append((aside + EPSILON) / ahead)
        first = np.ceil(clamp(np.minimum(*lows) * scale + (LINES - 1) / 2, 0, LINES)).astype(int)
        last = np.floor(clamp(np.maximum(*highs) * scale + (LINES - 1) / 2, -1, LINES - 1)).astype(int)
        between = (np.maximum(ua, ub) >= -EPSILON) & (np.minimum(ua, ub) <= far) & (first <= last)
        return np.where(between, (1 << (last + 1)) - (1 << first), 0)

    def spared(
        self, edges: Edges, parts: Ints, ends: Floats, own: Floats, centre: Point | None = None
    ) -> Ints:
        """The lines of each fan that meet its paired part only beside the attacker, and so are not hidden.

        The parts are all areas or all lines. `ends` are the edges in the way: [fan, edge], padded with NaN.
        `own` is the radius of the attacker's base, which is centred on the fan's start or on `centre`.
        """
        # Arrays are [edge, fan, line], since numpy is slow along a short last axis.
        fans = Fans(*(column[:, None] for column in self))
        across = OFFSETS * fans.radius
        reach = np.hypot(fans.length, across)[None]
        cos, sin = fans.length / reach, across / reach
        ax, ay, bx, by = np.ascontiguousarray(ends.T)[..., None]
        (ua, va), (ub, vb) = fans.frame(ax, ay), fans.frame(bx, by)
        a, b, ua, ub = va * cos - ua * sin, vb * cos - ub * sin, ua * cos + va * sin, ub * cos + vb * sin
        along = (np.abs(a) <= EPSILON) & (np.abs(b) <= EPSILON)
        crossing = ua + (ub - ua) * clamp(a / np.where(a == b, TINY, a - b), 0, 1)
        enter = np.where(along, np.minimum(ua, ub), crossing)
        leave = np.where(along, np.maximum(ua, ub), crossing)
        met = (np.minimum(a, b) <= EPSILON) & (np.maximum(a, b) >= -EPSILON)
        met &= (leave >= -EPSILON) & (enter <= reach + EPSILON)
        begin = enter = clamp(enter, 0, reach)
        if edges.is_area[parts[0]]:
            # Cut each line where it meets the outline, and join the pieces that lie inside.
            cuts = np.sort(np.where(met, enter, np.inf), 0)[: met.sum(0).max(initial=0)]
            cuts = np.concatenate((np.zeros_like(reach), cuts, reach))
            met, cuts = np.isfinite(cuts[:-1]), np.minimum(cuts, reach)
            enter, middle = cuts[:-1], (cuts[:-1] + cuts[1:]) / 2
            x = fans.x + middle * (fans.dx * cos - fans.dy * sin)
            y = fans.y + middle * (fans.dy * cos + fans.dx * sin)
            inside = met.copy()
            inside[met] = shapely.intersects_xy(edges.parts[parts[met.nonzero()[1]]], x[met], y[met])
            met[0] = inside[0]
            leave = np.where(inside, cuts[1:], enter)
            goes_on = enter - np.roll(leave, 1, 0) <= EPSILON
            begin = np.maximum.accumulate(np.where(goes_on, 0, enter))
        foot = fans.length * cos
        nearest = clamp(foot, enter, clamp(leave, enter, reach))
        if centre:
            ahead, aside = fans.frame(*np.array(centre)[:, None])
            begin = np.hypot(begin * cos - ahead, begin * sin - aside)
        near = np.maximum(0, begin - own[:, None])
        far = np.maximum(0, np.hypot(nearest - foot, fans.length * sin) - fans.radius)
        spared = (~met | ((near <= OWN_COVER + EPSILON) & (near < far - EPSILON))).all(0)
        return np.asarray(spared @ (1 << np.arange(LINES)))

"""The enemy's reply: what each foe could do to a figure on each place, beyond what it could do anyway."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.adviser import MOST_HELPERS, AttackPotential
from game.ai.search.ground_arrays import NO_FIRE, GroundArrays, Levels, Work
from game.ai.search.view import View
from game.core.sight.segments import Floats, Ints
from game.rules.tactics.systems.position import base_of, side_of
from game.rules.tactics.systems.reach import adjacent

_ANYWAY = 0.35  # the share of a foe's harm that counts even if the foe has a better target
_BUSY = 0.25  # a foe in melee with a friend seldom leaves it
_FLANKS = 0.5  # the share of a clear shot that a foe is assumed to get by moving
_UNTRIED = 0.8  # the same share, for the places that `closely` does not examine
_HEADINGS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (0.7, 0.7), (-0.7, 0.7), (-0.7, -0.7), (0.7, -0.7)])


def at_range(
    potential: AttackPotential, inches: Ints, cover: Levels, crowds: Sequence[float | Floats]
) -> Floats:
    """The worth of the best ranged attack, by [having run, place]."""
    worth: Floats = np.zeros((2, len(inches)))
    if potential.shots is not None:
        worth = potential.shots[:, np.minimum(inches, potential.shots.shape[1] - 1), cover]
    for blast, crowd in zip(potential.blasts, crowds, strict=True):
        laid = blast.worth[:, np.minimum(inches, blast.worth.shape[1] - 1)] * crowd
        worth = np.maximum(worth, laid * (cover < NO_FIRE - 1))
    return worth


def helpers(view: View, who: str, target: str) -> int:
    """By how many the attacker's friends outnumber the target's, beside the target."""
    table, side = view.table, side_of(view.table, who)
    beside = [
        one
        for one in (*view.foes, *view.friends)
        if one not in (who, target) and adjacent(table, one, target)
    ]
    return max(0, sum(1 if side_of(table, one) == side else -1 for one in beside))


class _Reply(NamedTuple):
    foe: str
    blow: Floats
    shot: Floats  # without moving
    open_shot: Floats  # if the foe could walk to a clear view
    elsewhere: float  # the foe's best attack on one of the figure's friends
    weight: float


class Replies:
    def __init__(self, view: View, ground: GroundArrays, places: Ints) -> None:
        self._view, self._ground, self._places = view, ground, places
        self._replies: list[_Reply] = []

    def roughly(self) -> Work[Floats]:
        view, ground, places = self._view, self._ground, self._places
        table = view.table
        ways = {foe: ground.ways_to(base_of(table, foe))[places] for foe in view.foes}
        busy = {foe: [one for one in view.friends if adjacent(table, foe, one)] for foe in view.foes}
        comes = {
            foe: (ways[foe] <= (1.5 if busy[foe] else view.estimate(foe).walk + 1.9)) for foe in view.foes
        }
        shield = sum(ground.inches(base_of(table, friend))[places] <= 1 for friend in view.friends)
        mob = np.clip(
            (sum(comes.values()) - 1) // 2 - shield + np.zeros(len(places), int), 0, MOST_HELPERS
        ).astype(int)
        for foe in view.foes:
            potential, base, estimate = view.potential(foe, view.who), base_of(table, foe), view.estimate(foe)
            inches, blow, free = ground.inches(base)[places], np.zeros(len(places)), _BUSY if busy[foe] else 1
            for reach, worth in potential.blows:
                short = ways[foe] - 1.9 - reach
                chance = np.clip(
                    0.5 + (estimate.run - short) / (2 * (estimate.run - estimate.walk) + 0.1), 0, 1
                )
                charge = np.where(short <= estimate.walk, worth[0, mob], worth[1, mob] * chance * 0.7)
                blow = np.maximum(blow, charge * np.where(short <= 0, 1, free))
            shot = open_shot = np.zeros(len(places))
            if potential.shots is not None or potential.blasts:
                cover = yield from ground.cover(table.board, base, True, places)
                crowds = [self._crowd(blast.spread) for blast in potential.blasts]
                shot = at_range(potential, inches, cover, crowds)[0] * free
                nearer = np.where(
                    inches > 1, np.maximum(inches - estimate.walk // 2, np.minimum(inches, 4)), 1
                )
                open_shot = (
                    at_range(potential, nearer, np.zeros_like(cover), crowds)[0] * free * (estimate.walk > 0)
                )
            others = busy[foe] or view.nearest(view.friends, foe)[:2]
            elsewhere = max((view.threat(foe, friend) for friend in others), default=0.0)
            self._replies.append(_Reply(foe, blow, shot, open_shot, elsewhere, estimate.readiness))
            yield
        return self._total([_FLANKS * reply.open_shot for reply in self._replies])

    def _crowd(self, spread: float) -> Floats | float:
        view = self._view
        if not view.budget.foresight:
            return 1.0
        gaps = (self._ground.inches(base_of(view.table, one))[self._places] for one in view.friends)
        return 1 + 0.7 * sum(inches <= 1.5 * spread for inches in gaps)

    def closely(self, likely: Ints) -> Work[Floats]:
        """The danger at each place, refined for likely ones by trying shooters at the ends of a walk."""
        view, ground, mine = self._view, self._ground, base_of(self._view.table, self._view.who)
        moved = [_UNTRIED * reply.open_shot for reply in self._replies]
        for reply, harm in zip(self._replies, moved, strict=True):
            some = likely[harm[likely] > reply.shot[likely] + 0.02]
            if not (len(some) and len(posts := self._posts(reply.foe))):
                continue
            ground.survey_between(posts, self._places[some])
            yield
            potential = view.potential(reply.foe, view.who)
            for at in some.tolist():
                base = mine.at(ground.cell(self._places[at]))
                cover = yield from ground.cover(view.table.board, base, False, posts)
                shots = at_range(potential, ground.inches(base)[posts], cover, [1.0] * len(potential.blasts))
                harm[at] = min(harm[at], _UNTRIED * shots[0].max())
        return self._total(moved)

    def _posts(self, foe: str) -> Ints:
        ground, base = self._ground, base_of(self._view.table, foe)
        within = np.flatnonzero(ground.room & (ground.ways_to(base) <= self._view.estimate(foe).walk))
        if not len(within):
            return within
        return np.unique(within[np.argmax((ground.cells[within] - base.cell) @ _HEADINGS.T, axis=0)])

    def _total(self, moved: Sequence[Floats]) -> Floats:
        total = np.zeros(len(self._places))
        for reply, after_moving in zip(self._replies, moved, strict=True):
            harm = np.maximum(reply.blow, np.maximum(reply.shot, after_moving)) * reply.weight
            total += _ANYWAY * harm + (1 - _ANYWAY) * np.maximum(0, harm - reply.elsewhere)
        # The total levels off at the figure's worth, since a figure can fall only once.
        worth = self._view.me.worth
        return np.asarray(worth * -np.expm1(-total / worth))

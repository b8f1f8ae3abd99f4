"""Where to go: for every cell in reach, the best attack from it and the enemy's best reply to it."""

from typing import NamedTuple

import numpy as np

from game.ai.adviser import MOST_HELPERS, MovementLeft, Option
from game.ai.search.destinations import destination_worth, keeps_post
from game.ai.search.ground_arrays import GroundArrays, Work
from game.ai.search.reachable import Reachable
from game.ai.search.replies import Replies, at_range, helpers
from game.ai.search.view import View
from game.core.sight.segments import Floats, Ints
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.ranges import distance

_REPLY_WEIGHT = 0.8  # the weight of the enemy's reply, relative to the same harm done now
_DRIVE = 0.6  # the share of the harm not being done that each turn's walk nearer is worth
_NEXT_TURN = 0.25  # the share that counts of a shot available next turn without moving
_INCH_COST = 0.0004  # the cost of moving an inch, so that a figure does not wander
_RUN_COST = 0.015  # the least that running must gain
_HAZARD = 0.15
_GUNSHOT = 10  # inches: a figure with a gun gives up no attack to get nearer than this
_CHARGE_SHARE = 0.8  # discounts a charge, since something may prove to be in the way


class Stand(NamedTuple):
    worth: float
    attack: float  # the attack's part of the worth
    at: int  # an index into the reachable places
    why: str


class GroundPlan:
    """Scores each place where the figure could stop. Arrays are indexed by those places."""

    def __init__(self, view: View, ground: GroundArrays, movement: MovementLeft) -> None:
        self._view, self._ground, self._movement = view, ground, movement
        self.reachable = Reachable(view, ground, movement)
        self._places = self.reachable.places
        self._attack = np.zeros((2, len(self._places)))  # [having run, place]
        self._shot = np.zeros(len(self._places))

    def survey(self) -> Work[None]:
        view, reachable = self._view, self.reachable
        yield from self._survey_attacks()
        self._attack[1] *= not view.adviser.trades_moves
        replies = Replies(view, self._ground, self._places)
        self._danger = yield from replies.roughly()
        wanted, self._destination = destination_worth(view, self._ground, self._places)
        self._pull = self._survey_pull()
        self._wanted = wanted
        hazard = _HAZARD * self._ground.hazard[self._places]
        self._rest = wanted + self._pull + _NEXT_TURN * self._shot * self._unmet - hazard
        self._rest -= _INCH_COST * reachable.cost + self._movement.effort * (reachable.cost > 0)
        if view.budget.foresight:
            ends = self._ends() - reachable.toll
            likely = [np.argsort(-(ends + attack - 9 * (reachable.cost > limit)), kind="stable")[:4]
                for attack in (0, self._attack[0]) for limit in (self._movement.inches, np.inf)]  # fmt: skip
            self._danger = yield from replies.closely(np.unique(likely))

    def _ends(self) -> Floats:
        return np.asarray(self._rest - _REPLY_WEIGHT * self._view.caution * self._danger)

    def _survey_attacks(self) -> Work[None]:
        view, ground, places, movement = self._view, self._ground, self._places, self._movement
        table, liking = view.table, view.me.temperament.melee / view.fright
        engaged = self.reachable.engaged[places]
        for foe in view.foes:
            potential, base = view.potential(view.who, foe), base_of(table, foe)
            harm_weight = view.harm_weight(foe)
            inches = ground.inches(base)[places]
            yield
            for reach, worth in potential.blows:
                if inches.min() <= reach + 2:
                    near = ground.mask(ground.reach(table, base, reach))[places]
                    blow = worth[:, self._helpers(foe)] * harm_weight * liking
                    self._attack = np.maximum(self._attack, blow * near)
                if movement.charge and inches[self.reachable.cost <= movement.inches].min() > reach + 1:
                    straight = ground.ways_to(base)[places] <= inches + 0.5
                    lane = straight & ~engaged & (inches > reach + 2) & (inches <= reach + movement.charge)
                    charge = lane * worth[1, 0] * harm_weight * liking * _CHARGE_SHARE
                    self._attack[0] = np.maximum(self._attack[0], charge)
            if potential.shots is None and not potential.blasts:
                continue
            cover = yield from ground.cover(table.board, base, False, places)
            crowds = [self._crowd(foe, blast.spread, blast.thrown) for blast in potential.blasts]
            # Shooting from melee exposes the shooter.
            shots = at_range(potential, inches, cover, crowds) * harm_weight * np.where(engaged, 0.6, 1)
            self._attack, self._shot = np.maximum(self._attack, shots), np.maximum(self._shot, shots[0])

    def _helpers(self, foe: str) -> Ints:
        view, ground = self._view, self._ground
        if flanking := view.adviser.flanking:
            return ground.mask(ground.places(flanking(view.table, view.who, foe)))[self._places].astype(int)
        return np.array([min(helpers(view, view.who, foe), MOST_HELPERS)])

    def _crowd(self, foe: str, spread: float, thrown: bool) -> float:
        """How many foes like this one a template on it would catch, less a penalty for friends."""
        view, crowd = self._view, 1.0
        for other in (*view.foes, *view.friends):
            if other != foe and (inches := distance(view.table, foe, other)) <= 1.5 * spread:
                crowd += 0.6 if other in view.foes else -0.7 if inches <= 1 else -0.3 * thrown
        return max(0.0, crowd)

    def _survey_pull(self) -> Floats:
        """The worth of nearing a foe, which grows as the figure's attack falls short of its best."""
        view, places = self._view, self._places
        self._unmet = 0.0
        if not view.foes or keeps_post(view):
            return -0.1 * self.reachable.cost * bool(view.foes)
        bests = [view.potential(view.who, foe).best * view.harm_weight(foe) for foe in view.foes]
        best = max(*bests, view.adviser.feeble)
        # The ground that a run or a second move adds brings no attack this turn.
        afoot = min(self._movement.inches, view.me.walk + 0.5 if view.adviser.trades_moves else np.inf)
        now = self._attack[0, self.reachable.cost <= afoot].max()
        self._unmet = max(0.0, 1 - now / best) ** 2
        # A poor target counts as being further off.
        ways = [
            self._ground.ways_to(base_of(view.table, foe))[places] + 6 * (1 - worth / best)
            for foe, worth in zip(view.foes, bests, strict=True)
        ]
        if view.adviser.trades_moves and all(
            view.potential(view.who, foe).shots is not None for foe in view.foes
        ):
            hurried = self.reachable.cost > afoot
            ways = [np.maximum(way, _GUNSHOT * hurried) for way in ways]
        drive = _DRIVE * view.me.temperament.drive * view.impatience * max(best, 0.2) * (0.03 + self._unmet)
        wants, drive = view.wants, drive / view.fright
        drive *= 0 if wants.exit else 0.3 if wants.outlast or wants.hold or view.who in wants.protect else 1
        return np.asarray(-drive * np.min(ways, axis=0) / max(view.me.walk, 1))

    def stands(self, acting: bool, more: int = 0) -> list[Stand]:
        """The best places to stand, best first. `more` is the inches that a run would add."""
        reachable, movement, view = self.reachable, self._movement, self._view
        left = movement.inches + more - reachable.cost
        ends = np.where(left >= 0, self._ends(), -np.inf)
        attack = self._attack[int(movement.ran or more > 0)] * acting
        after, stepping = ends.copy(), np.zeros(len(ends), bool)
        free = np.flatnonzero((attack > 0) & (left >= 1) & ~reachable.engaged[self._places])
        hopes = attack[free] * (1 + 0.04 * left[free]) - reachable.toll[free]
        for at in free[np.argsort(-hopes, kind="stable")[: 2 if more else view.budget.stands]]:
            ways = self._ground.ways(frozenset([self._ground.cell(self._places[at])]))[self._places]
            after[at] = ends[ways <= left[at]].max()
            stepping[at] = after[at] > ends[at] + 0.02
        worths = attack + after - reachable.toll - _INCH_COST * reachable.cost
        best = np.argsort(-worths, kind="stable")[: 1 + view.budget.exact_trials]
        return [
            Stand(worths[at], attack[at], at, self._why(at, attack[at] > 0, stepping[at]))
            for at in best.tolist()
            if left[at] >= 0
        ]

    def worth_of(self, option: Option) -> float:
        """The worth of taking the option at once, and moving no further."""
        ends = np.flatnonzero(
            np.isin(self._places, self._ground.places([option.ends] if option.ends else []))
        )
        return float(option.worth + self._ends()[ends[0] if len(ends) else self.reachable.here])

    def gain_from_running(self, acting: bool, walked: Stand) -> float:
        runs = self._movement.runs
        if not runs:
            return 0.0
        some = sorted(runs)[len(runs) // 6 :: max(1, len(runs) // 3)]
        return sum(self.stands(acting, more)[0].worth for more in some) / len(some) - walked.worth - _RUN_COST

    def _why(self, at: int, attacks: bool, steps_back: bool) -> str:
        here, engaged = self.reachable.here, self.reachable.engaged[self._places]
        if engaged[here] and not engaged[at]:
            return "breaks away from the melee"
        if attacks and engaged[at]:
            return "closes to strike"
        if attacks:
            return (
                "steps out to attack, with movement in hand"
                if steps_back
                else "moves to where it can attack best"
            )
        safer = (self._danger[here] - self._danger[at]) * _REPLY_WEIGHT * self._view.caution
        reasons = (
            (self._wanted[at] - self._wanted[here], self._destination),
            (self._pull[at] - self._pull[here], "closes on the foe"),
            (safer, "gets out of harm's way"),
        )
        gain, why = max(reasons)
        return why if gain > 0 and why else "shifts its ground"

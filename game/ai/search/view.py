"""One figure's view of the fight, from what its side knows: who is near, and what each is worth."""

from functools import cache, cached_property, partial

from game.ai.adviser import Adviser, SearchBudget
from game.ai.search.history import History
from game.engine.table import Table
from game.model.components import Figure
from game.rules.tactics.gm.survey import Flags
from game.rules.tactics.missions.objective_goals import objective_goals
from game.rules.tactics.missions.objectives import is_lost
from game.rules.tactics.systems.cover import LEVELS, cover_of
from game.rules.tactics.systems.position import allies_of, foes_of, side_of
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent

_OBJECTIVE_WEIGHT = 2.5  # multiplies harm to a figure that an objective depends on
_FRIEND = 1.5  # the weight of harm to a friend, relative to the same harm to a foe
_PATIENCE = 2  # rounds without damage before a figure grows impatient
_LATE_ROUND = 12  # the round from which a figure grows bolder, whatever happens
_COUNTED = 3  # how many of the nearest foes count in a figure's standing


class View:
    def __init__(
        self,
        table: Table,
        who: str,
        adviser: Adviser,
        budget: SearchBudget,
        history: History,
        explored: Flags | None,
    ) -> None:
        self.table, self.who, self.adviser, self.budget = table, who, adviser, budget
        self.history, self.explored = history, explored
        # These can be cached, since the table does not change during a search.
        self.estimate = cache(partial(adviser.estimate, table))
        self.potential = cache(partial(adviser.potential, table))
        self._threats: dict[tuple[str, str], float] = {}
        self.me, self.wants = self.estimate(who), objective_goals(table, who)
        foes = self.nearest(foes_of(table, who))
        self.foes = [foe for n, foe in enumerate(foes) if n < budget.foes or foe in self.wants.kill[:2]]
        self.friends = self.nearest(allies_of(table, who))[: budget.foes]

    def on(self, table: Table) -> "View":
        return View(table, self.who, self.adviser, self.budget, self.history, self.explored)

    def nearest(self, figures: list[str] | tuple[str, ...], to: str | None = None) -> list[str]:
        return sorted(figures, key=lambda other: distance(self.table, to or self.who, other))

    def harm_weight(self, who: str) -> float:
        """The multiplier for harm to the figure: negative for a friend, larger for an objective."""
        prized = _OBJECTIVE_WEIGHT if who in self.wants.kill or who in self.wants.protect else 1
        return prized * (-_FRIEND if side_of(self.table, who) == side_of(self.table, self.who) else 1)

    @cached_property
    def impatience(self) -> float:
        """A multiplier that grows while nothing happens, so that two careful sides still fight."""
        if self.wants.outlast is not None:
            return 1.0
        late = max(0, self.table.clock.round - _LATE_ROUND) / 6
        hurry = 0 if self.wants.deadline is None else 4 / max(1, self.wants.deadline)
        return 1 + max(0, self.history.lull - _PATIENCE) * 0.6 + late + hurry

    @cached_property
    def fright(self) -> float:
        """A multiplier on caution, which grows from 1 as the figure is hurt or its friends fall."""
        table, panic = self.table, self.me.temperament.panic
        if not panic:
            return 1.0
        side = side_of(table, self.who)
        band = [who for who, figure in table.world.each(Figure) if figure.side == side]
        fallen = sum(is_lost(table, who) for who in band) / len(band)
        return 1 + panic * max(self.me.hurt, fallen / 2) / self.impatience

    @cached_property
    def caution(self) -> float:
        protected = _OBJECTIVE_WEIGHT if self.who in self.wants.protect else 1
        fear = self.me.temperament.caution * self.fright * protected
        return fear * (1 if self.wants.outlast is None else 1.5) / self.impatience

    def threat(self, who: str, target: str) -> float:
        """Roughly the harm that `who` would do to the target next turn, from where both stand."""
        if (who, target) not in self._threats:
            self._threats[who, target] = self._threat(who, target)
        return self._threats[who, target]

    def _threat(self, who: str, target: str) -> float:
        table, potential, estimate = self.table, self.potential(who, target), self.estimate(who)
        inches, worth = distance(table, who, target), 0.0
        for reach, blows in potential.blows:
            short = inches - 1 - reach
            near = 1 if short <= 0 else 0.8 if short <= estimate.walk else 0.5 * estimate.walk / short
            worth = max(worth, blows[0, 0] * near)
        if potential.shots is not None and not adjacent(table, who, target):
            row = potential.shots[0, min(inches, potential.shots.shape[1] - 1)]
            worth = max(worth, row[LEVELS.index(cover_of(table, who, target).level)], 0.3 * row[0])
        for blast in potential.blasts:
            worth = max(worth, 0.7 * blast.worth[0, min(inches, blast.worth.shape[1] - 1)])
        return float(worth * estimate.readiness)

    def exposure(self, who: str) -> float:
        """The harm that the figure may expect in a round. A foe spreads its attacks, the nearest first."""
        table, total = self.table, 0.0
        for foe in self.nearest(foes_of(table, who), who)[:_COUNTED]:
            inches = distance(table, foe, who)
            rivals = sum(distance(table, foe, other) <= inches for other in allies_of(table, who))
            total += self.threat(foe, who) / (1 + rivals)
        return total

    def standing(self, who: str) -> float:
        """What the figure may expect to do in a round, less what may be done to it."""
        foes = self.nearest(foes_of(self.table, who), who)[:_COUNTED]
        return max((self.threat(who, foe) for foe in foes), default=0.0) - self.exposure(who)

"""How the computer plays each rule set. Nothing else in the shared search knows which is in play."""

from typing import NamedTuple

from game.ai.adviser import Adviser, Drill
from game.ai.saga.adviser import SAGA_ADVISER
from game.ai.saga.rush import SAGA_DRILL
from game.ai.savage.adviser import SAVAGE_ADVISER
from game.ai.savage.rush import SAVAGE_DRILL
from game.rules.saga.ruleset import SAGA
from game.rules.savage.ruleset import SAVAGE


class Schooling(NamedTuple):
    drill: Drill  # for `rush`
    adviser: Adviser  # for `normal` and `hard`


SCHOOLING = {SAVAGE.id: Schooling(SAVAGE_DRILL, SAVAGE_ADVISER), SAGA.id: Schooling(SAGA_DRILL, SAGA_ADVISER)}

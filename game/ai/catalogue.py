"""How the computer plays each rule set. Nothing else in the shared search knows which is in play."""

from typing import NamedTuple

from game.ai.adviser import Adviser, RushRules
from game.ai.saga.adviser import SAGA_ADVISER
from game.ai.saga.rush import SAGA_RUSH
from game.ai.savage.adviser import SAVAGE_ADVISER
from game.ai.savage.rush import SAVAGE_RUSH
from game.rules.saga.ruleset import SAGA
from game.rules.savage.ruleset import SAVAGE


class RuleSetAi(NamedTuple):
    rush_rules: RushRules  # for `rush`
    adviser: Adviser  # for `normal` and `hard`


AI_BY_RULES = {SAVAGE.id: RuleSetAi(SAVAGE_RUSH, SAVAGE_ADVISER), SAGA.id: RuleSetAi(SAGA_RUSH, SAGA_ADVISER)}

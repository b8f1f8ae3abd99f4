"""The rule sets that a scenario or a save may name."""

from game.engine.ruleset import RuleSet
from game.rules.duel.ruleset import with_duels
from game.rules.saga.ruleset import SAGA
from game.rules.savage.ruleset import SAVAGE

RULE_SETS: dict[str, RuleSet] = {SAVAGE.id: with_duels(SAVAGE), SAGA.id: SAGA}
USUAL_RULES = SAVAGE.id  # of a file that names none

"""The worth of any ability, read from its outcomes."""

from collections.abc import Iterable, Iterator

from game.ai.adviser import Option, SearchContext
from game.ai.savage.estimates import A_POINT, body
from game.ai.savage.harm import loss_by
from game.ai.savage.spending import benny_price
from game.engine.previews import Chance, PredictedChange
from game.rules.savage.abilities.ability_action import UseAbility
from game.rules.savage.abilities.odds import ability_outcomes
from game.rules.savage.abilities.uses import abilities_of
from game.rules.savage.abilities.verbs import Outcome
from game.rules.tactics.systems.position import allies_of

_TURNS = 1.5  # for how long a change usually matters


def worth_of(context: SearchContext, outcomes: Iterable[Outcome]) -> float:
    """Damage is worth what the figure would lose by it. Any other change is tried on a fork."""
    worth = 0.0
    for each in outcomes:
        if each.change:
            worth += context.gain([PredictedChange(each.chance, (each.who,), each.change, _TURNS)])
        else:
            loss = loss_by(body(context.table, each.who), [Chance(each.label, each.chance)])
            worth += loss * context.harm_weight(each.who)
    return worth


def ability_options(context: SearchContext) -> Iterator[Option]:
    table, who = context.table, context.who
    for index, named in enumerate(abilities_of(table, who, "action")):
        cost, tried = named.ability.cost, list[list[str]]()
        price = A_POINT * cost.points + benny_price(table, who) * cost.bennies
        for action in (UseAbility(index, target) for target in ("", *context.foes, *allies_of(table, who))):
            if len(tried) > context.budget.targets or action.refusal(table, who):
                continue
            if (targets := action.targets(table, who)) not in tried:
                tried.append(targets)
                worth = worth_of(context, ability_outcomes(table, who, named, targets))
                yield Option(worth - price, action, f"uses {named.name}")

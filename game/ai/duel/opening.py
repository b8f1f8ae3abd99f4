"""The worth of an attack on the map that opens a bout, in which the opener too may be hit."""

from game.ai.adviser import Option, SearchContext
from game.ai.duel.guarding import strike_worth
from game.ai.duel.stakes import Stakes
from game.ai.search.ground_arrays import finished
from game.rules.duel.opening import drawn_in, new_bout
from game.rules.duel.secret_odds import full_passes
from game.rules.savage.attacks.attack import Attack
from game.rules.tactics.systems.position import side_of

_ANYWAY = 0.5  # the share of the opener's risk that counts, since the foe could open a bout anyway


def bout_option(context: SearchContext, attack: Attack) -> Option:
    table, who = context.table, context.who
    bout, side = new_bout(table, drawn_in(table, who, attack.target), attack), side_of(table, who)

    def harm_weight(figure: str) -> float:
        return context.harm_weight(figure) if side_of(table, figure) != side else _ANYWAY * context.caution

    stakes = Stakes(table, bout, side, 1, harm_weight)
    worth = strike_worth(stakes, finished(stakes.chart()), {}, full_passes(bout))
    sides = f"{len(bout.friends(side))} against {len(bout.foes(side))}"
    return Option(worth, attack, f"opens a bout with {table.name(attack.target)}, {sides}")

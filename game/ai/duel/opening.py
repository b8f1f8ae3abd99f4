"""The worth of an attack on the map that opens a bout, in which the opener too may be hit."""

from game.ai.adviser import Option, SearchContext
from game.ai.duel.guarding import prospect
from game.ai.duel.stakes import Stakes
from game.ai.search.ground_arrays import finished
from game.rules.duel.opening import drawn_in, new_bout
from game.rules.duel.secret_odds import full_passes
from game.rules.savage.attacks.attack import Attack
from game.rules.tactics.systems.position import side_of

_ANYWAY = 0.5  # the share of the opener's risk that counts, since the foe could open a bout anyway


def bout_option(outset: SearchContext, attack: Attack) -> Option:
    table, who = outset.table, outset.who
    bout, side = new_bout(table, drawn_in(table, who, attack.target), attack), side_of(table, who)

    def keenness(figure: str) -> float:
        return outset.keenness(figure) if side_of(table, figure) != side else _ANYWAY * outset.caution

    stakes = Stakes(table, bout, side, 1, keenness)
    worth = prospect(stakes, finished(stakes.chart()), {}, full_passes(bout))
    sides = f"{len(bout.friends(side))} against {len(bout.foes(side))}"
    return Option(worth, attack, f"opens a bout with {table.name(attack.target)}, {sides}")

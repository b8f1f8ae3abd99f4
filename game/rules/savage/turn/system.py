"""The Action Cards system: dealing each round, and when a figure on Hold may act or loses its turn."""

from collections.abc import Iterator

from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.state import Deck, Holding, Initiative
from game.rules.savage.turn.holding import ForfeitHold, LoseHold, OfferToAct
from game.rules.savage.turn.initiative import Deal
from game.rules.tactics.systems.position import in_fight


class ActionCards(System):
    phase = Phase.INITIATIVE
    owns = (Deck, Initiative, Holding)
    moments = ("round_start", "between_turns", "harmed", "after_action", "round_end")

    def react(self, table: Table, moment: Moment) -> Iterator[Step]:
        if moment.kind == "round_start":
            yield Deal()
        for holder, holding in table.world.each(Holding):
            match moment.kind:
                case "between_turns" if holder != moment.who:
                    yield OfferToAct(holder, routine=_next_shares_card(table, moment.who))
                case "harmed" | "after_action":
                    if has(table, holder, "shaken", "stunned", "reeling") or not in_fight(table, holder):
                        yield ForfeitHold(holder)
                case "round_end" if holding.since < table.clock.round:
                    yield LoseHold(holder, "lets the Hold lapse")


def _next_shares_card(table: Table, who: str) -> bool:
    """Returns whether the next figure to act is on the same card as the one that has just finished."""
    queue, find = table.clock.queue, table.world.find
    return bool(who and queue) and find(who, Initiative) == find(queue[0], Initiative)

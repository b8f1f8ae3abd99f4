"""Unaware figures: each round, one that could see a foe rolls Notice."""

from collections.abc import Iterable, Sequence

from game.core.dice.modifiers import Modifier
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has, lift
from game.rules.savage.attacks.illumination import against, sight_tags
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.cover import UNSEEN, cover_of, light_on, sight_refusal
from game.rules.tactics.systems.position import fighters, foes_of, is_decoy
from game.rules.tactics.systems.ranges import distance


class NoticeRolls(System):
    phase = Phase.AWARENESS
    moments = ("round_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        everyone = [figure for figure in fighters(table) if not is_decoy(table, figure)]
        unaware = [figure for figure in everyone if has(table, figure, "unaware")]
        for figure in unaware:
            if len(unaware) == len(everyone):  # or nobody would ever take a turn
                yield BecomeAware(figure, rolled=False)
            elif seen := [foe for foe in foes_of(table, figure) if in_view(table, figure, foe)]:
                nearest = min(seen, key=lambda foe: distance(table, figure, foe))
                roll = trait_roll(
                    table,
                    figure,
                    "notice",
                    *sight_tags(distance(table, figure, nearest)),
                    extra=unseen(table, figure, nearest),
                )
                yield RollTrait(figure, "Notice", roll)
                yield BecomeAware(figure)


def unseen(table: Table, who: str, other: str) -> list[Modifier]:
    return [modifier for modifier in against(table, who, other) if modifier.group == UNSEEN]


def in_view(table: Table, who: str, foe: str) -> bool:
    too_dark = sight_refusal(table, who, light_on(table, foe), distance(table, who, foe))
    return not too_dark and cover_of(table, who, foe).sight.hidden < 1


class BecomeAware(Step, frozen=True):
    who: str
    rolled: bool = True

    def run(self, table: Table) -> Sequence[Step]:
        if not self.rolled or last_roll(table).success:
            lift(table, self.who, "unaware")
        return ()

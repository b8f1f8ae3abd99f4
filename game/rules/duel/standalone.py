"""A duel on its own: every round is one bout among all the figures, with no cards and no turns."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.decisions import Decision
from game.engine.previews import Chance, Preview
from game.engine.steps import Moment, Prompt, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.engine.turns import StartRound
from game.model.components import TABLE, Figure
from game.rules.duel.ending import CloseBout
from game.rules.duel.opening import new_bout, open_bout
from game.rules.duel.state import Bout
from game.rules.savage.abilities.conditions import has, lift
from game.rules.savage.gear.weapons import Readied, melee_weapon, usable, weapon_of
from game.rules.savage.harm.wounds import buy_off_shaken
from game.rules.savage.turn import bennies
from game.rules.tactics.missions.victory import EndBattle
from game.rules.tactics.systems.position import fighters, in_fight, rider_of, side_of


def is_standalone(table: Table) -> bool:
    return table.options.melee == "bouts"


class BoutRounds(System):
    phase = Phase.BEFORE_INITIATIVE
    moments = ("round_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if table.world.find(TABLE, Bout):  # the GM stopped a battle in the middle of one
            yield CloseBout()
        if is_standalone(table):
            yield BoutRound()


class BoutRound(Step, frozen=True):
    final: ClassVar[bool] = True  # in place of the deal and the turns

    def run(self, table: Table) -> Sequence[Step]:
        figures = [who for who, _ in table.world.each(Figure)]
        figures = [who for who in figures if in_fight(table, who) or has(table, who, "bleeding")]
        return (
            *(Moment("turn_start", who) for who in figures),
            *map(OfferEndShaken, figures),
            OpenRoundBout(),
            *(Moment("turn_end", who) for who in figures),
            Moment("between_turns"),
            Moment("round_end"),
            CheckBoutLimit(),
        )


class OfferEndShaken(Prompt, frozen=True, tag="offer_to_steady"):
    kind: ClassVar[str] = "unshake"

    def ask(self, table: Table) -> Decision | None:
        who = self.who
        if not (in_fight(table, who) and has(table, who, "shaken") and bennies.bennies_left(table, who)):
            return None
        text = f"{table.name(who)} is Shaken, and can land no hit in this bout. End Shaken?"
        routine = not bennies.own_bennies(table, who)
        return self.offer(table, text, f"End it ({bennies.price(table, who)})", "Only defend", routine)

    def odds(self, table: Table) -> Preview:
        return Preview("End Shaken", chances=(Chance("Shaken ends", 1.0, "good"),))

    def accept(self, table: Table) -> Sequence[Step]:
        buy_off_shaken(table, self.who)
        return ()


def _make_ready(table: Table, who: str) -> None:
    lift(table, who, "unaware", "hidden", quietly=True)
    if not has(table, who, "stunned"):
        lift(table, who, "prone")
    if melee_weapon(table, who) < 0:
        own = (slot for slot in usable(table, who) if slot >= 0 and weapon_of(table, who, slot).is_melee)
        if (slot := next(own, None)) is not None:
            table.emit(Readied(who, slot, 0))


class OpenRoundBout(Step, frozen=True, tag="square_up"):
    def run(self, table: Table) -> Sequence[Step]:
        figures = [who for who in fighters(table) if not rider_of(table, who)]
        if len({side_of(table, who) for who in figures}) < 2:
            return ()
        for who in figures:
            _make_ready(table, who)
        return open_bout(table, new_bout(table, figures))


class CheckBoutLimit(Step, frozen=True, tag="call_time"):
    """Ends the duel at the round limit, even between people, since fighters may be unable to do harm."""

    def run(self, table: Table) -> Sequence[Step]:
        if table.clock.round >= table.options.max_rounds:
            return (EndBattle(None, "Neither side had won by the last bout."),)
        return (StartRound(),)

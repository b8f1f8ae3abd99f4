"""Aim: giving up a turn to line up the next shot."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import PaceSpent
from game.model.world import World
from game.rules.savage.abilities.conditions import impose_briefly
from game.rules.savage.attacks.targeting import foe_refusal, has_extreme
from game.rules.savage.character.body import sheet
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.state import Aimed
from game.rules.savage.turn.actions import action_refusal, turn_of
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.movement import is_running

_HINT = (
    "Takes this whole turn. If your next turn's first action is a shot at that foe, it ignores 4 points "
    "(6 with a scope) of range, cover, Called Shot, Scale and Speed penalties, or else gains +2. "
    "It opens Extreme range, which is all that a launcher gains."
)


class TookAim(Event, frozen=True):
    who: str
    target: str

    def apply(self, world: World) -> None:
        world.put(self.who, Aimed(self.target))

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} takes Aim at {name(world, self.target)}.", about=self.who)


def _turn_refusal(table: Table, who: str) -> Refusal | None:
    turn = turn_of(table, who)
    if turn.taken or is_running(table, who) or table.world.of(who, PaceSpent).inches:
        return Refusal("already_acted", "Aim takes the whole turn, with no moving.")
    return action_refusal(table, who)


class Aim(Action, frozen=True):
    ends_turn: ClassVar[bool] = True
    trivial: ClassVar[bool] = True

    target: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        character = sheet(table, who)
        if any(w.range and (has_extreme(w) or not w.template) for w in character.weapons) or any(
            form_of(p).is_shot for p in character.powers
        ):
            yield Offer("manoeuvre", "Aim", _HINT, _turn_refusal(table, who), at_foe=cls)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return (
            _turn_refusal(table, who)
            or foe_refusal(table, who, self.target)
            or view_refusal(table, who, self.target)
        )

    def preview(self, table: Table, who: str) -> Preview:
        return Preview(f"Aim at {table.name(self.target)}", _HINT)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(TookAim(who, self.target))
        impose_briefly(table, who, "aiming")
        return ()

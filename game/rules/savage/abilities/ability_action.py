"""The action that uses an ability whose trigger is "action"."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.engine.actions import Action, Offer, Ring
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.checks import targets_of
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.abilities.odds import describe_ability, preview_ability
from game.rules.savage.abilities.triggers import use_ability
from game.rules.savage.abilities.uses import NamedAbility, abilities_of, use_refusal
from game.rules.savage.turn.actions import ActionTaken, action_refusal
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.position import side_of


def _is_aimed(named: NamedAbility) -> bool:
    return named.ability.target.who != "self" and not named.ability.target.all


def _owner_refusal(table: Table, who: str, named: NamedAbility) -> Refusal | None:
    spends_action = named.ability.cost.actions
    return (action_refusal(table, who) if spends_action else None) or use_refusal(table, who, named)


class UseAbility(Action, frozen=True):
    index: int  # among the figure's abilities that are actions
    target: str = ""

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index, named in enumerate(abilities_of(table, who, "action")):
            target, hint, aim = named.ability.target, describe_ability(named.ability), partial(cls, index)
            if not _is_aimed(named):
                yield cls(index).offer(table, who, "manoeuvre", named.name, hint)
                continue
            yield Offer(
                "manoeuvre",
                named.name,
                hint,
                _owner_refusal(table, who, named),
                at_foe=None if target.who == "ally" else aim,
                at_friend=None if target.who == "foe" else aim,
                rings=(Ring("Range", target.within),) if target.within else (),
            )

    def named(self, table: Table, who: str) -> NamedAbility:
        return abilities_of(table, who, "action")[self.index]

    def targets(self, table: Table, who: str) -> list[str]:
        named = self.named(table, who)
        targets = targets_of(table, who, named.ability.target)
        if not _is_aimed(named):
            return targets
        return [self.target] if self.target in targets else []

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.index not in range(len(abilities_of(table, who, "action"))):
            return Refusal("no_such_ability", f"{table.name(who)} has no such ability.")
        named = self.named(table, who)
        if refusal := _owner_refusal(table, who, named):
            return refusal
        if not self.targets(table, who):
            return Refusal("no_target", f"Nobody is there for {named.name} to affect.")
        return view_refusal(table, who, self.target) if _is_aimed(named) else None

    def preview(self, table: Table, who: str) -> Preview:
        return preview_ability(table, who, self.named(table, who), self.targets(table, who))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        named, targets = self.named(table, who), self.targets(table, who)
        if named.ability.cost.actions:
            table.emit(ActionTaken(who))
        for foe in (each for each in targets if side_of(table, each) != side_of(table, who)):
            lift(table, foe, "unaware")
            lift(table, who, "hidden")
        return use_ability(table, who, named, targets)

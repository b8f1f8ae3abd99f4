"""The system that fires abilities at the moments that they name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from game.engine.decisions import Decision
from game.engine.events import Said
from game.engine.previews import Preview
from game.engine.ruleset import rules_of
from game.engine.steps import Moment, MomentKind, Prompt, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.rules.savage.abilities.checks import targets_of
from game.rules.savage.abilities.odds import ability_outcomes, describe_cost, preview_ability
from game.rules.savage.abilities.running import RunEffects
from game.rules.savage.abilities.uses import NamedAbility, begin_use, end_use, ready, use_refusal
from game.rules.savage.abilities.verbs import Use, melee_plan
from game.rules.savage.abilities.vocabulary import Strike
from game.rules.savage.attacks.attack_previews import preview_attack
from game.rules.savage.character.sheet import Character
from game.rules.savage.state import Reactions
from game.rules.tactics.systems.cover import view_refusal
from game.rules.tactics.systems.position import in_fight


class _Source(NamedTuple):
    """How a trigger follows from a moment."""

    moment: MomentKind
    sentence: str  # opens the prompt
    fact: str = ""  # that the moment must have
    caused: bool = False  # the owner brought the moment about, and is not its subject


_SOURCES = {
    "turn_start": _Source("turn_start", "{owner}'s turn starts."),
    "turn_end": _Source("turn_end", "{owner}'s turn ends."),
    "moved": _Source("moved", "{owner} has moved."),
    "entered_reach": _Source("entered_reach", "{other} comes within Reach of {owner}."),
    "left_reach": _Source("left_reach", "{other} leaves the Reach of {owner}."),
    "hit": _Source("hit", "{owner} has hit {other}.", caused=True),
    "was_hit": _Source("hit", "{other} has hit {owner}."),
    "missed": _Source("missed", "{other} has missed {owner}."),
    "harmed_foe": _Source("damaged", "{owner} has harmed {other}.", caused=True),
    "wounded_foe": _Source("damaged", "{owner} has Wounded {other}.", "wounding", caused=True),
    "felled_foe": _Source("damaged", "{owner} has felled {other}.", "felling", caused=True),
    "harmed": _Source("damaged", "{owner} is harmed."),
    "felled": _Source("damaged", "{owner} is felled.", "felling"),
}


class EndUse(Step, frozen=True):
    who: str
    key: str

    def run(self, table: Table) -> Sequence[Step]:
        end_use(table, self.who, self.key)
        return ()


def _is_attack(named: NamedAbility) -> bool:
    return named.ability.effects == (Strike(),)


def use_ability(
    table: Table, who: str, named: NamedAbility, targets: Sequence[str], facts: tuple[str, ...] = ()
) -> Sequence[Step]:
    """Pays for the ability, and returns the steps that run it on each target."""
    begin_use(table, who, named)
    if not _is_attack(named):  # which announces itself
        on = f" on {table.name(targets[0])}" if len(targets) == 1 and targets[0] != who else ""
        table.emit(Said(f"{table.name(who)} uses {named.name}{on}.", "gold", who, named.name))
    runs = (RunEffects(Use(named.name, who, target, facts), named.ability.effects) for target in targets)
    return *runs, EndUse(who, named.key)


class FireAbility(Step, frozen=True):
    who: str
    named: NamedAbility
    other: str = ""  # the second figure in the moment
    facts: tuple[str, ...] = ()

    def targets(self, table: Table) -> list[str]:
        """The figures that the ability could now change, if it can still be used."""
        who, named, ability = self.who, self.named, self.named.ability
        present = table.world.find(who, Character) if ability.on == "felled" else in_fight(table, who)
        if not present or use_refusal(table, who, named, self.facts):
            return []
        targets = targets_of(table, who, ability.target, self.other)
        return [each for each in targets if ability_outcomes(table, who, named, [each], self.facts)]

    def run(self, table: Table) -> Sequence[Step]:
        targets = self.targets(table)
        return use_ability(table, self.who, self.named, targets, self.facts) if targets else ()


class OfferAbility(Prompt, frozen=True):
    kind: ClassVar[str] = "ability"

    named: NamedAbility
    other: str = ""
    facts: tuple[str, ...] = ()

    @property
    def _firing(self) -> FireAbility:
        return FireAbility(self.who, self.named, self.other, self.facts)

    def _knows_of(self, table: Table, target: str) -> bool:
        """Asking on account of an unseen foe would give it away."""
        if target == self.other or table.side(target) == table.side(self.who):
            return True
        return not (rules_of(table).secrecy.concealed(table, target) or view_refusal(table, self.who, target))

    def ask(self, table: Table) -> Decision | None:
        if not any(self._knows_of(table, target) for target in self._firing.targets(table)):
            return None
        other = table.name(self.other) if table.world.find(self.other, Character) else "Someone"
        what = _SOURCES[self.named.ability.on].sentence.format(owner=table.name(self.who), other=other)
        text, cost = f"{what} Use {self.named.name}?", describe_cost(self.named.ability.cost)
        if _is_attack(self.named):  # so that the player's standing answer to free attacks applies
            return replace(self.offer(table, text, "Attack", "Let it go"), kind="free_attack")
        return self.offer(table, text, f"Use it ({cost})" if cost else "Use it", "Pass")

    def odds(self, table: Table) -> Preview | None:
        if not (targets := self._firing.targets(table)):  # fog may hide them all
            return None
        if _is_attack(self.named) and (plan := melee_plan(table, self.who, targets[0])):
            return preview_attack(table, plan)
        return preview_ability(table, self.who, self.named, targets, self.facts)

    def accept(self, table: Table) -> Sequence[Step]:
        return (self._firing,)


class Triggers(System):
    """At one moment, the abilities of the figure that caused it fire before those of its subject."""

    phase = Phase.TRIGGERS
    owns = (Reactions,)
    moments = tuple(dict.fromkeys(source.moment for source in _SOURCES.values()))

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        for trigger, source in _SOURCES.items():
            if source.moment == moment.kind and source.fact in ("", *moment.facts):
                who, other = (moment.by, moment.who) if source.caused else (moment.who, moment.by)
                for named in (
                    ready(table, who, trigger, moment.facts) if table.world.find(who, Character) else ()
                ):
                    yield (OfferAbility if named.ability.ask else FireAbility)(
                        who, named, other, moment.facts
                    )

"""Push."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.dice.modifiers import Modifier
from game.engine.actions import Action, ActionOption, Offer, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.events import Said
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.savage.abilities.conditions import has, impose
from game.rules.savage.character.stats import flies, raised_shield
from game.rules.savage.character.traits import ACTION, best_trait, trait_roll
from game.rules.savage.manoeuvres.grappling import begin_contest, close_refusal, vanishes
from game.rules.savage.movement.falling import fall_into_pit, pit_between
from game.rules.savage.turn.actions import ActionTaken
from game.rules.savage.turn.opposed import Contest, openings
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.movement import is_running
from game.rules.tactics.systems.position import Displaced, base_of, crowded_cells

_TRAITS = ("athletics", "strength")
_RUN_UP = 2  # inches


def _shield(table: Table, who: str) -> list[Modifier]:
    shield = raised_shield(table, who)
    return [Modifier(shield.name, shield.parry)] if shield else []


class Push(Action, frozen=True):
    target: str
    trait: str = "athletics"

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        def build(tuning: Tuning) -> Offer:
            hint = (
                "Opposed. Success moves the foe 1″, a raise 2″, and it may fall prone. Pits do not stop it."
            )
            push = partial(cls, trait=tuning["trait"].lower())
            return Offer("manoeuvre", "Push", hint, close_refusal(table, who), at_foe=push)

        best = best_trait(table, who, _TRAITS)
        yield tunable(
            build,
            ActionOption(
                "trait",
                "With",
                tuple(t.title() for t in sorted(_TRAITS, key=lambda t: t != best)),
                "The foe resists with the better of the two.",
            ),
        )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.trait not in _TRAITS:
            return Refusal("wrong_trait", "A Push is made with Athletics or Strength.")
        return close_refusal(table, who, self.target)

    def _contest(self, table: Table, who: str) -> Contest:
        ran = is_running(table, who) and table.world.of(who, PaceSpent).inches >= _RUN_UP
        extra = [
            *openings(table, who, self.target, "melee"),
            *_shield(table, who),
            Modifier("Run-up", 2 * ran),
        ]
        roll = trait_roll(table, who, self.trait, ACTION, f"against:{self.target}", extra=extra)
        trait = best_trait(table, self.target, _TRAITS)
        resistance = trait_roll(table, self.target, trait, extra=_shield(table, self.target))
        return Contest(who, self.trait, roll, self.target, trait, resistance)

    def preview(self, table: Table, who: str) -> Preview:
        return self._contest(table, who).preview(
            table, f"Push {table.name(self.target)}", "", "Pushed", "By 2″"
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        contest = self._contest(table, who)
        table.emit(ActionTaken(who))
        return *begin_contest(table, contest, "Push"), ResolvePush(who, self.target)


class ResolvePush(Step, frozen=True):
    who: str
    target: str

    def run(self, table: Table) -> Sequence[Step]:
        result, target = last_roll(table), self.target
        if not result.success:
            table.emit(Said(f"{table.name(target)} stands firm.", "quiet", target, "Stands firm"))
            return ()
        if vanishes(table, target):
            return ()
        (x, y), (tx, ty) = base_of(table, self.who).centre, base_of(table, target).centre
        # The nearest of the eight directions to straight away from the pusher.
        longest = max(abs(tx - x), abs(ty - y))
        dx, dy = round((tx - x) / longest), round((ty - y) / longest)
        for _ in range(1 + bool(result.raises)):
            here = base_of(table, target)
            there = here.at((here.cell[0] + dx, here.cell[1] + dy))
            clear = any(
                s.to == there.cell and s.doors <= table.board.open_doors for s in table.board.air.exits(here)
            )
            if not clear or there.cell in crowded_cells(table, target):
                table.emit(Said(f"{table.name(target)} can be pushed no further.", "quiet", target))
                break
            if (pit := pit_between(table, here, there)) and not flies(table, target):
                return fall_into_pit(table, target, pit)
            if not table.board.fits(there):
                break
            table.emit(Displaced(target, there.cell, "is pushed back 1″"))
        if has(table, target, "prone"):
            return ()
        roll = trait_roll(
            table, target, "athletics", extra=[Modifier("Pushed hard", -2 * bool(result.raises))]
        )
        return RollTrait(target, "Athletics to stay up", roll), KeepFooting(target)


class KeepFooting(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if not last_roll(table).success:
            impose(table, self.who, "prone")
        return ()

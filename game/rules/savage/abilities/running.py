"""Runs a list of effects, works out its odds and describes it. Verbs that hold further effects are here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.notation import signed
from game.core.dice.rolls import RAISE, TraitRoll, plain
from game.engine.events import Rolled
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Figure
from game.rules.savage.abilities import board_verbs, verbs
from game.rules.savage.abilities import vocabulary as data
from game.rules.savage.abilities.checks import holds
from game.rules.savage.abilities.verbs import Outcome, Use, Verb, describe_amount, describe_tags
from game.rules.savage.abilities.vocabulary import Active, Chart, Do, Effects, Heal, Roll
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.healing import is_felled
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.position import in_fight


def _subject(table: Table, use: Use, effect: Do) -> str | None:
    """The figure that the effect happens to, or None if it does not happen."""
    if not isinstance(effect, Active) or table.world.find(use.owner, Figure) is None:
        return None
    who = use.owner if effect.to == "self" else use.target
    present = in_fight(table, who) or (isinstance(effect, Heal) and is_felled(table, who))
    return who if present and holds(table, who, effect.when, effect.unless, use.facts) else None


class RunEffects(Step, frozen=True):
    """Performs the first effect, and comes back for the rest."""

    use: Use
    effects: Effects

    def run(self, table: Table) -> Sequence[Step]:
        steps: list[Step] = []
        for effect in self.effects[:1]:
            if who := _subject(table, self.use, effect):
                steps += VERBS[type(effect)].steps(table, self.use, who, effect)
        return [*steps, RunEffects(self.use, self.effects[1:])] if self.effects[1:] else steps


def outcomes(table: Table, use: Use, effects: Effects, chance: float = 1.0) -> list[Outcome]:
    """What may come of effects that have that chance of running. Each is judged on the table as it is."""
    return [
        outcome._replace(chance=outcome.chance * chance)
        for effect in effects
        if (who := _subject(table, use, effect))
        for outcome in VERBS[type(effect)].outcomes(table, use, who, effect)
    ]


def describe_conditions(when: Sequence[str], unless: Sequence[str]) -> str:
    parts = (
        f"only {describe_tags(when)}" * bool(when),
        f"not {describe_tags(unless, ', ')}" * bool(unless),
    )
    return f" ({'; '.join(filter(None, parts))})" if when or unless else ""


def describe(effects: Iterable[Do]) -> str:
    def one(effect: Do) -> str:
        text = VERBS[type(effect)].describe(effect)
        if not isinstance(effect, Active):
            return text
        return text + " (itself)" * (effect.to == "self") + describe_conditions(effect.when, effect.unless)

    return ", ".join(map(one, effects))


class ResolveRoll(Step, frozen=True):
    """Reads the roll before anything else can overwrite it, and runs the branch that it leads to."""

    use: Use
    roll: Roll

    def run(self, table: Table) -> Sequence[Step]:
        result, roll = last_roll(table), self.roll
        if result.success:
            effects = (roll.raised if result.raises else ()) or roll.success
        else:
            effects = (roll.critical if result.critical else ()) or roll.failure
        return (RunEffects(self.use, effects),)


class RollVerb(Verb[Roll]):
    def _roll(self, table: Table, use: Use, who: str, effect: Roll) -> TraitRoll:
        extra = [Modifier(use.name, use.amount(effect.by))]
        return trait_roll(table, who, effect.trait, *effect.tags, extra=extra)

    def steps(self, table: Table, use: Use, who: str, effect: Roll) -> Sequence[Step]:
        roll = self._roll(table, use, who, effect)
        purpose = f"{effect.trait.title()} {'for' if who == use.owner else 'against'} {use.name}"
        return RollTrait(who, purpose, roll), ResolveRoll(use, effect)

    def outcomes(self, table: Table, use: Use, who: str, effect: Roll) -> Iterable[Outcome]:
        roll = self._roll(table, use, who, effect)
        success, critical = odds.success(roll), odds.critical_failure(roll)
        raised = odds.trait_at_least(roll, roll.target + RAISE)
        branches = (
            (effect.success, success - raised),
            (effect.raised or effect.success, raised),
            (effect.failure, 1 - success - critical),
            (effect.critical or effect.failure, critical),
        )
        for effects in dict(branches):
            yield from outcomes(
                table, use, effects, sum(share for same, share in branches if same == effects)
            )

    def describe(self, effect: Roll) -> str:
        branches = {
            "success": effect.success,
            "raise": effect.raised,
            "failure": effect.failure,
            "Critical Failure": effect.critical,
        }
        roll = effect.trait.title() + f" {describe_amount(effect.by, signed)}" * bool(effect.by)
        return (
            f"{roll} roll ({'; '.join(f'{on}: {describe(then)}' for on, then in branches.items() if then)})"
        )


class ChartVerb(Verb[Chart]):
    def _row(self, effect: Chart, total: int) -> Effects:
        return next((row for row in effect.rows if total <= row.up_to), effect.rows[-1]).effects

    def steps(self, table: Table, use: Use, who: str, effect: Chart) -> Sequence[Step]:
        die, bonus = plain(table.rng, effect.die), use.amount(effect.by)
        modifiers = (Modifier(use.name, bonus),) * bool(bonus)
        table.emit(Rolled(who, f"{use.name} table", (die,), str(die.value + bonus), modifiers=modifiers))
        return (RunEffects(use, self._row(effect, die.value + bonus)),)

    def outcomes(self, table: Table, use: Use, who: str, effect: Chart) -> Iterable[Outcome]:
        totals = (face + 1 + use.amount(effect.by) for face in range(effect.die))
        for effects, faces in Counter(self._row(effect, total) for total in totals).items():
            yield from outcomes(table, use, effects, faces / effect.die)

    def describe(self, effect: Chart) -> str:
        return f"d{effect.die}" + f" {describe_amount(effect.by, signed)}" * bool(effect.by) + " on a table"


VERBS: dict[type[Do], Verb[Any]] = {
    data.Modify: verbs.PassiveVerb(),
    data.Allow: verbs.PassiveVerb(),
    data.Roll: RollVerb(),
    data.Strike: verbs.AttackVerb(),
    data.Harm: verbs.DamageVerb(),
    data.Heal: verbs.HealVerb(),
    data.Tire: verbs.FatigueVerb(),
    data.Apply: verbs.ApplyVerb(),
    data.Remove: verbs.RemoveVerb(),
    data.Grant: verbs.GrantVerb(),
    data.Stun: verbs.DamageVerb(),
    data.Chart: ChartVerb(),
    data.Flee: board_verbs.FleeVerb(),
    data.Wall: board_verbs.TerrainVerb(),
    data.Lighting: board_verbs.TerrainVerb(),
    data.Spawn: board_verbs.SpawnVerb(),
}

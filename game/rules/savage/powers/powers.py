"""What a power's data says: which forms it has, how each reads, and what a casting runs."""

from collections.abc import Sequence

from msgspec import field

from game.core.grid.geometry import Point
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.model.record import Value
from game.rules.savage.abilities.running import RunEffects, describe, outcomes
from game.rules.savage.abilities.verbs import Outcome, Use
from game.rules.savage.abilities.vocabulary import Effects, Form, amount_for
from game.rules.savage.character.sheet import Power
from game.rules.savage.powers.limitations import form_of, forms_of
from game.rules.savage.powers.spells import Spell, SpellRunning, SpellsCast


class Casting(Value, frozen=True):
    """One use of a power."""

    caster: str
    power: Power
    targets: tuple[str, ...] = ()
    point: Point | None = None
    form_name: str = field(default="", name="form")
    trait: str = ""  # that is boosted or lowered

    @property
    def form(self) -> Form:
        return form_of(self.power, self.form_name)


def _is_alone(power: Power, form: Form) -> bool:
    """Whether a raise would add the other forms, but the Limitation has left none."""
    return bool(form.if_alone) and len(forms_of(power)) == 1


def summary_of(power: Power, form: Form) -> str:
    return form.if_alone if _is_alone(power, form) else form.summary or describe(form.effects)


def headline(power: Power) -> str:
    """The summary of a power's first form, with a capital."""
    text = summary_of(power, form_of(power))
    return text[:1].upper() + text[1:]


def raise_label(power: Power, form: Form) -> str:
    """What a raise adds, for the odds card. Empty if it adds nothing."""
    return "" if _is_alone(power, form) else form.with_raise or "Raise" * form.rewards_raise


def _effects(casting: Casting, raised: bool) -> Effects:
    form = casting.form
    return form.raised if raised and form.raised and not _is_alone(casting.power, form) else form.effects


def _uses(casting: Casting, raised: bool, spell: int | None = None) -> list[Use]:
    power, who = casting.power, casting.caster
    facts = ("cast", *["raise"] * raised, *["at_point"] * bool(casting.point))
    return [
        Use(power.name, who, target, facts, casting.point, spell, casting.trait, power.trapping)
        for target in casting.targets or (who,)
    ]


def casting_outcomes(table: Table, casting: Casting, raised: bool, chance: float = 1.0) -> list[Outcome]:
    """What may come of a casting that has that chance of working so well."""
    effects = _effects(casting, raised)
    return [each for use in _uses(casting, raised) for each in outcomes(table, use, effects, chance)]


def take_effect(table: Table, casting: Casting, raised: bool) -> Sequence[Step]:
    """Starts the power running if it leaves anything behind, and returns the steps of its effects."""
    power, form, key = casting.power, casting.form, None
    if form.keeps_running:
        key, recipients = table.world.of(TABLE, SpellsCast).count, max(1, len(casting.targets))
        until = None if power.duration is None else table.clock.round + power.duration
        disbelief = None if form.disbelief is None else amount_for(form.disbelief, raised)
        spell = Spell(key, casting.caster, power.name, recipients, power.duration, until, disbelief)
        table.emit(SpellRunning(spell))
    return [RunEffects(use, _effects(casting, raised)) for use in _uses(casting, raised, key)]

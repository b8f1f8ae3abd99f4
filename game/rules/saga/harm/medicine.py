"""Treat Injury: first aid, curing a poison, and surgery."""

from collections.abc import Iterable, Sequence
from typing import Literal

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import D20Roll
from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Figure
from game.rules.saga.character import stats
from game.rules.saga.harm import track
from game.rules.saga.harm.recovery import use_up, uses_left
from game.rules.saga.harm.unconscious import heal, is_living, is_unconscious
from game.rules.saga.state import Reserve, change, counted, reserve, sheet, vitals
from game.rules.saga.turn.budget import WHOLE_TURN, FixedCostAction, cost_refusal
from game.rules.saga.turn.checks import attempt, describe, skill_check
from game.rules.tactics.systems.position import in_fight, side_of
from game.rules.tactics.systems.reach import adjacent

Care = Literal["first aid", "treatment", "surgery"]
_DC: dict[Care, int] = {"first aid": 15, "treatment": 15, "surgery": 20}
_SURGICAL = (track.GRAVE_WOUNDS, track.RADIATION)
_KIT_BONUS = 2


def _medical_kit(table: Table, who: str) -> int | None:
    kits = (n for n, item in enumerate(sheet(table, who).items) if item.effect == "medical kit")
    return next((index for index in kits if uses_left(table, who, index) != 0), None)


def care_roll(table: Table, healer: str, care: Care) -> D20Roll:
    index = _medical_kit(table, healer)
    helped = [] if index is None else [Modifier(sheet(table, healer).items[index].name, _KIT_BONUS)]
    return skill_check(table, healer, "treat injury", _DC[care], helped)


def cured_by(table: Table, patient: str, care: Care) -> list[str]:
    held = vitals(table, patient).persistent if care != "first aid" else ()
    return [condition for condition in held if (condition in _SURGICAL) == (care == "surgery")]


def surgery_heals(table: Table, patient: str) -> int:
    character = sheet(table, patient)
    return character.level * max(1, stats.ability_modifier(character, "constitution"))


def operate(table: Table, patient: str, how: str) -> Sequence[Step]:
    track.cure(table, patient, *cured_by(table, patient, "surgery"))
    return heal(table, patient, surgery_heals(table, patient), how)


def care_refusal(table: Table, patient: str, care: Care) -> Refusal | None:
    name, hurt = table.name(patient), vitals(table, patient).damage or is_unconscious(table, patient)
    if not is_living(table, patient) or not (in_fight(table, patient) or is_unconscious(table, patient)):
        return Refusal("beyond_help", f"Medicine can do nothing for {name}.")
    if care == "first aid" and reserve(table, patient).aided:
        return Refusal("once_a_day", f"{name} has had today's first aid.")
    if not (cured_by(table, patient, care) or (hurt and care != "treatment")):
        return Refusal("unhurt", f"{name} has no need of {care}.")
    return None


def preview_care(table: Table, healer: str, patient: str, care: Care) -> Preview:
    roll, level = care_roll(table, healer, care), sheet(table, patient).level
    heals = {
        "first aid": f"{level} + the margin",
        "surgery": counted(surgery_heals(table, patient), "hit point"),
    }.get(care)
    rows = (("Heals", heals), ("Cures", ", ".join(cured_by(table, patient, care))))
    return Preview(
        f"{care.capitalize()} for {table.name(patient)}",
        {"first aid": "One try a day.", "surgery": "Takes an hour, and may be repeated."}.get(care, ""),
        roll.modifiers,
        f"{table.name(healer)}: {describe(roll)}",
        (Chance("Success", odds.d20_success(roll), "good"),),
        rows=tuple((label, value, "plain") for label, value in rows if value),
    )


class GiveCare(Step, frozen=True):
    healer: str
    patient: str
    care: Care

    def run(self, table: Table) -> Sequence[Step]:
        healer, patient, care = self.healer, self.patient, self.care
        roll = care_roll(table, healer, care)
        face = attempt(table, healer, f"{care} for {table.name(patient)}", roll)
        if (index := _medical_kit(table, healer)) is not None:
            use_up(table, healer, index)
        if care == "first aid":
            change(table, patient, Reserve, aided=True)
        if not roll.succeeds(face):
            return ()
        if care == "first aid":
            margin = roll.total(face) - roll.target
            return heal(table, patient, sheet(table, patient).level + margin, "from first aid")
        if care == "surgery":
            return operate(table, patient, "from surgery")
        track.cure(table, patient, *cured_by(table, patient, care))
        return ()


class Tend(FixedCostAction, frozen=True):
    """First aid or treating poison during a fight, on oneself or an adjacent ally."""

    cost = WHOLE_TURN

    patient: str
    poison: bool = False

    @property
    def care(self) -> Care:
        return "treatment" if self.poison else "first aid"

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        refusal = cost_refusal(table, who, WHOLE_TURN)
        terms = "The whole turn, on yourself or an adjacent ally: Treat Injury, DC 15"
        hint = f"{terms}, heals the patient's level plus the margin, and wakes the unconscious."
        yield Offer("manoeuvre", "First aid", hint, refusal, at_friend=cls)
        friends = (it for it, figure in table.world.each(Figure) if figure.side == side_of(table, who))
        if any(cured_by(table, friend, "treatment") for friend in friends):
            hint = f"{terms}, ends a poison."
            yield Offer("manoeuvre", "Treat poison", hint, refusal, at_friend=lambda it: cls(it, poison=True))

    def objection(self, table: Table, who: str) -> Refusal | None:
        figure = table.world.find(self.patient, Figure)
        if figure is None or figure.side != side_of(table, who):
            return Refusal("not_an_ally", "Choose yourself or an ally.")
        if self.patient != who and not adjacent(table, who, self.patient):
            return Refusal("out_of_reach", f"Move next to {figure.name} first.")
        return care_refusal(table, self.patient, self.care)

    def preview(self, table: Table, who: str) -> Preview:
        return preview_care(table, who, self.patient, self.care)

    def do(self, table: Table, who: str) -> Sequence[Step]:
        return (GiveCare(who, self.patient, self.care),)

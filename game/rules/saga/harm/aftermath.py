"""After the fight: the checks of the unconscious, first aid, surgery, the tank, and rest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple, get_args

from game.core.dice import odds
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.previews import Preview, percent
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.engine.turns import Queued
from game.model.components import TABLE
from game.rules.saga.character import stats
from game.rules.saga.harm import medicine, track
from game.rules.saga.harm.recovery import (
    SecondWind,
    curable,
    second_wind_points,
    second_wind_refusal,
    use_up,
    uses_left,
)
from game.rules.saga.harm.unconscious import (
    ConstitutionCheck,
    check_outcomes,
    heal,
    is_living,
    is_unconscious,
)
from game.rules.saga.state import Reserve, Stance, change, counted, sheet, tell, vitals
from game.rules.saga.turn.initiative import is_alert
from game.rules.tactics.missions.camp import DAY, HOUR, Camp, TimePassed, duration, survivors
from game.rules.tactics.systems.position import in_fight

_NIGHT = 8 * HOUR
_MOST_PATIENTS = 6  # the most that fit in one prompt


class Remedy(NamedTuple):
    key: str
    label: str
    preview: Preview
    apply: Callable[[], Sequence[Step]]


def _minutes(table: Table) -> int:
    return table.world.of(TABLE, Camp).minutes


def _unconscious(table: Table) -> list[str]:
    return [who for who in survivors(table) if is_unconscious(table, who)]


def _state(table: Table, who: str) -> str:
    return f"{track.hit_points(table, who)}/{stats.hit_points(sheet(table, who))}"


class Regroup(Step, frozen=True):
    """After the fight: survivors stand up and Recover if they can, and are then offered care."""

    def run(self, table: Table) -> Sequence[Step]:
        if table.world.find(TABLE, Camp) is None:
            table.emit(TimePassed(0))
            table.emit(Queued(()))
        for who in survivors(table):
            if in_fight(table, who):
                change(table, who, Stance, prone=False, unaware=False, charged=False, recovering=0)
                if not vitals(table, who).persistent:
                    track.shift(table, who, -track.FOOT, "Recover")
        return [OfferRest(who) for who in survivors(table)[:1]]


class PassTime(Step, frozen=True):
    minutes: int

    def run(self, table: Table) -> Sequence[Step]:
        today = _minutes(table) // DAY
        table.emit(TimePassed(self.minutes))
        for who in survivors(table) if _minutes(table) // DAY > today else ():
            change(table, who, Reserve, winded=False, aided=False)
        return UnconsciousChecks(), *[Sleep()] * (self.minutes >= _NIGHT)


class UnconsciousChecks(Step, frozen=True, tag="keep_vigil"):
    def run(self, table: Table) -> Sequence[Step]:
        due = [who for who in _unconscious(table) if vitals(table, who).check_due <= _minutes(table)]
        return (*map(ConstitutionCheck, due), self) if due else ()


class Sleep(Step, frozen=True):
    """A night's rest. One that cures grave wounds heals nothing else, but does wake the sleeper."""

    def run(self, table: Table) -> Sequence[Step]:
        for who in filter(partial(is_living, table), survivors(table)):
            grave = track.GRAVE_WOUNDS in vitals(table, who).persistent
            track.cure(table, who, track.GRAVE_WOUNDS)
            heal(
                table,
                who,
                int(not track.hit_points(table, who)) if grave else sheet(table, who).level,
                "by rest",
            )
        return ()


def _by_healers(table: Table, patient: str) -> Iterator[Remedy]:
    """The care on offer, each kind from its best healer. Nobody operates on themselves."""
    for care in get_args(medicine.Care):
        able = [it for it in survivors(table) if is_alert(table, it) and (it != patient or care != "surgery")]
        chances = {it: odds.d20_success(medicine.care_roll(table, it, care)) for it in able}
        if chances and not medicine.care_refusal(table, patient, care):
            healer = max(chances, key=chances.__getitem__)
            steps = (medicine.GiveCare(healer, patient, care), *[PassTime(HOUR)] * (care == "surgery"))
            label = "Treat poison" if care == "treatment" else care.capitalize()
            preview = medicine.preview_care(table, healer, patient, care)
            yield Remedy(care, f"{label} ({percent(chances[healer])})", preview, partial(tuple, steps))


def _remedies(table: Table, patient: str) -> Iterator[Remedy]:
    yield from _by_healers(table, patient)
    if table.options.healing_tank and not medicine.care_refusal(table, patient, "surgery"):
        heals = counted(medicine.surgery_heals(table, patient), "hit point")
        preview = Preview("Healing tank", roll=f"An hour, as surgery that cannot fail: {heals}.")
        yield Remedy(
            "tank",
            "Healing tank",
            preview,
            lambda: (*medicine.operate(table, patient, "in the tank"), PassTime(HOUR)),
        )
    if in_fight(table, patient) and not second_wind_refusal(table, patient):
        preview = Preview(
            "Second wind", roll=f"Once a day: up to {second_wind_points(table, patient)} hit points."
        )
        yield Remedy("wind", "Second wind", preview, partial(SecondWind().do, table, patient))
    antidotes = (
        (owner, index, item)
        for owner in survivors(table)
        for index, item in enumerate(sheet(table, owner).items)
        if item.effect == "antidote" and uses_left(table, owner, index) != 0 and curable(table, patient, item)
    )
    if found := next(antidotes, None):
        owner, index, item = found

        def dose() -> Sequence[Step]:
            use_up(table, owner, index)
            tell(table, patient, f"is given the {item.name}.")
            track.cure(table, patient, *curable(table, patient, item))
            return ()

        yield Remedy(
            "antidote", item.name, Preview(item.name, roll=f"Cures {curable(table, patient, item)[0]}."), dose
        )


class OfferRemedy(Prompt, frozen=True):
    """Asks which remedy to give. `who` is the patient."""

    kind: ClassVar[str] = "remedy"

    def _chosen(self, table: Table, answer: Answer) -> Remedy | None:
        return next((it for it in _remedies(table, self.who) if answer == Choose(it.key)), None)

    def ask(self, table: Table) -> Decision:
        who = self.who
        options = (*(Option(it.key, it.label) for it in _remedies(table, who)), Option("no", "Back"))
        ills = (*["unconscious"] * is_unconscious(table, who), *vitals(table, who).persistent)
        text = f"{table.name(who)}: {', '.join((f'{_state(table, who)} hit points', *ills))}."
        refusal = medicine.care_refusal(table, who, "first aid")
        return Decision(
            self.kind, table.side(who).id, who, f"{text} {refusal.reason}" if refusal else text, options
        )

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        remedy = self._chosen(table, answer)
        return remedy.preview if remedy else None

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        remedy = self._chosen(table, answer)
        return *(remedy.apply() if remedy else ()), Regroup()


class OfferRest(Prompt, frozen=True, tag="offer_respite"):
    kind: ClassVar[str] = "care"

    def _untested(self, table: Table) -> list[str]:
        return [who for who in _unconscious(table) if vitals(table, who).check_due < HOUR]

    def ask(self, table: Table) -> Decision:
        patients = [who for who in survivors(table) if any(_remedies(table, who))]
        patients.sort(key=lambda who: (in_fight(table, who), -vitals(table, who).damage))
        options = [
            Option(f"tend {it}", f"{table.name(it)} {_state(table, it)}") for it in patients[:_MOST_PATIENTS]
        ]
        options += (
            [Option("1", "Wait a minute")] if self._untested(table) else [Option(str(HOUR), "Rest an hour")]
        )
        options += [Option(str(_NIGHT), "Rest eight hours"), Option("no", "Done")]
        text = f"{duration(_minutes(table))} since the fight." if _minutes(table) else "The fight is over."
        text += " In a minute the unconscious must check Constitution." * bool(self._untested(table))
        text += " Choose whom to tend, or rest." * bool(patients)
        return Decision(self.kind, table.side(self.who).id, self.who, text, tuple(options))

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        assert isinstance(answer, Choose)
        if answer.option.startswith("tend "):
            patient = answer.option.removeprefix("tend ")
            remedies = ", ".join(remedy.label for remedy in _remedies(table, patient))
            return Preview(f"Tend {table.name(patient)}", roll=f"For {table.name(patient)}: {remedies}.")
        checking = self._untested(table) if answer.option in ("1", "no") else _unconscious(table)
        rows = tuple(
            (table.name(who), f"wakes {percent(wakes.chance)}, dies {percent(dies.chance)}", dies.tone)
            for who in checking[:_MOST_PATIENTS]
            for wakes, _, dies in [check_outcomes(table, who)]
        )
        says = "Heals each their level in hit points, or mends grave wounds. " * (
            answer.option == str(_NIGHT)
        )
        says += "At each Constitution check:" * bool(rows)
        return Preview("Rest", roll=says.strip(), rows=rows) if says else None

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        assert isinstance(answer, Choose)
        if answer.option.startswith("tend "):
            return (OfferRemedy(answer.option.removeprefix("tend ")),)
        if answer.option == "no":  # leaving does not avoid the check
            return [PassTime(1)] * bool(self._untested(table))
        return PassTime(int(answer.option)), Regroup()

"""After the fight: stopping the bleeding, Healing within the hour, rest, and natural healing."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.core.dice import odds
from game.core.dice.rolls import TraitRoll
from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.previews import Chance, Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.components import TABLE, Out
from game.rules.savage.abilities.conditions import MEANINGS, has, lift
from game.rules.savage.camp.camp_casting import best_cure, cast_cure, preview_cure
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.character.traits import describe, merit, trait_roll
from game.rules.savage.harm.fatigue import FatigueChanged
from game.rules.savage.harm.healing import fresh_wounds, heal, is_felled, revive, wounds_to_heal
from game.rules.savage.harm.incapacitation import Incapacitate, ResolveBleeding, ResolveStabilise
from game.rules.savage.harm.injuries import mend_injuries
from game.rules.savage.harm.wounds import Wounded
from game.rules.savage.powers.casting_plans import CastPlan
from game.rules.savage.powers.power_points import regain
from game.rules.savage.powers.spells import end_spell, running
from game.rules.savage.state import Health
from game.rules.savage.turn.initiative import CardsCollected
from game.rules.savage.turn.rolling import RollTrait, last_roll, trait_chances
from game.rules.tactics.missions.camp import DAY, HOUR, Camp, TimePassed, duration, survivors
from game.rules.tactics.systems.position import in_fight

_FIVE_DAYS, _A_WOUND = 5 * DAY, 10  # minutes
_MOST_CARE = 6  # choices of treatment that one prompt has room for


def _healers(table: Table) -> list[tuple[str, TraitRoll]]:
    """The best first."""
    able = [who for who in survivors(table) if in_fight(table, who) and not sheet(table, who).mount]
    return sorted(
        ((who, trait_roll(table, who, "healing")) for who in able), key=lambda pair: -merit(pair[1])
    )


class MakeCamp(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        if table.world.find(TABLE, Camp) is None:
            table.emit(TimePassed(0))
            table.emit(CardsCollected(shuffled=False))
            for spell in running(table):
                end_spell(table, spell.key)
            for who in survivors(table):
                lift(table, who, *(name for name in MEANINGS if name != "bleeding"), quietly=True)
        living = survivors(table)
        for who in living:
            if has(table, who, "bleeding"):  # a race, round by round, that nobody need be asked about
                aid = [
                    (RollTrait(healer, "Healing", roll), ResolveStabilise(who))
                    for healer, roll in _healers(table)[:1]
                ]
                return *(step for pair in aid for step in pair), KeepBleeding(who), self
        return [OfferCare(who) for who in living[:1]]


class KeepBleeding(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if not has(table, self.who, "bleeding"):
            return ()
        roll = trait_roll(table, self.who, "vigor", "incapacitation")
        return RollTrait(self.who, "Vigor while Bleeding Out", roll), ResolveBleeding(self.who)


class OfferCare(Prompt, frozen=True):
    kind: ClassVar[str] = "care"

    def _treatments(self, table: Table) -> Iterator[tuple[str, str, TraitRoll]]:
        camp = table.world.of(TABLE, Camp)
        for patient in survivors(table):
            if fresh_wounds(table, patient) and camp.minutes < HOUR:
                untried = [pair for pair in _healers(table) if (pair[0], patient) not in camp.treated]
                yield from ((patient, healer, roll) for healer, roll in untried[:1])

    def _cures(self, table: Table) -> dict[Answer, CastPlan]:
        if table.world.of(TABLE, Camp).minutes >= HOUR:
            return {}
        able = [who for who in survivors(table) if in_fight(table, who)]
        cures = {who: best_cure(table, able, who) for who in survivors(table) if fresh_wounds(table, who)}
        return {Choose(f"cure {who}"): cure for who, cure in cures.items() if cure}

    def ask(self, table: Table) -> Decision:
        minutes = table.world.of(TABLE, Camp).minutes
        options = [
            Option(f"treat {patient}", f"{table.name(healer)} treats {whom}")
            for patient, healer, _ in self._treatments(table)
            for whom in ["their own Wounds" if patient == healer else table.name(patient)]
        ]
        cures = [
            Option(f"cure {who}", f"{table.name(cure.casting.caster)} casts on {table.name(who)}")
            for cure in self._cures(table).values()
            for who in cure.casting.targets
        ]
        # The rest come up as these are used.
        options = options[: max(_MOST_CARE // 2, _MOST_CARE - len(cures))]
        options += cures[: _MOST_CARE - len(options)]
        options += [Option("hour", "Rest an hour"), Option("days", "Rest five days"), Option("no", "Done")]
        since = f"{duration(minutes)} since the fight." if minutes else "The fight is over."
        text = since + (" Healing must begin within the hour." if minutes < HOUR else " Only rest heals now.")
        return Decision(self.kind, table.side(self.who).id, self.who, text, tuple(options))

    def _treatment(self, table: Table, answer: Answer) -> tuple[str, str, TraitRoll] | None:
        return next(
            (found for found in self._treatments(table) if answer == Choose(f"treat {found[0]}")), None
        )

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        if treatment := self._treatment(table, answer):
            patient, _, roll = treatment
            chances = (
                *trait_chances(roll, "Heals", "Two Wounds"),
                Chance("Adds one", odds.critical_failure(roll), "harm"),
            )
            takes = f"Takes {_A_WOUND * wounds_to_heal(table, patient)} minutes."
            return Preview("Healing", takes, roll.modifiers, describe("healing", roll), chances)
        if cure := self._cures(table).get(answer):
            return preview_cure(table, cure)
        if answer == Choose("days"):
            wounded = [who for who in survivors(table) if wounds_to_heal(table, who)]
            chances = tuple(
                Chance(f"{table.name(who)} heals", merit(trait_roll(table, who, "vigor")), "good")
                for who in wounded[:6]
            )
            return Preview(
                "Rest", "Each of the wounded rolls Vigor. Fatigue and Power Points recover.", chances=chances
            )
        return (
            Preview("Rest", "Removes a level of Fatigue, and restores 5 Power Points.")
            if answer == Choose("hour")
            else None
        )

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        if treatment := self._treatment(table, answer):
            patient, healer, roll = treatment
            table.emit(TimePassed(_A_WOUND * wounds_to_heal(table, patient), ((healer, patient),)))
            return RollTrait(healer, f"Healing {table.name(patient)}", roll), Recover(patient), MakeCamp()
        if cure := self._cures(table).get(answer):
            return *cast_cure(table, cure), MakeCamp()
        if answer == Choose("no"):
            return ()
        minutes = HOUR if answer == Choose("hour") else _FIVE_DAYS
        table.emit(TimePassed(minutes))
        return *(step for who in survivors(table) for step in _rest(table, who, minutes)), MakeCamp()


def _rest(table: Table, who: str, minutes: int) -> Sequence[Step]:
    hours, out = minutes // HOUR, table.world.find(who, Out)
    for _ in range(min(hours, table.world.of(who, Health).fatigue)):
        table.emit(FatigueChanged(who, -1))
    regain(table, who, 5 * hours)
    elapsed = table.world.of(TABLE, Camp).minutes // HOUR
    if out and not is_felled(table, who) and elapsed >= table.world.of(who, Health).out_for:
        revive(table, who)
    if elapsed >= 24:
        mend_injuries(table, who, "day")
    if minutes < _FIVE_DAYS or not wounds_to_heal(table, who):
        return ()
    return RollTrait(who, "Vigor to heal", trait_roll(table, who, "vigor")), Recover(who, rested=True)


class Recover(Step, frozen=True):
    who: str
    rested: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        result, who = last_roll(table), self.who
        if result.success:
            heal(table, who, 1 + bool(result.raises), old_too=self.rested)
        elif result.critical:
            wounds, stood = table.world.of(who, Health).wounds + 1, wounds_stood(sheet(table, who))
            table.emit(Wounded(who, 1, min(wounds, stood)))
            return (Incapacitate(who),) if wounds > stood else ()
        return ()

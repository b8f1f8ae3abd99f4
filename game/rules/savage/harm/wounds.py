"""From a hit to its Wounds: ending Shaken in time, the damage roll, and Soak."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import RAISE, TraitRoll
from game.engine.decisions import Decision
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Chance, Preview, percent
from game.engine.steps import Moment, Prompt, Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.abilities.conditions import has, impose, lift, stun
from game.rules.savage.attacks.style import AT_WEAPON, CALLS
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import wound_penalty, wounds_stood
from game.rules.savage.character.traits import describe, trait_roll
from game.rules.savage.harm.damage import (
    Blow,
    Blows,
    blow_facts,
    damage_purpose,
    damage_roll,
    is_immune,
    outcomes,
    wounds_from,
)
from game.rules.savage.harm.incapacitation import Incapacitate, knock_out
from game.rules.savage.manoeuvres.disarming import KeepGrip, strike_weapon, weapon_disarm_chance
from game.rules.savage.manoeuvres.sundering import sunder, sunder_chance
from game.rules.savage.state import Health, WoundTypes
from game.rules.savage.turn import bennies
from game.rules.savage.turn.rolling import RollDamage, RollTrait, last_roll
from game.rules.tactics.missions.combat_stats import Hurt, Struck
from game.rules.tactics.systems.position import LeftFight, in_fight, is_decoy


def count_wounds(wounds: int) -> str:
    return f"{wounds} Wound{'s' * (wounds != 1)}"


class Wounded(Event, frozen=True):
    who: str
    wounds: int
    total: int
    damage_type: str = ""

    def apply(self, world: World) -> None:
        world.change(self.who, Health, wounds=self.total)
        if self.damage_type and self.damage_type not in (taken := world.of(self.who, WoundTypes).taken):
            world.put(self.who, WoundTypes((*taken, self.damage_type)))

    def tell(self, world: World) -> Line:
        wounds = count_wounds(self.wounds)
        return Line(f"{name(world, self.who)} takes {wounds}.", "harm", about=self.who, flash=wounds)


def land(table: Table, blow: Blow) -> Sequence[Step]:
    """The steps that follow a hit."""
    if is_decoy(table, blow.target):
        table.emit(LeftFight(blow.target, "vanished", on_map=False))
        return ()
    table.emit(Struck(blow.attacker, blow.target))
    lift(table, blow.target, "hidden")
    if blow.called == AT_WEAPON:
        return strike_weapon(table, blow)
    if CALLS[blow.called].gear:
        return sunder(table, blow)
    if is_immune(table, blow):
        text = f"{table.name(blow.target)} is immune to {blow.weapon.damage_type}."
        table.emit(Said(text, about=blow.target, flash="Immune"))
        return ()
    if blow.weapon.stun:
        return RollTrait(blow.target, "Vigor against stunning", stun_roll(table, blow)), ResolveStun(
            blow.target
        )
    return OfferUnshakeBeforeDamage(blow.target, blow), DealDamage(blow)


def stun_roll(table: Table, blow: Blow) -> TraitRoll:
    return trait_roll(table, blow.target, "vigor", extra=[Modifier("Hit with a raise", -2 * blow.with_raise)])


def blow_outcomes(table: Table, aimed: Blow, ways: Blows) -> tuple[Chance, ...]:
    """What may become of the target of one blow or several like it."""

    def any_of(label: str, chance: Callable[[Blow], float]) -> tuple[Chance, ...]:
        suffers = sum(share * (1 - math.prod(1 - chance(blow) for blow in blows)) for share, blows in ways)
        return Chance("Unharmed", 1 - suffers, "quiet"), Chance(label, suffers, "gold")

    if aimed.called == AT_WEAPON:
        return any_of("Disarmed", partial(weapon_disarm_chance, table))
    if CALLS[aimed.called].gear:
        return any_of("Broken", partial(sunder_chance, table))
    if aimed.weapon.stun and not is_immune(table, aimed):
        return any_of("Stunned", lambda blow: 1 - odds.success(stun_roll(table, blow)))
    return outcomes(table, aimed.target, ways)


class ResolveStun(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if last_roll(table).success:
            return ()
        stun(table, self.who)
        return (Moment("harmed", self.who),)


def knockout_roll(table: Table, blow: Blow, wounds: int = 0) -> TraitRoll:
    """`wounds` are those that it has yet to take."""
    who = blow.target
    extra = [
        Modifier("To the head", -2 * (blow.called == "head")),
        Modifier("Wounds", wound_penalty(table, who) - wound_penalty(table, who, wounds)),
    ]
    return trait_roll(table, who, "vigor", extra=extra)


class ResistKnockout(Step, frozen=True):
    blow: Blow
    harmed: bool = False  # a save may hold one that was queued before the damage

    def run(self, table: Table) -> Sequence[Step]:
        who = self.blow.target
        if not (self.harmed and in_fight(table, who)):
            return ()
        return RollTrait(who, "Vigor against a knockout", knockout_roll(table, self.blow)), ResolveKnockout(
            who
        )


class ResolveKnockout(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        return () if last_roll(table).success else knock_out(table, self.who)


def shake(table: Table, who: str) -> Sequence[Step]:
    impose(table, who, "shaken")
    return (Moment("harmed", who),)


def buy_off_shaken(table: Table, who: str) -> None:
    bennies.spend(table, who, "to shake it off")
    lift(table, who, "shaken")


class OfferUnshakeBeforeDamage(Prompt, frozen=True):
    kind: ClassVar[str] = "unshake"

    blow: Blow

    def ask(self, table: Table) -> Decision | None:
        if not (in_fight(table, self.who) and has(table, self.who, "shaken")):
            return None
        at_stake = wounds_from(table, self.who, 0, shaken=True)
        if not at_stake or not bennies.bennies_left(table, self.who):
            return None
        text = f"{table.name(self.who)} is hit while Shaken. End Shaken before the damage is rolled?"
        routine = not bennies.own_bennies(table, self.who)
        return self.offer(table, text, f"End it ({bennies.price(table, self.who)})", "Take the hit", routine)

    def odds(self, table: Table) -> Preview:
        roll = damage_roll(table, self.blow)
        chances = (
            Chance("A Wound if still Shaken", odds.damage_at_least(roll, roll.target), "harm"),
            Chance("A Wound if not", odds.damage_at_least(roll, roll.target + RAISE), "bad"),
        )
        return Preview("End Shaken", chances=chances)

    def accept(self, table: Table) -> Sequence[Step]:
        buy_off_shaken(table, self.who)
        return ()


class DealDamage(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        blow = self.blow
        if not in_fight(table, blow.target):
            return ()
        purpose, roll = damage_purpose(table, blow), damage_roll(table, blow)
        return RollDamage(blow.attacker, purpose, roll, blow.accident), ResolveDamage(blow)


class ResolveDamage(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        result, who = last_roll(table), self.blow.target
        if not in_fight(table, who):
            return ()
        if not result.success:
            table.emit(Said(f"{table.name(who)} is unharmed.", about=who, flash="No harm"))
            return ()
        shaken = has(table, who, "shaken")
        wounds, again = wounds_from(table, who, result.raises, shaken), shaken and not result.raises
        if again:
            why = (
                "so a second Shaken is a Wound" if wounds else "but is Hardy, so a second Shaken is no Wound"
            )
            table.emit(Said(f"{table.name(who)} is already Shaken, {why}.", about=who))
        if wounds:
            return (OfferSoak(who, wounds, self.blow, again),)
        return *shake(table, who), *_after_harm(self.blow), _damaged(self.blow)


def _damaged(blow: Blow, *facts: str) -> Moment:
    return Moment("damaged", blow.target, "" if blow.accident else blow.attacker, (*blow_facts(blow), *facts))


def _after_harm(blow: Blow) -> Sequence[Step]:
    steps: list[Step] = [KeepGrip(blow)] if CALLS[blow.called].disarms else []
    return [*steps, ResistKnockout(blow, harmed=True)] if blow.knockout else steps


class OfferSoak(Prompt, frozen=True):
    kind: ClassVar[str] = "soak"

    wounds: int
    blow: Blow
    second_shaken: bool = False

    def _roll(self, table: Table) -> TraitRoll:
        return trait_roll(table, self.who, "vigor", "soak")

    def ask(self, table: Table) -> Decision | None:
        if not (in_fight(table, self.who) and bennies.bennies_left(table, self.who)):
            return None
        why = " for being Shaken a second time" * self.second_shaken
        text = f"{table.name(self.who)} is about to take {count_wounds(self.wounds)}{why}. Soak?"
        return self.offer(
            table, text, f"Soak ({bennies.price(table, self.who)})", f"Take {count_wounds(self.wounds)}"
        )

    def odds(self, table: Table) -> Preview:
        roll = self._roll(table)

        def soaks(wounds: int) -> float:
            return odds.trait_at_least(roll, roll.target + RAISE * (wounds - 1))

        chances = [Chance("Soaks it all", soaks(self.wounds), "good")]
        if self.wounds > 1:
            chances.append(Chance("Soaks at least one", soaks(1), "gold"))
        over = table.world.of(self.who, Health).wounds + self.wounds - wounds_stood(sheet(table, self.who))
        warnings = (
            [f"Incapacitated without it; {percent(soaks(over))} to stay up with it."] if over > 0 else []
        )
        return Preview(
            "Soak", "", roll.modifiers, describe("vigor", roll), tuple(chances), warnings=tuple(warnings)
        )

    def accept(self, table: Table) -> Sequence[Step]:
        bennies.spend(table, self.who, "to Soak")
        roll = self._roll(table)
        enough = roll.target + RAISE * (self.wounds - 1)
        return RollTrait(self.who, "Soak", roll, enough), ResolveSoak(self.blow, self.wounds)

    def run(self, table: Table) -> Sequence[Step]:
        return (ApplyWounds(self.blow, self.wounds),)


class ResolveSoak(Step, frozen=True):
    blow: Blow
    wounds: int

    def run(self, table: Table) -> Sequence[Step]:
        result, who = last_roll(table), self.blow.target
        soaked = min(self.wounds, 1 + result.raises) if result.success else 0
        if soaked:
            table.emit(Said(f"{table.name(who)} Soaks {count_wounds(soaked)}.", "good", who, "Soaked"))
        if soaked < self.wounds:
            return (ApplyWounds(self.blow, self.wounds - soaked),)
        lift(table, who, "shaken")
        return ()


class ApplyWounds(Step, frozen=True):
    blow: Blow
    wounds: int

    def run(self, table: Table) -> Sequence[Step]:
        who = self.blow.target
        if not in_fight(table, who):
            return ()
        stood, wounds = wounds_stood(sheet(table, who)), table.world.of(who, Health).wounds + self.wounds
        table.emit(Hurt(self.blow.attacker, who, self.wounds))
        table.emit(Wounded(who, self.wounds, min(wounds, stood), self.blow.weapon.damage_type))
        if wounds > stood:
            return Incapacitate(who, self.blow.nonlethal), _damaged(self.blow, "wounding", "felling")
        return *shake(table, who), *_after_harm(self.blow), _damaged(self.blow, "wounding")

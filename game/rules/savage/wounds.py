"""From a hit to its Wounds: ending Shaken in time, the damage roll, and Soak."""

from collections.abc import Sequence
from typing import ClassVar

from game.core import odds
from game.core.modifiers import Modifier
from game.core.rolls import RAISE, TraitRoll
from game.engine.decisions import Decision
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Chance, Preview, percent
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage import bennies
from game.rules.savage.conditions import has, impose, lift, stun
from game.rules.savage.damage import Blow, damage_roll, outcomes, wounds_from
from game.rules.savage.incapacitation import Incapacitate
from game.rules.savage.rolling import RollDamage, RollTrait, last_roll
from game.rules.savage.state import Health
from game.rules.savage.stats import sheet, wounds_stood
from game.rules.savage.traits import describe, trait_roll
from game.rules.savage.weapons import weapon_of
from game.rules.tactics.position import in_fight


def count_wounds(wounds: int) -> str:
    return f"{wounds} Wound{'s' * (wounds != 1)}"


class Wounded(Event, frozen=True):
    who: str
    wounds: int
    total: int

    def apply(self, world: World) -> None:
        world.change(self.who, Health, wounds=self.total)

    def tell(self, world: World) -> Line:
        wounds = count_wounds(self.wounds)
        return Line(f"{name(world, self.who)} takes {wounds}.", "harm", about=self.who, flash=wounds)


def land(table: Table, blow: Blow) -> Sequence[Step]:
    """The steps that follow a hit."""
    if weapon_of(table, blow.attacker, blow.weapon).stun:
        return RollTrait(blow.target, "Vigor against stunning", stun_roll(table, blow)), ResolveStun(
            blow.target
        )
    return OfferUnshakeBeforeDamage(blow.target, blow), DealDamage(blow)


def stun_roll(table: Table, blow: Blow) -> TraitRoll:
    return trait_roll(table, blow.target, "vigor", extra=[Modifier("Hit with a raise", -2 * blow.with_raise)])


def blow_outcomes(table: Table, blows: Sequence[tuple[float, Blow]]) -> tuple[Chance, ...]:
    """What may become of one target, given each blow's chance."""
    first = blows[0][1]
    if not weapon_of(table, first.attacker, first.weapon).stun:
        return outcomes(table, first.target, blows)
    stunned = sum(chance * (1 - odds.trait_at_least(stun_roll(table, blow), 4)) for chance, blow in blows)
    return Chance("Unharmed", 1 - stunned, "quiet"), Chance("Stunned", stunned, "gold")


class ResolveStun(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if not last_roll(table).success:
            stun(table, self.who)
        return ()


def buy_off_shaken(table: Table, who: str) -> None:
    bennies.spend(table, who, "to shake it off")
    lift(table, who, "shaken")


class OfferUnshakeBeforeDamage(Prompt, frozen=True):
    kind: ClassVar[str] = "unshake"

    blow: Blow

    def ask(self, table: Table) -> Decision | None:
        if not (in_fight(table, self.who) and has(table, self.who, "shaken")):
            return None
        if not bennies.bennies_left(table, self.who):
            return None
        text = f"{table.name(self.who)} is hit while Shaken. End Shaken before the damage is rolled?"
        routine = not bennies.own_bennies(table, self.who)
        return self.offer(
            table, text, f"End Shaken ({bennies.price(table, self.who)})", "Take the hit", routine
        )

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
        purpose = f"damage to {table.name(blow.target)}"
        return RollDamage(blow.attacker, purpose, damage_roll(table, blow)), ResolveDamage(blow.target)


class ResolveDamage(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        if not result.success:
            table.emit(Said(f"{table.name(self.who)} is unharmed.", about=self.who, flash="No harm"))
            return ()
        if wounds := wounds_from(table, self.who, result.raises):
            return (OfferSoak(self.who, wounds),)
        impose(table, self.who, "shaken")
        return ()


class OfferSoak(Prompt, frozen=True):
    kind: ClassVar[str] = "soak"

    wounds: int

    def _roll(self, table: Table) -> TraitRoll:
        return trait_roll(table, self.who, "vigor", "soak")

    def ask(self, table: Table) -> Decision | None:
        if not bennies.bennies_left(table, self.who):
            return None
        text = f"{table.name(self.who)} is about to take {count_wounds(self.wounds)}. Soak?"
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
        return RollTrait(self.who, "Soak", roll, enough), ResolveSoak(self.who, self.wounds)

    def run(self, table: Table) -> Sequence[Step]:
        return (ApplyWounds(self.who, self.wounds),)


class ResolveSoak(Step, frozen=True):
    who: str
    wounds: int

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        soaked = min(self.wounds, 1 + result.raises) if result.success else 0
        if soaked:
            table.emit(
                Said(f"{table.name(self.who)} Soaks {count_wounds(soaked)}.", "good", self.who, "Soaked")
            )
        if soaked < self.wounds:
            return (ApplyWounds(self.who, self.wounds - soaked),)
        lift(table, self.who, "shaken")
        return ()


class ApplyWounds(Step, frozen=True):
    who: str
    wounds: int

    def run(self, table: Table) -> Sequence[Step]:
        stood = wounds_stood(sheet(table, self.who))
        wounds = table.world.of(self.who, Health).wounds + self.wounds
        table.emit(Wounded(self.who, self.wounds, min(wounds, stood)))
        if wounds > stood:
            return (Incapacitate(self.who),)
        impose(table, self.who, "shaken")
        return ()

"""Free strikes, and the hits that end a bout. All of a bout's hits land together."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.dice import odds
from game.engine.contracts import bouts
from game.engine.decisions import Option
from game.engine.events import Said
from game.engine.previews import Chance, Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.duel import standing
from game.rules.duel.damage import blow_of, describe_hit, free_strike_outcomes, hit_outcomes
from game.rules.duel.rolls import art_roll
from game.rules.duel.state import Bout, Fighter, Hit, HitEarned, StruckFreely
from game.rules.duel.steps import BoutChoice, BoutStep, enter
from game.rules.savage.attacks.hitting import CheckBreakage
from game.rules.savage.character.traits import describe
from game.rules.savage.harm.wounds import land
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.position import in_fight
from game.rules.tactics.systems.reach import Attacked


def _named(table: Table, fighters: Sequence[Fighter]) -> Sequence[Option]:
    return [Option(fighter.who, table.name(fighter.who)) for fighter in fighters]


class FreeStrikes(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        strikes = [FreeStrike(each.who) for each in bout.in_order if standing.strikes_freely(table, each)]
        if strikes:
            enter(table, "free_strikes")
        return strikes


class FreeStrike(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.PICK

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        fighter = bout.fighter(self.who)
        return _named(table, bout.foes(fighter.side)) if standing.strikes_freely(table, fighter) else ()

    def question(self, table: Table, bout: Bout) -> str:
        return f"{table.name(self.who)} has a free strike. At whom?"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        fighter = bout.fighter(self.who)
        roll = art_roll(table, bout, fighter, key)
        return Preview(
            f"Free strike at {table.name(key)}",
            "The margin of success is added to the damage.",
            roll.modifiers,
            describe(fighter.blow.weapon.skill, roll, "Parry"),
            (Chance("Hit", odds.success(roll), "good"),),
            free_strike_outcomes(table, bout, self.who, key, roll),
            (("Least damage", describe_hit(table, bout, Hit(self.who, key, 0, free=True)), "plain"),),
        )

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        fighter = bout.fighter(self.who)
        weapon = fighter.blow.weapon
        table.emit(StruckFreely(self.who))
        table.emit(Attacked(self.who, key, weapon.name, "takes a free strike at"))
        return (
            RollTrait(self.who, weapon.skill.title(), art_roll(table, bout, fighter, key)),
            CheckBreakage(self.who, weapon, fighter.slot),
            JudgeFreeStrike(self.who, key),
        )


class JudgeFreeStrike(BoutStep, frozen=True):
    who: str
    target: str

    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        if (result := last_roll(table)).success:
            table.emit(HitEarned(Hit(self.who, self.target, result.total - result.target, free=True)))
        else:
            table.emit(Said(f"A miss on {table.name(self.target)}.", "quiet", self.target, "Miss"))
        return ()


class PickVictim(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.PICK

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        return _named(table, standing.victims(table, bout, bout.fighter(self.who)))

    def question(self, table: Table, bout: Bout) -> str:
        return f"Several foes have no pool left. Which does {table.name(self.who)} hit?"

    def _hit(self, bout: Bout, target: str) -> Hit:
        return Hit(self.who, target, bout.fighter(self.who).pool)

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        hit = self._hit(bout, key)
        return Preview(
            f"Hit {table.name(key)}",
            outcomes=hit_outcomes(table, bout, hit),
            rows=(("Damage", describe_hit(table, bout, hit), "plain"),),
        )

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        table.emit(HitEarned(self._hit(bout, key)))
        return ()


class LandHits(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        return [LandHit(hit) for hit in bout.hits]


class LandHit(Step, frozen=True):
    """Applies one hit, even if another of the bout's hits has felled the attacker."""

    hit: Hit

    def run(self, table: Table) -> Sequence[Step]:
        hit, bout = self.hit, table.world.find(TABLE, Bout)
        if bout is None or not in_fight(table, hit.target):
            return ()
        blow = blow_of(bout, hit)
        if not hit.free:
            table.emit(Attacked(hit.attacker, hit.target, blow.weapon.name, "hits"))
        return land(table, blow)

"""What a template does to a figure that is down but alive. It cannot Evade, be Shaken or Soak."""

from collections.abc import Sequence

from game.core.dice import odds
from game.core.dice.rolls import TraitRoll
from game.engine.events import Said
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import DEAD
from game.rules.savage.abilities.conditions import has, impose, lift
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.damage import Blow, damage_purpose, damage_roll, is_immune, raise_odds
from game.rules.savage.harm.healing import is_felled
from game.rules.savage.harm.wounds import Wounded
from game.rules.savage.state import Health
from game.rules.savage.turn.rolling import RollDamage, RollTrait, last_roll
from game.rules.tactics.systems.position import LeftFight, is_down


def _wounds_to_spare(table: Table, who: str) -> int:
    """Only one who is down for some other reason than Wounds has any."""
    if is_felled(table, who):
        return 0
    return wounds_stood(sheet(table, who)) - table.world.of(who, Health).wounds


def _survival_roll(table: Table, who: str) -> TraitRoll:
    return trait_roll(table, who, "vigor", "incapacitation")


def fallen_odds(table: Table, blow: Blow) -> tuple[float, float]:
    """The chances that it is Wounded and lives, and that it dies."""
    who = blow.target
    _, *wounded, beyond = raise_odds(table, blow, _wounds_to_spare(table, who) + 1) or [0.0, 0.0]
    dies = 1.0
    if sheet(table, who).wild_card:
        roll = _survival_roll(table, who)
        dies = 1 - odds.success(roll) if has(table, who, "bleeding") else odds.critical_failure(roll)
    return sum(wounded) + beyond * (1 - dies), beyond * dies


def strike_fallen(table: Table, blow: Blow) -> Sequence[Step]:
    if is_immune(table, blow):
        return ()
    purpose, roll = damage_purpose(table, blow), damage_roll(table, blow)
    return RollDamage(blow.attacker, purpose, roll, blow.accident, incidental=True), WoundFallen(blow.target)


def _die(table: Table, who: str) -> None:
    lift(table, who, "bleeding", quietly=True)
    table.emit(LeftFight(who, DEAD))


class WoundFallen(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        who, wounds = self.who, last_roll(table).raises
        if not is_down(table, who):
            return ()
        if not wounds:
            table.emit(Said(f"{table.name(who)} is already down, and takes no Wound.", "quiet", who))
            return ()
        spare, roll = _wounds_to_spare(table, who), _survival_roll(table, who)
        table.emit(Wounded(who, wounds, table.world.of(who, Health).wounds + min(wounds, spare)))
        if wounds <= spare:
            return ()
        if sheet(table, who).wild_card:
            return RollTrait(who, "Vigor to survive", roll), SurviveFallen(who)
        _die(table, who)
        return ()


class SurviveFallen(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        who, result = self.who, last_roll(table)
        if result.success or not is_down(table, who):
            return ()
        if result.critical or has(table, who, "bleeding"):
            _die(table, who)
        else:
            impose(table, who, "bleeding")
        return ()

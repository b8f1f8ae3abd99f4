"""Breaking the weapon or shield that a foe holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.rolls import DamageRoll
from game.engine.events import Event, Line, Said, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.attacks.style import CALLS
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import raised_shield
from game.rules.savage.gear.weapons import WeaponLost, gripped
from game.rules.savage.harm.damage import Blow, force_roll
from game.rules.savage.turn.rolling import RollDamage, last_roll

_HARDNESS = 10


class ShieldBroken(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        world.put(self.who, replace(world.get(self.who, Character), shield=None))

    def tell(self, world: World) -> Line:
        return Line(
            f"The shield of {name(world, self.who)} is broken.", "bad", about=self.who, flash="Broken"
        )


def _force(table: Table, blow: Blow) -> DamageRoll:
    return force_roll(table, blow, _HARDNESS + max(0, blow.cover_armor - blow.weapon.ap))


def sunder_chance(table: Table, blow: Blow) -> float:
    """For one hit."""
    force = _force(table, blow)
    return odds.damage_at_least(force, force.target)


def sunder(table: Table, blow: Blow) -> Sequence[Step]:
    purpose = f"damage to the {CALLS[blow.called].gear}"
    return RollDamage(blow.attacker, purpose, _force(table, blow)), ResolveSunder(blow)


class ResolveSunder(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        who, gear = self.blow.target, CALLS[self.blow.called].gear
        if not last_roll(table).success:
            table.emit(Said("It holds.", "quiet"))
        elif gear == "shield" and raised_shield(table, who):
            table.emit(ShieldBroken(who))
        elif gear == "weapon" and (held := gripped(table, who)) is not None:
            table.emit(WeaponLost(who, held, broken=True))
        return ()

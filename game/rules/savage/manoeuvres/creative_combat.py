"""Creative Combat: after a raise on a Test, a Wild Card may roll 2d6 in place of Shaking the foe."""

from collections.abc import Sequence
from itertools import product
from typing import ClassVar

from game.core.dice.rolls import acing, plain
from game.engine.decisions import Decision
from game.engine.events import Rolled
from game.engine.previews import Preview, percent
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.rules.savage.abilities.boons import Boon, grant
from game.rules.savage.abilities.conditions import has, impose, impose_briefly
from game.rules.savage.harm.fatigue import FatigueChanged
from game.rules.savage.harm.healing import heal
from game.rules.savage.harm.wounds import shake
from game.rules.savage.state import Health
from game.rules.savage.turn.bennies import BennyChanged
from game.rules.tactics.systems.position import in_fight

# By the highest total that gives each.
_RESULTS = {
    2: "Heal a Wound or Fatigue",
    3: "Gain a Benny",
    5: "Distracted and Vulnerable",
    8: "Shaken",
    10: "The foe loses a turn",
    11: "+d6 on a roll against it",
    12: "Take another turn",
}


def _row(total: int) -> int:
    return next(most for most in _RESULTS if total <= most)


class OfferCreativeCombat(Prompt, frozen=True):
    kind: ClassVar[str] = "creative_combat"

    target: str

    def ask(self, table: Table) -> Decision | None:
        if not in_fight(table, self.target):
            return None
        foe = table.name(self.target)
        instead = "which is Shaken already" if has(table, self.target, "shaken") else "in place of Shaking it"
        text = f"{table.name(self.who)} has a raise. Roll for Creative Combat against {foe}, {instead}?"
        return self.offer(table, text, "Roll 2d6", "Make it Shaken")

    def odds(self, table: Table) -> Preview:
        rolled = [_row(sum(dice)) for dice in product(range(1, 7), repeat=2)]
        shares = {result: percent(rolled.count(row) / len(rolled)) for row, result in _RESULTS.items()}
        return Preview("Creative Combat", rows=tuple((each, share, "gold") for each, share in shares.items()))

    def run(self, table: Table) -> Sequence[Step]:
        return shake(table, self.target) if in_fight(table, self.target) else ()

    def accept(self, table: Table) -> Sequence[Step]:
        who, target = self.who, self.target
        dice = (plain(table.rng, 6), plain(table.rng, 6))
        row = _row(dice[0].value + dice[1].value)
        table.emit(Rolled(who, "Creative Combat", dice, _RESULTS[row], "gold"))
        health = table.world.of(who, Health)
        match row:
            case 2 if health.wounds:
                heal(table, who, 1, old_too=True)
            case 2 if health.fatigue:
                table.emit(FatigueChanged(who, -1))
            case 3:
                table.emit(BennyChanged(who, 1, "for the Test"))
            case 5:
                impose_briefly(table, target, "distracted")
                impose_briefly(table, target, "vulnerable")
            case 8:
                return shake(table, target)
            case 10:
                impose_briefly(table, target, "reeling")
            case 11:
                die = acing(table.rng, 6)
                bonus = f"+{die.value} on the next roll against {table.name(target)}"
                table.emit(Rolled(who, "insight", (die,), bonus, "gold"))
                grant(table, who, Boon("Insight", die.value, f"against:{target}"))
            case 12:
                impose(table, who, "inspired")
        return ()

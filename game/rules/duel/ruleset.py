"""Adds duels to Savage Worlds, which knows nothing of them."""

from collections.abc import Callable
from dataclasses import replace

from game.core.grid.geometry import Cell
from game.engine.contracts.bouts import Bouts
from game.engine.ruleset import RuleSet, Setting
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.duel.opening import opening
from game.rules.duel.standalone import BoutRounds, is_standalone
from game.rules.duel.state import Bout, Guard
from game.rules.duel.view import view

_MELEE = Setting(
    "melee",
    "Melee",
    "One Fighting roll, or a bout of secret guards and Combat Pools.",
    (("Standard", "standard"), ("Duel", "duel")),
)


def with_duels(savage: RuleSet) -> RuleSet:
    def censor(real: Table, known: Table, unseen: frozenset[str], shows: Callable[[Cell], bool]) -> None:
        savage.secrecy.censor(real, known, unseen, shows)
        bout = real.world.find(TABLE, Bout)
        if bout and any(fighter.who in unseen for fighter in bout.fighters):
            known.world.drop(TABLE, Bout)

    return replace(
        savage,
        systems=savage.systems | {BoutRounds()},
        settings=(*savage.settings, _MELEE),
        secrecy=savage.secrecy._replace(censor=censor, private=(Guard,)),
        bouts=Bouts(view, opening, is_standalone),
    )

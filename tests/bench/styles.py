"""Duels between twins who differ only in style: python -m tests.bench.styles [DUELS] [LEVEL]

With no level of the computer named, both keep to the fixed plan in `by_the_book`.
"""

import math
import sys
from itertools import combinations

from game.ai.levels import play
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.contracts import bouts
from game.engine.decisions import Choose
from game.engine.ruleset import bout_on
from tests.support.bouts import STYLES, bluffer
from tests.support.cast import figure, wild
from tests.support.scene import lay

_D8 = dict.fromkeys(("agility", "vigor", "smarts", "spirit", "fighting"), "d8")


def by_the_book(battle):
    """Use every roll, engage, and spend a point at a time. Lean on a style, and check a known bluffer."""
    decision, bout = battle.pending, bout_on(battle.table)
    if decision.kind not in bouts.BOUT_KINDS:
        return decision.decline
    me, foe = sorted(bout.fighters, key=lambda fighter: fighter.who != decision.who)
    if decision.kind == bouts.BID:
        outbid = (foe.bid or 1) + 1
        return Choose(str(outbid if "Aggressive Style" in me.styles and me.pool > outbid else 1))
    takes = {
        bouts.STANCE: "Deceptive Style" in me.styles,
        bouts.CHECK: "Deceptive Style" in foe.styles and me.pool != 1,
        bouts.CALL: True,
        bouts.ENGAGE: True,
    }
    return decision.accept if takes.get(decision.kind) else decision.decline


def duel(styles, seed, level):
    """1 if the first wins, 0 if it loses. They take turns to be listed first."""
    figures = [
        figure(side, side, (x, 0), bluffer(wild(edges=style, **_D8), "d8"))
        for x, (side, style) in enumerate(zip(("blue", "red"), styles, strict=True))
    ]
    order = figures[:: 1 if seed % 2 else -1]
    battle = Battle(lay(order, Rng(seed), size=(2, 1), melee="bouts", controller=level or "person"))
    while battle.pending:
        play(battle) if level else battle.submit(by_the_book(battle))
    return {"blue": 1, "red": 0, None: 0.5}[battle.outcome.winner]


def main(duels="2000", level=""):
    count = int(duels)
    for styles in combinations([*((style,) for style in STYLES), ()], 2):
        share = sum(duel(styles, seed, level) for seed in range(count)) / count
        names = " against ".join(style[0] if style else "no style" for style in styles)
        print(f"{names}: {share:.1%} ± {1.96 * math.sqrt(share * (1 - share) / count):.1%}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

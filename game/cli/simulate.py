import sys
from collections import Counter
from typing import Annotated

import typer

from game.ai.levels import LEVELS
from game.cli.common import JsonFlag, ScenarioArgument, SeedOption, UsageError, pick, report
from game.play import simulation
from game.play.opening import open_scenario
from game.play.starting import fresh_seed, playable


def simulate(
    scenario: ScenarioArgument,
    battles: Annotated[int, typer.Option("-n", min=1, metavar="N", help="How many battles.")] = 100,
    seed: SeedOption = None,
    ai: Annotated[list[str] | None, typer.Option(metavar="SIDE=LEVEL", help="A side's level.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Have the computer play every side, many times over."""
    from rich.console import Console
    from rich.progress import track

    opened = playable(open_scenario(scenario))
    sides = [side.id for side in opened.setup.sides]
    levels = {}
    for setting in ai or ():
        side, equals, level = setting.rpartition("=")
        if not equals:
            raise UsageError(f'--ai: expected SIDE=LEVEL such as {sides[0]}=rush, not "{setting}"')
        levels[pick(side, sides, "--ai: no side")] = pick(level, LEVELS, "--ai: no level")
    seed = fresh_seed() if seed is None else seed
    playing = simulation.simulate(opened, battles, seed, levels)
    if sys.stderr.isatty():
        playing = iter(track(playing, "Playing", battles, console=Console(stderr=True), transient=True))
    endings = list(playing)
    wins = Counter(ending.winner for ending in endings)
    rounds = sum(ending.rounds for ending in endings) / battles
    answer = {"battles": battles, "wins": {side: wins[side] for side in sides}, "draws": wins[None]}
    lines = [f"{battles} battles, seed {seed}, {rounds:.1f} rounds on average"]
    lines += [f"  {wins[side] / battles:>6.1%}  {side or 'draws'} ({wins[side]})" for side in (*sides, None)]
    report(as_json, answer | {"mean_rounds": rounds, "seed": seed}, lines)

import signal
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Annotated, Any

import typer

from game.ai.levels import LEVELS
from game.cli.common import JsonFlag, ScenarioArgument, SeedOption, UsageError, pick, report
from game.play.battle.opening import open_scenario
from game.play.battle.starting import fresh_seed, playable
from game.play.simulation.batch_battles import encounter
from game.play.simulation.tally import Tally
from game.play.simulation.worker_pool import WorkerPool, all_cores

_INTERRUPTED = 130


def simulate(
    scenario: ScenarioArgument,
    battles: Annotated[int, typer.Option("-n", min=1, metavar="N", help="How many battles.")] = 100,
    seed: SeedOption = None,
    ai: Annotated[list[str] | None, typer.Option(metavar="SIDE=LEVEL", help="A side's level.")] = None,
    cores: Annotated[int | None, typer.Option(min=1, metavar="N", help="Use at most N cores.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Have the computer play every side, many times over."""
    opened = playable(open_scenario(scenario))
    sides = [side.id for side in opened.setup.sides]
    levels = {}
    for setting in ai or ():
        side, equals, level = setting.rpartition("=")
        if not equals:
            raise UsageError(f'--ai: expected SIDE=LEVEL such as {sides[0]}=rush, not "{setting}"')
        levels[pick(side, sides, "--ai: no side")] = pick(level, LEVELS, "--ai: no level")
    seed = fresh_seed() if seed is None else seed
    run = WorkerPool(encounter(opened, levels), battles, seed, cores and min(cores, all_cores()))
    _watch(run)
    if run.tally.battles:
        report(as_json, _answer(run.tally) | {"seed": seed}, _lines(run.tally, seed))
    if run.tally.battles < battles:
        print(f"Stopped after {run.tally.battles} of {battles} battles. {run.fault}".strip(), file=sys.stderr)
        raise typer.Exit(1 if run.fault else _INTERRUPTED)


def _watch(run: WorkerPool) -> None:
    """Shows progress until the run ends or Ctrl+C, which only sets a flag so no count is cut short."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    interrupts: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task("Playing (Ctrl+C stops)", total=run.battles)
    try:
        with bar if sys.stderr.isatty() else nullcontext():
            while run.running and not interrupts:
                run.collect(wait=0.1)
                bar.update(task, completed=run.tally.battles)
    finally:
        run.stop()
        signal.signal(signal.SIGINT, usual)


def _answer(tally: Tally) -> dict[str, Any]:
    sides = [side.id for side in tally.setup.sides]
    return {
        "battles": tally.battles,
        "wins": {side: tally.wins[side] for side in sides},
        "draws": tally.wins[None],
        "intervals": {side: tally.interval(tally.wins[side]) for side in sides},
        "levels": {side.id: side.controller for side in tally.setup.sides},
        "mean_rounds": tally.mean_rounds,
        "rounds": tally.rounds,
        "at_round_limit": tally.at_round_limit,
        "figures": {
            who: {"down": tally.share(tally.down[who]), "dead": tally.share(tally.dead[who])}
            for who in tally.figures
        },
    }


def _lines(tally: Tally, seed: int) -> Iterator[str]:
    yield f"{tally.battles} battle{'s' * (tally.battles > 1)}, seed {seed}"
    yield f"{tally.mean_rounds:.1f} rounds on average, from {min(tally.rounds)} to {max(tally.rounds)}"
    yield ""
    yield "    wins   95% interval"
    for side in (*tally.setup.sides, None):
        count = tally.wins[side.id if side else None]
        low, high = tally.interval(count)
        label = f"{side.id} at {side.controller}" if side else "draws"
        yield f"  {tally.share(count):>6.1%}  {low:>6.1%}-{high:<6.1%}  {label} ({count})"
    if tally.at_round_limit:
        yield f"  {tally.at_round_limit} reached the limit of {tally.setup.options.max_rounds} rounds"
    yield ""
    yield "    down    dead"
    for who, figure in tally.figures.items():
        down, dead = tally.share(tally.down[who]), tally.share(tally.dead[who])
        yield f"  {down:>6.1%}  {dead:>6.1%}  {who} ({figure.side})"

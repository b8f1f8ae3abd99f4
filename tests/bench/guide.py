"""How often each lesson of the guided battle comes up, for a player who follows the cards.

python -m tests.bench.guide [SEEDS [STRAYS]]    STRAYS: how many random things the player does first
"""

import os
import random
import sys
import tempfile
from collections import Counter
from statistics import median
from unittest.mock import patch

from game.content.lessons import course
from game.engine.events import Rolled
from game.engine.refereeing import HitStaged
from game.ui.panels.log import LogPanel
from game.ui.scenes.table_layout import MAP
from tests.ui.pupil import Pupil


def _bare_map(canvas, area, *_):
    canvas.hotspot(area, MAP)


def main(seeds=100, strays=0):
    tally, rounds, steps = Counter(), [], []
    for seed in range(seeds):
        pupil, rng = Pupil(seed), random.Random(seed)
        for _ in range(strays):
            if pupil.battle.pending:
                pupil.stray(rng)
        try:
            pupil.obey_until(None)
        except AssertionError as error:
            print(f"seed {seed}: {error}")
            continue
        events = pupil.battle.table.events
        tally.update(lesson.id for lesson in course().lesson if lesson.id in pupil.seen)
        tally["Soak rolled"] += any(
            isinstance(e, Rolled) and (e.who, e.purpose) == ("sergeant", "Soak") for e in events
        )
        tally["hit staged"] += any(isinstance(event, HitStaged) for event in events)
        tally["won"] += pupil.battle.outcome.winner == "blue"
        rounds.append(pupil.battle.table.clock.round)
        steps.append(len(pupil.seen))
    print(f"{len(rounds)} of {seeds} reached the end: {dict(tally)}")
    print(f"rounds: median {median(rounds)}, most {max(rounds)}")
    print(f"steps: median {median(steps)}, most {max(steps)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "INCHWISE_HOME": home}
        # The pictures take most of the time, and the player does not look at them.
        with (
            patch("game.ui.scenes.table_layout._draw_board", _bare_map),
            patch.object(LogPanel, "draw", lambda *_: None),
        ):
            main(*map(int, sys.argv[1:]))

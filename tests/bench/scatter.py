"""The heat map under a moving pointer: a Large Blast, 2d6, Long range, 200 wall segments nearby."""

import math
import random
import statistics
import time

from game.core.dice.rng import Rng
from game.core.grid.geometry import advance
from game.engine.contracts.area_trials import AreaTrial
from game.engine.previews import Preview
from tests.bench.measure import Row
from tests.support.cast import blue, line, red
from tests.support.scene import lay


def measure(spread):
    """The walls, each 1 to 2 inches long, start within `spread` inches of the middle on both axes."""
    rng, walls = random.Random(1), []
    for _ in range(200):
        start = (40 + rng.uniform(-spread, spread), 40 + rng.uniform(-spread, spread))
        walls.append(line("wall", start, advance(start, rng.uniform(0, math.tau), rng.uniform(1, 2))))
    figures = [(red if n % 3 else blue)(f"figure {n}", (34 + n, 36 + n * 5 % 9)) for n in range(12)]
    table, times = lay(figures, Rng(1), walls, (80, 80)), []
    for _ in range(300):
        trial = AreaTrial(
            (rng.uniform(36, 44), rng.uniform(36, 44)), shape="large", launched=True, band=2, short_range=24
        )
        start = time.process_time()
        preview = table.rules.area_trials.preview(table, trial)
        assert isinstance(preview, Preview)
        assert preview.area_odds.scatter.heat
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def rows():
    for spread in (8, 15, 30):
        median, slow = measure(spread)
        what = f"a heat map, 95th percentile: walls within {spread}″"
        yield Row(what, slow, most=16, unit=" ms", detail=f"median {median:.1f} ms")

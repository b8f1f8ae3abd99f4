"""Measures the speed targets: python -m tests.bench [NAME ...]. The exit status is 1 if any is short.

Each name is a module here whose `rows()` yields `Row`s.
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tests.bench.measure import rows_of

USUAL = (
    "frame",
    "idle",
    "scaling",
    "launch",
    "odds",
    "reach",
    "cover",
    "scatter",
    "map_load",
    "autosave",
)
ON_REQUEST = (
    "memory",
    "thinking",
    "simulation",
)  # these take minutes
_LINE = "{:58} {:>9}  {:16} {:5}  {}"


def line(row):
    figure = f"{row.figure:,.0f}" if abs(row.figure) >= 100 else f"{row.figure:.3g}"
    target = f"at most {row.most:,g}" if row.least is None else f"at least {row.least:,g}"
    return _LINE.format(
        row.what, figure + row.unit, target + row.unit, "met" if row.met else "SHORT", row.detail
    )


def main():
    parser = argparse.ArgumentParser("python -m tests.bench")
    listed = f"any of {', '.join(USUAL)} (the default), or {', '.join(ON_REQUEST)}"
    parser.add_argument("names", nargs="*", metavar="NAME", help=listed)
    names, short = parser.parse_args().names or USUAL, False
    if unknown := [name for name in names if name not in USUAL + ON_REQUEST]:
        parser.error(f"there is no benchmark called {unknown[0]}; choose {listed}")
    print(_LINE.format("work", "figure", "target", "", "from"))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(INCHWISE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for name in names:
            # A process each, so that none inherits another's caches or memory.
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                rows = fresh.submit(rows_of, name).result()
            print(*map(line, rows), sep="\n", flush=True)
            short |= not all(row.met for row in rows)
    return short


if __name__ == "__main__":
    sys.exit(main())

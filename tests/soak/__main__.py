"""python -m tests.soak battles|input FIRST [LAST]: plays each seed, and exits with 1 after any fault."""

import argparse
import importlib
import os
import sys

from tests.soak.running import soak

_SOAKS = {"battles": "fight", "input": "sitting"}

parser = argparse.ArgumentParser("python -m tests.soak", description=__doc__.partition(": ")[2])
parser.add_argument("soak", choices=_SOAKS)
parser.add_argument("first", type=int, help="the first seed")
parser.add_argument("last", type=int, nargs="?", help="the last seed, if there are more")
asked = parser.parse_args()
seeds = range(asked.first, (asked.first if asked.last is None else asked.last) + 1)
if not seeds:
    parser.error("the last seed comes before the first")
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL would take `kill` for a click on the close box
one = getattr(importlib.import_module(f"tests.soak.{asked.soak}"), _SOAKS[asked.soak])
sys.exit(bool(soak(asked.soak, one, seeds)))

"""Runs a range of seeds, and carries on past a fault."""

import signal
import time
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path

_LONGEST = 60  # seconds of processor time for one seed


class Hung(BaseException):
    """Not an Exception, so that nothing in the game catches it."""


@contextmanager
def _watchdog():
    if not hasattr(signal, "setitimer"):
        yield
        return

    def bark(*_):
        raise Hung(f"still going after {_LONGEST} s")

    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, _LONGEST)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def new_tally():
    """Counts, under headings."""
    return defaultdict(Counter)


def _kind(error):
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"


def soak(name, one, seeds):
    """Prints each fault as it comes and the counts at the end, or on Ctrl+C. Returns the number of faults."""
    tally, began, done = new_tally(), time.process_time(), 0
    try:
        for seed in seeds:
            try:
                with _watchdog():
                    one(seed, tally)
            except (Exception, Hung) as error:
                tally["faults"][kind := _kind(error)] += 1
                print(f"FAULT {kind}; again with: python -m tests.soak {name} {seed}", flush=True)
                if tally["faults"][kind] == 1:
                    print("".join(traceback.format_exception(error)), flush=True)
            done += 1
    except KeyboardInterrupt:
        print(f"Stopped; go on with: python -m tests.soak {name} {seeds[done]} {seeds[-1]}")
    for heading, counts in sorted(tally.items()):
        listed = ", ".join(f"{key} {count:,}" for key, count in counts.most_common())
        print(f"{heading} ({counts.total():,}): {listed}")
    faults, spent = tally["faults"].total(), time.process_time() - began
    print(f"{done:,} seeds from {seeds[0]}, {faults} faults, {spent:.0f} s of processor")
    return faults

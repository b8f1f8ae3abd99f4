"""Launch to the menu's first frame, against importing pygame, pygame_gui, numpy and shapely.

Each is a new interpreter, with bytecode compiled beforehand as an installed copy has it.
"""

import os
import subprocess
import sys
import tempfile
from statistics import median

from tests.bench.measure import Row
from tests.support.launching import AT_FIRST_FRAME, ROOT

_REPORT = "import os, time; print(time.process_time(), flush=True); os._exit(0)"
_LIBRARIES = f"import pygame, pygame_gui, numpy, shapely; {_REPORT}"


def rows():
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}

        def milliseconds(script):
            return 1000 * float(
                subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
            )

        runs = [(milliseconds(AT_FIRST_FRAME.format(_REPORT)), milliseconds(_LIBRARIES)) for _ in range(16)]
    ours, theirs = map(median, zip(*runs[1:], strict=True))  # the first run compiles
    ratio = median(launch / imports for launch, imports in runs[1:])
    yield Row("launch to menu", ratio, most=2, detail=f"{ours:.0f} ms; the imports {theirs:.0f} ms")

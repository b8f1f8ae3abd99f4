"""The `inchwise` command. `main` is the entry point; the modules beside it are private."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output is for JSON alone
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, and numpy's spare threads spin


def main() -> None:
    if len(sys.argv) == 1:
        # Go straight to the menu, saving the time that importing the command line takes.
        from game.cli.window import open_window

        sys.exit(open_window())
    from game.cli.app import run

    sys.exit(run(sys.argv[1:]))

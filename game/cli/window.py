"""Opens the window, for `play` and for a bare `inchwise`."""

import sys
from pathlib import Path

from game.content.reading.errors import BadFileError


def open_window(file: Path | None = None, seed: int | None = None) -> int:
    from game.ui.error_screen import FatalError
    from game.ui.launch import NoDisplayError, launch

    try:
        launch(file, seed)
    except (BadFileError, NoDisplayError) as error:
        print(error, file=sys.stderr)
        return 2
    except FatalError as error:
        print(error, file=sys.stderr)
        return 1
    return 0

"""The report of an unexpected error: a text file that stays on this computer."""

import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.play.user.storage import home, unused_name, write_atomically

KEPT = 20
_STEM = "inchwise error "


def reports_folder() -> Path:
    return home() / "reports"


def report(error: BaseException, where: str) -> Path | None:
    """Prints a report and writes it in the user's folder, or else a temporary one. Returns its path."""
    now = time.strftime("%Y-%m-%d %H.%M.%S")
    versions = ", ".join(f"{name} {_version(name)}" for name in ("inchwise", "pygame-ce"))
    text = (
        f"An unexpected error in Inchwise, {now}\n{versions}\n"
        f"Python {platform.python_version()} on {platform.platform()}\nOn screen: {where}\n\n"
        + "".join(traceback.format_exception(error))
    )
    with suppress(OSError, ValueError):
        print(text, file=sys.stderr)
    for folder in (reports_folder, lambda: Path(tempfile.gettempdir())):
        with suppress(BadFileError, OSError):
            path = unused_name(folder(), f"{_STEM}{now}", ".txt")
            write_atomically(path, text.encode(errors="backslashreplace"))
            _drop_old_ones()
            return path
    return None


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _drop_old_ones() -> None:
    with suppress(OSError):  # one too many does no harm
        found = sorted(reports_folder().glob(f"{_STEM}*.txt"), key=lambda path: path.stat().st_mtime_ns)
        for old in found[:-KEPT]:
            old.unlink()

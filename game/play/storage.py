"""The user's folder, and writing a file without ever damaging the one it replaces."""

import os
import tempfile
from pathlib import Path

import platformdirs

from game.content.errors import BadFileError


def home() -> Path:
    return Path(os.environ.get("INCHWISE_HOME") or platformdirs.user_data_path("inchwise", appauthor=False))


def write_atomically(path: Path, data: bytes) -> None:
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".part", delete=False) as file:
            draft = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if draft:
            draft.unlink(missing_ok=True)
        raise BadFileError(path, "", f"cannot be written ({error.strerror})") from None

"""Where the shipped assets and maps are, in an installed package or a checkout."""

from functools import cache
from pathlib import Path

from game.content.reading.text import printable

_PACKAGE = Path(__file__).resolve().parents[2]
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
_SHIPPED = "shipped:"


def map_reference(path: Path) -> str:
    """How a save names its map. A shipped map is found wherever the game is installed."""
    path = path.resolve()
    return _SHIPPED + path.relative_to(MAPS).as_posix() if path.is_relative_to(MAPS) else printable(str(path))


def map_path(reference: str) -> Path:
    return MAPS / reference.removeprefix(_SHIPPED) if reference.startswith(_SHIPPED) else Path(reference)


@cache
def miniatures() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "miniatures").glob("*.svg")))

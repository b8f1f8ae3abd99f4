"""Where campaigns are found."""

from pathlib import Path

from game.content.reading.bundled import MAPS
from game.content.reading.files import toml_files
from game.content.reading.home import home

SHIPPED = MAPS / "campaigns"


def own_folder() -> Path:
    return home() / "campaigns"


def campaign_files() -> list[Path]:
    return toml_files(SHIPPED, own_folder())

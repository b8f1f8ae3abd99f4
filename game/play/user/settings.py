"""The player's preferences, kept between launches."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.content.reading.files import read_text
from game.play.saves.documents import decode_as, require_format
from game.play.user.locks import exclusive
from game.play.user.storage import home, write_atomically

FORMAT = 1
TV_PIXELS_TO_THE_INCH = range(8, 401)
# "ask" skips a prompt that has one sensible answer; "ask_every_time" does not.
Policy = Literal["ask", "ask_every_time", "always", "never"]


class Settings(msgspec.Struct):
    format: int = FORMAT
    scale: Annotated[float, msgspec.Meta(ge=0, le=3)] = 0  # 0 follows the window's size
    speed: Annotated[float, msgspec.Meta(ge=0, le=10)] = 1  # of animation; 0 is instant
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.5
    colour_blind: bool = False
    full_screen: bool = False
    tv_ppi: Annotated[int, msgspec.Meta(ge=0, le=400)] = 0  # on the players' screen; 0 fits the map to it
    tv_display: Annotated[int, msgspec.Meta(ge=0)] | None = None
    reasons: bool = False  # the log says why the computer chose as it did
    prompts: dict[str, dict[str, Policy]] = {}  # by side, then by kind

    def policy(self, side: str, kind: str) -> Policy:
        return self.prompts.get(side, {}).get(kind, "ask")

    def set_policy(self, side: str, kind: str, policy: Policy) -> None:
        self.prompts.setdefault(side, {})[kind] = policy


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    return read_settings(path) if os.path.exists(path) else Settings()


def read_settings(path: Path) -> Settings:
    text = read_text(path)
    require_format(decode_as(dict, text, path).get("format", FORMAT), FORMAT, path)
    settings: Settings = decode_as(Settings, text, path)
    return settings


def store_settings(settings: Settings, before: Settings) -> None:
    """Writes what has changed since `before`, and leaves the rest as other windows have set it."""
    with exclusive():
        merged = _merged(*map(msgspec.to_builtins, (load_settings(), before, settings)))
        write_atomically(settings_path(), msgspec.json.format(msgspec.json.encode(merged)))


def _merged(stored: dict[str, Any], before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    for key, value in now.items():
        if isinstance(value, dict):
            stored[key] = _merged(stored.get(key, {}), before.get(key, {}), value)
        elif value != before.get(key):
            stored[key] = value
    return stored

"""The user's folder."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("INCHWISE_HOME"):
        return Path(os.path.expanduser(chosen))
    return platformdirs.user_data_path("inchwise", appauthor=False)

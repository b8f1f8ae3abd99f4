import json
import shlex
import shutil
from pathlib import Path

import pytest

from game.cli.app import run

FIXTURES = Path(__file__).parents[1] / "fixtures"


class Terminal:
    """Runs commands, and holds each to the contract for its streams and its exit status."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, line):
        status = run(shlex.split(line))
        out, err = self._capsys.readouterr()
        assert (status, err) == (0, "") or (status, out, err.count("\n")) == (2, "", 1)
        return status, out or err

    def text(self, line):
        status, text = self.run(line)
        assert status == 0, text
        return text

    def json(self, line):
        return json.loads(self.text(f"{line} --json"))

    def refusal(self, line):
        status, text = self.run(line)
        assert status == 2, text
        return text


@pytest.fixture
def terminal(capsys, tmp_path, monkeypatch):
    """In a folder that holds the sample files."""
    shutil.copytree(FIXTURES / "format1", tmp_path, dirs_exist_ok=True)
    shutil.copy(FIXTURES / "ford.toml", tmp_path)
    monkeypatch.chdir(tmp_path)
    return Terminal(capsys)

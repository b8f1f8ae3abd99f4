"""The examples in the docs run as they are printed."""

import re
from pathlib import Path

import pytest

from game.content import library
from game.play.settings import read_settings

DOCS = Path(__file__).parents[2] / "docs"
FILES, COMMANDS = ((DOCS / name).read_text(encoding="utf-8") for name in ("files.md", "commands.md"))


@pytest.fixture
def examples(tmp_path):
    for name, text in re.findall(r"`(\w+\.toml)`:\n\n```toml\n(.*?)```", FILES, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")


@pytest.mark.usefixtures("examples")
def test_every_command_example_runs(terminal):
    lines = re.findall(r"^inchwise (?!play)(.*)", COMMANDS, re.MULTILINE)
    assert {line.split()[0] for line in lines} == {"check", "render", "moves", "odds", "area", "simulate"}
    for line in lines:
        for field in terminal.json(line):
            assert f"`{field}`" in COMMANDS, line
    assert terminal.json("check mill.toml")["warnings"] == []


@pytest.mark.usefixtures("examples")
def test_the_example_of_an_error_is_a_real_one(terminal, tmp_path):
    mill = tmp_path / "mill.toml"
    mill.write_text(mill.read_text().replace("shaken", "shakn"))
    assert terminal.refusal("check mill.toml") in COMMANDS


def test_the_example_of_settings_reads(tmp_path):
    (tmp_path / "settings.json").write_text(re.search(r"```json\n(.*?)```", FILES, re.DOTALL)[1])
    assert read_settings(tmp_path / "settings.json").policy("village", "soak") == "always"


@pytest.mark.parametrize("shelf", ["characters", "weapons", "shields", "edges"])
def test_the_listed_ids_are_the_librarys(shelf):
    row = re.search(rf"^\| {shelf} \| (.*)", FILES, re.MULTILINE | re.IGNORECASE)[1]
    assert set(re.findall(r"`(\w+)`", row)) == set(library.shelf(shelf))

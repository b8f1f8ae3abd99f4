"""The examples in the docs run as they are printed."""

import re
from pathlib import Path

import pytest

from game.content.library import library
from game.play.user.settings import read_settings
from game.rules.savage.character.sheet import Armor, Character, Power, Shield, Weapon

DOCS = Path(__file__).parents[2] / "docs"
FILES, COMMANDS = (
    (DOCS / "reference" / name).read_text(encoding="utf-8") for name in ("files.md", "commands.md")
)
SAGA = (DOCS / "characters" / "saga.md").read_text(encoding="utf-8")


@pytest.fixture
def examples(tmp_path, home):
    for name, text in re.findall(r"`([\w/]+\.toml)`:\n\n```toml\n(.*?)```", FILES, re.DOTALL):
        path = (home if "/" in name else tmp_path) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


@pytest.mark.usefixtures("examples")
def test_every_command_example_runs(terminal):
    lines = re.findall(r"^inchwise (?!play)(.*)", COMMANDS, re.MULTILINE)
    assert {line.split()[0] for line in lines} == {
        "check",
        "render",
        "moves",
        "odds",
        "area",
        "simulate",
        "print",
        "export",
        "tilesets",
    }
    for line in lines:
        for field in terminal.json(line):
            assert f"`{field}`" in COMMANDS, line
    assert terminal.json("check mill.toml")["warnings"] == []
    assert terminal.json("check home/library/weapons.toml")["ids"] == ["boat_hook"]


@pytest.mark.usefixtures("examples")
def test_the_example_of_an_error_is_a_real_one(terminal, tmp_path):
    mill = tmp_path / "mill.toml"
    mill.write_text(mill.read_text().replace("shaken", "shakn"))
    assert terminal.refusal("check mill.toml") in COMMANDS


def test_the_example_of_settings_reads(tmp_path):
    (tmp_path / "settings.json").write_text(re.search(r"```json\n(.*?)```", FILES, re.DOTALL)[1])
    assert read_settings(tmp_path / "settings.json").policy("village", "soak") == "always"


@pytest.mark.parametrize("shelf", library.CATEGORIES)
def test_the_listed_ids_are_the_librarys(shelf):
    row = re.search(rf"^\| {shelf} \| (.*)", FILES + SAGA, re.MULTILINE | re.IGNORECASE)[1]
    assert set(re.findall(r"`(\w+)`", row)) == set(library.entries(shelf))


def _prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def _anchors(page):
    headings = re.findall(r"^#+ (.*)", _prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in [DOCS.parent / "README.md", *DOCS.rglob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", _prose(page)):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in _anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def test_every_shipped_scenario_is_listed():
    listed = re.findall(r"^\| `([\w-]+)` \|", _prose(DOCS / "playing" / "missions.md"), re.MULTILINE)
    assert set(listed) == {path.stem for path in (DOCS.parent / "maps").glob("*.toml")}


def test_every_key_is_described():
    records = (Armor, Character, Power, Shield, Weapon)
    words = {key for record in records for key in record.__struct_fields__} - {"traits"}
    assert [word for word in words if f"`{word}`" not in FILES] == []

import shutil
import tomllib

import pytest

from tests.support.sheets import SHEETS, block


@pytest.fixture(autouse=True)
def sheets(tmp_path):
    shutil.copytree(SHEETS, tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("file", ["toll-captain.txt", "savaged.json", "foundry.json"])
def test_the_json_is_the_file_that_is_written_and_check_reads_both(terminal, tmp_path, file):
    table = terminal.json(f"import {file} -o out.toml")
    assert table.pop("warnings")
    assert table == tomllib.loads((tmp_path / "out.toml").read_text(encoding="utf-8"))
    for checked in (terminal.json(f"check {file}"), terminal.json("check out.toml")):
        assert (checked["name"], checked["toughness"]) == (table["name"], table["toughness"])


def test_several_characters_get_a_file_each_and_replace_no_other(terminal):
    table = terminal.json("import bestiary.txt -o out.toml")
    assert [each["name"] for each in table["others"]] == ["Marshal Ida Vane-Orr", "Roof Gaunt"]
    assert terminal.json("check out-3.toml")["name"] == "Roof Gaunt"
    assert "out-2.toml: this file exists" in terminal.refusal("import bestiary.txt -o out.toml")
    assert terminal.json("import bestiary.txt --name 'roof gaunt'")["size"] == -1
    assert len(terminal.json("check bestiary.txt")["others"]) == 2


def test_markup_in_a_name_stays_text(terminal, tmp_path):
    name = '[bold red]Meg[/] <b>"{x}"</b> \\n 影'
    (tmp_path / "meg.txt").write_text(block(head=name), encoding="utf-8")
    for line in ("import meg.txt -o meg.toml", "check meg.txt", "check meg.toml"):
        assert name in terminal.text(line)


def test_refusals(terminal, tmp_path):
    (tmp_path / "list.txt").write_text("Eggs and milk")
    assert "list.txt: not a stat block: it has no Attributes" in terminal.refusal("import list.txt")
    assert "must end in .toml" in terminal.refusal("import savaged.json -o savaged.json")
    assert "did you mean" in terminal.refusal("import bestiary.txt --name 'roof gant'")
    assert "no such file" in terminal.refusal("import none.txt")
    assert "already a" in terminal.refusal("import character.toml")


def test_the_manuals_example(terminal, tmp_path):
    manual = (SHEETS.parents[2] / "docs" / "characters" / "imports.md").read_text(encoding="utf-8")
    (tmp_path / "warden.txt").write_text(manual.split("```text\n")[1].split("```")[0], encoding="utf-8")
    table = terminal.json(manual.split("```sh\ninchwise ")[1].split("\n")[0])
    assert [weapon.get("uses") for weapon in table["weapons"]] == [None, 2]
    assert table["warnings"] == ["kept only as a note: He minds the canal gates."]

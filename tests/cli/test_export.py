"""`export`, and the sheet that it prints."""

import json

import pypdf
import pytest

from game.cli.app import run
from game.content.savage.warbands import SHIPPED


def pages(tmp_path, text):
    (file := tmp_path / "hero.toml").write_text(text, encoding="utf-8")
    assert run(["export", str(file), "-o", str(tmp_path / "hero.pdf"), "--paper", "letter"]) == 0
    return pypdf.PdfReader(tmp_path / "hero.pdf").pages


def test_a_library_id_gives_a_stat_block(capsys):
    assert run(["export", "knight"]) == 0
    assert "Fighting d8" in capsys.readouterr().out


def test_a_warband_has_a_page_for_each_kind_of_member(tmp_path, capsys):
    out = tmp_path / "band.pdf"
    assert run(["export", str(SHIPPED / "wardens.toml"), "-o", str(out), "--json"]) == 0
    names = json.loads(capsys.readouterr().out)["characters"]
    assert names == ["Knight", "Ranger", "Pikeman"]
    assert [page.extract_text().split()[0] for page in pypdf.PdfReader(out).pages] == names


def test_a_long_sheet_runs_on_and_loses_nothing(tmp_path):
    notes = [f"Note number {number}." for number in range(90)]
    text = "".join(page.extract_text() for page in pages(tmp_path, f"notes = {json.dumps(notes)}"))
    assert all(note in text for note in notes)


@pytest.mark.parametrize("name", ["宮本武蔵", "صلاح الدين", "שרה"])
def test_a_name_that_needs_shaping_is_one_more_picture(tmp_path, name):
    plain = len(pages(tmp_path, 'name = "Zoë Жук"')[0].images)
    assert len(pages(tmp_path, f'name = "{name}"')[0].images) == plain + 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["knigt"], 'did you mean "knight"'),
        (["knight", "-o", "hero.toml"], "must end in .txt"),
        (["no.toml"], "no such file"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, cause):
    assert run(["export", *arguments]) == 2
    assert cause in capsys.readouterr().err

"""Worked cases, each a command and its right answer. `null` means that the rules refuse it."""

import json
from pathlib import Path

import pytest

from game.cli.app import run

FOLDER = Path(__file__).parents[1] / "fixtures" / "cases"
CASES = [json.loads(line) for line in (FOLDER / "expected.jsonl").read_text().splitlines()]


def assert_agrees(found, expected, where="answer"):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_agrees(found[key], value, f"{where}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), where
        for index, value in enumerate(expected):
            assert_agrees(found[index], value, f"{where}[{index}]")
    else:
        assert found == pytest.approx(expected, abs=1e-6), where


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"][1])
def test_a_case_gives_its_expected_answer(case, capsys):
    command, file, *rest = case["args"]
    status = run([command, str(FOLDER / file), *rest, "--json"])
    out, err = capsys.readouterr()
    if case["expected"] is None:
        assert (status, out, err.count("\n")) == (2, "", 1)
    else:
        assert (status, err) == (0, "")
        assert_agrees(json.loads(out), case["expected"])

from pathlib import Path

from tests.play.test_builds import SAMPLE


def test_check_says_whether_a_build_is_legal_and_why_not(terminal):
    text = SAMPLE.read_text(encoding="utf-8")
    Path("legal.toml").write_text(text, encoding="utf-8")
    Path("rich.toml").write_text(text + "other_gear = 900\n", encoding="utf-8")
    Path("plain.toml").write_text(text.partition("[build]")[0], encoding="utf-8")
    assert [terminal.json(f"check {name}.toml")["legal"] for name in ("legal", "rich", "plain")] == [
        True,
        False,
        None,
    ]
    assert "not legal:\n  - It has $500, and spends $940." in terminal.text("check rich.toml")

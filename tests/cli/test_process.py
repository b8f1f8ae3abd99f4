"""The program as a script would run it: in a process of its own, with no screen."""

import json
import os
import subprocess
import sys
from pathlib import Path

MAIN = Path(__file__).parents[2] / "main.py"
CHARACTER = Path(__file__).parents[1] / "fixtures" / "format1" / "character.toml"


def run(folder, *arguments, **variables):
    usual = {key: value for key, value in os.environ.items() if not key.startswith(("SDL_", "PYGAME_"))}
    command = [sys.executable, MAIN, *arguments]
    return subprocess.run(command, cwd=folder, env=usual | variables, capture_output=True, timeout=120)


def test_json_is_alone_on_standard_output_although_pygame_is_loaded(tmp_path):
    done = run(
        tmp_path, "render", CHARACTER.with_name("scenario.toml"), "-o", "a.png", "--ppi", "4", "--json"
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["file"] == "a.png"


def test_a_console_without_accents_still_gets_the_report(tmp_path):
    done = run(tmp_path, "check", CHARACTER, PYTHONIOENCODING="ascii")
    assert (done.returncode, b"Warden R?ona" in done.stdout) == (0, True)


def test_play_refuses_a_bad_file_before_it_looks_for_a_screen(tmp_path):
    done = run(tmp_path, "play", "gone.toml")
    assert (done.returncode, done.stdout, done.stderr.strip()) == (2, b"", b"gone.toml: no such file")

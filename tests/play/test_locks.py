"""Locks between windows, against real second processes."""

import subprocess
import sys

import pytest

from game.content.reading.errors import BadFileError
from game.play.user import locks
from tests.support.launching import ROOT


def holding(statement):
    """A process that has run the statement, and waits."""
    script = f"from game.play.user.locks import *\n{statement}\nprint(flush=True)\ninput()"
    process = subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert process.stdout.readline()
    return process


def test_a_claim_lasts_until_its_process_is_killed(home):
    with holding("held = claim(home() / 'draft')") as other:
        assert (locks.is_claimed(home / "draft"), locks.is_claimed(home / "another")) == (True, False)
        other.kill()
    assert not locks.is_claimed(home / "draft")


def test_a_released_claim_can_be_taken_again_and_leaves_no_file(home):
    first = locks.claim(home / "draft")
    assert locks.claim(home / "draft") is None
    first.release()
    locks.claim(home / "draft").release()
    assert {path.name for path in locks.locks_folder().iterdir()} <= {"writing.lock"}


def test_a_window_that_never_finishes_writing_is_reported(monkeypatch):
    monkeypatch.setattr(locks, "_LONGEST_WAIT", 0.02)
    with holding("writing = exclusive(); writing.__enter__()") as other:
        with pytest.raises(BadFileError, match="another window"), locks.exclusive():
            pass
        other.kill()

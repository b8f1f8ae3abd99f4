import errno
import os
from pathlib import Path

import pytest

from game.content.reading.errors import BadFileError
from game.play.user.settings import Settings, load_settings, settings_path, store_settings
from game.play.user.storage import home, write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="modes, links and pipes")


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_write_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch, owner, call):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(owner, call, fail)
    with pytest.raises(BadFileError, match=r"a\.json: cannot be written \(No space left on device\)"):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


@posix
def test_a_new_file_gets_the_usual_mode_and_an_old_one_keeps_its_own(tmp_path):
    plain, path = tmp_path / "plain", tmp_path / "a.json"
    plain.touch()
    write_atomically(path, b"1")
    assert path.stat().st_mode == plain.stat().st_mode
    path.chmod(0o640)
    write_atomically(path, b"2")
    assert path.stat().st_mode & 0o777 == 0o640


@posix
def test_a_link_is_written_through_and_a_pipe_is_left_alone(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", b"1")
    assert (tmp_path / "real").read_bytes() == b"1"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadFileError, match="a folder or a device"):
        write_atomically(tmp_path / "pipe", b"1")


@pytest.mark.parametrize(
    "name", ["", "file/below", "x" * 5000, "a\0b"], ids=["folder", "below", "long", "nul"]
)
def test_an_impossible_path_is_refused(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(BadFileError, match="cannot be written"):
        write_atomically(tmp_path / name, b"1")


def test_the_home_folder_can_be_moved(monkeypatch):
    monkeypatch.setenv("INCHWISE_HOME", "~/battles")
    assert home() == Path.home() / "battles"
    monkeypatch.delenv("INCHWISE_HOME")
    assert home().name == "inchwise"


def test_settings_start_at_their_defaults_and_are_kept():
    settings = load_settings()
    settings.speed = 0
    settings.set_policy("red", "soak", "always")
    store_settings(settings, Settings())
    kept = load_settings()
    assert (kept.speed, kept.policy("red", "soak"), kept.policy("blue", "soak")) == (0, "always", "ask")
    assert Settings().prompts == {}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"speed": 1', "not JSON"),
        ("[]", "Expected `object`"),
        ('{"scale": 9}', "scale: damaged"),
        ('{"prompts": {"red": {"soak": "maybe"}}}', "maybe"),
        ('{"format": 2, "speed": "brisk"}', "format: 2 is from a newer Inchwise"),
    ],
)
def test_bad_settings_are_named_and_left_as_they_are(text, words):
    write_atomically(settings_path(), text.encode())
    with pytest.raises(BadFileError) as caught:
        load_settings()
    assert caught.value.file == str(settings_path())
    assert words in str(caught.value)
    assert settings_path().read_text() == text

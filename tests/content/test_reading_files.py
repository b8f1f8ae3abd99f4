import os
import tracemalloc

import pytest

from game.content.reading.errors import BadFileError
from game.content.reading.files import files_in, read_bytes, read_text
from game.core import limits


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Ríona", "Señor Niño", "Zoë’s “blade” – 5½", "½"])
def test_text_is_read_as_editors_save_it(tmp_path, encoding, text):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a") == text


@pytest.mark.parametrize("text", ['name = "1d6 −1"', "Ж", "★ Öl", "山田"])
def test_short_utf_8_is_never_taken_for_another_encoding(tmp_path, text):
    (tmp_path / "a").write_bytes(text.encode())
    assert read_text(tmp_path / "a") == text


def test_files_are_listed_in_any_case_and_hidden_ones_are_not(tmp_path):
    for name in ("RAID.TOML", "._raid.toml", "camp.toml", "notes.txt"):
        (tmp_path / name).touch()
    (tmp_path / "folder.toml").mkdir()
    assert {path.name for path in files_in(tmp_path, ".toml")} == {"RAID.TOML", "camp.toml"}


def test_neither_a_small_file_nor_one_past_the_limit_takes_much_memory(tmp_path):
    (tmp_path / "small").write_bytes(b"1")
    with (tmp_path / "large").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    tracemalloc.start()
    try:
        read_bytes(tmp_path / "small")
        with pytest.raises(BadFileError, match="limit of 128 MB"):
            read_bytes(tmp_path / "large")
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()


@pytest.mark.skipif(os.name != "posix", reason="named pipes")
def test_a_pipe_is_refused_rather_than_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadFileError, match="a pipe or a device"):
        read_bytes(tmp_path / "pipe")

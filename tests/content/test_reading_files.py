import os
import tracemalloc

import pytest

from game.content.errors import BadFileError
from game.content.files import read_bytes, read_text
from game.core import limits


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_read_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "a").write_bytes("Ríona".encode(encoding))
    assert read_text(tmp_path / "a") == "Ríona"


def test_another_encoding_is_refused_at_its_line(tmp_path):
    (tmp_path / "a").write_bytes("one\nRíona".encode("cp1252"))
    with pytest.raises(BadFileError, match="line 2: not UTF-8"):
        read_text(tmp_path / "a")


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

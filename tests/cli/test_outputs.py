"""`-o` replaces an earlier output, and nothing else."""

import os
import shutil
from pathlib import Path

import PIL.Image
import pytest
from reportlab.pdfgen.canvas import Canvas

CRYPT = """
map = "crypt_10x6.png"
figure = [{ id = "a", side = "x", at = [1, 1], character = "trooper" }]
"""
WRITERS = {
    "out.png": "render scenario.toml",
    "area.png": "area crypt.toml a --at 5,3",
    "out.pdf": "print scenario.toml",
    "sheet.pdf": "export knight",
    "out.txt": "export knight",
    "out.toml": "import orc.txt",
}


@pytest.fixture(autouse=True)
def inputs(terminal):
    PIL.Image.new("RGB", (200, 120), "grey").save("crypt_10x6.png")
    Path("crypt.toml").write_text(CRYPT)
    terminal.text("export orc -o orc.txt")


def refusal_that_keeps(terminal, command, output):
    before = Path(output).read_bytes()
    message = terminal.refusal(f"{command} -o {output}")
    assert Path(output).read_bytes() == before
    assert output in message
    return message


@pytest.mark.parametrize(
    "command", ["render crypt.toml", "render crypt.toml --bare", "render crypt_10x6.png", WRITERS["area.png"]]
)
def test_a_picture_map_is_not_drawn_over(terminal, command):
    assert "reads it" in refusal_that_keeps(terminal, command, "crypt_10x6.png")


@pytest.mark.skipif(os.name != "posix", reason="links")
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_nor_under_another_name(terminal, link):
    link("crypt_10x6.png", "alias.png")
    assert "reads it" in refusal_that_keeps(terminal, "render crypt.toml", "alias.png")


def test_no_image_of_a_tileset_is_drawn_over(terminal):
    terminal.text("tilesets mine")
    images = [
        path for path in Path("mine/tilesets").glob("*.png") if path.stem in Path("mine/yard.tmx").read_text()
    ]
    assert images
    for image in images:
        assert "reads it" in refusal_that_keeps(terminal, "render mine/yard.tmx", image.as_posix())


@pytest.mark.parametrize(
    "text",
    [
        CRYPT,
        'name = "Band"\nmember = []',
        '[project]\nname = "x"',
        'rules = "saga"\nclass = "scout"',
        "not TOML",
    ],
)
def test_an_import_replaces_only_a_character(terminal, text):
    Path("other.toml").write_text(text)
    assert "not a Savage Worlds character" in refusal_that_keeps(terminal, "import orc.txt", "other.toml")


@pytest.mark.parametrize("output", WRITERS)
def test_a_file_of_another_kind_is_kept_whatever_its_name(terminal, output):
    shutil.copy("scenario.toml", output)
    assert "not replaced" in refusal_that_keeps(terminal, WRITERS[output], output)


def test_a_map_that_the_command_does_not_read_is_kept(terminal):
    assert "not replaced" in refusal_that_keeps(terminal, "render scenario.toml", "crypt_10x6.png")


def test_an_earlier_picture_is_replaced_at_any_size_and_an_unsigned_one_at_its_own(terminal):
    PIL.Image.new("RGB", (140, 100)).save("out.png")
    for ppi in (10, 20):
        terminal.text(f"render scenario.toml --ppi {ppi} -o out.png")
    with PIL.Image.open("out.png") as picture:
        assert picture.size == (280, 200)


def test_a_pdf_from_another_program_is_kept(terminal):
    book = Canvas("book.pdf")
    book.showPage()
    book.save()
    assert "not replaced" in refusal_that_keeps(terminal, "export knight", "book.pdf")


@pytest.mark.parametrize("output", WRITERS)
def test_an_empty_file_and_an_earlier_output_are_replaced_until_made_read_only(terminal, output):
    Path(output).touch()
    for _ in range(2):
        os.utime(output, (0, 0))
        terminal.text(f"{WRITERS[output]} -o {output}")
        assert Path(output).stat().st_mtime > 0
    Path(output).chmod(0o444)
    assert "read-only" in refusal_that_keeps(terminal, WRITERS[output], output)

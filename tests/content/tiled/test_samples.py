"""Maps as people save them. The expected pictures are Tiled's own rendering."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.content.maps.tiled import read_map
from game.content.reading.errors import BadFileError
from game.ui.board.ground.map_art import paint_bare

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "fixtures" / "maps"
LOADS = sorted((SAMPLES / "loads").glob("*.tm[xj]"))
PICTURED = [path for path in LOADS if (path.parent / "expected" / f"{path.stem}.png").exists()]


@pytest.mark.parametrize("path", LOADS, ids=lambda path: path.stem)
def test_a_sample_opens_without_warnings(path):
    tiled = read_map(path)
    assert tiled.warnings == ()
    assert paint_bare(tiled.art).get_bounding_rect().width > 0


@pytest.mark.parametrize("path", PICTURED, ids=lambda path: path.stem)
def test_a_sample_looks_as_it_does_in_tiled(path):
    pictures = (
        paint_bare(read_map(path).art),
        pygame.image.load(path.parent / "expected" / f"{path.stem}.png"),
    )
    assert pictures[0].size == pictures[1].size
    ours, theirs = (np.frombuffer(pygame.image.tobytes(each, "RGBA"), np.uint8) for each in pictures)
    assert np.abs(ours.astype(int) - theirs).max() <= 2


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("big_declared", "limit is 500×500"),
        ("big_image_declared", "limit is 16,384 pixels"),
        ("data_short", "too short: 3 tiles"),
        ("gid_out_of_range", "99 is out of range"),
        ("hex", "hexagonal"),
        ("isometric", "isometric"),
        ("missing_image", '"nope.png" is missing'),
        ("missing_tsx", '"nope.tsx" is missing'),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(name, cause):
    with pytest.raises(BadFileError, match=f"{name}.tmx: .*{cause}"):
        read_map(SAMPLES / "refused" / f"{name}.tmx")


def test_pygame_is_imported_late_and_silently(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    script = (
        "import sys, pathlib, game.content.maps.tiled as tiled;"
        "print({'pygame', 'pytmx'} & set(sys.modules));"
        "tiled.read_map(pathlib.Path(sys.argv[1]));"
        "print('pytmx' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, LOADS[0]], cwd=ROOT, text=True)
    assert output.split() == ["set()", "True"]

"""The share of a core that the real loop takes while nobody touches the window."""

import tempfile
import threading
import time
from pathlib import Path

from game.content.reading.bundled import MAPS
from game.ui import launch
from tests.bench.big_scene import SCREEN, sit_down
from tests.bench.measure import Row
from tests.ui.player import Player

SETTLING, SECONDS = 4, 5
_FRAME = 200  # milliseconds


def write_pond(folder):
    """A map whose every tile is animated."""
    frames = "".join(f'<frame tileid="{tile}" duration="{_FRAME}"/>' for tile in range(4))
    (folder / "pond.tmx").write_text(
        '<map width="28" height="18" tilewidth="96" tileheight="96">'
        '<tileset firstgid="1" tilewidth="96" tileheight="96">'
        f'<image source="{(MAPS / "tilesets" / "village-ground.png").as_posix()}"/>'
        f'<tile id="0"><animation>{frames}</animation></tile></tileset>'
        f'<layer width="28" height="18"><data encoding="csv">{",".join("1" * 28 * 18)}</data></layer></map>',
        encoding="utf-8",
    )
    (file := folder / "pond.toml").write_text(
        'format = 1\nmap = "pond.tmx"\nfigure = [{ character = "knight", side = "blue", at = [9, 9] },'
        ' { character = "orc", side = "red", at = [19, 9] }]',
        encoding="utf-8",
    )
    return file


def left_alone(what, player):
    window, frame, drawn, marks = player.window, player.window.frame, [], []

    def counted(*arguments):
        drawn.append(frame(*arguments))
        return drawn[-1]

    def watch():
        for wait in (SETTLING, SECONDS):
            time.sleep(wait)
            marks.append((time.process_time(), sum(drawn)))
        window.running = False

    window.frame, window.running = counted, True
    threading.Thread(target=watch).start()
    launch._run(window)
    del window.frame
    spent, frames = ((after - before) / SECONDS for before, after in zip(*marks, strict=True))
    return Row(f"idle: {what}", 100 * spent, 5, unit="%", detail=f"{frames:.1f} frames a second")


def rows():
    yield left_alone("the menu", player := Player(SCREEN))
    player.press("gm_table")
    yield left_alone("the GM's table", player)
    yield left_alone("a battle", player := sit_down(MAPS / "village.toml"))
    player.press("tool:template")
    player.click(next(spot for spot in player.window.canvas.hotspots if spot.field).rect.center)
    assert player.window.canvas.caret
    yield left_alone("a text caret", player)
    with tempfile.TemporaryDirectory() as folder:
        yield left_alone(f"tiles that change every {_FRAME} ms", sit_down(write_pond(Path(folder))))

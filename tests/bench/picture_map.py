"""CPU time to open, zoom and pan a large picture: python -m tests.bench.picture_map [PIXELS]"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import pygame

from game.content.scenario.scenarios import read_scenario
from game.ui.board.camera import Camera
from game.ui.board.ground.mat import Mat
from tests.support.exports import ruled


def milliseconds(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def main(side):
    with tempfile.TemporaryDirectory() as folder:
        ruled((side, side), side / 60, (0, 0)).save(file := Path(folder) / "large_60x60.jpg")
        start = time.process_time()
        scenario = read_scenario(file)
        mat = Mat(scenario.setup, scenario.board, scenario.map)
    print(f"{side}×{side}: open in {time.process_time() - start:.2f} s")
    surface = pygame.Surface((940, 600))
    camera = Camera(scenario.setup.size, surface.get_rect())
    moves = {"zoom": (14, lambda: camera.zoom(1, (470, 300))), "pan": (120, lambda: camera.pan(13, 7))}
    for name, (frames, move) in moves.items():
        times = []
        for _ in range(frames):
            move()
            times.append(milliseconds(lambda: mat.draw(surface, camera, scenario.board)))
        print(f"{name}: {statistics.median(times):.1f} ms a frame, {max(times):.1f} at worst")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 8400)

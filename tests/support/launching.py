"""A bare `inchwise` in a new interpreter, for what can be seen only there."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
# Runs the line given to `format` when the first frame has been drawn.
AT_FIRST_FRAME = """
import sys
from game.cli import main
import pygame

def flip():
    {}

pygame.display.flip = flip
sys.argv = ["inchwise"]
main()
"""

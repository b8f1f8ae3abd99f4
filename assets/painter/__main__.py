"""Repaint tilesets: `python -m assets.painter [THEME ...]` (all of them by default)."""

import argparse
from pathlib import Path

from . import dungeon, marsh, mountain, starship, village, yard

THEMES = {
    "village": village.sheets,
    "dungeon": dungeon.sheets,
    "yard": yard.sheets,
    "marsh": marsh.sheets,
    "pass": mountain.sheets,
    "starship": starship.sheets,
}
TILESETS = Path(__file__).resolve().parents[2] / "maps" / "tilesets"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.painter", description="Repaint the tilesets.")
    parser.add_argument("themes", nargs="*", metavar="THEME", help=", ".join(THEMES))
    parser.add_argument("-o", "--out", type=Path, default=TILESETS, help="folder to write to")
    args = parser.parse_args()
    if unknown := sorted(set(args.themes) - set(THEMES)):
        parser.error(f"no such theme: {', '.join(unknown)}")
    for theme in args.themes or THEMES:
        for sheet in THEMES[theme]():
            print(sheet.save(args.out))


if __name__ == "__main__":
    main()

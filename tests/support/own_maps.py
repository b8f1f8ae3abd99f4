"""A user's own map, in several files and with no terrain marks."""

import shutil
from pathlib import Path

from game.core.grid.geometry import Base

TILES = Path(__file__).parents[1] / "fixtures" / "maps" / "loads" / "tiles.png"  # 2×2 tiles of 16 px
TILESET = """<tileset name="Stone" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="tiles.png" width="32" height="32"/>
</tileset>"""


def _layer(name, rows):
    data = ",".join("".join(rows).ljust(12 * 8, "0"))
    return f'<layer name="{name}" width="12" height="8"><data encoding="csv">{data}</data></layer>'


def write_map(folder, blocks=("220000000000", "000003000000"), first=1):
    """`blocks` are the top rows of the layer "Blocks"; `first` is the tileset's first gid."""
    art, path = folder / "art", folder / "maps" / "keep.tmx"
    if not art.exists():
        art.mkdir(parents=True)
        path.parent.mkdir()
        shutil.copy(TILES, art)
        (art / "stone.tsx").write_text(TILESET)
    rows = ["".join(str(int(gid) and int(gid) + first - 1) for gid in row) for row in blocks]
    path.write_text(
        '<map orientation="orthogonal" width="12" height="8" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="{first}" source="../art/stone.tsx"/>'
        f"{_layer('Floor', [str(first) * 96])}"
        f'<group name="Above">{_layer("Blocks", rows)}</group></map>'
    )
    return path


def walls(board):
    """The cells in which nobody can stand."""
    return {
        (x, y) for x in range(board.size[0]) for y in range(board.size[1]) if not board.fits(Base((x, y)))
    }

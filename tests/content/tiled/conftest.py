"""Builds small maps, of 16 px tiles, in a temporary folder."""

import shutil
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from game.content.maps.tiled import read_map
from game.content.reading.errors import BadFileError

SAMPLES = Path(__file__).parents[2] / "fixtures" / "maps"


class Tmx:
    samples = SAMPLES

    def __init__(self, folder):
        self.folder = folder
        for name in ("tiles.png", "b.png"):  # 2×2 tiles; one tile of 16×32
            shutil.copy(SAMPLES / "loads" / name, folder)

    @staticmethod
    def tag(tag, *children, props=None, **attributes):
        """An element; `class_` stands for `class`, and `props` are its custom properties."""
        text = "".join(f" {key.rstrip('_')}={quoteattr(str(value))}" for key, value in attributes.items())
        own = "".join(Tmx.tag("property", name=name, value=value) for name, value in (props or {}).items())
        return f"<{tag}{text}>{own and f'<properties>{own}</properties>'}{''.join(children)}</{tag}>"

    def tileset(self, *children, image="tiles.png", **attributes):
        attributes = {"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16} | attributes
        return self.tag("tileset", self.tag("image", source=image), *children, **attributes)

    def layer(self, rows, name="Ground", **attributes):
        """Rows are lists of gids, or text such as "110 011"."""
        rows = rows.split() if isinstance(rows, str) else rows
        data = self.tag("data", ",".join(str(gid) for row in rows for gid in row), encoding="csv")
        return self.tag("layer", data, name=name, width=len(rows[0]), height=len(rows), **attributes)

    def object(self, *children, **attributes):
        return self.tag("object", *children, **({"id": 7, "x": 0, "y": 0} | attributes))

    def objects(self, *objects, name="Things", **attributes):
        return self.tag("objectgroup", *objects, name=name, **attributes)

    def write(self, *children, **attributes):
        attributes = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16} | attributes
        if not any(child.startswith("<tileset") for child in children):
            children = (self.tileset(), *children)
        path = self.folder / "map.tmx"
        path.write_text(self.tag("map", *children, **attributes), encoding="utf-8")
        return path

    def read(self, *children, **attributes):
        return read_map(self.write(*children, **attributes))

    def refusal(self, *children, **attributes):
        with pytest.raises(BadFileError) as caught:
            self.read(*children, **attributes)
        return str(caught.value)


@pytest.fixture
def tmx(tmp_path):
    return Tmx(tmp_path)

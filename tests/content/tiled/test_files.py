"""Formats, damage and limits."""

import base64
import gzip
import json
import struct
import tracemalloc
import zlib

import pygame
import pytest

from game.content.maps.tiled import read_map
from game.content.maps.tiled.xml.tile_data import zstd
from game.content.reading.errors import BadFileError
from game.core import limits

PACKERS = {"zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed_layer(tmx, packed, compression, side=4):
    data = tmx.tag("data", base64.b64encode(packed).decode(), encoding="base64", compression=compression)
    return tmx.tag("layer", data, name="Ground", width=side, height=side)


def test_the_map_has_a_name_and_a_light(tmx):
    tiled = tmx.read(props={"Title": "The ford", "light": " Dim"})
    assert (tiled.name, tiled.light) == ("The ford", "dim")
    assert (tmx.read().name, tmx.read().light) == (None, None)


def test_json_reads_as_xml_does(tmx):
    shapes = {"objects": [{"id": 1, "x": 0, "y": 0, "width": 8, "height": 16}]}
    tile = {"id": 0, "type": "wall", "objectgroup": shapes, "properties": [{"name": "armor", "value": 0}]}
    door = {"id": 7, "class": "door", "x": 16, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 16}]}
    door["properties"] = [{"name": "open", "type": "bool", "value": True}]
    tiles = {"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [0, 1]}
    table = {"type": "map", "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16}
    table["tilesets"] = [
        {"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16, "tiles": [tile]}
    ]
    table["layers"] = [{"type": "group", "layers": [tiles, {"type": "objectgroup", "objects": [door]}]}]
    (tmx.folder / "map.json").write_text(json.dumps(table))
    xml = tmx.read(
        tmx.tileset(
            tmx.tag(
                "tile", tmx.objects(tmx.object(width=8, height=16)), id=0, type="wall", props={"armor": 0}
            )
        ),
        tmx.layer("01"),
        tmx.objects(tmx.object(type="door", x=16, height=16, props={"open": "true"})),
    )
    assert len(xml.terrain) == 2
    assert read_map(tmx.folder / "map.json").terrain == xml.terrain


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "ISO-8859-1"])
def test_text_encodings(tmx, encoding):
    path = tmx.write(props={"name": "Café"})
    path.write_text(f'<?xml version="1.0" encoding="{encoding}"?>\n{path.read_text("utf-8")}', encoding)
    assert read_map(path).name == "Café"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("hello", "neither XML nor JSON"),
        ("\n<map>\n<layer>", "line 3: damaged XML"),
        ('{\n"type": ', "line 2: damaged JSON"),
        ('{"format": 0.3}', "not a Tiled map"),
        ('{"layers": [3]}', '"layers" must hold JSON objects'),
        ('{"layers": [{"type": "tile"}]}', "unknown type of layer"),
        ("<tileset/>", 'it holds a "tileset"'),
        ("<map/>", "tilewidth is missing"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_what_is_not_a_map_is_refused(tmp_path, text, cause):
    (tmp_path / "map.tmx").write_text(text)
    with pytest.raises(BadFileError, match=cause):
        read_map(tmp_path / "map.tmx")


@pytest.mark.parametrize("compression", PACKERS)
def test_data_that_unpacks_too_far_is_refused_before_it_does(tmx, compression, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**20)  # reading a file reserves this much
    layer = packed_layer(tmx, PACKERS[compression](bytes(30_000_000)), compression)
    tracemalloc.start()
    try:
        message = tmx.refusal(layer)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "unpacks past the limit" in message
    assert peak < 3_000_000


@pytest.mark.parametrize("compression", PACKERS)
def test_data_cut_short_is_refused(tmx, compression):
    assert "damaged" in tmx.refusal(packed_layer(tmx, PACKERS[compression](bytes(64))[:-3], compression))


def test_the_layers_together_are_held_to_the_file_limit(tmx):
    layers = [packed_layer(tmx, zlib.compress(bytes(1_000_000)), "zlib", side=500)] * 140
    assert "limit of 128 MB" in tmx.refusal(*layers, width=500, height=500)


def test_the_size_limit_counts_cells(tmx):
    assert tmx.read(width=250, props={"cells_per_tile": 2}).size == (500, 8)
    assert "502×8 cells; the limit is 500×500" in tmx.refusal(width=251, props={"cells_per_tile": 2})


def test_an_infinite_map_is_held_to_the_size_limit(tmx):
    def layer(far):
        chunks = (tmx.tag("chunk", "1", x=x, y=0, width=1, height=1) for x in (0, far))
        return tmx.tag("layer", tmx.tag("data", *chunks, encoding="csv"))

    assert tmx.read(layer(499), infinite=1).size == (500, 1)
    assert "the limit is 500×500" in tmx.refusal(layer(10**9), infinite=1)


def test_wall_segments_are_limited(tmx):
    def wall(segments):
        zigzag = " ".join(f"{n / 1000},{n % 2}" for n in range(segments + 1))
        return tmx.objects(tmx.object(tmx.tag("polyline", points=zigzag), type="wall"))

    assert tmx.read(wall(limits.WALL_SEGMENTS)).terrain[0].segments == limits.WALL_SEGMENTS
    assert "50,000 wall segments" in tmx.refusal(wall(limits.WALL_SEGMENTS + 1))
    chequer = [[(x + y) % 2 for x in range(300)] for y in range(300)]
    assert "50,000 wall segments" in tmx.refusal(tmx.layer(chequer, "Walls"), width=300, height=300)


def test_figures_are_limited(tmx):
    figure = tmx.object(type="figure", props={"character": "orc", "side": "red"})
    assert "limit of 500 figures" in tmx.refusal(tmx.objects(*[figure] * 501))


def test_an_image_is_measured_by_its_header(tmx):
    png = (tmx.folder / "tiles.png").read_bytes()
    (tmx.folder / "tiles.png").write_bytes(png[:16] + struct.pack(">II", 20_000, 32) + png[24:])
    assert "20000×32; the limit is 16,384" in tmx.refusal(tmx.layer("1"))


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_image_formats(tmx, suffix):
    pygame.image.save(pygame.Surface((48, 16)), tmx.folder / f"three.{suffix}")
    tileset = tmx.tileset(image=f"three.{suffix}")
    assert tmx.read(tileset, tmx.layer("3")).art.layers[0].stamps[1].sprite.rect == (32, 0, 16, 16)
    assert "out of range" in tmx.refusal(tileset, tmx.layer("4"))


def test_a_missing_tileset_is_only_a_warning_while_unused(tmx):
    tiled = tmx.read(tmx.tileset(), tmx.tag("tileset", firstgid=5, source="gone.tsx"), tmx.layer("1"))
    assert '"gone.tsx" is missing' in tiled.warnings[0]


def test_an_image_that_changed_width_is_warned_of(tmx):
    assert "tiles may have shifted" in tmx.read(tmx.tileset(columns=5), tmx.layer("1")).warnings[0]


def test_tiles_outside_the_map_are_warned_of(tmx):
    assert "outside the map" in tmx.read(tmx.layer("00001")).warnings[0]

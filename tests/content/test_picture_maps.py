"""Universal VTT files and plain pictures, read as maps."""

import base64
import io
import json
import struct

import PIL.Image
import pygame
import pytest
from PIL import ExifTags, Image

from game.content.maps.pictures.grids import grid_extent, named_grid
from game.content.maps.pictures.plain import title_of
from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario
from game.core.terrain import Piece
from game.model.setup import Grid
from game.play.battle.starting import lay_table, playable
from game.ui.board.ground.map_art import MapPainter, paint_bare
from game.ui.pictures import board_picture
from tests.support.exports import GREY, RED, cellar, export, picture, portal, spots


def cells_of(scenario, ppi=10):
    return MapPainter(scenario.map.art).paint(pygame.Rect((0, 0), scenario.setup.size), ppi)


def red_cells(scenario):
    painted, (width, height) = cells_of(scenario), scenario.setup.size
    cells = ((x, y) for x in range(width) for y in range(height))
    return [(x, y) for x, y in cells if painted.get_at((10 * x + 5, 10 * y + 5)).r > 170]


def declaring(width, height):
    data = picture()
    return data[:16] + struct.pack(">II", width, height) + data[24:]


@pytest.mark.parametrize("name", ["a.dd2vtt", "a.uvtt", "A.DF2VTT"])
def test_walls_and_portals_are_measured_from_the_origin(tmp_path, name):
    scenario = read_scenario(export(tmp_path / name))
    assert (scenario.setup.size, red_cells(scenario)) == ((10, 6), [(2, 1)])
    assert scenario.setup.terrain[:-1] == (
        Piece("wall", ((5, 0), (5, 1))),
        Piece("wall", ((5, 2), (5, 4.12))),
        Piece("wall", ((5, 4.88), (5, 5))),
        Piece("wall", ((8, 1), (9.25, 1.75))),
        Piece("door", ((5, 1), (5, 2))),
        Piece("window", ((5, 4.12), (5, 4.88))),
        Piece("door", ((5, 5), (5, 6)), open=True),
    )


@pytest.mark.parametrize("closed", [True, False])
def test_a_portal_as_wide_as_a_window_is_one_whether_shut_or_open(tmp_path, closed):
    scenario = read_scenario(export(tmp_path / "a.dd2vtt", portals=[portal((7, 2.125), (7, 2.875), closed)]))
    kinds = [piece.kind for piece in scenario.setup.terrain]
    assert (kinds.count("window"), kinds.count("door")) == (1, 0)


@pytest.mark.parametrize("name", ["cave_10x6.jfif", "CAVE_10x6.JPE"])
def test_a_jpeg_opens_under_any_of_its_suffixes(tmp_path, name):
    PIL.Image.new("RGB", (200, 120)).save(tmp_path / name, "JPEG")
    assert read_scenario(tmp_path / name).setup.size == (10, 6)


def test_light_passes_a_door_while_it_is_open_or_broken(tmp_path):
    board = read_scenario(export(tmp_path / "a.uvtt")).board
    door = board.doors[0]
    opened = board.with_doors(frozenset({door}))
    boards = board, opened, opened.with_doors(frozenset()), board.altered([door], [])
    assert [each.light_at((5, 1)) for each in boards] == ["dark", "day", "dark", "day"]


def test_light_stops_at_its_range_and_at_walls_and_shut_doors(tmp_path):
    def levels(**changes):
        board = read_scenario(export(tmp_path / "a.uvtt", **changes)).board
        return [board.light_at(cell) for cell in ((1, 1), (0, 3), (5, 1), (5, 3))]

    assert levels() == ["day", "dark", "dark", "dark"]
    assert levels(portals=[portal((7, 2), (7, 3), False)]) == ["day", "dark", "day", "dark"]
    assert levels(lights=[cellar()["lights"][0] | {"shadows": False}]) == ["day", "dark", "day", "day"]


@pytest.mark.parametrize(
    ("colour", "light"),
    [("ffffffff", "day"), ("ff707080", "dim"), ("#202838", "dark"), ("FF000000", "pitch"), (None, "day")],
)
def test_ambient_light_goes_by_its_brightness(tmp_path, colour, light):
    file = export(tmp_path / "a.uvtt", environment={"ambient_light": colour})
    assert read_scenario(file).setup.light == light


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_exporters_differ(tmp_path, encoding, kind):
    image = "data:image/x;base64," + base64.b64encode(picture(kind=kind)).decode().rstrip("=")
    document = cellar(format="1.0", image=image, lights=None, software="Another")
    del document["objects_line_of_sight"], document["environment"]
    (file := tmp_path / "a.uvtt").write_text(json.dumps(document), encoding)
    scenario = read_scenario(file)
    assert (red_cells(scenario), len(scenario.setup.terrain), scenario.warnings) == ([(2, 1)], 6, ())


def test_a_picture_with_the_night_baked_in_is_darkened_less(tmp_path):
    def shade(baked):
        file = export(tmp_path / "a.uvtt", environment={"ambient_light": "ff303040", "baked_lighting": baked})
        scenario = read_scenario(file)
        return board_picture(file, lay_table(scenario), scenario.map, 20).get_at((170, 90)).r

    assert shade(False) < 70 < 100 < shade(True) < GREY[0]


def test_an_export_with_no_picture_keeps_its_walls(tmp_path):
    scenario = read_scenario(export(tmp_path / "a.uvtt", image=""))
    assert len(scenario.setup.terrain) == 8
    assert "no picture" in scenario.warnings[0]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"resolution": {"map_size": {"x": 501, "y": 4}}}, "resolution.map_size: .*limit of 500"),
        ({"resolution": {}}, "resolution: .*missing required field map_size"),
        ({"line_of_sight": [spots((1, 1), ("left", 2))]}, r"line_of_sight\[0\]\[1\].x: "),
        ({"line_of_sight": [spots((1, 1), (2, 2)) * 25_001]}, "limit of 50,000 wall segments"),
        ({"lights": cellar()["lights"] * 2001}, "lights: .*2000"),
        ({"image": "AAAA"}, "image: the picture is damaged"),
        ({"image": base64.b64encode(declaring(20_000, 9)).decode()}, "image: .*limit is 16,384"),
    ],
)
def test_a_bad_export_is_refused_by_place_and_cause(tmp_path, changes, message):
    with pytest.raises(BadFileError, match=f"a.uvtt: .*{message}"):
        read_scenario(export(tmp_path / "a.uvtt", **changes))


def test_stock_warbands_stand_inside_a_dungeon_and_not_in_the_rock(tmp_path):
    outline = spots((12, 2), (27, 2), (27, 12), (12, 12), (12, 2))
    size = {"map_size": {"x": 30, "y": 20}}
    file = export(tmp_path / "a.uvtt", resolution=size, line_of_sight=[outline], portals=[])
    places = [recruit.at for recruit in playable(read_scenario(file)).recruits]
    assert len(places) == 9
    assert all(12 <= x < 27 and 2 <= y < 12 for x, y in places)


@pytest.mark.parametrize(
    ("name", "size", "cells"),
    [
        ("cave_30x20", (2100, 1400), (30, 20)),
        ("Cave 30 × 20 night", (2101, 1400), (30, 20)),
        ("cave_20X30", (2100, 1400), (30, 20)),
        ("cave_1920x1080", (1920, 1080), None),
        ("cave_480x270", (480, 270), None),
        ("cave_1920x1080_32x18", (1920, 1080), (32, 18)),
        ("Keep [22x30] (70 ppi)", (3080, 4200), (22, 30)),
        ("Keep (70 ppi)", (1540, 2100), (22, 30)),
        ("keep_140px", (1400, 2800), (10, 20)),
        ("keep_200x200px", (2000, 2000), None),
        ("room 5x5", (2100, 1400), None),
        ("0x0 0dpi", (100, 100), None),
    ],
)
def test_a_size_in_the_name_is_believed_if_it_gives_squares(name, size, cells):
    grid = named_grid(name, size)
    assert (grid and grid_extent(grid, size)[1]) == cells


def test_the_title_leaves_the_sizes_out(tmp_path):
    assert title_of(tmp_path / "old_keep [22x30] (70 ppi).png") == "Old keep"


def test_a_scenarios_grid_overrules_the_name_and_drops_slivers(tmp_path):
    (tmp_path / "yard_5x3.png").write_bytes(picture(red=(45, 15, 64, 34)))
    (file := tmp_path / "a.toml").write_text(
        'map = "yard_5x3.png"\ngrid = { square = 20, offset = [45, 15] }'
    )
    scenario = read_scenario(file)
    assert (scenario.setup.size, scenario.setup.grid) == ((10, 6), Grid((20, 20), (45, 15)))
    assert red_cells(scenario) == [(2, 1)]
    assert [tuple(cells_of(scenario).get_at((5, y))) for y in (0, 5)] == [(0, 0, 0, 0), (*GREY, 255)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('map = "a.png"\ngrid = { square = 0 }', "grid, square: expected a number from 4"),
        ('map = "a.png"\ngrid = { square = [20, 0] }', "grid, square: each number must be from"),
        ('map = "a.png"\ngrid = { square = 4 }', "limit is 500"),
        ('map = "a.png"\ngrid = { sqare = 20 }', 'did you mean "square"'),
        ("size = [4, 4]\ngrid = { square = 20 }", "grid: only"),
    ],
)
def test_a_bad_grid_is_refused(tmp_path, text, message):
    (tmp_path / "a.png").write_bytes(picture((2400, 40)))
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(BadFileError, match=message):
        read_scenario(tmp_path / "a.toml")


def test_a_grid_that_nothing_gives_is_guessed_aloud(tmp_path):
    (file := tmp_path / "cave.png").write_bytes(picture((1400, 700)))
    scenario = read_scenario(file)
    assert scenario.setup.size == (20, 10)
    assert "a guess, at 70 pixels a square; " in scenario.warnings[0]
    (warning,) = read_scenario(file.rename(tmp_path / "cave_30x30.png")).warnings
    assert 'the "30x30" in its name is no count' in warning


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P", "1"])
def test_the_bare_picture_is_the_file_pixel_for_pixel(tmp_path, mode):
    image = Image.open(io.BytesIO(picture((200, 300)))).convert("RGBA")
    image.putpixel((3, 290), (*RED, 90))
    image.convert(mode).save(file := tmp_path / "a.png")
    bare = paint_bare(read_scenario(file).map.art)
    assert pygame.image.tobytes(bare, "RGBA") == Image.open(file).convert("RGBA").tobytes()


def test_a_webp_within_our_limit_is_not_held_to_pillows(tmp_path):
    data = picture(kind="WEBP")
    (file := tmp_path / "a_50x50.webp").write_bytes(
        data[:26] + struct.pack("<HH", 15_000, 15_000) + data[30:]
    )
    assert read_scenario(file).map.art.size == (15_000, 15_000)


def test_sixteen_bits_of_grey_are_not_clipped(tmp_path):
    Image.new("I;16", (80, 80), 100 * 256).save(file := tmp_path / "a.png")
    assert paint_bare(read_scenario(file).map.art).get_at((5, 5)) == (100, 100, 100, 255)


def test_a_photograph_taken_sideways_is_turned_upright(tmp_path):
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = 6
    (file := tmp_path / "a_6x10.jpg").write_bytes(picture(kind="JPEG", exif=notes))
    scenario = read_scenario(file)
    assert (scenario.setup.size, red_cells(scenario)) == ((6, 10), [(4, 2)])

import math

import pytest
import shapely

from game.content.maps.tiled import MapFigure, Zone
from game.core.terrain import Piece

RANGER = {"character": "ranger", "side": "blue"}


def pieces(tmx, *children, **attributes):
    return tmx.read(tmx.objects(tmx.object(*children, **attributes))).terrain


def test_a_polyline_is_a_line_with_its_properties(tmx):
    props = {"Hides": 0.25, "armour": 3, "hardness": "8.0", "hazardous": "Yes", "depth": 2, "height": 9}
    found = pieces(tmx, tmx.tag("polyline", points="0,0 8,0 16,0 16,32"), class_="wall", x=16, props=props)
    line = ((1, 0), (2, 0), (2, 2))
    assert found == (Piece("wall", line, hides=0.25, armor=3, hardness=8, hazardous=True, depth=2),)


def test_a_piece_lists_the_damage_types_that_cannot_break_it(tmx):
    (door,) = pieces(tmx, type="door", width=16, height=16, props={"immune": "Fire, cold"})
    assert door.immune == ("fire", "cold")


def test_a_line_that_doubles_back_keeps_its_far_end(tmx):
    (wall,) = pieces(tmx, tmx.tag("polyline", points="0,0 32,0 32,0 16,0"), type="wall")
    assert wall.line == ((0, 0), (2, 0), (1, 0))


def test_a_rectangle_turns_about_its_corner(tmx):
    (pit,) = pieces(tmx, type="pit", x=32, y=16, width=32, height=16, rotation=90)
    assert set(pit.area) == {(2, 1), (2, 3), (1, 3), (1, 1)}


def test_a_rectangle_without_width_is_a_line(tmx):
    assert pieces(tmx, type="door", x=16, height=32) == (Piece("door", line=((1, 0), (1, 2))),)


@pytest.mark.parametrize(("shape", "area"), [("ellipse", 2 * math.pi), ("capsule", 4 + math.pi)])
def test_a_round_shape_is_round(tmx, shape, area):
    (light,) = pieces(tmx, tmx.tag(shape), type="light", width=64, height=32)
    assert shapely.Polygon(light.area).bounds == (0, 0, 4, 2)
    assert shapely.Polygon(light.area).area == pytest.approx(area, rel=0.01)
    assert light.level == "day"


def test_a_polygon_that_crosses_itself_becomes_valid_ones(tmx):
    found = pieces(tmx, tmx.tag("polygon", points="0,0 32,32 32,0 0,32"), type="brush")
    assert [(shapely.Polygon(p.area).is_valid, shapely.Polygon(p.area).area) for p in found] == [
        (True, 1)
    ] * 2


def test_a_flat_polygon_is_a_line(tmx):
    (wall,) = pieces(tmx, tmx.tag("polygon", points="0,0 16,0 32,0"), type="wall")
    assert shapely.LineString(wall.line).bounds == (0, 0, 2, 0)


def test_a_tile_object_inherits_from_its_tile_and_stands_on_its_position(tmx):
    tile = tmx.tag("tile", id=0, type="low_wall", props={"armor": 2, "hardness": 5})
    crate = tmx.object(gid=1, x=16, y=48, width=32, height=16, props={"armor": 4})
    (piece,) = tmx.read(tmx.tileset(tile), tmx.objects(crate)).terrain
    assert (piece.kind, piece.armor, piece.hardness) == ("low_wall", 4, 5)
    assert shapely.Polygon(piece.area).bounds == (1, 2, 3, 3)


@pytest.mark.parametrize(
    ("props", "cause"),
    [
        ({"hides": 50}, "hides must be at most 1"),
        ({"hides": "0,5"}, "hides must be a number with a decimal point"),
        ({"hides": "nan"}, "hides must be a number"),
        ({"armor": 1.5}, "armor must be a whole number"),
        ({"depth": -1}, "depth must be at least 0"),
        ({"hazardous": "maybe"}, "hazardous must be true or false"),
        ({"level": "drak"}, 'unknown level "drak"; did you mean "dark"?'),
    ],
)
def test_a_bad_property_is_refused(tmx, props, cause):
    light = tmx.object(type="light", width=16, height=16, props=props)
    assert f'layer "Things", object 7: {cause}' in tmx.refusal(tmx.objects(light))


@pytest.mark.parametrize(
    ("shape", "at"),
    [
        ({"x": 40, "y": 20}, (2, 1)),
        ({"x": 15, "y": 31, "width": 16, "height": 16}, (1, 2)),
        ({"x": 16, "y": 16, "width": 32, "height": 32}, (1, 1)),
        ({"x": 16, "y": 64, "gid": 1}, (1, 3)),
    ],
)
def test_a_figure_stands_in_its_cell(tmx, shape, at):
    tiled = tmx.read(
        tmx.objects(tmx.object(name="archer", type=" Figure", props=RANGER, **shape), name="Units")
    )
    assert tiled.figures == (MapFigure("archer", "ranger", "blue", at, 'layer "Units", object 7'),)


def test_a_template_is_filled_in_with_its_own_tile_numbers(tmx):
    (tmx.folder / "units").mkdir()
    (tmx.folder / "units" / "t.tsx").write_text(
        tmx.tileset(tmx.tag("tile", id=1, type="figure"), image="../tiles.png")
    )
    template = tmx.tag(
        "template", tmx.tag("tileset", firstgid=1, source="t.tsx"), tmx.object(gid=2, props=RANGER)
    )
    (tmx.folder / "units" / "ranger.tx").write_text(template)
    placed = tmx.object(template="Units\\Ranger.tx", x=16, y=16, props={"side": "red"})
    (figure,) = tmx.read(tmx.objects(placed)).figures
    assert (figure.character, figure.side, figure.at) == ("ranger", "red", (1, 0))


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"props": {"side": "red", "charcter": "orc"}}, 'needs the property "character", not "charcter"'),
        ({"props": {"character": "orc"}}, 'needs the property "side"'),
        ({"props": RANGER, "x": -8}, "stands at [-1, 0], off the 4×4 map"),
    ],
)
def test_a_bad_figure_is_refused(tmx, attributes, cause):
    assert cause in tmx.refusal(tmx.objects(tmx.object(type="figure", **attributes)))


def test_a_zone_holds_the_cells_on_the_map_whose_centres_it_covers(tmx):
    zone = tmx.object(type="zone", x=-50, y=10, width=74, height=20)
    assert tmx.read(tmx.objects(zone, props={"side": "red"})).zones == (Zone("red", ((0, 1), (1, 1))),)


@pytest.mark.parametrize(
    ("attributes", "warning"),
    [
        ({"type": "wal"}, 'the class "wal" is unknown and ignored; did you mean "wall"?'),
        ({"type": "figrue"}, 'did you mean "figure"?'),
        ({"props": {"kind": "lava"}}, 'the kind "lava" is unknown'),
        ({"props": {"door": "true"}}, 'set the class to "door"'),
        ({"props": RANGER}, 'give it the class "figure"'),
        ({"name": "Wall"}, 'set its class to "wall"'),
        ({"type": "wall", "props": {"kind": "pit"}}, "its class and its kind differ"),
        ({"type": "wall", "props": {"hide": 1}}, 'did you mean "hides"?'),
        ({"type": "wall", "width": 0, "height": 0}, "needs a line or an area"),
        ({"type": "wall", "x": 500}, "off the map"),
        ({"type": "zone", "width": 2, "props": {"side": "red"}}, "covers no cell"),
    ],
)
def test_a_near_miss_is_warned_of(tmx, attributes, warning):
    (found,) = tmx.read(tmx.objects(tmx.object(**({"width": 16, "height": 16} | attributes)))).warnings
    assert found.startswith('layer "Things", object 7: ')
    assert warning in found


@pytest.mark.parametrize("name", ["Wals", "Stone walls", "Collision"])
def test_a_layer_nearly_named_for_a_kind_is_warned_of(tmx, name):
    tiled = tmx.read(tmx.layer("1", name))
    assert tiled.terrain == ()
    assert 'set its class to "wall"' in tiled.warnings[0]


@pytest.mark.parametrize("name", ["Fixture", "ball", "well", "spawn"])
def test_another_games_class_is_left_alone(tmx, name):
    tiled = tmx.read(tmx.objects(tmx.object(type=name, width=16, height=16)))
    assert (tiled.terrain, tiled.warnings) == ((), ())

import pytest
import shapely
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def bounds(piece):
    return shapely.MultiPoint(piece.area or piece.line).bounds


def test_a_ring_of_wall_tiles_is_one_piece_with_a_hole(tmx):
    (wall,) = tmx.read(tmx.layer("1230 4010 1110", "Walls")).terrain
    assert set(wall.area) == {(0, 0), (3, 0), (3, 3), (0, 3)}
    assert [set(hole) for hole in wall.holes] == [{(1, 1), (2, 1), (2, 2), (1, 2)}]
    assert wall.segments == 8


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None, database=None)
@given(rows=st.lists(st.lists(st.integers(0, 1), min_size=6, max_size=6), min_size=6, max_size=6))
def test_merged_tiles_are_valid_and_cover_just_their_cells(tmx, rows):
    terrain = tmx.read(tmx.layer(rows, "Water"), width=6, height=6).terrain
    shapes = [shapely.Polygon(piece.area, piece.holes) for piece in terrain]
    cells = [shapely.box(x, y, x + 1, y + 1) for y in range(6) for x in range(6) if rows[y][x]]
    assert all(shape.is_valid for shape in shapes)
    assert shapely.union_all(shapes).equals(shapely.union_all(cells))
    assert len(shapes) == shapely.get_num_geometries(shapely.union_all(cells))


def test_tiles_merge_across_layers_but_not_across_properties(tmx):
    tileset = tmx.tileset(tmx.tag("tile", id=1, props={"armour": 3}))
    terrain = tmx.read(tileset, tmx.layer("1020", "Walls"), tmx.layer("0100", "walls")).terrain
    assert {(piece.armor, bounds(piece)) for piece in terrain} == {(None, (0, 0, 2, 1)), (3, (2, 0, 3, 1))}


def test_door_tiles_stay_apart_and_take_nothing_from_a_layer_of_walls(tmx):
    tileset = tmx.tileset(tmx.tag("tile", id=1, type="Door", props={"open": "true"}))
    terrain = tmx.read(tileset, tmx.layer("1220", "Walls", props={"armor": 12})).terrain
    found = sorted((bounds(piece)[0], piece.kind, piece.armor, piece.open) for piece in terrain)
    assert found == [(0, "wall", 12, False), (1, "door", None, True), (2, "door", None, True)]


@pytest.mark.parametrize(
    ("marks", "kind"),
    [
        ({"name": " low walls "}, "low_wall"),
        ({"name": "LowWall"}, "low_wall"),
        ({"name": "Difficult ground"}, "difficult"),
        ({"name": "Walls", "visible": 0}, "wall"),
        ({"name": "Walls", "class_": "PIT"}, "pit"),
        ({"name": "Walls", "props": {" Kind": " Brush "}}, "brush"),
    ],
)
def test_a_layer_gives_its_kind(tmx, marks, kind):
    tiled = tmx.read(tmx.layer("1", **marks))
    assert ([piece.kind for piece in tiled.terrain], tiled.warnings) == ([kind], ())


def test_a_group_gives_its_kind_and_offset_unless_a_layer_opts_out(tmx):
    layers = tmx.layer("1", "Deep", offsetx=8), tmx.layer("0001", "Lilies", props={"kind": "none"})
    (water,) = tmx.read(tmx.tag("group", *layers, name="Water", offsetx=8, offsety=16)).terrain
    assert (water.kind, bounds(water)) == ("water", (1, 1, 2, 2))


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        (0, (0, 0, 0.25, 0.5)),
        (FLIP_X, (0.75, 0, 1, 0.5)),
        (FLIP_Y, (0, 0.5, 0.25, 1)),
        (DIAGONAL, (0, 0, 0.5, 0.25)),
        (DIAGONAL | FLIP_X, (0.5, 0, 1, 0.25)),
    ],
)
def test_collision_shapes_flip_with_their_tile(tmx, flips, expected):
    tile = tmx.tag("tile", tmx.objects(tmx.object(width=4, height=8)), id=0, type="wall")
    (wall,) = tmx.read(tmx.tileset(tile), tmx.layer([[1 | flips]])).terrain
    assert bounds(wall) == expected


def test_collision_shapes_join_up_and_may_have_their_own_kind(tmx):
    fence = tmx.object(tmx.tag("polyline", points="0,0 16,0"), type="low wall")
    tile = tmx.tag("tile", tmx.objects(fence, tmx.object(y=8, width=16, height=4)), id=0, type="water")
    terrain = tmx.read(tmx.tileset(tile), tmx.layer("111")).terrain
    found = {(piece.kind, bounds(piece), piece.segments) for piece in terrain}
    assert found == {("low_wall", (0, 0, 3, 0), 1), ("water", (0, 0.5, 3, 0.75), 4)}


def test_collision_shapes_alone_are_not_terrain(tmx):
    assert (
        tmx.read(
            tmx.tileset(tmx.tag("tile", tmx.objects(tmx.object(width=4, height=8)), id=0)), tmx.layer("1")
        ).terrain
        == ()
    )


@pytest.mark.parametrize(
    ("cells", "size", "expected"), [(2, (8, 6), (2, 0, 4, 2)), (0.5, (2, 2), (0.5, 0, 1, 0.5))]
)
def test_cells_per_tile_scales_the_board(tmx, cells, size, expected):
    tiled = tmx.read(tmx.layer("01", "Walls"), height=3, props={"cells_per_tile": cells})
    assert (tiled.size, bounds(tiled.terrain[0])) == (size, expected)


def test_an_infinite_map_starts_at_its_first_painted_chunk(tmx):
    data = tmx.tag("data", tmx.tag("chunk", "0,1", x=-16, y=32, width=2, height=1), encoding="csv")
    door = tmx.object(type="door", x=-256, y=512, height=16)
    tiled = tmx.read(tmx.tag("layer", data, name="Walls"), tmx.objects(door), infinite=1)
    assert tiled.size == (16, 16)
    assert {piece.kind: bounds(piece) for piece in tiled.terrain} == {
        "wall": (1, 0, 2, 1),
        "door": (0, 0, 0, 1),
    }

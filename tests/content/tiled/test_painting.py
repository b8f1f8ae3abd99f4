import base64

import numpy as np
import pygame
import pytest

from game.content.reading.errors import BadFileError
from game.ui.board.ground.map_art import MapPainter, paint_bare

CLEAR = (0, 0, 0, 0)


def rgba(surface):
    return np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(surface.height, -1, 4)


def save(tmx, name, pixels):
    data = np.ascontiguousarray(pixels, dtype=np.uint8)
    pygame.image.save(pygame.image.frombytes(data.tobytes(), data.shape[1::-1], "RGBA"), tmx.folder / name)
    return name


def plain(tmx, colour):
    return tmx.tileset(image=save(tmx, "plain.png", np.full((16, 16, 4), colour)))


@pytest.mark.parametrize("cells_per_tile", [1, 0.5])
@pytest.mark.parametrize("ppi", [4, 13, 16, 75, 160])
def test_rectangles_fit_together_into_the_whole(tmx, ppi, cells_per_tile):
    noise = np.random.default_rng(0).integers(0, 256, (600, 700, 4))
    tiled = tmx.read(
        tmx.layer("1234 4321 1234 4321"),
        tmx.tag(
            "imagelayer", tmx.tag("image", source=save(tmx, "big.png", noise)), offsetx=-510.3, offsety=-9
        ),
        tmx.layer("0102 3000", offsetx=2.5, opacity=0.6),
        tmx.tag("imagelayer", tmx.tag("image", source="b.png"), repeatx=1, offsety=20, opacity=0.3),
        tmx.objects(tmx.object(gid=2, x=20, y=30, width=40, height=25, rotation=33)),
        props={"cells_per_tile": cells_per_tile},
    )
    whole = rgba(MapPainter(tiled.art).paint(pygame.Rect(0, 0, *tiled.size), ppi))
    painter = MapPainter(tiled.art)
    for x, y in np.ndindex(tiled.size):
        part = rgba(painter.paint(pygame.Rect(x, y, 1, 1), ppi))
        assert np.array_equal(part, whole[y * ppi : (y + 1) * ppi, x * ppi : (x + 1) * ppi])


@pytest.mark.parametrize("cells_per_tile", [1, 0.5, 3])
@pytest.mark.parametrize("ppi", [4, 7, 23, 160])
def test_plain_ground_shows_no_seams(tmx, ppi, cells_per_tile):
    colour = (90, 140, 60, 255)
    tiled = tmx.read(plain(tmx, colour), tmx.layer("1111 " * 4), props={"cells_per_tile": cells_per_tile})
    picture = rgba(MapPainter(tiled.art).paint(pygame.Rect(0, 0, *tiled.size), ppi))
    assert picture[..., 3].min() == 255
    assert np.ptp(picture, axis=(0, 1)).max() <= 2
    assert np.abs(picture.astype(int) - colour).max() <= 4  # smooth scaling rounds down


def test_at_its_own_scale_the_board_is_the_bare_picture_without_its_margins(tmx):
    art = tmx.read(tmx.layer("1234 4321"), tmx.layer("0000 0030", offsetx=-5, offsety=3)).art
    assert (art.size, art.board) == ((69, 67), (5, 0, 64, 64))
    board = MapPainter(art).paint(pygame.Rect(0, 0, 4, 4), 16)
    assert np.array_equal(rgba(board), rgba(paint_bare(art).subsurface(art.board)))


def test_shrinking_averages_and_leaves_no_dark_fringe(tmx):
    stripes = np.tile([(255, 255, 255, 255), CLEAR], (16, 8, 1))
    art = tmx.read(tmx.tileset(image=save(tmx, "stripes.png", stripes)), tmx.layer("1")).art
    pixel = MapPainter(art).paint(pygame.Rect(0, 0, 1, 1), 4).get_at((1, 1))
    assert tuple(pixel) == pytest.approx((255, 255, 255, 127), abs=2)


def test_faint_layers_keep_their_colour_in_the_bare_picture(tmx):
    art = tmx.read(plain(tmx, (90, 140, 60, 255)), *[tmx.layer("1", opacity=0.05)] * 6).art
    assert tuple(paint_bare(art).get_at((0, 0)))[:3] == (90, 140, 60)


def test_a_group_passes_on_its_offset_opacity_and_tint(tmx):
    group = tmx.tag("group", tmx.layer("1", opacity=0.5), offsetx=8, opacity=0.8, tintcolor="#ff8000")
    picture = paint_bare(tmx.read(plain(tmx, (200, 200, 200, 255)), group).art)
    assert tuple(picture.get_at((7, 0))) == CLEAR
    assert tuple(picture.get_at((8, 0))) == pytest.approx((200, 100, 0, 102), abs=2)


@pytest.mark.parametrize(
    ("alignment", "corner"), [("topleft", (32, 32)), ("center", (16, 24)), ("bottom", (16, 16))]
)
def test_a_tile_object_is_aligned_and_stretched(tmx, alignment, corner):
    placed = tmx.objects(tmx.object(gid=1, x=32, y=32, width=32, height=16))
    art = tmx.read(tmx.tileset(objectalignment=alignment), placed).art
    assert paint_bare(art).get_bounding_rect() == (*corner, 32, 16)


def test_a_sub_rectangle_and_a_first_frame_show_the_right_tile(tmx):
    cut = tmx.tag("tile", tmx.tag("image", source="tiles.png"), id=0, x=16, y=16, width=16, height=16)
    animated = tmx.tag("tile", tmx.tag("animation", tmx.tag("frame", tileid=3, duration=9)), id=0)
    fourth = rgba(paint_bare(tmx.read(tmx.layer("4")).art))
    for tileset in (tmx.tag("tileset", cut, firstgid=1), tmx.tileset(animated)):
        assert np.array_equal(rgba(paint_bare(tmx.read(tileset, tmx.layer("1")).art)), fourth)


def test_a_repeating_image_fills_its_axis(tmx):
    art = tmx.read(tmx.tag("imagelayer", tmx.tag("image", source="b.png"), repeatx=1), width=40).art
    assert paint_bare(art).get_bounding_rect() == (0, 0, 640, 32)


def test_a_figures_token_is_in_the_bare_picture_but_not_on_the_ground(tmx):
    art = tmx.read(
        tmx.objects(tmx.object(gid=1, y=16, type="figure", props={"character": "orc", "side": "red"}))
    ).art
    assert paint_bare(art).get_at((8, 8)).a == 255
    assert MapPainter(art).paint(pygame.Rect(0, 0, 1, 1), 16).get_at((8, 8)).a == 0


def test_a_map_too_large_for_one_picture_still_paints_in_parts(tmx):
    art = tmx.read(
        tmx.tileset(tilerendersize="grid"), tmx.layer("1"), width=500, tilewidth=96, tileheight=96
    ).art
    with pytest.raises(BadFileError, match="limit is 16,384 pixels"):
        paint_bare(art)
    assert MapPainter(art).paint(pygame.Rect(-1, 0, 3, 2), 20).get_bounding_rect() == (20, 0, 20, 20)


def test_a_damaged_image_is_refused(tmx):
    (tmx.folder / "tiles.png").write_bytes((tmx.folder / "tiles.png").read_bytes()[:60])
    art = tmx.read(tmx.layer("1")).art
    with pytest.raises(BadFileError, match=r"tiles\.png: the image is damaged"):
        MapPainter(art)


def on_board(tiled, milliseconds=0):
    return MapPainter(tiled.art).paint(pygame.Rect(0, 0, *tiled.size), 16, milliseconds)


@pytest.mark.parametrize(
    ("durations", "shown"),
    [
        ((100, 200), {0: 3, 99: 3, 100: 4, 299: 4, 300: 3, 3100: 4}),
        ((100, 0), {0: 3, 100: 4, 300: 4, 9000: 4}),
        ((0, 0), {0: 3, 500: 3}),
    ],
)
def test_tiles_and_tile_objects_show_each_frame_for_its_time(tmx, durations, shown):
    def placed(gid):
        return tmx.layer([[gid | 1 << 31]]), tmx.objects(tmx.object(gid=gid, x=20, y=40, width=32, height=32))

    frames = (tmx.tag("frame", tileid=n, duration=time) for n, time in enumerate(durations, 2))
    animated = tmx.read(tmx.tileset(tmx.tag("tile", tmx.tag("animation", *frames), id=0)), *placed(1))
    for time, gid in shown.items():
        assert np.array_equal(rgba(on_board(animated, time)), rgba(on_board(tmx.read(*placed(gid))))), time


# As Qt, which Tiled draws with, blends (60, 180, 255) onto (200, 100, 50).
@pytest.mark.parametrize(
    ("mode", "colour"),
    {
        "add": (255, 255, 255),
        "multiply": (47, 71, 50),
        "screen": (213, 209, 255),
        "overlay": (171, 141, 100),
        "darken": (60, 100, 50),
        "lighten": (200, 180, 255),
        "color-dodge": (255, 255, 255),
        "color-burn": (21, 35, 50),
        "hard-light": (94, 164, 255),
        "soft-light": (177, 125, 113),
        "difference": (140, 80, 205),
        "exclusion": (166, 139, 205),
    }.items(),
)
@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_layer_blends_with_what_is_under_it(tmx, mode, colour, opacity):
    under, over = (200, 100, 50, 255), (60, 180, 255, 255)
    tileset = tmx.tileset(image=save(tmx, "two.png", np.repeat([[under] * 16 + [over] * 16], 16, axis=0)))
    look = {"mode": mode, "opacity": opacity}
    loose = tmx.objects(tmx.object(gid=2, x=16, y=16), **look)
    tiled = tmx.read(tileset, tmx.layer("110"), tmx.layer("202", **look), loose)
    expected = np.array((*colour, 255)) * opacity + np.array(under) * (1 - opacity)
    for picture in map(rgba, (paint_bare(tiled.art), on_board(tiled))):
        assert np.abs(picture[8, [8, 24]] - expected).max() <= 2
        assert np.abs(picture[8, 40] - np.array((*over[:3], 255 * opacity))).max() <= 2


def test_the_background_colour_is_on_the_board_but_not_in_the_bare_picture(tmx):
    tiled = tmx.read(tmx.layer("1"), backgroundcolor="#336699")
    assert on_board(tiled).get_at((40, 40)) == (0x33, 0x66, 0x99, 255)
    assert paint_bare(tiled.art).get_at((40, 40)) == CLEAR


def test_an_image_stored_inside_the_map_draws_like_its_file(tmx):
    def drawn(image):
        sheet = tmx.tag("tileset", image, firstgid=1, tilewidth=16, tileheight=16)
        single = tmx.tag("tileset", tmx.tag("tile", image, id=0), firstgid=5)
        layers = (tmx.tag("imagelayer", image, offsetx=9), tmx.layer("0000 0000 4000 0050"))
        return rgba(paint_bare(tmx.read(sheet, single, *layers).art))

    def stored(text):
        return tmx.tag("image", tmx.tag("data", text, encoding="base64"), format="png")

    text = base64.encodebytes((tmx.folder / "tiles.png").read_bytes()).decode()
    expected = drawn(tmx.tag("image", source="tiles.png"))
    for image in (stored(text), tmx.tag("image", source=f"data:image/png;base64,{text}")):
        assert np.array_equal(drawn(image), expected)
    for damaged in ("é", "AAAA", text[:60]):
        with pytest.raises(BadFileError, match=r"map\.tmx: .*damaged"):
            drawn(stored(damaged))

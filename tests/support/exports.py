"""Pictures and Universal VTT files, made as map editors make them."""

import base64
import io
import json
import random

from PIL import Image, ImageDraw

RED, GREY = (200, 30, 30), (120, 120, 120)


def picture(size=(200, 120), kind="PNG", red=(40, 20, 59, 39), **options):
    image, data = Image.new("RGB", size, GREY), io.BytesIO()
    ImageDraw.Draw(image).rectangle(red, RED)
    image.save(data, kind, **options)
    return data.getvalue()


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def portal(a, b, closed):
    return {"bounds": spots(a, b), "rotation": 0, "closed": closed, "freestanding": False}


def cellar(**changes):
    """Ten squares by six, cut from a larger map at (2, 1). A wall parts it, with three ways through."""
    origin, size = spots((2, 1), (10, 6))
    return {
        "format": 0.3,
        "resolution": {"map_origin": origin, "map_size": size, "pixels_per_grid": 20},
        "line_of_sight": [spots((7, 1), (7, 2)), spots((7, 3), (7, 5.12)), spots((7, 5.88), (7, 6))],
        "objects_line_of_sight": [spots((10, 2), (11.25, 2.75)), spots((30, 30), (31, 31))],
        "portals": [
            portal((7, 2), (7, 3), True),
            portal((7, 5.12), (7, 5.88), False),
            portal((7, 6), (7, 7), False),
        ],
        "environment": {"baked_lighting": False, "ambient_light": "ff303040"},
        "lights": [{"position": {"x": 5.5, "y": 2.5}, "range": 3, "intensity": 1, "color": "ffffcc88"}],
        "image": base64.b64encode(picture()).decode(),
    } | changes


def export(path, **changes):
    path.write_text(json.dumps(cellar(**changes), indent="\t"))
    return path


def ruled(size, square, offset, ink="black"):
    """Blotchy ground under faint lines."""
    ground = Image.frombytes("L", (40, 30), random.Random(1).randbytes(1200)).resize(size).convert("RGB")
    lined = ground.copy()
    pen = ImageDraw.Draw(lined)
    for n in range(int(max(size) / square) + 1 if ink else 0):
        x, y = (round(at + n * square) for at in offset)
        pen.line((x, 0, x, size[1]), ink)
        pen.line((0, y, size[0], y), ink)
    return Image.blend(ground, lined, 0.3)

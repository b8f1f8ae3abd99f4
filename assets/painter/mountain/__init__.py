"""The mountain pass tilesets."""

from functools import partial

from .. import joinery, marks, tiling
from ..dungeon import relics
from ..sheet import Sheet
from ..village import buildings
from . import post, slopes


def sheets() -> list[Sheet]:
    return [_ground(), _props(), _edges()]


def _ground() -> Sheet:
    sheet = Sheet("pass-ground")
    tiling.ground(sheet, "snow", slopes.snow, 10)
    tiling.patches(sheet, "road", slopes.road)
    tiling.patches(sheet, "chasm", slopes.chasm, "pit")
    tiling.patches(sheet, "under bridge", slopes.chasm, variants=1)
    tiling.patches(sheet, "cliff", slopes.cliff, "climb", rim=True)
    tiling.patches(sheet, "scree", slopes.scree, "difficult", 1)
    sheet.decal("hollow", partial(marks.stain, colour="#6f8cb8", strength=0.3), 5, 4)
    sheet.decal("glare", partial(marks.stain, colour="#fff8e8", strength=0.45), 5, 4)
    sheet.decal("mist", partial(marks.stain, colour="#6f9fc8", strength=0.3, ragged=0.25), 2, 3)
    sheet.decal("ripples", slopes.ripples, 4, 3)
    sheet.decal("ruts", slopes.ruts, 6, 2)
    sheet.both_ways("footprints", slopes.footprints, 3)
    sheet.decal("dead grass", slopes.dead_grass, count=4)
    sheet.decal("pebbles", partial(marks.pebbles, colour="#7b7f88"), count=3)
    sheet.decal("bones", relics.bones, count=2)
    return sheet


def _props() -> Sheet:
    sheet = Sheet("pass-props")
    sheet.decal("bridge", post.bridge, 6, 5)
    sheet.decal("rope bridge", post.rope_bridge, 6, 4)
    sheet.decal("glow", relics.glow, 3, 3)
    sheet.prop("old fir", slopes.fir, "brush", 3, 3)
    sheet.prop("fir", slopes.fir, "brush", 2, 2, "---")
    sheet.prop("sapling", slopes.fir, "brush", ways="--")
    sheet.prop("crag", slopes.crag, "wall", 2, 2, "--")
    sheet.prop("long crag", slopes.crag, "wall", 3, 2)
    sheet.prop("boulder", slopes.boulder, "low_wall", ways="---")
    sheet.prop("lookout", post.lookout, "climb", 2, 2)
    sheet.prop("tent", post.tent, "low_wall", 2, 1)
    sheet.prop("fire", relics.brazier, "low_wall")
    sheet.prop("cart", partial(slopes.snowed_on, paint=joinery.cart), "low_wall", 3, 2)
    sheet.prop("logs", partial(slopes.snowed_on, paint=buildings.logs), "low_wall", 2, 1)
    sheet.prop("crate", partial(slopes.snowed_on, paint=joinery.crate), "low_wall")
    sheet.prop("barrels", partial(slopes.snowed_on, paint=joinery.barrels), "low_wall")
    return sheet


def _edges() -> Sheet:
    sheet = Sheet("pass-edges", on_corners=True)
    tiling.runs(sheet, "palisade", post.palisade)
    sheet.both_ways("loophole", post.loophole, 2)
    return sheet

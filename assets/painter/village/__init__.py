"""The village tilesets."""

from functools import partial

from .. import foliage, joinery, marks, tiling
from ..sheet import Sheet
from . import buildings, land


def sheets() -> list[Sheet]:
    return [_ground(), _props(), _edges()]


def _ground() -> Sheet:
    sheet = Sheet("village-ground")
    tiling.ground(sheet, "grass", land.grass, 12)
    tiling.patches(sheet, "road", land.road)
    tiling.patches(sheet, "stream", land.stream, "water")
    tiling.blocks(sheet, "ploughland", land.ploughland, "difficult", 2)
    for corners in (3, 6, 9, 12, 15):  # unmarked water, to go under a bridge or a ford
        tile, depth = tiling.patch(corners, 0)
        land.stream(tile, depth)
        sheet.add(f"crossing {corners}", tile)
    sheet.decal("floorboards", partial(joinery.floorboards, colour="#a68a64"), 4, 2)
    sheet.decal("barn floor", partial(joinery.floorboards, colour="#8f8068"), 3, 2)
    sheet.decal("lush", partial(marks.stain, colour="#2c5a36", strength=0.36), 5, 4)
    sheet.decal("parched", partial(marks.stain, colour="#c2bb62", strength=0.33), 5, 4)
    sheet.decal("mud", partial(marks.stain, colour="#5e4a31", strength=0.36), 3, 2)
    sheet.decal("ford", land.ford, 5, 5)
    sheet.decal("ruts", land.ruts, 6, 2)
    sheet.decal("puddle", partial(marks.puddle, colour="#728e92"))
    sheet.decal("straw", land.straw, 2, 2)
    sheet.decal("tufts", marks.tufts, count=5)
    sheet.decal("pebbles", partial(marks.pebbles, colour="#a39c88"), count=3)
    sheet.decal("lilies", foliage.lilies, count=2)
    for name, colour in (("daisies", "#ece8d6"), ("buttercups", "#e3c851"), ("clover", "#b99ac9")):
        sheet.decal(name, partial(foliage.flowers, colour=colour), count=2)
    return sheet


def _props() -> Sheet:
    sheet = Sheet("village-props")
    sheet.decal("bridge", buildings.bridge, 5, 5)
    sheet.decal("footbridge", buildings.footbridge, 5, 3)
    sheet.prop("oak", partial(foliage.tree, leaves=foliage.OAK), "brush", 3, 3, "--")
    sheet.prop("young oak", partial(foliage.tree, leaves=foliage.OAK), "brush", 2, 2)
    sheet.prop("beech", partial(foliage.tree, leaves=foliage.BEECH), "brush", 2, 2)
    sheet.prop("hedge", foliage.hedge, "brush", 3, 1, "-|")
    sheet.prop("bush", foliage.bush, "brush", ways="--")
    sheet.prop("briar", partial(foliage.bush, blossom="#e9d3d0"), "brush")
    sheet.prop("cart", joinery.cart, "low_wall", 3, 2)
    sheet.prop("well", buildings.well, "low_wall", 2, 2)
    sheet.prop("haystack", buildings.haystack, "low_wall", 2, 2)
    sheet.prop("bale", buildings.bale, "low_wall", ways="-|")
    sheet.prop("logs", buildings.logs, "low_wall", 2, 1, "-|")
    sheet.prop("trough", buildings.trough, "low_wall", 2, 1)
    sheet.prop("table", joinery.table, "low_wall", 2, 1, "-|")
    sheet.prop("red bed", partial(joinery.bed, blanket="#96503f"), "low_wall", 2, 1, "|")
    sheet.prop("green bed", partial(joinery.bed, blanket="#56776c"), "low_wall", 2, 1)
    sheet.prop("hearth", buildings.hearth, "low_wall")
    sheet.prop("boulder", buildings.boulder, "low_wall", ways="--")
    sheet.prop("barrels", joinery.barrels, "low_wall", ways="-|")
    sheet.prop("crate", joinery.crate, "low_wall")
    sheet.prop("chest", joinery.chest, "low_wall")
    sheet.decal("rug", partial(joinery.rug, colour="#84493c"), 3, 2)
    sheet.decal("long rug", partial(joinery.rug, colour="#4f6a62"), 4, 2)
    return sheet


def _edges() -> Sheet:
    sheet = Sheet("village-edges", on_corners=True)
    tiling.runs(sheet, "cottage", buildings.cottage_wall)
    tiling.runs(sheet, "dry stone", buildings.dry_stone)
    tiling.runs(sheet, "fence", buildings.fence)
    sheet.both_ways("window", buildings.window, 2)
    sheet.both_ways("threshold", buildings.threshold, 3)
    return sheet

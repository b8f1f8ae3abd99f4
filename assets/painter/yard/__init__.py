"""The freight yard tilesets."""

import math
from functools import partial

from .. import foliage, joinery, marks, tiling
from ..sheet import Sheet
from . import freight, office, paving


def sheets() -> list[Sheet]:
    return [_ground(), _props(), _edges()]


def _ground() -> Sheet:
    sheet = Sheet("yard-ground")
    tiling.ground(sheet, "asphalt", paving.asphalt, 8)
    tiling.blocks(sheet, "concrete", paving.concrete, variants=3)
    tiling.patches(sheet, "gravel", paving.gravel, "difficult", 1)
    tiling.patches(sheet, "verge", paving.verge, variants=1)
    sheet.decal("lino", paving.lino, 2, 2)
    sheet.decal("track", paving.track, 3, 2)
    sheet.decal("grime", partial(marks.stain, colour="#2b2b31", strength=0.26), 5, 4)
    sheet.decal("dust", partial(marks.stain, colour="#b8a887", strength=0.28), 5, 3)
    sheet.decal("rust", partial(marks.stain, colour="#7d4c2b", strength=0.3), 2, 2)
    sheet.decal("hatching", paving.hatching, 3, 2)
    sheet.decal("skid", paving.skid, 5, 2)
    sheet.decal("repair", paving.repair, 3, 2)
    sheet.decal("puddle", partial(marks.puddle, colour="#64747e"), 3, 2)
    sheet.decal("crack", marks.crack, 2, 1, 3)
    sheet.decal("arrow east", partial(paving.arrow, angle=0), 2)
    sheet.decal("arrow west", partial(paving.arrow, angle=math.pi), 2)
    sheet.both_ways("yellow line", partial(paving.line, colour=paving.YELLOW, y=0.2))
    sheet.both_ways("far yellow line", partial(paving.line, colour=paving.YELLOW, y=0.8))
    sheet.both_ways("bay line", partial(paving.line, colour=paving.WHITE, y=0.05))
    sheet.both_ways("dash", partial(paving.line, colour=paving.WHITE, start=0, end=1, y=0.95))
    sheet.decal("drain", paving.drain)
    sheet.decal("manhole", paving.manhole)
    sheet.decal("oil", paving.oil, count=3)
    sheet.decal("litter", paving.litter, count=2)
    sheet.decal("tufts", marks.tufts, count=3)
    sheet.decal("grit", partial(marks.pebbles, colour="#8f8a7e"), count=2)
    return sheet


def _props() -> Sheet:
    sheet = Sheet("yard-props")
    for name, colour, length, way in (
        ("rust", "#9c5540", 5, "-"),
        ("blue", "#466a8a", 5, "-"),
        ("green", "#4f7d62", 4, "|"),
        ("ochre", "#b68a45", 4, "-"),
        ("teal", "#458489", 3, "|"),
    ):
        sheet.prop(f"{name} container", partial(freight.container, colour=colour), "wall", length, 2, way)
    sheet.prop("lorry", freight.lorry, "low_wall", 6, 2)
    sheet.prop("maroon car", partial(freight.car, colour="#8c3f42"), "low_wall", 3, 2, "|")
    sheet.prop("silver car", partial(freight.car, colour="#9fb0b8"), "low_wall", 3, 2, "|")
    sheet.prop("forklift", freight.forklift, "low_wall", 2, 1)
    sheet.prop("barrier", freight.barrier, "low_wall", 2, 1, "-|")
    sheet.prop("sandbags", freight.sandbags, "low_wall", 2, 1, "-|")
    sheet.prop("desk", office.desk, "low_wall", 2, 1)
    sheet.prop("cabinets", office.cabinets, "low_wall")
    sheet.prop("crate", joinery.crate, "low_wall", ways="-|")
    sheet.prop("pallets", freight.pallets, "low_wall")
    sheet.prop("cartons", partial(freight.pallets, loaded=True), "low_wall")
    sheet.prop("blue drums", partial(freight.drums, colour="#3f6f9e"), "low_wall")
    sheet.prop("red drums", partial(freight.drums, colour="#b04e36"), "low_wall")
    sheet.prop("reel", freight.reel, "low_wall")
    sheet.prop("tyres", freight.tyres, "difficult", ways="--")
    sheet.prop("weeds", foliage.weeds, "brush", ways="---")
    sheet.prop("thicket", foliage.thicket, "brush", 2, 2, "--")
    return sheet


def _edges() -> Sheet:
    sheet = Sheet("yard-edges", on_corners=True)
    tiling.runs(sheet, "office", office.wall, 1)
    tiling.runs(sheet, "railing", office.railing, 1)
    sheet.both_ways("window", office.window, 2)
    sheet.both_ways("threshold", office.threshold, 3)
    return sheet

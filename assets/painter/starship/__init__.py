"""The starship tilesets."""

from functools import partial

from .. import marks, tiling
from ..sheet import Sheet
from ..yard import freight, paving
from . import deck, fittings


def sheets() -> list[Sheet]:
    return [_ground(), _props(), _edges()]


def _ground() -> Sheet:
    sheet = Sheet("starship-ground")
    tiling.ground(sheet, "stars", deck.stars, 14, "pit")
    for name, colour in (("corridor", "#7f8b98"), ("command", "#6b6677"), ("cabin", "#948d86")):
        tiling.ground(sheet, name, partial(deck.panel, colour=colour), 6)
    tiling.ground(sheet, "sickbay", partial(deck.panel, colour="#a4bbb9"), 4)
    tiling.ground(sheet, "hold", partial(deck.tread, colour="#74716a"), 5)
    tiling.ground(sheet, "bay", partial(deck.tread, colour="#626b75"), 5)
    tiling.ground(sheet, "grating", deck.grating, 3)
    tiling.blocks(sheet, "armour", deck.armour, "wall", 4)
    sheet.decal("violet nebula", partial(deck.nebula, colour="#7a45b0"), 6, 4)
    sheet.decal("teal nebula", partial(deck.nebula, colour="#2a86a8"), 6, 4)
    sheet.decal("grime", partial(marks.stain, colour="#1c202a", strength=0.3), 3, 3)
    sheet.decal("reactor light", partial(deck.light, colour="#4fe8e0", strength=0.5), 8, 6)
    sheet.decal("lamp light", partial(deck.light, colour="#e6f2ff", strength=0.26), 3, 3)
    sheet.decal("amber light", partial(deck.light, colour="#ffb050", strength=0.28), 3, 3)
    sheet.decal("pad", deck.pad, 4, 4)
    sheet.decal("emblem", deck.emblem, 2, 2)
    sheet.decal("chevrons", deck.chevrons, 1, 2)
    sheet.decal("hatching", paving.hatching, 3, 2)
    sheet.decal("oil", paving.oil, count=2)
    sheet.decal("vent", deck.vent)
    sheet.both_ways("guide light", deck.guide_light)
    sheet.decal("collar", deck.collar, 1, 4)
    return sheet


def _props() -> Sheet:
    sheet = Sheet("starship-props")
    sheet.prop("reactor", fittings.reactor, "wall", 2, 2)
    sheet.prop("shuttle", fittings.shuttle, "wall", 4, 3)
    for name, colour in (("orange", "#b8703a"), ("blue", "#4a7396")):
        sheet.prop(f"{name} pod", partial(fittings.pod, colour=colour), "wall", 2, 2)
        sheet.prop(f"{name} case", partial(fittings.case, colour=colour), "low_wall", ways="-|")
    sheet.prop("console", partial(fittings.console, glow="#5fd8f0"), "low_wall", 2, 1, "-|")
    sheet.prop("amber console", partial(fittings.console, glow="#ffb347"), "low_wall", 2, 1, "-|")
    sheet.prop("chart table", fittings.chart_table, "low_wall", 2, 2)
    sheet.prop("bunk", partial(fittings.bunk, blanket="#4f6394"), "low_wall", 2, 1)
    sheet.prop("cot", partial(fittings.bunk, blanket="#5fb0a6"), "low_wall", 2, 1)
    sheet.prop("coolant", fittings.coolant, "low_wall")
    sheet.prop("planter", fittings.planter, "brush", 2, 1)
    sheet.prop("fuel", partial(freight.drums, colour="#c2a23c"), "low_wall")
    sheet.prop("cables", fittings.cables, "difficult", ways="--")
    return sheet


def _edges() -> Sheet:
    sheet = Sheet("starship-edges", on_corners=True)
    tiling.runs(sheet, "bulkhead", deck.bulkhead)
    sheet.both_ways("viewport", deck.viewport, 3)
    sheet.both_ways("sill", deck.sill, 3)
    return sheet

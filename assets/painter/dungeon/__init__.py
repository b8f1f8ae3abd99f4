"""The dungeon tilesets."""

from functools import partial

from .. import joinery, marks, tiling
from ..sheet import Sheet
from . import masonry, relics


def sheets() -> list[Sheet]:
    return [_ground(), _props()]


def _ground() -> Sheet:
    sheet = Sheet("dungeon-ground")
    sheet.decal("flagstones", partial(masonry.flagstones, colour="#928a7a"), 7, 5)
    sheet.decal("crypt floor", partial(masonry.flagstones, colour="#838a87", per_cell=5), 4, 3)
    sheet.decal("lair floor", partial(masonry.flagstones, colour="#91806e", per_cell=4), 5, 4)
    tiling.blocks(sheet, "masonry", masonry.wall, "wall", 4)
    tiling.blocks(sheet, "wall shadow", masonry.wall_shadow)
    tiling.patches(sheet, "chasm", masonry.chasm, "pit", 1)
    sheet.decal("grime", partial(marks.stain, colour="#38332f", strength=0.34), 4, 3)
    sheet.decal("dust", partial(marks.stain, colour="#c9bb9a", strength=0.26), 4, 3)
    sheet.decal("old blood", partial(marks.stain, colour="#54231e", strength=0.5, ragged=0.3))
    sheet.decal("moss", relics.moss, 2, 2, 2)
    sheet.decal("puddle", partial(marks.puddle, colour="#4d5f62"), 2, 1)
    sheet.decal("crack", marks.crack, count=4)
    sheet.decal("grit", partial(marks.pebbles, colour="#9a9384"), count=4)
    return sheet


def _props() -> Sheet:
    sheet = Sheet("dungeon-props")
    sheet.decal("glow", relics.glow, 5, 5)
    sheet.decal("mist", masonry.mist, 4, 3)
    sheet.decal("inlay", masonry.inlay, 5, 4)
    sheet.decal("carpet", partial(joinery.rug, colour="#6e3638"), 4, 2)
    sheet.prop("pool", masonry.pool, "water", 4, 2)
    sheet.prop("hoard", relics.hoard, "difficult", 3, 2, "|")
    sheet.prop("pillar", masonry.pillar, "wall", ways="--")
    sheet.prop("fallen pillar", masonry.fallen_pillar, "low_wall", 2, 1, "-|")
    sheet.prop("sarcophagus", relics.sarcophagus, "low_wall", 2, 1, "-|")
    sheet.prop("open tomb", relics.open_tomb, "low_wall", 2, 1, "-|")
    sheet.prop("altar", relics.altar, "low_wall", 2, 1, "|")
    sheet.prop("rubble", masonry.rubble, "difficult", ways="----")
    sheet.prop("brazier", relics.brazier, "low_wall")
    sheet.prop("urns", relics.urns, "low_wall", ways="-|")
    sheet.prop("barrels", joinery.barrels, "low_wall")
    sheet.prop("crate", partial(joinery.crate, colour="#94744c"), "low_wall")
    sheet.prop("chest", joinery.chest, "low_wall")
    sheet.decal("steps", masonry.steps, 2, 2)
    sheet.decal("skeleton", relics.skeleton, 2, 1, 2)
    sheet.decal("bones", relics.bones, count=5)
    sheet.decal("coins", relics.coins, count=2)
    sheet.decal("cobweb", relics.cobweb)
    sheet.both_ways("slit", masonry.slit)
    sheet.both_ways("threshold", masonry.threshold, 2)
    return sheet

"""The marsh tilesets."""

from functools import partial

from .. import foliage, marks, tiling
from ..dungeon import masonry, relics
from ..sheet import Sheet
from . import shrine, wetland


def sheets() -> list[Sheet]:
    return [_ground(), _props(), _edges()]


def _ground() -> Sheet:
    sheet = Sheet("marsh-ground")
    tiling.ground(sheet, "sedge", wetland.sedge, 10)
    tiling.patches(sheet, "mere", wetland.mere, "water")
    tiling.patches(sheet, "under boards", wetland.mere, variants=1)
    tiling.patches(sheet, "bog", wetland.bog, "difficult", 1)
    tiling.patches(sheet, "trail", wetland.trail, variants=1)
    sheet.decal("paving", shrine.paving, 4, 4)
    sheet.decal("gloom", partial(marks.stain, colour="#12302c", strength=0.42), 5, 4)
    sheet.decal("sunlight", partial(marks.stain, colour="#d0cb6c", strength=0.3), 5, 4)
    sheet.decal("mist", partial(marks.stain, colour="#cfe6dc", strength=0.22, ragged=0.25), 5, 3)
    sheet.decal("moss", relics.moss, 2, 2, 2)
    sheet.decal("duckweed", wetland.duckweed, 2, 2, 2)
    sheet.decal("lilies", foliage.lilies, count=4)
    sheet.decal("tufts", marks.tufts, count=4)
    sheet.decal("fern", wetland.fern, count=3)
    sheet.decal("toadstools", wetland.toadstools, count=2)
    sheet.decal("irises", partial(foliage.flowers, colour="#b7a3e6"), count=2)
    sheet.decal("crack", marks.crack, count=3)
    sheet.decal("bones", relics.bones, count=2)
    return sheet


def _props() -> Sheet:
    sheet = Sheet("marsh-props")
    sheet.decal("boardwalk", wetland.boardwalk, 5, 3, 2)
    sheet.decal("moon", shrine.moon, 4, 4)
    sheet.prop("willow", wetland.willow, "brush", 3, 3, "--")
    sheet.prop("alder", partial(foliage.tree, leaves=wetland.ALDER), "brush", 3, 3)
    sheet.prop("young alder", partial(foliage.tree, leaves=wetland.ALDER), "brush", 2, 2)
    sheet.prop("maple", partial(foliage.tree, leaves=wetland.MAPLE), "brush", 2, 2)
    sheet.prop("reed bed", wetland.reeds, "brush", 2, 1, "--||")
    sheet.prop("reeds", wetland.reeds, "brush", ways="---")
    sheet.prop("bush", partial(foliage.bush, leaves=wetland.ALDER), "brush", ways="--")
    sheet.prop("log", wetland.log, "low_wall", 2, 1, "-|")
    sheet.prop("stump", wetland.stump, "low_wall")
    sheet.prop("column", shrine.column, "wall", ways="--")
    sheet.prop("menhir", shrine.menhir, "wall", ways="--")
    sheet.prop("fallen column", partial(shrine.overgrown, paint=masonry.fallen_pillar), "low_wall", 2, 1)
    sheet.prop("altar", shrine.altar, "low_wall", 2, 1)
    sheet.prop("rubble", partial(shrine.overgrown, paint=masonry.rubble), "difficult", ways="---")
    sheet.prop("urns", partial(shrine.overgrown, paint=relics.urns), "low_wall")
    return sheet


def _edges() -> Sheet:
    sheet = Sheet("marsh-edges", on_corners=True)
    tiling.runs(sheet, "footing", shrine.footing)
    tiling.runs(sheet, "ruin", shrine.wall)
    return sheet

import json
import shutil

import pytest

from game.content.maps.tiled import read_map
from game.content.maps.tiled.terrain.map_marks import kind_named
from game.core.terrain import KINDS, Piece
from tests.support.tiled_project import FILE, project_text


def project(folder, *types, **keys):
    (folder / "mine.tiled-project").write_text(json.dumps({"propertyTypes": types, **keys}))


def custom_class(name, **members):
    return {"name": name, "type": "class", "members": [{"name": k, "value": v} for k, v in members.items()]}


def box(tmx, *children, **attributes):
    return tmx.objects(tmx.object(*children, width=16, height=16, **attributes))


def test_the_shipped_project_is_in_step_with_the_terrain_kinds():
    assert FILE.read_text(encoding="utf-8") == project_text(), "run python -m tests.support.tiled_project"
    for_objects = [
        t["name"] for t in json.loads(project_text())["propertyTypes"] if "object" in t.get("useAs", ())
    ]
    assert list(map(kind_named, for_objects)) == [*KINDS, "none", "figure", "zone"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_values_that_tiled_shows_are_the_ones_that_count(tmx, kind):
    (members,) = (t["members"] for t in json.loads(project_text())["propertyTypes"] if t["name"] == kind)
    tiled = tmx.read(box(tmx, type=kind, props={each["name"]: each["value"] for each in members}))
    assert (tiled.terrain[0].traits, tiled.warnings) == (Piece(kind).traits, ())


def test_the_shipped_defaults_do_not_overrule_a_layer(tmx):
    shutil.copy(FILE, tmx.folder)
    walls = tmx.objects(tmx.object(type="wall", width=16), name="Walls", props={"armor": 3})
    assert tmx.read(walls).terrain[0].armor == 3


def test_a_class_gives_its_defaults_and_a_map_overrules_them(tmx):
    project(
        tmx.folder,
        custom_class("Palisade", kind="wall", Armour=4, hides=0.5),
        custom_class("Cave", light="dark"),
    )
    tiled = tmx.read(box(tmx, type="Palisade", props={"hides": 0.75}), class_="Cave")
    assert [(p.kind, p.armor, p.hides) for p in tiled.terrain] == [("wall", 4, 0.75)]
    assert tiled.light == "dark"


def test_a_tile_takes_its_class_defaults_and_outranks_those_of_an_object(tmx):
    shutil.copy(FILE, tmx.folder)  # beside the user's own
    project(tmx.folder, custom_class("wall", armor=4, hardness=7))
    tileset = tmx.tileset(tmx.tag("tile", id=0, type="wall", props={"armor": 2}))
    tiled = tmx.read(tileset, tmx.layer("1"), box(tmx, gid=1, type="wall", x=32, y=32))
    assert [(p.armor, p.hardness) for p in tiled.terrain] == [(2, 7), (2, 7)]


@pytest.mark.parametrize(("folders", "kinds"), [(["."], ["water"]), (["maps"], ["water"]), (["other"], [])])
def test_a_project_above_counts_only_if_it_lists_the_maps_folder(tmx, folders, kinds):
    project(tmx.folder, custom_class("Pond", kind="water"), folders=folders)
    (tmx.folder / "maps").mkdir()
    moved = tmx.write(tmx.tileset(image="../tiles.png"), box(tmx, type="Pond")).rename(
        tmx.folder / "maps/a.tmx"
    )
    assert [piece.kind for piece in read_map(moved).terrain] == kinds


def test_enums_saved_as_numbers_are_read_by_name(tmx):
    enum = {"type": "enum", "storageType": "int"}
    flags = enum | {"name": "Harm", "values": ["fire", "cold", "acid"], "valuesAsFlags": True}
    project(tmx.folder, enum | {"name": "Sort", "values": ["water", "door"]}, flags)
    kind = tmx.tag("property", name="kind", type="int", propertytype="Sort", value=1)
    immune = tmx.tag("property", name="immune", type="int", propertytype="Harm", value=5)
    (piece,) = tmx.read(box(tmx, tmx.tag("properties", kind, immune))).terrain
    assert (piece.kind, piece.immune) == ("door", ("fire", "acid"))


def test_a_list_is_read_from_xml_and_from_json(tmx):
    items = (tmx.tag("item", value=word) for word in ("fire", "cold"))
    listed = tmx.tag("properties", tmx.tag("property", *items, name="immune", type="list"))
    immune = {"name": "immune", "type": "list", "value": [{"value": "fire"}, {"value": "cold"}]}
    layer = {"type": "objectgroup", "objects": [{"type": "door", "width": 16, "properties": [immune]}]}
    sizes = dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 16)
    (file := tmx.folder / "map.tmj").write_text(json.dumps(sizes | {"layers": [layer]}))
    for tiled in (tmx.read(box(tmx, listed, type="door")), read_map(file)):
        assert tiled.terrain[0].immune == ("fire", "cold")


@pytest.mark.parametrize("text", ["{", "[]", '{"propertyTypes": [{"name": 3}]}', '{"folders": ' + "[" * 9999])
def test_a_broken_project_is_a_warning(tmx, text):
    (tmx.folder / "mine.tiled-project").write_text(text)
    tiled = tmx.read(box(tmx, type="wall"))
    assert len(tiled.terrain) == 1
    assert '"mine.tiled-project" cannot be read' in tiled.warnings[0]

"""A scenario says which of its map's tiles and layers are terrain."""

import pytest

from game.content.editing import mark_edits
from game.content.editing.drafts import open_draft
from game.content.maps.tiled.terrain.scenario_marks import TileKey
from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario
from tests.support.own_maps import TILESET, walls, write_map

TILE = '{ kind = "wall", tileset = "Stone", tiles = [1] }'
LAYER = '{ kind = "wall", layer = "Blocks" }'


@pytest.fixture
def marked(tmp_path):
    write_map(tmp_path)

    def read(*marks):
        (file := tmp_path / "scene.toml").write_text(f'map = "maps/keep.tmx"\nmark = [{", ".join(marks)}]')
        return read_scenario(file)

    return read


@pytest.mark.parametrize(
    ("marks", "cells"),
    [
        ([TILE], {(0, 0), (1, 0)}),
        ([LAYER], {(0, 0), (1, 0), (5, 1)}),
        (['{ Kind = " Wall", LAYER = "above " }'], {(0, 0), (1, 0), (5, 1)}),
        ([LAYER, TILE.replace("wall", "none")], {(5, 1)}),
        ([LAYER, TILE.replace("wall", "water")], {(5, 1)}),
    ],
)
def test_a_tile_a_layer_or_a_group_is_marked_and_a_tile_outranks_its_layer(marked, marks, cells):
    scenario = marked(*marks)
    assert (walls(scenario.board), scenario.warnings) == (cells, ())


def test_a_mark_follows_its_tile_when_the_map_is_repainted_and_renumbered(marked, tmp_path):
    write_map(tmp_path, ["000300000002"], first=5)
    assert walls(marked(TILE).board) == {(11, 0)}


def test_none_overrules_the_maps_own_class_and_is_not_kept_where_it_does_nothing(tmp_path):
    path = write_map(tmp_path)
    (tmp_path / "art/stone.tsx").write_text(
        TILESET.replace("</tileset>", '<tile id="2" type="wall"/></tileset>')
    )
    draft = mark_edits.mark(open_draft(path), [TileKey("Stone", 2)], "none")
    draft = mark_edits.mark(draft, [TileKey("Stone", 1)], "none")
    assert not walls(draft.scenario.board)
    assert draft.written["mark"] == [{"kind": "none", "tileset": "Stone", "tiles": [2]}]


def test_a_renamed_layer_is_warned_of(marked):
    (warning,) = marked(LAYER.replace("Blocks", "Block")).warnings
    assert warning.endswith('the map uses no layer "Block"; did you mean "Blocks"?')


@pytest.mark.parametrize(
    ("mark", "said"),
    [
        (LAYER.replace("wall", "wal"), 'mark 1, kind: unknown value "wal"; did you mean "wall"?'),
        ('{ kind = "wall" }', 'mark 1: give either "layer", or "tileset" and "tiles"'),
        (TILE.replace("[1]", "[-1]"), "mark 1, tiles: expected a whole number from 0 to 4294967295, not -1"),
    ],
)
def test_a_bad_mark_is_refused_by_its_place(marked, mark, said):
    with pytest.raises(BadFileError) as caught:
        marked(mark)
    assert str(caught.value).endswith(said)

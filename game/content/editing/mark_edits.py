"""Edits to a draft's marks. Each returns a new draft, or raises EditError."""

from collections import defaultdict
from collections.abc import Sequence

from game.content.editing.drafts import Draft, Written
from game.content.maps.tiled.terrain.map_marks import NOTHING
from game.content.maps.tiled.terrain.scenario_marks import Marking, Subject, compared


def mark(draft: Draft, subjects: Sequence[Subject], kind: str) -> Draft:
    """Marks tiles or layers as terrain. The kind "none" is kept only where it removes some."""
    marked = draft.changed(mark=_tables([*_others(draft, subjects), *(Marking(s, kind) for s in subjects)]))
    if kind != NOTHING:
        return marked
    bare = unmark(draft, subjects)
    return bare if bare.scenario.setup.terrain == marked.scenario.setup.terrain else marked


def unmark(draft: Draft, subjects: Sequence[Subject]) -> Draft:
    return draft.changed(mark=_tables(_others(draft, subjects)))


def _others(draft: Draft, subjects: Sequence[Subject]) -> list[Marking]:
    tiled, gone = draft.scenario.map, set(map(compared, subjects))
    return [each for each in (tiled.markings if tiled else ()) if compared(each.subject) not in gone]


def _tables(markings: Sequence[Marking]) -> list[Written]:
    layers: list[Written] = []
    tiles: dict[tuple[str, str], set[int]] = defaultdict(set)
    for subject, kind in dict(markings).items():
        if isinstance(subject, str):
            layers.append({"kind": kind, "layer": subject})
        else:
            tiles[kind, subject.tileset].add(subject.number)
    return layers + [
        {"kind": kind, "tileset": tileset, "tiles": sorted(numbers)}
        for (kind, tileset), numbers in tiles.items()
    ]

"""The battle map, layer upon layer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import pygame

from game.core.grid.geometry import Cell
from game.core.sight.seen_terrain import board_to_paint
from game.engine.actions import Offer
from game.engine.previews import Preview
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.rules.tactics.systems.position import base_of, in_fight
from game.ui.board.camera import Camera
from game.ui.board.ground.doors import draw_doors
from game.ui.board.ground.mat import Mat
from game.ui.board.ground.prerenderer import MapPrerenderer
from game.ui.board.miniatures import Pose, draw_miniatures, figures_within
from game.ui.board.overlays import guides, plans
from game.ui.kit import art, palette
from game.ui.kit.vector_batch import VectorBatch

Layer = Callable[[pygame.Surface, Camera], object]


@dataclass
class Overlay:
    """All that is shown on the map besides the battle itself."""

    who: str | None = None  # whose options these are
    move: Offer | None = None
    weapon: Offer | None = None
    reach: Sequence[Cell] = ()
    preview: Preview | None = None
    chances: Mapping[str, float] = field(default_factory=dict)  # to hit each foe
    ringed: dict[str, str] = field(default_factory=dict)  # figures, with a colour
    door: int | None = None
    poses: Mapping[str, Pose] = field(default_factory=dict)
    beneath: Callable[[VectorBatch], list[guides.Label]] | None = None  # effects that go under the miniatures
    washes: list[Layer] = field(default_factory=list)  # straight on the mat
    fog: Layer | None = None
    zones: Layer | None = None  # over the fog
    marks: list[Layer] = field(default_factory=list)  # over everything


def draw_board(
    surface: pygame.Surface,
    camera: Camera,
    mat: Mat,
    table: Table,
    over: Overlay,
    text: int,
    prerenderer: MapPrerenderer | None = None,
) -> None:
    """`text` is the size of labels, in pixels."""
    before = surface.get_clip()
    surface.set_clip(camera.mat.clip(camera.view).clip(before))
    board = board_to_paint(table.board, table.setup.painted)
    if prerenderer:
        prerenderer.draw(surface, camera, mat, board)
    else:
        mat.draw(surface, camera, board)
    for wash in over.washes:
        wash(surface, camera)
    labels = _draw_guides(surface, camera, table, over, text)
    if over.fog:
        over.fog(surface, camera)
    if over.zones:
        over.zones(surface, camera)
    batch = VectorBatch()
    if over.who and over.preview:
        labels += plans.draw_plan(batch, camera, table, over.who, over.preview)
    for who, colour in over.ringed.items():
        if in_fight(table, who):
            plans.ring(
                batch,
                camera,
                base_of(table, who),
                colour,
                over.poses[who].centre if who in over.poses else None,
            )
    if over.beneath:
        labels += over.beneath(batch)
    batch.onto(surface)
    surface.set_clip(camera.view.clip(before))
    for marker in rules_of(table).markers(table):
        picture = art.icon(marker.icon, round(camera.ppi * 0.75))
        surface.blit(
            picture, picture.get_rect(center=camera.pixel((marker.cell[0] + 0.3, marker.cell[1] + 0.75)))
        )
    draw_miniatures(surface, camera, table, over.poses)
    if over.who and over.preview and over.preview.route:
        plans.draw_warnings(surface, camera, table, over.who, over.preview.route)
    tags = [
        plans.tag_over(camera, base_of(table, foe), chance, palette.GOOD)
        for foe, chance in over.chances.items()
    ]
    if over.who and over.preview:
        tags += plans.risk_tags(camera, table, over.who, over.preview)
    guides.draw_tags(surface, tags, round(text * (0.85 if camera.ppi < 3.2 * text else 1)))
    guides.draw_labels(surface, labels, text)
    for mark in over.marks:
        mark(surface, camera)
    surface.set_clip(before)


def _draw_guides(
    surface: pygame.Surface, camera: Camera, table: Table, over: Overlay, text: int
) -> list[guides.Label]:
    batch, labels, board = VectorBatch(), [], table.board
    if over.who:
        base = base_of(table, over.who)
        if over.move and over.move.cells:
            near = figures_within(table, camera.cells_in_view().inflate(4, 4))
            taken = [cell for who in near if in_fight(table, who) for cell in base_of(table, who).cells]
            guides.draw_pace(surface, batch, camera, over.move, base, taken)
        if over.reach:
            guides.draw_reach(batch, camera, over.reach, base)
        if over.weapon:
            batch.onto(surface)
            batch = VectorBatch()  # apart, since the rings follow the pointer and the rest stays
            there = base.at(over.preview.route.cells[-1]) if over.preview and over.preview.route else base
            labels = guides.draw_rings(batch, camera, over.weapon.rings, there, table, text)
    batch.onto(surface)
    draw_doors(surface, camera, board, over.door)
    return labels

"""Objectives on the map: zones, exits, and a badge on each leader and charge."""

from collections.abc import Mapping

import pygame

from game.content.maps.tiled import Zone
from game.model.missions import Objective
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.missions.objectives import holders
from game.rules.tactics.systems.position import base_of, fighters
from game.ui.board.camera import Camera
from game.ui.board.miniatures import Pose
from game.ui.board.overlays.sketches import rings_of
from game.ui.kit import art, palette
from game.ui.kit.fonts import outlined
from game.ui.kit.vector_batch import VectorBatch, faded

HOW = {
    "hold": "A round counts if it ends with one of the side's figures in the zone, and no foe.",
    "escort": "A charge is safe once it ends a move in the exit. If one falls, the side loses.",
    "escape": "A figure gets away by ending a move in the exit. If too few are left, the side loses.",
    "survive": "The side wins if it is still in the fight when {} ends.",
    "defeat": "Those marked with a crown must fall, flee or surrender.",
}


def icon_of(objective: Objective) -> str:
    return f"aim_{objective.kind}"


def _places(knowledge: Knowledge) -> list[tuple[Objective, str]]:
    """Each zone once, with its colour: that of the one side that is known to hold it, if any."""
    table, found = knowledge.table, []
    for objective in {each.cells: each for each in reversed(table.setup.objectives) if each.cells}.values():
        colour = palette.PAPER if objective.kind == "hold" else palette.GOOD
        if objective.kind == "hold" and len(sides := holders(table, objective)) == 1:
            colour = palette.livery(table.setup, sides.pop()).colour
        found.append((objective, colour))
    return found


def draw_places(knowledge: Knowledge, surface: pygame.Surface, camera: Camera) -> None:
    """Draws the objectives' zones. They go over the fog, since every side knows where they are."""
    for objective, colour in _places(knowledge):
        batch, width = VectorBatch(), max(2, camera.ppi / 11)
        rings = [[camera.pixel(point) for point in ring] for ring in rings_of(Zone("", objective.cells))]
        batch.shapes(rings, faded(colour, 0.24), faded(palette.NIGHT, 0.85), width + 2.5)
        batch.shapes(rings, None, art.mixed(colour, "#ffffff", 0.3), width, 2.5 * width)
        batch.onto(surface)


def draw_marks(
    knowledge: Knowledge, poses: Mapping[str, Pose], surface: pygame.Surface, camera: Camera
) -> None:
    table, size = knowledge.table, round(max(11 + camera.ppi * 0.24, min(40, camera.ppi * 0.5)))
    for objective, _ in _places(knowledge):
        _draw_name(surface, camera, objective, size)
    ours_first = sorted(table.setup.objectives, key=lambda each: each.side != knowledge.side)
    icons = {
        who: "aim_defeat" if objective.kind == "defeat" else "aim_escort"
        for objective in reversed(ours_first)
        for who in objective.figures
    }
    for who in fighters(table):
        # A double wears its original's badge, or the badge would tell them apart.
        if icon := icons.get(knowledge.doubles.get(who, who)):
            base = base_of(table, who)
            x, y = poses[who].centre if who in poses else base.centre
            picture, lift = art.icon(icon, size), base.footprint * 0.42
            surface.blit(picture, picture.get_rect(center=camera.pixel((x - lift, y - lift))))


def _draw_name(surface: pygame.Surface, camera: Camera, objective: Objective, size: int) -> None:
    """Draws a zone's name above it, or below if the zone touches the top of the mat."""
    xs, ys = zip(*objective.cells, strict=True)
    place = objective.place[:1].upper() + objective.place[1:40]
    label = outlined(place, round(size * 0.68), palette.PAPER)
    x, y = camera.pixel(((min(xs) + max(xs) + 1) / 2, min(ys) or max(ys) + 1))
    box = pygame.Rect(0, 0, size + label.width, size)
    box = (box.move_to(midbottom=(x, y - 2)) if min(ys) else box.move_to(midtop=(x, y + 2))).clamp(camera.mat)
    surface.blit(art.icon("aim_hold" if objective.kind == "hold" else "aim_escape", size), box)
    surface.blit(label, label.get_rect(midright=box.midright))

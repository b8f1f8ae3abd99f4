"""Draws the passing effects: missiles, scattering templates and words over figures."""

from functools import partial

import pygame

from game.core.areas.deviation import CLOCK, clock_angle
from game.core.areas.templates import Template
from game.core.grid.geometry import advance
from game.rules.tactics.systems.templates import TemplateDeviated
from game.ui.board.camera import Camera
from game.ui.board.effects import Floater, Missile, along, eased
from game.ui.board.overlays import objectives
from game.ui.board.overlays.fog import draw_fog
from game.ui.board.overlays.guides import Label
from game.ui.board.overlays.plans import draw_arrow, draw_template
from game.ui.board.view import Overlay
from game.ui.kit import palette
from game.ui.kit.fonts import outlined
from game.ui.kit.vector_batch import VectorBatch, faded
from game.ui.table.animator import Animator

_CLOCK_RADIUS = 1.25


def overlay_of(animator: Animator, camera: Camera) -> Overlay:
    """The figures in their poses, any template in flight, the fog and the objectives."""
    over = Overlay(poses=animator.poses(), beneath=partial(_draw_area, camera=camera, animator=animator))
    if animator.knowledge.in_sight is not None and animator.explored is not None:
        over.fog = partial(draw_fog, animator.knowledge.in_sight, animator.explored)
    if animator.shown.setup.objectives:
        over.zones = partial(objectives.draw_places, animator.knowledge)
        over.marks.append(partial(objectives.draw_marks, animator.knowledge, over.poses))
    return over


def _draw_area(batch: VectorBatch, camera: Camera, animator: Animator) -> list[Label]:
    """The template of the attack being resolved, and the clock that it scatters by."""
    template, scatter = animator.template, animator.scatter
    if template is None:
        return []
    # The clock is read for the first third of the time, then the template follows its hand.
    travelled = eased(animator.effects.progress("scatter") * 1.5 - 0.5)
    if scatter:
        aimed, landed = scatter.aimed, scatter.landed
        origin = along((aimed.origin, landed.origin), travelled)
        turn = pygame.Vector2(1, 0).rotate_rad(landed.angle - aimed.angle).angle_rad
        template = Template(aimed.shape, origin, aimed.angle + turn * travelled, aimed.radius)
    draw_template(
        batch,
        camera,
        animator.shown,
        template,
        0.28 + 0.65 * (1 - animator.effects.progress("burst")),
        palette.damage_colour(animator.look),
    )
    return _draw_clock(batch, camera, scatter, travelled) if scatter else []


def _draw_clock(
    batch: VectorBatch, camera: Camera, scatter: TemplateDeviated, travelled: float
) -> list[Label]:
    aimed, labels = scatter.aimed, []
    batch.circle(
        camera.pixel(aimed.tip), _CLOCK_RADIUS * camera.ppi, "#14110f99", faded(palette.TEXT, 0.8), 1.5
    )
    for hour in range(1, CLOCK + 1):
        at = camera.pixel(advance(aimed.tip, clock_angle(aimed, hour), _CLOCK_RADIUS * 0.74))
        if hour == scatter.hour or (hour % 3 == 0 and (hour - scatter.hour) % CLOCK not in (1, CLOCK - 1)):
            labels.append((str(hour), at, palette.GOLD if hour == scatter.hour else palette.TEXT))
        else:
            batch.circle(at, 1.5, palette.MUTED)
    end = (
        scatter.landed.origin
        if aimed.is_blast
        else advance(aimed.tip, clock_angle(aimed, scatter.hour), scatter.inches)
    )
    hand = along((aimed.tip, end), max(0.15, travelled))
    draw_arrow(batch, camera.pixel(aimed.tip), camera.pixel(hand), palette.GOLD, max(2.5, camera.ppi / 14))
    return labels


def draw_flights(surface: pygame.Surface, camera: Camera, animator: Animator, text: int) -> None:
    batch = VectorBatch()
    for missile, done in animator.effects.each(Missile):
        tail, head = (
            camera.pixel(along((missile.start, missile.end), at)) for at in (max(0, done - 0.22), done)
        )
        batch.line([tail, head], faded(missile.colour, 0.7), 6)
        batch.line([tail, head], "#fffbe8", 2)
    batch.onto(surface, keep=False)
    for floater, done in animator.effects.each(Floater):
        image = outlined(floater.text, text, floater.colour).copy()
        image.set_alpha(round(255 * min(1, 4 - 4 * done)))
        x, y = camera.pixel(floater.at)
        box = image.get_rect(center=(x, y - text * (0.4 + 3 * done**0.7 - floater.row)))
        surface.blit(image, box.clamp(camera.view))

from itertools import combinations

import pygame
import pytest

from game.core.areas.templates import Template
from game.core.grid.geometry import Base
from game.engine.actions import Ring
from game.rules.tactics.systems.templates import TemplateDeviated, TemplateLanded
from game.ui.board.overlays.guides import draw_rings
from game.ui.dialogs.pause import Pause
from game.ui.kit.fonts import outlined
from game.ui.kit.vector_batch import VectorBatch
from tests.ui.conftest import YARD

CTRL = pygame.KMOD_CTRL


def keep_every_roll(player):
    while player.battle.pending.options:
        player.answer(player.battle.pending.options[-1])


def test_pointing_at_a_cell_shows_the_path_and_its_cost_and_a_click_walks_it(practice):
    route = practice.aim(practice.cell(5, 9)).preview.route
    assert (route.cells[0], route.cells[-1], route.inches) == ((2, 6), (5, 9), 4)
    practice.click(practice.cell(5, 9))
    assert practice.where("hero") == (5, 9)


def test_a_running_cell_shows_its_chance_and_a_click_rolls_the_running_die(practice):
    assert practice.aim(practice.cell(11, 6)).preview.chances[0].chance == pytest.approx(4 / 6)
    practice.click(practice.cell(11, 6))
    assert any(line.startswith("Hero, running") for line in practice.log)
    assert practice.where("hero")[0] > 8


def test_pointing_at_a_foe_itemises_the_modifiers_and_shows_the_sight_lines(practice):
    preview = practice.aim(practice.on("covered")).preview
    assert [(m.source, m.value) for m in preview.modifiers if m.source != "Joker"] == [
        ("Medium range", -2),
        ("Medium Cover", -4),
    ]
    assert [line.hidden for line in preview.sight.lines] == [0.5] * 20
    assert preview.title == "Pistol at <b>Covered</b> %{x}"


def test_the_chances_over_foes_follow_the_cell_pointed_at(practice):
    here = practice.aim(practice.on("hero")).chances
    closer = practice.aim(practice.cell(6, 9)).chances
    assert closer["open"] > here["open"]
    assert "walled" not in closer


def test_a_refused_attack_says_why_and_a_click_does_nothing(practice):
    assert "no line of fire" in practice.aim(practice.on("walled")).preview.warnings[0]
    log = practice.log
    practice.click(practice.on("walled"))
    assert practice.log == log


def test_every_disabled_button_says_why(practice):
    practice.click(practice.on("open"))
    keep_every_roll(practice)
    reasons = {}
    for menu in ("menu:attack", "menu:manoeuvre"):
        practice.press(menu)
        for spot in practice.window.canvas.hotspots:
            if spot.label and spot.tip and not spot.click and spot.id != "count:1":
                reasons[spot.id] = spot.tip().warnings
    assert {"count:2", "run:Run", "attack:Pistol", "attack:Grenade", "redo"} <= reasons.keys()
    assert {"manoeuvre:Defend", "manoeuvre:Flee the map"} <= reasons.keys()
    assert all(reasons.values()), reasons


def test_two_declared_actions_are_each_at_minus_two(practice):
    practice.press("count:2")
    for _ in range(2):
        assert ("Multi-Action", -2) in [
            (m.source, m.value) for m in practice.aim(practice.on("open")).preview.modifiers
        ]
        practice.click(practice.on("open"))
        keep_every_roll(practice)
    assert practice.aim(practice.on("open")).action is None


def test_a_grenades_template_follows_the_pointer_and_marks_whom_it_catches(practice):
    practice.press("menu:attack")
    practice.press("attack:Grenade")
    assert practice.aim(practice.cell(8, 9)).preview.caught == ("open",)
    preview = practice.aim(practice.cell(3, 6)).preview
    assert preview.template.origin == pytest.approx((3.5, 6.5), abs=0.06)
    assert "Friendly fire: Hero." in preview.warnings
    practice.key(pygame.K_ESCAPE)
    assert practice.aim(practice.cell(3, 6)).preview.route
    assert practice.dialog is None


def test_a_cone_turns_with_the_pointer_even_past_a_wall(practice):
    practice.press("menu:attack")
    practice.press("attack:Flamer")
    assert practice.aim(practice.on("open")).preview.caught == ("open",)
    assert practice.aim(practice.cell(23, 6)).preview.template.angle == pytest.approx(0, abs=0.01)


def test_a_missed_template_is_seen_to_travel_from_the_aim_point(practice):
    animator, aimed, landed = practice.scene.animator, Template("medium", (8, 7)), Template("medium", (15, 7))
    animator.play([TemplateDeviated(aimed, landed, 7, 12), TemplateLanded(landed, ())])

    def fire_at(x):
        red, green, _, _ = practice.surface.get_at(practice.pixel((x + 0.4, 8.6)))
        return red > green

    practice.send()
    assert (fire_at(8), fire_at(15)) == (True, False)
    practice.send(seconds=1.3)
    assert (fire_at(8), fire_at(15)) == (False, True)


def test_a_door_opens_with_a_click(practice):
    practice.click(practice.pixel((1.9, 6.5)))
    assert practice.log[-1] == "Hero opens a door."


def test_a_manoeuvre_is_taken_from_its_menu(practice):
    practice.press("menu:manoeuvre")
    practice.press("manoeuvre:Drop prone")
    assert practice.log[-1] == "Hero is Prone."
    practice.press("urgent:Stand up")
    assert practice.log[-1] == "Hero is no longer Prone."


def test_undo_and_redo_take_back_a_move_but_never_a_roll(practice):
    log = practice.log
    practice.click(practice.cell(4, 6))
    practice.key(pygame.K_z, CTRL)
    assert (practice.where("hero"), practice.log) == ((2, 6), log)
    practice.press("redo")
    assert practice.where("hero") == (4, 6)
    practice.press("run:")
    practice.key(pygame.K_z, CTRL)
    assert practice.where("hero") == (4, 6)
    assert practice.spot("undo").click is None


def test_a_click_during_an_animation_only_skips_it(practice):
    practice.click(practice.cell(5, 6), wait=False)
    assert practice.scene.animator.busy
    practice.click(practice.cell(6, 6), wait=False)
    assert not practice.scene.animator.busy
    assert practice.where("hero") == (5, 6)


def test_the_wheel_zooms_at_the_pointer_and_a_drag_pans_without_moving_anyone(practice):
    camera, pixel = practice.scene.camera, practice.cell(5, 6)
    ppi, under = camera.ppi, camera.point(pixel)
    practice.point(pixel)
    practice.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=3))
    assert camera.ppi > ppi
    assert camera.point(pixel) == pytest.approx(under, abs=0.05)

    end = (pixel[0] + 90, pixel[1] - 40)
    practice.send(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=end),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
    )
    assert camera.point(end) == pytest.approx(under, abs=0.05)
    assert practice.where("hero") == (2, 6)


def test_an_idle_window_is_not_drawn_again(practice):
    practice.settle()
    assert [practice.send() for _ in range(3)] == [False] * 3


def test_escape_with_nothing_to_back_out_of_opens_the_menu(practice):
    practice.key(pygame.K_ESCAPE)
    assert isinstance(practice.dialog, Pause)
    practice.key(pygame.K_ESCAPE)
    assert practice.dialog is None


def test_the_labels_of_range_rings_that_lie_close_together_do_not_overlap(practice):
    rings = (Ring("Short range", 8), Ring("Medium range", 9), Ring("Long range", 10))
    labels = draw_rings(
        VectorBatch(), practice.scene.camera, rings, Base((2, 2), 1), practice.battle.table, 13
    )
    boxes = [outlined(text, 13, colour).get_rect(center=at) for text, at, colour in labels]
    assert [one.colliderect(other) for one, other in combinations(boxes, 2)] == [False] * 3


def test_a_bound_figure_is_urged_to_end_its_turn_only_once_it_has_acted(player, tmp_path):
    (file := tmp_path / "bound.toml").write_text(
        YARD.replace("at = [2, 6]", 'at = [2, 6]\nconditions = ["bound"]')
    )
    player.drop(file)
    player.press("start")
    keep_every_roll(player)
    assert player.spot("end:").role != "usual"
    player.press("menu:manoeuvre")
    player.press("manoeuvre:Break free with Strength")
    keep_every_roll(player)
    assert player.spot("end:").role == "usual"

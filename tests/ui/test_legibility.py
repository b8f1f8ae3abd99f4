import pygame
import pytest

from game.core.terrain import Piece
from game.rules.tactics.missions.victory import EndBattle
from game.ui.board.ground.marks import draw_piece
from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas
from game.ui.kit.vector_batch import VectorBatch
from game.ui.launch import first_size
from game.ui.panels.log import unbroken
from tests.ui.player import Player

CROWDED = """
size = [12, 8]

[[figure]]
id = "hero"
side = "blue"
at = [2, 2]
fatigue = 1
conditions = ["prone", "distracted", "vulnerable", "entangled"]
[figure.character]
name = "Hero of a name too long for the panel"
skills = { fighting = "d10", shooting = "d8", notice = "d8", healing = "d6" }
edges = ["luck", "dodge"]

[[figure]]
side = "red"
at = [10, 6]
character = { name = "Post", pace = 0 }
"""


def tips(player):
    return [tip.subtitle for spot in player.window.canvas.hotspots if spot.tip and (tip := spot.tip())]


def test_what_the_figure_panel_has_no_room_for_is_shown_on_hover(player, tmp_path):
    (file := tmp_path / "crowded.toml").write_text(CROWDED)
    player.drop(file)
    player.press("start")
    player.point(player.on("hero"))
    assert any("Luck, Dodge" in tip for tip in tips(player))
    assert any("Hero of a name too long for the panel ·" in tip for tip in tips(player))


def test_an_interface_size_that_the_window_cannot_hold_is_disabled_and_says_why():
    player = Player((1920, 1080))
    player.press("settings")
    assert player.spot("scale:1.5").click
    assert not player.spot("scale:2.0").click
    assert player.spot("scale:2.0").tip().warnings == ("Needs a window of at least 2560×1440.",)


def test_a_row_of_files_can_be_clicked_at_its_far_end(player, tmp_path, monkeypatch):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "found.toml").touch()
    monkeypatch.chdir(tmp_path)
    player.press("open_file")
    player.click((player.spot("close").rect.right - 20, player.spot("file:inner/").rect.centery))
    assert "found.toml" in player.labels


@pytest.mark.parametrize("room", range(120, 280, 20))
def test_the_log_keeps_a_modifier_with_its_value(room):
    detail = "d10: 7 · Wild d6: 6+1 · Light Cover −2 · Multi-Action −2 · Joker +2"
    assert all(line[0].isalpha() for line in fonts.wrapped(unbroken(detail), room, 11))


def test_a_number_is_not_left_alone_on_a_last_line():
    room = fonts.width("Fighting d10, against Parry", 12)
    assert fonts.wrapped("Fighting d10, against Parry 5", room, 12)[-1] == "Parry 5"


def test_areas_on_a_blank_mat_differ_by_pattern_as_well_as_colour():
    def pattern(kind):
        surface, ink = pygame.Surface((128, 128)), VectorBatch()
        piece = Piece(kind, area=((-1, -1), (3, -1), (3, 3), (-1, 3)))
        draw_piece(ink, piece, lambda point: (point[0] * 64, point[1] * 64), 64)
        ink.onto(surface)
        ground = surface.get_at((2, 4))
        return tuple(surface.get_at((x, y)) != ground for x in range(32) for y in range(32))

    kinds = ("wall", "window", "slit", "low_wall", "brush", "difficult", "water", "climb", "pit")
    assert len({pattern(kind) for kind in kinds}) == len(kinds)


def test_a_text_that_is_cut_short_is_shown_whole_when_pointed_at(player, monkeypatch):
    whole = []
    monkeypatch.setattr("game.ui.kit.odds_card.draw_full_text", lambda _, text, box: whole.append(text))
    player.press("characters")
    player.press("page:Saga d20")
    row = player.spot("listing:Scoundrel").rect
    player.point((row.centerx, row.top + 14))
    assert not whole
    player.point((row.centerx, row.bottom - 14))
    assert whole[-1] == "Scoundrel 4 · Pulse pistol, Grenade, Sonic blade"


def test_rules_between_pixels_are_all_as_thick():
    canvas = Canvas(pygame.Surface((10, 10)), 1, None)
    assert {canvas.pixels(pygame.FRect(0, top + 0.5, 9, 1)).height for top in range(4)} == {1}


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1024, 768), (1280, 720)), ((1920, 1080), (1600, 900)), ((2560, 1440), (1920, 1080))],
)
def test_the_window_opens_larger_on_a_larger_desktop(desktop, size):
    assert first_size(desktop) == size


def test_a_prompt_stacks_options_that_are_too_long_for_two_columns(player, tmp_path):
    (file := tmp_path / "hurt.toml").write_text(
        CROWDED.replace("fatigue = 1", "wounds = 1").replace("edges =", "wild_card = true\nedges =")
    )
    player.drop(file)
    player.press("start")
    player.scene.override([EndBattle("blue")])
    player.settle()
    player.press("camp")
    assert player.spot("option:treat hero").rect.width > 300
    assert player.spot("option:treat hero").rect.left == player.spot("option:hour").rect.left

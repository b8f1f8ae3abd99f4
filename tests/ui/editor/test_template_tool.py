"""The Template tool, and area odds in an ordinary turn, by pointer and keys alone."""

import math

import pygame
import pytest

from game.content.reading.home import home
from game.engine.events import Rolled
from game.rules.tactics.systems.position import fighters
from game.rules.tactics.systems.templates import TemplateLanded, TemplatePlaced, caught_by


def write(player, text):
    for letter in text:
        player.send(pygame.Event(pygame.TEXTINPUT, text=letter))


def happened(player, kind):
    return [event for event in player.battle.table.events if isinstance(event, kind)]


@pytest.fixture
def tool(practice):
    practice.press("tool:template")
    return practice.scene.toolbar.in_hand.held


def test_five_clicks_and_drags_go_from_the_menu_to_a_scatter_picture_over_three_figures(player):
    player.press("gm_table")
    for cell in ((9, 8), (10, 8), (10, 9)):
        player.drag(player.reading("Alchemist").rect.center, player.cell(*cell))
    beside = player.pixel((8.2, 8.2))
    bare = player.surface.get_at(beside)
    player.press("tool:template")

    area_odds = player.scene.toolbar.in_hand.held.preview.area_odds
    assert len(fighters(player.battle.table)) == 3
    assert [0.3 < target.caught < 1 for target in area_odds.targets.values()] == [True] * 3
    hot = player.surface.get_at(beside)
    assert hot.r - hot.b > bare.r - bare.b + 50


def test_it_follows_the_pointer_until_it_is_put_down_and_is_then_dragged_and_turned(practice, tool):
    practice.point(practice.pixel((8.1, 7.4)))
    assert tool.preview.template.origin == (8, 7.5)
    practice.click(practice.pixel((9, 7)))
    practice.point(practice.pixel((15, 3)))
    assert tool.preview.template.origin == (9, 7)
    practice.drag(practice.pixel((10, 7)), practice.pixel((11, 9)))
    practice.drag(practice.pixel((10, 7)), practice.pixel((14, 9.1)))
    assert (tool.preview.template.origin, tool.preview.template.angle) == ((10, 9), 0)
    practice.key(pygame.K_r)
    assert tool.preview.template.angle == pytest.approx(math.radians(15))


def test_a_figure_throws_its_own_weapon_at_the_real_range(practice, tool):
    practice.press("thrower:figure")
    practice.click(practice.on("hero"))
    practice.point(practice.on("open"))
    assert tool.preview.subtitle == "8″ · Medium range · Medium Blast"
    practice.click(practice.on("walled"))
    assert practice.spot("roll").tip().warnings == ("A wall or a closed door is in the way.",)
    practice.press("weapon:Flamer")
    assert tool.preview.template.shape == "cone"


def test_a_pin_is_labelled_moved_changed_and_removed(practice, tool):
    practice.click(practice.pixel((9, 7)))
    practice.press("pin")
    practice.click(practice.spot("pin_label:1").rect.center)
    write(practice, "<b>Oil")
    practice.drag(practice.pixel((9, 7)), practice.pixel((14, 8)))
    practice.press("shape:custom")
    practice.press("radius:more")
    practice.press("pin")
    practice.press("shape:small")
    [pin] = tool.pins
    assert (pin.label, pin.template.origin, pin.template.name) == ("<b>Oil", (14, 8), "Blast of radius 4.5")
    practice.press("remove_pin:1")
    assert not tool.pins


def test_damage_that_cannot_be_read_is_refused_with_its_cause(practice, tool):
    practice.click(practice.spot("damage").rect.center)
    write(practice, "2d7")
    assert '"2d7" is not damage' in practice.spot("roll").tip().warnings[0]


def test_rolling_it_lands_it_and_leaves_the_turn_as_it_was(practice, tool):
    before = practice.battle.pending
    practice.click(practice.on("open"))
    practice.press("roll")
    while practice.battle.pending.options:
        practice.answer(practice.battle.pending.options[-1])
    assert "The GM aims a Medium Blast: Grenade." in practice.log
    assert len(happened(practice, TemplateLanded)) == 1
    assert practice.battle.pending == before


def test_typed_dice_decide_where_it_lands(practice, tool):
    practice.click(practice.pixel((9, 7)))
    practice.press("band:1")
    practice.press("type_dice")
    for dice in ("5", "2 3"):
        write(practice, dice)
        practice.key(pygame.K_RETURN)
    assert happened(practice, Rolled)[-1].verdict == "4″ (2 × 2 for range) towards 3 o'clock"
    assert happened(practice, TemplateLanded)[0].template.origin == pytest.approx((13, 7))


def test_export_never_overwrites_and_has_the_legend_beside_the_board(practice, tool):
    for _ in range(2):
        practice.press("export")
        practice.key(pygame.K_ESCAPE)
    first, _ = sorted((home() / "pictures").iterdir())
    assert first.name == "practice-1.png"
    assert pygame.image.load(first).width > 24 * 48 + 300


def test_in_a_turn_the_best_placement_is_found_and_thrown(practice):
    practice.press("menu:attack")
    practice.press("attack:Grenade")
    assert practice.aim(practice.cell(6, 3)).preview.area_odds.scatter.heat
    assert not practice.spot("attack_there").click
    practice.press("best_placement")
    practice.press("attack_there")
    [placed] = happened(practice, TemplatePlaced)
    assert placed.who == "hero"
    assert caught_by(practice.battle.table, "hero", placed.template) in (("open",), ("covered",))


def test_the_search_says_so_before_it_holds_the_window_up(practice, tool):
    practice.click(practice.pixel((17, 12)))
    practice.click(practice.spot("best_placement").rect.center, wait=False)
    assert ("Searching…" in practice.labels, tool.trial.point) == (True, (17, 12))
    practice.send()
    assert "Best placement" in practice.labels
    assert tool.trial.point != (17, 12)


def test_an_attack_rolled_for_a_figure_is_logged_as_the_gms(practice, tool):
    practice.press("thrower:figure")
    practice.click(practice.on("hero"))
    practice.click(practice.on("open"))
    practice.press("roll")
    assert "GM: rolls an area attack for Hero, outside the turn." in practice.log


def test_a_typed_total_is_spelt_out_and_the_damage_is_the_grenades(practice, tool):
    practice.click(practice.on("open"))
    practice.press("type_dice")
    write(practice, "7")
    card = practice.scene.entry_card
    assert card.warning.startswith("7 is an Ace on the d6: 6 + 1.")
    practice.key(pygame.K_RETURN)
    assert (card.warning, practice.battle.pending.text) == ("", "Open rolls: damage from the grenade")
    write(practice, "3 14")
    assert card.warning.startswith("14 is an Ace on the d6: 6 + 6 + 2.")


@pytest.mark.parametrize("label", ["tool:template", "tool:tape", "tool:gm"])
@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT])
def test_a_press_on_a_bare_panel_reaches_neither_the_tool_nor_the_map(practice, label, button):
    practice.press(label)
    practice.point(bare := (26, 650))
    before = pygame.image.tobytes(practice.surface, "RGB")
    practice.click(bare, button)
    practice.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1))
    assert pygame.image.tobytes(practice.surface, "RGB") == before


def test_the_card_for_typed_dice_keeps_clear_of_the_template(practice, tool):
    practice.click(aim := practice.pixel((12, 12)))
    practice.press("type_dice")
    assert not practice.spot("prompt").rect.collidepoint(aim)


def test_table_options_wait_for_a_roll_to_be_finished(player):
    player.press("gm_table")
    player.press("tool:template")
    player.press("type_dice")
    player.press("tool:scene")
    assert player.spot("table_options").tip().warnings == ("Finish the roll first, or undo it.",)


def test_the_aim_stays_put_while_its_dice_are_asked_for(practice, tool):
    practice.click(practice.pixel((12, 12)))
    practice.press("type_dice")
    practice.click(practice.pixel((15, 1)))
    assert (tool.trial.point, practice.scene.toolbar.in_hand.hint()) == ((12, 12), "Answer the prompt.")


def test_one_click_in_a_battle_lifts_the_cap_or_lets_a_cone_swing(practice, tool):
    assert tool.preview.area_odds.scatter.miss.cap == 2.5
    practice.press("cap_deviation")
    assert tool.preview.area_odds.scatter.miss.cap is None
    practice.press("shape:cone")
    assert tool.preview.area_odds.scatter.miss is None
    practice.press("cones_deviate")
    assert tool.preview.area_odds.scatter.miss is not None
    assert "GM: sets “A missed Cone or Stream” to “Deviates”." in practice.log


def test_on_the_gms_table_those_options_are_the_scenes(player):
    for id in ("gm_table", "tool:template", "cap_deviation", "cones_deviate"):
        player.press(id)
    assert player.scene.sandbox.draft.written["options"] == {"deviation_cap": False, "cone_miss": "deviate"}


def test_a_shell_from_extreme_range_deviates_four_times_as_far(practice, tool):
    for id in ("launched:True", "band:3"):
        practice.press(id)
    assert tool.preview.area_odds.scatter.miss.multiplier == 4

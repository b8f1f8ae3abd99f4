"""Play with no mouse: the focus ring, the cell cursor, and whole battles."""

import math

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_TAB, K_UP, KMOD_CTRL, KMOD_SHIFT

from game.core.grid.geometry import cell_at
from game.engine.contracts.bouts import BID
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import base_of, foes_of
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import TemplateLanded
from game.ui.dialogs.victory import Victory
from game.ui.keyboard.stops import stops_of
from game.ui.panels.terrain_note import describe_cell
from tests.ui.conftest import YARD
from tests.ui.player import Player
from tests.ui.typist import Typist


@pytest.fixture
def typist():
    typist = Typist()
    typist.window.settings.speed = 0
    return typist


def begin(typist, tmp_path, scenario=YARD):
    (file := tmp_path / "yard.toml").write_text(scenario)
    typist.window.open_file(file)
    typist.settle()
    typist.press("start")
    while typist.battle.pending.options:
        typist.answer(typist.battle.pending.options[-1])
    return typist


def learn(typist):
    typist.press("learn")
    while typist.battle.pending.options:
        typist.answer(typist.battle.pending.options[-1])


@pytest.fixture
def yard(typist, tmp_path):
    return begin(typist, tmp_path)


def take_a_turn(typist, thrown):
    decision, table = typist.battle.pending, typist.battle.table
    if not thrown:
        typist.press("menu:attack")
        typist.press("attack:Grenade")
    typist.key(pygame.K_n)
    if typist.aimed.action:
        return typist.key(K_RETURN)
    if not thrown:
        typist.key(K_ESCAPE)
    aiming, here = typist.scene.aiming, typist.where(decision.who)
    foes = [typist.where(foe) for foe in foes_of(table, decision.who)]
    cells = [here, *sorted(aiming.move.cells.keys() - aiming.move.running)]
    best = min(cells, key=lambda cell: min(math.dist(cell, foe) for foe in foes))
    if best == here:
        return typist.key(pygame.K_e)
    typist.key(pygame.K_c)
    typist.steer_to(best)
    return typist.key(K_SPACE)


def test_from_the_menu_a_battle_is_played_to_its_result(typist):
    typist.keys(K_TAB, K_RETURN)
    prompts, events = 0, typist.battle.table.events
    for _ in range(200):
        if isinstance(typist.dialog, Victory):
            break
        if options := typist.battle.pending.options:
            assert typist.ringed == f"option:{options[0].key}"
            typist.key(K_RETURN)
            prompts += 1
        else:
            take_a_turn(typist, thrown=any(isinstance(event, TemplateLanded) for event in events))
    assert typist.battle.outcome
    assert prompts
    assert {Moved, Attacked, TemplateLanded} <= {type(event) for event in events}
    typist.press("replay")
    typist.keys(K_SPACE)
    assert not typist.scene.playback.playing


def test_from_the_menu_a_duel_is_fought_to_its_result(typist):
    typist.keys(K_TAB, K_DOWN, K_RIGHT, K_RIGHT)
    assert typist.ringed == "duel"
    typist.keys(K_RETURN, K_RETURN)
    bids = 0
    for _ in range(400):
        if typist.battle.outcome and not typist.scene.animator.busy:
            break
        if typist.scene.listening and typist.battle.pending.kind == BID:
            assert typist.ringed.removeprefix("option:").isdigit()
            if len(typist.battle.pending.options) > 2:
                before = typist.ringed
                typist.key(K_RIGHT)
                bids += typist.ringed != before and typist.ringed.removeprefix("option:").isdigit()
                typist.tab_to(before)
        typist.key(K_RETURN)
    assert bids
    assert typist.ringed == "again"


@pytest.mark.parametrize(
    "way",
    [
        (),
        ("settings",),
        ("skirmish",),
        ("new_battle",),
        ("campaign",),
        ("duel",),
        ("characters",),
        ("open_file",),
        ("gm_table",),
        ("learn",),
    ],
)
def test_tab_reaches_whatever_can_be_clicked(typist, way):
    for id in way:
        typist.press(id)
    typist.key(K_TAB)
    canvas = typist.window.canvas
    clickable = {
        tuple(spot.rect)
        for spot in canvas.hotspots
        if (spot.click or spot.field or spot.grab) and canvas.at(spot.rect.center) is spot
        if spot.id not in ("page_up", "page_down")
    }
    for _ in stops_of(canvas):
        clickable.discard(tuple(typist.window.focus.stop.spot.rect))
        typist.send(
            *(pygame.Event(kind, key=K_TAB, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP))
        )
    assert not clickable


def test_the_arrows_go_through_every_row_of_a_list_that_scrolls(typist, tmp_path):
    names = [f"map{number:02}.toml" for number in range(30)]
    (folder := tmp_path / "maps").mkdir()
    for name in names:
        (folder / name).touch()
    typist.window.last_folder = folder
    typist.press("open_file")
    typist.tab_to(f"file:{names[0]}")
    met = [typist.ringed]
    for key in [K_DOWN] * 29 + [K_UP] * 29:
        typist.key(key)
        met.append(typist.ringed)
    assert met == [f"file:{name}" for name in names + names[-2::-1]]


def test_the_ring_and_a_tip_show_where_the_focus_is_until_the_mouse_moves():
    player = Player()
    plain = player.surface.copy()
    player.key(K_TAB)
    box = player.spot("learn").rect
    assert player.surface.get_at((box.centerx, box.top - 2)) == pygame.Color("white")
    ringed = player.surface.copy()
    player.point(box.center)
    assert player.surface.get_at((box.centerx, box.top - 2)) == plain.get_at((box.centerx, box.top - 2))
    for picture in (plain, ringed, player.surface):
        picture.fill("black", box.inflate(14, 14))
    assert ringed.get_view().raw == player.surface.get_view().raw != plain.get_view().raw


def test_n_goes_round_the_foes_nearest_first_and_shows_the_odds(yard):
    met = []
    for _ in range(4):
        yard.key(pygame.K_n)
        met.append(yard.aimed.figure)
    assert met == ["open", "covered", "walled", "open"]
    assert yard.aimed.preview.chances
    yard.key(pygame.K_n, KMOD_SHIFT)
    assert yard.aimed.figure == "walled"


def test_n_does_not_find_a_foe_in_the_fog(typist, tmp_path):
    begin(typist, tmp_path, YARD.replace("size =", "options = { fog = true }\nsize ="))
    met = set()
    for _ in range(4):
        typist.key(pygame.K_n)
        met.add(cell_at(typist.scene.cursor.point))
    assert met == {typist.where("open"), typist.where("covered")}


def test_b_finds_a_door_and_enter_opens_it(yard):
    yard.keys(pygame.K_b, K_RETURN)
    assert yard.battle.table.board.open_doors


def test_b_finds_a_wide_door_by_its_nearer_leaf_and_the_note_says_when_it_is_open(typist, tmp_path):
    begin(typist, tmp_path, YARD.replace("[[2, 6], [2, 7]]", "[[2, 2], [2, 7]]"))
    typist.keys(pygame.K_b, K_RETURN)
    table = typist.battle.table
    assert describe_cell(table, (2, 6), list(table.board.open_doors)) == "Door: open"


def test_the_cursor_strides_nudges_and_stays_on_the_mat(yard):
    yard.key(K_RIGHT, KMOD_CTRL)
    yard.key(K_UP, KMOD_SHIFT)
    assert yard.scene.cursor.point == (7.5, 6.25)
    yard.keys(K_UP, K_UP, K_LEFT, K_LEFT, mod=KMOD_CTRL)
    assert yard.scene.cursor.point == (0.5, 0.5)


def test_the_view_follows_the_cursor(yard):
    yard.keys(*[pygame.K_EQUALS] * 8)
    yard.steer_to((23, 13))
    assert not yard.scene.camera.shows_all
    assert yard.scene.camera.view.collidepoint(yard.window.canvas.pointer)


def test_a_held_arrow_repeats_and_a_held_enter_does_not(yard):
    yard.send(pygame.Event(pygame.KEYDOWN, key=K_RIGHT, mod=0, unicode=""))
    for _ in range(3):
        yard.send(seconds=0.4)
    yard.send(pygame.Event(pygame.KEYUP, key=K_RIGHT, mod=0, unicode=""), seconds=0.4)
    assert yard.scene.cursor.point == (6.5, 6.5)
    yard.tab_to("menu:attack")
    yard.send(*[pygame.Event(pygame.KEYDOWN, key=K_RETURN, mod=0, unicode="")] * 3)
    assert yard.scene.bar.open


def test_an_open_menu_keeps_the_focus_and_gives_it_back(typist):
    learn(typist)
    typist.press("menu:attack")
    met = set()
    for _ in range(9):
        typist.key(K_TAB)
        met.add(typist.ringed)
    assert met == {f"attack:{offer.label}" for offer in typist.scene.aiming.menu("attack")}
    typist.key(K_ESCAPE)
    assert typist.ringed == "menu:attack"
    typist.key(K_ESCAPE)
    assert (typist.ringed, typist.dialog) == ("map", None)


def test_the_cursor_clicks_the_cell_under_a_card_and_not_the_card(typist):
    learn(typist)
    who, card = (
        typist.battle.pending.who,
        typist.spot("close_guide").rect.union(typist.spot("skip_lesson").rect),
    )
    move = typist.scene.aiming.move
    cell = next(cell for cell in sorted(move.cells) if card.collidepoint(typist.cell(*cell)))
    typist.steer_to(cell)
    assert typist.aimed.action
    before = base_of(typist.battle.table, who)
    typist.key(K_RETURN)
    assert base_of(typist.battle.table, who) != before
    assert "close_guide" in typist.ids


def test_the_gm_places_a_figure_and_drags_it_with_space_held(typist):
    typist.press("gm_table")
    typist.tab_to("search")
    typist.keys(K_DOWN, K_RETURN, K_ESCAPE)
    typist.steer_to((4, 4))
    typist.keys(K_RETURN, K_ESCAPE)
    typist.send(pygame.Event(pygame.KEYDOWN, key=K_SPACE, mod=0, unicode=" "))
    typist.steer_to((7, 5))
    typist.send(pygame.Event(pygame.KEYUP, key=K_SPACE, mod=0, unicode=" "))
    (placed,) = typist.scene.sandbox.draft.scenario.recruits
    assert typist.where(placed.id) == (7, 5)


def test_a_save_is_named_and_tab_leaves_the_field(yard):
    yard.key(pygame.K_s, KMOD_CTRL)
    yard.send(pygame.Event(pygame.TEXTINPUT, text="by keys"))
    assert yard.window.canvas.caret.text == "by keys"
    yard.tab_to("cancel")
    yard.key(K_SPACE)
    assert (yard.dialog, yard.ringed) == (None, "map")
    assert pygame.key.get_repeat() == (0, 0)


def test_a_prompt_takes_the_focus_but_not_a_press_that_was_meant_to_skip(typist):
    learn(typist)
    typist.window.settings.set_policy(typist.battle.pending.side, "reroll", "ask_every_time")
    typist.key(pygame.K_n)
    space = [pygame.Event(kind, key=K_SPACE, mod=0, unicode=" ") for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    typist.send(*space)
    typist.send()
    asked = typist.battle.pending
    assert typist.ringed == f"option:{asked.options[0].key}"
    typist.send(*space)
    assert typist.battle.pending is asked
    typist.keys(pygame.K_n, K_RETURN)
    assert (typist.battle.pending, typist.ringed) == (asked, f"option:{asked.options[0].key}")

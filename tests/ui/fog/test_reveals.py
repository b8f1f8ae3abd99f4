"""The players' screen, the results and the replay show no secret until the GM reveals it."""

import pygame
import pytest

from game.core.areas.templates import Template
from game.engine.contracts.area_trials import AreaTrial
from game.model.components import Figure
from game.play.saves import saves
from game.rules.tactics.gm.overrides import Place
from game.rules.tactics.missions.victory import EndBattle
from game.ui.editor.scene import open_table
from tests.ui.fog.test_fog import differences
from tests.ui.fog.test_players_screen import picture, with_tv
from tests.ui.player import Player
from tests.ui.secrets import KEEP, at_the_keep

SCENE = """
format = 1
name = "Cellar"
rules = "{rules}"
size = [18, 10]
side = [{{ id = "blue" }}, {{ id = "red", role = "gm" }}]
terrain = [{{ kind = "wall", line = [[10, 0], [10, 10]] }}]
figure = [
  {{ id = "hero", side = "blue", at = [2, 4], character = {{ name = "Hero" }} }},
  {{ id = "guard", side = "red", at = [4, 8], character = {{ name = "Guard" }} }},
  {{ id = "late", side = "{side}", at = {at}, arrives = {arrives}, character = {{ name = "Late" }} }},
]
"""


def on_the_gms_table(folder, side="red", at=(6, 2), arrives=4, rules="savage", fog=True):
    player, file = Player(), folder / "cellar.toml"
    file.write_text(SCENE.format(side=side, at=list(at), arrives=arrives, rules=rules))
    player.window.show(open_table(player.window, file))
    player.window.tv.fog = fog
    player.send()
    player.press("tool:tv")
    player.press("open_tv")
    return player


def closing(player):
    shown = picture(player)
    player.window.tv.close()
    return shown


@pytest.mark.parametrize("rules", ["savage", "saga"])
@pytest.mark.parametrize(("side", "fog"), [("red", True), ("red", False), ("blue", True)])
def test_a_reinforcement_neither_shows_nor_sees(tmp_path, rules, side, fog):
    near, far, arrived = (
        closing(on_the_gms_table(tmp_path, side, at, arrives, rules, fog))
        for at, arrives in (((6, 2), 4), ((14, 2), 4), ((6, 2), 1))
    )
    assert near == far != arrived


def test_nor_does_an_attack_that_the_gm_tries_with_it(tmp_path):
    player = on_the_gms_table(tmp_path, fog=False)
    table = player.battle.table
    player.scene.override(table.rules.area_trials.steps(table, AreaTrial((9, 2.5), "late", shape="cone")))
    player.send(seconds=60)
    player.send(seconds=60)
    assert isinstance(player.scene.animator.template, Template)
    assert (player.window.tv.animator.template, player.window.tv.animator.roll) == (None, None)
    player.window.tv.close()


def test_ground_once_shown_outlasts_an_edit_until_the_gm_covers_it(tmp_path):
    player = on_the_gms_table(tmp_path, "blue", (14, 2), 1)
    player.press("tool:tv")
    player.drag(player.cell(14, 2), player.cell(6, 2))
    assert player.where("late") == (6, 2)
    assert player.window.tv.animator.explored[14, 2]
    player.press("tool:tv")
    player.press("forget_ground")
    assert not player.window.tv.animator.explored[14, 2]
    player.window.tv.close()


def test_fog_on_the_tv_alone_remembers_ground_after_an_undo_and_a_load(tmp_path):
    player = with_tv(tmp_path)
    tv = player.window.tv
    assert not tv.animator.explored[14, 8]
    for cell in ((14, 8), (4, 4), (4, 5)):
        player.scene.override([Place("hero", cell)])
        player.settle()
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (tv.animator.explored[14, 8], tv.animator.knowledge.in_sight[14, 8]) == (True, False)
    saves.save(player.battle, file := tmp_path / "keep.json")
    before = player.scene
    player.drop(file)
    assert player.scene is not before
    assert tv.animator.explored[14, 8]
    tv.close()


def won(folder, at, name):
    player = at_the_keep(folder, at, fog=True, name=name)
    player.press("tool:tv")
    player.press("open_tv")
    player.press("tool:tv")
    player.scene.override([EndBattle("blue", "The gate is held.")])
    player.settle()
    player.send(seconds=5)
    return player


def test_the_end_of_a_battle_shows_nothing_new_in_either_window_or_in_the_replay(tmp_path):
    shown = []
    for at, name in (((12, 2), "Lurker"), ((15, 8), "Ogre")):
        player = won(tmp_path, at, name)
        screens = [pygame.image.tobytes(player.surface, "RGB"), picture(player), player.log]
        player.click(player.spot("replay").rect.center, wait=False)
        player.key(pygame.K_END)
        shown.append([*screens, pygame.image.tobytes(player.surface, "RGB"), closing(player)])
    assert [a == b for a, b in zip(*shown, strict=True)] == [True] * 5


def test_each_window_is_revealed_by_a_click_of_its_own(tmp_path):
    player = won(tmp_path, (12, 2), "Lurker")
    tv, hidden = player.window.tv, pygame.image.tobytes(player.surface, "RGB")
    player.press("reveal_here")
    assert pygame.image.tobytes(player.surface, "RGB") != hidden
    assert player.scene.animator.shown.world.find("lurker", Figure)
    assert not tv.animator.shown.world.find("lurker", Figure)
    player.press("reveal_on_tv")
    assert tv.animator.shown.world.find("lurker", Figure)
    assert tv.animator.explored is None
    tv.close()


def test_unseen_walls_change_nothing_on_the_screen(tmp_path, monkeypatch):
    plain = at_the_keep(tmp_path, (16, 8), fog=True)
    rooms = '{{ kind = "wall", line = [[10, 2], [12, 2], [12, 6]] }},'
    rooms += '{{ kind = "door", line = [[12, 6], [12, 7]] }},\n]'
    monkeypatch.setattr("tests.ui.secrets.KEEP", KEEP.replace("}},\n]", "}},\n" + rooms, 1))
    built = at_the_keep(tmp_path, (16, 8), fog=True)
    assert len(built.battle.table.board.terrain) == len(plain.battle.table.board.terrain) + 2
    assert differences(plain, built) == []


def test_two_players_at_one_screen_are_asked_before_the_gm_tool_shows_their_secrets(tmp_path):
    player = at_the_keep(tmp_path, (15, 8), fog=True, red="person")
    player.press("ready")
    player.press("tool:gm")
    assert player.scene.viewer is not None
    player.press("confirm")
    assert player.scene.viewer is None

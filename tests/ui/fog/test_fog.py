"""Two battles that differ only in a secret must look the same."""

import pygame
import pytest

from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.model.components import TABLE
from game.play.saves import saves
from game.rules.savage.abilities.conditions import Condition, ConditionGained, impose
from game.rules.savage.manoeuvres.simple import UseDoor
from game.rules.savage.state import Deck
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.fog.memory import Remember
from game.rules.tactics.systems.position import Displaced, fighters
from tests.support.cast import blue, extra, red
from tests.support.scene import lay
from tests.ui.secrets import at_the_keep, screen_of


def tour(player):
    """The screen after each of many things that a player might do."""

    def sweep(cells):
        for cell in cells:
            player.point(player.cell(*cell))
            yield screen_of(player)

    yield from sweep([(7, 1), (8, 1), (8, 7), (7, 7), (9, 4), (9, 8), (12, 2), (15, 8), (2, 8)])
    for spot in list(player.window.canvas.hotspots):
        if spot.tip and spot.rect.top < 56:
            player.point(spot.rect.center)
            yield screen_of(player)
    player.click(player.cell(8, 1), button=3)
    player.press("menu:attack")
    player.press("attack:Grenade")
    yield from sweep([(8, 1), (8, 7)])
    player.key(pygame.K_ESCAPE)
    for tool in player.scene.toolbar.tools:
        if not (tool.sees_all or tool.refusal()):
            player.press(f"tool:{tool.id}")
            yield from sweep([(8, 1), (12, 2)])
            player.press(f"tool:{tool.id}")
    player.click(player.cell(3, 4))
    yield screen_of(player)
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    player.key(pygame.K_RETURN)
    player.point((0, 0))
    yield screen_of(player)


def differences(one, other):
    return [step for step, (a, b) in enumerate(zip(tour(one), tour(other), strict=True)) if a != b]


@pytest.mark.parametrize(
    ("secret", "here", "there"), [({"fog": True}, (12, 2), (15, 8)), ({"hidden": True}, (8, 1), (8, 7))]
)
def test_where_and_what_an_unseen_foe_is_changes_nothing_on_the_screen(tmp_path, secret, here, there):
    one, other = (
        at_the_keep(tmp_path, here, **secret),
        at_the_keep(tmp_path, there, name="Ogre", toughness=70, **secret),
    )
    assert differences(one, other) == []


def test_a_foe_in_sight_does_change_the_screen(tmp_path):
    one, other = (at_the_keep(tmp_path, at, fog=True) for at in ((8, 1), (8, 7)))
    assert screen_of(one)[0] != screen_of(other)[0]


def test_a_move_into_a_hidden_foe_stops_short_and_cannot_be_undone(tmp_path):
    player = at_the_keep(tmp_path, (7, 4), hidden=True)
    player.click(player.cell(7, 4))
    assert player.where("hero") == (6, 4)
    assert "lurker" in fighters(player.scene.animator.shown)
    assert not player.scene.match.can_undo


def hide_in_view(player):
    player.battle.table.emit(ConditionGained("lurker", Condition("hidden")))
    player.battle.interject([Remember()])
    player.scene.animator.catch_up(player.battle.table)


def test_a_foe_seen_to_hide_may_be_attacked_where_it_vanished(tmp_path):
    player = at_the_keep(tmp_path, (8, 1))
    hide_in_view(player)
    aim = player.aim(player.cell(8, 1))
    assert ("Hidden target", -6) in [(modifier.source, modifier.value) for modifier in aim.preview.modifiers]
    player.click(player.cell(8, 1))
    assert any(line.startswith("Hero, Shooting") for line in player.log)


def test_if_it_has_crept_away_the_odds_look_the_same_and_the_action_is_wasted(tmp_path):
    stayed, left = players = [at_the_keep(tmp_path, (8, 1)) for _ in range(2)]
    for player, cell in zip(players, ((8, 1), (8, 7)), strict=True):
        hide_in_view(player)
        player.battle.table.emit(Displaced("lurker", cell, "creeps"))
        player.scene.animator.catch_up(player.battle.table)
        player.point(player.cell(8, 1))
    assert screen_of(stayed) == screen_of(left)
    left.click(left.cell(8, 1))
    assert left.log[-1] == "Hero finds nobody there."
    assert "lurker" not in fighters(left.scene.animator.shown)
    assert left.scene.aiming.weapon.refusal


def test_fog_and_the_log_survive_a_save(tmp_path):
    player = at_the_keep(tmp_path, (15, 8), fog=True)
    player.click(player.cell(7, 4))
    player.key(pygame.K_RETURN)
    player.click(player.cell(9, 4))
    player.click(player.pixel((10, 4.5)))
    assert not player.scene.match.can_undo
    player.scene.answer(UseDoor(1))
    player.settle()
    animator = player.scene.animator
    assert animator.explored[12, 4]
    assert not animator.knowledge.in_sight[12, 4]
    saves.save(player.battle, file := tmp_path / "fog.json")
    player.drop(file)
    assert player.scene.animator is not animator
    assert (player.scene.animator.explored == animator.explored).all()
    assert player.scene.animator.log == animator.log


def test_the_curtain_falls_between_players_when_something_is_secret(tmp_path):
    player = at_the_keep(tmp_path, (15, 8), fog=True, red="person")
    sides = []
    while len(set(sides)) < 2:
        if player.scene.hot_seat.curtained:
            assert player.ids == ["ready"]
            player.key(pygame.K_RETURN)
            player.press("ready")
            sides.append(player.battle.pending.side)
        assert player.scene.viewer == player.battle.pending.side
        assert ("lurker" in fighters(player.scene.animator.shown)) == (player.scene.viewer == "red")
        player.key(pygame.K_RETURN)
        assert player.battle.table.clock.round < 3


@pytest.mark.parametrize("fog", [False, True])
def test_there_is_no_curtain_with_nothing_to_hide(tmp_path, fog):
    player = at_the_keep(tmp_path, (8, 1), fog=fog, red="person")
    for _ in range(4):
        assert "ready" not in player.ids
        assert player.scene.viewer == player.battle.pending.side
        player.key(pygame.K_RETURN)


def test_a_card_shared_with_an_unseen_figure_does_not_go_back_in_the_deck():
    pair = [red(name, at, extra(), group="pair") for name, at in (("seen", (4, 2)), ("unseen", (6, 2)))]
    battle = Battle(lay([blue("hero", (2, 2), extra()), *pair], Rng(1)))
    table = battle.table
    impose(table, "unseen", "hidden")
    knowledge = Knowledge(table, "blue")
    assert knowledge.unseen == {"unseen"}
    known = knowledge.battle(battle).table
    assert known.world.of(TABLE, Deck).cards == table.world.of(TABLE, Deck).cards

"""Saga d20 in the shared screens, by mouse and keys."""

import re
from pathlib import Path

import pygame
import pytest

from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_scenario
from game.rules.tactics.gm.danger import Danger, Gait
from game.rules.tactics.gm.survey import Patch
from game.ui.dialogs.victory import Victory
from game.ui.kit.canvas import Canvas
from game.ui.panels.terrain_note import describe_cell
from tests.ui.battle.test_whole_battles import make_animation_instant, play_to_the_end
from tests.ui.editor.test_gm_table import Gm
from tests.ui.player import Player

HOLD = Path(__file__).parents[2] / "fixtures" / "saga.toml"
SAVAGE_WORDS = re.compile(
    r"Wound|Benn|Pace|Toughness|Shaken|Wild |Extra|Joker|\bAce|Soak|Parry|Hardness|raise|[cC]ards?\b"
)


@pytest.fixture
def said(monkeypatch):
    """All that is written in the window, or would be in a tip."""
    texts, write, mark = set(), Canvas.text, Canvas.hotspot

    def hotspot(canvas, *arguments, **keys):
        mark(canvas, *arguments, **keys)
        if (tip := canvas.hotspots[-1].tip) and (told := tip()):
            texts.update((told.title, told.subtitle, *told.warnings))

    def text(canvas, words, *arguments, **keys):
        texts.add(words)
        return write(canvas, words, *arguments, **keys)

    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Canvas, "hotspot", hotspot)
    return texts


def start():
    """The gunner's turn."""
    player = Player(seed=3)
    make_animation_instant(player)
    player.drop(HOLD)
    player.press("start")
    assert player.battle.pending.who == "gunner"
    return player


def test_the_picker_sorts_scenarios_by_their_rules(player):
    player.press("new_battle")
    assert "First Fight" in player.labels
    player.press("tab:Combat Pool")
    assert "Duel at Moonrise" in player.labels
    assert "First Fight" not in player.labels
    player.press("tab:Saga d20")
    assert "Duel at Moonrise" not in player.labels
    assert "First Fight" not in player.labels
    player.press("start")
    assert player.battle.table.rules.id == "saga"


def test_a_battle_is_played_out_and_replayed_with_no_word_of_the_other_rules(said):
    player = start()
    said.clear()
    for tool in ("tool:template", "tool:tape", "tool:survey", "tool:print", "tool:gm"):
        player.press(tool)
        player.click(player.on("guardian"))
        player.press(tool)
    player.point(player.on("guardian"))
    for labels in (("menu", "settings", "done"), ("menu", "help", "close")):
        for id in labels:
            player.press(id)
    assert {"Standard", "Swift", "57 / 66", "Condition", "Attacks of opportunity", "Your turn"} <= said
    play_to_the_end(player)
    assert isinstance(player.dialog, Victory)
    assert "Damage" in said
    player.press("replay")
    player.key(pygame.K_END)
    assert [text for text in said if SAVAGE_WORDS.search(text)] == []


def test_a_real_d20_and_its_damage_dice_are_typed_in():
    player = start()
    for id in ("menu", "real_dice:people", "resume"):
        player.press(id)
    player.click(player.on("robot"))
    for face in ("face:19", "face:5", "face:5", "face:3"):
        player.press(face)
    status = player.battle.table.rules.status(player.battle.table, "robot")
    assert (status.gauge.value, status.ladder.at) == (20 - (13 + 3), 1)


def test_danger_counts_a_charge_but_no_shot_after_a_run():
    table = start().battle.table
    patch = Patch(0, 0, 16, 10)
    danger = Danger(table, "gunner", patch)
    list(danger.work())
    assert [danger.strikes[patch.place((x, 0))] for x in (8, 13, 14)] == [
        Gait.WALKING,
        Gait.RUNNING,
        Gait.NEVER,
    ]
    assert Gait.RUNNING not in danger.shoots


def test_the_gm_chooses_the_rules_sets_a_scene_and_saves_it():
    gm = Gm()
    gm.press("gm_table")
    gm.put("listing:Goblin", 2, 2)
    gm.press("rules")
    gm.press("rules:saga")
    assert (gm.places, "Goblin" in gm.labels) == ({}, False)
    gm.undo()
    assert (gm.places, gm.scenario.setup.rules) == ({"goblin": (2, 2)}, "savage")
    gm.press("redo")
    gm.put("listing:Trooper", 3, 3)
    gm.press("side:red")
    gm.put("listing:Sentry robot", 9, 3)
    gm.click(gm.cell(9, 3))
    gm.press("condition:poison")
    for id in ("tool:template", "thrower:figure"):
        gm.press(id)
    gm.click(gm.cell(3, 3))
    gm.click(gm.pixel((9, 3)))
    gm.press("pin")

    saved = read_scenario(gm.save_as("Deck"))
    assert (saved.setup.rules, saved.setup.options.diagonals, saved.warnings) == ("saga", "double", ())
    assert [(one.character.name, one.conditions) for one in saved.recruits] == [
        ("Trooper", ()),
        ("Sentry robot", ("poison",)),
    ]
    assert [(pin.template.origin, pin.template.square) for pin in saved.pins] == [((9, 3), True)]


@pytest.mark.parametrize(("name", "told"), [("breach", True), ("mutiny", False)])
def test_a_door_has_a_hardness_only_where_it_can_be_broken(player, name, told):
    player.drop(MAPS / f"{name}.toml")
    player.press("start")
    table = player.battle.table
    door = min(set(table.board.doors) - table.board.open_doors)
    assert ("Hardness" in describe_cell(table, (0, 0), [door])) == told

"""The GM's tool, and real dice, by mouse and keys."""

import pygame

from game.content.reading.bundled import MAPS
from game.play.saves import saves
from game.play.saves.save_paths import autosave_path
from game.ui.battle.scene import BattleScene


def enter(player, text):
    player.send(pygame.Event(pygame.TEXTINPUT, text=text))
    player.key(pygame.K_RETURN)


def test_the_gm_moves_changes_and_adds(practice):
    practice.press("tool:gm")
    practice.drag(practice.on("open"), practice.cell(5, 5))
    practice.press("toggle:shaken")
    practice.press("dial:fatigue:more")
    practice.press("remove")
    practice.press("gm_tab:out")
    practice.press("bring_back")
    practice.click(practice.pixel((2, 6.08)))
    practice.press("gm_tab:add")
    name = practice.labels[practice.ids.index("search") + 4]
    practice.drag(practice.reading(name).rect.center, practice.cell(8, 8))
    assert [line for line in practice.log if line.startswith("GM")] == [
        "GM: moves Open to [5,5].",
        "GM: Open is Shaken.",
        "GM: Open, Fatigue 0 to 1.",
        "GM: takes Open off the table.",
        "GM: brings Open back into the fight.",
        "GM: opens a door.",
        f"GM: adds {name} to Red.",
    ]
    assert practice.where(" arrival 4") == (8, 8)


def test_a_roll_is_taken_back_and_the_log_says_so_even_after_undo(practice):
    practice.click(practice.cell(3, 6))
    practice.press("run:")
    rolled = practice.log[-1]
    assert not practice.scene.match.can_undo
    practice.press("tool:gm")
    practice.press("undo_roll")
    practice.key(pygame.K_z, pygame.KMOD_CTRL)
    assert practice.where("hero") == (2, 6)
    assert rolled not in practice.log
    assert practice.log[-1] == f"GM: takes back “{rolled}” and all that followed."


def test_the_computer_waits_while_the_tool_is_in_hand(practice):
    practice.press("tool:gm")
    practice.click(practice.spot("toggle:reeling").rect.center, wait=False)
    while practice.scene.match.waits_on_person:
        practice.send(seconds=5)
        practice.send(seconds=5)
        if practice.scene.listening:
            practice.click(
                practice.spot(f"option:{practice.battle.pending.options[-1].key}").rect.center, wait=False
            )
    waiting = practice.battle.pending
    for _ in range(10):
        practice.send(seconds=5)
    assert (practice.battle.pending, practice.scene.match.waits_on_person) == (waiting, False)
    practice.key(pygame.K_ESCAPE)
    assert practice.scene.match.waits_on_person


def test_a_modifier_shows_in_the_odds(practice):
    practice.press("tool:gm")
    practice.press("gm_tab:rolls")
    practice.press("modifier:more")
    practice.key(pygame.K_ESCAPE)
    assert "GM +1" in map(str, practice.aim(practice.on("open")).preview.modifiers)


def test_real_dice_are_switched_on_in_mid_battle_and_outlast_quitting(practice):
    practice.press("menu")
    practice.press("real_dice:people")
    practice.press("resume")
    practice.click(practice.on("open"))
    enter(practice, "16")
    assert practice.battle.entry.typed.faces == ()
    enter(practice, "11")
    practice.window.show_menu()
    practice.send()
    practice.press("continue")
    assert saves.load(autosave_path()).pending.text == "Hero rolls: Shooting"
    practice.press("face:2")
    assert [die.faces for die in practice.scene.animator.roll.dice] == [(8, 3), (2,)]


def test_the_first_deal_is_clicked_and_typed(player):
    player.drop(MAPS / "village.toml")
    player.press("table_options")
    player.press("real_dice:all")
    player.press("done")
    player.press("start")
    assert isinstance(player.scene, BattleScene)
    player.press("card:King of hearts")
    assert player.spot("card:King of hearts").click is None
    enter(player, "2c")
    player.press("deal_rest")
    dealt = [line.rpartition(": ")[2] for line in player.log]
    assert dealt[1:3] == ["King of hearts", "2 of clubs"]

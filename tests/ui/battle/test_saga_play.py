"""Saga d20 with the mouse: every action, and a battle through to its aftermath."""

import pytest

from game.rules.saga.ruleset import SAGA
from game.ui.dialogs.victory import Victory

DECK = """
format = 1
rules = "saga"
name = "Deck"
size = [16, 10]
terrain = [{ kind = "door", line = [[1, 4], [1, 5]] }]
side = [{ id = "blue", controller = "person" }, { id = "red", controller = "person" }]

[[figure]]
id = "hero"
side = "blue"
at = [0, 4]
damage = 9
track = 1
[figure.character]
name = "Hero"
class = "CLASS"
level = 6
initiative = 50
talents = ["rapid shot", TALENTS]
weapons = ["pistol", "sonic_blade", "rifle", "grenade"]
items = ["restorative"]

[[figure]]
id = "friend"
side = "blue"
at = [0, 3]
damage = 30
track = 1
character = { name = "Friend", class = "soldier", level = 6, initiative = 25, weapons = ["rifle"] }

[[figure]]
id = "near"
side = "red"
at = [0, 5]
character = { name = "Near", hit_points = 25, threshold = 90, weapons = ["knife"] }

[[figure]]
id = "far"
side = "red"
at = [4, 2]
character = { name = "Far", hit_points = 25, threshold = 90, weapons = ["pistol"] }
"""
A, M, G, END = "menu:attack", "menu:manoeuvre", "menu:gear", "end:"
ROUND, DOOR = [END] * 4, (0.5, 4)
CASES = [
    ("Move", [(1, 2), "option:no"], "Hero moves to [1,2]"),
    ("Run", ["run:", (12, 4), "option:no"], "Hero moves to [12,4]"),
    ("WorkLatch", [DOOR], "Hero opens a door"),
    ("Attack", ["setting:aimed", "setting:rapid", "@far"], "Hero aims, and fires a Rapid Shot at Far"),
    ("AreaAttack", [DOOR, A, "attack:Grenade", (4, 2)], "catches Far"),
    ("AreaAttack", [DOOR, A, "attack:Autofire", (3, 2)], "The 2×2 area catches Far"),
    ("Charge", [DOOR, M, "manoeuvre:Charge", "@far", "option:no"], "Hero charges Far"),
    (
        "TwoWeapons",
        [DOOR, G, "gear:Off hand: Sonic", *ROUND, M, "manoeuvre:Two weapons", "@near", "@far"],
        "attacks Far: Pulse pistol",
    ),
    ("Withdraw", [M, "manoeuvre:Withdraw", (0, 2)], "Hero moves to [0,2]"),
    ("Recover", [M, "manoeuvre:Recover: 3"], "Hero moves 1 step up the track"),
    ("SecondWind", [M, "manoeuvre:Second wind"], "Hero regains 9 hit points"),
    ("Unsettle", [M, "manoeuvre:Unsettling Words", "@far"], "Hero, Persuasion"),
    ("Rally", [M, "manoeuvre:Rallying Words", "@friend"], "Friend moves 1 step up the track"),
    ("InnerResolve", [M, "manoeuvre:Inner Resolve"], "Hero spends a Force Point"),
    ("Tend", [M, "manoeuvre:First aid", "@friend"], "Hero, first aid for Friend"),
    ("FallProne Stand", [M, "manoeuvre:Fall prone", "urgent:Stand up"], "Hero stands up"),
    ("Flee", [M, "manoeuvre:Flee the map", "option:no"], "Hero has fled"),
    ("GiveUp", [M, "manoeuvre:Surrender", "confirm"], "Hero has surrendered"),
    ("Reload", ["@far", G, "gear:Reload: Pulse pistol"], "Hero reloads"),
    ("Draw SwitchMode", [G, "gear:Draw: Pulse rifle", G, "gear:Set to autofire"], "to autofire"),
    ("UseItem", [G, "gear:Use:"], "Hero moves 1 step up the track"),
    ("Drop PickUp", [G, "gear:Drop:", G, "gear:Pick up:"], "Hero picks up"),
    ("EndTurn", [END], "Friend"),
]


def begin(player, folder, noble=False):
    character_class, talents = (
        ("noble", '"rallying words"') if noble else ("mystic", '"unsettling words", "inner resolve"')
    )
    (file := folder / "deck.toml").write_text(
        DECK.replace("CLASS", character_class).replace("TALENTS", talents)
    )
    player.drop(file)
    player.press("start")


@pytest.mark.parametrize(("names", "clicks", "told"), CASES, ids=[case[0] for case in CASES])
def test_an_action_is_reached_with_the_mouse_and_told_in_the_log(player, tmp_path, names, clicks, told):
    begin(player, tmp_path, noble=names == "Rally")
    seen = len(player.log)
    for click in clicks:
        if isinstance(click, tuple):
            player.click(player.cell(*click))
        elif click.startswith("@"):
            player.click(player.on(click[1:]))
        else:
            player.press(click)
    assert any(told in line for line in player.log[seen:]), player.log[seen:]


def test_the_cases_cover_every_saga_action():
    assert {name for case in CASES for name in case[0].split()} == {
        action.__name__ for action in SAGA.actions
    }


def test_a_battle_is_played_to_a_result_and_the_winners_are_tended(player, tmp_path):
    begin(player, tmp_path)
    for _ in range(200):
        if player.battle.outcome:
            break
        player.play_a_step()
    player.settle()
    assert isinstance(player.dialog, Victory)
    assert player.battle.outcome.winner == "blue"
    for id in ("camp", "option:tend friend", "option:first aid", "option:480"):
        player.press(id)
    assert any("first aid for Friend" in line for line in player.log)
    assert "8 hours later" in player.log
    player.press("option:no")
    assert isinstance(player.dialog, Victory)

"""Each kind of action is reached with the mouse, shows its odds where it rolls, and tells the log."""

import pygame
import pytest

from game.engine.decisions import TURN
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.ruleset import SAVAGE
from game.rules.savage.state import Holding
from game.rules.tactics.systems.position import LeftFight
from game.ui.dialogs.victory import Victory

# The hero has a foe to the east, a friend to the north, a horse to the west and a door to the south.
ARENA = """
size = [20, 12]
terrain = [
  { kind = "door", line = [[4, 7], [6, 7]] },
  { kind = "low_wall", line = [[3, 4], [3, 5]] },
  { kind = "pit", area = [[5, 4], [6, 4], [6, 5], [5, 5]] },
]

[[figure]]
id = "hero"
side = "blue"
at = [4, 5]
wounds = 1
bennies = 9
conditions = CONDITIONS
[figure.character]
name = "Hero"
wild_card = true
attributes = { spirit = "d4-99" }
skills = { fighting = "d12+30", shooting = "d12", athletics = "d12+30", spellcasting = "d12+30" }
edges = ["Sweep", "Arcane Background (Magic)"]
abilities = [{ name = "Glare", on = "action", target = { who = "foe", within = 3 }, effects = [
  { do = "apply", status = "distracted" }] }]
powers = ["bolt", "deflection", "barrier", "healing"]
weapons = [
  { name = "Gun", skill = "shooting", damage = "1", range = [12, 24, 48], rof = 3, shots = 30 },
  { name = "Sword", skill = "fighting", damage = "1" },
  { name = "Bomb", skill = "athletics", damage = "1", range = [5, 10, 20], template = "small" },
]

[[figure]]
id = "friend"
side = "blue"
at = [4, 4]
conditions = ["entangled"]
character = { name = "Friend", toughness = 90, pace = 0 }

[[figure]]
id = "horse"
side = "blue"
at = [3, 5]
character = { name = "Horse", mount = true, toughness = 90 }

[[figure]]
id = "near"
side = "red"
at = [5, 5]
character = { name = "Near", toughness = 90, pace = 0, attributes = { strength = "d4-99" }, weapons = [
  { name = "Stick", skill = "fighting", damage = "1" }] }

[[figure]]
id = "far"
side = "red"
at = [14, 5]
conditions = ["stunned"]
character = { name = "Far", toughness = 90, attributes = { vigor = "d4-99" } }
"""


@pytest.fixture
def arena(player, tmp_path):
    def open_it(conditions=(), light="day", shots=30):
        text = f'light = "{light}"' + ARENA.replace("CONDITIONS", str(list(conditions)))
        (file := tmp_path / "arena.toml").write_text(text.replace("shots = 30", f"shots = {shots}"))
        player.drop(file)
        player.press("start")
        pass_prompts(player)
        assert player.battle.pending.who == "hero"
        return player

    return open_it


def pass_prompts(player):
    while player.battle.pending and player.battle.pending.kind != TURN:
        player.answer(player.battle.pending.options[-1])


def perform(player, clicks):
    """Words press buttons, "@id" clicks a figure, and a pair clicks a point. Returns the last thing aimed."""
    preview = None
    for click in clicks:
        if isinstance(click, str) and not click.startswith("@"):
            tip = player.spot(click).tip
            preview = tip() if tip else None
            player.press(click)
        else:
            pixel = player.on(click[1:]) if isinstance(click, str) else player.pixel(click)
            preview = player.aim(pixel).preview
            player.click(pixel)
        pass_prompts(player)
    return preview


M, G, P, A = "menu:manoeuvre", "menu:gear", "menu:power", "menu:attack"
# The action, the clicks, whether it shows odds, what the log then holds, and how the scene starts.
CASES = [
    ("Declare", ["count:2"], False, "declares 2 actions", {}),
    ("Move", [(4.5, 6.4)], False, "moves to [4,6]", {}),
    ("Run", ["run:"], False, "Hero, running", {}),
    ("UseDoor", [(4.5, 6.4), (4.5, 7.05)], False, "opens a door", {}),
    ("Attack", ["setting:called", "value:Head", "@near"], True, "Hero attacks Near: Gun", {}),
    (
        "Attack",
        ["setting:dice", "value:3", "setting:split", "@near", "@far", "@far"],
        True,
        "Hero attacks Far: Gun",
        {},
    ),
    ("Attack", [A, "attack:Sword", "setting:wild", "@near"], True, "Hero is Vulnerable", {}),
    ("AreaAttack", [A, "attack:Bomb", (9.5, 5.5)], True, "aims a Small Blast", {}),
    ("Suppress", [A, "attack:Suppress", "@far"], True, "Suppressive Fire", {}),
    ("Cast", [P, "power:Bolt", "setting:damage", "@far"], True, "spends 3 Power Points", {}),
    (
        "Cast",
        [P, "power:Deflection", "setting:recipients", "value:2 (+1)", "@hero", "@friend"],
        True,
        "Friend: melee and",
        {},
    ),
    ("Cast", [P, "power:Barrier", (9, 5.5)], True, "Barrier lasts until round 6", {}),
    ("Cast", [P, "power:Healing", "@hero"], True, "Hero heals 1 Wound", {}),
    ("CastAtObject", [P, "power:Break something: Bolt", (5, 7)], True, "casts Bolt at the door", {}),
    ("Dismiss", [P, "power:Barrier", (9, 5.5), P, "power:End Barrier"], False, "Barrier ends", {}),
    ("Recharge", [P, "power:Bolt", "@far", P, "power:Spend a Benny"], False, "regains 1 Power Point", {}),
    ("ShakeItOff", ["urgent:End Shaken"], False, "no longer Shaken", {"conditions": ["shaken"]}),
    ("StandUp", ["urgent:Stand up"], False, "no longer Prone", {"conditions": ["prone"]}),
    (
        "BreakFree",
        [M, "manoeuvre:Break free with Athletics"],
        True,
        "breaking free",
        {"conditions": ["bound"]},
    ),
    ("CutFree", [M, "manoeuvre:Cut Friend free"], True, "attacks the bonds", {}),
    ("Grapple", [M, "manoeuvre:Grapple", "@near"], True, "Near is Bound", {}),
    ("Crush", ["count:2", M, "manoeuvre:Grapple", "@near", M, "manoeuvre:Crush"], True, "Near: Crush", {}),
    ("LetGo", [M, "manoeuvre:Grapple", "@near", M, "manoeuvre:Let go"], False, "Near is no longer Bound", {}),
    ("UseAbility", [M, "manoeuvre:Glare", "@near"], True, "Near is Distracted", {}),
    ("Sweep", [M, "manoeuvre:Sweep"], True, "sweeps at Friend", {}),
    ("Aim", [M, "manoeuvre:Aim", "@far"], False, "takes Aim at Far", {}),
    ("Defend", [M, "manoeuvre:Defend"], False, "Hero is Defending", {}),
    ("Hold", [M, "manoeuvre:Hold"], False, "goes on Hold", {}),
    ("Test", [M, "manoeuvre:Test", "setting:condition", "@near"], True, "Near is Vulnerable", {}),
    (
        "Support",
        [M, "manoeuvre:Support", "setting:trait", "value:Vigor", "@friend"],
        True,
        "next Vigor roll",
        {},
    ),
    ("Push", [M, "manoeuvre:Push", "@near"], True, "pushed back", {}),
    ("Hide", [M, "manoeuvre:Hide"], True, "Hero, Stealth", {"light": "dark"}),
    (
        "Sneak",
        [M, "manoeuvre:Sneak attack", "@near"],
        True,
        "Hero, Stealth",
        {"light": "dark", "conditions": ["hidden"]},
    ),
    ("Jump", [M, "manoeuvre:Jump", (6.5, 3.5)], True, "Hero jumps", {}),
    ("Mount", [M, "manoeuvre:Mount Horse"], False, "Hero mounts Horse", {}),
    (
        "Dismount",
        [M, "manoeuvre:Mount Horse", M, "manoeuvre:Dismount", (2.5, 5.5)],
        False,
        "out of the saddle",
        {},
    ),
    ("DropProne", [M, "manoeuvre:Drop prone"], False, "Hero is Prone", {}),
    ("Smash", [M, "manoeuvre:Break something", (5, 7)], True, "attacks the door", {}),
    ("Wait", ["@friend"], False, "lets Friend go first", {}),
    ("Flee", [(0.5, 6.5), M, "manoeuvre:Flee"], False, "Hero has fled", {}),
    ("Surrender", [M, "manoeuvre:Surrender", "confirm"], False, "has surrendered", {}),
    ("Reload", ["count:2", "@near", G, "gear:Reload"], False, "Hero reloads", {}),
    ("Ready", [G, "gear:Off hand: Sword"], False, "in the off hand: Sword", {}),
    ("Drop", [G, "gear:Drop: Gun"], False, "drops a weapon: Gun", {}),
    ("PickUp", [G, "gear:Drop: Gun", G, "gear:Pick up"], False, "picks up a weapon: Gun", {}),
    ("EndTurn", ["end:"], False, "Friend", {}),
]


@pytest.mark.parametrize(("kind", "clicks", "rolls", "told", "start"), CASES, ids=[case[0] for case in CASES])
def test_an_action_is_reached_with_the_mouse(arena, monkeypatch, kind, clicks, rolls, told, start):
    player = arena(**start)
    answered, submit, seen = [], player.battle.submit, len(player.log)
    monkeypatch.setattr(player.battle, "submit", lambda answer: answered.append(answer) or submit(answer))
    preview = perform(player, clicks)
    assert kind in [type(answer).__name__ for answer in answered]
    assert any(told in line for line in player.log[seen:]), player.log[seen:]
    if rolls:
        assert preview.chances or preview.outcomes


def test_a_fallen_friend_is_stabilised_from_the_menu_and_the_winners_rest_afterwards(arena):

    player = arena()
    table = player.battle.table
    table.emit(LeftFight("friend", "Incapacitated"))
    impose(table, "friend", "bleeding")
    player.scene.animator.catch_up(table)
    perform(player, ["count:2"])
    assert perform(player, [M, "manoeuvre:Stabilise Friend"]).chances

    for foe in ("near", "far"):
        table.emit(LeftFight(foe, "fled", on_map=False))
    player.key(pygame.K_RETURN)
    assert isinstance(player.dialog, Victory)
    player.press("camp")
    while player.battle.pending.kind != "care":
        player.answer(player.battle.pending.options[-1])
    player.press("option:hour")
    assert "1 hour later" in player.log
    player.press("option:no")
    assert isinstance(player.dialog, Victory)


def test_an_ally_on_hold_interrupts_from_the_menu(arena):
    player = arena()
    player.battle.table.world.put("friend", Holding(1))
    player.scene.animator.catch_up(player.battle.table)
    perform(player, ["count:2"])
    assert perform(player, [M, "manoeuvre:Interrupt with Friend"]).chances
    assert "Friend moves to interrupt Hero." in player.log


def test_the_cases_cover_every_action():
    assert {case[0] for case in CASES} | {"Stabilise", "AllyInterrupts"} == {
        action.__name__ for action in SAVAGE.actions
    }


def test_table_options_are_set_before_the_battle(player):
    for id in ("new_battle", "table_options", "diagonals:double", "cone_miss:deviate", "done", "start"):
        player.press(id)
    options = player.battle.table.options
    assert (options.diagonals, options.cone_miss) == ("double", "deviate")


def test_stop_asking_leaves_no_prompt_for_undo_to_stick_on(arena):
    player = arena()
    for id in ("menu", "settings"):
        player.press(id)
    player.press("reroll:ask_every_time")
    player.press("done")
    player.click(player.on("near"))
    assert player.battle.pending.kind == "reroll"
    player.press("never")
    assert player.window.settings.policy("blue", "reroll") == "never"
    assert not player.scene.match.can_undo


def test_a_guns_options_outlast_a_change_in_its_shots_left(arena):
    player = arena()
    perform(player, ["count:2", "setting:called", "value:Leg", "@near"])
    assert "Attack: Gun 29/30" in player.labels
    assert "Called Shot: Leg" in player.labels


def test_a_target_is_still_asked_for_each_die_after_backing_out(arena):
    player = arena()
    perform(player, ["setting:dice", "value:3", "setting:split"])
    player.key(pygame.K_ESCAPE)
    player.click(player.on("near"))
    assert player.scene.aiming.picked == ("near",)


def test_an_option_that_cannot_be_afforded_is_disabled_and_says_why(arena):
    player = arena(shots=6)
    player.press("setting:dice")
    assert player.spot("value:2").click
    assert not player.spot("value:3").click
    assert player.spot("value:3").tip().warnings


def test_a_figure_that_cannot_move_is_told_so_only_beside_itself(arena):
    player = arena(conditions=["entangled"])
    assert player.aim(player.cell(4, 6)).preview.warnings
    assert player.aim(player.cell(12, 9)).preview is None


def test_the_outermost_blue_cell_takes_a_large_figure_there_without_running(player, tmp_path):
    (file := tmp_path / "field.toml").write_text(
        """size = [28, 18]
        figure = [
          { id = "horse", side = "blue", at = [4, 8], character = "warhorse" },
          { side = "red", at = [27, 0], character = { name = "Post", pace = 0 } },
        ]"""
    )
    player.drop(file)
    player.press("start")
    pass_prompts(player)
    player.click(player.pixel((15.8, 8.8)))  # Pace 10 brings its front to column 15
    assert player.where("horse")[0] == 14
    assert not any("running" in line for line in player.log)

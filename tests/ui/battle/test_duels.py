"""Bouts, from the menu and on the map, by mouse and keys alone."""

import pygame
import pytest

from game.content.reading.bundled import MAPS
from game.core.dice.rng import Rng
from game.engine.contracts.bouts import BID, CALL
from game.engine.decisions import TURN, Choose
from game.engine.ruleset import bout_on
from game.play.saves.save_paths import autosave_path
from game.ui.battle.bout.duel_setup import DuelSetup
from game.ui.battle.bout.tracker import is_face_down
from game.ui.dialogs.victory import Victory
from tests.ui.player import Player
from tests.ui.secrets import screen_of

# Neither has a Wild Die, and each rolls only dice of its own size.
PAIR = """
size = [8, 6]
options = { melee = "bouts" }
side = [{ id = "blue", controller = "person" }, { id = "red", controller = "person" }]

[[figure]]
id = "eights"
side = "blue"
at = [3, 3]
[figure.character]
name = "Eights"
attributes = { agility = "d8", smarts = "d8", spirit = "d8", vigor = "d8" }
skills = { fighting = "d8" }

[[figure]]
id = "tens"
side = "red"
at = [4, 3]
[figure.character]
name = "Tens"
attributes = { agility = "d10", smarts = "d10", spirit = "d10", vigor = "d10" }
skills = { fighting = "d10" }
"""


@pytest.fixture
def pair(tmp_path, monkeypatch):
    def begin(eights, tens, speed=0):
        """Every die of each comes up with that face."""
        faces = {8: eights, 10: tens}
        monkeypatch.setattr(Rng, "throw", lambda _, sides, *a, **k: (faces.get(sides, 3),))
        (file := tmp_path / "pair.toml").write_text(PAIR)
        player = Player()
        player.surface = pygame.Surface(player.surface.size)
        player.window.settings.speed = speed
        player.drop(file)
        player.press("start")
        return player

    return begin


def answer(player, key):
    player.press(f"option:{key}")


def take_a_step(player):
    """Bids half of the pool, and otherwise takes the first choice."""
    decision = player.battle.pending
    if player.scene.hot_seat.curtained:
        player.press("ready")
    elif player.scene.animator.bout.held:
        player.key(pygame.K_RETURN)
    elif decision.kind == TURN:
        player.play_a_step()
    elif decision.kind == BID:
        player.press(f"option:{min(9, (len(decision.options) + 1) // 2)}")
    else:
        player.answer(decision.options[0])


def play_until(player, done):
    for _ in range(1500):
        if done():
            return
        take_a_step(player)
    raise AssertionError("it never came about")


def is_over(player):
    return player.battle.outcome and not player.scene.animator.busy


def is_asked(player, kind):
    return player.scene.listening and player.battle.pending.kind == kind


def test_a_duel_from_the_menu_is_fought_to_a_result_with_no_curtain_and_a_rematch(player):
    player.window.settings.speed = 0
    player.press("duel")
    player.click(player.spot("fighter:red 1").rect.inflate(-20, -20).topleft)
    player.click(player.reading("Footpad").rect.center)
    player.press("start")
    play_until(player, lambda: is_over(player) or player.scene.hot_seat.curtained)
    assert player.battle.outcome.winner
    ended = player.scene

    player.press("again")
    assert (player.battle.outcome, player.battle.table.clock.round) == (None, 1)
    player.window.show(ended)
    player.settle()
    player.press("another")
    assert isinstance(player.scene, DuelSetup)


def test_the_deceptive_style_is_refused_to_a_fighter_who_cannot_bluff(player):
    player.press("duel")
    assert "not trained in Bluff" in player.spot("style:Deceptive Style", 1).tip().warnings[0]
    assert player.spot("style:Deceptive Style", 1).click is None


def test_the_fighters_their_styles_and_the_light_are_chosen(player):
    player.press("duel")
    player.press("add_fighter:red")
    player.click(player.reading("Footpad").rect.center)
    player.press("style:Deceptive Style")
    player.press("light:dark")
    player.press("start")
    view = bout_on(player.battle.table)
    assert {each.who: (each.side, each.styles) for each in view.fighters} == {
        "fencer": ("blue", ("Deceptive Style",)),
        "reaver": ("red", ("Aggressive Style",)),
        "footpad": ("red", ()),
    }
    assert player.battle.table.setup.light == "dark"


@pytest.mark.parametrize("scenario", ["moonrise", "toll"])
def test_a_bout_opens_over_the_map_and_gives_way_to_it(player, scenario):
    player.window.settings.speed = 0
    player.drop(MAPS / f"{scenario}.toml")
    player.press("start")
    play_until(player, lambda: player.scene.animator.bout.held)
    assert "map" not in player.ids
    player.press("go_on")
    play_until(player, lambda: is_asked(player, TURN) or player.dialog)
    assert player.dialog or "map" in player.ids
    play_until(player, lambda: player.dialog)
    assert isinstance(player.dialog, Victory)


def test_each_bid_shows_its_odds_before_it_is_made_and_can_be_undone(pair):
    player = pair(7, 5)
    play_until(player, lambda: is_asked(player, BID))
    battle, asked = player.battle, player.battle.pending
    for option in asked.options[-9:]:
        assert (
            player.spot(f"option:{option.key}").tip().outcomes == battle.preview(Choose(option.key)).outcomes
        )
    player.key(pygame.K_2)
    assert bout_on(battle.table).fighter(asked.who).bid == 2
    player.press("undo")
    assert battle.pending == asked


def seen_by_blue(player):
    """Each screen that Blue is shown before the Strike."""
    screens = []
    while len(screens) < 2:
        if is_asked(player, CALL) and player.battle.pending.side == "blue":
            player.point((0, 0))
            screens.append(screen_of(player))
        take_a_step(player)
    return screens


def test_a_side_is_shown_its_own_secret_dice_and_nothing_of_its_foes(pair):
    usual = seen_by_blue(pair(5, 4))
    assert seen_by_blue(pair(5, 9)) == usual
    assert seen_by_blue(pair(6, 4))[0][0] != usual[0][0]
    assert {"tens Threshold: face down", "tens Advantage: face down", "eights Threshold: 8"} <= {*usual[0][1]}


def test_the_players_screen_shows_the_secrets_of_neither(pair):
    pictures = []
    for faces in ((5, 4), (6, 9)):
        player = pair(*faces)
        for id in ("ready", "look_at_map", "tool:tv", "open_tv"):
            player.press(id)
        assert bout_on(player.battle.table).phase == "passes"
        pictures.append(pygame.image.tobytes(player.window.tv.window.get_surface(), "RGB"))
        player.window.tv.close()
    assert pictures[0] == pictures[1]


def test_two_people_pass_the_screen_once_a_pass_and_then_watch_together(pair):
    player, curtains = pair(7, 5), []
    while not player.scene.animator.bout.held:
        if player.scene.hot_seat.curtained:
            curtains.append(bout_on(player.battle.table).phase)
        take_a_step(player)
    assert set(curtains) == {"passes"}
    assert len(curtains) <= 1 + 3  # the first, then one for each pass that can be followed by another


def test_a_double_click_neither_lifts_the_curtain_nor_answers_behind_it(pair):
    player = pair(7, 5)
    ready = player.spot("ready").rect
    player.press("ready")
    choices = [player.spot(f"option:{option.key}").rect for option in player.battle.pending.options]
    assert (len(choices), ready.collidelistall(choices)) == (2, [])


def test_no_secret_of_a_new_bout_is_drawn_while_both_people_are_watching(pair):
    player = pair(1, 1, speed=1)  # nobody gains a pool, so one bout follows another
    play_until(player, lambda: player.scene.animator.bout.held)
    player.click(player.spot("go_on").rect.center, wait=False)
    for _ in range(200):
        if is_face_down(player.scene.animator.bout.view):
            plaques = [label for label in player.labels if "Threshold:" in label]
            assert not [id for id in player.ids if id.startswith("rolled:")]
            assert all(label.endswith("face down") for label in plaques)
        player.send(seconds=0.1)
    assert player.scene.hot_seat.curtained


def test_a_save_in_the_middle_of_a_bout_opens_on_the_same_choice(pair, tmp_path):
    player = pair(7, 5)
    play_until(player, lambda: is_asked(player, BID))
    labels = [label for label in player.labels if label.startswith(("eights Threshold", "tens Adv"))]
    bids = [id for id in player.ids if id.startswith("option:")]
    player.press("menu")
    player.press("main_menu")
    player.drop(autosave_path())
    player.settle()
    assert len(labels + bids) > 3
    assert {*labels, *bids} <= {*player.labels, *player.ids}


def test_a_replay_shows_the_bout_with_everything_face_up_or_as_one_side_knew_it(pair):
    player = pair(7, 2)
    play_until(player, lambda: is_over(player))
    player.click(player.spot("replay").rect.center, wait=False)
    for _ in range(400):
        player.send(seconds=0.2)
        if "tens Advantage: 2" in player.labels:
            break
    assert "tens Threshold: 6" in player.labels
    player.scene.playback.jump(len(player.scene.animator.truth.events))
    player.scene.playback.playing = False
    player.press("view:blue")
    assert {"tens Threshold: face down", "eights Threshold: 10"} <= {*player.labels}

"""Nothing of a side's bluff, Threshold or Advantage reaches another before it is shown."""

import pytest
from msgspec.structs import replace

from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.contracts.bouts import BID, CALL, CHECK, STANCE
from game.engine.decisions import DICE, Choose
from game.engine.real_dice.dice_input import FOR_ME
from game.engine.ruleset import bout_on
from game.play.battle.match import Match
from game.play.user.settings import Settings
from game.rules.savage.attacks.attack import Attack
from game.rules.tactics.fog.event_filter import log_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.ui.table.animator import Animator
from tests.support.bouts import bluffer, choose, facing, strike_with
from tests.support.cast import blue, red
from tests.support.duel import log
from tests.support.scene import lay


def all_known(scene, side, public=False):
    """Through every way there is of looking."""
    table = scene.table
    knowledge = Knowledge(table, side, public=public)
    seen = knowledge.battle(scene.battle)
    previews = [seen.preview(Choose(option.key)) for option in seen.pending.options] if seen.pending else []
    start = table.fork()
    start.world = type(table.world)(scene.battle.start)
    animator, dice = Animator(start, side, public=public), []
    for event in table.events:
        animator.play([event])
        animator.skip()
        dice.append(animator.roll)
    return (
        knowledge.table.world.snapshot(),
        bout_on(knowledge.table),
        list(log_of(table, knowledge)),
        (animator.log, dice, Animator(table, side, public=public).roll),
        (seen.pending, previews),
    )


def after_a_pass(stance, threshold, advantage, **setup):
    scene = facing(bluffer(die="d10"), **setup)
    scene.do(Attack(0, "orc"))
    choose(scene, stance, threshold, 3, advantage, 4)
    assert scene.asked == (CALL, "orc")
    return scene


@pytest.mark.parametrize("fog", [False, True])
def test_a_foe_and_the_players_screen_see_the_same_whatever_was_chosen_and_rolled(fog):
    one, other = after_a_pass("bluff", 9, 2, fog=fog), after_a_pass("art", 2, 5, fog=fog)
    assert all_known(one, "red") == all_known(other, "red")
    assert all_known(one, "blue", public=True) == all_known(other, "blue", public=True)
    for mine, others in zip(all_known(one, "blue")[:4], all_known(other, "blue"), strict=False):
        assert mine != others
    hero, orc = bout_on(Knowledge(one.table, "red").table).fighters
    assert (hero.bluffing, hero.threshold, hero.advantage, orc.threshold, orc.advantage) == (
        *[None] * 3,
        5,
        4,
    )


def test_the_strike_shows_the_numbers_but_who_bluffed_waits_for_the_checks():
    bluffed, honest = (strike_with(facing(bluffer()), hero=9, orc=5, bluffs=who) for who in (["hero"], []))
    assert bluffed.asked == (CHECK, "orc")
    assert all_known(bluffed, "red") == all_known(honest, "red")
    bluffed.no()
    told = [(line.text, line.detail) for line in log_of(bluffed.table, Knowledge(bluffed.table, "red"))]
    assert ("Hero: 9 CP, from Advantage 13 against Threshold 4.", "d6: 2 · d6: 6+5") in told
    assert ("Hero's Threshold of 4 was a bluff.", "Fitness 2 · d6: 2") in told
    assert not Knowledge(bluffed.table, "red").has_secrets


def test_a_bluff_is_shown_even_if_the_bout_breaks_first():
    scene = strike_with(facing(bluffer()), hero=0, orc=0, bluffs=["hero"])
    assert "was a bluff" in log(scene)


def test_undo_goes_back_past_no_secret_roll_and_no_strike():
    figures = blue("hero", (0, 0), bluffer()), red("orc", (1, 0), bluffer())
    match = Match(Battle(lay(figures, Rng(3), melee="bouts")), Settings())
    for key in ("bluff", "bluff", "strike"):
        match.answer(Choose(key))
        assert not match.can_undo
        assert key == "strike" or match.last_roll == "a roll"


def typed(orc_is):
    figures = blue("hero", (0, 0), bluffer(die="d10")), red("orc", (1, 0))
    table = lay(figures, Rng(1), melee="bouts", real_dice="all")
    table.setup = replace(
        table.setup, sides=(table.setup.sides[0], replace(table.setup.sides[1], controller=orc_is))
    )
    battle = Battle(table)
    assert battle.pending.kind == STANCE
    battle.submit(Choose("bluff"))
    return battle


def test_real_secret_dice_are_typed_by_their_own_side_alone():
    battle = typed("person")
    assert (battle.pending.kind, battle.entry.want.secret, battle.entry.want.die.sides) == (DICE, True, 10)
    ours, theirs = (Knowledge(battle.table, side).battle(battle) for side in ("blue", "red"))
    assert (ours.entry, theirs.entry, theirs.pending) == (battle.entry, None, None)
    for answer in ("2", "2", "11", "9", "strike", "no", "2"):
        battle.submit(Choose(answer))
    assert battle.pending.kind == BID
    for answer in ("1", "2 3", "6 1"):
        battle.submit(Choose(answer))
    assert [(each.advantage, each.total) for each in bout_on(battle.table).fighters] == [(11, 7), (9, 5)]


def test_nobody_types_the_computers_secret_dice():
    battle, rollers = typed("rush"), []
    while battle.entry:
        rollers.append(battle.pending.who)
        battle.submit(FOR_ME)
    assert (rollers, battle.pending.kind) == (["hero", "hero"], CALL)

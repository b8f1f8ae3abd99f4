"""The computer in a bout: it bluffs, calls and bids from what its own side knows."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai import levels
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.contracts import bouts
from game.engine.decisions import Choose
from game.engine.ruleset import bout_on
from game.model.components import TABLE, BluffSeed
from game.play.saves import saves
from game.rules.duel.state import Guard
from game.rules.savage.attacks.attack import Attack
from tests.ai.watching import choice
from tests.support.bouts import bluffer, duelling_table, facing, strike_with
from tests.support.cast import SWORD, blue, red, wild
from tests.support.scene import lay

both_levels = pytest.mark.parametrize("level", ["normal", "hard"])
KEEN = {"vigor": "d10", "smarts": "d10", "spirit": "d10"}  # Fitness 4, so that there are passes to call


def duel(seed, level):
    fighter = bluffer(wild(SWORD, **KEEN), "d8")
    figures = blue("hero", (1, 1), fighter), red("orc", (2, 1), fighter)
    return Battle(lay(figures, Rng(seed), size=(4, 3), controller=level, melee="bouts"))


def thought(level, battle):
    return levels.Thought(level, battle).choice()


def with_secrets_of(battle, own, luck):
    """A copy in which the deciding side's own secrets, or else its foes', are far better or far worse."""
    other, side = saves.decode(saves.encode(battle)), battle.pending.side
    for who, guard in other.table.world.each(Guard):
        if (other.table.side(who).id == side) == own and guard.threshold is not None:
            changed = Guard(not guard.bluffing, 4 + luck, "", (luck,) * len(guard.rolls), guard.roll_dice)
            other.table.world.put(who, changed)
    return other


@both_levels
def test_the_other_sides_secrets_and_the_dice_to_come_change_no_answer_and_no_reason(level):
    asked, swayed = set(), 0
    for seed in range(2):
        battle = duel(seed, level)
        while battle.pending and battle.table.clock.round <= 3:
            if battle.table.world.each(Guard):
                asked.add(battle.pending.kind)
                answer = thought(level, battle)
                for luck in (0, 12):
                    other = with_secrets_of(battle, False, luck)
                    other.table.rng = Rng(luck)
                    assert thought(level, other) == answer
                    swayed += thought(level, with_secrets_of(battle, True, luck)) != answer
            levels.play(battle)
    assert asked >= {bouts.STANCE, bouts.CALL, bouts.CHECK}
    assert swayed  # the same changes do tell, when it may know of them


@both_levels
def test_a_bluff_that_is_not_yet_shown_changes_no_check(level):
    bluffed, honest = (strike_with(facing(bluffer()), hero=9, orc=5, bluffs=who) for who in (["hero"], []))
    assert bluffed.asked == (bouts.CHECK, "orc")
    for seed in range(8):
        for scene in (bluffed, honest):
            scene.table.world.put(TABLE, BluffSeed(seed))
        assert thought(level, bluffed.battle) == thought(level, honest.battle)


@both_levels
def test_a_good_liar_bluffs_more_than_a_poor_one_and_neither_can_be_read(level):
    def bluffs(die):
        scene, count = facing(bluffer(wild(SWORD, fighting="d8", **KEEN), die), wild(SWORD, **KEEN)), 0
        scene.do(Attack(0, "orc"))
        for seed in range(24):
            scene.table.world.put(TABLE, BluffSeed(seed))
            count += choice(scene, level) == Choose("bluff")
        return count

    assert bluffs("d4") < bluffs("d12") < 24


@pytest.mark.parametrize(("roll", "call"), [(20, "press"), (2, "strike")])
def test_hard_builds_on_a_lead_and_cuts_short_a_bad_start(roll, call):
    battle = duel(1, "hard")
    while battle.pending.kind != bouts.CALL:
        levels.play(battle)
    who = battle.pending.who
    battle.table.world.put(who, replace(battle.table.world.get(who, Guard), threshold=9, rolls=(roll,)))
    assert thought("hard", battle).answer == Choose(call)


@both_levels
def test_it_answers_a_high_bid_with_the_least_when_the_foe_has_spent_all(level):
    scene = strike_with(facing(), hero=7, orc=5)
    scene.table.rng = Rng(1)
    while scene.asked[0] != bouts.BID:
        levels.carry_out(scene.battle, scene.battle.pending.accept)
    scene.battle.submit(Choose("4"))
    assert scene.asked == (bouts.BID, "hero")
    assert choice(scene, level) == Choose("1")


def test_at_normal_most_bouts_get_past_the_first_pass():
    calls = Counter()
    for seed in range(4):
        battle = duel(seed, "normal")
        while battle.pending and battle.table.clock.round <= 4:
            answer = thought("normal", battle).answer
            if battle.pending.kind == bouts.CALL and bout_on(battle.table).passes == 1:
                calls[answer.option] += 1
            battle.submit(answer)
    assert calls["press"] > 4 * calls["strike"]


@pytest.mark.parametrize("level", levels.LEVELS)
def test_no_answer_in_a_crowded_bout_falls_back_on_the_least_allowed(level, monkeypatch):
    monkeypatch.setattr(levels, "allowed", lambda battle: pytest.fail(f"refused at {battle.pending}"))
    asked = set()
    for seed in range(6):
        battle = Battle(duelling_table(random.Random(seed), controller=level, max_rounds=3))
        while battle.pending:
            asked.add(battle.pending.kind)
            levels.play(battle)
    assert asked >= {bouts.STANCE, bouts.CALL, bouts.BID}

"""A bout's odds, against icepool."""

from functools import cache

import icepool
import pytest

from game.engine.contracts.bouts import PICK
from game.engine.decisions import Choose
from game.rules.savage.attacks.attack import Attack
from tests.support import oracle
from tests.support.bouts import bluffer, choose, facing, odds_of, strike_with
from tests.support.cast import extra, red, wild
from tests.support.duel import chances


def near(chance):
    return pytest.approx(float(chance), abs=1e-6)


def counted(sides, wild_card=False):
    return oracle.trait(sides, wild_card).clip(0, None)


def three_ways(ours, theirs):
    lead = ours - theirs
    return [near(lead.probability(how, 0)) for how in (">", "==", "<")]


def pool_odds(found):
    return [found[label] for label in ("Larger pool", "Equal", "Smaller")]


def pool(advantage, threshold):
    return (advantage - threshold).clip(0, None)


def test_opening_a_bout():
    scene = facing(wild(vigor="d8", fighting="d10", agility="d8"))
    ours, theirs = pool(2 @ counted(8, True), 2 + counted(6)), pool(2 @ counted(6), 3 + counted(8, True))
    assert pool_odds(chances(scene, Attack(0, "orc"))) == three_ways(ours, theirs)


@pytest.mark.parametrize(("stance", "sides"), [("art", 6), ("bluff", 10)])
def test_the_choice_of_threshold(stance, sides):
    scene = facing(bluffer(die="d10"))
    scene.do(Attack(0, "orc"))
    ours, theirs = pool(2 @ counted(6), 2 + counted(6)), pool(2 @ counted(6), 2 + counted(sides))
    assert pool_odds(odds_of(scene, stance)) == three_ways(ours, theirs)


@pytest.mark.parametrize(("call", "passes"), [("strike", 1), ("press", 2)])
def test_calling_the_strike_against_two_knows_only_its_own_dice(call, passes):
    scene = facing(None, None, red("imp", (5, 4), wild()))
    scene.do(Attack(0, "orc"), 3, 5, 2, 2, 6, 2, 4, 4, 4)
    choose(scene, "press")
    ours = pool(8 + (passes - 1) @ counted(6), 2 + icepool.highest(counted(6), counted(6, True)))
    theirs = pool(icepool.highest(passes @ counted(6), passes @ counted(6, True)), 5)
    found = odds_of(scene, call)
    assert pool_odds(found) == three_ways(ours, theirs)
    assert found["Only you get a pool"] == near(ours.probability(">", 0) * theirs.probability(0))


def test_checking_for_a_bluff():
    scene = strike_with(facing(wild(notice="d8"), bluffer()), hero=6, orc=9)
    wins = icepool.map(
        lambda bluff, notice: bluff < 4 or notice >= bluff, oracle.trait(6, False), oracle.trait(8, True)
    )
    assert odds_of(scene, "yes") == {"Notice wins": near(wins.probability(True))}


def test_spending_the_last_point_on_the_table_before_engaging_promises_no_free_strike():
    scene = strike_with(facing(light="dim"), hero=1, orc=0)
    assert odds_of(scene, "yes") == {"You land the hit": 0, "You are hit": 0}
    assert odds_of(scene, "no")["You land the hit"] > 0
    scene.yes()
    assert scene.asked[0] == "turn"


@pytest.mark.parametrize("bid", [1, 2, 5])
def test_a_bid(bid):
    scene = strike_with(facing(wild(), orc_is=["vulnerable"]), hero=9, orc=7)
    choose(scene, 3)
    found, ours, theirs = odds_of(scene, bid), oracle.damage((6,) * (bid + 1)) + 2, oracle.damage((6, 6, 6))
    assert [found[label] for label in ("Win", "Tie", "Lose")] == three_ways(ours, theirs)


def test_a_bid_says_what_a_hit_would_do_with_the_points_kept():
    scene = strike_with(facing(), hero=5, orc=7)
    assert ("A hit with 3 CP", "10 against Toughness 5", "plain") in scene.battle.preview(Choose("1")).rows


def test_a_bid_against_two_must_beat_both():
    scene = strike_with(facing(None, None, red("imp", (5, 4))), hero=12, orc=5, imp=3)
    scene.yes()
    choose(scene, 2)
    choose(scene, 1)
    theirs = icepool.highest(oracle.damage((6, 6)), oracle.damage((6,)))
    assert list(odds_of(scene, 3).values()) == three_ways(oracle.damage((6, 6, 6)), theirs)


def test_who_lands_the_hit_if_both_spend_a_point_at_a_time():
    @cache
    def ends(ours, theirs):
        if not (ours and theirs):
            return icepool.Die([(ours > 0) - (theirs > 0)])
        lead = oracle.damage((6, 6)) + 2 * (ours < theirs) - oracle.damage((6,))
        won = max(ends(ours, theirs - 1), ends(ours - 1, max(0, theirs - 2)), key=icepool.Die.mean)
        lost = min(ends(ours - 1, theirs), ends(max(0, ours - 2), theirs - 1), key=icepool.Die.mean)
        return lead.map(lambda by: won if by > 0 else lost if by else ends(ours - 1, theirs - 1)).simplify()

    scene = strike_with(facing(wild(edges=("defensive_style",))), hero=3, orc=5)
    found = odds_of(scene, 1)
    assert list(found.values())[:2] == [near(ends(2, 4).probability(end)) for end in (1, -1)]
    scene = strike_with(facing(), hero=1, orc=5)
    assert odds_of(scene, "no")["You are hit"] == near(oracle.trait(6, False).probability(">=", 5))


def test_a_free_strike():
    scene = strike_with(facing(None, wild(toughness=9), red("imp", (5, 4), extra())), hero=5, orc=0, imp=0)
    assert scene.asked == (PICK, "hero")
    over = oracle.trait(6, False).map(lambda rolled: 7 + rolled - 5 - 9 if rolled >= 5 else -1)
    found = odds_of(scene, "orc")
    assert found["Unharmed"] == near(over.probability("<", 0))
    assert found["Shaken"] == near(sum(map(over.probability, range(4))))
    assert found["Out"] == near(over.probability(">=", 16))

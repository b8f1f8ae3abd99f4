"""An Edge's free reroll applies to any Trait roll that it names, and the odds count it."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.reading.toml_table import TomlTable
from game.content.savage.characters import read_character
from game.core.dice import odds
from game.core.dice.rng import Rng
from game.core.dice.rolls import TraitRoll
from tests.support.cast import PISTOL, blue, extra, red
from tests.support.duel import attack, chances
from tests.support.scene import Scene

SURE_SHOT = {"name": "Sure Shot", "effects": [{"on": "free_reroll", "when": ["shooting"]}]}
TRIES = 20_000


def shooter():
    edges = read_character(TomlTable(Path("hero.toml"), "", {"edges": [SURE_SHOT]})).edges
    hero = replace(extra(PISTOL, shooting="d8"), edges=edges)
    return Scene(blue("hero", (0, 5), hero), red("orc", (4, 5)))


def test_a_missed_shot_is_rolled_again_for_free():
    scene = shooter()
    scene.do(attack(), 2, 5, 1, 1)
    assert scene.rolled("Shooting again, for free").tone == "good"


def test_the_odds_card_counts_it():
    plain_miss = 3 / 8 - 1 / 48  # a Critical Failure stands
    assert chances(shooter(), attack())["Hit"] == pytest.approx(5 / 8 * (1 + plain_miss))


def kept(roll, rng):
    result = roll.roll(rng)
    for _ in range(roll.free_rerolls):
        if not (result.success or result.critical):
            again = roll.roll(rng)
            result = again if again.critical or again.total > result.total else result
    return result


def test_the_odds_agree_with_the_dice_at_every_total_and_when_opposed():
    rng, roll, actor = Rng(1), TraitRoll(4, True, target=6, free_rerolls=2), TraitRoll(8, False)
    results = [kept(roll, rng) for _ in range(TRIES)]
    totals = Counter(result.total for result in results if not result.critical)
    for goal in (2, 4, 5, 6, 10):
        share = sum(count for total, count in totals.items() if total >= goal) / TRIES
        assert odds.trait_at_least(roll, goal) == pytest.approx(share, abs=0.01)
    assert odds.critical_failure(roll) == pytest.approx(1 - totals.total() / TRIES, abs=0.01)
    attempts = (actor.roll(rng) for _ in range(TRIES))
    wins = sum(it.success and not kept(replace(roll, target=it.total), rng).success for it in attempts)
    assert odds.opposed(actor, roll) == pytest.approx(wins / TRIES, abs=0.01)

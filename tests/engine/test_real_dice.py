"""Real dice and cards are typed in."""

import random

import pytest
from msgspec.structs import replace

from game.core.dice.rng import Rng
from game.core.dice.rolls import DamageRoll
from game.engine.battle import Battle
from game.engine.decisions import DICE, Choose
from game.engine.events import Rolled
from game.engine.real_dice.dice_input import FOR_ME, REST_FOR_ME, TAKE_BACK, SwitchDice, by_hand
from game.play.battle.match import Match
from game.play.saves import saves
from game.play.user.settings import Settings
from game.rules.savage.movement.pace import Run
from game.rules.savage.turn.initiative import card_of
from game.rules.savage.turn.rolling import RollDamage
from tests.support.cast import PISTOL, blue, red, wild
from tests.support.random_play import candidates, pick
from tests.support.random_scenes import arcane_table, armed_table, cramped_table
from tests.support.scene import lay
from tests.support.script import card


def deal(real_dice="all", red_is="person"):
    figures = [blue("hero", (2, 2), wild(PISTOL, shooting="d8")), red("orc", (6, 2))]
    table = lay(figures, Rng(1), real_dice=real_dice)
    hero, orc = table.setup.sides
    table.setup = replace(table.setup, sides=(hero, replace(orc, controller=red_is)))
    return Battle(table)


def shooting():
    battle = deal()
    battle.submit(Choose("ace of spades, 2c"))
    battle.submit(next(offer for offer in battle.offers() if offer.label == "Pistol").at_foe("orc"))
    return battle


def faces(battle):
    return [die.faces for die in [e for e in battle.table.events if isinstance(e, Rolled)][-1].dice]


def refusal(battle, text):
    return battle.check(Choose(text)).reason


def test_the_first_deal_is_typed_and_no_card_comes_twice():
    battle = deal()
    assert battle.pending.text == "Draw a card for Hero"
    battle.submit(Choose("10h"))
    assert refusal(battle, "10 of Hearts") == "The 10 of hearts has been dealt since the last shuffle."
    assert refusal(battle, "11x") == "Type a card such as KS, 10h or joker."
    battle.submit(Choose("K♠"))
    assert [card_of(battle.table, who) for who in ("hero", "orc")] == [card("10 hearts"), card("K spades")]


def test_it_says_who_rolls_what_for_what():
    battle = shooting()
    assert battle.pending.text == "Hero rolls: Shooting"
    assert [die.label for die in battle.entry.want.dice] == ["d8", "Wild d6"]


@pytest.mark.parametrize("typed", [("2", "6", "3"), ("2", "9"), ("2 6+3",), ("2, 9",)])
def test_an_ace_is_typed_face_by_face_or_as_its_total(typed):
    battle = shooting()
    for text in typed:
        battle.submit(Choose(text))
    assert faces(battle) == [(2,), (6, 3)]
    assert battle.pending.text == "Hero rolls: damage to Orc"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0", "A d8 cannot show 0."),
        ("-3", "A d8 cannot show -3."),
        ("16", "A d8 cannot total 16: its last 8 would Ace again."),
        ("8 9", "A d8 cannot show 9."),
        ("", "Type the number that the d8 shows."),
        ("2.5", "Type the number that the d8 shows."),
        ("1 2 3", "That is more than is needed now."),
    ],
)
def test_an_impossible_value_is_refused(text, reason):
    assert refusal(shooting(), text) == reason


def test_a_die_that_does_not_ace_cannot_show_seven():
    battle = deal()
    battle.submit(Choose("as 2c"))
    battle.submit(Run())
    assert refusal(battle, "7") == "A d6 cannot show 7: this one is rolled only once."


def test_a_value_can_be_taken_back_and_the_rest_left_to_chance():
    battle = shooting()
    assert battle.check(TAKE_BACK).code == "nothing_typed"
    for answer in (Choose("1"), TAKE_BACK, Choose("5"), FOR_ME):
        battle.submit(answer)
    assert faces(battle)[0] == (5,)
    assert battle.pending.kind == DICE  # damage is another roll


def test_the_computer_keeps_its_own_dice_unless_all_are_real():
    battle = deal("people", red_is="rush")
    battle.submit(Choose("joker"))
    assert battle.pending.kind != DICE
    assert card_of(battle.table, "orc")
    match = Match(deal("all", red_is="rush"), Settings())
    match.answer(Choose("joker"))
    assert (match.battle.pending.who, match.waits_on_person) == ("orc", True)


def test_a_save_and_undo_keep_what_was_typed():
    match = Match(shooting(), Settings())
    match.answer(Choose("8"))
    match.answer(Choose("2"))
    match.undo()
    battle = saves.decode(saves.encode(match.battle))
    battle.submit(Choose("3 1"))
    assert faces(battle) == [(8, 3), (1,)]


def test_switching_it_off_finishes_the_roll_in_hand():
    battle = shooting()
    battle.submit(Choose("7"))
    events = battle.interject([SwitchDice("nobody")])
    assert next(event for event in events if isinstance(event, Rolled)).dice[0].faces == (7,)
    assert battle.entry is None


def test_some_steps_alone_can_be_rolled_by_hand():
    battle = deal("nobody")
    waiting = battle.pending
    battle.interject(by_hand([RollDamage("orc", "a trap", DamageRoll((6, 4)))]))
    battle.submit(Choose("2 3"))
    assert (faces(battle), battle.pending) == ([(2,), (3,)], waiting)


def test_a_deal_can_be_left_to_chance():
    battle = deal()
    battle.submit(REST_FOR_ME)
    assert card_of(battle.table, "hero")
    assert card_of(battle.table, "orc")


class Watched(Rng):
    def __init__(self, state):
        super().__init__(state)
        self.seen = []

    def roll(self, sides):
        face = super().roll(sides)
        self.seen += [face] * (sides > 1)
        return face

    def draw(self, cards):
        # A typed Joker is the higher one first.
        drawn = super().draw(cards)
        self.seen.append(max(cards) if drawn.is_joker else drawn)
        return self.seen[-1]


@pytest.mark.parametrize("seed", range(6))
def test_typing_what_was_rolled_gives_the_very_same_battle(seed):
    rng = random.Random(seed)
    rolled = Battle((cramped_table, armed_table, arcane_table)[seed % 3](rng))
    rolled.table.rng = watched = Watched(seed)
    typed = saves.decode(saves.encode(rolled))
    typed.interject([SwitchDice("all")])
    for _ in range(40):
        if not rolled.pending:
            break
        answer = pick(rolled, candidates(rolled, rng), rng, set())
        expected, events = rolled.submit(answer), typed.submit(answer)
        while watched.seen:
            assert typed.pending.kind == DICE
            events += typed.submit(Choose(str(watched.seen.pop(0))))
        assert (events, typed.pending) == (expected, rolled.pending)


def test_the_card_that_asks_tells_nothing_of_another_sides_cards():
    battle = deal()
    battle.submit(Choose("10h"))
    assert (battle.pending.who, battle.entry.want.earlier) == ("orc", ())

"""The GM's overrides, real dice, templates and fog under Saga."""

from game.core.terrain import Piece
from game.engine.decisions import Choose
from game.engine.real_dice.dice_input import SwitchDice
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.harm.recovery import Recover
from game.rules.saga.ruleset import SAGA
from game.rules.tactics.fog.event_filter import log_of
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.gm.overrides import BringBack, Flip, Rule, TurnDial
from game.rules.tactics.gm.rulings import DAMAGE, TRAIT, Ruling
from tests.support.saga import PISTOL, Fight, figure

SHOOT = Attack("foe", 0)


def three(**setup):
    return Fight(figure("hero", (5, 5), PISTOL), figure("foe", (9, 5)), figure("foe2", (20, 5)), **setup)


def test_a_ruling_changes_the_odds_and_the_roll_and_is_then_spent():
    fight = three()
    fight.rule(Rule("hero", Ruling(TRAIT, bonus=2, target=6)))
    fight.rule(Rule("hero", Ruling(DAMAGE, bonus=4)))
    assert fight.battle.preview(SHOOT).chances[0].chance == 18 / 20
    fight.do(SHOOT, 3, 1, 1, 1)
    fight.next_round()
    assert (fight.hp("foe"), fight.modifiers(SHOOT)) == (23, {"Base attack": 1})


def test_the_gm_fells_a_figure_brings_it_back_and_poisons_it():
    fight = three()
    fight.rule(TurnDial("foe", "hit_points", 0))
    assert fight.out("foe") == "unconscious"
    fight.rule(BringBack("foe"))
    fight.rule(Flip("foe", "suffers poison"))
    fight.end_turn()
    assert (fight.asked, fight.hp("foe"), fight.step("foe")) == (("turn", "foe"), 1, 4)
    assert fight.refusal(Recover()) == "persistent"


def test_a_reinforcement_rolls_initiative_and_takes_its_place():
    fight = three()
    fight.rule(SAGA.referee.reinforcement(figure("foe", (0, 0)).character, "red", (7, 7)), 12)
    fight.reload()
    assert [fight.table.name(who) for who in fight.table.clock.queue] == ["Hero", "Foe", "Foe 2", "Foe2"]


def test_a_timed_reserve_rolls_when_it_arrives():
    fight = Fight(
        figure("hero", (5, 5)), figure("foe", (9, 5)), figure("foe2", (7, 7), arrives=2), dice=(9, 5)
    )
    fight.next_round(18)
    assert fight.table.clock.queue == ("foe2", "hero", "foe")


def test_real_dice_are_asked_for_the_attack_and_then_the_damage():
    fight = three()
    fight.rule(SwitchDice("all"))
    fight.do(SHOOT)
    assert fight.refusal(Choose("21")) == "impossible"
    fight.do(Choose("20"))
    assert fight.battle.pending.text == "Hero rolls: damage"
    fight.do(Choose("1 2 3"))
    assert fight.hp("foe") == 18


def test_a_burst_that_nobody_throws():
    fight, trial = three(), SAGA.area_trials.usual._replace(point=(9.2, 4.9), bonus=3)
    assert SAGA.area_trials.preview(fight.table, trial).chances[0].chance == 12 / 20
    fight.rule(*SAGA.area_trials.steps(fight.table, trial), 9, 1, 1, 1, 2)
    assert fight.hp("foe") == 25


def test_fog_keeps_an_unseen_foe_out_of_the_order_and_the_log():
    fight = three(fog=True, terrain=[Piece("wall", line=((15, 0), (15, 30)))])
    fight.next_round()
    known = Knowledge(fight.table, "blue")
    assert [slot.figures for slot in SAGA.track(known.table)] == [("hero",), ("foe",)]
    assert not [line for line in log_of(fight.table, known) if "Foe2" in line.text]

"""What the GM may change in a battle."""

import pytest

from game.engine.contracts.refereeing import GmRuled
from game.rules.savage.movement.pace import Run
from game.rules.savage.reinforcements import Arrive, Reinforce
from game.rules.savage.turn.initiative import card_of
from game.rules.savage.turn.rolling import last_roll
from game.rules.tactics.gm.overrides import BringBack, Flip, Place, Remove, Rule, TurnDial, WorkDoor
from game.rules.tactics.gm.rulings import DAMAGE, RUNNING, TRAIT, Ruling
from tests.support.cast import PISTOL, blue, extra, line, red, wild
from tests.support.scene import Scene
from tests.support.script import Script, card


def skirmish(bennies=0, **setup):
    return Scene(
        blue("hero", (2, 2), wild(PISTOL), bennies=bennies),
        red("orc", (6, 2), extra(name="Orc")),
        red("chief", (6, 6), wild()),
        **setup,
    )


def gm(scene, step, *dice, cards=()):
    script = scene.table.rng = Script(*dice, cards=cards)
    events = scene.battle.interject([step])
    script.finish()
    return [event.tell(scene.table.world).text for event in events if isinstance(event, GmRuled)]


def shot(scene, at="orc"):
    return scene.offer("Pistol").at_foe(at)


def to_hit(scene):
    return scene.battle.preview(shot(scene)).chances[0].chance


def test_a_modifier_is_in_the_odds_and_the_roll_and_then_is_spent():
    scene = skirmish()
    assert gm(scene, Rule("hero", Ruling(TRAIT, -2))) == ["GM: Hero, −2 on the next Trait roll."]
    assert scene.modifiers(shot(scene)) == {"GM": -2}
    assert to_hit(scene) == pytest.approx(1 - (5 / 6) ** 2)
    scene.do(shot(scene), 5, 2)
    assert scene.rolled("Shooting").verdict == "3 against 4, failure"
    assert not scene.table.rules.status(scene.table, "hero").badges


def test_a_target_number_takes_the_place_of_the_usual_one():
    scene = skirmish()
    gm(scene, Rule("hero", Ruling(TRAIT, target=2, lasting=True)))
    assert to_hit(scene) == pytest.approx(35 / 36)
    scene.do(shot(scene), 2, 1, 1, 1)
    assert scene.rolled("Shooting").verdict == "2 against 2, success"
    assert "GM: needs 2, not 4" in scene.rolled("Shooting").tell(scene.table.world).detail
    assert scene.table.rules.status(scene.table, "hero").badges[0].label == "GM's ruling"


def test_damage_takes_a_modifier_and_a_target_number():
    scene = skirmish()
    before = scene.battle.preview(shot(scene)).outcomes[-1].chance
    gm(scene, Rule("hero", Ruling(DAMAGE, 3, target=1)))
    assert scene.battle.preview(shot(scene)).outcomes[-1].chance == pytest.approx(to_hit(scene))
    assert before < to_hit(scene)
    scene.do(shot(scene), 4, 1, 1, 1)
    assert (scene.rolled("damage").verdict, scene.out("orc")) == ("5 against Toughness 1", "Incapacitated")
    assert not scene.table.rules.status(scene.table, "hero").badges


def test_the_running_die_takes_a_modifier():
    scene = skirmish()
    gm(scene, Rule("hero", Ruling(RUNNING, 2)))
    assert "d6+2" in scene.battle.preview(Run()).subtitle
    scene.do(Run(), 3)
    assert scene.rolled("running").verdict == "+5″, Pace 11"


@pytest.mark.parametrize("ruling", [Ruling(TRAIT, 2), Ruling(TRAIT, target=2)])
def test_a_ruling_made_at_the_offer_of_a_reroll_counts_for_it(ruling):
    scene = skirmish(bennies=1)
    scene.do(shot(scene), 2, 1)
    gm(scene, Rule("hero", ruling))
    assert scene.battle.preview(scene.battle.pending.accept).chances[0].chance == pytest.approx(35 / 36)
    scene.yes(2, 1, 1, 1)
    assert scene.rolled("damage")


def test_a_figure_is_put_anywhere_that_it_can_stand():
    scene = skirmish()
    assert gm(scene, Place("orc", (20, 20))) == ["GM: moves Orc to [20,20]."]
    assert scene.cell("orc") == (20, 20)
    assert Place("orc", (2, 2)).refusal(scene.table) == "Hero is standing there."
    assert Place("orc", (30, 2)).refusal(scene.table) == "Nothing can stand there."


def test_a_door_is_worked_from_afar():
    scene = skirmish(terrain=[line("door", (20, 2), (20, 3))])
    assert gm(scene, WorkDoor(0)) == ["GM: opens a door."]
    assert scene.table.board.open_doors == {0}


def test_numbers_and_conditions_are_set():
    scene = skirmish()
    assert gm(scene, TurnDial("hero", "wounds", 2)) == ["GM: Hero, Wounds 0 to 2."]
    gm(scene, TurnDial("hero", "fatigue", 1))
    gm(scene, TurnDial("hero", "bennies", 4))
    assert gm(scene, Flip("hero", "distracted")) == ["GM: Hero is Distracted."]
    assert scene.modifiers(shot(scene)) == {"Wounds": -2, "Fatigue": -1, "Distracted": -2}
    assert scene.bennies("hero") == 4


def test_stunning_the_acting_figure_ends_its_turn():
    scene = skirmish(gm=("red",))
    gm(scene, Flip("hero", "stunned"))
    assert scene.asked == ("turn", "orc")
    assert Flip("hero", "vulnerable").refusal(scene.table).startswith("It comes with another condition")


def test_a_wound_too_many_brings_its_rolls_and_the_roll_in_hand_is_kept():
    scene = skirmish(bennies=1)
    scene.do(shot(scene), 2, 1)
    gm(scene, TurnDial("chief", "wounds", 4), 1, 1, 5, 5)
    assert (scene.out("chief"), scene.asked) == ("Incapacitated", ("reroll", "hero"))
    assert last_roll(scene.table).total == 2


def test_removing_the_last_foe_wins_the_battle():
    scene = skirmish()
    gm(scene, Remove("orc"))
    gm(scene, Remove("chief"))
    assert scene.battle.outcome.winner == "blue"
    assert BringBack("orc").refusal(scene.table).startswith("The battle is over")


def test_one_brought_back_stands_beside_whoever_took_its_place():
    scene = skirmish()
    gm(scene, Remove("orc"))
    gm(scene, Place("chief", (6, 2)))
    gm(scene, BringBack("orc"))
    assert (scene.out("orc"), scene.cell("orc")) == (None, (6, 1))


def test_a_reinforcement_draws_a_card_and_acts_in_its_order():
    scene = skirmish(gm=("red",), cards=map(card, ("Q spades", "9 spades", "3 spades")))
    gm(scene, Reinforce(wild(name="Troll"), "red", (9, 9)), cards=[card("5 hearts")])
    gm(scene, Arrive(wild(name="Troll"), "red", (9, 9)), cards=[card("A hearts")])
    names = [scene.table.name(who) for who in scene.table.clock.queue]
    assert names == ["Hero", "Troll 2", "Orc", "Troll", "Chief"]


def test_an_extra_joins_the_card_of_its_kind():
    scene = skirmish(gm=("red",))
    gm(scene, Reinforce(extra(name="Orc"), "red", (9, 9)))
    newcomer = next(who for who in scene.table.clock.queue if scene.table.name(who) == "Orc 2")
    assert card_of(scene.table, newcomer) == card_of(scene.table, "orc")


def test_one_stopped_in_mid_move_does_not_fall_back_onto_a_figure_put_there_since():
    scene = Scene(blue("hero", (2, 2), wild()), blue("pal", (3, 2)), red("orc", (3, 1)), red("far", (9, 9)))
    scene.walk((3, 2), (3, 3), (3, 4))
    assert (scene.asked, scene.cell("hero")) == (("free_attack", "orc"), (3, 2))
    gm(scene, Place("far", (2, 2)))
    gm(scene, Flip("hero", "entangled"))
    scene.no()
    assert len({scene.cell(who) for who in ("hero", "pal", "orc", "far")}) == 4

"""A user's own powers work from their data alone."""

import shutil

import pytest

from game.content.library import library
from game.content.reading.toml_table import parse_toml
from game.content.savage.powers import read_power
from game.engine.previews import percent
from game.play.battle.match import Match
from game.play.user.settings import Settings
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.spells import running
from game.rules.tactics.fog.event_filter import visible_path
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.movement import Moved
from tests.ai.watching import first, stage, turn
from tests.play.formats import FIXTURES
from tests.support.cast import blue, extra, fence, red, wild
from tests.support.casters import RAISED, WORKS, caster, chances, duel, end_round, log, power
from tests.support.script import Script

AT_ORC, ON_SELF = Cast(0, ("orc",)), Cast(0, ("mage",))


@pytest.fixture
def fear():
    path = library.own_path("powers")
    path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "fear.toml", path)
    return power("fear")


def own(text):
    return read_power(parse_toml("charm.toml", f'name = "Charm"\npoints = 1\n{text}'))


def rows(scene, answer):
    return {label: value for label, value, _ in scene.battle.preview(answer).rows}


def test_an_extra_that_fails_against_fear_runs_away_and_is_shaken(fear):
    scene = duel(fear, size=(30, 6))
    scene.do(AT_ORC, *WORKS, 3, 2)
    assert (scene.cell("orc")[0], scene.conditions("orc")) == (18, {"shaken"})
    assert log(scene)[-4:] == [
        "Orc, Spirit against Fear: 3 against 4, failure",
        "Orc, running away: up to 8″",
        "Orc runs away.",
        "Orc is Shaken.",
    ]


def test_nobody_flees_through_a_wall(fear):
    scene = duel(fear, terrain=[fence("wall", 12)])
    scene.do(AT_ORC, *WORKS, 3, 2)
    assert scene.cell("orc")[0] < 12


def test_fog_hides_the_part_of_a_flight_that_is_out_of_sight(fear):
    scene = duel(fear, terrain=[fence("wall", 12, bottom=7)], size=(30, 9), fog=True)
    before = scene.table.fork()
    flight = next(event for event in scene.do(AT_ORC, *WORKS, 3, 6) if isinstance(event, Moved))
    assert "orc" in Knowledge(scene.table, "blue").unseen
    assert flight.path[-1] not in visible_path(before, Knowledge(before, "blue"), flight)


def test_passing_the_fear_check_ends_it(fear):
    scene = duel(fear)
    scene.do(AT_ORC, *WORKS, 4)
    assert (scene.cell("orc"), scene.conditions("orc"), running(scene.table)) == ((10, 5), set(), [])


def test_after_a_raise_a_wild_card_checks_at_minus_two_and_adds_two_on_the_table(fear):
    scene = duel(fear, foe=wild())
    scene.do(AT_ORC, *RAISED, 5, 2, 5)
    assert (scene.bonus("Spirit"), scene.conditions("orc")) == (-2, {"vulnerable"})


def test_the_odds_of_fear_follow_both_rolls(fear):
    scene = duel(fear)
    odds = chances(scene, AT_ORC)
    works, raised = odds["Works"], odds["Spirit at −2"]
    assert rows(scene, AT_ORC)["Shaken"] == percent((works - raised) / 2 + raised * 5 / 6)


def test_the_odds_of_a_table_add_up_the_rows_that_read_the_same(fear):
    scene = duel(fear, foe=wild())
    odds = chances(scene, AT_ORC)
    works, raised = odds["Works"], odds["Spirit at −2"]
    shaken = (works - raised) / 4 * 8 / 20 + raised * 25 / 36 * 10 / 20
    assert rows(scene, AT_ORC)["Shaken"] == percent(shaken)


def test_fear_survives_a_save_made_during_the_check_without_the_library(fear):
    scene = duel(caster(fear), red("boss", (9, 6), wild(), bennies=1))
    scene.do(Cast(0, ("boss",)), *WORKS, 3, 2)
    library.own_path("powers").unlink()
    scene.reload()
    assert scene.asked == ("reroll", "boss")
    scene.no(11)
    assert scene.conditions("boss") == {"shaken"}


def test_the_gm_can_take_fear_back(fear):
    battle = duel(fear).battle
    battle.table.rng = Script(*WORKS, 3, 2)
    match, before = Match(battle, Settings()), battle.table.world.snapshot()
    match.answer(AT_ORC)
    assert battle.table.world.snapshot()["orc"] != before["orc"]
    match.take_back()
    assert battle.table.world.snapshot() == before


def test_the_computer_casts_fear(fear):
    foe = red("orc", (11, 5), extra(fighting="d12", strength="d12", spirit="d4"))
    assert first(turn(stage(blue("mage", (5, 5), caster(fear, pace=0)), foe)), Cast) == AT_ORC


def test_a_power_that_only_does_damage_is_an_attack_with_its_own_dice():
    scene = duel(own('target = "foe"\neffects = [{ do = "damage", dice = "1d10", ap = 2 }]'))
    assert ("d10", "d10+d6 (+2)") in [option.values for option in scene.offer("Charm").options]
    scene.do(AT_ORC, *WORKS, 9)
    assert scene.out("orc")


def test_damage_among_other_effects_has_odds_that_sum_to_one():
    effects = '[{ do = "damage", dice = "2d6" }, { do = "apply", status = "distracted" }]'
    outcomes = duel(own(f'target = "foe"\neffects = {effects}')).battle.preview(AT_ORC).outcomes
    assert sum(each.chance for each in outcomes) == pytest.approx(1)
    assert len({each.label for each in outcomes}) == len(outcomes) > 2


def granting(passive, lasts=""):
    return own(f'duration = 3\ntarget = "ally"\neffects = [{{ do = "grant", effects = [{passive}]{lasts} }}]')


def test_a_grant_scales_with_a_raise_describes_itself_and_ends_with_its_power():
    scene = duel(granting('{ do = "modify", stat = "parry", by = { base = 1, raise = 3 } }'))
    assert scene.offer("Charm").hint == "+1 (+3 with a raise) Parry · 1 PP"
    scene.do(ON_SELF, *RAISED)
    assert (scene.stat("mage", "Parry"), log(scene)[-1]) == ("8", "Mage: +3 Parry.")
    scene.do(scene.offer("End Charm").action)
    assert scene.stat("mage", "Parry") == "5"


@pytest.mark.parametrize(("lasts", "rounds"), [('"next_turn"', 2), ("2", 3)])
def test_a_grant_with_a_time_of_its_own_counts_its_holders_turns(lasts, rounds):
    scene = duel(granting('{ do = "modify", stat = "parry" }', f", lasts = {lasts}"))
    scene.do(ON_SELF, *WORKS)
    for _ in range(rounds):
        assert (scene.stat("mage", "Parry"), running(scene.table)) == ("6", [])
        end_round(scene)
    assert scene.stat("mage", "Parry") == "5"
    assert "Charm wears off Mage." in log(scene)


def test_a_grant_for_one_roll_waits_for_a_roll_that_it_adds_to():
    scene = duel(granting('{ do = "modify", stat = "roll", by = 2 }', ', lasts = "next_roll"'))
    scene.do(ON_SELF, *WORKS)
    end_round(scene)
    assert scene.modifiers(ON_SELF) == {"Charm": 2}
    scene.do(ON_SELF, 1, 1)
    end_round(scene)
    assert "Charm" not in scene.modifiers(ON_SELF)


def test_a_condition_may_be_given_a_time():
    scene = duel(own('target = "foe"\neffects = [{ do = "apply", status = "distracted", lasts = 2 }]'))
    scene.do(AT_ORC, *WORKS)
    for left in ({"distracted"}, set()):
        end_round(scene)
        assert scene.conditions("orc") == left

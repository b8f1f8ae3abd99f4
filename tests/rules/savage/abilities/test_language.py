"""Abilities that are only data: the manual's examples, played with their odds, log, save and undo."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.decisions import Choose
from game.engine.previews import percent
from game.play.battle.match import Match
from game.play.saves import saves
from game.play.user.settings import Settings
from game.rules.savage.abilities.ability_action import UseAbility
from game.rules.savage.abilities.odds import attack_outcomes, describe_edge
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.stats import parry
from tests.engine.test_random_play import answer_at_random
from tests.support.abilities import EXAMPLES, ability, having
from tests.support.cast import CLAWS, PISTOL, SWORD, blue, extra, fence, red, wild
from tests.support.manoeuvres import log
from tests.support.scene import Scene, lay

STRIKE = Attack(0, "orc")
FANGS = replace(CLAWS, name="Bite", abilities=(EXAMPLES["venom"],))
LEADER = having(extra(), "command")


def recovery_bonus(scene):
    return {each.source: each.value for each in scene.rolled("Spirit to recover").modifiers}


@pytest.mark.parametrize(
    ("leader", "bonus"),
    [
        (blue("chief", (5, 0), LEADER), {"Command": 1}),
        (blue("chief", (6, 0), LEADER), {}),
        (blue("chief", (5, 0), LEADER, "stunned"), {}),
        (red("chief", (5, 0), LEADER), {}),
    ],
    ids=["within 5", "too far", "stunned", "a foe"],
)
def test_command_helps_allied_extras_within_five_inches(leader, bonus):
    scene = Scene(blue("grunt", (0, 0), extra(), "shaken"), red("orc", (20, 20)), leader, dice=[3])
    assert recovery_bonus(scene) == bonus
    assert ("shaken" in scene.conditions("grunt")) == (not bonus)


def test_command_counts_once_and_not_for_wild_cards():
    others = (red("orc", (20, 20)), blue("chief", (1, 0), LEADER), blue("second", (2, 0), LEADER))
    assert recovery_bonus(Scene(blue("grunt", (0, 0), extra(), "shaken"), *others, dice=[3])) == {
        "Command": 1
    }
    assert recovery_bonus(Scene(blue("hero", (0, 0), wild(), "shaken"), *others, dice=[3, 2])) == {}


def test_an_aura_follows_the_figures_in_the_odds():
    line = ability(
        'target = { who = "ally", within = 2 }\n'
        'effects = [{ do = "modify", stat = "parry" }, { do = "modify", stat = "toughness", by = 2 }]'
    )
    scene = Scene(red("chief", (7, 5), having(extra(), line)), blue("hero", (4, 5)), red("orc", (5, 5)))
    assert (scene.stat("orc", "Parry"), scene.stat("orc", "Toughness")) == ("6", "7")
    scene.walk((8, 5))
    assert (scene.stat("orc", "Parry"), scene.stat("orc", "Toughness")) == ("5", "5")


def bitten(**orc):
    return Scene(blue("snake", (4, 5), extra(FANGS, SWORD)), red("orc", (5, 5), wild(), **orc))


def test_a_venomous_bite_that_wounds_calls_for_vigor():
    scene = bitten()
    scene.do(STRIKE, 5, 5, 4, 1, 4, 2)
    assert scene.wounds("orc") == 1
    assert "stunned" in scene.conditions("orc")
    assert "Snake uses Venom on Orc." in log(scene)
    assert scene.bonus("Vigor against Venom") == -1


def test_venom_needs_a_wound_from_that_weapon():
    scene = bitten()
    scene.do(STRIKE, 5, 3, 2)
    assert scene.conditions("orc") == {"shaken"}
    scene = bitten()
    scene.do(Attack(1, "orc"), 5, 5, 4)
    assert (scene.wounds("orc"), scene.conditions("orc")) == (1, {"shaken"})


def test_the_odds_of_venom_allow_for_the_wounds_that_deliver_it():
    sting = replace(FANGS, damage=replace(FANGS.damage, dice=(), bonus=9, strength=False))
    scene = Scene(blue("snake", (4, 5), extra(sting)), red("orc", (5, 5), wild()))
    # A plain hit does 9, for one Wound. A raise adds a d6: one Wound up to 3, two up to 7, three up to 11.
    hit, raised = 2 / 6 - 4 / 36, 4 / 36
    wounds = {1: hit + raised * 3 / 6, 2: raised * (2 / 6 + 1 / 36), 3: raised * 4 / 36}
    fails = {1: (4 / 6) ** 2, 2: (5 / 6) ** 2, 3: (5 / 6) ** 2}
    expected = sum(wounds[n] * fails[n] for n in wounds)
    [stunned] = attack_outcomes(scene.table, STRIKE.plan(scene.table, "snake"))["Venom"]
    assert stunned.chance == pytest.approx(expected)
    assert ("Venom: Stunned", percent(expected), "gold") in scene.battle.preview(STRIKE).rows


def test_a_battle_saves_in_the_middle_of_an_ability():
    scene = bitten(bennies=1)
    scene.do(STRIKE, 5, 5, 4, 1)
    scene.no(4, 2)  # the Soak
    assert scene.asked == ("reroll", "orc")
    scene.reload()
    scene.no()
    assert "stunned" in scene.conditions("orc")


@pytest.mark.parametrize(("dice", "left"), [([4, 2], 2), ([2, 6, 1], 1), ([2, 6, 4], 0)])
def test_fast_regeneration_heals_as_the_turn_starts(dice, left):
    troll = blue("troll", (0, 0), having(wild(), "fast_regeneration"), wounds=2)
    scene = Scene(troll, red("orc", (9, 9)), dice=dice)
    assert scene.wounds("troll") == left
    assert "Troll uses Fast Regeneration." in log(scene)


@pytest.mark.parametrize(("damage_type", "vigor"), [("fire", []), ("ice", [2, 2])])
def test_fire_stops_regeneration(damage_type, vigor):
    brand = replace(SWORD, damage_type=damage_type)
    scene = Scene(blue("hero", (4, 5), extra(brand)), red("orc", (5, 5), having(wild(), "fast_regeneration")))
    scene.do(STRIKE, 5, 5, 4)
    scene.end_turn(2, 2, *vigor)  # Spirit to recover comes first
    assert ("Orc uses Fast Regeneration." in log(scene)) == bool(vigor)


def test_an_action_is_offered_previewed_and_limited():
    scene = Scene(blue("bat", (4, 5), having(extra(), "shriek")), red("orc", (6, 5)), red("far", (20, 5)))
    shriek = scene.offer("Shriek").action
    chances = {chance.label: chance.chance for chance in scene.battle.preview(shriek).chances}
    assert chances["Distracted"] == pytest.approx(5 / 6)
    for _ in range(2):
        scene.do(shriek, 5, 1, 2)
        assert scene.conditions("orc") == {"distracted"}
        scene.end_turn(), scene.end_turn(), scene.end_turn()
        scene.reload()
    assert scene.refusal(shriek) == "used_up"


def test_an_aimed_action_needs_a_target_that_fits_and_its_cost():
    rally = ability(
        'on = "action"\ntarget = { who = "ally", within = 3 }\ncost = { actions = 0, bennies = 1 }\n'
        'effects = [{ do = "remove", status = "shaken" }]'
    )
    allies = (blue("near", (3, 0), extra(), "shaken"), blue("far", (4, 0), extra(), "shaken"))
    scene = Scene(blue("hero", (0, 0), having(wild(), rally), bennies=1), red("orc", (1, 1)), *allies)
    assert [scene.refusal(UseAbility(0, who)) for who in ("far", "orc", "")] == ["no_target"] * 3
    scene.do(UseAbility(0, "near"))
    assert (scene.conditions("near"), scene.bennies("hero"), scene.refusal(STRIKE)) == (set(), 0, None)
    assert scene.refusal(UseAbility(0, "near")) == "no_bennies"


def test_an_optional_ability_asks_and_shows_its_odds():
    spikes = ability('on = "was_hit"\nask = true\ntarget = "other"\neffects = [{ do = "fatigue" }]', "Spikes")
    scene = Scene(blue("hero", (0, 5), extra(PISTOL)), red("orc", (3, 5), having(wild(), spikes)))
    scene.do(STRIKE, 4, 1, 2)
    assert (scene.asked, scene.battle.pending.text) == (("ability", "orc"), "Hero has hit Orc. Use Spikes?")
    assert [chance[:2] for chance in scene.battle.preview(Choose("yes")).chances] == [("Fatigue", 1)]
    scene.reload()
    scene.yes()
    assert "Hero takes a level of Fatigue." in log(scene)


@pytest.mark.parametrize(("terrain", "kind"), [([], "ability"), ([fence("wall", 2)], "turn")])
def test_an_optional_ability_is_not_offered_on_account_of_an_unseen_foe(terrain, kind):
    howl = ability(
        'on = "turn_start"\nask = true\ntarget = { who = "foe", within = 5 }\neffects = [{ do = "fatigue" }]'
    )
    scene = Scene(blue("hero", (0, 5), having(extra(), howl)), red("orc", (3, 5)), terrain=terrain, fog=True)
    assert scene.asked == (kind, "hero")


def test_two_abilities_cannot_set_each_other_off_for_ever():
    thorns = ability(
        'effects = [{ on = "hardy" }]\n'
        'abilities = [{ on = "harmed", target = "other", effects = [{ do = "damage", dice = "5" }] }]'
    )
    scene = Scene(blue("hero", (4, 5), having(extra(), thorns)), red("orc", (5, 5), having(extra(), thorns)))
    scene.do(STRIKE, 5, 3, 2)
    assert [line for line in log(scene) if "uses" in line] == [
        "Orc uses Knack on Hero.",
        "Hero uses Knack on Orc.",
    ]


def test_an_ability_can_fire_as_its_owner_falls():
    burst = ability(
        'on = "felled"\ntarget = { who = "anyone", within = 1 }\n'
        'effects = [{ do = "apply", status = "prone" }]'
    )
    scene = Scene(blue("hero", (4, 5)), red("orc", (5, 5), having(extra(), burst)), red("far", (9, 9)))
    scene.do(STRIKE, 5, 5, 4)
    assert (scene.conditions("hero"), scene.conditions("far")) == ({"prone"}, set())


@pytest.mark.parametrize("trigger", ["entered_reach", "left_reach"])
def test_a_foe_crossing_reach_fires_a_trigger(trigger):
    stench = ability(f'on = "{trigger}"\ntarget = "other"\neffects = [{{ do = "fatigue" }}]')
    scene = Scene(blue("hero", (3, 5)), red("orc", (5, 5), having(extra(), stench), "shaken"))
    scene.walk((4, 5))
    assert log(scene).count("Hero takes a level of Fatigue.") == (trigger == "entered_reach")
    scene.walk((3, 5))
    assert log(scene).count("Hero takes a level of Fatigue.") == 1


def test_moving_fires_a_trigger_once():
    puff = ability('on = "moved"\neffects = [{ do = "fatigue" }]')
    scene = Scene(blue("hero", (0, 5), having(extra(), puff)), red("orc", (9, 9)))
    scene.walk((1, 5), (2, 5))
    assert log(scene).count("Hero takes a level of Fatigue.") == 1


def test_a_weapons_modifier_counts_only_for_that_weapon():
    keen = replace(SWORD, abilities=(ability('effects = [{ do = "modify", stat = "roll" }]', "Keen"),))
    scene = Scene(blue("hero", (4, 5), extra(keen, CLAWS)), red("orc", (5, 5)))
    assert (scene.modifiers(STRIKE), scene.modifiers(Attack(1, "orc"))) == ({"Keen": 1}, {})


def test_an_ability_describes_itself():
    assert describe_edge(EXAMPLES["venom"]) == "When it Wounds: Vigor roll (failure: Stunned)."
    assert describe_edge(replace(EXAMPLES["thick_skull"], summary="")) == "+2 to Trait rolls (soak)."
    assert describe_edge(EXAMPLES["command"]) == (
        "Allies (extra) within 5″ (not stunned): +1 to Trait rolls (recover)."
    )


def test_undo_takes_back_an_ability_and_its_use():
    guard = ability(
        'on = "action"\ncost = { per_fight = 1 }\n'
        'effects = [{ do = "grant", lasts = 2, effects = [{ do = "modify", stat = "parry" }] }]'
    )
    scene = Scene(blue("hero", (0, 0), having(extra(), guard)), red("orc", (9, 9)))
    scene.reload()  # for real dice
    match, before = Match(scene.battle, Settings()), saves.encode(scene.battle)
    match.answer(UseAbility(0))
    assert parry(match.battle.table, "hero") == 6
    match.undo()
    assert (saves.encode(match.battle), parry(match.battle.table, "hero")) == (before, 5)


def test_random_play_with_the_examples_saves_at_every_decision():
    gifted = having(wild(FANGS), *EXAMPLES)
    figures = [
        side(f"{side.__name__}{y}", (x, y), gifted if y else extra(FANGS), bennies=1)
        for side, x in ((blue, 2), (red, 3))
        for y in range(2)
    ]
    tried = Counter()
    answer_at_random(Battle(lay(figures, Rng(1), size=(6, 4))), random.Random(1), 60, tried)
    assert tried[UseAbility]

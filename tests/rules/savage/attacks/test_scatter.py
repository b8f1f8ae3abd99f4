"""The heat map and each figure's odds agree with what happens when the dice are rolled."""

import math
from collections import Counter
from itertools import product

import pytest

from game.core.dice.notation import parse_damage
from game.core.dice.rng import Rng
from game.core.grid.geometry import Base
from game.engine.contracts.area_trials import AreaTrial
from game.rules.tactics.gm.placement import best_placement
from game.rules.tactics.systems.cover import PieceBroken
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.templates import TemplateLanded
from tests.support.cast import FLAMER, GRENADE, blue, extra, fence, line, patch, red, wild
from tests.support.casters import duel
from tests.support.scene import Scene
from tests.support.script import Script

TRIALS = 1500
WALLS = [
    line("wall", (11, 3), (11, 6), (14, 6)),
    line("wall", (5, 7), (7, 5.5)),
    patch("wall", 6, 1, 7, 3),
    fence("door", 8, 0, 3),
    fence("low_wall", 10, 4, 8),
]
AREA_TRIALS = {
    "a thrown grenade": AreaTrial((9.2, 4.4), "hero", "Grenade"),
    "a flamer": AreaTrial((9.2, 5.4), "hero", "Flamer"),
    "nobody's shell": AreaTrial((8.5, 4.5), radius=2.5, launched=True, evadable=True, wild=True, side="blue"),
    "nobody's stream": AreaTrial((3.5, 5.5), shape="stream", angle=-0.1, side="blue"),
}


def yard():
    return Scene(
        blue("hero", (2, 4), wild(GRENADE, FLAMER)),
        blue("friend", (7, 4)),
        red("chief", (9, 4), wild()),
        red("prone", (9, 5), None, "prone"),
        red("covered", (10, 6), None, "shaken"),
        red("sheltered", (11, 4)),
        terrain=WALLS,
        size=(14, 9),
        cone_miss="deviate",
    )


def area_odds(scene, trial):
    return getattr(scene.table.rules.area_trials.preview(scene.table, trial), "area_odds", None)


def near(chance):
    return pytest.approx(chance, abs=4.5 * math.sqrt(abs(chance * (1 - chance)) / TRIALS) + 1e-9)


@pytest.mark.parametrize("trial", AREA_TRIALS.values(), ids=AREA_TRIALS)
def test_the_heat_map_and_the_target_odds_match_real_rolls_among_walls(trial):
    scene = yard()
    odds, steps = area_odds(scene, trial), scene.table.rules.area_trials.steps(scene.table, trial)
    start, scene.table.rng = scene.battle.checkpoint(), Rng(1)
    landed, seen, board = Counter(), Counter(), scene.table.board
    for _ in range(TRIALS):
        scene.battle.restore(start._replace(rng=scene.table.rng.state))
        events = scene.battle.interject(steps)
        while scene.asked and scene.asked[0] != "turn":
            events += scene.battle.submit(scene.battle.pending.decline)
        if not (landing := next((event for event in events if isinstance(event, TemplateLanded)), None)):
            continue
        landed[landing.template] += 1
        seen["broken"] += any(isinstance(event, PieceBroken) for event in events)
        seen["friendly fire"] += bool({"hero", "friend"} & set(landing.caught))
        for who in landing.caught:
            shaken = "shaken" in scene.conditions(who) and who != "covered"
            seen[who, "caught"] += 1
            seen[who, "out" if scene.out(who) else "wounded" if scene.wounds(who) else "shaken" * shaken] += 1

    for cell in product(range(14), range(9)):
        count = sum(n for template, n in landed.items() if template.catches(board, Base(cell)))
        assert count / TRIALS == near(odds.scatter.heat.get(cell, 0)), cell
    for (who, target), what in product(odds.targets.items(), ("caught", "shaken", "wounded", "out")):
        assert seen[who, what] / TRIALS == near(getattr(target, what)), (who, what)
        assert odds.scatter.heat[scene.cell(who)] == pytest.approx(target.caught)
    assert seen["friendly fire"] / TRIALS == near(odds.friendly_fire)
    assert seen["broken"] / TRIALS == near(sum(door.broken for door in odds.objects()))
    assert len(odds.targets) >= 3


def test_a_miss_by_nobody_goes_the_dice_times_the_range_band_towards_the_hour():
    scene = Scene(blue("hero", (1, 1)), red("orc", (20, 10)), deviation_cap=False)
    steps = scene.table.rules.area_trials.steps(
        scene.table, AreaTrial((14.5, 10.5), damage=parse_damage("d4"))
    )
    scene.table.rng = Script(5, 3, 3, 1)
    [landing] = [event for event in scene.battle.interject(steps) if isinstance(event, TemplateLanded)]
    assert (landing.template.origin, landing.caught) == (pytest.approx((20.5, 10.5)), ("orc",))


@pytest.mark.parametrize("risk", [0.1, 0.25, 1])
def test_best_placement_is_as_good_as_any_half_inch_within_the_risk(risk):
    scene, trial = yard(), AREA_TRIALS["a thrown grenade"]

    def judge(point):
        return area_odds(scene, trial._replace(point=point))

    foes = [base_of(scene.table, who) for who in ("chief", "prone", "covered", "sheltered")]
    best = judge(best_placement(judge, judge(trial.point).scatter.aimed, foes, (2.5, 4.5), risk))
    others = filter(None, (judge((x / 2, y / 2)) for x in range(14, 26) for y in range(6, 16)))
    assert best.friendly_fire <= risk
    assert best.harm >= max((other.harm for other in others if other.friendly_fire <= risk), default=0) - 1e-9


def test_there_is_no_best_placement_when_every_one_endangers_a_friend():
    scene = Scene(blue("hero", (4, 4), extra(GRENADE)), red("orc", (5, 4)))

    def judge(point):
        return area_odds(scene, AreaTrial(point, "hero", "Grenade"))

    shape, foes = judge((6, 4)).scatter.aimed, [base_of(scene.table, "orc")]
    assert best_placement(judge, shape, foes, (4.5, 4.5), 0) is None
    assert best_placement(judge, shape, foes, (4.5, 4.5), 0.5)


@pytest.mark.parametrize(("light", "deviates"), [("day", False), ("dim", True)])
def test_a_power_deviates_only_when_it_activates_and_penalties_make_it_miss(light, deviates):
    scene = duel("blast", light=light)
    area_trials = scene.table.rules.area_trials
    trial = AreaTrial(
        base_of(scene.table, "orc").centre, scene.asked[1], *area_trials.arms(scene.table, scene.asked[1])
    )
    odds, start, caught = area_odds(scene, trial), scene.battle.checkpoint(), 0
    scene.table.rng = Rng(1)
    for _ in range(TRIALS):
        scene.battle.restore(start._replace(rng=scene.table.rng.state))
        events = scene.battle.interject(area_trials.steps(scene.table, trial))
        caught += any("orc" in event.caught for event in events if isinstance(event, TemplateLanded))
    assert bool(odds.scatter.miss) == deviates
    assert caught / TRIALS == near(odds.targets["orc"].caught)

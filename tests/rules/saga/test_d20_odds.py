"""The odds on show, against icepool's working of the same rules."""

import icepool
import pytest

from game.core.terrain import Piece
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.saga.attacks.shots import Manner
from game.rules.saga.attacks.striking import harm_of
from game.rules.saga.harm.unconscious import check_outcomes
from tests.support.saga import GRENADE, RIFLE, Fight, figure

PENALTY = (0, 1, 2, 5, 10)


def target(damage, hit_points, least, step):
    if damage >= hit_points or (damage >= least and step == 4):
        return "Dropped"
    return "Step down" if damage >= least else "Hurt" if damage else "Miss"


@pytest.mark.parametrize("option", ["exceeds", "meets"])
@pytest.mark.parametrize(("reflex", "hit_points", "step"), [(15, 24, 0), (30, 40, 1), (2, 9, 3), (18, 60, 4)])
def test_a_rapid_shot(option, reflex, hit_points, step):
    hero = figure("hero", (5, 5), RIFLE, level=4, dexterity=14, talents=("rapid shot",))
    foe = figure("foe", (9, 5), reflex=reflex, hit_points=hit_points, threshold=20, state={"track": step})
    fight, attack = Fight(hero, foe, threshold=option), Attack("foe", 0, Manner(rapid=True))
    least, needs = 20 - PENALTY[step] + (option == "exceeds"), reflex - PENALTY[step] - (4 + 2 - 2)
    damage = icepool.d20.map(lambda face: 2 if face == 20 else int(face > 1 and face >= needs)) * (
        4 @ icepool.d8 + 2
    )
    targets, preview = (
        damage.map(lambda it: target(it, hit_points, least, step)),
        fight.battle.preview(attack),
    )
    assert [it.chance for it in preview.chances] == pytest.approx([damage.probability(">", 0), 0.05])
    for outcome in preview.outcomes:
        assert outcome.chance == pytest.approx(targets.probability(outcome.label))
    harm = harm_of(fight.table, attack.shot(fight.table, "hero"))
    assert harm.passes == pytest.approx(damage.probability(">=", least))
    assert harm.kills == pytest.approx(damage.probability(">=", max(least, hit_points)))
    assert harm.mean == pytest.approx(damage.mean())


def test_a_grenade_in_the_open_and_in_cover():
    foes = [figure(who, at, reflex=14, hit_points=18) for who, at in (("foe", (8, 5)), ("foe2", (10, 5)))]
    crates = Piece("low_wall", line=((10, 0), (10, 12)))
    fight = Fight(figure("hero", (5, 5), GRENADE), *foes, terrain=[crates])
    shown = fight.battle.preview(AreaAttack(0, (9, 5))).area_odds.targets
    attack, dice = icepool.d20 + 1, 4 @ icepool.d6
    damage = {
        "foe": icepool.map(lambda a, d: d if a >= 14 else d // 2 if a >= 10 else 0, attack, dice),
        "foe2": icepool.map(lambda a, d: d if a >= 19 else 0, attack, dice),
    }
    for who, dealt in damage.items():
        targets = dealt.map(lambda it: target(it, 18, 14, 0))
        assert shown[who][1:4] == pytest.approx(
            [targets.probability(it) for it in ("Hurt", "Step down", "Dropped")]
        )


def test_the_constitution_check():
    fight = Fight(figure("hero", (5, 5), constitution=14), figure("foe", (9, 5)))
    assert [it.chance for it in check_outcomes(fight.table, "hero")] == pytest.approx(
        [13 / 20, 4 / 20, 3 / 20]
    )

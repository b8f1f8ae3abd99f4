"""Initiative, the three actions, and moving."""

from game.core.terrain import Piece
from game.rules.saga.attacks.attack import Attack, TwoWeapons
from game.rules.saga.movement.charging import Charge
from game.rules.saga.movement.moving import Move, Run, Withdraw
from game.rules.saga.ruleset import SAGA
from game.rules.saga.state import reserve
from game.rules.saga.turn.checks import skill_check
from game.rules.saga.turn.handling import Draw, Drop, PickUp, Reload, SwitchMode
from game.rules.saga.turn.manoeuvres import FallProne, Flee, Stand
from tests.support.saga import BLADE, PISTOL, RIFLE, Fight, figure
from tests.support.scene import east

FAR = figure("foe", (30, 20))
NEAR = figure("foe", (5, 6), BLADE)


def order(fight):
    return [(slot.number, *slot.figures) for slot in SAGA.track(fight.table)]


def test_initiative_is_a_d20_plus_its_bonus_rolled_once():
    fight = Fight(figure("hero", (5, 5), dexterity=14, trained=("initiative",)), FAR, dice=(3, 11))
    assert order(fight) == [(11, "foe"), (10, "hero")]
    fight.next_round()
    assert (fight.table.clock.round, fight.asked) == (2, ("turn", "foe"))


def test_a_tie_goes_to_the_higher_bonus_and_a_group_shares_one_roll():
    squad = [figure(f"foe{n}", (n, 9), group="squad") for n in (1, 2)]
    fight = Fight(*squad, figure("hero", (5, 5), dexterity=12), dice=(11, 10))
    assert order(fight) == [(11, "hero"), (11, "foe1", "foe2")]


def test_the_unaware_have_no_turn_until_they_notice_a_foe():
    fight = Fight(figure("hero", (5, 5)), figure("foe", (9, 5), conditions=("unaware",)), dice=(9, 12))
    assert order(fight) == [(12, "hero")]
    fight.end_turn(10, 15)
    assert fight.asked == ("turn", "foe")


def test_speed_is_six_squares_and_diagonals_and_difficult_ground_cost_double():
    rubble = Piece("difficult", area=((0, 6), (6, 6), (6, 12), (0, 12)))
    cells = Fight(figure("hero", (5, 5)), FAR, terrain=[rubble]).walkable()
    assert {(11, 5), (8, 2), (2, 6)} <= cells
    assert not {(12, 5), (9, 2), (3, 8)} & cells


def test_a_skill_check_adds_half_level_ability_and_training_and_a_hero_has_force_points():
    fight = Fight(figure("hero", (5, 5), level=7, wisdom=14, trained=("perception",)), FAR)
    assert skill_check(fight.table, "hero", "perception", 10).total(1) == 1 + 3 + 2 + 5
    assert skill_check(fight.table, "hero", "survival", 10).total(1) == 1 + 3 + 2
    assert reserve(fight.table, "hero").force == 5 + 3


def test_a_turn_is_a_standard_a_move_and_a_swift_action():
    fight = Fight(figure("hero", (5, 5), PISTOL), FAR)
    fight.walk((6, 5))
    assert fight.left("hero") == ["standard", "swift"]
    fight.do(Attack("foe", 0), 2)
    fight.do(FallProne())
    assert [(lamp.label, lamp.left) for lamp in SAGA.profile(fight.table, "hero").actions] == [
        ("Standard", False), ("Move", False), ("Swift", False),
    ]  # fmt: skip
    assert fight.refusal(Stand()) == "no_action_left"
    fight.next_round()
    assert fight.left("hero") == ["standard", "move", "swift"]


def test_the_standard_action_is_traded_for_a_second_move():
    fight = Fight(figure("hero", (5, 5), PISTOL), FAR)
    assert fight.refusal(Move(east((5, 5), 13))) == "too_far"
    assert "Trades the standard action for a move." in fight.battle.preview(Move(east((5, 5), 7))).warnings
    fight.walk(*east((5, 5), 12))
    assert fight.left("hero") == ["swift"]
    assert fight.refusal(Attack("foe", 0)) == "no_action_left"


def test_three_swift_actions_are_possible_but_nothing_trades_up():
    fight = Fight(figure("hero", (5, 5), RIFLE), FAR)
    for left in (["standard", "move"], ["standard"], []):
        fight.do(SwitchMode(0))
        assert fight.left("hero") == left
    assert fight.refusal(SwitchMode(0)) == "no_action_left"


def test_one_move_may_be_made_in_parts_but_not_around_an_attack():
    fight = Fight(figure("hero", (5, 5), PISTOL), FAR)
    fight.walk((6, 5))
    fight.walk((7, 5))
    fight.do(Attack("foe", 0), 2)
    assert fight.refusal(Move(((8, 5),))) == "no_action_left"


def test_standing_drawing_and_reloading_are_move_actions():
    hero = figure("hero", (5, 5), RIFLE, PISTOL, conditions=("prone",))
    fight = Fight(hero, FAR)
    fight.do(Attack("foe", 0), 2)
    for action in (Stand(), Reload(0), Draw(1)):
        fight.next_round()
        fight.do(action)
        assert fight.left("hero") == ["standard", "swift"]
    assert fight.offer("Rifle 25/25")
    assert fight.offer("Pistol").chosen


def test_dropping_is_swift_and_the_weapon_lies_where_it_fell():
    fight = Fight(figure("hero", (5, 5), PISTOL), FAR)
    fight.do(Drop(0))
    assert fight.left("hero") == ["standard", "move"]
    assert [marker.cell for marker in SAGA.markers(fight.table)] == [(5, 5)]
    assert fight.refusal(Attack("foe", 0)) == "no_such_weapon"
    fight.do(PickUp(0))
    assert fight.refusal(Attack("foe", 0)) is None


def test_attacking_with_a_stowed_weapon_pays_for_drawing_it():
    fight = Fight(figure("hero", (5, 5), BLADE, PISTOL), FAR)
    fight.do(Attack("foe", 1), 2)
    assert fight.left("hero") == ["swift"]


def test_a_run_is_the_whole_turn_at_four_times_speed():
    fight = Fight(figure("hero", (5, 5)), FAR)
    fight.walk((6, 5))
    fight.do(Run())
    assert fight.left("hero") == []
    assert fight.refusal(Move(east((6, 5), 24))) == "too_far"
    fight.walk(*east((6, 5), 23))
    fight.next_round()
    fight.do(FallProne())
    assert fight.refusal(Run()) == "no_action_left"


def test_a_charge_is_two_squares_or_more_for_plus_two_attack_and_minus_two_reflex():
    foes = figure("foe", (9, 5)), figure("foe2", (5, 3)), figure("foe3", (13, 5))
    fight = Fight(figure("hero", (5, 5), BLADE), *foes)
    assert (fight.refusal(Charge("foe2")), fight.refusal(Charge("foe3"))) == ("too_near", "no_lane")
    assert fight.modifiers(Charge("foe")) == {"Base attack": 1, "Charge": 2}
    fight.do(Charge("foe"), 9, 2, 3)
    assert (fight.cell("hero"), fight.hp("foe"), fight.left("hero")) == ((8, 5), 25, ["move", "swift"])
    fight.end_turn()
    assert fight.stat("hero", "Reflex") == 10
    fight.next_round()
    assert fight.stat("hero", "Reflex") == 12


def test_two_weapons_take_the_whole_turn_at_minus_ten_each():
    fight = Fight(figure("hero", (5, 5), PISTOL, BLADE, base_attack=10), NEAR)
    both = TwoWeapons(("foe", "foe"))
    assert fight.refusal(both) == "one_weapon"
    fight.do(Draw(1, off=True))
    assert fight.refusal(both) == "no_action_left"
    fight.next_round()
    fight.do(both, 12, 2, 2, 11)
    assert (fight.hp("foe"), fight.left("hero")) == (26, [])


def test_leaving_a_threatened_square_provokes_once_per_enemy_per_round():
    fight = Fight(figure("hero", (5, 5)), figure("ally", (4, 6)), NEAR)
    fight.walk((6, 5), (6, 6), (7, 6))
    assert (fight.asked, fight.cell("hero")) == (("opportunity", "foe"), (5, 5))
    assert fight.battle.pending.options[0].label.startswith("Attack: ")
    fight.reload()
    fight.yes(11, 3, 3)
    assert (fight.hp("hero"), fight.cell("hero")) == (24, (7, 6))
    fight.end_turn()
    fight.walk((4, 5))
    assert fight.asked == ("turn", "ally")
    fight.next_round()
    fight.end_turn()
    fight.walk((3, 5))
    assert fight.asked == ("opportunity", "foe")


def test_an_opportunity_that_fells_the_mover_stops_the_move():
    fight = Fight(figure("hero", (5, 5), hit_points=4), NEAR)
    fight.walk((5, 4))
    fight.yes(11, 3, 3)
    assert (fight.out("hero"), fight.cell("hero"), fight.battle.outcome.winner) == (
        "unconscious",
        (5, 5),
        "red",
    )


def test_a_withdrawal_is_half_speed_and_its_first_square_provokes_nothing():
    fight = Fight(figure("hero", (5, 5)), NEAR)
    fight.do(Withdraw())
    assert (5, 2) in fight.walkable()
    assert (5, 1) not in fight.walkable()
    assert fight.battle.preview(Move(((6, 5), (7, 5)))).route.provokes == (((6, 5), "foe"),)
    fight.walk((5, 4), (5, 3), (5, 2))
    assert (fight.asked, fight.left("hero")) == (("turn", "hero"), ["standard", "swift"])


def test_the_route_goes_round_a_threat_when_it_can():
    fight = Fight(figure("hero", (3, 5), speed=8), NEAR)
    assert fight.battle.preview(fight.offer("Move").at_cell((7, 5))).route.provokes == ()


def test_a_figure_flees_from_the_edge_of_the_map():
    fight = Fight(figure("hero", (1, 5)), FAR)
    assert fight.refusal(Flee()) == "not_at_edge"
    fight.walk((0, 5))
    fight.do(Flee())
    assert fight.out("hero") == "fled"


def test_a_charge_may_end_in_a_mighty_swing():
    fight = Fight(figure("hero", (5, 5), BLADE, talents=("mighty swing",)), figure("foe", (9, 5)))
    fight.do(Charge("foe", mighty=True), 9, 1, 2, 3)
    assert (fight.hp("foe"), fight.left("hero")) == (24, [])


def test_hazardous_ground_asks_for_a_check_and_failure_loses_the_move():
    cliff = Piece("climb", area=((7, 0), (9, 0), (9, 12), (7, 12)), hazardous=True)
    fight = Fight(figure("hero", (5, 5)), figure("foe", (10, 5)), terrain=[cliff])
    assert fight.refusal(Charge("foe")) == "no_lane"
    assert (
        "Hazardous: 55% to get past, on Climb at DC 10."
        in fight.battle.preview(Move(east((5, 5), 3))).warnings
    )
    fight.walk(*east((5, 5), 3), dice=(9,))
    assert (fight.cell("hero"), fight.left("hero")) == ((6, 5), ["standard", "swift"])
    fight.walk(*east((6, 5), 2), dice=(10,))
    assert (fight.cell("hero"), fight.left("hero")) == ((8, 5), ["swift"])

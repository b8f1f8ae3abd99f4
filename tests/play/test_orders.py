from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.events import Rolled
from game.play.battle import orders
from game.play.battle.orders import Order
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.reach import Attacked
from tests.support.cast import PISTOL, blue, extra, fence, red, wild
from tests.support.scene import lay

SQUAD = ("a", "b", "c")


def squad(*others, weapon=None, **setup):
    """Three Extras in file, on the card whose turn it is."""
    soldier = extra(weapon) if weapon else extra()
    figures = [blue(name, (2, 4 + n), soldier, group="squad") for n, name in enumerate(SQUAD)]
    battle = Battle(lay([*others, *figures], Rng(1), **setup))
    while battle.pending.side != "blue":
        battle.submit(EndTurn())
    return battle


def post(name, at):
    return red(name, at, extra(toughness=90))


def carry_out(battle, order):
    runner, seen = orders.OrderRunner(order, battle), len(battle.table.events)
    while not runner.done:
        if battle.pending.options:
            battle.submit(battle.pending.decline)
        elif answer := runner.next_answer(battle.table):
            battle.submit(answer)
    return battle.table.events[seen:]


def cells(battle):
    return [base_of(battle.table, who).cell for who in SQUAD]


def march(battle, point, **how):
    return Order(SQUAD, None, point, orders.formation(battle.table, SQUAD, point), **how)


def test_a_group_marches_in_formation():
    battle = squad(post("orc", (25, 25)))
    carry_out(battle, march(battle, (7.5, 5.5)))
    assert cells(battle) == [(7, 4), (7, 5), (7, 6)]


def test_a_group_takes_the_way_round_a_wall():
    battle = squad(post("orc", (25, 25)), terrain=[fence("wall", 4, 0, 14)])
    carry_out(battle, march(battle, (5.5, 5.5)))
    assert min(y for _, y in cells(battle)) >= 9


def test_a_group_runs_only_when_told_to():
    for run, dice in ((False, 0), (True, 3)):
        battle = squad(post("orc", (25, 25)))
        events = carry_out(battle, march(battle, (20.5, 5.5), run=run))
        assert sum(isinstance(event, Rolled) for event in events) == dice


def test_a_group_closes_on_the_named_foe_and_gangs_up_as_rehearsed():
    battle = squad(post("near", (5, 9)), post("orc", (8, 5)))
    order = Order(SQUAD, foe="orc")
    parts = orders.predict(battle.table, order)
    assert [sum(m.value for m in part.attack.modifiers) for part in parts] == [0, 1, 2]
    events = carry_out(battle, order)
    assert [(e.who, e.target) for e in events if isinstance(e, Attacked)] == [(who, "orc") for who in SQUAD]
    assert cells(battle) == [part.route.cells[-1] for part in parts]


def test_shooters_fire_from_where_they_stand():
    battle = squad(post("orc", (9, 5)), weapon=PISTOL)
    events = carry_out(battle, Order(SQUAD, foe="orc"))
    assert sum(isinstance(event, Attacked) for event in events) == 3
    assert cells(battle) == [(2, 4), (2, 5), (2, 6)]


def test_a_leader_lets_its_extras_go_first_and_keeps_its_turn():
    battle = squad(blue("chief", (1, 1), wild(), group="squad"), post("orc", (25, 25)))
    assert (battle.pending.who, orders.group_of(battle.table, "chief")) == ("chief", SQUAD)
    carry_out(battle, march(battle, (7.5, 5.5)))
    assert (battle.pending.who, cells(battle)) == ("chief", [(7, 4), (7, 5), (7, 6)])


def test_undoing_calls_the_order_off():
    battle = squad(post("orc", (25, 25)))
    runner, before = orders.OrderRunner(march(battle, (7.5, 5.5)), battle), battle.checkpoint()
    battle.submit(runner.next_answer(battle.table))
    battle.submit(runner.next_answer(battle.table))
    battle.restore(before)
    assert (runner.next_answer(battle.table), runner.done) == (None, True)


def test_a_shooter_steps_out_for_a_fair_shot_rather_than_take_a_hopeless_one():
    figures = [blue("a", (19, 9), extra(PISTOL)), post("orc", (10, 9))]
    battle = Battle(lay(figures, Rng(1), terrain=[fence("wall", 17, 5, 12)]))
    while battle.pending.side != "blue":
        battle.submit(EndTurn())
    [part] = orders.predict(battle.table, Order(("a",), "orc"))
    assert part.attack.chances[0].chance >= 0.15

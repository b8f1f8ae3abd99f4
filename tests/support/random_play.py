"""Random legal answers, made from what a battle offers as a screen would make them."""

from collections import defaultdict

from game.engine.decisions import TURN, Choose
from game.model.components import Figure
from game.rules.saga.movement import moving
from game.rules.saga.turn import manoeuvres
from game.rules.savage.manoeuvres.simple import Flee, Surrender
from game.rules.savage.movement.moving import Move
from game.rules.savage.powers.casting import Cast
from game.rules.tactics.basics import EndTurn, GiveUp
from game.rules.tactics.systems.position import base_of

# Battles should last.
_WEIGHTS = {Surrender: 0.003, Flee: 0.01, EndTurn: 2, Move: 2, Cast: 3}
_WEIGHTS |= {GiveUp: 0.003, manoeuvres.Flee: 0.01, moving.Move: 2}
_MENU_WEIGHTS = {"attack": 3, "count": 0.3, "run": 0.3, "manoeuvre": 0.3, "gear": 0.2}
_NOVELTY = 100  # so that the rare chance to stabilise, or to Crush, does not go begging


def candidates(battle, rng, offers=None):
    """(answer, weight) pairs. The pointer goes anywhere, so many are refused."""
    if battle.pending.kind != TURN:
        return [(Choose(option.key), 1) for option in battle.pending.options]
    found = []
    for offer in (_tuned(offer, rng) for offer in offers or battle.offers()):
        for answer in _aimed(battle, offer, rng):
            refusal = battle.check(answer)
            assert refusal or not offer.refusal, f"{offer.label} is greyed out, yet {answer} is allowed"
            assert not refusal or refusal.reason
            found.append((answer, _WEIGHTS.get(type(answer), _MENU_WEIGHTS.get(offer.menu, 1))))
    return found


def _tuned(offer, rng):
    turned = {option.key: rng.choice(option.values) for option in offer.options if rng.random() < 0.4}
    return offer.tuned(turned) if turned else offer


def _aimed(battle, offer, rng):
    table = battle.table
    figures = [who for who, _ in table.world.each(Figure)]
    anywhere = tuple(rng.uniform(-1, extent + 1) for extent in table.board.size)
    if offer.action:
        yield offer.action
    if aim := offer.at_foe or offer.at_friend:
        yield from map(aim, rng.sample(figures, min(3, len(figures))))
    if offer.at_figures:
        yield offer.at_figures(tuple(rng.choices(figures, k=offer.picks)))
        for side in table.setup.sides:
            if among := [who for who in figures if table.side(who) == side]:  # fog may hide them all
                yield offer.at_figures(tuple((rng.sample(among, len(among)) * offer.picks)[: offer.picks]))
    if offer.at_point:
        yield offer.at_point(anywhere)
        yield offer.at_point(base_of(table, rng.choice(figures)).centre)
        for door in table.board.doors[:1]:
            yield offer.at_point(table.board.nearest_on(door, base_of(table, battle.pending.who).centre))
    if offer.at_door:
        yield from map(offer.at_door, table.board.doors)
    if offer.at_cell:
        yield offer.at_cell((int(anywhere[0]), int(anywhere[1])))
    if offer.cells:
        move = offer.at_cell(rng.choice(sorted(offer.cells)))
        assert battle.check(move) is None, "a tinted cell must be one that can be moved to"
        yield move
    if offer.reach:
        assert all(table.board.contains(cell) for cell in offer.reach())


def pick(battle, found, rng, tried):
    """A kind of answer first, those not yet `tried` by preference, so that long menus drown nothing."""
    legal, weights = defaultdict(list), {}
    for answer, weight in found:
        if battle.check(answer) is None:
            legal[type(answer)].append(answer)
            weights[type(answer)] = weight * (1 if type(answer) in tried else _NOVELTY)
    assert legal, "no answer is allowed"
    return rng.choice(legal[rng.choices(list(weights), list(weights.values()))[0]])


def give_up(battle, winner):
    """The answer that soonest leaves the field to one side."""
    if battle.pending.kind != TURN:
        return battle.pending.decline
    ways = [way for way in (Surrender(), GiveUp()) if battle.check(way) is None]
    return ways[0] if ways and battle.pending.side != winner else EndTurn()

"""Random legal answers, made from what a battle offers as a screen would make them."""

from game.engine.decisions import TURN, Choose
from game.model.components import Figure
from game.rules.savage.incapacitation import Stabilise
from game.rules.savage.manoeuvres import Flee, Surrender
from game.rules.savage.turn import EndTurn
from game.rules.tactics.position import base_of

# Battles should last, and the rare chance to stabilise should not go begging.
_WEIGHTS = {Surrender: 0.05, Flee: 0.2, EndTurn: 0.7, Stabilise: 20}
_MENU_WEIGHTS = {"attack": 3, "board": 2, "count": 0.3, "run": 0.3, "manoeuvre": 0.4}


def candidates(battle, rng):
    """(answer, weight) pairs. The pointer goes anywhere, so many are refused."""
    if battle.pending.kind != TURN:
        return [(Choose(option.key), 1) for option in battle.pending.options]
    found = []
    for offer in battle.offers():
        for answer in _aimed(battle, offer, rng):
            refusal = battle.check(answer)
            assert refusal or not offer.refusal, f"{offer.label} is greyed out, yet {answer} is allowed"
            found.append((answer, _WEIGHTS.get(type(answer), _MENU_WEIGHTS.get(offer.menu, 1))))
    return found


def _aimed(battle, offer, rng):
    table = battle.table
    figures = [who for who, _ in table.world.each(Figure)]
    anywhere = tuple(rng.uniform(-1, extent + 1) for extent in table.board.size)
    if offer.action:
        yield offer.action
    if aim := offer.at_foe or offer.at_friend:
        yield from map(aim, rng.sample(figures, min(3, len(figures))))
    if offer.at_point:
        yield offer.at_point(rng.choice((anywhere, base_of(table, rng.choice(figures)).centre)))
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


def pick(battle, found, rng):
    legal = [(answer, weight) for answer, weight in found if battle.check(answer) is None]
    assert legal, "no answer is allowed"
    return rng.choices(*zip(*legal, strict=True))[0]

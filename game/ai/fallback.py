"""A legal answer to a decision that no level of the computer handles."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.engine.decisions import Answer, Choose


def allowed(battle: Battle) -> Answer:
    """A legal answer that passes, or does as little as possible."""
    return next(answer for answer in _least_first(battle) if not battle.check(answer))


def _least_first(battle: Battle) -> Iterator[Answer]:
    assert battle.pending
    yield from (Choose(option.key) for option in reversed(battle.pending.options))
    offers = sorted(battle.offers(), key=lambda offer: offer.menu != "end")
    yield from (offer.action for offer in offers if offer.action)

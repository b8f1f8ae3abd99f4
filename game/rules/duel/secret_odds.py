"""Exact odds before the Strike, from one side's own secrets and the dice that its foes are known to roll."""

from game.core.dice.rolls import TraitRoll
from game.engine.previews import Chance
from game.rules.duel.distributions import Distribution, certain, compared, highest, trait_totals
from game.rules.duel.state import Bout, Fighter, Guard, sides_of

Guards = dict[str, Guard]  # of one side's fighters


def stance_roll(fighter: Fighter, bluffing: bool) -> TraitRoll:
    return fighter.bluff_roll if bluffing and fighter.bluff_roll else fighter.art_roll


def thresholds(fighter: Fighter, bluffing: bool = False) -> Distribution:
    return certain(fighter.fitness) + trait_totals(stance_roll(fighter, bluffing))


def full_passes(bout: Bout) -> int:
    """The number of passes until some side has no roll left, and so nothing to wait for."""
    return min(max(each.fitness for each in bout.friends(side)) for side in sides_of(bout.fighters))


def best_pools(
    bout: Bout, side: str, guards: Guards, passes: int, foes_bluff: bool = False
) -> tuple[Distribution, Distribution]:
    """The odds of the side's highest pool and its foes', if the Strike comes after that many passes.

    Several hostile sides are taken as one.
    """

    def threshold(fighter: Fighter) -> Distribution:
        guard = guards.get(fighter.who, Guard(foes_bluff and fighter.side != side))
        return (
            thresholds(fighter, bool(guard.bluffing)) if guard.threshold is None else certain(guard.threshold)
        )

    def advantage(fighter: Fighter) -> Distribution:
        known = guards.get(fighter.who, Guard()).rolls
        unknown = max(0, min(passes, fighter.fitness) - len(known))
        return certain(sum(known)) + trait_totals(fighter.fitness_roll, unknown)

    def pool(ours: list[Fighter], theirs: list[Fighter]) -> Distribution:
        lead = highest([advantage(each) for each in ours]) - highest([threshold(each) for each in theirs])
        return highest([lead, certain(0)])

    friends, foes = bout.friends(side), bout.foes(side)
    return pool(friends, foes), pool(foes, friends)


def initiative_outcomes(ours: Distribution, theirs: Distribution) -> tuple[Chance, ...]:
    higher, same, lower = compared(ours, theirs)
    return (
        Chance("Larger pool", higher, "good"),
        Chance("Equal", same, "quiet"),
        Chance("Smaller", lower, "bad"),
    )


def surprise_chances(ours: Distribution, theirs: Distribution) -> tuple[Chance, ...]:
    return (
        Chance("Only they have no pool", ours.at_least(1) * theirs.exactly(0), "good"),
        Chance("Only you have no pool", ours.exactly(0) * theirs.at_least(1), "harm"),
    )

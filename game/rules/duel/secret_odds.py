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


def known_threshold(fighter: Fighter, guards: Guards, bluffs: bool) -> Distribution:
    """The odds of the fighter's Threshold. `bluffs` is assumed unless `guards` shows its stance."""
    guard = guards.get(fighter.who, Guard())
    bluffing = bluffs if guard.bluffing is None else guard.bluffing
    return thresholds(fighter, bluffing) if guard.threshold is None else certain(guard.threshold)


def advantage(fighter: Fighter, guards: Guards, passes: int) -> Distribution:
    """The odds of the fighter's Advantage after that many passes, given the rolls in `guards`."""
    known = guards.get(fighter.who, Guard()).rolls
    unknown = max(0, min(passes, fighter.fitness) - len(known))
    return certain(sum(known)) + trait_totals(fighter.fitness_roll, unknown)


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
        return known_threshold(fighter, guards, foes_bluff and fighter.side != side)

    def pool(ours: list[Fighter], theirs: list[Fighter]) -> Distribution:
        best = highest([advantage(each, guards, passes) for each in ours])
        return highest([best - highest([threshold(each) for each in theirs]), certain(0)])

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
        Chance("Only you get a pool", ours.at_least(1) * theirs.exactly(0), "good"),
        Chance("Only they get a pool", ours.exactly(0) * theirs.at_least(1), "harm"),
    )

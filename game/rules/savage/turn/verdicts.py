"""What a Trait roll's totals come to, in words, and which of two rolls is the better."""

from collections.abc import Sequence
from itertools import permutations

from game.core.dice.rolls import RAISE, Result

# For each target of an attack: the totals that go through its cover, hit it, and hit it with a raise.
Goals = tuple[tuple[int, int, int], ...]
THROUGH_COVER = 1  # the grade between a miss and a hit


def grade(goals: Sequence[int], total: int) -> int:
    """How many of one target's goals the total reaches."""
    return sum(total >= goal for goal in goals)


def _merit(goals: Goals, totals: Sequence[int]) -> tuple[int, int]:
    grades = list(map(grade, goals, totals))
    return sum(each > THROUGH_COVER for each in grades), sum(grades)


def share_out(goals: Goals, totals: Sequence[int]) -> tuple[int, ...]:
    """One total for each target, for the most hits. A single total serves them all."""
    if len(totals) == 1:
        return (*totals,) * len(goals)
    return max(permutations(totals), key=lambda shared: _merit(goals, shared))


def is_better(result: Result, kept: Result, goals: Goals) -> bool:
    if not goals:
        return result.beats(kept)
    new, old = ((_merit(goals, share_out(goals, each.totals)), each.totals) for each in (result, kept))
    return new > old


def achieves(result: Result, goals: Goals) -> bool:
    """Whether it does anything at all."""
    if not goals or result.critical:
        return result.success
    return any(result.total >= through for through, _, _ in goals)


def name_totals(result: Result) -> str:
    return ", ".join(map(str, result.totals)).replace("-", "−")


def verdict(result: Result, goals: Goals = ()) -> str:
    if result.critical:
        return "Critical Failure"
    needs = list(dict.fromkeys(hit for _, hit, _ in goals)) or [result.target]
    against = f"{name_totals(result)} against {' and '.join(map(str, needs))}".replace("-", "−")
    grades = list(map(grade, goals, share_out(goals, result.totals)))
    through = grades.count(THROUGH_COVER)
    if result.others or grades[1:]:
        hits = f", succeeds against {sum(each > THROUGH_COVER for each in grades)} of {len(grades)}"
        return against + hits * (not result.others) + f", {through} through cover" * bool(through)
    if through:
        return f"{against}, goes through the cover"
    if result.total < needs[0]:
        return f"{against}, failure"
    raises = (result.total - result.target) // RAISE
    return f"{against}, " + {0: "success", 1: "a raise"}.get(raises, f"{raises} raises")


def next_goals(kept: Result, goals: Goals) -> list[tuple[str, int]]:
    """The totals at which a reroll would change the outcome, each with what it would bring."""
    if not goals:
        if not kept.success:
            return [("Success", kept.target)]
        return [("A further raise" if kept.raises else "A raise", kept.target + RAISE * (kept.raises + 1))]
    if goals[1:] and achieves(kept, goals):
        above = [goal for each in goals for goal in each if goal > kept.total]
        return [(f"{min(above)} or more", min(above))] if above else []
    through, hit, with_raise = (min(column) for column in zip(*goals, strict=True))
    if kept.total >= hit:
        return [("A raise", with_raise)] * (kept.total < with_raise)
    if through == hit:
        return [("Success", hit)]
    return [("A clean hit", hit), *[("Through the cover, or better", through)] * (kept.total < through)]

"""What a figure could do from where it stands: the engine's offers, scored by the engine's own previews."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

import numpy as np

from game.ai.adviser import Option, PreviewScorer, SearchContext
from game.ai.search.ground_arrays import Work
from game.ai.search.view import View
from game.core.areas.templates import Template, place
from game.core.grid.geometry import Point, advance
from game.engine.actions import Action, Offer
from game.engine.previews import AreaOdds, PredictedChange, Preview, TargetOdds, percent
from game.rules.tactics.systems.position import base_of, fighters, in_fight, side_of

_WORTHWHILE = 0.004
_WORTH_LOGGING = 0.04  # the least worth of an action that is no attack; less would only clutter the log
_VALUES = 3  # how many values of each action option are tried
_TARGETS_SOUGHT = 4  # how many foes are tried in looking for a legal aim for a template


def best_option(view: View) -> Work[Option | None]:
    table, who, budget = view.table, view.who, view.budget
    for foe in view.foes:  # the first estimate of each is slow, so pause between them
        view.threat(who, foe)
        yield
    foes = sorted(view.foes, key=lambda foe: -view.threat(who, foe) * view.harm_weight(foe))
    context = SearchContext(
        table,
        who,
        budget,
        foes,
        view.harm_weight,
        view.exposure(who) * view.caution,
        view.caution,
        partial(_gain, view),
    )
    options: list[Option] = []
    for option in view.adviser.attacks(context):
        options.append(option)
        yield
    tried: list[tuple[Option, Offer]] = []

    def so_far() -> float:
        return max((option.worth for option in (*options, *(found for found, _ in tried))), default=0.0)

    for offer in scorer.offers(context, so_far) if (scorer := view.adviser.scorer) else ():
        if found := (yield from _aimed(view, offer, foes, budget.targets, budget.points)):
            tried.append((found, offer))
    tried.sort(key=lambda pair: -pair[0].worth)
    for (found, offer), tunes in zip(tried, [True] * budget.tunings + [False] * len(tried), strict=False):
        options.append(
            (yield from _tuned(view, offer, found, foes)) if tunes and found.worth > so_far() / 2 else found
        )
    if so_far() < context.exposure / 2:
        options += no_roll_actions(view)
    return max(filter(_is_worthwhile, options), key=lambda option: option.worth, default=None)


def no_roll_actions(view: View) -> list[Option]:
    return [
        Option(
            _gain(view, [candidate.prediction]) * view.caution, candidate.action, candidate.why, strikes=False
        )
        for candidate in view.adviser.no_roll_actions(view.table, view.who)
    ]


def _is_worthwhile(option: Option) -> bool:
    return option.worth > (_WORTHWHILE if option.strikes else _WORTH_LOGGING)


def _tuned(view: View, offer: Offer, best: Option, foes: Sequence[str]) -> Work[Option]:
    """The best version of an offer, found by changing one action option at a time."""
    for option in offer.options:
        for value in option.values[:_VALUES]:
            if offer.tuned and value != offer.tuning[option.key]:
                other = offer.tuned({**offer.tuning, option.key: value})
                found = yield from _aimed(view, other, foes, 1, 1)
                if found and found.worth > best.worth:
                    best, offer = found, other
    return best


def _aimed(view: View, offer: Offer, foes: Sequence[str], targets: int, points: int) -> Work[Option | None]:
    if offer.refusal:
        return None
    options: list[Option] = []
    if offer.at_point:
        return (yield from _placed(view, offer, foes, points))
    for action in _actions(view, offer, foes):
        if len(options) < targets and (preview := _preview(view, action[0])):
            options.append(_scored(view, offer, *action, preview))
            yield
    return max(options, key=lambda option: option.worth, default=None)


def _actions(view: View, offer: Offer, foes: Sequence[str]) -> Iterator[tuple[Action, str]]:
    if offer.at_foe:
        yield from ((offer.at_foe(foe), foe) for foe in foes)
    elif offer.at_friend:
        band = sorted(
            (view.who, *view.friends), key=lambda who: -view.estimate(who).worth - view.exposure(who)
        )
        yield from ((offer.at_friend(friend), friend) for friend in band)


def _preview(view: View, action: Action) -> Preview | None:
    return None if action.refusal(view.table, view.who) else action.preview(view.table, view.who)


def _scored(view: View, offer: Offer, action: Action, target: str, preview: Preview) -> Option:
    table, worth = view.table, _gain(view, preview.predictions)
    if preview.outcomes:
        worth += _scorer(view).loss(table, target, preview.outcomes) * view.harm_weight(target)
    odds = f", which works {percent(preview.chances[0].chance)} of the time" if preview.chances else ""
    why = f"chooses {offer.label} on {'itself' if target == view.who else table.name(target)}{odds}"
    return Option(worth - _scorer(view).price(table, view.who, action), action, why, bool(preview.outcomes))


def _gain(view: View, predictions: Sequence[PredictedChange]) -> float:
    """The expected worth of the changes. Each is applied to a fork, and its figures are scored again."""
    gain = 0.0
    for prediction in predictions:
        prediction.apply(trial := view.table.fork())
        after = view.on(trial)
        for who in prediction.figures:
            if in_fight(view.table, who) and in_fight(trial, who):
                change = (after.standing(who) - view.standing(who)) * prediction.turns
                change += (view.estimate(who).hurt - after.estimate(who).hurt) * view.estimate(who).worth
                gain += prediction.chance * change * (1 if view.harm_weight(who) < 0 else -1)
    return gain


def _placed(view: View, offer: Offer, foes: Sequence[str], points: int) -> Work[Option | None]:
    """The best aim for a template. The first legal aim gives the shape; the rest go by whom they cover."""
    assert offer.at_point
    table, who = view.table, view.who
    aims = (offer.at_point(base_of(table, foe).centre) for foe in foes[:_TARGETS_SOUGHT])
    first = next(((action, preview) for action in aims if (preview := _preview(view, action))), None)
    if first is None or not (first[1].template and first[1].area_odds):
        return None
    yield
    tried = [first]
    for point in _likely_points(view, first[1].template, foes):
        if len(tried) > points:
            break
        if (action := offer.at_point(point)) == first[0]:
            points -= 1
        elif preview := _preview(view, action):
            tried.append((action, preview))
            yield
    options = []
    for action, preview in tried:
        assert preview.area_odds
        caught = sum(view.harm_weight(one) > 0 and in_fight(table, one) for one in preview.caught)
        why = f"puts {preview.title} where it catches {caught} foe{'s' * (caught != 1)}"
        worth = _harm(view, preview.area_odds) - _scorer(view).price(table, who, action)
        options.append(Option(worth, action, why))
    return max(options, key=lambda option: option.worth)


def _harm(view: View, area_odds: AreaOdds) -> float:
    def loss(who: str, target: TargetOdds) -> float:
        if target.down:  # avoid fallen friends; fallen foes are worth nothing
            return target.friend * target.harm * view.estimate(who).worth
        return _scorer(view).area_loss(view.table, who, area_odds)

    return sum(loss(who, target) * view.harm_weight(who) for who, target in area_odds.targets.items())


def _scorer(view: View) -> PreviewScorer:
    assert view.adviser.scorer
    return view.adviser.scorer


def _likely_points(view: View, template: Template, foes: Sequence[str]) -> list[Point]:
    table, base = view.table, base_of(view.table, view.who)
    centres = [base_of(table, foe).centre for foe in foes]
    apart = 2 * template.spread + 1
    points = [*centres]
    points += [
        ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in combinations(centres, 2) if math.dist(a, b) < apart
    ]
    points += [advance(at, n * math.tau / 6, template.spread) for at in centres[:3] for n in range(6)]
    side = side_of(table, view.who)
    figures = [who for who in fighters(table) if template.is_blast or who != view.who]
    figures = [who for who in figures if who in foes or side_of(table, who) == side]
    spots = np.array([complex(*base_of(table, who).centre) for who in figures])
    radii = np.array([base_of(table, who).radius for who in figures])
    worths = np.array([view.harm_weight(who) * math.sqrt(view.estimate(who).worth) for who in figures])

    def promise(point: Point) -> float:
        laid = place(template.shape, base, point)
        gaps = laid.gaps((spots - complex(*laid.origin)) * cmath.exp(-1j * laid.angle)) - radii
        # A near miss counts for a little, since the template may stray.
        return float(worths @ np.where(gaps < -0.01, 1, 0.25 / (1 + np.abs(gaps))))

    scored = sorted(((promise(point), point) for point in dict.fromkeys(points)), key=lambda pair: -pair[0])
    return [point for worth, point in scored if worth > 0][: 3 * view.budget.points]

"""The Savage Worlds adviser, which tells the search what figures and actions are worth."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.ai.adviser import (
    Adviser,
    Choice,
    FigureEstimate,
    MovementLeft,
    NoRollAction,
    PreviewScorer,
    SearchBudget,
    SearchContext,
    first_allowed,
)
from game.ai.duel.choices import BOUT_PROMPTS
from game.ai.savage.attacks import attacks
from game.ai.savage.estimates import A_POINT, body, potential, price_of_use, worth
from game.ai.savage.harm import WOUNDS_SHARE, loss_by
from game.ai.savage.spending import benny_price, react
from game.core.grid.geometry import EPSILON
from game.engine.actions import Action, Offer
from game.engine.previews import AreaOdds, Chance, PredictedChange
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.savage.abilities.conditions import has, impose
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.free_attacks import escapes_left, threatens
from game.rules.savage.attacks.two_fisted import is_second_attack
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import pace, running_die, wounds_stood
from game.rules.savage.character.traits import best_trait
from game.rules.savage.gear.ammunition import Reload, rounds_left
from game.rules.savage.gear.weapons import current_weapon, usable, weapon_of
from game.rules.savage.harm.recovery import BreakFree, ShakeItOff
from game.rules.savage.manoeuvres.simple import STANDING_UP, Defend, StandUp, UseDoor
from game.rules.savage.manoeuvres.skill_tests import Test
from game.rules.savage.manoeuvres.support import Support
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run, allowance, move_refusal
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.casting_plans import Boosts, cost_of
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.power_points import Recharge, points_left
from game.rules.savage.state import Hands, Health
from game.rules.savage.turn.actions import action_refusal, turn_of
from game.rules.savage.turn.bennies import own_bennies
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.movement import is_running, walker
from game.rules.tactics.systems.position import allies_of, foes_of, rider_of
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent_foes

_READINESS = {"stunned": 0.3, "bound": 0.15, "unaware": 0.3, "shaken": 0.55}
_IDLE = (0.08, 0.16)  # the attack worth that a Test or Support might beat, without finesse and with it
_SLIM_CHANCE = 0.25
_EARSHOT = 10  # inches, for a Test or Support


def _estimate(table: Table, who: str) -> FigureEstimate:
    character = sheet(table, who)
    hurt = WOUNDS_SHARE * table.world.of(who, Health).wounds / (wounds_stood(character) + 1)
    readiness = min((share for name, share in _READINESS.items() if has(table, who, name)), default=1.0)
    if readiness == _READINESS["shaken"] and character.wild_card:
        readiness = 0.9 if own_bennies(table, who) else 0.75
    held = has(table, who, "bound", "entangled") or rider_of(table, who)
    walk = 0 if held else max(0, pace(table, who) - STANDING_UP * has(table, who, "prone"))
    run = walk and walk + (running_die(table, who).sides + 1) / 2
    return FigureEstimate(worth(table, who), hurt, readiness, walk, run, character.temperament)


def _movement(table: Table, who: str) -> MovementLeft:
    inches = allowance(table, who) + 0.5 - 2 * EPSILON - table.world.of(who, PaceSpent).inches
    die, ran = running_die(table, who), is_running(table, who)
    runs = () if Run().refusal(table, who) else tuple(max(1, n + 1 + die.bonus) for n in range(die.sides))
    return MovementLeft(walker(table, who), 0 if move_refusal(table, who) else max(0, inches), runs, ran)


def _pins(table: Table, foe: str, who: str) -> bool:
    return threatens(table, foe, who) and len(adjacent_foes(table, who)) >= escapes_left(table, who) * 2


def _actions_left(table: Table, who: str) -> bool:
    if not action_refusal(table, who, even_if_bound=True):
        return True
    second = any(is_second_attack(table, who, slot) for slot in usable(table, who))
    return second and not action_refusal(table, who, free=True)


def _declared(table: Table, who: str) -> bool:
    turn = turn_of(table, who)
    return turn.declared > 1 or turn.taken > 0 or has(table, who, "aiming")


def _preparations(table: Table, who: str, budget: SearchBudget) -> Iterator[tuple[Action, str]]:
    if has(table, who, "shaken"):
        near = [
            foe
            for foe in foes_of(table, who)
            if distance(table, who, foe) <= pace(table, who) + 1
            or potential(table, who, foe).shots is not None
        ]
        harm = max((potential(table, who, foe).best for foe in near[: budget.foes]), default=0.0)
        if harm + 0.1 * bool(adjacent_foes(table, who)) > benny_price(table, who):
            yield ShakeItOff(), "spends a Benny rather than lose its turn"
    if _must_break_free(table, who):
        yield BreakFree("athletics"), "must get free before anything else"
    if has(table, who, "prone") and not (turn_of(table, who).taken or table.world.of(who, PaceSpent).inches):
        yield StandUp(), ""
    hands = table.world.of(who, Hands)
    for held in (hands.weapon, hands.off):
        if held is not None and not weapon_of(table, who, held).reload and rounds_left(table, who, held) == 0:
            yield Reload(held), ""
    if sheet(table, who).powers and points_left(table, who) < 2 and own_bennies(table, who) > 1:
        yield Recharge(), "spends a Benny, since it is out of Power Points"


def _must_break_free(table: Table, who: str) -> bool:
    """Whether to break free first. A Bound figure with little chance looks for a Test or power instead."""
    if has(table, who, "bound"):
        return BreakFree("athletics").preview(table, who).chances[0].chance >= _SLIM_CHANCE
    return has(table, who, "entangled") and not _can_fight_on(table, who)


def _before_ending(table: Table, who: str) -> Choice | None:
    struggle = BreakFree("athletics")
    able = has(table, who, "bound") and not struggle.refusal(table, who)
    return Choice(struggle, "can only try to get free") if able else None


def _can_fight_on(table: Table, who: str) -> bool:
    return bool(adjacent_foes(table, who)) or not weapon_of(table, who, current_weapon(table, who)).is_melee


def _offers(context: SearchContext, to_beat: Callable[[], float]) -> Iterator[Offer]:
    """Offers worth previewing, likeliest first: a preview is slow, and a good attack rules out the rest."""
    table, who, foes, finesse = context.table, context.who, context.foes, context.budget.finesse
    if not foes or action_refusal(table, who, even_if_bound=True):
        return
    powers = list(zip(sheet(table, who).powers, Cast.offers(table, who), strict=True))
    powers = [
        (power, offer) for power, offer in powers if cost_of(power, Boosts()) <= points_left(table, who)
    ]
    yield from (offer for power, offer in powers if form_of(power).is_shot)
    if _template_hope(context) * (1.5 if finesse else 1) > max(to_beat(), 0.05):
        yield from AreaAttack.offers(table, who)
        yield from (offer for power, offer in powers if form_of(power).template)
    if to_beat() < 2 * _IDLE[finesse]:
        yield from (offer for power, offer in powers if not form_of(power).attack and not offer.at_point)
    committed = turn_of(table, who).declared > 1 and to_beat() > 0
    if (
        not committed
        and to_beat() < _IDLE[finesse]
        and min(distance(table, who, foe) for foe in foes) <= _EARSHOT
    ):
        yield from _tests(table, who, context.budget)
        yield from _support(table, who)


def _template_hope(context: SearchContext) -> float:
    table, who, hope = context.table, context.who, 0.0
    for foe in context.foes:
        for blast in potential(table, who, foe).blasts:
            across = 2 * blast.spread if blast.thrown else 4
            crowd = sum(distance(table, foe, other) <= across for other in context.foes)
            hope = max(hope, crowd * blast.worth[0, min(distance(table, who, foe), blast.worth.shape[1] - 1)])
    return hope


def _tests(table: Table, who: str, budget: SearchBudget) -> Iterator[Offer]:
    """Offers of a Test, using only the skills that any GM would allow."""
    close = bool(adjacent_foes(table, who)) and not has(table, who, "bound")
    fitting = ("taunt", "intimidation", *("athletics", "fighting") * close)
    if trained := [name for name in fitting if name in sheet(table, who).traits]:
        for offer in Test.offers(table, who):
            assert offer.tuned
            for condition in ("Vulnerable", "Distracted")[: 1 + budget.finesse]:
                tuning = {"skill": best_trait(table, who, trained).title(), "condition": condition}
                yield replace(offer.tuned(tuning), options=())


def _support(table: Table, who: str) -> Iterator[Offer]:
    fighting = [
        ally
        for ally in allies_of(table, who)
        if distance(table, who, ally) <= 3 and adjacent_foes(table, ally)
    ]
    if fighting:
        for offer in Support.offers(table, who):
            assert offer.tuned
            yield replace(offer.tuned({"trait": "Fighting"}), options=())


def _no_roll_actions(table: Table, who: str) -> Iterator[NoRollAction]:
    if adjacent_foes(table, who) and not _declared(table, who) and not Defend().refusal(table, who):
        guard = PredictedChange(1.0, (who,), partial(impose, who=who, condition="defending"), turns=0.4)
        yield NoRollAction(Defend(), guard, "Defends, since it has more to lose than to gain")


def _loss(table: Table, who: str, outcomes: Sequence[Chance]) -> float:
    return loss_by(body(table, who), outcomes)


def _area_loss(table: Table, who: str, area_odds: AreaOdds) -> float:
    target = area_odds.targets[who]
    first = Chance("Stunned" if area_odds.stuns else "Shaken", target.shaken)
    return _loss(table, who, (first, Chance("Wounded", target.wounded), Chance("Out", target.out)))


def _price(table: Table, who: str, action: Action) -> float:
    if isinstance(action, AreaAttack):
        return price_of_use(weapon_of(table, who, action.weapon))
    if isinstance(action, Cast):
        cost = cost_of(sheet(table, who).powers[action.power], action.boosts, max(1, len(action.targets)))
        return A_POINT * cost + worth(table, who) * (cost > points_left(table, who))  # rules out Shorting
    return 0.0


SAVAGE_ADVISER = Adviser(
    estimate=_estimate,
    potential=potential,
    movement=_movement,
    pins=_pins,
    actions_left=_actions_left,
    declared=_declared,
    preparation=lambda table, who, budget: first_allowed(table, who, _preparations(table, who, budget)),
    before_ending=_before_ending,
    attacks=attacks,
    no_roll_actions=_no_roll_actions,
    slow_prompts=BOUT_PROMPTS,
    scorer=PreviewScorer(_offers, _loss, _area_loss, _price),
    react=react,
    move=Move,
    use_door=UseDoor,
    run=Choice(Run(), "runs, since the ground gained is worth more than a steady hand"),
    end_turn=EndTurn(),
)

"""Answers prompts. A Benny is spent when that gains more than keeping it would."""

from game.ai.adviser import Choice, SearchBudget
from game.ai.savage.estimates import body, potential
from game.core.dice import odds
from game.core.dice.rolls import RAISE
from game.engine.battle import Battle
from game.engine.previews import percent
from game.engine.table import Table
from game.rules.duel.standalone import OfferEndShaken
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.triggers import OfferAbility
from game.rules.savage.character.body import sheet
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.wounds import OfferSoak
from game.rules.savage.manoeuvres.creative_combat import OfferCreativeCombat
from game.rules.savage.powers.power_points import points_left
from game.rules.savage.turn.bennies import bennies_left, own_bennies
from game.rules.savage.turn.rolling import OfferDamageReroll, OfferTraitReroll, last_roll
from game.rules.savage.turn.verdicts import achieves
from game.rules.tactics.systems.position import allies_of, foes_of, in_fight

_KEPT = (0.9, 0.55, 0.4, 0.3)  # of a Wound's worth: the last Benny, the one before, and so on
_SPARE = 0.15  # the price of a Benny that no Wild Card needs


def benny_price(table: Table, who: str) -> float:
    """The worth of keeping a Benny: what it would save later, by Soaking a Wound."""
    heroes = (
        [who]
        if own_bennies(table, who)
        else [w for w in (who, *allies_of(table, who)) if sheet(table, w).wild_card]
    )
    if not heroes:
        return _SPARE
    left = max(1, bennies_left(table, who) if own_bennies(table, who) else bennies_left(table, heroes[0]))
    losses = body(table, heroes[0]).losses
    return max(_SPARE, min(losses[2], losses[-1] / 3) * _KEPT[min(left, len(_KEPT)) - 1])


def react(battle: Battle, budget: SearchBudget, target: str | None) -> Choice:
    decision, question, table = battle.pending, battle.question, battle.table
    assert decision
    who, gain, why = decision.who, 0.0, ""
    if decision.kind == "free_attack":
        return Choice(decision.accept)
    if isinstance(question, OfferEndShaken) and not decision.routine:
        return Choice(decision.accept, "spends a Benny, so that it can land a hit")
    if isinstance(question, OfferAbility):
        cost = question.named.ability.cost.bennies
        return Choice(decision.decline if cost and cost == bennies_left(table, who) else decision.accept)
    if decision.kind == "maintain":
        spare = points_left(table, who) > 3 or (not points_left(table, who) and own_bennies(table, who) > 1)
        return Choice(decision.accept if spare and foes_of(table, who) else decision.decline)
    if isinstance(question, OfferCreativeCombat):
        if has(table, question.target, "shaken") or own_bennies(table, question.target):
            return Choice(decision.accept, "rolls for Creative Combat, since Shaken would gain it little")
        return Choice(decision.decline)
    if isinstance(question, OfferSoak):
        if sheet(table, who).wild_card:
            return Choice(decision.accept)
        roll, losses = trait_roll(table, who, "vigor", "soak"), body(table, who).losses
        stays_up = odds.trait_at_least(roll, roll.target + RAISE * max(0, question.wounds - len(losses) + 2))
        gain, why = stays_up * losses[-1], f"Soaks: {percent(stays_up)} to stay in the fight"
    elif isinstance(question, OfferTraitReroll):
        gain, why = _trait_reroll(table, question, budget, target)
    elif isinstance(question, OfferDamageReroll) and budget.finesse:
        gain, why = _damage_reroll(table, question, target)
    if gain and in_fight(table, who) and gain > benny_price(table, who):
        return Choice(decision.accept, why)
    return Choice(decision.decline)


def _trait_reroll(
    table: Table, question: OfferTraitReroll, budget: SearchBudget, target: str | None
) -> tuple[float, str]:
    who, kept, roll = question.who, last_roll(table), question.roll
    if kept.total >= question.enough:
        return 0.0, ""
    chance = odds.trait_at_least(
        roll, max(roll.target, roll.target + RAISE * (kept.raises + 1) * kept.success)
    )
    why = f"spends a Benny on a reroll: {percent(chance)} to do better"
    if question.purpose == "Soak":
        losses = body(table, who).losses
        wounds = 1 + (question.enough - roll.target) // RAISE - kept.raises - kept.success
        return chance * (
            losses[min(1 + wounds, len(losses) - 1)]
            - losses[wounds if wounds > 1 and wounds < len(losses) else 0]
        ), why
    attack = question.purpose.lower() in (
        "fighting",
        "shooting",
        "athletics",
        "spellcasting",
        "faith",
        "psionics",
    )
    if budget.finesse and attack and target and target in foes_of(table, who):
        through_cover = achieves(kept, question.goals)
        return chance * potential(table, who, target).best * (0.7 if through_cover else 1.1), why
    return 0.0, ""


def _damage_reroll(table: Table, question: OfferDamageReroll, target: str | None) -> tuple[float, str]:
    if (
        target not in foes_of(table, question.who)
        or not target
        or not question.purpose.endswith(table.name(target))
    ):
        return 0.0, ""
    victim, kept, roll = body(table, target), last_roll(table), question.roll
    second = victim.shaken and not victim.hardy
    losses = [victim.losses[1 + max(raises, second)] for raises in range(len(victim.losses) - 1)]
    gain, had = 0.0, losses[min(kept.raises, len(losses) - 1)] if kept.success else 0.0
    for raises, loss in enumerate(losses):
        if loss > had:
            gain += odds.damage_at_least(roll, roll.target + RAISE * raises) * (loss - had)
            had = loss
    return gain, "spends a Benny, since the damage is likely to be better"

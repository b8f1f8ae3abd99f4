"""An ability's odds and description, as the odds card, the tips and the computer read them."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.events import Tone
from game.engine.previews import Chance, Preview, percent
from game.engine.table import Table
from game.rules.savage.abilities.checks import targets_of
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.abilities.running import describe, describe_conditions, outcomes
from game.rules.savage.abilities.uses import NamedAbility, abilities_of, ready
from game.rules.savage.abilities.verbs import Outcome, Use, describe_tags
from game.rules.savage.abilities.vocabulary import Ability, Cost, Modify, Target
from game.rules.savage.abilities.words import ATTACKER_TRIGGERS, TRIGGERS
from game.rules.savage.attacks.plans import Plan
from game.rules.savage.attacks.style import CALLS
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Edge
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.harm.damage import blow_facts, harm_odds
from game.rules.savage.harm.wounds import Wounded
from game.rules.savage.state import Health
from game.rules.tactics.systems.position import LeftFight

_MOST_CHANCES = 3  # that fit the top of a card


def ability_outcomes(
    table: Table, who: str, named: NamedAbility, targets: Iterable[str], facts: tuple[str, ...] = ()
) -> list[Outcome]:
    uses = (Use(named.name, who, target, facts) for target in targets)
    return merged(each for use in uses for each in outcomes(table, use, named.ability.effects))


def merged(found: Iterable[Outcome]) -> list[Outcome]:
    """Adds up the chances of outcomes that read the same."""
    sums: dict[tuple[str, str], Outcome] = {}
    for each in found:
        earlier = sums.get((each.who, each.label), each._replace(chance=0.0))
        sums[each.who, each.label] = earlier._replace(chance=min(1.0, earlier.chance + each.chance))
    return list(sums.values())


def _after_hit(table: Table, plan: Plan) -> Iterator[tuple[float, Table, Sequence[str], tuple[str, ...]]]:
    """Each way that a hit may go before any Soak: its chance, the table then, its triggers and facts."""
    blow = plan.marks[0].blow
    had = table.world.of(blow.target, Health).wounds
    to_fell = max(1, wounds_stood(sheet(table, blow.target)) - had + 1)
    harmless = blow.weapon.stun or CALLS[blow.called].gear
    for chance, blows in plan.ways():
        harms = [] if not blows else [1.0] if harmless else harm_odds(table, [(1.0, blows)], to_fell)
        for wounds, share in enumerate(harms, -1):  # −1 is unharmed, and 0 Shaken
            trial = table.fork()
            if wounds == to_fell:
                trial.emit(LeftFight(blow.target, ""))
            elif wounds >= 0:
                trial.emit(Wounded(blow.target, wounds, had + wounds, blow.weapon.damage_type * bool(wounds)))
                impose(trial, blow.target, "shaken")
            fired = ATTACKER_TRIGGERS[: 1 + (wounds >= 0) + (wounds > 0) + (wounds == to_fell)]
            yield chance * share, trial, fired, blow_facts(blows[0])


def attack_outcomes(table: Table, plan: Plan) -> dict[str, list[Outcome]]:
    """What the attacker's abilities may add to an attack on its first target, by the ability's name."""
    who, other = plan.shot.attacker, plan.marks[0].blow.target
    found: dict[str, list[Outcome]] = {}
    if any(abilities_of(table, who, trigger) for trigger in ATTACKER_TRIGGERS):
        for chance, trial, fired, facts in _after_hit(table, plan):
            for named in (named for trigger in fired for named in ready(trial, who, trigger, facts)):
                targets = targets_of(trial, who, named.ability.target, other)
                for each in ability_outcomes(trial, who, named, targets, facts):
                    found.setdefault(named.name, []).append(each._replace(chance=each.chance * chance))
    return {name: merged(each) for name, each in found.items()}


def outcome_rows(
    table: Table, found: Iterable[Outcome], about: str = "", prefix: str = ""
) -> list[tuple[str, str, Tone]]:
    """Rows for the odds card. `about` is the figure that the card already names."""
    return [
        (
            prefix + f"{table.name(each.who)}: " * (each.who != about) + each.label,
            percent(each.chance),
            each.tone,
        )
        for each in found
        if each.chance
    ]


def preview_ability(
    table: Table, who: str, named: NamedAbility, targets: Sequence[str], facts: tuple[str, ...] = ()
) -> Preview:
    found, about = ability_outcomes(table, who, named, targets, facts), "" if targets[1:] else targets[0]
    chief = [each for each in found if each.who == about and each.chance][:_MOST_CHANCES]
    rows = outcome_rows(table, (each for each in found if each not in chief), about)
    if cost := describe_cost(named.ability.cost):
        rows.append(("Cost", cost, "plain"))
    return Preview(
        named.name if about in ("", who) else f"{named.name} on {table.name(about)}",
        describe(named.ability.effects),
        chances=tuple(Chance(each.label, each.chance, each.tone) for each in chief),
        rows=tuple(rows),
        caught=() if about else tuple(targets),
    )


def describe_cost(cost: Cost) -> str:
    parts = (
        (cost.points, f"{cost.points} PP"),
        (cost.bennies, "a Benny" if cost.bennies == 1 else f"{cost.bennies} Bennies"),
        (cost.per_round, f"{cost.per_round} a round"),
        (cost.per_fight, f"{cost.per_fight} a fight"),
    )
    return ", ".join(text for number, text in parts if number)


def _describe_target(target: Target, one: bool) -> str:
    if target.who in ("self", "other"):
        return ""
    single, several = {"ally": ("an ally", "allies"), "foe": ("a foe", "foes")}.get(
        target.who, ("anyone", "all")
    )
    only = f" ({describe_tags(target.only, ', ')})" * bool(target.only)
    return f"{single if one else several}{only} within {target.within}″"


def describe_ability(ability: Ability) -> str:
    """A sentence, such as "When it Wounds: Vigor roll (failure: Stunned)."."""
    trigger = "as a free action" if ability.on == "action" and not ability.cost.actions else ""
    trigger = trigger or TRIGGERS[ability.on].text
    target = _describe_target(ability.target, ability.on == "action" and not ability.target.all)
    head = ", ".join(filter(None, (target, trigger, describe_cost(ability.cost))))
    head = (head + describe_conditions(ability.when, ability.unless)).strip()
    text = ": ".join(filter(None, (head, describe(ability.effects))))
    return f"{text[:1].upper()}{text[1:]}."


def describe_edge(edge: Edge) -> str:
    """Its summary, or else what its passive effects and its abilities do."""
    passive = describe(Modify(effect.on, effect.value, effect.when) for effect in edge.effects)
    sentences = [f"{passive[:1].upper()}{passive[1:]}."] * bool(passive)
    return edge.summary or " ".join((*sentences, *map(describe_ability, edge.abilities)))

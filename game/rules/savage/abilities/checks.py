"""Answers an ability's questions: whether its conditions hold, and which figures it targets."""

from collections.abc import Collection

from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.vocabulary import Target
from game.rules.savage.character.sheet import Character
from game.rules.savage.state import Health, Initiative, WoundTypes
from game.rules.tactics.systems.position import fighters, in_fight, is_decoy, side_of
from game.rules.tactics.systems.ranges import distance


def _is(table: Table, who: str, state: str) -> bool:
    match state.partition(":"):
        case "has", _, condition:
            return has(table, who, condition)
        case "extra" | "wild_card", _, _:
            return table.world.get(who, Character).wild_card == (state == "wild_card")
        case "joker", _, _:
            initiative = table.world.find(who, Initiative)
            return bool(initiative and initiative.card and initiative.card.is_joker)
        case "wounded", _, _:
            return table.world.of(who, Health).wounds > 0
        case "wounded_by", _, damage_type:
            return damage_type in table.world.of(who, WoundTypes).taken
    return False


def holds(
    table: Table, who: str, when: Collection[str], unless: Collection[str] = (), facts: Collection[str] = ()
) -> bool:
    """Whether every tag in `when`, and none in `unless`, is a fact or is true of the figure."""

    def true(tag: str) -> bool:
        return tag in facts or _is(table, who, tag)

    return all(map(true, when)) and not any(map(true, unless))


def fits(table: Table, owner: str, target: Target, who: str, other: str = "") -> bool:
    """Whether an ability of `owner` may affect `who`. `other` is the second figure in its trigger."""
    if not in_fight(table, who):
        return False
    if target.who in ("self", "other"):
        related = who == (owner if target.who == "self" else other)
    else:
        relation = "ally" if side_of(table, who) == side_of(table, owner) else "foe"
        related = who != owner and target.who in (relation, "anyone")
    return (
        related
        and (target.within is None or who == owner or distance(table, owner, who) <= target.within)
        and holds(table, who, target.only)
    )


def targets_of(table: Table, owner: str, target: Target, other: str = "") -> list[str]:
    """Every figure that fits. An illusion is affected only where the trigger names it."""
    return [
        who
        for who in fighters(table)
        if fits(table, owner, target, who, other) and (who == other or not is_decoy(table, who))
    ]

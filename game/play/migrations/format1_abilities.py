"""Format 1's Edges, rewritten in the ability language."""

from collections.abc import Callable
from typing import Any

import msgspec

from game.content.savage.short_form import expanded
from game.rules.savage.character.sheet import Effect

Json = dict[str, Any]

# For each cause of a free attack that is now an ability: the Edge's name, and the facts of its moment.
_REACTIONS = {"first_strike": ("First Strike", []), "counterattack": ("Counterattack", ["melee"])}


def _edge(edge: Json) -> Json:
    effects, abilities = expanded(msgspec.convert(edge.get("effects", []), list[Effect]))
    return edge | {"effects": msgspec.to_builtins([*effects]), "abilities": msgspec.to_builtins([*abilities])}


def _free_attack(offer: Json) -> Json:
    """A waiting First Strike or Counterattack had a use left, so it needs no limit now."""
    cause = offer.pop("cause", "withdrawal")
    if cause == "withdrawal":
        return offer
    (name, facts), (_, [ability]) = _REACTIONS[cause], expanded([Effect(cause, 99, group=cause)])
    named = {"name": name, "ability": msgspec.to_builtins(ability)}
    return {
        "is": "offer_ability",
        "who": offer["who"],
        "named": named,
        "other": offer["target"],
        "facts": facts,
    }


def _roll_trait(step: Json) -> Json:
    rerolls = step.pop("free_rerolls", 0)
    return step | {"roll": step["roll"] | {"free_rerolls": rerolls}}


REWRITES: dict[str, Callable[[Json], Json]] = {
    "roll_trait": _roll_trait,
    "Edge": _edge,
    "offer_free_attack": _free_attack,
}

"""Choosing powers, and giving each its name, Trapping and Limitation."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.play.savage.building.draft import Owned, SavageDraft, without
from game.play.savage.training import Choice, available_first
from game.rules.savage.character.advances import RANKS
from game.rules.savage.character.sheet import ATTRIBUTES, Character, Power
from game.rules.savage.powers.casting_plans import Boosts, cost_of, reach_kind
from game.rules.savage.powers.limitations import form_of, form_words, is_limited
from game.rules.savage.powers.power_points import arcane_skill, full_points
from game.rules.savage.powers.powers import headline


def reach(character: Character, power: Power) -> str:
    kind = reach_kind(power)
    return f"{character.traits[kind].sides * power.range_times}″" if kind in ATTRIBUTES else kind


def _detail(draft: SavageDraft, power: Power) -> str:
    lasts = "the fight" if power.duration is None else f"{power.duration} rounds" * bool(power.duration)
    parts = (
        headline(power),
        reach(draft.character, power) * (power.range != "cone"),
        lasts,
        power.trapping,
    )
    return " · ".join(filter(None, parts))


def _points(power: Power) -> str:
    return f"{cost_of(power, Boosts())} PP"


def powers(draft: SavageDraft) -> list[Owned]:
    """The character's powers. Those from Advances come last, and are removed only with their Advance."""
    first = draft.state.powers
    return [
        Owned(
            power.name,
            _detail(draft, power),
            draft.fault_about(power.effect).removeprefix(f"{power.name}: "),
            partial(draft.set, "powers", without(first, place)) if place < len(first) else None,
            _points(power),
        )
        for place, power in enumerate(draft.character.powers)
    ]


def power_offers(draft: SavageDraft) -> list[Choice]:
    offers = []
    for power, rank in sorted(draft.catalogue.powers.items(), key=lambda pair: (pair[1], pair[0].name)):
        state = draft.having(powers=(*draft.state.powers, power))
        note = " · ".join([RANKS[rank]] * bool(rank) + [_points(power)])
        offer = draft.offer(power.name, _detail(draft, power), state, note)
        known = (
            offer.lack and not offer.unpaid and any(own.effect == power.effect for own in draft.state.powers)
        )
        offers.append(offer._replace(lack=f"Known. {offer.lack}") if known else offer)
    return sorted(offers, key=available_first)


def casting(draft: SavageDraft) -> str:
    character = draft.character
    if not (points := full_points(character)):
        return ""
    skill = arcane_skill(character)
    return f"{skill.title()} {character.traits.get(skill, 'unskilled')} · {points} Power Points"


def limitations_for(power: Power) -> dict[str, str]:
    """The usual Limitations for the power, by label."""
    halves = {word.title(): f"{word} only" for word in form_words(power)}
    return {"None": "", "Self only": "self", "Touch": "touch"} | halves


def limitation_lack(power: Power, limitation: str) -> str:
    """Why the Limitation is not allowed, if so. It must limit the power and leave it castable."""
    limited = replace(power, limitation=limitation)
    if reach_kind(limited) == "self" != power.range and form_of(limited).target != "ally":
        return "This power is not cast on a friend."
    if not limitation or is_limited(limited):
        return ""
    return (
        f"The range is already {power.range}." if limitation in ("self", "touch") else "That limits nothing."
    )


def set_power_text(draft: SavageDraft, place: int, key: str, text: str) -> None:
    """Sets the name, Trapping or Limitation of one of the character's powers. Raises ValueError."""
    if key == "name" and not text.strip():
        raise ValueError("a power needs a name")
    value = text.strip() if key == "name" else " ".join(text.casefold().split())
    if key == "limitation" and (lack := limitation_lack(draft.character.powers[place], value)):
        raise ValueError(lack)
    changed = iter(
        [replace(p, **{key: value}) if n == place else p for n, p in enumerate(draft.character.powers)]
    )
    fields: dict[str, Any] = {"powers": tuple(next(changed) for _ in draft.state.powers)}
    if draft.build:
        fields["advances"] = tuple(
            replace(each, powers=tuple(next(changed) for _ in each.powers)) for each in draft.build.advances
        )
    draft.put(draft.having(**fields), f"{key} {place}")

"""Format 1's conditions, boons, rulings, running powers and Injuries, gathered into `ActiveEffects`."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_INJURY_LASTS = {"day": "for a day at most", "wounds": "until all Wounds heal", "permanent": "permanent"}
# The components that are gone, each with the field that listed its effects, and their tag.
_LISTS = {
    "boons": ("held", "boon"),
    "conditions": ("held", "condition"),
    "rulings": ("held", "ruling"),
    "spells": ("running", "spell"),
}


def _is_timed(edge: Json) -> bool:
    return "spell" in edge or "injury" in edge


def _effect(edge: Json) -> Json:
    plain = {key: value for key, value in edge.items() if key not in ("spell", "injury")}
    if lasts := edge.get("injury"):
        plain |= {"kind": "injury", "summary": _INJURY_LASTS[lasts]}
        return {"is": "injury", "edge": plain, "lasts": lasts}
    effects = [effect | {"group": effect.get("group", "").lower()} for effect in edge.get("effects", ())]
    return {"is": "granted", "edge": plain | {"kind": "granted", "effects": effects}, "spell": edge["spell"]}


def components(parts: list[Json]) -> list[Json]:
    """The components of one figure, or of the table."""
    kept, effects = [], []
    for part in parts:
        if part["is"] in _LISTS:
            field, tag = _LISTS[part["is"]]
            effects += [{"is": tag, **effect} for effect in part.get(field, ())]
            kept += [{"is": "spells_cast", "count": part["cast"]}] if "cast" in part else []
        elif part["is"] == "character":
            edges = part.get("edges", ())
            effects += map(_effect, filter(_is_timed, edges))
            kept.append(part | {"edges": [edge for edge in edges if not _is_timed(edge)]})
        else:
            kept.append(part)
    if effects or any(part["is"] in _LISTS for part in parts):
        kept.append({"is": "active_effects", "held": sorted(effects, key=lambda effect: effect["is"])})
    return kept


def _expiry(kind: str) -> Callable[[Json], Json]:
    return lambda step: {"is": "expire_effects", "kind": kind, "who": step["who"]}


REWRITES: dict[str, Callable[[Json], Json]] = {
    "arrived": lambda event: event | {"components": components(event["components"])},
    "enchanted": lambda event: {"is": "enchanted", "who": event["who"], "granted": _effect(event["edge"])},
    "injured": lambda event: event | {"injury": _effect(event["injury"])},
    "injury_healed": lambda event: event | {"injury": _effect(event["injury"])},
    "drop_ruling": _expiry("after_action"),
    "age_conditions": _expiry("turn_end"),
    "age_boons": _expiry("turn_end"),
}

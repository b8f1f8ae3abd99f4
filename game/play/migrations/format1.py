"""Turns format 1 into format 2, by finding each record in the JSON and applying the rewrite for its kind."""

from collections.abc import Callable
from typing import Any

from msgspec import json

from game.play.migrations import format1_abilities, format1_movement, format1_powers, format1_timed

Json = dict[str, Any]

# By a record's tag, or by "Edge" or "Power". A rewrite is given a record whose parts are already rewritten.
REWRITES: dict[str, Callable[[Json], Json]] = {
    **format1_abilities.REWRITES,
    **format1_movement.REWRITES,
    **format1_timed.REWRITES,
    "Power": format1_powers.with_forms,
}

# Edges and Powers carry no tag, so they are known by the field that holds them.
_UNTAGGED = {
    **dict.fromkeys(("edge", "edges", "hindrances", "injury", "lessened"), "Edge"),
    **dict.fromkeys(("power", "powers"), "Power"),
}
_ENCODED_ANSWERS = {"proceed": "action", "typed": "answer"}  # steps that hold an answer as JSON text


def battle(saved: Json) -> Json:
    """A whole battle: its pieces, start, stack and event log."""
    battle = {key: part if key == "setup" else rewritten(part) for key, part in saved.items()}
    for key in ("pieces", "start"):
        battle[key] = {who: format1_timed.components(parts) for who, parts in battle[key].items()}
    return format1_movement.with_pace_resets(battle)


def rewritten(value: Any, field: str = "") -> Any:
    """Any JSON value, with every record in it rewritten. `field` is the key that holds it."""
    if isinstance(value, list):
        return [rewritten(item, field) for item in value]
    if not isinstance(value, dict):
        return value
    record = {key: rewritten(part, key) for key, part in value.items()}
    kind = record.get("is") or ("name" in record and _UNTAGGED.get(field))
    if not isinstance(kind, str):
        return record
    if (key := _ENCODED_ANSWERS.get(kind)) and record.get(key):
        record[key] = json.encode(rewritten(json.decode(record[key]))).decode()
    return REWRITES[kind](record) if kind in REWRITES else record

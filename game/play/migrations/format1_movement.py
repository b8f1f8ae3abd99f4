"""Format 1's movement: Saga had its own walking step, `Turn` held the running die, and turns reset Pace."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


def _tread(step: Json) -> Json:
    withdrawing = step.pop("slipping", False)
    return step | {"is": "walk", "withdrawing": withdrawing}


REWRITES: dict[str, Callable[[Json], Json]] = {
    "tread": _tread,
    "turn": lambda turn: {key: value for key, value in turn.items() if key != "run"},
    "walk": lambda step: step,  # `last_free` has only become optional
}


def with_pace_resets(battle: Json) -> Json:
    """Logs a reset after every turn, and gives `Running` to each figure that has run since its last."""
    events, running = [], {}
    for event in battle["events"]:
        events.append(event)
        if event["is"] == "ran":
            running[event["who"]] = event["inches"]
        elif event["is"] == "turn_ended":
            events.append({"is": "pace_reset", "who": event["who"]})
            running.pop(event["who"], None)
    for who, inches in running.items():
        battle["pieces"][who].append({"is": "running", "inches": inches})
    _drop_turns_made_by_running(battle)
    return battle | {"events": events}


def _drop_turns_made_by_running(battle: Json) -> None:
    """Running no longer gives a figure a `Turn`, so the log must account for an empty one in another way."""
    kinds = ("actions_declared", "readied", "turn_cleared")
    last = {event["who"]: event["is"] for event in battle["events"] if event["is"] in kinds}
    for who, parts in battle["pieces"].items():
        if {"is": "turn"} in parts and last.get(who, "turn_cleared") == "turn_cleared":
            parts.remove({"is": "turn"})

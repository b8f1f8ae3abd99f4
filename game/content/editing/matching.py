"""Tells which items of an edited list were in it before, so that each keeps its comments."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any

from game.content.reading.text import keyword


def respelled(value: Any) -> Any:
    """The value with every key in its `keyword` form."""
    if isinstance(value, dict):
        return {keyword(key): respelled(each) for key, each in value.items()}
    return [respelled(each) for each in value] if isinstance(value, list) else value


def match_items(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new item that was there before, its old place: equal items first, then the most alike."""
    old, new = respelled(list(old)), respelled(list(new))
    places: dict[str, deque[int]] = defaultdict(deque)
    for place, item in enumerate(old):
        places[repr(item)].append(place)
    found = {n: same.popleft() for n, item in enumerate(new) if (same := places.get(repr(item)))}
    left = {place: _values(old[place]) for same in places.values() for place in same}
    edited = {n: _values(item) for n, item in enumerate(new) if n not in found}
    pairs = [
        (-likeness, n, place)
        for n, values in edited.items()
        for place, others in left.items()
        if (likeness := _likeness(values, others))
    ]
    for _, n, place in sorted(pairs):
        if n not in found and place in left:
            found[n] = place
            del left[place]
    return found


def _values(item: Any) -> set[tuple[str, str]]:
    """Each value with its key. A bare word counts as a name, as in ["knife"] and [{ name = "Knife" }]."""
    values = set()
    for key, value in item.items() if isinstance(item, dict) else [("name", item)]:
        is_points = isinstance(value, list) and all(isinstance(each, list) for each in value)
        key = "name" if key in ("character", "power") else key
        values |= {(key, keyword(str(each))) for each in (value if is_points else [value])}
    return values


def _likeness(one: set[tuple[str, str]], other: set[tuple[str, str]]) -> int:
    """How alike two items are, or 0 for different things. Ids decide; a shared kind or side is too little."""
    ids = [value for value in one | other if value[0] == "id"]
    shared = one & other
    if len(ids) > 1:
        return 0
    if ids and ids[0] in shared:
        return len(one) + len(other)
    if min(len(one), len(other)) > 2 and len(shared) < 2:
        return 0
    return len(shared)

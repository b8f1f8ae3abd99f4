"""Reads another tool's JSON, where any field may be absent, null or a number in quotes."""

import html
import math
import re
from typing import Any, get_args

from game.content.savage.gear import read_armor
from game.content.savage.imports.draft import Draft, fault_in
from game.content.savage.imports.phrases import SIGN, flat, plain
from game.core import limits
from game.rules.savage.character.sheet import ATTRIBUTES, Location

LOCATIONS = get_args(Location)

_LONGEST_TEXT = 10_000


class Node:
    def __init__(self, value: Any) -> None:
        self.value = value

    def __getitem__(self, path: str) -> "Node":
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __bool__(self) -> bool:
        return bool(self.value) and self.value not in ("false", "0")

    @property
    def rows(self) -> list["Node"]:
        """The objects in a list. A bare word becomes an object with that name."""
        rows = list(self.value.values()) if isinstance(self.value, dict) else self.value
        if not isinstance(rows, list):
            return []
        if len(rows) > limits.FIGURES:
            raise ValueError(f"a list is past the limit of {limits.FIGURES} entries")
        return [Node({"name": row} if isinstance(row, str) else row) for row in rows]

    @property
    def text(self) -> str:
        if isinstance(self.value, str):
            return flat(self.value[:_LONGEST_TEXT])
        return "" if self.number is None else f"{self.value:g}"

    @property
    def prose(self) -> str:
        """A field's text, without HTML or Foundry's links."""
        text = re.sub(r"@\w+\[[^\]]{0,200}\]\{([^}]{0,200})\}", r"\1", self.text)
        return flat(html.unescape(re.sub(r"<[^<>]*>", " ", text)))

    @property
    def number(self) -> int | None:
        """The first number in a field, so "14(4)" is 14."""
        if isinstance(self.value, str):
            found = re.match(rf"\s*({SIGN}?[0-9]{{1,6}})", self.value)
            return int(plain(found[1])) if found else None
        is_number = type(self.value) in (int, float) and abs(self.value) < 1e9 and math.isfinite(self.value)
        return int(self.value) if is_number else None


def die_of(sides: int, bonus: int) -> str:
    """Sides past 12 are a way of writing d12+1 and up."""
    bonus += max(0, sides - 12) // 2
    return f"d{min(sides, 12)}" + f"{bonus:+}" * bool(bonus)


def figures_of(**figures: Node) -> list[str]:
    """A weapon's numbers, as a stat block words them."""
    return [f"{word} {node.number}" for word, node in figures.items() if node.number]


def weight_and_strength_of(item: Node) -> list[str]:
    least, weight = item["minStr"].text, item["weight"].text
    return [f"Min Str {least}"] * bool(re.fullmatch("d(4|6|8|10|12)", least)) + [f"{weight} lb"] * bool(
        re.fullmatch(r"[0-9]{1,5}(\.[0-9]{1,4})?", weight)
    )


def require_attributes(draft: Draft) -> None:
    if missing := [name.title() for name in ATTRIBUTES if name not in draft.traits]:
        if len(missing) == len(ATTRIBUTES):
            raise ValueError("it has no attributes with a die from d4 to d12")
        draft.warn(f"it gives no die for {', '.join(missing)}, so d6 is used")


def wear(draft: Draft, name: str, armor: int, covered: list[str]) -> None:
    """Adds a piece of armour. One that names no location covers them all."""
    piece = {"name": name, "armor": armor, "covers": covered or list(LOCATIONS)}
    if fault_in(read_armor, piece):
        draft.keep(f"Gear: {name} (+{armor})")
    else:
        draft.add("worn", piece)

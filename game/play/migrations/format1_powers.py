"""Format 1's powers, which named one of fourteen effects, given the data of the shipped power."""

from typing import Any

import msgspec


def with_forms(power: dict[str, Any]) -> dict[str, Any]:
    from game.content.savage.powers import shipped_power  # the menu lists drafts without the rules

    if not (shipped := shipped_power(power["effect"])):
        raise ValueError("format 1 had no such effect")
    return power | {"forms": msgspec.json.decode(msgspec.json.encode(shipped.forms))}

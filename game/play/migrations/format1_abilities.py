"""Format 1's Edges, rewritten in the ability language."""

from collections.abc import Callable
from typing import Any

REWRITES: dict[str, Callable[[dict[str, Any]], dict[str, Any]]] = {}

"""Writes a value as TOML, on one line."""

import json
from collections.abc import Callable
from typing import Any


def inline(value: Any, clean: Callable[[str], str] = str) -> str:
    """The value as TOML. `clean` is applied to every string."""
    import tomlkit  # slow to import

    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {inline(each, clean)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}" if value else "{}"
    if isinstance(value, list):
        return f"[{', '.join(inline(each, clean) for each in value)}]"
    if isinstance(value, str):  # tomlkit writes an escape character as \e, which TOML 1.0 lacks
        return json.dumps(clean(value), ensure_ascii=False).replace("\x7f", "\\u007f")
    return str(tomlkit.item(value).as_string())

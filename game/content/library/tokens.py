"""A user's own pictures of figures. They are kept as text, inside the scenario or save that shows them."""

import base64
from functools import lru_cache

from game.content.maps.tiled.art.images import measure
from game.content.reading.errors import suggest
from game.content.reading.text import keyword, shown
from game.content.reading.toml_table import TomlTable
from game.core import limits

PREFIX = "base64:"


def as_token(picture: bytes) -> str:
    return PREFIX + base64.b64encode(picture).decode()


@lru_cache(maxsize=64)
def picture_in(token: str) -> bytes | None:
    """The picture that a token holds, or None if it has none within the limits."""
    if not token.startswith(PREFIX) or len(token) > limits.TOKEN_CHARACTERS:
        return None
    try:
        picture = base64.b64decode(token.removeprefix(PREFIX))
    except ValueError:
        return None
    size = measure(picture)
    return picture if size and min(size) > 0 and max(size) <= limits.TOKEN_PIXELS else None


def find_token(figure: TomlTable, tokens: TomlTable) -> str:
    word = figure.text("token")
    if keyword(word) not in tokens:
        raise figure.error("token", f"[tokens] has no {shown(word)}; {suggest(word, tokens)}")
    return read_picture(tokens, keyword(word))


def read_picture(entry: TomlTable, key: str) -> str:
    token = entry.raw(key)
    if not isinstance(token, str) or not picture_in(token):
        most = f"{limits.TOKEN_PIXELS} pixels a side and {limits.TOKEN_CHARACTERS:,} characters"
        raise entry.wrong(key, f'"{PREFIX}" and then a PNG or JPEG of at most {most}')
    return token

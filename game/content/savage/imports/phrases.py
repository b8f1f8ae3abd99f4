"""The small pieces of a stat block: lists, brackets, dice and numbers."""

import re
from collections.abc import Iterator

BULLET = "•"
SIGN = r"[-+–−—‑]"
DIE = rf"d ?(?:4|6|8|10|12)(?![0-9])(?: ?{SIGN} ?[0-9]{{1,2}}(?![0-9d]))?"
_MINUSES = str.maketrans("–−—‑", "----", " ")
_NOTHING = re.compile(r"(?i)[\W_]*(none|n/a|nil)?[\W_]*")
_SEPARATOR = (
    rf"[;{BULLET}|]|(?<![0-9]),|,(?![0-9]{{3}}\b)|(?<=\)) (?:and|or|&) |(?<=[\w)]{{3}})\.(?= |$)|(?<=\))\."
)


def flat(text: str) -> str:
    return " ".join(text.split())


def plain(figure: str) -> str:
    """A die or a number as a file writes it."""
    return figure.translate(_MINUSES)


def trimmed(text: str) -> str:
    return flat(text).strip(f" ,;:|{BULLET}").removesuffix(".").rstrip()


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def brackets(text: str) -> list[tuple[int, int]]:
    """The spans of the outermost round brackets. One that is never closed is only a character."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for mark in re.finditer(r"[()]", text):
        if mark[0] == "(":
            opened.append(mark.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
    return spans


def outside(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """The matches that start outside any bracket, and any quoted name."""
    quoted = [found.span() for found in re.finditer(r"“[^“”]{1,200}”(?= \()", text)]
    hidden = {place for start, end in brackets(text) + quoted for place in range(start + 1, end)}
    return (found for found in re.finditer(pattern, text) if found.start() not in hidden)


def split(text: str, separator: str = _SEPARATOR) -> list[str]:
    text = flat(text)
    cuts = [0, *(end for found in outside(separator, text) for end in found.span()), len(text)]
    pieces = (trimmed(text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [re.sub(r"^(and|or|&) ", "", piece) for piece in pieces if not is_nothing(piece)]


def bracketed(text: str) -> tuple[str, str]:
    """What precedes a closing bracket, and what is in it."""
    spans = brackets(text)
    if not spans or spans[-1][1] != len(text):
        return text, ""
    return text[: spans[-1][0]].strip(), text[spans[-1][0] + 1 : -1].strip()


def capital(name: str) -> str:
    if name.startswith("“") and name.endswith("”"):
        return name[1:-1]
    return name[:1].upper() + name[1:] if name.split(" ")[0].islower() else name


class Scanner:
    """Takes known phrases out of a text, so that what is left is what was not understood."""

    def __init__(self, text: str) -> None:
        self.left = flat(text)

    def take(self, *patterns: str) -> str | None:
        """The first group of the first pattern found, or else all of it."""
        for pattern in patterns:
            if found := re.search(rf"(?<![\w/])(?:{pattern})(?![\w/])", self.left, re.IGNORECASE):
                self.left = f"{self.left[: found.start()]},{self.left[found.end() :]}"
                return found[1 if found.re.groups else 0]
        return None

    def number(self, *patterns: str) -> int | None:
        found = self.take(*patterns)
        return None if found is None else int(plain(found))

    @property
    def is_spent(self) -> bool:
        return is_nothing(re.sub(r"(?i)\b(and|damage|dmg|melee|range|notes?)\b", "", self.left))

"""Corrects the letter case and odd spaces that TOML refuses. Every line keeps its number."""

import re

from game.content.reading.text import keyword

_SPACES = "\u00a0\u2000-\u200b\u202f\u3000\ufeff"  # they come with text pasted from the web
_PARTS = re.compile(
    # Texts and comments are matched only to be passed over. An unclosed one ends with its line or the file.
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    rf"|(?P<heading>^[ \t{_SPACES}]*+\[\[?[ \t]*+[A-Za-z][\w. \t-]*+\])"
    r"|(?<![\w.-])(?i:true|false)(?![\w.-])"
    rf"|[{_SPACES}]",
    re.MULTILINE | re.DOTALL,
)


def tidied(text: str) -> str:
    """The corrected text. Words in headings take their first spelling, so [[Figure]] joins [[figure]]."""
    spellings: dict[str, str] = {}

    def respell(word: re.Match[str]) -> str:
        return spellings.setdefault(keyword(word[0]), word[0])

    def mend(part: re.Match[str]) -> str:
        if part[0][0] in "\"'#":
            return part[0]
        plain = re.sub(f"[{_SPACES}]", " ", part[0])
        return re.sub(r"[\w-]+", respell, plain) if part["heading"] else plain.lower()

    return _PARTS.sub(mend, text)


def headings(text: str) -> list[int]:
    """Where each line with a [table] or [[table]] begins, in valid TOML."""
    bare = _PARTS.sub(lambda part: "_" * len(part[0]) if part[0][0] in "\"'#" else part[0], text)
    starts, depth, place = [], 0, 0
    for line in bare.split("\n"):
        starts += [place] * (depth == 0 and line.lstrip().startswith("["))
        depth += line.count("[") - line.count("]")
        place += len(line) + 1
    return starts


def comments(text: str) -> list[re.Match[str]]:
    return [part for part in _PARTS.finditer(text) if part[0][0] == "#"]

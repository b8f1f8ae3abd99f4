"""Splits TOML text at its headings.

tomlkit gives a comment above a heading to the table before, and regroups [[tables]] that are written apart.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from game.content.reading.text import keyword
from game.content.reading.toml_cleanup import comments, headings

_HEADING = re.compile(r"""\s*\[+\s*["']?([^."'\]]+)["']?\s*(\.)?""")


@dataclass(eq=False)
class Section:
    key: str  # empty for the keys at the top of the file, and for the comments at its end
    above: str  # comments and blank lines
    body: str  # its heading, its keys, and any [key.inner] tables


def split_sections(text: str) -> list[Section]:
    """The text's sections. The first is the top of the file, and the last is its end."""
    sections: list[Section] = []
    latest: dict[str, Section] = {}
    above = ""
    for start, end in pairwise([0, *headings(text), len(text)]):
        body, after = _split_end(text[start:end])
        heading = _HEADING.match(body) if sections else None
        key = keyword(heading[1]) if heading else ""
        if heading and heading[2] and key in latest:
            latest[key].body += above + body
        else:
            latest[key] = Section(key, above, body)
            sections.append(latest[key])
        above = after
    return [*sections, Section("", above, "")]


def _split_end(text: str) -> tuple[str, str]:
    """Takes off the last comments, unless they follow a key closely and a blank line follows them."""
    end = len(text.rstrip())
    for comment in reversed(comments(text)):
        line = text.rfind("\n", 0, comment.start()) + 1
        if comment.end() < end or text[line : comment.start()].strip():
            break
        end = len(text[:line].rstrip())
    end = text.index("\n", end) + 1 if end else 0
    if close := re.match(r"(?:[ \t]*#.*\n)+(?=[ \t]*\n)", text[end:]):
        end += close.end()
    return text[:end], text[end:]
